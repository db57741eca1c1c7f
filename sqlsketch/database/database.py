"""A schema together with its rows."""

import os
import shutil
import sqlite3
import tempfile
import threading
import weakref
from collections.abc import Callable, Hashable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlsketch.database import overlap, query, spelling
from sqlsketch.database.cells import Cells, Column
from sqlsketch.database.connection import connect, header, probe, quote, read_only
from sqlsketch.database.query import Result
from sqlsketch.database.schema import Key, Schema
from sqlsketch.database.sources import load
from sqlsketch.errors import SQLSketchError

# The application_id of a file whose rows are made up: "GSQL" in ASCII.
SYNTHETIC_ID = 1196642636
_KEPT_ANSWERS = 2000

_T = TypeVar("_T")


class Database:
    """Safe to share between threads: each query has a connection of its own."""

    def __init__(self, schema: Schema, path: str | Path | None = None) -> None:
        """A database whose schema is known. Without a path, its tables are empty."""
        self.schema = schema
        self.path = None if path is None else Path(path).resolve()
        self.files: tuple[Path, ...] = ()  # those that `open` was given
        self._cells: Cells | None = None
        self._answers: dict[Hashable, Any] = {}
        self._lock = threading.Lock()
        self._remove_folder: Callable[[], object] = lambda: None

    @classmethod
    def open(cls, *paths: str | Path) -> Self:
        """Open a SQLite file, a .sql dump, CSV files or their folder, or a GreatSQL schema."""
        with ExitStack() as on_failure:
            folder = Path(tempfile.mkdtemp(prefix="sqlsketch-"))
            on_failure.callback(shutil.rmtree, folder)
            db = cls(*load([Path(path).expanduser() for path in paths], folder / "private.sqlite"))
            on_failure.pop_all()
        db.files = tuple(Path(path).expanduser().resolve() for path in paths)
        db._remove_folder = weakref.finalize(db, _remove, folder, os.getpid())
        if db.synthetic:
            db.schema = replace(db.schema, convention="greatsql")
        return db

    def close(self) -> None:
        """Remove the private copy, if there is one. Garbage collection does the same."""
        self._remove_folder()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def name(self) -> str:
        return self.schema.name

    @cached_property
    def synthetic(self) -> bool:
        """Whether the rows are made up."""
        return self.path is not None and int.from_bytes(header(self.path)[68:72]) == SYNTHETIC_ID

    @property
    def cells(self) -> Cells:
        with self._lock:
            if self._cells is None:
                self._cells = Cells.build(self)
            return self._cells

    def connect(self) -> sqlite3.Connection:
        """A connection for SQL that this package wrote. Any other SQL goes through `run`."""
        if self.path is not None:
            try:
                return read_only(self.path)
            except (OSError, sqlite3.Error) as error:
                raise SQLSketchError(f"{self.name} was closed, moved or deleted.") from error
        connection = connect(":memory:")
        for table in self.schema.tables:
            if not table.name.lower().startswith("sqlite_"):
                columns = ", ".join(quote(field.name) for field in table.fields)
                connection.execute(f"CREATE TABLE {quote(table.name)} ({columns})")
        return connection

    def run(self, sql: str, max_rows: int = 10_000, seconds: float = 5.0) -> Result:
        """Run one SELECT. Anything else, and any failure, raises SQLSketchError."""
        with closing(self.connect()) as connection:
            return query.run(connection, sql, max_rows, seconds)

    def peek(self, table: str, n: int = 5) -> Result:
        """The first rows of a table."""
        return self.run(f"SELECT * FROM {quote(table)}", max_rows=n)

    def match_share(self, key: Key) -> float | None:
        """The share of child rows with a value that find a parent. None if it cannot be told."""
        return self._ask(overlap.match_share, key, 1_000_000)

    def has_nulls(self, column: Column) -> bool:
        """Or blanks that stand for NULL."""
        blanks = self.schema.field(*column).blanks
        return self.path is not None and bool(blanks or self._ask(_has_nulls, column))

    def spellings(self, column: Column, text: str) -> list[str]:
        """The stored values that equal `text` but for case, accents and padding.

        Failing any, those that equal it but for plurals and punctuation.
        """
        return list(self._ask(spelling.spellings, column, text))

    def near(self, column: Column, text: str) -> list[str]:
        """Up to three stored values that `text` may be a misspelling of, the closest first."""
        return list(self._ask(spelling.near, column, text))

    def _ask(self, look: Callable[..., _T], *arguments: Hashable) -> _T:
        """These scan a table, so their answers are kept until the file changes."""
        with closing(self.connect()) as connection:
            key = look, arguments, self.path and self.path.stat().st_mtime_ns
            answers = self._answers
            if key not in answers:
                answers[key] = look(connection, *arguments)
        if len(answers) > _KEPT_ANSWERS:
            self._answers = {}
        return answers[key]


def _has_nulls(connection: sqlite3.Connection, column: Column) -> bool:
    sql = f"SELECT 1 FROM {quote(column[0])} WHERE {quote(*column)} IS NULL LIMIT 1"
    return bool(probe(connection, sql, seconds=30.0))


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:  # a forked worker must leave the folder to its parent
        shutil.rmtree(folder, ignore_errors=True)
