"""A SemQL tree as a `Structure` to draw."""

from collections.abc import Iterator
from typing import Any

from sqlsketch.decode.choice import Structure
from sqlsketch.decode.irnet.grammar import Node, child_id, rule_id
from sqlsketch.query.tree import Column, Value


def outline(node: Node, node_id: str = "") -> Structure:
    rule = node.rule
    children: list[Structure] = []
    for index, (symbol, child) in enumerate(zip(rule.symbols, node.children, strict=True)):
        if isinstance(child, Node):
            children.append(outline(child, child_id(node_id, rule, index)))
        else:
            children += _leaves(symbol, child)
    return Structure(rule.label, rule_id(node_id, rule.head), tuple(children))


def _leaves(symbol: str, leaf: Any) -> Iterator[Structure]:
    if symbol == "A":
        aggregate = (leaf.aggregate or "none").lower() + " distinct" * leaf.distinct
        other = f" {leaf.arithmetic[0]} {_column(leaf.arithmetic[1])}" if leaf.arithmetic else ""
        yield Structure(f"A → {aggregate} {_column(leaf.column)}{other}")
    elif symbol == "V" and leaf:
        values = (str(x.value) if isinstance(x, Value) else _column(x) for x in leaf)
        yield Structure(f"V → {', '.join(values)}")
    elif symbol == "N":
        yield Structure(f"N → {leaf}")
    elif symbol == "G" and leaf is not None:
        yield Structure(f"G → {', '.join(map(_column, leaf)) or 'none'}")


def _column(column: Column) -> str:
    return f"C({column.name}) T({column.source})"
