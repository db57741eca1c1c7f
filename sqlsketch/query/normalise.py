"""Gold in the one form that the decoders are taught, so that no harmless variation is punished."""

from dataclasses import replace

from sqlsketch.database.schema import Schema
from sqlsketch.query.rewrite import each_column, each_scope
from sqlsketch.query.tree import (
    EVERY,
    Column,
    Filter,
    Junction,
    Query,
    Source,
    Term,
    Value,
    conditions,
)


def normalise(query: Query, question: str, schema: Schema) -> Query:
    def scope(query: Query) -> Query:
        query = replace(query, where=_in_question_order(query.where, question.lower()))
        return _number_copies(_attach_stars(query, question.lower(), schema))

    return each_scope(query, scope)


def _in_question_order(tree: Filter | None, question: str) -> Filter | None:
    """Sorts conditions by the place of their values, where the question has them all."""
    if not isinstance(tree, Junction):
        return tree

    def place(part: Filter) -> int:
        values = (x for test in conditions(part) for x in test.operands if isinstance(x, Value))
        return next((question.find(str(x.value).lower().strip("%")) for x in values), -1)

    parts = [_in_question_order(part, question) or part for part in tree.parts]
    found = all(place(part) >= 0 for part in parts)
    return Junction(tree.connective, tuple(sorted(parts, key=place) if found else parts))


def _attach_stars(query: Query, question: str, schema: Schema) -> Query:
    """Over a join, `SELECT *` is every table's `*`, and COUNT(*) counts the rows of one table."""
    if not any(column.source == EVERY for column in query.columns):
        return query

    def mention(source: Source) -> int:
        return question.find(schema.table(source.table).label[:-1]) % (len(question) + 1)

    stars = [Term(Column(source, "*")) for source in sorted(query.sources, key=mention)]
    everything = Term(Column(EVERY, "*"))
    select = [new for term in query.select for new in (stars if term == everything else [term])]

    named = {column.source for column in query.columns}
    ends = [column for join in query.joins for column in join.pairs[0]]
    parents = {c.source for c in ends if (c.source.table, c.name) not in schema.foreign}

    def claim(source: Source) -> tuple[bool, bool, bool]:
        """A table that is joined for no other reason; failing that, the many side."""
        is_end = sum(column.source == source for column in ends) == 1
        return is_end and source not in named, source not in parents, source not in named

    counted = Column(max(query.sources, key=claim), "*")
    query = replace(query, select=tuple(select))
    return each_column(query, lambda column: counted if column.source == EVERY else column)


def _number_copies(query: Query) -> Query:
    """In a self join, the first copy is the one that the query names first."""
    if not any(source.copy for source in query.sources):
        return query
    numbered: dict[Source, Source] = {}
    for source in dict.fromkeys((*(column.source for column in query.columns), *query.sources)):
        numbered[source] = Source(source.table, sum(s.table == source.table for s in numbered))
    query = each_column(query, lambda column: Column(numbered[column.source], column.name))
    return replace(query, sources=tuple(numbered[source] for source in query.sources))
