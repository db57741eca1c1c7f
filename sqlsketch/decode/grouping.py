"""GROUP BY by rule, which both papers prefer to predicting it."""

from sqlsketch.database.schema import Schema
from sqlsketch.query.tree import Column, Query


def must_group(query: Query) -> bool:
    """Whether SQLite would refuse the query without a GROUP BY."""
    sorts_by_aggregate = any(key.term.aggregate for key in query.order_by)
    aggregates = any(term.aggregate for term in query.select)
    return bool(query.having) or (sorts_by_aggregate and not aggregates)


def inferred_grouping(query: Query, schema: Schema) -> tuple[Column, ...]:
    """IRNet's rule: the plain column beside an aggregate, or else its table's primary key."""
    plain = [term.column for term in query.select if not term.aggregate]
    if not must_group(query) and len(plain) in (0, len(query.select)):
        return ()
    if plain and not plain[0].is_star:
        return (plain[0],)
    source = (plain[0] if plain else query.select[0].column).source
    table = schema.table(source.table)
    return tuple(Column(source, field.name) for field in table.primary_key or table.fields[:1])


def selected_grouping(query: Query, schema: Schema) -> tuple[Column, ...]:
    """SQLSketch's rule: every plain column beside an aggregate. Where it is silent, IRNet's."""
    plain = tuple(t.column for t in query.select if not t.aggregate and not t.column.is_star)
    inferred = inferred_grouping(query, schema)
    return inferred and (plain or inferred)
