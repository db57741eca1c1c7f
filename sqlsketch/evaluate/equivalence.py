"""Two ways to say one thing: IN against a join, and MAX against ORDER BY with LIMIT 1."""

from dataclasses import replace

from sqlsketch.evaluate.greatsql_match import exact_match
from sqlsketch.query.rewrite import each_scope
from sqlsketch.query.tree import Condition, Filter, Join, Ordering, Query, Term, combine, conjuncts


def equivalent(first: Query, second: Query) -> bool:
    """Whether they differ by those rewrites alone, setting aside duplicates and ties."""
    plain = [each_scope(query, _plain) for query in (first, second)]
    if plain == [first, second] or exact_match(first, second):
        return False
    # IN gives each row once, as a join does only with DISTINCT.
    return on_pairs(plain[0]) == on_pairs(plain[1]) and exact_match(
        *(replace(q, distinct=False) if q.sources[1:] else q for q in plain)
    )


def on_pairs(query: Query) -> set[frozenset[tuple[str, str]]]:
    """The columns that each ON condition compares, in any scope."""
    pairs = (pair for scope in query.scopes() for join in scope.joins for pair in join.pairs)
    return {frozenset((column.source.table, column.name) for column in pair) for pair in pairs}


def _plain(query: Query) -> Query:
    if query.compound:
        return query
    for test in conjuncts(query.where):
        inner = test.operands[0] if isinstance(test, Condition) and test.operands else None
        if isinstance(test, Condition) and isinstance(inner, Query):
            rest = combine("AND", *(part for part in conjuncts(query.where) if part != test))
            if test.operator == "IN" and _only_filters(inner) and not inner.select[0].aggregate:
                sources, where = query.sources + inner.sources, combine("AND", rest, inner.where)
                on = Join(((test.term.column, inner.select[0].column),))
                joins = (*query.joins, on, *inner.joins)
                query = replace(query, sources=sources, joins=joins, where=where)
            elif test.operator == "=" and _is_extreme_of(inner, test.term, rest):
                query = replace(query, where=rest, order_by=inner.order_by, limit=1)
    first = query.select[0]
    if len(query.select) == 1 and first.aggregate in ("MIN", "MAX") and _only_filters(query):
        term = replace(first, aggregate=None)
        order = Ordering(term, descending=first.aggregate == "MAX")
        query = replace(query, select=(term,), order_by=(order,), limit=1)
    return query


def _is_extreme_of(inner: Query, term: Term, among: Filter | None) -> bool:
    """`inner` is already plain, so its MAX has become an ORDER BY."""
    sorts = [key.term for key in inner.order_by] == [term] and inner.limit == 1
    return sorts and inner.select == (term,) and inner.where == among


def _only_filters(query: Query) -> bool:
    return not (query.group_by or query.limit or query.compound)
