import json
from random import Random

import pytest
from typer.testing import CliRunner

import sqlsketch
from sqlsketch import SQLSketchError
from sqlsketch.cli import app
from sqlsketch.corpora.bundled import samples
from sqlsketch.corpora.library import Library
from sqlsketch.decode.baselines.seq2seq import slot_id
from sqlsketch.evaluate.datasets import Dataset, open_dataset
from sqlsketch.evaluate.greatsql_files import components
from sqlsketch.evaluate.round_trip import losses
from sqlsketch.evaluate.run import evaluate
from sqlsketch.explain.notes import notes_on
from sqlsketch.explain.steps import emptied_by, explain
from sqlsketch.explain.tokens import align


@pytest.fixture(scope="module", params=["sqlnet", "seq2seq"])
def baseline(request):
    return sqlsketch.load(request.param, device="cpu")


def spelt(text):
    """Pins that lead Seq2Seq through the tokens, which | separates."""
    return {slot_id(at): label for at, label in enumerate([*text.split("|"), "<end>"])}


def test_a_baseline_answers_plain_questions(baseline, geography):
    prediction = baseline.parse("How many lakes are there?", geography)
    assert prediction.sql == "SELECT COUNT(*) FROM lakes"
    assert prediction.failure is None
    assert 0 < prediction.confidence < 1
    for choice in prediction.choices:
        assert sum(each.probability for each in choice.candidates) == pytest.approx(1, abs=1e-4)
    assert json.loads(json.dumps(prediction.to_dict()))["parser"] == baseline.name


def test_a_baseline_is_scored_with_causes(baseline):
    records = evaluate(baseline, Dataset("some", "", samples()[::16])).records
    assert any(record.right for record in records)
    assert all(record.right or record.cause for record in records)


def test_most_sample_gold_survives_a_baselines_round_trip(baseline, tmp_path):
    lost = losses(baseline, open_dataset("samples", Library(tmp_path)))
    assert len(lost.get("comes back in another form", ())) <= 3
    assert ("a subquery" in lost) == (baseline.name == "sqlnet")
    assert sum(len(each) for cause, each in lost.items() if cause != "a subquery") <= 0.1 * 320


def test_sqlnet_decodes_a_value_word_by_word(geography):
    pins = {"select.count": "1", "select.0.column": "cities.*", "where.count": "1"}
    pins |= {"where.0.column": "cities.state_name", "where.0.operator": "="}
    pins |= {"where.0.value": "“New”", "where.0.word.1.value": "“York”", "where.0.word.2.value": "<end>"}  # fmt: skip
    prediction = sqlsketch.load("sqlnet").parse("cities in New York", geography, pins=pins)
    assert not prediction.idle_pins
    assert [value.said for value in prediction.values] == ["New York"]


@pytest.mark.parametrize(
    ("tokens", "sql", "reason"),
    [
        ("SELECT|FROM|table hotels", "SELECT FROM hotels", "syntax error"),
        ("SELECT|rooms.number|FROM|table hotels", "SELECT rooms.number FROM hotels", "no such column"),
        ("SELECT|*|FROM|table hotels|WHERE|COUNT|(|hotels.*|)|>|1", "SELECT * FROM hotels WHERE COUNT(*) > 1", "misuse"),
        ("SELECT|*|WHERE|1|FROM|table hotels|WHERE|0", "SELECT * WHERE 1 FROM hotels WHERE 0", "syntax error"),
    ],
)  # fmt: skip
def test_invalid_sql_is_shown_as_written_with_its_failure(hotels, tokens, sql, reason):
    prediction = sqlsketch.load("seq2seq").parse("list the hotels", hotels, pins=spelt(tokens))
    assert (prediction.sql, prediction.confidence) == (sql, 0)
    assert reason in prediction.failure
    shown = [token.text for row in align(["SELECT 1", sql]) for token, _ in row.sides[1]]
    assert "".join(shown) == sql.replace(" ", "")

    pins = [f"--pin={name}={label}" for name, label in spelt(tokens).items()]
    command = ["ask", "hotel_reservations", "list the hotels", "--parser=seq2seq", *pins]
    assert reason in json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)["failure"]
    with pytest.raises(SQLSketchError, match=reason):
        CliRunner().invoke(app, command, catch_exceptions=False)


def test_copied_words_stay_text(hotels):
    tokens = "SELECT|*|FROM|table hotels|WHERE|hotels.name|=|“x”|“'”|“OR”|“1”"
    prediction = sqlsketch.load("seq2seq").parse("hotel x' OR 1", hotels, pins=spelt(tokens))
    assert prediction.sql == "SELECT * FROM hotels WHERE name = 'x'' OR 1'"


def test_whatever_seq2seq_writes_either_runs_or_has_a_failure():
    parser, rng, outcomes = sqlsketch.load("seq2seq"), Random(0), set()
    for example in samples()[::8]:
        reading = parser.read(example.question, example.database)
        choice = rng.choice(parser.decode(reading).choices)
        found = parser.decode(reading, {choice.id: rng.choice(choice.candidates[1:6]).label})
        outcomes.add(bool(found.failure))
        assert found.failure or example.database.run(found.sql).columns
        json.dumps([found.to_dict(), notes_on(found), found.alternatives, found.written("spider")])
        emptied_by(explain(found.answer.runnable, example.database))
        components(found.query, example.database.schema, example.question)
    assert outcomes == {True, False}
