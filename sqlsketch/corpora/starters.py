"""A few first questions for a database that comes with none."""

from collections.abc import Iterator

from sqlsketch.database import Database
from sqlsketch.database.schema import Table
from sqlsketch.english import plural

_FEW_VALUES = range(2, 13)


def starter_questions(database: Database) -> list[str]:
    schema = database.schema

    def links(table: Table) -> int:
        return sum(table.name in (key.child, key.parent) for key in schema.keys)

    tables = sorted(schema.tables, key=lambda table: -links(table) - len(table.fields) / 4)
    return [question for table in tables[:3] for question in _about(table, database)]


def _about(table: Table, database: Database) -> Iterator[str]:
    schema, things = database.schema, plural(table.label)
    fields = [field for field in table.fields if not schema.is_key(field)]
    for key in [key for key in schema.keys if key.child == table.name != key.parent][:1]:
        yield f"Count the {things} for each of the {plural(schema.table(key.parent).label)}"
    for field in fields:
        if (
            field.kind == "text"
            and len(database.cells.values((table.name, field.name))) in _FEW_VALUES
        ):
            yield f"How many {things} are there for each {field.label}?"
            break
    for field in [field for field in fields if field.kind == "number"][-1:]:
        yield f"Show the 3 {things} with the highest {field.label}"
    yield f"How many {things} are there?"
