"""How a column spells a value. These ask SQLite, so they see what the index has no room for."""

import sqlite3
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process

from sqlsketch.database.cells import Column
from sqlsketch.database.connection import quote, stream
from sqlsketch.words import IRREGULAR, fold, stems

_NEAR_SCORE = 72  # one wrong letter in four


def spellings(connection: sqlite3.Connection, column: Column, text: str) -> list[str]:
    folded, key = fold(text), stems(text)
    # SQLite narrows the search to cells that have these letters, or that it cannot fold.
    parts = [word.removesuffix("i") for word in key if word not in IRREGULAR.values()]
    pattern = "%".join(["", *parts, ""])
    condition = "cell LIKE ? OR length(cell) < length(CAST(cell AS BLOB))"
    cells = _cells(connection, column, condition, [pattern], seconds=30.0)
    alike = list(dict.fromkeys(cell for cell in cells if stems(cell) == key))
    return [cell for cell in alike if fold(cell) == folded] or (alike if key else [])


def near(connection: sqlite3.Connection, column: Column, text: str) -> list[str]:
    folded = fold(text)
    slack = max(2, len(folded) // 2)
    condition, lengths = (
        "length(trim(cell)) BETWEEN ? AND ?",
        [len(folded) - slack, len(folded) + slack],
    )
    cells = _cells(connection, column, condition, lengths, seconds=2.0)
    best = process.extract(
        text,
        (cell for cell in cells if fold(cell) != folded),
        scorer=fuzz.ratio,
        processor=fold,
        limit=20,
        score_cutoff=_NEAR_SCORE,
    )
    one_each = {fold(cell): cell for cell, _, _ in best}
    return list(one_each.values())[:3]


def _cells(
    connection: sqlite3.Connection,
    column: Column,
    condition: str,
    values: Sequence[object],
    seconds: float,
) -> Iterator[str]:
    name, table = quote(*column), quote(column[0])
    texts = f"SELECT CAST({name} AS TEXT) AS cell FROM {table} WHERE typeof({name}) != 'blob'"
    sql = f"SELECT DISTINCT cell COLLATE BINARY FROM ({texts}) WHERE {condition}"
    return (cell for (cell,) in stream(connection, sql, values, seconds))
