import json
from dataclasses import replace

import pytest

import sqlsketch
from sqlsketch import SQLSketchError
from sqlsketch.corpora.bundled import samples
from sqlsketch.corpora.example import Example
from sqlsketch.corpora.greatsql import GreatSQL
from sqlsketch.corpora.library import Library
from sqlsketch.corpora.own import read_examples
from sqlsketch.evaluate import causes
from sqlsketch.evaluate.datasets import Dataset, open_dataset
from sqlsketch.evaluate.detail import look_into
from sqlsketch.evaluate.export import csv_export, html_report
from sqlsketch.evaluate.greatsql_files import components
from sqlsketch.evaluate.run import Run, evaluate, evaluate_sql
from sqlsketch.evaluate.shelf import keep, kept_runs, shipped_runs
from sqlsketch.evaluate.slices import Slicer
from sqlsketch.evaluate.statistics import calibration_error
from sqlsketch.evaluate.summary import difference, summarise
from sqlsketch.query.read import read_sql

LEAGUE = """
CREATE TABLE team (id INTEGER PRIMARY KEY, name TEXT, points INT);
CREATE TABLE game (home INT REFERENCES team, away INT REFERENCES team, goals INT);
INSERT INTO team VALUES (1, 'Ash', 9), (2, 'Elm', 9), (3, 'Oak', 4);
INSERT INTO game VALUES (1, 2, 3), (1, 3, 1);
"""
JOIN = "SELECT name FROM team JOIN game ON id = "


@pytest.mark.parametrize(
    ("gold", "sql", "flags"),
    [
        (JOIN + "home", JOIN + "home", []),
        (JOIN + "home", JOIN + "away", ["wrong join"]),
        ("SELECT name FROM team WHERE id = 1 OR points = 4", "SELECT name FROM team WHERE id = 1 AND points = 4", ["AND for OR"]),
        ("SELECT name FROM team WHERE id > 7", "SELECT name FROM team WHERE points < 0", ["both empty"]),
        ("SELECT DISTINCT points FROM team", "SELECT points FROM team", ["duplicates"]),
        ("SELECT name FROM team ORDER BY name DESC", "SELECT name FROM team ORDER BY name", ["order"]),
        ("SELECT name FROM team WHERE id IN (SELECT away FROM game)", JOIN + "away", ["equivalent"]),
        ("SELECT MIN(points) FROM team", "SELECT points FROM team ORDER BY points LIMIT 1", ["equivalent"]),
        ("SELECT name FROM team WHERE points = (SELECT MIN(points) FROM team)", "SELECT name FROM team ORDER BY points LIMIT 1", ["equivalent"]),
        ("SELECT MIN(points) FROM team", "SELECT points FROM team ORDER BY points DESC LIMIT 1", []),
        ("SELECT name FROM team WHERE id IN (SELECT away FROM game)", JOIN + "home", []),
        ("SELECT name FROM team ORDER BY points DESC LIMIT 1", "SELECT name FROM team WHERE id = 2", ["tie"]),
        ("SELECT name FROM team ORDER BY points DESC LIMIT 2", "SELECT name FROM team WHERE id = 2", []),
    ],
)  # fmt: skip
def test_what_the_metrics_get_wrong_is_flagged(build, gold, sql, flags):
    dataset = Dataset("d", "d", [Example("q", gold, build(LEAGUE))])
    assert evaluate_sql("other", sql, dataset).records[0].flags == flags


@pytest.mark.parametrize(
    ("gold", "names"),
    [
        ("SELECT name FROM lakes WHERE area > 1000", None),
        ("SELECT area FROM lakes WHERE area > 1000", ["column"]),
        ("SELECT name FROM lakes WHERE area < 1000", ["operator"]),
        ("SELECT state_name FROM lakes WHERE area < 1000", ["column", "operator"]),
        ("SELECT name FROM lakes WHERE area > 77", [causes.NO_SOURCE]),
        ("SELECT upper(name) FROM lakes", [causes.INEXPRESSIBLE]),
        ("SELECT nope FROM lakes", [causes.GOLD_FAILS]),
    ],
)
def test_the_cause_is_found_by_pinning(parser, geography, gold, names):
    question = "Show the name of the lakes with an area above 1000"
    (record,) = evaluate(parser, Dataset("d", "d", [Example(question, gold, geography)])).records
    assert (record.cause and record.cause.names) == names
    if record.cause and record.cause.repairs:
        pins = {repair.choice: repair.label for repair in record.cause.repairs}
        assert (
            geography.run(parser.parse(question, geography, pins=pins).sql).rows
            == geography.run(gold).rows
        )
        assert all(repair.rank > 1 for repair in record.cause.repairs)
        detail = look_into(record, geography, parser)
        assert detail.missing_rows.rows
        assert {c.id for c in detail.gold_choices} >= set(pins)


def test_the_shipped_runs_are_those_of_the_shipped_weights():
    assert len(shipped_runs()) == 4
    for run in map(Run.load, shipped_runs()):
        parser = sqlsketch.load(run.system, device="cpu")
        assert run.checkpoint == parser.checkpoint.fingerprint
        assert [record.question for record in run.records] == [each.question for each in samples()]
        for record, example in list(zip(run.records, samples(), strict=True))[::16]:
            assert parser.parse(example.question, example.database).sql == record.sql


@pytest.fixture
def run():
    return Run.load(shipped_runs()[0])


def test_a_saved_run_reopens_whole_and_never_replaces_another(run):
    shorter = replace(run, records=run.records[:5])
    assert Run.load(keep(run)) == run
    assert keep(run) != keep(shorter)
    assert len(kept_runs()) == 2


def test_slices_narrow_the_list_and_confident_errors_come_first(run):
    slicer = Slicer(run.records, {run.records[3].id: ["odd"]})
    assert slicer.narrowed({"tag": "odd"}) == [run.records[3]]
    assert sum(each.share.total for each in slicer.slices("database", run.records)) == 320
    errors = [record for record in slicer.narrowed({}) if not record.right]
    assert slicer.narrowed({})[: len(errors)] == sorted(errors, key=lambda r: -r.confidence)
    found = slicer.narrowed({"database": "geography"}, " LAKES")
    assert found
    assert all("lakes" in (r.question + r.gold + r.sql).lower() for r in found)
    assert sum(gain.alone for gain in summarise(run.records).gains) <= len(errors)


def test_two_runs_are_compared_example_by_example(run):
    right = [record for record in run.records if record.right][:8]
    found = difference(right, [replace(record, rows=False) for record in right[:6]])
    assert (len(found.fixed), len(found.broken), found.after.total) == (0, 6, 6)
    assert found.p_value == pytest.approx(2 / 2**6)


def test_calibration_error_weighs_each_bin():
    assert calibration_error([(0.95, True)] * 3 + [(0.25, True)]) == pytest.approx(0.225)


def test_exports_keep_text_as_text(run):
    record = replace(run.records[0], question="=<script>alert(1)</script>", rows=False)
    assert "'=<script>" in csv_export([record], {}, {}).decode()
    report = html_report(run, [record], notes={record.id: ["<img src=x>"]})
    assert "&lt;script&gt;" in report
    assert not any(mark in report for mark in ("<script", "<img", "http", "<link"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.csv", 'question,sql\nlist é,"SELECT 1, 2"\n'),
        ("q.csv", "\ufeffMy questions;\r\n\r\n Question ;SQL\r\nlist é;SELECT 1, 2\r\n;\r\n"),
        ("q.tsv", "sql\tquestion\nSELECT 1, 2\tlist é"),
        ("q.json", '[{"question": "list é", "query": "SELECT 1, 2", "sql": {}}]'),
    ],
)
def test_own_questions_read_as_people_save_them(tmp_path, hotels, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_examples(tmp_path / name, hotels) == (
        [Example("list é", "SELECT 1, 2", hotels)],
        {},
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a,b\n1,2", "no list of rows"), ("question,sql\nx,", "line 2"), ("question,sql\nx,SELECT 1, 2", "in quotes")],
)  # fmt: skip
def test_a_bad_file_of_questions_names_the_cause(tmp_path, hotels, text, cause):
    (tmp_path / "q.csv").write_text(text)
    with pytest.raises(SQLSketchError, match=cause):
        read_examples(tmp_path / "q.csv", hotels)


def test_a_bad_line_is_reported_by_number_and_the_others_are_scored(tmp_path, hotels):
    good = "a,SELECT name FROM hotels"
    (path := tmp_path / "q.csv").write_text("\n".join(["question,sql", good, "b,", '"c,x', "w" * 501 + ",x", good, "d,SELECT nope FROM hotels"]))  # fmt: skip
    dataset = open_dataset(str(path), Library(tmp_path), hotels)
    assert [text.split(":")[0] for text in dataset.skipped.values()] == [
        f"q.csv, line {n}" for n in (3, 4, 5)
    ]
    run = evaluate_sql(
        "theirs", "SELECT name FROM hotels\n\n\n\nselect from hotels\nSELECT 1e", dataset
    )
    assert [record.rows for record in run.records] == [True, False, None]
    assert run.records[2].cause.names == [causes.GOLD_FAILS]
    assert len(run.skipped) == len({record.id for record in run.records}) == 3
    with pytest.raises(SQLSketchError, match="2 lines, and there are 6 questions"):
        evaluate_sql("theirs", "a\nb\n", dataset)


def test_components_are_those_of_greatsqls_own_examples(data):
    def essence(value):
        if isinstance(value, dict):
            idle = ("value_starts_at", "value_ends_at", "where_conditions_groups", "joins")
            return {
                name: essence(part)
                for name, part in value.items()
                if name not in (*idle, "schema_index")
            }
        return (
            sorted(map(essence, value), key=lambda x: json.dumps(x, sort_keys=True))
            if isinstance(value, list)
            else value
        )

    corpus = GreatSQL(data / "greatsql")
    for entry in json.loads((data / "greatsql/evaluation/sample_source.json").read_text()):
        if "COUNT" in entry["sql"]:  # the authors' components leave this aggregate out
            continue
        schema = corpus.schema(entry["ground_truth"]["schema_index"])
        ours = components(read_sql(entry["sql"], schema), schema, entry["question"])
        assert essence(ours) == essence(entry["ground_truth"])
