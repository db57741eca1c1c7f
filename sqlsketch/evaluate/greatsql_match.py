"""GreatSQL's metrics: seven components, each compared as an unordered list in lower case.

Values and DISTINCT count. ON conditions, AND and OR do not.
"""

from collections import Counter
from collections.abc import Iterable

from sqlsketch.query.tree import EVERY, Column, Condition, Query, Term, Value, conditions

COMPONENTS = ("select", "tables", "where", "group by", "having", "order by", "limit")

_Bag = frozenset[tuple[object, int]]


def exact_match(predicted: Query, gold: Query) -> bool:
    return _outline(predicted) == _outline(gold)


def component_matches(predicted: Query, gold: Query) -> dict[str, bool | None]:
    """Whether each component matches, or None where neither query has it."""
    pairs = zip(COMPONENTS, _outline(predicted), _outline(gold), strict=True)
    return {name: ours == theirs if ours or theirs else None for name, ours, theirs in pairs}


def _outline(query: Query) -> tuple[_Bag, ...]:
    """A bag for each component. The items of a compound's later parts are marked as such."""
    components: list[list[object]] = [
        [(query.distinct, query.counted, term) for term in _selected(query)],
        [source.table.lower() for source in query.sources],
        [_condition(condition, query) for condition in conditions(query.where)],
        [_column(column) for column in query.group_by],
        [_condition(condition, query) for condition in conditions(query.having)],
        [(_term(ordering.term, query), ordering.descending) for ordering in query.order_by],
        [] if query.limit is None else [query.limit],
    ]
    if query.compound:
        operator, rest = query.compound
        for items, more in zip(components, _outline(rest), strict=True):
            items += [(operator, more)] if more else []
    return tuple(map(_bag, components))


def _selected(query: Query) -> list[object]:
    terms = [Term(Column(EVERY, "*"))] if query.selects_everything else query.select
    return [_term(term, query) for term in terms]


def _term(term: Term, query: Query) -> object:
    """GreatSQL says whose rows are counted only beside GROUP BY: see `write_sql`."""
    anyones = term.column.is_star and term.aggregate and not query.group_by
    columns = ["*"] if anyones else map(_column, term.columns)
    return term.aggregate, term.distinct, term.arithmetic and term.arithmetic[0], tuple(columns)


def _column(column: Column) -> str:
    return f"{column.source.table}.{column.name}".lower()


def _condition(condition: Condition, query: Query) -> object:
    return (
        _term(condition.term, query),
        condition.operator,
        tuple(map(_operand, condition.operands)),
    )


def _operand(operand: Value | Column | Query) -> object:
    if isinstance(operand, Query):
        return _outline(operand)
    if isinstance(operand, Column):
        return ("column", _column(operand))
    return operand.value.lower() if isinstance(operand.value, str) else operand.value


def _bag(items: Iterable[object]) -> _Bag:
    return frozenset(Counter(items).items())
