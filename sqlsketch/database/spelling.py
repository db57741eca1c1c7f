"""How a column spells a value. These ask SQLite, so they see what the index has no room for."""

import sqlite3

from rapidfuzz import fuzz, process

from sqlsketch.database.cells import Column
from sqlsketch.database.connection import probe, quote
from sqlsketch.database.sample import LONGEST_CELL
from sqlsketch.words import _IRREGULAR, fold, stems

_CANDIDATES = 200_000
_NEAR_SCORE = 72  # one wrong letter in four


def spellings(connection: sqlite3.Connection, column: Column, text: str) -> list[str]:
    folded, key = fold(text), stems(text)
    # SQLite narrows the search, though it can neither stem nor fold more than ASCII.
    parts = [word.removesuffix("i") for word in key if word not in _IRREGULAR.values()]
    pattern = "%".join(["", *parts, ""])
    condition = "cell LIKE ? OR length(cell) < length(CAST(cell AS BLOB))"
    connection.create_function("has_stems", 1, lambda cell: _stems(cell) == key)
    condition = f"({condition}) AND has_stems(CAST(cell AS BLOB))"
    if connection.execute("PRAGMA encoding").fetchone() != ("UTF-8",):
        condition = condition.replace("has_stems(CAST(cell AS BLOB))", "has_stems(cell)")
    found = _distinct(connection, column, condition, [pattern], seconds=20.0)
    return [cell for cell in found if fold(cell) == folded] or (found if key else [])


def near(connection: sqlite3.Connection, column: Column, text: str) -> list[str]:
    folded = fold(text)
    slack = max(2, len(folded) // 2)
    # A slip of the finger seldom spoils both the start and the end of a value.
    patterns = [f"{folded[:2]}%", f"%{folded[-2:]}"] if len(folded) > 8 else ["%", "%"]
    condition = "length(trim(cell)) BETWEEN ? AND ? AND (cell LIKE ? OR cell LIKE ?)"
    values = [len(folded) - slack, min(len(folded) + slack, LONGEST_CELL), *patterns]
    cells = {fold(cell): cell for cell in _distinct(connection, column, condition, values, 2.0)}
    cells.pop(folded, None)
    best = process.extract(
        folded, list(cells), scorer=fuzz.ratio, limit=3, score_cutoff=_NEAR_SCORE
    )
    return [cells[match] for match, _, _ in best]


def _stems(cell: bytes | str) -> tuple[str, ...]:
    return stems(cell.decode(errors="replace") if isinstance(cell, bytes) else cell)


def _distinct(
    connection: sqlite3.Connection,
    column: Column,
    condition: str,
    values: list[object],
    seconds: float,
) -> list[str]:
    name = quote(*column)
    cells = f"SELECT CAST({name} AS TEXT) AS cell FROM {quote(column[0])} WHERE typeof({name}) != 'blob'"
    sql = (
        f"SELECT DISTINCT cell COLLATE BINARY FROM ({cells}) WHERE {condition} LIMIT {_CANDIDATES}"
    )
    return [cell for (cell,) in probe(connection, sql, values, seconds)]
