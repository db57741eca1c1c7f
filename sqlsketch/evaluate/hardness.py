"""Spider's four levels of hardness, counted as the official evaluator counts them."""

from typing import Literal, get_args

from sqlsketch.query.tree import Query, conditions, connectives

Hardness = Literal["easy", "medium", "hard", "extra"]
LEVELS: tuple[Hardness, ...] = get_args(Hardness)


def hardness(gold: Query) -> Hardness:
    if gold.counted:  # the evaluator does not look inside a subquery in FROM
        return "easy"
    clauses, nested, plurals = _clauses(gold), _nested(gold), _plurals(gold)
    if nested:
        return "hard" if nested == 1 and clauses <= 1 and not plurals else "extra"
    if clauses <= 1 and not plurals:
        return "easy"
    if clauses <= 2 and plurals <= (1 if clauses == 2 else 2):
        return "medium"
    if (clauses <= 2 and plurals > 2) or (clauses == 3 and plurals <= 2):
        return "hard"
    return "extra"


def _clauses(query: Query) -> int:
    """WHERE, GROUP BY, ORDER BY and LIMIT, and every JOIN, OR and LIKE."""
    present = (query.where, query.group_by, query.order_by, query.limit is not None)
    joins = len(query.sources) - 1
    ors = [*connectives(query.where), *connectives(query.having)].count("OR")
    likes = sum("LIKE" in condition.operator for condition in query.conditions)
    return sum(map(bool, present)) + joins + ors + likes


def _nested(query: Query) -> int:
    operands = [operand for condition in query.conditions for operand in condition.operands]
    return sum(isinstance(operand, Query) for operand in operands) + bool(query.compound)


def _plurals(query: Query) -> int:
    """How many of aggregates, selected terms, conditions and groupings come more than once."""
    terms = [*query.select, *(ordering.term for ordering in query.order_by)]
    # In a filter, the evaluator takes each NOT for an aggregate, and in HAVING each AND and OR too.
    aggregates = (
        sum(term.aggregate is not None for term in terms)
        + sum(condition.operator.startswith("NOT") for condition in query.conditions)
        + len(connectives(query.having))
    )
    filters = len(list(conditions(query.where)))
    return sum(n > 1 for n in (aggregates, len(query.select), filters, len(query.group_by)))
