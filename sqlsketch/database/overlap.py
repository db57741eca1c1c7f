"""What the rows say about a key: whether values are unique, and how many find a parent."""

import sqlite3
from dataclasses import replace

from sqlsketch.database.connection import probe, quote
from sqlsketch.database.schema import Field, Key

CHECKED_ROWS = 100_000


def is_unique(connection: sqlite3.Connection, field: Field) -> bool:
    """Whether the first rows all have a value, and each a different one."""
    cells = f"SELECT {quote(field.table, field.name)} AS cell FROM {quote(field.table)}"
    sql = f"SELECT count(DISTINCT cell) = count(*) FROM ({cells} LIMIT ?)"
    return all(probe(connection, sql, [rows]) == [(1,)] for rows in (100, CHECKED_ROWS))


def match_share(
    connection: sqlite3.Connection, key: Key, rows: int = CHECKED_ROWS, seconds: float = 2.0
) -> float | None:
    """Of the first child rows that have a value, the share that find a parent.

    None if there are no such rows, or no answer in time.
    """

    def compared(names: list[str]) -> str:
        return ", ".join(f"trim({name})" if key.loose else name for name in names)

    sources = [quote(key.child, name) for name in key.child_columns]
    targets = [quote(key.parent, name) for name in key.parent_columns]
    filled = " AND ".join(f"{name} != ''" for name in sources)
    children = f"SELECT {', '.join(sources)} FROM {quote(key.child)} WHERE {filled} LIMIT {rows}"
    parents = f"SELECT {compared(targets)} FROM {quote(key.parent)}"
    sql = (
        f"SELECT avg(CASE WHEN ({compared(sources)}) IN ({parents}) THEN 1 ELSE 0 END) "
        f"FROM ({children}) AS {quote(key.child)}"
    )
    answer = probe(connection, sql, seconds=seconds)
    return answer[0][0] if answer else None


def measure(connection: sqlite3.Connection, key: Key) -> tuple[Key, float | None]:
    """The key, made loose if more rows match that way, and the share that match."""
    share = match_share(connection, key)
    if share is None or share == 1:
        return key, share
    loose = replace(key, loose=True)
    loose_share = match_share(connection, loose) or 0
    return (loose, loose_share) if loose_share > share else (key, share)
