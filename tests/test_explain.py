import pytest

from sqlsketch.database import Result
from sqlsketch.explain.moves import changed_choices, moves
from sqlsketch.explain.notes import notes_on
from sqlsketch.explain.places import marked_words, sql_places
from sqlsketch.explain.rows import shape_of
from sqlsketch.explain.steps import emptied_by, explain
from sqlsketch.explain.tokens import align, tokens_of
from sqlsketch.query.read import read_sql
from sqlsketch.spreadsheet import to_csv


def steps_of(sql, db):
    return explain(read_sql(sql, db.schema), db)


def test_a_query_is_explained_a_step_at_a_time(build):
    db = build("CREATE TABLE pies (kind TEXT, price INT); INSERT INTO pies VALUES ('a', 1), ('b', 5), ('b', 6), ('c', 8);")  # fmt: skip
    sql = "SELECT kind FROM pies WHERE price > (SELECT MIN(price) FROM pies) GROUP BY kind ORDER BY COUNT(*) DESC LIMIT 1"  # fmt: skip
    assert [(step.text, step.rows) for step in steps_of(sql, db)] == [
        ("Start with the rows of pies.", 4),
        ("Show the lowest price.", 1),
        ("Start with the rows of pies.", 4),
        ("Keep the rows where the price is above the result of step 2.", 3),
        ("Make a group for each kind.", 2),
        ("Show the kind.", 2),
        ("Sort by the number of rows, highest first.", 2),
        ("Keep the first row.", 1),
    ]


def test_an_empty_result_names_the_step_that_emptied_it(hotels):
    sql = "SELECT name FROM hotels WHERE city = 'Paris' AND ratings > 9 AND id > 0"
    assert emptied_by(steps_of(sql, hotels)).text == "Keep the rows where the ratings is above 9."
    assert emptied_by(steps_of("SELECT name FROM hotels", hotels)) is None


def test_a_clause_is_the_same_in_the_words_and_in_the_sql(parser, geography):
    question = "Show the minimum and maximum population of cities in Texas"
    prediction = parser.parse(question, geography)
    clauses = {word.text: word.clause for word in marked_words(prediction)}
    assert (clauses["population"], clauses["Show"]) == ("select", None)
    assert clauses["Texas"] in ("where", "filter")
    tokens = tokens_of(prediction.sql)
    (second,) = sql_places(prediction, prediction.choice("select.1.column"), tokens)
    assert [token.text for token in tokens[second - 2 : second + 1]] == ["MAX", "(", "population"]
    value = next(choice for choice in prediction.choices if choice.role == "value")
    assert [tokens[at].text for at in sql_places(prediction, value, tokens)] == ["'Texas'"]


def test_alignment_marks_what_differs_and_no_more():
    aligned = align(["SELECT t.a FROM t WHERE t.b > 1 ORDER BY a", "select a from t where b >= 1 order by a asc limit 2"])  # fmt: skip
    odd = {
        row.clause: [t.text for side in row.sides for t, is_odd in side if is_odd]
        for row in aligned
    }
    assert odd == {
        "select": [],
        "from": [],
        "where": [">", ">="],
        "order": [],
        "limit": ["limit", "2"],
    }


def test_rewording_shows_which_probabilities_moved(sketch, hotels):
    before, after = (sketch.parse(f"hotels with ratings {x} 4", hotels) for x in ("above", "below"))
    assert changed_choices(before, after) == {"where.0.operator"}
    assert {(m.label, m.after > m.before) for m in moves(before, after)[:2]} == {
        ("<", True),
        (">", False),
    }


@pytest.mark.parametrize(
    ("rows", "shape"),
    [
        ([("a", 1), ("b", 2)], "bar"),
        ([(2023, 1), (2024, 2)], "line"),
        ([(1.5, 1), (7, 2)], "scatter"),
        ([("a", 1)], None),
        ([("a", 1), ("b", None)], None),
    ],
)
def test_a_chart_fits_the_shape_of_the_rows(rows, shape):
    assert shape_of(Result(("x", "y"), rows, False, 0)) == shape


def test_text_stays_text_in_a_csv_file():
    content = to_csv(["=h"], [("@x",), (" +1",), (-1,), (b"\0",), ("é,\n",)])
    assert content.decode("utf-8-sig") == "'=h\r\n'@x\r\n' +1\r\n-1\r\n0x00\r\n\"é,\n\"\r\n"


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("What percentage of bookings are cancelled?", "cannot work out a share"),
        ("total paid amount per month", "a part of a date"),
    ],
)
def test_what_no_query_can_say_gets_a_warning(sketch, hotels, question, note):
    assert note in " ".join(notes_on(sketch.parse(question, hotels)))


def test_a_figure_that_goes_unused_gets_a_warning(sketch, hotels):
    question = "hotels with ratings above 4.5"
    assert notes_on(sketch.parse(question, hotels)) == []
    steered = sketch.parse(question, hotels, pins={"structure.template": "SELECT _ FROM _"})
    assert "The query makes no use of “4.5”." in notes_on(steered)
