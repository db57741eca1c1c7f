"""Question sets kept as plain text: `<name>.sql`, a dump, beside `<name>.tsv`, its questions."""

from functools import cache
from pathlib import Path

from sqlsketch import paths
from sqlsketch.corpora.example import Example
from sqlsketch.database import Database
from sqlsketch.errors import SQLSketchError


def read_folder(folder: Path) -> list[Example]:
    """Every question in a folder, database by database."""
    return [example for path in sorted(folder.glob("*.tsv")) for example in read_database(path)]


def read_database(path: Path) -> list[Example]:
    """The questions of one database, given either of its files."""
    database = _open(path.with_suffix(".sql"))
    return [Example(*pair, database) for pair in _pairs(path.with_suffix(".tsv"))]


def samples() -> list[Example]:
    return read_folder(paths.SAMPLES)


def sample_names() -> list[str]:
    return sorted(path.stem for path in paths.SAMPLES.glob("*.sql"))


def sample_database(name: str) -> Database:
    return _open(paths.SAMPLES / f"{name}.sql")


def sample_questions(name: str) -> list[str]:
    return [question for question, _ in _pairs(paths.SAMPLES / f"{name}.tsv")]


@cache
def _open(dump: Path) -> Database:
    return Database.open(dump)


def _pairs(path: Path) -> list[tuple[str, str]]:
    """The question and the SQL of each line after the header. Nothing is quoted."""
    pairs = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()[1:], start=2):
        question, _, sql = line.partition("\t")
        if not sql:
            raise SQLSketchError(f"Line {number} of {path} is not a question, a tab and SQL.")
        pairs.append((question, sql))
    return pairs
