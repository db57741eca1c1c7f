"""A query in Spider's convention, restyled in GreatSQL's.

Without human questions in both conventions, the convention input would come to mean "templated
wording", in the very mode that the demo uses.
"""

from dataclasses import replace

from sqlsketch.database.schema import Schema
from sqlsketch.query.tree import Column, Condition, Query, Term, conditions
from sqlsketch.words import stems

_TITLES = frozenset(stems("name title fname lname firstname lastname surname"))
_ASKS_FOR_TITLES = _TITLES | frozenset(stems("call"))


def restyle(query: Query, question: str, schema: Schema) -> Query:
    if query.counted:
        return query
    if _ASKS_FOR_TITLES.isdisjoint(stems(question)):
        query = _whole_rows(query, schema)
    if query.compound:
        return query
    return _superlative_as_subquery(_distinct_parents(_group_by_key(query, schema), schema))


def _whole_rows(query: Query, schema: Schema) -> Query:
    """ "The hotels" is `hotels.*`, not their names."""

    def is_title(term: Term) -> bool:
        column = term.column
        if term.aggregate or column.is_star:
            return False
        table = schema.table(column.source.table)
        *first, last = stems(schema.field(table.name, column.name).label) or ("",)
        return last in _TITLES and set(first) <= {*stems(f"first last full {table.label}")}

    def restyled(term: Term) -> Term:
        return Term(Column(term.column.source, "*")) if is_title(term) else term

    select = tuple(dict.fromkeys(map(restyled, query.select)))
    if not query.compound:
        return replace(query, select=select)
    operator, right = query.compound[0], _whole_rows(query.compound[1], schema)
    agree = len(select) == 1 and right.select == select
    return replace(query, select=select, compound=(operator, right)) if agree else query


def _group_by_key(query: Query, schema: Schema) -> Query:
    """A count for each parent, asked for or only tested, comes with the parent's key."""
    first, *rest = query.select
    key = schema.table(first.column.source.table).primary_key
    if not query.group_by or not first.column.is_star or first.aggregate or len(key) != 1:
        return query
    column = Column(first.column.source, key[0].name)
    rest = (
        rest
        or [test.term for test in conditions(query.having) if test.term.aggregate == "COUNT"][:1]
    )
    return replace(query, select=(Term(column), *rest) if rest else (first,), group_by=(column,))


def _distinct_parents(query: Query, schema: Schema) -> Query:
    """A parent that is filtered by its children comes once."""
    selected = {term.column.source for term in query.select}
    ends = (column for join in query.joins for column in join.pairs[0])
    is_parent = any(
        c.source in selected and (c.source.table, c.name) not in schema.foreign for c in ends
    )
    plain = not (query.group_by or query.order_by or any(term.aggregate for term in query.select))
    return replace(query, distinct=True) if len(selected) == 1 and is_parent and plain else query


def _superlative_as_subquery(query: Query) -> Query:
    """ "With the highest c" is `c = (SELECT MAX(c) ...)` where nothing else filters."""
    if query.limit != 1 or len(query.order_by) != 1 or query.where or query.group_by or query.joins:
        return query
    key = query.order_by[0]
    if key.term.aggregate or key.term.arithmetic:
        return query
    extreme = Query(
        (replace(key.term, aggregate="MAX" if key.descending else "MIN"),), query.sources
    )
    return replace(query, where=Condition(key.term, "=", (extreme,)), order_by=(), limit=None)
