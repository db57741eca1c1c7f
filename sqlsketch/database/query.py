"""Running one query that may only read, for a limited time, into a limited result."""

import sqlite3
import sys
import time
from dataclasses import dataclass

from sqlsketch.database import limits
from sqlsketch.database.connection import Row, set_deadline
from sqlsketch.errors import SQLSketchError

_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}


@dataclass(frozen=True)
class Result:
    columns: tuple[str, ...]
    rows: list[Row]
    truncated: bool  # the query has more rows than these
    seconds: float


def run(connection: sqlite3.Connection, sql: str, max_rows: int, seconds: float) -> Result:
    start = time.perf_counter()
    refused: list[int] = []

    def authorize(action: int, *_: str | None) -> int:
        if action in _READING:
            return sqlite3.SQLITE_OK
        refused.append(action)
        return sqlite3.SQLITE_DENY

    connection.set_authorizer(authorize)
    set_deadline(connection, seconds)
    try:
        cursor = connection.execute(sql)
        rows, truncated = _fetch(cursor, max_rows)
    except (MemoryError, sqlite3.DataError) as error:
        raise SQLSketchError("The query needs more memory than the limit allows.") from error
    except (sqlite3.Error, UnicodeError) as error:
        if refused:
            raise SQLSketchError("SQLSketch only reads: it runs nothing but SELECT.") from error
        if time.perf_counter() - start > seconds:
            raise SQLSketchError(f"The query was stopped after {seconds:g} seconds.") from error
        raise SQLSketchError(f"SQLite could not run the query: {error}") from error
    if cursor.description is None:
        raise SQLSketchError("There is no query to run.")
    columns = tuple(column[0] for column in cursor.description)
    return Result(columns, rows, truncated, time.perf_counter() - start)


def _fetch(cursor: sqlite3.Cursor, max_rows: int) -> tuple[list[Row], bool]:
    rows: list[Row] = []
    size = 0
    for row in cursor:
        size += sum(map(sys.getsizeof, row))
        if len(rows) == max_rows or size > limits.MAX_RESULT_BYTES:
            return rows, True
        rows.append(row)
    return rows, False
