"""`Query`: the typed, immutable tree that gold SQL is read into and every decoder produces."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, get_args

Aggregate = Literal["COUNT", "MAX", "MIN", "AVG", "SUM"]
Arithmetic = Literal["+", "-", "*", "/"]
SetOperator = Literal["UNION", "INTERSECT", "EXCEPT"]
Operator = Literal[
    "=", "<", ">", "<=", ">=", "!=",
    "BETWEEN", "IN", "LIKE", "NOT IN", "NOT LIKE", "IS NULL", "IS NOT NULL",
]  # fmt: skip

AGGREGATES: tuple[Aggregate, ...] = get_args(Aggregate)
ARITHMETIC: tuple[Arithmetic, ...] = get_args(Arithmetic)
SET_OPERATORS: tuple[SetOperator, ...] = get_args(SetOperator)
OPERATORS: tuple[Operator, ...] = get_args(Operator)


@dataclass(frozen=True, order=True)
class Source:
    """One use of a table in a FROM clause. A self join has copies 0 and 1."""

    table: str
    copy: int = 0

    def __str__(self) -> str:
        return f"{self.table}_{self.copy + 1}" if self.copy else self.table


# The source of a bare `*` in gold SQL over several tables, which does not say whose it is.
EVERY = Source("")


@dataclass(frozen=True, order=True)
class Column:
    """A column of a source. `*` belongs to a table like any other column."""

    source: Source
    name: str

    @property
    def is_star(self) -> bool:
        return self.name == "*"

    def __str__(self) -> str:
        return f"{self.source}.{self.name}"


@dataclass(frozen=True)
class Term:
    """`column`, `column * other`, or an aggregate over either."""

    column: Column
    aggregate: Aggregate | None = None
    distinct: bool = False  # COUNT(DISTINCT column)
    arithmetic: tuple[Arithmetic, Column] | None = None

    @property
    def columns(self) -> tuple[Column, ...]:
        return (self.column, self.arithmetic[1]) if self.arithmetic else (self.column,)


@dataclass(frozen=True)
class Value:
    """A constant. A bool stands for a flag's yes or no, however the column stores it."""

    value: str | int | float | bool
    span: tuple[int, int] | None = field(default=None, compare=False)  # characters of the question


@dataclass(frozen=True)
class Condition:
    """BETWEEN has two operands, IN a list or one query, IS NULL none, and the rest one."""

    term: Term
    operator: Operator
    operands: tuple[Value | Column | Query, ...] = ()


@dataclass(frozen=True)
class Junction:
    """Two or more filters. A part is never a Junction of the same connective: see `combine`."""

    connective: Literal["AND", "OR"]
    parts: tuple[Filter, ...]


Filter = Condition | Junction


@dataclass(frozen=True)
class Ordering:
    term: Term
    descending: bool = False


@dataclass(frozen=True)
class Join:
    """The ON condition between two sources: one pair of columns, or more for a composite key."""

    pairs: tuple[tuple[Column, Column], ...]
    loose: bool = False  # compare as trimmed text

    @property
    def sources(self) -> tuple[Source, Source]:
        return self.pairs[0][0].source, self.pairs[0][1].source

    def __str__(self) -> str:
        return " AND ".join(f"{left} = {right}" for left, right in self.pairs)


@dataclass(frozen=True)
class Query:
    """One SELECT. Table and column names are spelt as the schema spells them."""

    select: tuple[Term, ...]
    sources: tuple[Source, ...] = ()  # FROM, in order
    joins: tuple[Join, ...] = ()
    distinct: bool = False
    where: Filter | None = None
    group_by: tuple[Column, ...] = ()
    having: Filter | None = None
    order_by: tuple[Ordering, ...] = ()
    limit: int | None = None
    compound: tuple[SetOperator, Query] | None = None  # a chain is evaluated left to right
    counted: bool = False  # all of the above, inside SELECT COUNT(*) FROM (...)

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return (*conditions(self.where), *conditions(self.having))

    @property
    def columns(self) -> tuple[Column, ...]:
        """Every column that this scope names outside ON, in the order of the clauses."""
        return (
            *(column for term in self.select for column in term.columns),
            *_filter_columns(self.where),
            *self.group_by,
            *_filter_columns(self.having),
            *(column for ordering in self.order_by for column in ordering.term.columns),
        )

    @property
    def selects_everything(self) -> bool:
        """The `*` of every table, one by one, is how a decoder says a bare `*`."""
        stars = {Term(Column(source, "*")) for source in self.sources}
        return len(self.select) == len(stars) and set(self.select) == stars

    def scopes(self) -> Iterator[Query]:
        """This query and every query inside or after it."""
        yield self
        for condition in self.conditions:
            for operand in condition.operands:
                if isinstance(operand, Query):
                    yield from operand.scopes()
        if self.compound:
            yield from self.compound[1].scopes()


def conditions(tree: Filter | None) -> Iterator[Condition]:
    """The leaves of a filter, left to right."""
    if isinstance(tree, Junction):
        for part in tree.parts:
            yield from conditions(part)
    elif tree:
        yield tree


def connectives(tree: Filter | None) -> list[str]:
    """The ANDs and ORs of a filter in the order written, without its brackets."""
    if not isinstance(tree, Junction):
        return []
    return [word for part in tree.parts for word in (tree.connective, *connectives(part))][1:]


def conjuncts(tree: Filter | None) -> tuple[Filter, ...]:
    """The parts of a filter that must all hold."""
    if isinstance(tree, Junction) and tree.connective == "AND":
        return tree.parts
    return (tree,) if tree else ()


def combine(connective: Literal["AND", "OR"], *parts: Filter | None) -> Filter | None:
    """The flattest filter that joins the parts."""
    flat: list[Filter] = []
    for part in parts:
        if isinstance(part, Junction) and part.connective == connective:
            flat.extend(part.parts)
        elif part:
            flat.append(part)
    return Junction(connective, tuple(flat)) if len(flat) > 1 else next(iter(flat), None)


def _filter_columns(tree: Filter | None) -> Iterator[Column]:
    for condition in conditions(tree):
        yield from condition.term.columns
        yield from (operand for operand in condition.operands if isinstance(operand, Column))
