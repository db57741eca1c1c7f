"""Spider's exact match, with the official evaluator's quirks, so that scores are comparable.

It ignores values, DISTINCT, ON and the number after LIMIT, and takes columns that a foreign key
links for one. That leniency stops at a subquery, which must be the same in all but its values.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sqlsketch.database.schema import Key, Schema
from sqlsketch.query.tree import (
    Column,
    Condition,
    Filter,
    Query,
    Term,
    conditions,
    connectives,
)

_Name = tuple[str, str]  # a table and a column, in lower case


def exact_match(predicted: Query, gold: Query, schema: Schema, keys: Iterable[Key]) -> bool:
    """`keys` are those that Spider declares for the schema: see `Spider.declared_keys`."""
    linked = _linked_columns(schema, keys)
    return _outline(predicted, linked) == _outline(gold, linked)


def _linked_columns(schema: Schema, keys: Iterable[Key]) -> dict[_Name, _Name]:
    """For each column of a key, the first in the schema of those that it is linked with."""
    groups: list[set[_Name]] = []
    for key in keys:
        for child, parent in zip(key.child_columns, key.parent_columns, strict=True):
            pair = {(key.child.lower(), child.lower()), (key.parent.lower(), parent.lower())}
            # A key extends the first group that it touches; it never merges two.
            if group := next((group for group in groups if group & pair), None):
                group |= pair
            else:
                groups.append(pair)
    order = [(field.table.lower(), field.name.lower()) for field in schema.fields]
    return {name: min(group, key=order.index) for group in groups for name in group}


def _outline(query: Query, linked: Mapping[_Name, _Name]) -> object:
    if query.counted:  # the evaluator leaves the values in a subquery in FROM
        return _Reader({}, values=True).in_full(query)
    tables = {source.table.lower() for source in query.sources}
    same = {name: first for name, first in linked.items() if name[0] in tables}
    return _Reader(same).in_outline(query)


@dataclass(frozen=True)
class _Reader:
    """Reduces a query to nested tuples, which are equal where the evaluator finds a match."""

    same: Mapping[_Name, _Name]
    values: bool = False

    def in_outline(self, query: Query) -> object:
        return (
            Counter(map(self.term, query.select)),
            Counter(source.table for source in query.sources),
            Counter(self.condition(condition) for condition in conditions(query.where)),
            set(connectives(query.where)),
            tuple(map(self.column, query.group_by)),
            self.filter(query.having),
            self.order(query),
            query.limit is None,
            query.compound and (query.compound[0], self.in_outline(query.compound[1])),
        )

    def in_full(self, query: Query) -> object:
        return (
            query.distinct,
            tuple((self.term(term), term.distinct) for term in query.select),
            tuple(source.table for source in query.sources),
            # The right side of an ON condition counts as a value.
            tuple(
                (self.column(left), self.values and self.column(right))
                for join in query.joins
                for left, right in join.pairs
            ),
            self.filter(query.where),
            tuple(map(self.column, query.group_by)),
            self.filter(query.having),
            self.order(query),
            query.limit,
            query.compound and (query.compound[0], self.in_full(query.compound[1])),
        )

    def order(self, query: Query) -> object:
        """The whole clause has one direction."""
        terms = tuple(self.term(ordering.term) for ordering in query.order_by)
        return terms, any(ordering.descending for ordering in query.order_by)

    def filter(self, tree: Filter | None) -> object:
        return tuple(map(self.condition, conditions(tree))), tuple(connectives(tree))

    def condition(self, condition: Condition) -> object:
        inner = _Reader({}, self.values)
        operands = tuple(
            inner.in_full(operand) if isinstance(operand, Query) else operand
            for operand in condition.operands
            if self.values or isinstance(operand, Query)
        )
        return self.term(condition.term), condition.operator, operands

    def term(self, term: Term) -> object:
        sign = term.arithmetic and term.arithmetic[0]
        return term.aggregate, sign, tuple(map(self.column, term.columns))

    def column(self, column: Column) -> _Name:
        name = ("" if column.is_star else column.source.table.lower(), column.name.lower())
        return self.same.get(name, name)
