"""`Query` into SemQL."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlsketch.database.schema import Schema
from sqlsketch.decode.grouping import inferred_grouping
from sqlsketch.decode.irnet.grammar import Node, Rule
from sqlsketch.query.tree import Filter, Junction, Ordering, Query, combine


def to_semql(query: Query, schema: Schema) -> Node:
    if query.counted:
        return _node("Z", "count", ("Z", to_semql(replace(query, counted=False), schema)))
    if query.compound:
        operator, right = query.compound
        return _node("Z", operator, ("R", _r(query, schema)), ("Z", to_semql(right, schema)))
    return _node("Z", "", ("R", _r(query, schema)))


def _node(head: str, keyword: str, *children: tuple[str, Any]) -> Node:
    body = " ".join((keyword.lower(), *(symbol for symbol, _ in children))).strip()
    return Node(Rule(head, body), tuple(child for _, child in children))


def _r(query: Query, schema: Schema) -> Node:
    select = _node("Select", "distinct" * query.distinct, *(("A", term) for term in query.select))
    children: list[tuple[str, Any]] = [("Select", select)]
    if tree := combine("AND", query.where, query.having):
        children.append(("Filter", _filter(tree, schema)))
    if query.order_by:
        order = _order(query.order_by, query.limit)
        children.append((order.rule.head, order))
    elif query.limit is not None:
        children.append(("N", query.limit))
    grouping = None if query.group_by == inferred_grouping(query, schema) else query.group_by
    return _node("R", "", *children, ("G", grouping), ("J", (query.sources, query.joins)))


def _order(keys: Sequence[Ordering], limit: int | None = None) -> Node:
    children: list[tuple[str, Any]] = [("A", keys[0].term)]
    children += [("Order", _order(keys[1:]))] if keys[1:] else []
    children += [] if limit is None else [("N", limit)]
    head = "Order" if limit is None else "Superlative"
    return _node(head, "desc" if keys[0].descending else "asc", *children)


def _filter(tree: Filter, schema: Schema) -> Node:
    if isinstance(tree, Junction):
        first, second, *more = tree.parts
        sides = first, Junction(tree.connective, (second, *more)) if more else second
        return _node("Filter", tree.connective, *(("Filter", _filter(s, schema)) for s in sides))
    inner = tree.operands[0] if tree.operands else None
    right = ("Z", to_semql(inner, schema)) if isinstance(inner, Query) else ("V", tree.operands)
    return _node("Filter", tree.operator, ("A", tree.term), right)
