import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import sqlsketch
from sqlsketch import SQLSketchError
from sqlsketch.cli import app
from sqlsketch.cli import finetune as command
from sqlsketch.train import own

SCRIPT = """CREATE TABLE jars (label TEXT, kx REAL, ky REAL);
INSERT INTO jars VALUES ('fig', 1, 9), ('plum', 5, 2), ('pear', 9, 4);"""
# Only the pairs can teach that "tang" is ky.
PAIRS = [
    {"question": f"labels of jars with tang {word} {n}", "sql": f"SELECT label FROM jars WHERE ky {sign} {n}"}
    for word, sign in {"above": ">", "below": "<"}.items()
    for n in range(2, 7)
] + [{"question": "jars by length", "sql": "SELECT LENGTH(label) FROM jars"}]  # fmt: skip


def finetune(folder, *more, pairs=PAIRS):
    (folder / "pairs.json").write_text(json.dumps(pairs))
    files = [folder / "pairs.json", "--database", folder / "made.sql", "--out", folder / "run"]
    return CliRunner().invoke(app, ["finetune", *map(str, files), *more], catch_exceptions=False)


def test_one_command_teaches_the_shipped_weights_a_word(
    build, sketch, hotels, tmp_path, monkeypatch
):
    jars, question = build(SCRIPT), "labels of jars with tang above 8"
    quick = replace(own.RECIPE, steps=16, batch_size=8, rate=0.5, workers=0)
    monkeypatch.setattr(command, "overridden", lambda *_, **__: quick)
    output = finetune(tmp_path).output
    assert "Left out “jars by length”" in output
    assert "On the pairs held back" in output

    tuned = sqlsketch.load(checkpoint=tmp_path / "run/best", device="cpu")
    assert tuned.checkpoint.graphs
    assert tuned.calibration == sketch.calibration
    before, after = (
        each.parse(question, jars, pins={"where.0.column": "jars.ky"}).choice("where.0.column")
        for each in (sketch, tuned)
    )
    assert after.taken.probability > max(before.taken.probability, 0.7)
    assert "COUNT(*)" in tuned.parse("How many hotels are there?", hotels).sql

    with pytest.raises(SQLSketchError, match="began from"):
        finetune(tmp_path, pairs=PAIRS[:5])


def test_pairs_that_cannot_be_learnt_from_are_refused(build, tmp_path):
    build(SCRIPT)
    with pytest.raises(SQLSketchError, match="No pair can be learnt from"):
        finetune(tmp_path, pairs=PAIRS[-1:])
    with pytest.raises(SQLSketchError, match="for scoring only"):
        CliRunner().invoke(app, ["finetune", "samples"], catch_exceptions=False)
