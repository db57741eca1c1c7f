"""An index from the words of a question to the columns whose cells hold them."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

from sqlsketch.database.connection import probe, quote
from sqlsketch.database.sample import LONGEST_CELL, Value, sample, shortened
from sqlsketch.database.schema import Field, Table
from sqlsketch.words import stems

if TYPE_CHECKING:
    from sqlsketch.database.database import Database

Column = tuple[str, str]

_KEPT_VALUES = 300
_FEW_NUMBERS = 150  # years and grades are worth linking; prices would match any number
LONGEST_PHRASE = 12
_INDEXED_WORDS = 600_000  # shared by all text columns
_SCANNED_CELLS = 10_000_000  # in each table


@dataclass(frozen=True)
class Cells:
    """Plain data, so that it can be pickled and used without its database."""

    _equal: dict[tuple[str, ...], tuple[Column, ...]] = field(default_factory=dict, repr=False)
    _containing: dict[str, tuple[Column, ...]] = field(default_factory=dict, repr=False)
    _values: dict[Column, tuple[Value, ...]] = field(default_factory=dict, repr=False)

    def equal(self, key: tuple[str, ...]) -> Collection[Column]:
        """The columns with a cell whose `words.stems` are `key`."""
        return self._equal.get(key, ())

    def containing(self, stem: str) -> Collection[Column]:
        """The columns with a cell that has this word among others."""
        return self._containing.get(stem, ())

    def values(self, column: Column) -> Sequence[Value]:
        """Some of the column's distinct values, the most frequent in a sample first."""
        return self._values.get(column, ())

    @classmethod
    def build(cls, db: "Database", per_column: int = 50_000) -> Self:
        """Index at most `per_column` distinct values of each column."""
        equal: defaultdict[tuple[str, ...], tuple[Column, ...]] = defaultdict(tuple)
        containing: defaultdict[str, tuple[Column, ...]] = defaultdict(tuple)
        kept: dict[Column, tuple[Value, ...]] = {}
        if db.path is None:
            return cls()
        words_left = _INDEXED_WORDS
        texts_left = sum(field.kind == "text" for field in db.schema.fields)
        with closing(db.connect()) as connection:
            for table in db.schema.tables:
                sampled = sample(connection, table)
                # An empty sample may be a slow view's, which each column would wait for again.
                for source in table.fields if any(sampled.values()) else ():
                    column = (table.name, source.name)
                    values = [value for value, _ in Counter(sampled[source.name]).most_common()]
                    keys: set[tuple[str, ...]] = set()
                    if source.kind == "text":
                        share = max(words_left // texts_left, 200)
                        values = _extend(connection, table, source, values, min(per_column, share))
                        keys = _keys(values, share)
                        words_left -= sum(map(len, keys))
                        texts_left -= 1
                    elif source.kind == "number" and not db.schema.is_key(source):
                        keys = _whole_numbers(values)
                    for key in keys:
                        if len(key) <= LONGEST_PHRASE:
                            equal[key] += (column,)
                    for word in {word for key in keys if len(key) > 1 for word in key}:
                        containing[word] += (column,)
                    whole = [value for value in values if _is_whole_cell(value)]
                    kept[column] = tuple(whole[: min(per_column, _KEPT_VALUES)])
        return cls(dict(equal), dict(containing), kept)


def _extend(
    connection: sqlite3.Connection, table: Table, source: Field, values: list[Value], limit: int
) -> list[Value]:
    """The sampled values, followed by the rarer ones that the sample missed."""
    name, rows = quote(table.name, source.name), _SCANNED_CELLS // len(table.fields)
    distinct = (
        f"SELECT DISTINCT cell COLLATE BINARY AS cell FROM (SELECT {name} AS cell "
        f"FROM {quote(table.name)} LIMIT {rows}) WHERE cell NOTNULL LIMIT {limit}"
    )
    found = probe(connection, f"SELECT {shortened('cell')} FROM ({distinct})")
    return list(dict.fromkeys(values + [value for (value,) in found]))[:limit]


def _keys(values: list[Value], words: int) -> set[tuple[str, ...]]:
    """The stems of each value, until that many words are spent."""
    keys = set()
    for value in values:
        if words > 0 and not isinstance(value, bytes) and (key := stems(str(value))):
            keys.add(key)
            words -= len(key)
    return keys


def _whole_numbers(values: list[Value]) -> set[tuple[str, ...]]:
    if len(values) > _FEW_NUMBERS:
        return set()
    texts = (str(value).strip().removesuffix(".0") for value in values)
    return {(text,) for text in texts if text.isdigit()}


def _is_whole_cell(value: Value) -> bool:
    """Whether sampling left the value as it is stored."""
    return len(value) < LONGEST_CELL if isinstance(value, str) else not isinstance(value, bytes)
