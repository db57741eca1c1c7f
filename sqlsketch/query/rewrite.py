"""Applying one change to every scope, condition or column of a `Query`."""

from collections.abc import Callable
from dataclasses import replace

from sqlsketch.query.tree import Column, Condition, Filter, Join, Junction, Query, Term, combine


def each_scope(query: Query, change: Callable[[Query], Query]) -> Query:
    """Inner queries first."""

    def inside(test: Condition) -> Condition:
        operands = (each_scope(x, change) if isinstance(x, Query) else x for x in test.operands)
        return replace(test, operands=tuple(operands))

    query = each_condition(query, inside)
    if query.compound:
        query = replace(query, compound=(query.compound[0], each_scope(query.compound[1], change)))
    return change(query)


def each_condition(query: Query, change: Callable[[Condition], Filter | None]) -> Query:
    """In this scope's WHERE and HAVING."""

    def walk(tree: Filter | None) -> Filter | None:
        if isinstance(tree, Junction):
            return combine(tree.connective, *map(walk, tree.parts))
        return change(tree) if tree else None

    return replace(query, where=walk(query.where), having=walk(query.having))


def each_column(query: Query, change: Callable[[Column], Column]) -> Query:
    """In this scope, ON included."""

    def term(old: Term) -> Term:
        other = (old.arithmetic[0], change(old.arithmetic[1])) if old.arithmetic else None
        return replace(old, column=change(old.column), arithmetic=other)

    def condition(old: Condition) -> Condition:
        operands = tuple(change(x) if isinstance(x, Column) else x for x in old.operands)
        return Condition(term(old.term), old.operator, operands)

    return replace(
        each_condition(query, condition),
        select=tuple(map(term, query.select)),
        joins=tuple(
            Join(tuple((change(a), change(b)) for a, b in join.pairs), join.loose)
            for join in query.joins
        ),
        group_by=tuple(map(change, query.group_by)),
        order_by=tuple(replace(key, term=term(key.term)) for key in query.order_by),
    )
