"""SemQL into `Query`, deterministically (section 2.1 of IRNet)."""

from dataclasses import replace
from typing import cast

from sqlsketch.database.schema import Schema
from sqlsketch.decode.grouping import inferred_grouping
from sqlsketch.decode.irnet.grammar import Node
from sqlsketch.query.tree import (
    Condition,
    Filter,
    Operator,
    Ordering,
    Query,
    SetOperator,
    combine,
    conditions,
    conjuncts,
)


def infer(z: Node, schema: Schema) -> Query:
    if z.rule.keyword == "count":
        return replace(infer(z.child("Z"), schema), counted=True)
    query = ungrouped(z.child("R"), schema)
    given, (sources, joins) = z.child("R").child("G"), z.child("R").child("J")
    group_by = inferred_grouping(query, schema) if given is None else given
    operator = cast(SetOperator, z.rule.keyword.upper())
    compound = (operator, infer(z.child("Z"), schema)) if operator else None
    return replace(query, group_by=group_by, sources=sources, joins=joins, compound=compound)


def ungrouped(r: Node, schema: Schema) -> Query:
    """An R without its G and J. Conditions on aggregates go to HAVING, and the rest to WHERE."""
    tree = _filter(r.child("Filter"), schema) if r.child("Filter") else None
    parts = conjuncts(tree)
    having = [part for part in parts if any(test.term.aggregate for test in conditions(part))]

    order_by = []
    key = r.child("Order") or r.child("Superlative")
    limit = (key or r).child("N")
    while key:
        order_by.append(Ordering(key.child("A"), key.rule.keyword == "desc"))
        key = key.child("Order")
    return Query(
        select=r.child("Select").children,
        distinct=r.child("Select").rule.keyword == "distinct",
        where=combine("AND", *(part for part in parts if part not in having)),
        having=combine("AND", *having),
        order_by=tuple(order_by),
        limit=limit,
    )


def _filter(node: Node, schema: Schema) -> Filter | None:
    if node.child("Filter"):
        parts = (_filter(child, schema) for child in node.children)
        return combine("AND" if node.rule.keyword == "and" else "OR", *parts)
    operands = (infer(node.child("Z"), schema),) if node.child("Z") else node.child("V")
    return Condition(node.child("A"), cast(Operator, node.rule.keyword.upper()), operands)
