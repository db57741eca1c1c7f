"""One value of a condition: what the question said, and what the SQL says for it."""

import re
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from sqlsketch.database import Database
from sqlsketch.database.schema import Field
from sqlsketch.ground.periods import read_period
from sqlsketch.link.numbers import is_percentage, read_number
from sqlsketch.link.sources import says
from sqlsketch.query.tree import Column, Condition, Value
from sqlsketch.words import stems

Scalar = str | int | float

EQUALITIES = ("=", "!=", "IN", "NOT IN")
# In a column of text, "40kg" and "0420" are names rather than numbers.
_BARE_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?|[^\d]+")


@dataclass(frozen=True)
class Literal:
    """Where a value in the SQL came from."""

    column: Column
    said: str  # the question's own words; empty where the model implied the value
    span: tuple[int, int] | None  # their characters
    stored: tuple[Scalar, ...]  # more than one where the column spells it in several ways
    note: str
    missing: bool = False  # the column has no such value
    suggestions: tuple[str, ...] = ()  # near misses, which are offered and never put in


def read_literal(value: Value, test: Condition, database: Database, today: date) -> Literal:
    term, said = test.term, value.value
    column = term.column
    if term.arithmetic or term.aggregate in ("COUNT", "SUM"):
        field = Field(column.source.table, column.name, "", "number")
    else:
        field = database.schema.field(column.source.table, column.name)
    if isinstance(said, bool):
        note = f"how the column stores {'yes' if said else 'no'}"
        return Literal(column, "", None, (field.flags[said],), note)
    if not isinstance(said, str):
        return Literal(column, "", None, (said,), "implied by the wording")
    if "LIKE" in test.operator:
        words = re.sub(r"\\(.)|%", r"\1", said)
        return Literal(column, words, value.span, (said,), "as a pattern, in any letter case")

    literal = Literal(column, said, value.span, (said,), "as typed")
    if field.kind == "number" or term.aggregate == "AVG":
        return _number(literal, field, today)
    number = read_number(said) if _BARE_NUMBER.fullmatch(said) else None
    if number is not None:
        literal = replace(literal, stored=(number,))
    if field.kind == "text" and test.operator in EQUALITIES and database.path:
        return _text(literal, field, database)
    return literal


def _number(literal: Literal, field: Field, today: date) -> Literal:
    number = read_number(literal.said)
    if number is None:
        period = read_period(literal.said, today)
        if period and "year" in field.label and period.start.year == period.last.year:
            return replace(literal, stored=(period.start.year,), note="read as a year")
        return replace(literal, note="not a number, though the column holds numbers", missing=True)
    if is_percentage(literal.said) and field.storage == "fraction":
        share = float(Decimal(str(number)) / 100)
        return replace(literal, stored=(share,), note="the column stores shares from 0 to 1")
    note = literal.note if str(number) == literal.said else "read as a number"
    return replace(literal, stored=(number,), note=note)


def _text(literal: Literal, field: Field, database: Database) -> Literal:
    said, column = literal.said, (field.table, field.name)
    known = [str(cell) for cell in database.cells.values(column)]
    stored = database.spellings(column, said) or [cell for cell in known if says(said, cell)]
    if stored:
        note = f"stored in {len(stored)} spellings" if stored[1:] else "a stored value"
        return replace(literal, stored=tuple(stored), note=note)
    words = set(stems(said))
    longer = [cell for cell in known if words <= set(stems(cell))]
    suggestions = tuple(dict.fromkeys(database.near(column, said) + longer))[:3]
    return replace(literal, note="not in this column", missing=True, suggestions=suggestions)
