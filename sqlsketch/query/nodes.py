"""The sqlglot node for each operator of a `Query`, for reading and writing alike."""

from sqlglot import exp

from sqlsketch.query.tree import Aggregate, Arithmetic, Operator, SetOperator

COMPARISONS: dict[Operator, type[exp.Expr]] = {
    "=": exp.EQ,
    "!=": exp.NEQ,
    "<": exp.LT,
    ">": exp.GT,
    "<=": exp.LTE,
    ">=": exp.GTE,
    "LIKE": exp.Like,
}
AGGREGATES: dict[Aggregate, type[exp.Expr]] = {
    "COUNT": exp.Count,
    "MAX": exp.Max,
    "MIN": exp.Min,
    "AVG": exp.Avg,
    "SUM": exp.Sum,
}
ARITHMETIC: dict[Arithmetic, type[exp.Expr]] = {
    "+": exp.Add,
    "-": exp.Sub,
    "*": exp.Mul,
    "/": exp.Div,
}
SET_OPERATORS: dict[SetOperator, type[exp.Expr]] = {
    "UNION": exp.Union,
    "INTERSECT": exp.Intersect,
    "EXCEPT": exp.Except,
}
