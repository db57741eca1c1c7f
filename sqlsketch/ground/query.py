"""A decoded query, whose values are words of the question, grounded in a database."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sqlsketch.database import Database
from sqlsketch.database.schema import Field
from sqlsketch.ground.dates import date_filter, with_years
from sqlsketch.ground.literals import Literal, read_literal
from sqlsketch.ground.nulls import guard_nulls
from sqlsketch.ground.periods import Period, read_period
from sqlsketch.query.rewrite import each_condition, each_scope
from sqlsketch.query.tree import Condition, Filter, Query, Value, conditions


class Grounded(NamedTuple):
    plain: Query  # one value for each that was said: what exact match compares
    runnable: Query  # with every stored spelling, periods as ranges, and guards against NULL
    literals: list[Literal]


def ground(query: Query, database: Database, today: date | None = None) -> Grounded:
    grounder = _Grounder(database, today or date.today())
    plain = each_scope(query, lambda scope: each_condition(scope, grounder.plain))
    runnable = each_scope(
        query, lambda scope: guard_nulls(each_condition(scope, grounder.runnable), database)
    )
    return Grounded(plain, runnable, sorted(grounder.literals, key=lambda x: x.span or (0, 0)))


class _Grounder:
    def __init__(self, database: Database, today: date) -> None:
        self.database, self.today = database, today
        self.literals: list[Literal] = []
        self._read: dict[object, list[Literal]] = {}

    def read(self, test: Condition) -> list[Literal]:
        values = [operand for operand in test.operands if isinstance(operand, Value)]
        key = test.term, test.operator, repr(values)  # equal values can differ in span or type
        if key not in self._read:
            self._read[key] = [read_literal(value, test, self.database) for value in values]
        return self._read[key]

    def plain(self, test: Condition) -> Condition:
        values = tuple(Value(literal.stored[0], literal.span) for literal in self.read(test))
        return replace(test, operands=values or test.operands)

    def runnable(self, test: Condition) -> Filter | None:
        if not (literals := self.read(test)):
            return test
        if dated := self.dated(test, literals):
            return dated
        self.literals += literals
        values = tuple(Value(each, x.span) for x in literals for each in x.stored)
        if len(values) > 1 and test.operator in ("=", "!="):
            return Condition(test.term, "IN" if test.operator == "=" else "NOT IN", values)
        return replace(test, operands=values)

    def dated(self, test: Condition, literals: Sequence[Literal]) -> Filter | None:
        column = test.term.column
        if "LIKE" in test.operator or test.term.aggregate not in (None, "MIN", "MAX"):
            return None
        field = self.database.schema.field(column.source.table, column.name)
        if field.kind not in ("date", "number") or test.term.arithmetic:
            return None
        read = (read_period(x.said, self.today, field.storage == "month_first") for x in literals)
        if len(periods := [period for period in read if period]) < len(literals):
            return None
        if field.kind == "number" and not _are_years(periods, literals, field):
            return None
        periods = with_years(periods, test.operator, field)
        tree = date_filter(test, periods, field)
        operands = (x for part in conditions(tree) for x in part.operands)
        bounds = tuple(x.value for x in operands if isinstance(x, Value))
        for literal, period in zip(literals, periods, strict=True):
            note = _describe(period)
            self.literals.append(replace(literal, stored=bounds, note=note, missing=False))
        return tree


def _are_years(periods: Sequence[Period], literals: Sequence[Literal], field: Field) -> bool:
    """ "The 1990s" or "last year", against a column of numbers. Plain numbers need no help."""
    is_whole = all(f"{p.start:%m%d}{p.end:%m%d}" == "01010101" for p in periods)
    has_decade = any(p.end.year - p.start.year > 1 for p in periods)
    has_words = any(literal.missing for literal in literals) and "year" in field.label
    return is_whole and (has_decade or has_words)


def _describe(period: Period) -> str:
    day = f"{period.start.day} " * (period.start == period.last)
    return str(period) if period.has_year else f"{day}{period.start:%B} of any year"
