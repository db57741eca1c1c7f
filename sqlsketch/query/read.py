"""SQL into `Query`. Aliases resolve scope by scope, so a subquery may reuse its parent's."""

from dataclasses import replace
from typing import cast

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from sqlsketch.database.schema import Schema
from sqlsketch.errors import SQLSketchError
from sqlsketch.query import nodes
from sqlsketch.query.tree import (
    EVERY,
    Column,
    Condition,
    Filter,
    Join,
    Operator,
    Ordering,
    Query,
    SetOperator,
    Source,
    Term,
    Value,
    combine,
)

_COMPARISONS = {node: name for name, node in nodes.COMPARISONS.items()}
_AGGREGATES = {node: name for name, node in nodes.AGGREGATES.items()}
_ARITHMETIC = {node: name for name, node in nodes.ARITHMETIC.items()}
_SET_OPERATORS = {node: name for name, node in nodes.SET_OPERATORS.items()}
_CLAUSES = ("where", "group", "having", "order")
_NEGATED: dict[Operator, Operator] = {"IN": "NOT IN", "LIKE": "NOT LIKE", "IS NULL": "IS NOT NULL"}


class UnsupportedSQL(SQLSketchError):
    """SQL that a `Query` cannot hold."""

    def __init__(self, cause: str, detail: object = "") -> None:
        super().__init__(f"Cannot read this SQL: {cause} {detail}".rstrip())
        self.cause = cause


def read_sql(sql: str, schema: Schema) -> Query:
    """The tree of one SELECT statement. Raises UnsupportedSQL."""
    try:
        return _query(sqlglot.parse_one(sql, dialect="sqlite"), schema)
    # sqlglot lets some malformed SQL through, such as `1e`, and fails only once it is looked into.
    except (
        SqlglotError,
        ValueError,
        ArithmeticError,
        LookupError,
        AttributeError,
        RecursionError,
    ) as error:
        raise UnsupportedSQL("a syntax error") from error


def _query(node: exp.Expr, schema: Schema) -> Query:
    node = node.unnest()
    if node.args.get("with_"):
        raise UnsupportedSQL("WITH")
    if isinstance(node, exp.Select):
        return _select(node, node, schema)
    if not isinstance(node, exp.SetOperation):
        raise UnsupportedSQL("not a SELECT")
    if not node.args.get("distinct"):
        raise UnsupportedSQL("UNION ALL")
    last = node.expression.unnest()
    # ORDER BY and LIMIT after a compound are kept with its last SELECT.
    has_tail = node.args.get("order") or node.args.get("limit")
    right = _select(last, node, schema) if has_tail else _query(last, schema)
    return _append(_query(node.this, schema), _SET_OPERATORS[type(node)], right)


def _append(chain: Query, operator: SetOperator, last: Query) -> Query:
    if chain.compound:
        operator, last = chain.compound[0], _append(chain.compound[1], operator, last)
    return replace(chain, compound=(operator, last))


def _select(node: exp.Select, tail: exp.Expr, schema: Schema) -> Query:
    if not node.args.get("from_"):
        raise UnsupportedSQL("no FROM")
    written = [name for name in node.args if name in _CLAUSES]  # sqlglot takes them in any order
    if not node.expressions or written != sorted(written, key=_CLAUSES.index):
        raise UnsupportedSQL("a syntax error")
    first, joins = node.args["from_"].this, node.args.get("joins") or []
    if isinstance(first, exp.Subquery):
        only_counts = [item.unalias().sql() for item in node.expressions] == ["COUNT(*)"]
        if not only_counts or joins or node.args.get("where") or node.args.get("group"):
            raise UnsupportedSQL("a subquery in FROM")
        return replace(_query(first, schema), counted=True)
    if any(join.side or join.method or join.args.get("using") for join in joins):
        raise UnsupportedSQL("an outer join, or USING")

    scope = _Scope([first, *(join.this for join in joins)], node.expressions, schema)
    clause = node.args.get
    order, limit = tail.args.get("order"), tail.args.get("limit")
    if limit and (not limit.expression.is_int or tail.args.get("offset")):
        raise UnsupportedSQL("a LIMIT that is not one number")
    ons = [test for join in joins if join.args.get("on") for test in _tests(join.args["on"])]
    # In an inner join, a filter means the same in ON as in WHERE.
    filters = [test for test in ons if not scope.links(test)]
    filters += [node.args["where"].this] if clause("where") else []
    return Query(
        select=tuple(scope.term(item) for item in node.expressions),
        sources=tuple(scope.sources),
        joins=scope.joins([test for test in ons if scope.links(test)]),
        distinct=bool(clause("distinct")),
        where=combine("AND", *map(scope.filter, filters)),
        group_by=tuple(
            map(scope.column, node.args["group"].expressions if clause("group") else ())
        ),
        having=scope.filter(node.args["having"].this) if clause("having") else None,
        order_by=tuple(
            Ordering(scope.term(item.this), bool(item.args.get("desc")))
            for item in (order.expressions if order else ())
        ),
        limit=int(limit.expression.name) if limit else None,
    )


class _Scope:
    """The tables of one FROM clause, against which that SELECT's names resolve."""

    def __init__(self, tables: list[exp.Expr], select: list[exp.Expr], schema: Schema) -> None:
        self.schema = schema
        self.outputs = {item.alias.lower(): item.this for item in select if item.alias}
        self.sources: list[Source] = []
        self.aliases: dict[str, Source] = {}
        for table in tables:
            if not isinstance(table, exp.Table):
                raise UnsupportedSQL("a subquery in FROM")
            try:
                name = schema.table(table.name).name
            except KeyError:
                raise UnsupportedSQL("an unknown table", table.name) from None
            source = Source(name, sum(other.table == name for other in self.sources))
            self.sources.append(source)
            self.aliases[table.alias_or_name.lower()] = source

    def find(self, node: exp.Expr) -> Column | None:
        if isinstance(node, exp.Star):
            return Column(self.sources[0] if len(self.sources) == 1 else EVERY, "*")
        if not isinstance(node, exp.Column):
            return None
        named = self.aliases.get(node.table.lower())
        for source in self.sources if not node.table else [named] if named else []:
            if node.is_star:
                return Column(source, "*")
            if self.schema.has_field(source.table, node.name):
                return Column(source, self.schema.field(source.table, node.name).name)
        return None

    def column(self, node: exp.Expr) -> Column:
        node = _bare(node)
        if column := self.find(node):
            return column
        cause = "an unknown column" if isinstance(node, exp.Column) else "an expression"
        raise UnsupportedSQL(cause, node.sql())

    def term(self, node: exp.Expr) -> Term:
        node = _bare(node)
        if isinstance(node, exp.Column) and not self.find(node):
            node = _bare(self.outputs.get(node.name.lower(), node))
        aggregate, distinct = _AGGREGATES.get(type(node)), False
        if aggregate:
            node = _bare(node.this or exp.Star())
            if isinstance(node, exp.Distinct):
                node, distinct = _bare(node.expressions[0]), True
            if aggregate == "COUNT" and node.is_int:
                node = exp.Star()
        if sign := _ARITHMETIC.get(type(node)):
            other = self.column(node.expression)
            return Term(self.column(node.this), aggregate, distinct, (sign, other))
        return Term(self.column(node), aggregate, distinct)

    def filter(self, node: exp.Expr) -> Filter:
        node = _bare(node)
        if isinstance(node, exp.And | exp.Or):
            parts = self.filter(node.this), self.filter(node.expression)
            return cast(Filter, combine("AND" if isinstance(node, exp.And) else "OR", *parts))
        negated = isinstance(node, exp.Not)
        node = _bare(node.this) if negated else node
        operator, operands = _operator(node)
        if negated != bool(node.args.get("negate")):
            if operator not in _NEGATED:
                raise UnsupportedSQL("a negated", operator)
            operator = _NEGATED[operator]
        return Condition(self.term(node.this), operator, tuple(map(self.operand, operands)))

    def operand(self, node: exp.Expr) -> Value | Column | Query:
        node = _bare(node)
        if isinstance(node, exp.Query):
            return _query(node, self.schema)
        if node.is_number:
            return Value(int(node.to_py()) if node.is_int else float(node.to_py()))
        if node.is_string or isinstance(node, exp.Boolean):
            return Value(node.this)
        # As in SQLite, a double-quoted name that is no column is a string.
        quoted = isinstance(node, exp.Column) and not node.table and node.this.args.get("quoted")
        return Value(node.name) if quoted and not self.find(node) else self.column(node)

    def links(self, test: exp.Expr) -> bool:
        """Whether it equates columns of two tables.

        An OR of such tests counts too, and is read as AND: Spider's gold has some, and its exact
        match does not look at ON.
        """
        if isinstance(test := _bare(test), exp.Or):
            return self.links(test.this) and self.links(test.expression)
        if not isinstance(test, exp.EQ):
            return False
        left, right = self.find(_bare(test.this)), self.find(_bare(test.expression))
        return bool(left and right and left.source != right.source)

    def joins(self, clauses: list[exp.Expr]) -> tuple[Join, ...]:
        pairs: dict[frozenset[Source], list[tuple[Column, Column]]] = {}
        for equality in (found for clause in clauses for found in clause.find_all(exp.EQ)):
            left, right = self.column(equality.this), self.column(equality.expression)
            pairs.setdefault(frozenset((left.source, right.source)), []).append((left, right))
        return tuple(Join(tuple(group)) for group in pairs.values())


def _tests(on: exp.Expr) -> list[exp.Expr]:
    if isinstance(on := _bare(on), exp.And):
        return _tests(on.this) + _tests(on.expression)
    return [] if on == exp.true() else [on]


def _bare(node: exp.Expr) -> exp.Expr:
    """The node without the wrappers that a `Query` does not record."""
    while isinstance(node, exp.Paren | exp.Alias | exp.Cast | exp.Trim | exp.Escape | exp.Nullif):
        node = node.this
    return node


def _operator(node: exp.Expr) -> tuple[Operator, list[exp.Expr]]:
    if operator := _COMPARISONS.get(type(node)):
        return operator, [node.expression]
    if isinstance(node, exp.Between):
        return "BETWEEN", [node.args["low"], node.args["high"]]
    if isinstance(node, exp.In):
        return "IN", node.expressions or [node.args.get("query") or exp.Null()]
    if isinstance(node, exp.Is) and isinstance(node.expression, exp.Null):
        return "IS NULL", []
    raise UnsupportedSQL("an operator outside the thirteen", node.key.upper())
