"""Reading a Schema out of a SQLite file."""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from sqlsketch.database import limits
from sqlsketch.database.connection import Row, probe
from sqlsketch.database.kinds import describe
from sqlsketch.database.sample import sample
from sqlsketch.database.schema import Field, Key, Schema, Table
from sqlsketch.errors import SQLSketchError
from sqlsketch.words import name_words

_SHADOWS = "content data idx docsize config segments segdir stat node parent rowid"


def read_schema(connection: sqlite3.Connection, name: str) -> Schema:
    columns = _columns(connection)
    if not columns:
        raise SQLSketchError(f"{name} has no tables.")
    schema = Schema(name, tuple(_table(table, rows) for table, rows in columns.items()))
    keys = (key for table in columns for key in _declared_keys(connection, schema, table, columns))
    schema = replace(schema, keys=tuple(dict.fromkeys(keys)))
    tables = []
    for table in schema.tables:
        values = sample(connection, table.name, [field.name for field in table.fields])
        fields = tuple(
            describe(field, declared, values[field.name], schema.is_key(field))
            for field, (_, declared, _) in zip(table.fields, columns[table.name], strict=True)
        )
        tables.append(replace(table, fields=fields))
    return replace(schema, tables=tuple(tables))


def _columns(connection: sqlite3.Connection) -> dict[str, list[Row]]:
    """For each table and view that can be read: each column's name, type and place in the key."""
    listed = connection.execute(
        "SELECT name, sql LIKE 'CREATE VIRTUAL%' FROM sqlite_master "
        "WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite!_%' ESCAPE '!'"
    ).fetchall()
    limits.check_count(len(listed), limits.MAX_TABLES, "tables")
    hidden = {f"{name}_{end}" for name, virtual in listed if virtual for end in _SHADOWS.split()}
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
