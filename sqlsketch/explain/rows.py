"""Rows and cells as short text, and the chart that fits them."""

import re
from typing import Literal

from sqlsketch.database import Result

_LONGEST = 200  # characters
_MOST_BARS = 40
_DATE = re.compile(r"[12]\d{3}(-\d\d(-\d\d[\d: T]*)?)?")

Shape = Literal["bar", "line", "scatter"]


def cell_text(cell: object) -> str:
    """
    >>> [cell_text(cell) for cell in (None, b"ab", 0.1 + 0.2, 15.0)]
    ['NULL', '(2 bytes)', '0.3', '15.0']
    """
    if cell is None:
        return "NULL"
    if isinstance(cell, bytes):
        return f"({len(cell):,} bytes)"
    text = str(float(f"{cell:.15g}") if isinstance(cell, float) else cell)
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


def shape_of(result: Result) -> Shape | None:
    """A chart fits where the last column is a number and the rest say whose it is."""
    rows, width = result.rows, len(result.columns)
    if len(rows) < 2 or width not in (2, 3) or not all(_is_number(row[-1]) for row in rows):
        return None
    firsts = [row[0] for row in rows]
    are_dates = (
        all(_DATE.fullmatch(str(cell)) for cell in firsts) and len({*map(type, firsts)}) == 1
    )
    if width == 2 and are_dates and len(set(firsts)) == len(rows):
        return "line"
    if width == 2 and all(map(_is_number, firsts)) and not result.columns[1].startswith("COUNT"):
        return "scatter"
    return "bar" if len(rows) <= _MOST_BARS else None


def _is_number(cell: object) -> bool:
    return isinstance(cell, int | float)


def count_text(result: Result) -> str:
    if result.truncated:
        return f"More than {len(result.rows):,} rows"
    return counted(len(result.rows), "row") if result.rows else "No rows"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
