"""Keeping NULL out of the two places where SQL lets it spoil an answer."""

from dataclasses import replace

from sqlsketch.database import Database
from sqlsketch.query.rewrite import each_condition
from sqlsketch.query.tree import Condition, Query, Term, combine


def guard_nulls(query: Query, database: Database) -> Query:
    """NOT IN finds nothing if its list has a NULL, and NULL sorts first as "the smallest"."""

    def filled(inner: Query, term: Term) -> Query:
        columns = ((column.source.table, column.name) for column in term.columns)
        if term.column.is_star or not any(map(database.has_nulls, columns)):
            return inner
        test = Condition(term, "IS NOT NULL")
        if not term.aggregate:
            return replace(inner, where=combine("AND", inner.where, test))
        can_be_null = inner.group_by and term.aggregate != "COUNT"
        return replace(inner, having=combine("AND", inner.having, test)) if can_be_null else inner

    def whole(inner: Query) -> Query:
        rest = (inner.compound[0], whole(inner.compound[1])) if inner.compound else None
        return replace(filled(inner, inner.select[0]), compound=rest)

    def guarded(test: Condition) -> Condition:
        if test.operator == "NOT IN" and isinstance(test.operands[0], Query):
            return replace(test, operands=(whole(test.operands[0]),))
        return test

    query = each_condition(query, guarded)
    if query.limit and query.order_by and not query.order_by[0].descending:
        return filled(query, query.order_by[0].term)
    return query
