"""Small cases of one difficulty each, and questions that are off topic."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import sqlsketch
from benchmarks.timing import Figures
from sqlsketch.corpora.bundled import read_folder
from sqlsketch.evaluate.execution import same_rows
from sqlsketch.evaluate.statistics import Share

_QUESTIONS = Path(__file__).parent / "questions"


def measure(*more: Path) -> Figures:
    """`more`: further files in the shape of cases.jsonl."""
    for name in ("sketch", "irnet"):
        parser = sqlsketch.load(name)
        for path in (_QUESTIONS / "cases.jsonl", *more):
            cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
            failed = [case["kind"] for case in cases if not _passes(parser, case)]
            score = f"{len(cases) - len(failed)} of {len(cases)}"
            yield f"{path.name}, {name}", score + f"; not {', '.join(failed)}" * bool(failed)

    parser, real = sqlsketch.load(), read_folder(_QUESTIONS / "report")
    databases = list(dict.fromkeys(example.database for example in real))
    inputs = (_QUESTIONS / "off_topic.txt").read_text("utf-8").splitlines()
    caught = Share.of(not parser.parse(text, db).on_topic for text in inputs for db in databases)
    alarms = Share.of(not parser.parse(each.question, each.database).on_topic for each in real)
    yield "Off-topic inputs caught", str(caught)
    yield "Typed questions taken for off topic", str(alarms)


def _passes(parser: sqlsketch.Parser, case: dict[str, Any]) -> bool:
    with TemporaryDirectory() as folder:
        for name, text in case["files"].items():
            Path(folder, name).write_bytes(text.encode())
        with sqlsketch.Database.open(*(Path(folder, name) for name in case["files"])) as database:
            prediction = parser.parse(case["question"], database)
            if case["rows"] is None or not prediction.on_topic:
                return case["rows"] is None and not prediction.on_topic
            return same_rows(database.run(prediction.sql).rows, case["rows"], ordered=False)
