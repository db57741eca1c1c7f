"""`Query` into SQL: for SQLite to run, or in a corpus's spelling for its evaluator to read."""

from typing import Literal

from sqlglot import exp

from sqlsketch.database.schema import Convention, Schema
from sqlsketch.query import nodes
from sqlsketch.query.spelling import identifier, spell
from sqlsketch.query.tree import (
    EVERY,
    Column,
    Condition,
    Filter,
    Join,
    Junction,
    Query,
    Source,
    Term,
    Value,
)

# Only "sqlite" adapts to how cells are stored, with CAST, TRIM and SUBSTRING.
Style = Literal["sqlite"] | Convention

# "by order": the column is sorted or compared for size, so its blanks and its storage matter.
_Reading = Literal["as stored", "without blanks", "by order"]

_BY_ORDER = frozenset(("<", ">", "<=", ">=", "BETWEEN"))
# Where the year, the month and the day start in a stored date.
_DATE_PARTS = {"day_first": (7, 4, 1), "month_first": (7, 1, 4)}


def write_sql(query: Query, schema: Schema, style: Style = "sqlite") -> str:
    return spell(_query(query, schema, style))


def _query(query: Query, schema: Schema, style: Style, reading: _Reading = "as stored") -> exp.Expr:
    node: exp.Expr = _Scope(query, schema, style).select(reading)
    link = query
    while link.compound:
        operator, link = link.compound
        right = _Scope(link, schema, style).select(reading)
        node = nodes.SET_OPERATORS[operator](this=node, expression=right, distinct=True)
    if query.counted:
        inner = exp.From(this=exp.Subquery(this=node))
        return exp.Select(expressions=[exp.Count(this=exp.Star())], from_=inner)
    return node


class _Scope:
    """One SELECT, without the compound that may follow it."""

    def __init__(self, query: Query, schema: Schema, style: Style) -> None:
        self.query, self.schema, self.style = query, schema, style
        self.joined = len(query.sources) > 1
        self.repeated = {source.table for source in query.sources if source.copy}

    def select(self, reading: _Reading) -> exp.Select:
        query = self.query
        node = exp.Select(
            expressions=[exp.Star()]
            if query.selects_everything
            else [self.term(t, reading) for t in query.select],
            distinct=exp.Distinct() if query.distinct else None,
            from_=exp.From(this=self.table(query.sources[0])),
            joins=[self.join(index) for index in range(1, len(query.sources))],
        )
        if query.where:
            node.set("where", exp.Where(this=self.filter(query.where)))
        if query.group_by:
            node.set("group", exp.Group(expressions=[self.column(c) for c in query.group_by]))
        if query.having:
            node.set("having", exp.Having(this=self.filter(query.having)))
        if query.order_by:
            keys = [
                exp.Ordered(this=self.term(key.term, "by order"), desc=key.descending)
                for key in query.order_by
            ]
            node.set("order", exp.Order(expressions=keys))
        if query.limit is not None:
            node.set("limit", exp.Limit(expression=exp.Literal.number(query.limit)))
        return node

    def name(self, source: Source) -> exp.Identifier:
        if source.table not in self.repeated:
            return identifier(source.table)
        alias = f"{source.table}_{source.copy + 1}"
        while any(other.table.lower() == alias.lower() for other in self.query.sources):
            alias += "_"
        return identifier(alias)

    def table(self, source: Source) -> exp.Table:
        alias = exp.TableAlias(this=self.name(source)) if source.table in self.repeated else None
        return exp.Table(this=identifier(source.table), alias=alias)

    def join(self, index: int) -> exp.Join:
        """The JOIN of one source, with every ON condition that it completes."""
        sources = self.query.sources
        due = [j for j in self.query.joins if max(map(sources.index, j.sources)) == index]
        tests = [test for join in due for test in self.equalities(join)]
        on = exp.and_(*tests, copy=False) if tests else exp.true()
        return exp.Join(this=self.table(sources[index]), on=on)

    def equalities(self, join: Join) -> list[exp.Expr]:
        def side(column: Column) -> exp.Expr:
            node = self.column(column)
            return exp.Trim(this=node) if join.loose and self.style == "sqlite" else node

        place = self.query.sources.index
        pairs = (sorted(pair, key=lambda column: place(column.source)) for pair in join.pairs)
        return [exp.EQ(this=side(left), expression=side(right)) for left, right in pairs]

    def column(self, column: Column, reading: _Reading = "as stored") -> exp.Expr:
        if column.is_star:
            bare = not self.joined or column.source == EVERY
            return (
                exp.Star() if bare else exp.Column(this=exp.Star(), table=self.name(column.source))
            )
        table = self.name(column.source) if self.joined or self.style == "greatsql" else None
        node: exp.Expr = exp.Column(this=identifier(column.name), table=table)
        if reading == "as stored" or self.style != "sqlite":
            return node
        field = self.schema.field(column.source.table, column.name)
        for blank in field.blanks:
            node = exp.Nullif(this=node, expression=exp.Literal.string(blank))
        if reading == "without blanks":
            return node
        if field.storage == "digits":
            return exp.Cast(this=node, to=exp.DataType.build("FLOAT"))
        return (
            _iso_date(node, *_DATE_PARTS[field.storage]) if field.storage in _DATE_PARTS else node
        )

    def term(self, term: Term, reading: _Reading = "as stored") -> exp.Expr:
        if term.aggregate or term.arithmetic:
            is_extreme = term.aggregate in ("MIN", "MAX") and not term.arithmetic
            reading = "by order" if is_extreme else "without blanks"
        node = self.column(term.column, reading)
        if term.arithmetic:
            sign, other = term.arithmetic
            node = nodes.ARITHMETIC[sign](this=node, expression=self.column(other, reading))
            if sign == "/":  # an untyped division is written so that whole numbers keep fractions
                node.set("typed", self.style != "sqlite")
        if not term.aggregate:
            return node
        if term.column.is_star and not (self.style == "greatsql" and self.query.group_by):
            node = exp.Star()  # SQLite refuses GreatSQL's COUNT(table.*)
        inner = exp.Distinct(expressions=[node]) if term.distinct else node
        return nodes.AGGREGATES[term.aggregate](this=inner)

    def filter(self, tree: Filter, inside_and: bool = False) -> exp.Expr:
        if not isinstance(tree, Junction):
            return self.condition(tree)
        is_and = tree.connective == "AND"
        node, *rest = (self.filter(part, is_and) for part in tree.parts)
        for part in rest:
            node = (exp.And if is_and else exp.Or)(this=node, expression=part)
        return exp.Paren(this=node) if inside_and else node

    def condition(self, condition: Condition) -> exp.Expr:
        operator, operands = condition.operator, condition.operands
        nested = any(isinstance(operand, Query) for operand in operands)
        # `c = (SELECT MAX(c) ...)` must read c on both sides alike.
        by_order = operator in _BY_ORDER or any(
            isinstance(q, Query) and q.select[0].aggregate in ("MIN", "MAX") for q in operands
        )
        by_order |= self.is_digits(condition.term) and _has_numbers(condition)
        reading: _Reading = (
            "by order" if by_order else "as stored" if operands else "without blanks"
        )
        subject = self.term(condition.term, reading)
        values = [self.operand(operand, reading) for operand in operands]
        node: exp.Expr
        if operator == "BETWEEN":
            node = exp.Between(this=subject, low=values[0], high=values[1])
        elif operator in ("IN", "NOT IN"):
            node = exp.In(
                this=subject, **{"query": values[0]} if nested else {"expressions": values}
            )
        elif operator in ("IS NULL", "IS NOT NULL"):
            node = exp.Is(this=subject, expression=exp.Null())
        elif operator in ("LIKE", "NOT LIKE"):
            node = exp.Like(this=subject, expression=values[0], negate=operator == "NOT LIKE")
            escapes = "\\" in values[0].name
            return exp.Escape(this=node, expression=exp.Literal.string("\\")) if escapes else node
        else:
            node = nodes.COMPARISONS[operator](this=subject, expression=values[0])
        return exp.Not(this=node) if "NOT" in operator else node

    def is_digits(self, term: Term) -> bool:
        table, name = term.column.source.table, term.column.name
        return name != "*" and self.schema.field(table, name).storage == "digits"

    def operand(self, operand: Value | Column | Query, reading: _Reading) -> exp.Expr:
        if isinstance(operand, Query):
            return exp.Subquery(this=_query(operand, self.schema, self.style, reading))
        if isinstance(operand, Column):
            return self.column(operand, reading)
        return exp.convert(operand.value)


def _has_numbers(condition: Condition) -> bool:
    return any(isinstance(x, Value) and not isinstance(x.value, str) for x in condition.operands)


def _iso_date(column: exp.Expr, year: int, month: int, day: int) -> exp.Expr:
    """A stored date rearranged as 2024-03-31, which sorts."""

    def part(start: int, length: int) -> exp.Expr:
        return exp.Anonymous(
            this="SUBSTR", expressions=[column.copy(), *map(exp.convert, (start, length))]
        )

    node = part(year, 4)
    for piece in (exp.Literal.string("-"), part(month, 2), exp.Literal.string("-"), part(day, 2)):
        node = exp.DPipe(this=node, expression=piece)
    return node
