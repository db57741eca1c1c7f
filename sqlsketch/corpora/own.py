"""The user's own questions with gold SQL, from a CSV or JSON file."""

import csv
import io
import json
from pathlib import Path

from sqlsketch.corpora.example import Example
from sqlsketch.database import Database, limits
from sqlsketch.errors import SQLSketchError

MAX_BYTES = 50 * limits.MB
_SQL_NAMES = ("query", "sql", "gold")  # Spider's files keep a parse under `sql`


def read_examples(path: Path, database: Database) -> list[Example]:
    """Each row or object has a `question`, and its SQL under `sql`, `query` or `gold`.

    A .txt file has one question to a line, and no SQL.
    """
    text = read_text(path)
    if path.suffix.lower() == ".txt" and text.strip():
        return [Example(line.strip(), "", database) for line in text.splitlines() if line.strip()]
    try:
        rows = json.loads(text) if path.suffix.lower() == ".json" else _csv_rows(text)
    except (ValueError, csv.Error, RecursionError) as error:
        raise SQLSketchError(f"{path.name} cannot be read: {error}.") from error
    if not rows or not isinstance(rows, list):
        raise SQLSketchError(f"{path.name} has no list of rows with a `question` and its `sql`.")
    examples = []
    for number, row in enumerate(rows, start=1):
        items = row.items() if isinstance(row, dict) else ()
        cells = {k.strip().lower(): v.strip() for k, v in items if isinstance(v, str)}
        sql = next((cells[name] for name in _SQL_NAMES if cells.get(name)), None)
        if not cells.get("question") or not sql:
            raise SQLSketchError(f"Row {number} of {path.name} lacks a `question` or its `sql`.")
        examples.append(Example(cells["question"], sql, database))
    return examples


def read_text(path: Path) -> str:
    try:
        limits.check_size([path], MAX_BYTES, "a file of questions")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise SQLSketchError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeError as error:
        raise SQLSketchError(f"{path.name} is not UTF-8. Save it as UTF-8.") from error


def _csv_rows(text: str) -> list[dict[str, str]]:
    """Whatever stands above the header is passed over. The header shows the separator."""
    lines = io.StringIO(text).readlines()
    for at, line in enumerate(lines[:20]):
        for separator in ",;\t":
            names = [name.strip('"\n ').lower() for name in line.split(separator)]
            if "question" in names and set(names) & set(_SQL_NAMES):
                rows = csv.reader(lines[at + 1 :], delimiter=separator, strict=True)
                return [_named(names, row) for row in rows if "".join(row).strip()]
    return []


def _named(names: list[str], row: list[str]) -> dict[str, str]:
    if "".join(row[len(names) :]).strip():
        raise ValueError(f"the row “{row[0]}” is longer than the header; put its SQL in quotes")
    return dict(zip(names, row, strict=False))
