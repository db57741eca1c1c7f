"""Reading a Schema out of a SQLite file."""

import sqlite3
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from sqlsketch.database import limits
from sqlsketch.database.connection import Row, probe
from sqlsketch.database.keys import KeyFinder, with_primary_key
from sqlsketch.database.kinds import describe
from sqlsketch.database.sample import sample
from sqlsketch.database.schema import Field, Key, Schema, Table
from sqlsketch.errors import SQLSketchError
from sqlsketch.words import name_words

_SAMPLING_SECONDS = 20.0
_EXAMPLES = 20
_SHADOWS = "content data idx docsize config segments segdir stat node parent rowid"


def read_schema(connection: sqlite3.Connection, name: str) -> Schema:
    columns = _columns(connection)
    if not columns:
        raise SQLSketchError(f"{name} has no tables.")
    views = {
        view for (view,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'view'")
    }
    schema = Schema(name, tuple(_table(table, rows) for table, rows in columns.items()))
    keys = (key for table in columns for key in _declared_keys(connection, schema, table, columns))
    schema = replace(schema, keys=tuple(dict.fromkeys(keys)))

    tables, examples = [], {}
    deadline = time.monotonic() + _SAMPLING_SECONDS
    for table in schema.tables:
        values = sample(connection, table) if time.monotonic() < deadline else {}
        fields = []
        for field, (column, declared, _) in zip(table.fields, columns[table.name], strict=True):
            cells = values.get(column, [])
            fields.append(describe(field, declared, cells, schema.is_key(field)))
            examples[table.name, column] = list(dict.fromkeys(cells))[:_EXAMPLES]
        table = replace(table, fields=tuple(fields))
        tables.append(table if table.name in views else with_primary_key(connection, schema, table))
    schema = replace(schema, tables=tuple(tables))
    schema = replace(schema, keys=KeyFinder(connection, schema, examples, views).keys())
    return replace(schema, tables=tuple(_unflag_keys(schema, table) for table in tables))


def _unflag_keys(schema: Schema, table: Table) -> Table:
    """A column of 0 and 1 that has turned out to be a key is no flag."""
    fields = (
        replace(field, kind="number" if field.flags == (0, 1) else "text", flags=(0, 1))
        if field.kind == "flag" and schema.is_key(field)
        else field
        for field in table.fields
    )
    return replace(table, fields=tuple(fields))


def shadow_tables(virtual_table: str) -> list[str]:
    """The names under which a full-text or R-tree table may keep its data."""
    return [f"{virtual_table}_{ending}" for ending in _SHADOWS.split()]


def _columns(connection: sqlite3.Connection) -> dict[str, list[Row]]:
    """For each table and view that can be read: each column's name, type and place in the key."""
    listed = connection.execute(
        "SELECT name, sql LIKE 'CREATE VIRTUAL%' FROM sqlite_master "
        "WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite!_%' ESCAPE '!'"
    ).fetchall()
    limits.check_count(len(listed), limits.MAX_TABLES, "tables")
    hidden = {shadow for name, virtual in listed if virtual for shadow in shadow_tables(name)}
    columns = {
        name: probe(connection, "SELECT name, type, pk FROM pragma_table_xinfo(?)", [name])
        for name, virtual in listed
        if not virtual and name not in hidden
    }
    limits.check_count(sum(map(len, columns.values())), limits.MAX_COLUMNS, "columns")
    return {name: rows for name, rows in columns.items() if rows}


def _table(name: str, columns: list[Row]) -> Table:
    fields = (Field(name, column, name_words(column), primary=pk > 0) for column, _, pk in columns)
    return Table(name, name_words(name), tuple(fields))


def _declared_keys(
    connection: sqlite3.Connection, schema: Schema, child: str, columns: dict[str, list[Row]]
) -> Iterator[Key]:
    """The table's foreign keys in the order of their declaration, less those that lead nowhere."""
    sql = 'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq'
    for _, group in groupby(probe(connection, sql, [child]), key=lambda row: row[0]):
        _, parents, sources, targets = zip(*group, strict=True)
        try:
            parent = schema.table(parents[0]).name
            if None in targets:  # the parent's primary key, in the key's own order
                ordered = sorted(columns[parent], key=lambda row: row[2])
                targets = tuple(column for column, _, pk in ordered if pk)
            key = Key(
                child,
                tuple(schema.field(child, column).name for column in sources),
                parent,
                tuple(schema.field(parent, column).name for column in targets),
            )
        except KeyError:
            continue
        to_itself = (child, key.child_columns) == (parent, key.parent_columns)
        if len(sources) == len(targets) and not to_itself:
            yield key
