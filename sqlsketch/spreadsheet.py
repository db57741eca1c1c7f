"""Rows as a CSV file in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def to_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it.

    >>> to_csv(["a", "b"], [("=1+1", -2)]).decode("utf-8-sig")
    "a,b\\r\\n'=1+1,-2\\r\\n"
    """
    csv.writer(file := io.StringIO()).writerows(map(_cell, row) for row in (columns, *rows))
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads UTF-8


def blob_text(blob: bytes) -> str:
    return f"0x{blob.hex()}"


def _cell(value: object) -> object:
    if isinstance(value, bytes):
        return blob_text(value)
    is_formula = isinstance(value, str) and (
        value[:1] in _FORMULA or value.lstrip()[:1] in _FORMULA
    )
    return f"'{value}" if is_formula else value
