import pytest

from sqlsketch import SQLSketchError
from sqlsketch.link.linker import link
from sqlsketch.link.question import Question
from sqlsketch.link.retrieve import MAX_ITEMS

FARM = """
CREATE TABLE herd (herdName TEXT, "Milk Yield (l)" INT, breed TEXT, größe INT);
CREATE TABLE breed (name TEXT);
INSERT INTO herd VALUES ('Top Field', 5, 'Belted Galloway', 1);
"""


def mentions(text, db, cells=True, names=True):
    linking = link(Question(text), db.schema, db.cells if cells else None, names)
    return {linking.question.text_of(m.span): (m.kind, m.exact) for m in linking.mentions}


def test_spans_are_typed_longest_first_and_column_before_table(build):
    assert mentions("herd name, yield and Größe of herds by breed, but 'x y'", build(FARM)) == {
        "herd name": ("column", True),
        "yield": ("column", False),
        "Größe": ("column", True),
        "herds": ("table", True),
        "breed": ("column", True),
        "x y": ("value", True),
    }


def test_each_kind_of_link_has_a_switch(build):
    db, text = build(FARM), "herds of belted galloways"
    assert set(mentions(text, db)) == {"herds", "belted galloways"}
    assert set(mentions(text, db, cells=False)) == {"herds"}
    assert set(mentions(text, db, names=False)) == {"belted galloways"}


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no words"), (" ?! ", "no words"), ("a " * 251, "limit is 500")]
)
def test_an_empty_or_overlong_question_is_refused(text, cause):
    with pytest.raises(SQLSketchError, match=cause):
        Question(text)


def test_a_wide_schema_is_cut_to_the_relevant_tables(build, sketch):
    filler = "".join(f"CREATE TABLE probe_{n} (a{n}, b{n}, c{n}, d{n});" for n in range(150))
    db = build(filler + "CREATE TABLE gondola (name TEXT, oars INT); INSERT INTO gondola VALUES ('Ada', 2), ('Bo', 1);")  # fmt: skip
    prediction = sketch.parse("Show the name of the gondola with the most oars", db)
    assert db.run(prediction.sql).rows == [("Ada",)]
    assert len(prediction.inputs.item_nodes) <= MAX_ITEMS
    assert len(prediction.unseen_tables) > 100
    assert "gondola" not in prediction.unseen_tables
