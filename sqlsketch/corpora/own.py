"""The user's own questions with gold SQL, from a CSV or JSON file."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path

from sqlsketch.corpora.example import Example
from sqlsketch.database import Database
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import read_text
from sqlsketch.link.question import Question

_SQL_NAMES = ("query", "sql", "gold")  # Spider's files keep a parse under `sql`

_Entry = tuple[str, object]  # where it stands, and its cells by name or what is wrong with it


def read_examples(path: Path, database: Database) -> tuple[list[Example], dict[int, str]]:
    """The good entries; and for each bad one, its place among all and what is wrong with it.

    An entry has a `question`, and its SQL under `sql`, `query` or `gold`. A .txt file has one
    question to a line, and no SQL.
    """
    text, suffix = read_text(path), path.suffix.lower()
    try:
        entries = list({".json": _json, ".txt": _lines}.get(suffix, _csv)(text))
    except (ValueError, RecursionError) as error:
        raise SQLSketchError(f"{path.name} cannot be read: {error}.") from error
    examples, skipped = [], {}
    for index, (place, entry) in enumerate(entries):
        try:
            examples.append(_example(entry, database, needs_sql=suffix != ".txt"))
        except SQLSketchError as error:
            skipped[index] = f"{path.name}, {place}: {error}"
    if not examples:
        nothing = f"{path.name} has no list of rows with a `question` and its `sql`."
        raise SQLSketchError(skipped.get(0, nothing))
    return examples, skipped


def _example(entry: object, database: Database, needs_sql: bool) -> Example:
    if isinstance(entry, SQLSketchError):
        raise entry
    items = entry.items() if isinstance(entry, dict) else ()
    cells = {k.strip().lower(): v.strip() for k, v in items if isinstance(v, str)}
    sql = next((cells[name] for name in _SQL_NAMES if cells.get(name)), "")
    if "question" not in cells or (needs_sql and not sql):
        raise SQLSketchError("It lacks a `question` or its `sql`.")
    question = Question(cells["question"].replace("\xa0", " "))
    return Example(question.text, sql.replace("\xa0", " "), database)


def _json(text: str) -> Iterator[_Entry]:
    entries = json.loads(text)
    for number, entry in enumerate(entries if isinstance(entries, list) else (), start=1):
        yield f"entry {number}", entry


def _lines(text: str) -> Iterator[_Entry]:
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            yield f"line {number}", {"question": line}


def _csv(text: str) -> Iterator[_Entry]:
    """Whatever stands above the header is passed over. The header shows the separator."""
    lines = io.StringIO(text).readlines()
    for at, line in enumerate(lines[:20]):
        for separator in ",;\t":
            names = [name.strip('"\n \xa0').lower() for name in line.split(separator)]
            if "question" in names and set(names) & set(_SQL_NAMES):
                return _rows(lines, at + 1, names, separator)
    return iter(())


def _rows(lines: list[str], at: int, names: list[str], separator: str) -> Iterator[_Entry]:
    """A row whose quotes do not pair up spoils its own line and no other."""
    while at < len(lines):
        rest = (lines[index] for index in range(at, min(at + 200, len(lines))))
        reader, place = csv.reader(rest, delimiter=separator, strict=True), f"line {at + 1}"
        try:
            row = next(reader)
        except csv.Error:
            yield place, SQLSketchError("Its quotes do not pair up.")
            at += 1
            continue
        at += reader.line_num
        if "".join(row[len(names) :]).strip():
            yield place, SQLSketchError("It is longer than the header. Put its SQL in quotes.")
        elif "".join(row).strip():
            yield place, dict(zip(names, row, strict=False))
