"""A bounded look at the values of a table."""

import random
import sqlite3

from sqlsketch.database.connection import probe, quote
from sqlsketch.database.schema import Table

Value = str | int | float | bytes

SAMPLE_ROWS = 1_000
LONGEST_CELL = 300
_SECONDS = 0.5


def shortened(column: str) -> str:
    """SQL for a cell that is cheap to hold: a blob is emptied and a long text is cut."""
    return (
        f"CASE typeof({column}) WHEN 'blob' THEN x'' "
        f"WHEN 'text' THEN substr({column}, 1, {LONGEST_CELL}) ELSE {column} END"
    )


def sample(connection: sqlite3.Connection, source: Table) -> dict[str, list[Value]]:
    """Each column's values, without NULL, in the first rows and in as many spread over the rest."""
    table, columns = source.name, [field.name for field in source.fields]
    size = min(SAMPLE_ROWS, 50 * SAMPLE_ROWS // len(columns))
    cells = ", ".join(shortened(quote(table, column)) for column in columns)
    select = f"SELECT {cells} FROM {quote(table)}"
    rows = probe(connection, f"{select} LIMIT {size}", seconds=_SECONDS)
    more = len(rows) == size
    if more:
        spread = ", ".join(map(str, _later_rowids(connection, table, size)))
        rows += probe(connection, f"{select} WHERE _rowid_ IN ({spread})", seconds=_SECONDS)
    values = {
        column: [row[index] for row in rows if row[index] is not None]
        for index, column in enumerate(columns)
    }
    for column in [column for column in columns if more and not values[column]][:10]:
        name = quote(table, column)
        sparse = f"SELECT {shortened(name)} FROM {quote(table)} WHERE {name} NOTNULL LIMIT {size}"
        values[column] = [value for (value,) in probe(connection, sparse, seconds=_SECONDS / 5)]
    return values


def _later_rowids(connection: sqlite3.Connection, table: str, size: int) -> list[int]:
    """Drawn at random but always alike, since even steps would miss what repeats in step."""
    rowids = f"SELECT _rowid_ FROM {quote(table)} ORDER BY 1"
    ends = f"SELECT ({rowids} LIMIT 1 OFFSET {size}), ({rowids} DESC LIMIT 1)"
    match probe(connection, ends, seconds=_SECONDS):
        case [(int(first), int(last))]:
            draw = random.Random(0)
            if last - first < size:
                return list(range(first, last + 1))
            return [last, *(draw.randint(first, last) for _ in range(size - 1))]
    return []  # a view, or a table without rowids
