"""A schema together with its rows."""

import shutil
import sqlite3
import tempfile
import threading
import weakref
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from sqlsketch.database import query, spelling
from sqlsketch.database.cells import Cells, Column
from sqlsketch.database.connection import connect, header, quote, read_only
from sqlsketch.database.introspect import read_schema
from sqlsketch.database.query import Result
from sqlsketch.database.schema import Schema
from sqlsketch.database.sources import to_sqlite

# The application_id of a file whose rows are made up: "GSQL" in ASCII.
SYNTHETIC_ID = 1196642636


class Database:
    """Safe to share between threads: each query has a connection of its own."""

    def __init__(self, schema: Schema, path: str | Path | None = None) -> None:
        """A database whose schema is known. Without a path, its tables are empty."""
        self.schema = schema
        self.path = None if path is None else Path(path).resolve()
        self._cells: Cells | None = None
        self._lock = threading.Lock()

    @classmethod
    def open(cls, *paths: str | Path) -> Self:
        folder = Path(tempfile.mkdtemp(prefix="sqlsketch-"))
        path = to_sqlite([Path(p).resolve() for p in paths], lambda: folder / "db.sqlite")
        with closing(read_only(path)) as connection:
            db = cls(read_schema(connection, Path(paths[0]).stem), path)
        weakref.finalize(db, shutil.rmtree, folder, True)
        if db.synthetic:
            db.schema = replace(db.schema, convention="greatsql")
        return db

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
            return read_only(self.path)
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

    def row_count(self, table: str) -> int:
        return self.run(f"SELECT count(*) FROM {quote(table)}").rows[0][0]

    def spellings(self, column: Column, text: str) -> list[str]:
        """The stored values that equal `text` but for case, accents and padding.

        Failing any, those that equal it but for plurals and punctuation.
        """
        with closing(self.connect()) as connection:
            return spelling.spellings(connection, column, text)

    def near(self, column: Column, text: str) -> list[str]:
        """Up to three stored values that `text` may be a misspelling of, the closest first."""
        with closing(self.connect()) as connection:
            return spelling.near(connection, column, text)
