"""SemQL. It has no FROM, GROUP BY or HAVING: `infer.py` works those out.

Rules marked + extend the paper's grammar, so that it can say all that the sketch can.
The skeleton is everything above the leaves:

    A  an aggregate or none, a column C and its table T  (+ DISTINCT, arithmetic, a second copy)
    V  + the values of a condition
    N  + the number of a LIMIT
    G  + the grouping: inferred by the paper's rule, unless columns are given
    J  + tables that only filter, and the join path where it has a rival
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlsketch.decode.scope import MAX_SELECT, NESTING
from sqlsketch.query.tree import OPERATORS

GRAMMAR: dict[str, tuple[str, ...]] = {
    "Z": (
        "R",
        "intersect R Z",
        "union R Z",
        "except R Z",
        "count Z",  # +
    ),
    "R": (
        "Select G J",
        "Select Filter G J",
        "Select Order G J",
        "Select Filter Order G J",
        "Select Superlative G J",
        "Select Filter Superlative G J",
        "Select N G J",  # +
        "Select Filter N G J",  # +
    ),
    "Select": (
        *(" ".join("A" * n) for n in range(1, MAX_SELECT + 1)),  # + more than five
        *("distinct " + " ".join("A" * n) for n in range(1, MAX_SELECT + 1)),  # +
    ),
    "Order": (
        "asc A",
        "desc A",
        "asc A Order",  # +
        "desc A Order",  # +
    ),
    "Superlative": (
        "asc A N",
        "desc A N",
        "asc A Order N",  # +
        "desc A Order N",  # +
    ),
    "Filter": (
        "and Filter Filter",
        "or Filter Filter",
        *(f"{operator.lower()} A V" for operator in OPERATORS),
        *(f"{operator.lower()} A Z" for operator in NESTING),
    ),
}


@dataclass(frozen=True)
class Rule:
    """
    >>> rule = Rule("Filter", "not in A Z")
    >>> rule.keyword, rule.symbols
    ('not in', ('A', 'Z'))
    """

    head: str
    body: str

    @cached_property
    def keyword(self) -> str:
        return " ".join(word for word in self.body.split() if not word[0].isupper())

    @cached_property
    def symbols(self) -> tuple[str, ...]:
        return tuple(word for word in self.body.split() if word[0].isupper())

    @cached_property
    def label(self) -> str:
        """The rule as the paper would print it, without the two leaves that every R has."""
        return f"{self.head} → {self.body.removesuffix(' G J')}"


RULES = {head: tuple(Rule(head, body) for body in bodies) for head, bodies in GRAMMAR.items()}


@dataclass(frozen=True)
class Node:
    """A rule with one child for each of its symbols. In a bare skeleton the leaves are None."""

    rule: Rule
    children: tuple[Any, ...]

    def child(self, symbol: str) -> Any:
        symbols = self.rule.symbols
        return self.children[symbols.index(symbol)] if symbol in symbols else None


def child_id(parent: str, rule: Rule, index: int) -> str:
    """Names a node by its path, so that its choices have stable ids such as `filter.0.column`.

    The id of a Z or an R is the prefix of its whole scope.
    """
    symbol = rule.symbols[index]
    if rule.head == "Z":
        return parent if symbol == "R" else f"{parent}{'counted' if index == 0 else 'compound'}."
    if rule.head == "R":
        return parent + _CLAUSES[symbol]
    if symbol == "Z":
        return f"{parent}.query."
    if rule.head == "Select" or symbol == "Filter":
        return f"{parent}.{index}"
    return f"{parent}.then" if symbol == "Order" else parent


def rule_id(node_id: str, head: str) -> str:
    """The id of the choice of a node's rule."""
    return f"{node_id}{head.lower()}.rule" if head in ("Z", "R") else f"{node_id}.rule"


_CLAUSES = {"Select": "select", "Filter": "filter", "Order": "order", "Superlative": "order"}
_CLAUSES |= {"N": "limit", "G": "group", "J": "from"}
