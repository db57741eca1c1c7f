"""Building a database from SQL text that may touch nothing but that database."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sqlsketch.database import limits
from sqlsketch.database.connection import connect, quote, set_deadline
from sqlsketch.database.introspect import shadow_tables
from sqlsketch.errors import SQLSketchError

_PAGE_BYTES = 4096
_PRAGMAS = {"application_id", "user_version"}  # they only label the file; others are skipped
_COMMENT = r"--[^\n]*+|/\*.*?(?:\*/|\Z)"
_GAP = re.compile(rf"(?:\s++|{_COMMENT})*+", re.DOTALL)
_TO_SEMICOLON = re.compile(
    rf"""(?:[^;'"`\[/-]++|'[^']*+'|"[^"]*+"|`[^`]*+`|\[[^\]]*+\]?|{_COMMENT}|[^;])*+;?""", re.DOTALL
)
# `.dump` writes these for virtual tables and the query planner, neither of which is needed.
_INTERNAL = re.compile(r"""INSERT INTO ["']?sqlite_(master|schema|stat\d)\b""", re.IGNORECASE)
_VIRTUAL = re.compile(r"VALUES\('table','([^']+)'")
_TRIGGER = re.compile(r"CREATE\s+(TEMP\w*\s+)?TRIGGER\b", re.IGNORECASE)
_TRIGGER_STEPS = 200


def load_dump(dump: Path, target: Path) -> None:
    limits.check_size([dump], limits.MAX_TEXT_BYTES, "a .sql dump")
    script = dump.read_bytes().decode("utf-8-sig", errors="replace")
    if "\0" in script:
        raise SQLSketchError(f"{dump.name} is not UTF-8 text. Save it again as UTF-8.")
    deadline = time.monotonic() + limits.MAX_DUMP_SECONDS
    shadows: list[str] = []
    with closing(_sandbox(target)) as connection:
        for start, statement in _statements(script):
            try:
                if time.monotonic() > deadline:
                    raise TimeoutError
                if not _INTERNAL.match(statement):
                    connection.execute(statement)
                elif virtual := _VIRTUAL.search(statement):
                    shadows += shadow_tables(virtual[1])
            except (sqlite3.Error, MemoryError, TimeoutError) as error:
                line = script.count("\n", 0, start) + 1
                raise SQLSketchError(f"{dump.name}, line {line}: {_cause(error)}") from error
        for shadow in shadows:
            connection.execute(f"DROP TABLE IF EXISTS {quote(shadow)}")
        connection.commit()


def _sandbox(target: Path) -> sqlite3.Connection:
    connection = connect(target.as_uri())
    connection.executescript(
        f"""PRAGMA page_size = {_PAGE_BYTES};
        PRAGMA max_page_count = {limits.MAX_BUILT_BYTES // _PAGE_BYTES};
        PRAGMA journal_mode = MEMORY;
        PRAGMA locking_mode = EXCLUSIVE;
        PRAGMA synchronous = OFF;
        PRAGMA temp_store = MEMORY;"""
    )
    connection.set_authorizer(_authorize)
    set_deadline(connection, limits.MAX_DUMP_SECONDS)
    return connection


def _authorize(action: int, subject: str | None, *_: str | None) -> int:
    if action in (sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_DETACH):
        return sqlite3.SQLITE_DENY
    if action == sqlite3.SQLITE_PRAGMA and (subject or "").lower() not in _PRAGMAS:
        return sqlite3.SQLITE_IGNORE
    return sqlite3.SQLITE_OK


def _statements(script: str) -> Iterator[tuple[int, str]]:
    """Each statement with its offset, so that a fault can be given a line.

    >>> list(_statements("SELECT ';'; -- and;\\nSELECT 2"))
    [(0, "SELECT ';';"), (20, 'SELECT 2')]
    """
    end = 0
    while (start := _past(_GAP, script, end)) < len(script):
        end = _past(_TO_SEMICOLON, script, start)
        for _ in range(_TRIGGER_STEPS if _TRIGGER.match(script, start) else 0):
            if sqlite3.complete_statement(script[start:end]):
                break
            end = _past(_TO_SEMICOLON, script, end)
        yield start, script[start:end]


def _past(pattern: re.Pattern[str], script: str, start: int) -> int:
    match = pattern.match(script, start)
    return match.end() if match else start


def _cause(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", None)
    if isinstance(error, TimeoutError) or code == sqlite3.SQLITE_INTERRUPT:
        return f"loading was stopped after {limits.MAX_DUMP_SECONDS:g} seconds."
    if isinstance(error, MemoryError) or code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_TOOBIG):
        return "the dump builds more data than the limits allow."
    if code == sqlite3.SQLITE_AUTH:
        return "a dump may build its own database and touch nothing else."
    return f"{error}. A dump must be written in SQLite's dialect of SQL."
