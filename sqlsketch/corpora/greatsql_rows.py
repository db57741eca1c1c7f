"""A real SQLite file, with synthetic rows, for a GreatSQL schema."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlite_utils

from sqlsketch.corpora.greatsql_schema import Names, infer
from sqlsketch.corpora.invented_rows import InventedRows
from sqlsketch.corpora.planting import plant
from sqlsketch.database import SYNTHETIC_ID
from sqlsketch.database.schema import Field, Schema, Table
from sqlsketch.query.tree import Query


def build(tables: Names, name: str, path: Path, planted: Iterable[Query] = ()) -> Schema:
    """Write the database to `path`, whole or not at all, with rows for `planted` to find."""
    rows = InventedRows(infer(tables, name))
    for query in planted:
        plant(rows, query)
    path.parent.mkdir(parents=True, exist_ok=True)
    with (
        closing(sqlite_utils.Database(memory=True)) as database,
        TemporaryDirectory(dir=path.parent) as scratch,
    ):
        database.execute(f"PRAGMA application_id = {SYNTHETIC_ID}")
        # A key's parent must exist when its child is created, and keys may form a cycle.
        for table in rows.schema.tables:
            database.create_table(table.name, {field.name: str for field in table.fields})
        for table in rows.schema.tables:
            _write(database, table, rows)
        draft = Path(scratch) / path.name
        database.execute("VACUUM INTO ?", [str(draft)])
        draft.replace(path)
    return rows.schema


def _write(database: sqlite_utils.Database, table: Table, rows: InventedRows) -> None:
    primary = tuple(field.name for field in table.primary_key)
    created = database.create_table(
        table.name,
        {field.name: _declared_type(field, rows) for field in table.fields},
        pk=primary or None,
        foreign_keys=[
            (key.child_columns[0], key.parent, key.parent_columns[0])
            for key in rows.schema.keys
            if key.child == table.name
        ],
        replace=True,
    )
    for column in sorted(rows.unique(table.name) - set(primary)):
        created.create_index([column], unique=True)
    created.insert_all(rows.tables[table.name], ignore=True)  # a link drawn twice is kept once


def _declared_type(field: Field, rows: InventedRows) -> type:
    if field.kind in ("text", "date"):
        return str
    return float if isinstance(rows.tables[field.table][0][field.name], float) else int
