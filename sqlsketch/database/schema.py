"""What a database looks like: its tables, their fields, and the keys between them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Literal, TypeVar
from weakref import WeakKeyDictionary

Kind = Literal["text", "number", "date", "flag", "blob"]
# How answers are written. For "show the hotels", GreatSQL selects `*` and Spider a name.
Convention = Literal["spider", "greatsql"]
# How a field's cells are stored, where comparing them needs care.
Storage = Literal[
    "plain",  # text as text, numbers as numbers, dates as 2024-03-31
    "digits",  # numbers as text, which SQLite would compare letter by letter
    "fraction",  # numbers that all lie between 0 and 1, so that 15% is 0.15
    "timestamp",  # 2024-03-31 18:30, with or without seconds or a T
    "compact",  # 20240331
    "epoch",  # seconds since 1970
    "epoch_ms",
    "day_first",  # 31/03/2024, zero-padded, with any separator
    "month_first",  # 03/31/2024, likewise
]


@dataclass(frozen=True)
class Field:
    """A column of a table."""

    table: str
    name: str
    label: str  # the name as words: "net weight g"
    kind: Kind = "text"
    primary: bool = False
    storage: Storage = "plain"
    flags: tuple[str | int, str | int] = (0, 1)  # how a flag stores no and yes
    blanks: tuple[str, ...] = ()  # what it stores for "no value" besides NULL, such as "n/a"


@dataclass(frozen=True)
class Table:
    """A table or a view."""

    name: str
    label: str
    fields: tuple[Field, ...]

    @property
    def primary_key(self) -> tuple[Field, ...]:
        return tuple(field for field in self.fields if field.primary)


@dataclass(frozen=True)
class Key:
    """A foreign key: rows of `child` point at rows of `parent`. A composite key is one Key."""

    child: str
    child_columns: tuple[str, ...]
    parent: str
    parent_columns: tuple[str, ...]
    inferred: bool = False  # worked out from names and values, not declared
    loose: bool = False  # some values match only once padding and type are set aside


@dataclass(frozen=True, eq=False)
class Schema:
    """Hashed by identity, so that what depends only on a schema is cheap to cache."""

    name: str
    tables: tuple[Table, ...]
    keys: tuple[Key, ...] = ()
    convention: Convention = "spider"

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return tuple(field for table in self.tables for field in table.fields)

    @cached_property
    def foreign(self) -> frozenset[tuple[str, str]]:
        """The (table, column) pairs that point at another row."""
        return frozenset((key.child, name) for key in self.keys for name in key.child_columns)

    def table(self, name: str) -> Table:
        """The table of that name, in any letter case. Raises KeyError."""
        return self._tables[name.lower()]

    def field(self, table: str, name: str) -> Field:
        """The field of that name, in any letter case. Raises KeyError."""
        return self._fields[table.lower(), name.lower()]

    def has_field(self, table: str, name: str) -> bool:
        return (table.lower(), name.lower()) in self._fields

    def is_key(self, field: Field) -> bool:
        return field.primary or (field.table, field.name) in self.foreign

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {table.name.lower(): table for table in self.tables}

    @cached_property
    def _fields(self) -> dict[tuple[str, str], Field]:
        return {(field.table.lower(), field.name.lower()): field for field in self.fields}


_T = TypeVar("_T")


def per_schema(build: Callable[[Schema], _T]) -> Callable[[Schema], _T]:
    """Caches what depends only on a schema, for as long as that schema is in use."""
    built: WeakKeyDictionary[Schema, _T] = WeakKeyDictionary()

    @wraps(build)
    def cached(schema: Schema) -> _T:
        if schema not in built:
            built[schema] = build(schema)
        return built[schema]

    return cached
