"""Connections to SQLite that are bounded in time and memory and leave the file as it is."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlsketch.database import limits

Row = tuple[Any, ...]


def quote(*names: str) -> str:
    """A name for SQL. Qualify columns: SQLite reads an unknown bare "name" as a string.

    >>> print(quote("order", 'a "b" c'))
    "order"."a ""b"" c"
    """
    return ".".join('"' + name.replace('"', '""') + '"' for name in names)


def header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def log_of(path: Path) -> Path:
    """Where a file in WAL mode keeps its newest rows."""
    return path.with_name(path.name + "-wal")


def lacks_log(path: Path) -> bool:
    """Whether a file is in WAL mode and has no log beside it."""
    return header(path)[18:19] == b"\2" and not log_of(path).exists()


def connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, isolation_level=None)
    connection.text_factory = lambda cell: cell.decode(errors="replace")
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.MAX_CELL_BYTES)
    connection.execute(f"PRAGMA hard_heap_limit = {limits.MAX_HEAP_BYTES}")
    return connection


def read_only(path: Path) -> sqlite3.Connection:
    """A file in WAL mode that has no log is opened as immutable, or SQLite would create one."""
    return connect(path.as_uri() + ("?immutable=1" if lacks_log(path) else "?mode=ro"))


def set_deadline(connection: sqlite3.Connection, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 1_000)


def stream(
    connection: sqlite3.Connection, sql: str, values: Sequence[object], seconds: float
) -> Iterator[Row]:
    """The rows that a query gives before it fails or runs out of time.

    For looking around a database, where one slow view or damaged table must not stop the rest.
    """
    set_deadline(connection, seconds)
    with suppress(sqlite3.Error, MemoryError):
        yield from connection.execute(sql, values)
    connection.set_progress_handler(None, 0)


def probe(
    connection: sqlite3.Connection, sql: str, values: Sequence[object] = (), seconds: float = 2.0
) -> list[Row]:
    """Those rows as a list."""
    return list(stream(connection, sql, values, seconds))
