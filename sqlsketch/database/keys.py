"""Working out the keys that a database does not declare.

Names propose a key and values confirm it. Values propose one only when they are too
distinctive to overlap by chance, which rules out ids that count up from 1.
"""

import re
import sqlite3
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from sqlsketch.database.naming import Hint, column_name, hint, identifies, table_name
from sqlsketch.database.overlap import is_unique, measure
from sqlsketch.database.sample import Value
from sqlsketch.database.schema import Field, Key, Schema, Table
from sqlsketch.words import stems

# A few distinct values of each (table, column).
Examples = Mapping[tuple[str, str], Sequence[Value]]

_SECONDS = 15.0


def with_primary_key(connection: sqlite3.Connection, schema: Schema, table: Table) -> Table:
    """The table, with the column that evidently identifies its rows if it declares none."""
    if table.primary_key:
        return table
    candidates = [field for field in table.fields if identifies(field, table)]
    first = column_name(table.fields[0].label)
    if first.marked and all(first.joined != table_name(t.label).joined for t in schema.tables):
        candidates.append(table.fields[0])
    for found in candidates:
        if _can_be_key(found) and not schema.is_key(found) and is_unique(connection, found):
            fields = (replace(field, primary=field is found) for field in table.fields)
            return replace(table, fields=tuple(fields))
    return table


class KeyFinder:
    def __init__(
        self,
        connection: sqlite3.Connection,
        schema: Schema,
        examples: Examples,
        views: Collection[str],
    ) -> None:
        self._connection = connection
        self._schema = schema
        self._examples = examples
        self._deadline = time.monotonic() + _SECONDS
        self._targets = [
            (table, field)
            for table in schema.tables
            if table.name not in views
            for field in self._identifiers(table)
        ]
        self._by_shape = defaultdict(list)
        for table, field in self._targets:
            for shape in self._shapes(field) if field.primary else ():
                self._by_shape[shape].append((table, field))

    def keys(self) -> tuple[Key, ...]:
        """The declared keys, made loose where that helps, and then the inferred ones."""
        keys = [
            measure(self._connection, key)[0] if self._in_time() else key
            for key in self._schema.keys
        ]
        keys += self._composite_keys()
        declared = self._schema.foreign
        free = [field for field in self._schema.fields if (field.table, field.name) not in declared]
        found = [best for field in free if self._in_time() and (best := self._best(field))]
        for _, key in sorted(found, key=lambda each: each[0], reverse=True):
            ends = (key.parent, key.parent_columns, key.child)
            if all((known.child, known.child_columns, known.parent) != ends for known in keys):
                keys.append(key)
        return tuple(keys)

    def _in_time(self) -> bool:
        return time.monotonic() < self._deadline

    def _identifiers(self, table: Table) -> Iterator[Field]:
        """The columns that another table might point at, if they prove unique."""
        for field in table.fields:
            called = column_name(field.label).words in (stems("name"), stems(f"{table.label} name"))
            leads = field is table.fields[0] and not table.primary_key
            if field.primary:
                fits = len(table.primary_key) == 1
            else:
                fits = identifies(field, table) or (field.kind == "text" and (called or leads))
            if fits and _can_be_key(field):
                yield field

    def _best(self, field: Field) -> tuple[tuple[float, ...], Key] | None:
        """The field's one best key, with its merit. A tie between two tables gives none."""
        found = []
        for clue, target in self._candidates(field):
            if not self._in_time():
                continue
            key = Key(field.table, (field.name,), target.table, (target.name,), inferred=True)
            key, share = measure(self._connection, key)
            if not self._values(target):
                share = None
            if self._convincing(field, target, clue, share) and (
                target.primary or is_unique(self._connection, target)
            ):
                length = len(table_name(self._schema.table(target.table).label).words)
                same = field.label == target.label
                merit = (clue, length * (clue == Hint.ENDING), share or 0, same, target.primary)
                found.append((merit, key))
        found.sort(key=lambda each: each[0], reverse=True)
        rivals = {key.parent for merit, key in found if merit == found[0][0]}
        return found[0] if len(rivals) == 1 else None

    def _candidates(self, field: Field) -> list[tuple[Hint, Field]]:
        if not _can_be_key(field):
            return []
        table, name = self._schema.table(field.table), column_name(field.label)
        numeric = field.kind != "text" and not name.marked
        if numeric and re.search("[^sui]s$", field.label):
            return []  # `players` counts players
        hints = [(hint(field, parent, target), target) for parent, target in self._targets]
        if table.primary_key == (field,):  # it can only extend another table, row for row
            clear = () if identifies(field, table) else (Hint.WHOLE, Hint.SAME)
            return [(clue, target) for clue, target in hints if clue in clear]
        named = [(clue, target) for clue, target in hints if clue and target is not field]
        if named or numeric or len(self._values(field)) < 3 or identifies(field, table):
            return named
        alike = self._by_shape.get(min(self._shapes(field), default=""), ())
        return [(Hint.NONE, target) for parent, target in alike if parent is not table]

    def _convincing(self, field: Field, target: Field, clue: Hint, share: float | None) -> bool:
        marked = column_name(field.label).marked
        if share is None:  # no rows to go by
            alike = (field.kind == "text") == (target.kind == "text")
            if not target.primary and not (marked and field.label == target.label):
                return False
            if marked:
                return clue >= Hint.SAME or (clue >= Hint.SELF and alike)
            return alike and clue in (Hint.WHOLE, Hint.SELF)
        if field.kind != "text" and not marked and clue == Hint.SAME:
            return False  # two tables may well both have a `score`
        clear = clue >= Hint.SAME and (marked or (clue == Hint.WHOLE and field.kind == "text"))
        return share >= (0.5 if clear else 0.9)

    def _composite_keys(self) -> Iterator[Key]:
        """Keys from tables that repeat every column of one other's composite primary key."""
        schema = self._schema
        owners = defaultdict(list)
        for table in schema.tables:
            if len(table.primary_key) > 1:
                owners[frozenset(field.name.lower() for field in table.primary_key)].append(table)
        for parent in (tables[0] for tables in owners.values() if len(tables) == 1):
            targets = tuple(field.name for field in parent.primary_key)
            for child in schema.tables:
                if child is parent or not all(schema.has_field(child.name, n) for n in targets):
                    continue
                sources = tuple(schema.field(child.name, name).name for name in targets)
                if self._in_time() and schema.foreign.isdisjoint((child.name, n) for n in sources):
                    key = Key(child.name, sources, parent.name, targets, inferred=True)
                    key, share = measure(self._connection, key)
                    if share is None or share >= 0.9:
                        yield key

    def _values(self, field: Field) -> Sequence[Value]:
        return self._examples[field.table, field.name]

    def _shapes(self, field: Field) -> set[str]:
        """Patterns such as AA-999 for the field's values. None, if any could match by chance."""
        texts = [str(value).strip() for value in self._values(field)]
        if any(len(text) < (4 if text.isdigit() else 2) for text in texts):
            return set()
        return {re.sub(r"\d", "9", re.sub(r"[^\W\d]+", "A", text)) for text in texts}


def _can_be_key(field: Field) -> bool:
    return field.kind not in ("date", "blob") and field.storage != "fraction"
