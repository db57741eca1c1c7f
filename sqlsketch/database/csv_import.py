"""Building a database with one table for each CSV file."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from sqlsketch.database import limits
from sqlsketch.database.connection import connect, quote
from sqlsketch.database.csv_columns import ColumnReader, Undecided
from sqlsketch.database.csv_sheet import Sheet

_BATCH_CELLS = 50_000


def load_csv(files: Sequence[Path], target: Path) -> None:
    limits.check_count(len(files), limits.MAX_TABLES, "files")
    limits.check_size(files, limits.MAX_TEXT_BYTES, "CSV files")
    sheets = [Sheet(file) for file in files]
    limits.check_count(sum(len(sheet.names) for sheet in sheets), limits.MAX_COLUMNS, "columns")
    names = _distinct(file.stem.removeprefix("sqlite_") for file in files)
    with closing(connect(target.as_uri())) as connection:
        connection.executescript("PRAGMA synchronous = OFF; BEGIN")
        for name, sheet in zip(names, sheets, strict=True):
            _write(connection, name, sheet)
        connection.commit()


def _write(connection: sqlite3.Connection, name: str, sheet: Sheet) -> None:
    readers = {
        index: reader
        for index, reader in enumerate(_readers(sheet))
        if sheet.names[index] or not reader.blank
    }
    columns = ", ".join(f"{quote(reader.name)} {reader.declared}" for reader in readers.values())
    connection.execute(f"CREATE TABLE {quote(name)} ({columns})")
    insert = f"INSERT INTO {quote(name)} VALUES ({', '.join('?' * len(readers))})"
    for batch in _batches(sheet):
        converted = [reader.convert(batch[index]) for index, reader in readers.items()]
        connection.executemany(insert, zip(*converted, strict=True))


def _readers(sheet: Sheet) -> list[ColumnReader]:
    names = (" ".join(name.split()) or f"column {n}" for n, name in enumerate(sheet.names, 1))
    readers = [ColumnReader(name) for name in _distinct(names)]
    for batch in _batches(sheet):
        for reader, cells in zip(readers, batch, strict=True):
            reader.study(cells)
    shown = {way for reader in readers for way in reader.shows}
    for index, reader in enumerate(readers):
        try:
            reader.decide(shown, sheet.separator)
        except Undecided as doubt:
            line = next(line for line, cells in sheet.rows() if cells[index] == doubt.value)
            message = f"{doubt.value[:60]!r} in column {reader.name!r} {doubt}"
            raise sheet.fault(line, message) from None
    return readers


def _batches(sheet: Sheet) -> Iterator[list[tuple[str, ...]]]:
    """The rows, some thousands at a time, turned into columns."""
    rows = (cells for _, cells in sheet.rows())
    while batch := list(islice(rows, _BATCH_CELLS // len(sheet.names))):
        yield list(zip(*batch, strict=True))


def _distinct(names: Iterable[str]) -> list[str]:
    """The names, with a number after each repeat. SQLite ignores their case.

    >>> _distinct(["note", "Note", "note"])
    ['note', 'Note 2', 'note 3']
    """
    taken: dict[str, str] = {}
    for name in names:
        unique, count = name, 1
        while unique.lower() in taken:
            count += 1
            unique = f"{name} {count}"
        taken[unique.lower()] = unique
    return list(taken.values())
