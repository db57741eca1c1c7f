"""The parts of a query in plain English."""

from sqlsketch.database.schema import Schema
from sqlsketch.english import listed
from sqlsketch.query.tree import Column, Filter, Junction, Query, Term, Value

_AGGREGATES = {"MAX": "highest", "MIN": "lowest", "AVG": "average", "SUM": "total"}
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_OPERATORS = {
    "=": "is", "!=": "is not", "<": "is below", ">": "is above", "<=": "is at most",
    ">=": "is at least", "BETWEEN": "is between", "IN": "is among", "NOT IN": "is not among",
    "LIKE": "matches", "NOT LIKE": "does not match", "IS NULL": "is missing",
    "IS NOT NULL": "is present",
}  # fmt: skip
_DATE_OPERATORS = {"<": "is before", ">": "is after", "<=": "is by", ">=": "is on or after"}


class Wording:
    """For one SELECT. `step_of` numbers the step that ends each subquery."""

    def __init__(self, query: Query, schema: Schema, step_of: dict[Query, int]) -> None:
        self.schema, self.step_of = schema, step_of
        self.joined = len(query.sources) > 1

    def column(self, column: Column) -> str:
        label = self.schema.field(column.source.table, column.name).label
        return f"{label} of {column.source}" if self.joined else label

    def term(self, term: Term) -> str:
        if term.column.is_star:
            whose = f" of {term.column.source}" * self.joined
            return "the number of rows" if term.aggregate else f"every column{whose}"
        text = self.column(term.column)
        if term.arithmetic:
            text += f" {_SIGNS[term.arithmetic[0]]} {self.column(term.arithmetic[1])}"
        if term.aggregate == "COUNT":
            return f"the number of {'different ' * term.distinct}values of {text}"
        return f"the {_AGGREGATES[term.aggregate]} {text}" if term.aggregate else f"the {text}"

    def filter(self, tree: Filter, inner: bool = False) -> str:
        if isinstance(tree, Junction):
            text = f" {tree.connective.lower()} ".join(self.filter(p, True) for p in tree.parts)
            return f"({text})" if inner else text
        column, verbs = tree.term.column, _OPERATORS
        is_plain = not column.is_star and tree.term.aggregate != "COUNT"
        if is_plain and self.schema.field(column.source.table, column.name).kind == "date":
            verbs = _OPERATORS | _DATE_OPERATORS
        operands = listed([self.operand(operand) for operand in tree.operands])
        return f"{self.term(tree.term)} {verbs[tree.operator]} {operands}".rstrip()

    def operand(self, operand: Value | Column | Query) -> str:
        if isinstance(operand, Query):
            return f"the result of step {self.step_of[operand]}"
        if isinstance(operand, Column):
            return f"the {self.column(operand)}"
        return f"“{operand.value}”" if isinstance(operand.value, str) else str(operand.value)
