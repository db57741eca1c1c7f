"""A few first questions for a database that comes with none."""

import re
from collections.abc import Iterator

from sqlsketch.database import Database
from sqlsketch.database.schema import Field, Table
from sqlsketch.english import plural, singular

_FEW_VALUES = range(2, 13)


def starter_questions(database: Database) -> list[str]:
    schema = database.schema

    def links(table: Table) -> int:
        return sum(table.name in (key.child, key.parent) for key in schema.keys)

    tables = sorted(schema.tables, key=lambda table: -links(table) - len(table.fields) / 4)
    return [question for table in tables[:3] for question in _about(table, database)]


def _about(table: Table, database: Database) -> Iterator[str]:
    schema, things = database.schema, plural(_noun(table))
    fields = [field for field in table.fields if not schema.is_key(field)]
    for key in [key for key in schema.keys if key.child == table.name != key.parent][:1]:
        yield f"How many {things} does each {singular(_noun(schema.table(key.parent)))} have?"
    for field in [field for field in fields if _has_groups(field, database)][:1]:
        yield f"How many {things} are there for each {field.label}?"
    for field in [field for field in fields if field.kind == "number"][-1:]:
        yield f"Show the 3 {things} with the highest {field.label}"
    yield f"How many {things} are there?"


def _noun(table: Table) -> str:
    return " ".join(word for word in table.label.split() if not word.isdigit())[:60] or "row"


def _has_groups(field: Field, database: Database) -> bool:
    values = database.cells.values((field.table, field.name))
    is_label = re.search(r"name|title|mail|phone|fax|address|code|note", field.label)
    return field.kind == "text" and len(values) in _FEW_VALUES and not is_label
