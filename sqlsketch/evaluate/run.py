"""A run: one system's answers to a set of questions, judged, and saved as JSON."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path

from sqlsketch.corpora.example import Example
from sqlsketch.errors import SQLSketchError
from sqlsketch.evaluate.causes import REFUSED, Cause, Repair, find_cause
from sqlsketch.evaluate.datasets import Dataset
from sqlsketch.evaluate.judge import Judge
from sqlsketch.evaluate.record import Record, make_record
from sqlsketch.files import read_json, write_atomically
from sqlsketch.link.question import RefusedQuestion
from sqlsketch.parser import Parser

FORMAT = 1

Progress = Callable[[int], object]  # called with the number of examples done


@dataclass(frozen=True)
class Run:
    dataset: str
    title: str
    caveat: str
    prefix: str | None  # see Dataset
    system: str  # a parser's name, or that of a file of predictions
    checkpoint: str  # its fingerprint; empty for a file
    records: list[Record] = field(repr=False)
    files: dict[str, list[str]] = field(
        default_factory=dict
    )  # of each database outside the library
    skipped: list[str] = field(default_factory=list)  # what was wrong with each bad line

    @property
    def name(self) -> str:
        return "-".join(filter(None, (self.dataset, self.system, self.checkpoint)))

    def to_json(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, ensure_ascii=False).encode()

    def save(self, path: Path) -> None:
        write_atomically(path, self.to_json())

    @staticmethod
    def load(path: Path) -> "Run":
        stored = read_json(path, "Run `sqlsketch eval` to make it again.")
        try:
            if stored.pop("format") > FORMAT:
                raise SQLSketchError(f"{path.name} needs a newer version of SQLSketch.")
            records = [Record(**record) for record in stored["records"]]
            for record, plain in zip(records, stored["records"], strict=True):
                record.pairs = [tuple(pair) for pair in plain["pairs"]]
                if cause := plain["cause"]:
                    record.cause = Cause(cause["names"], [Repair(**r) for r in cause["repairs"]])
            return Run(**stored | {"records": records})
        except (KeyError, TypeError, AttributeError) as error:
            raise SQLSketchError(f"{path.name} is not a run that SQLSketch saved.") from error


def evaluate(
    parser: Parser,
    dataset: Dataset,
    causes: bool = True,
    progress: Progress = lambda done: None,
    batch_size: int | None = None,
) -> Run:
    if not any(example.sql for example in dataset.examples):
        raise SQLSketchError(f"{dataset.title} has no gold SQL to score against.")
    size, examples = parser.batch_size(batch_size), dataset.examples
    batches = [examples[at : at + size] for at in range(0, len(examples), size)]
    records: list[Record] = []
    with ThreadPoolExecutor(2) as threads:  # one encodes while the other decodes
        for answers in threads.map(partial(_answers, parser, dataset, causes), batches):
            for record in answers:
                records.append(record)
                progress(len(records))
    return _run(dataset, parser.name, parser.checkpoint.fingerprint, records)


def evaluate_sql(
    name: str, text: str, dataset: Dataset, progress: Progress = lambda done: None
) -> Run:
    """Another system's predictions, one query to a line. What follows a tab is passed over."""
    lines, count = text.removesuffix("\n").split("\n"), len(dataset.examples) + len(dataset.skipped)
    while len(lines) > count and not lines[-1].strip():
        lines.pop()
    if len(lines) != count:
        raise SQLSketchError(f"{name} has {len(lines):,} lines, and there are {count:,} questions.")
    lines = [line for index, line in enumerate(lines) if index not in dataset.skipped]
    records = []
    for example, line in zip(dataset.examples, lines, strict=True):
        judge = Judge(example, dataset)
        records.append(make_record(judge, judge.sql(line.strip().partition("\t")[0])))
        progress(len(records))
    return _run(dataset, name, "", records)


def _answers(
    parser: Parser, dataset: Dataset, causes: bool, batch: Sequence[Example]
) -> list[Record]:
    judges = [Judge(example, dataset) for example in batch]
    try:
        readings = parser.read_all([(each.question, each.database) for each in batch])
    except RefusedQuestion:  # one overlong question must not end the run
        if len(batch) > 1:
            return [_answers(parser, dataset, causes, [each])[0] for each in batch]
        return [replace(make_record(judges[0], judges[0].sql("")), cause=Cause([REFUSED]))]
    records = []
    for judge, reading, answer in zip(judges, readings, parser.decode_all(readings), strict=True):
        record = make_record(judge, judge.prediction(answer))
        record.confidence, record.on_topic = answer.confidence, answer.on_topic
        if causes and not record.right and not record.cause:
            record.cause = find_cause(parser, reading, answer, judge)
        records.append(record)
    return records


def _run(dataset: Dataset, system: str, checkpoint: str, records: list[Record]) -> Run:
    own = {example.database for example in dataset.examples if dataset.prefix is None}
    files = {each.name: list(map(str, each.files or [each.path])) for each in own}
    seen: Counter[str] = Counter()
    for record in records:  # a file may hold the same example twice
        seen[record.id] += 1
        record.id += f"-{seen[record.id]}" * (seen[record.id] > 1)
    about = dataset.name, dataset.title, dataset.caveat, dataset.prefix
    return Run(*about, system, checkpoint, records, files, list(dataset.skipped.values()))
