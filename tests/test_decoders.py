from random import Random

import pytest
import torch

from sqlsketch.corpora.bundled import samples
from sqlsketch.corpora.library import Library
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.decode.slot import Walk
from sqlsketch.evaluate.datasets import open_dataset
from sqlsketch.evaluate.round_trip import losses
from sqlsketch.explain.steps import explain
from sqlsketch.explain.tokens import tokens_of
from sqlsketch.ground.query import ground
from sqlsketch.query.write import write_sql
from sqlsketch.train.lesson import Batch, Lesson, trace_of
from sqlsketch.train.loss import mark
from sqlsketch.train.recipe import Recipe
from sqlsketch.weights import load_model

AWKWARD = """
CREATE TABLE "order" ("group" TEXT, "Net Weight (g)" INT, qty REAL, "it's" TEXT, placed_on TEXT,
    is_paid TEXT, photo BLOB, buyer INT REFERENCES "人", seller INT REFERENCES "人");
CREATE TABLE "人" (id INTEGER PRIMARY KEY, "a""b" TEXT, parent INT REFERENCES "人", born TEXT);
CREATE TABLE empty (x);
CREATE VIEW heavy AS SELECT "group" FROM "order";
INSERT INTO "人" VALUES (1, 'Al', NULL, '31/03/1990'), (2, 'al ', 1, '01/02/2001');
INSERT INTO "order" VALUES ('tea', 250, 0.5, '12', '2024-03-01 10:00', 'Y', x'00', 1, 2),
    ('rice', NULL, 0.1, '7', NULL, 'N', NULL, 2, NULL);
"""
QUESTION = (
    r"top 3 of Al's 'tea' orders in March 2024 or May, 5% over 1e400 99999999999999999999 a\_b"
)


def random_query(name, menus, rng):
    walk = Walk(lambda: PARSERS[name].program(menus))
    while not walk.result:
        count = len(walk.slot.options)
        is_shape = walk.slot.role in ("count", "size") or (
            walk.slot.id.count(".") > 2 and rng.random() < 0.5
        )
        walk.take(
            min(rng.randrange(count), rng.randrange(count)) if is_shape else rng.randrange(count)
        )
    return walk.result.query


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["sketch", "irnet", "sqlnet", "paper"])
def test_any_legal_sequence_of_choices_gives_sql_that_runs(build, sketch, name, seed):
    db, rng = build(AWKWARD), Random(seed)
    menus = sketch.menus(QUESTION, db)
    for number in range(40):
        query = ground(random_query(name, menus, rng), db).runnable
        sql = write_sql(query, db.schema)
        db.run(sql)
        assert "".join(token.space + token.text for token in tokens_of(sql)) == sql
        assert all(len(scope.joins) == len(scope.sources) - 1 for scope in query.scopes())
        if number < 3:
            assert all(step.rows is not None for step in explain(query, db))


def test_training_and_search_score_alike(eager):
    parser, model = eager, load_model(eager.checkpoint)
    for example in samples()[::40]:
        prediction = parser.parse(example.question, example.database)
        trace = trace_of(prediction.beam[0].walk.taken, set(), False)
        traces = {name: trace * (name == parser.name) for name in model.decoder}
        with torch.no_grad():
            batch = Batch.pack([Lesson(prediction.inputs, "question", set(), traces)], model.config)
            logits = mark(model, batch, Recipe()).logits[parser.name][0]
        asked = [choice for choice in prediction.choices if not choice.forced]
        for row, (_, [index]), choice in zip(logits, trace, asked, strict=True):
            heated = row / parser.calibration.temperatures.get(choice.role, 1.0)
            assert heated.softmax(0)[index].item() == pytest.approx(
                choice.taken.probability, abs=1e-3
            )


def test_every_sample_query_survives_the_round_trip_but_a_few(parser, tmp_path):
    lost = losses(parser, open_dataset("samples", Library(tmp_path)))
    assert sum(map(len, lost.values())) <= 0.05 * 320


@pytest.mark.parametrize(("name", "least"), [("greatsql", 0.99), ("spider", 0.96)])
def test_gold_survives_the_round_trip(parser, data, name, least):
    dataset = open_dataset(name, Library(data))
    assert 1 - sum(map(len, losses(parser, dataset).values())) / len(dataset.examples) >= least
