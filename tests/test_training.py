import json
import signal
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
import torch

import sqlsketch
from sqlsketch import paths
from sqlsketch.corpora.bundled import read_folder, samples
from sqlsketch.corpora.greatsql import GreatSQL
from sqlsketch.database.cells import Cells
from sqlsketch.model import Config
from sqlsketch.query.normalise import normalise
from sqlsketch.query.read import read_sql
from sqlsketch.threads import worker_threads
from sqlsketch.train.calibrate import calibrate
from sqlsketch.train.corpus import WRITTEN, Corpus, Pair, World, prepare_corpus
from sqlsketch.train.gradient import backward
from sqlsketch.train.lesson import Batch
from sqlsketch.train.loop import Recipe, train
from sqlsketch.train.start import from_checkpoint, from_pretrained
from sqlsketch.train.stream import Stream

CPU = torch.device("cpu")
TINY = Config(layers=1, decoder_width=32, decoder_layers=1, dropout=0.0)


@pytest.fixture(scope="module")
def corpus():
    db = sqlsketch.Database.open(WRITTEN / "car_hire.sql")
    world = World(db.schema, Cells.build(db))
    rows = [
        line.split("\t") for line in (WRITTEN / "car_hire.tsv").read_text("utf-8").splitlines()[1:]
    ]
    pairs = [
        Pair(text, normalise(read_sql(sql, db.schema), text, db.schema), world)
        for text, sql in rows
    ]
    return Corpus({"written": pairs}, pairs[:4], [world], ["good morning"])


def names(schema):
    return frozenset((field.table.lower(), field.name.lower()) for field in schema.fields)


def test_nothing_that_is_scored_on_is_trained_on(data):
    corpus, greatsql = prepare_corpus(data), GreatSQL(data / "greatsql")
    dev = json.loads((data / "spider/dev.json").read_text())
    ours = samples() + [e for part in ("tune", "report") for e in read_folder(paths.SAMPLES.parent / "benchmarks/questions" / part)]  # fmt: skip
    pairs = [pair for source in corpus.pairs.values() for pair in source]
    trained = {world.schema for world in corpus.worlds} | {pair.world.schema for pair in pairs}

    barred = {names(greatsql.schema(index)) for index in (82, *range(150, 224))}
    barred |= {names(example.database.schema) for example in ours}
    assert not barred & set(map(names, trained))
    spider = {pair.world.schema.name for pair in corpus.pairs["spider"]}
    assert not spider & {"geo", "scholar", *(row["db_id"] for row in dev)}
    assert corpus.held_out
    assert not trained & {pair.world.schema for pair in corpus.held_out}

    unseen = (paths.SAMPLES.parent / "benchmarks/questions/off_topic.txt").read_text("utf-8")
    assert not {line.lower() for line in corpus.off_topic} & set(unseen.lower().splitlines())
    scored = {row["question"] for row in dev} | {
        e.question for e in ours + greatsql.examples("dev")
    }
    assert not {q.lower() for q in scored} & {
        pair.question.lower() for pair in corpus.pairs["written"]
    }


def test_a_batch_in_parts_has_the_gradient_of_the_whole(corpus):
    model = from_pretrained(TINY)
    lessons = list(islice(Stream(corpus, model, 8, 1, 0).lessons(Random(0)), 8))
    found = []
    for parts in ([lessons], [lessons[:4], lessons[4:]]):
        with worker_threads(len(parts)) as threads:
            loss = backward(model, [Batch.pack(part, model) for part in parts], CPU, threads)
        found.append((loss, model.encoder.tags.grad.clone()))
    assert found[0][0] == pytest.approx(found[1][0], rel=0.02)
    assert torch.cosine_similarity(found[0][1].flatten(), found[1][1].flatten(), 0) > 0.99


def test_training_learns_stops_at_ctrl_c_and_resumes(corpus, tmp_path, hotels):
    recipe = Recipe(minutes=60, batch_size=8, rate=3, workers=0, warm_up=1e-6, frozen_layers=1)
    losses = []

    def stop_at(examples):
        def report(progress):
            losses.append(progress.loss)
            if progress.examples == examples:
                signal.raise_signal(signal.SIGINT)

        return report

    first = from_pretrained(TINY)
    frozen = first.encoder.layers[0].up.weight.clone()
    stopped = train(first, corpus, recipe, tmp_path, CPU, stop_at(320))
    assert stopped.examples == 320
    assert losses[-1] < 0.9 * losses[0]
    assert torch.equal(first.encoder.layers[0].up.weight, frozen)

    # With its time nearly spent, the resumed run takes one more step and saves its best.
    second, ending = from_pretrained(TINY), replace(recipe, minutes=(stopped.seconds + 1e-6) / 60)
    assert train(second, corpus, ending, tmp_path, CPU).examples == 328
    assert torch.allclose(second.encoder.tags, first.encoder.tags, atol=1e-4)

    fitted = calibrate(tmp_path / "best", samples()[:40])
    parser = sqlsketch.load("irnet", checkpoint=tmp_path / "best")
    assert parser.calibration == fitted["irnet"]
    assert parser.calibration.temperatures
    assert hotels.run(parser.parse("list the hotels", hotels).sql).columns


def test_a_run_starts_from_the_shipped_weights(sketch):
    shipped, started = (
        sketch.checkpoint.model.state_dict(),
        from_checkpoint(paths.CHECKPOINT).state_dict(),
    )
    assert all(torch.equal(shipped[name], started[name]) for name in shipped)


def test_training_needs_no_streamlit():
    code = "import sys, sqlsketch.train.loop, sqlsketch.cli; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
