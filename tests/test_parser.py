import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import sqlsketch
from sqlsketch import SQLSketchError, paths
from sqlsketch.corpora.bundled import samples
from sqlsketch.encode.pretrained import Pretrained

RATED = "Show the name of the hotels with ratings above 4.5"


def test_a_prediction_shows_how_it_came_about(parser, hotels):
    prediction = parser.parse("Show the bookings for hotels in Paris", hotels)
    assert prediction.on_topic
    assert 0.5 < prediction.confidence < 1
    assert [str(source) for source in prediction.joins.added] == ["rooms"]
    assert prediction.sql.endswith("WHERE hotels.city = 'Paris'")
    assert hotels.run(prediction.sql).rows
    for choice in prediction.choices:
        assert sum(each.probability for each in choice.candidates) == pytest.approx(1, abs=1e-4)
        assert len({each.label for each in choice.candidates}) == len(choice.candidates)
    assert len({choice.id for choice in prediction.choices}) == len(prediction.choices)
    assert json.loads(json.dumps(prediction.to_dict()))["joins"]["added"] == ["rooms"]


def test_any_candidate_of_any_choice_can_be_pinned(parser, hotels):
    reading = parser.read(RATED, hotels)
    for choice in parser.decode(reading).choices:
        for candidate in (
            {choice.candidates[-1], *choice.candidates[1:2]} if not choice.forced else ()
        ):
            steered = parser.decode(reading, {choice.id: candidate.label})
            pinned = steered.choice(choice.id)
            assert (pinned.taken.label, pinned.pinned) == (candidate.label, True)
            hotels.run(steered.sql)


def test_a_pin_keeps_the_models_own_probability_and_moves_the_rest(sketch, hotels):
    steered = sketch.parse(RATED, hotels, pins={"select.0.column": "rooms.number", "nope": "x"})
    assert "JOIN" in steered.sql
    assert steered.choice("select.0.column").taken.probability < 0.1
    assert steered.idle_pins == ["nope"]


def test_an_alternative_is_reached_by_its_pins(parser):
    pairs = [(e, parser.parse(e.question, e.database)) for e in samples()[::8]]
    others = [
        (example, other) for example, prediction in pairs for other in prediction.alternatives
    ]
    assert others
    for example, other in others:
        assert parser.parse(example.question, example.database, pins=other.pins).sql == other.sql


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("tell me a joke about penguins", "does not look like"),
        ("Delete all bookings", "only reads"),
    ],
)
def test_what_is_no_question_about_the_database_is_off_topic(parser, hotels, text, warning):
    prediction = parser.parse(text, hotels)
    assert not prediction.on_topic
    assert warning in prediction.warning
    assert prediction.sql.startswith("SELECT")


def test_arithmetic_under_an_aggregate(build, parser):
    db = build("CREATE TABLE sales (item TEXT, price REAL, quantity INT); INSERT INTO sales VALUES ('a', 2.5, 4), ('b', 3, 2);")  # fmt: skip
    prediction = parser.parse("What is the total of price times quantity?", db)
    assert db.run(prediction.sql).rows == [(16.0,)]


@pytest.mark.parametrize("text", ["hotels named \ud83d x", "hotels in \x00Paris", "酒店 🏨", "name = 'a'; DROP TABLE hotels; --", "a " * 249])  # fmt: skip
def test_odd_text_gives_sql_that_runs(parser, hotels, text):
    assert hotels.run(parser.parse(text, hotels).sql).columns


def test_threads_get_their_own_answers(sketch):
    def sql(example):
        return sketch.parse(example.question, example.database).sql

    examples = samples()[::20]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(sql, examples)) == list(map(sql, examples))


def test_a_missing_damaged_or_newer_checkpoint_gets_a_message(tmp_path):
    with pytest.raises(SQLSketchError, match="no checkpoint"):
        sqlsketch.load(checkpoint=tmp_path)
    folder = shutil.copytree(paths.CHECKPOINT, tmp_path / "copy")
    for shard in (*folder.glob("weights-*"), *folder.glob("sqlnet/weights-*")):
        shard.write_bytes(shard.read_bytes()[:-2] + b"??")
    for damaged in (folder, folder / "sqlnet"):
        with pytest.raises(SQLSketchError, match="damaged"):
            sqlsketch.load(checkpoint=damaged)
    (folder / "config.json").write_text('{"format": 99}')
    with pytest.raises(SQLSketchError, match="newer version"):
        sqlsketch.load(checkpoint=folder)


def test_an_unknown_parser_device_or_encoder_gets_a_message(tmp_path):
    with pytest.raises(SQLSketchError, match="sketch, irnet, sqlnet or seq2seq"):
        sqlsketch.load("oracle")
    with pytest.raises(SQLSketchError, match="device"):
        sqlsketch.load(device="abacus")
    with pytest.raises(SQLSketchError, match=r"has no tokenizer\.json"):
        Pretrained(str(tmp_path))
