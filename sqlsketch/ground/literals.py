"""One value of a condition: what the question said, and what the SQL says for it."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from sqlsketch.database import Database
from sqlsketch.database.schema import Field
from sqlsketch.link.numbers import BARE_NUMBER, is_percentage, read_number, read_ordinal
from sqlsketch.link.sources import says, surely_says
from sqlsketch.query.tree import Column, Condition, Value
from sqlsketch.words import stems

Scalar = str | int | float

EQUALITIES = ("=", "!=", "IN", "NOT IN")
_METRES = re.compile(r"\d ?m$", re.IGNORECASE)


@dataclass(frozen=True)
class Literal:
    """Where a value in the SQL came from."""

    column: Column
    said: str  # the question's own words; empty where the model implied the value
    span: tuple[int, int] | None  # their characters
    stored: tuple[Scalar, ...]  # more than one where the column spells it in several ways
    note: str
    missing: bool = False  # it cannot match, and the note says why
    suggestions: tuple[str, ...] = ()  # near misses, which are offered and never put in


def read_literal(value: Value, test: Condition, database: Database) -> Literal:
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
        return Literal(column, words, value.span, (said,), "as a pattern")

    literal = Literal(column, said, value.span, (said,), "as typed")
    if field.kind == "number" or term.aggregate == "AVG":
        return _number(literal, field, database)
    number = read_number(said) if BARE_NUMBER.fullmatch(said) else None
    if number is not None:
        literal = replace(literal, stored=(number,))
    if field.kind == "date" and not re.match(r"\d{4}", said):
        return replace(literal, note="not a date that can be read", missing=True)
    if field.kind == "text" and test.operator in EQUALITIES and database.path:
        return _text(literal, field, database)
    return literal


def _number(literal: Literal, field: Field, database: Database) -> Literal:
    number = read_ordinal(literal.said) or read_number(literal.said)
    if number is None:
        return replace(literal, note=f"not a number, as {literal.column} needs", missing=True)
    if is_percentage(literal.said) and field.storage == "fraction":
        share = float(Decimal(str(number)) / 100)
        return replace(literal, stored=(share,), note="the column stores shares from 0 to 1")
    if _METRES.search(literal.said):
        sizes = (read_number(str(x)) or 0 for x in database.cells.values((field.table, field.name)))
        if max(map(abs, sizes), default=number) < abs(number) / 100 and field.label:
            face = read_number(literal.said[:-1].strip()) or 0
            return replace(literal, stored=(face,), note="the column has no millions")
    note = literal.note if str(number) == literal.said else "read as a number"
    return replace(literal, stored=(number,), note=note)


def _text(literal: Literal, field: Field, database: Database) -> Literal:
    said, column = literal.said, (field.table, field.name)
    known = [str(cell) for cell in database.cells.values(column)]
    alike = database.spellings(column, said)
    for cells in (alike, known):
        if stored := [cell for cell in cells if surely_says(said, cell, field.label)]:
            note = f"stored in {len(stored)} spellings" if stored[1:] else "a stored value"
            return replace(literal, stored=tuple(stored), note=note)
    words = set(stems(said))
    longer = [cell for cell in known if words <= set(stems(cell)) or says(said, cell)]
    suggestions = tuple(dict.fromkeys(alike + database.near(column, said) + longer))[:3]
    return replace(literal, note=f"not in {literal.column}", missing=True, suggestions=suggestions)
