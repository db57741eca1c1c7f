"""A query as the JSON components that GreatSQL's own evaluator reads."""

import re
from typing import Any

from sqlsketch.database.schema import Schema
from sqlsketch.query.tree import (
    AGGREGATES,
    OPERATORS,
    Column,
    Condition,
    Query,
    Term,
    Value,
    conditions,
    connectives,
)

_TOKEN = re.compile(r"\w+(?:[-.:/@]\w+)*|\S")


def components(query: Query, schema: Schema, question: str) -> dict[str, Any]:
    """The format has no set operators, so a compound gives its first SELECT."""

    def column(of: Column) -> dict[str, Any]:
        table = schema.table(of.source.table or query.sources[0].table)  # a bare `*` has none
        names = [field.name for field in table.fields]
        return {
            "table_name": table.name,
            "table_ind": schema.tables.index(table),
            "column_name": of.name,
            "column_ind": -1 if of.is_star else names.index(of.name),
        }

    def term(of: Term, distinct: bool = False) -> dict[str, Any]:
        return column(of.column) | {
            "aggregation_ind": (None, *AGGREGATES).index(of.aggregate),
            "column_distinct": str(distinct or of.distinct).lower(),
        }

    def condition(of: Condition) -> dict[str, Any]:
        entry = term(of.term) if of.term.aggregate else column(of.term.column)
        entry["operator_ind"] = OPERATORS.index(of.operator)
        if of.operands and isinstance(inner := of.operands[0], Query):
            return entry | {"value": components(inner, schema, question)}
        values = [x if isinstance(x, Value) else Value(str(x)) for x in of.operands]
        fields: dict[str, list[Any]] = {
            "value": [str(x.value).strip("%" * ("LIKE" in of.operator)) for x in values],
            "value_starts_at": [_tokens(x, question)[0] for x in values],
            "value_ends_at": [_tokens(x, question)[-1] for x in values],
        }
        is_list = len(values) != 1 or "IN" in of.operator
        return entry | {name: each if is_list else each[0] for name, each in fields.items()}

    where = list(conditions(query.where))
    pairs = (pair for join in query.joins for pair in join.pairs)
    return {
        "select_columns": [term(each, query.distinct) for each in query.select],
        "from_tables": [[source.table, ""] for source in query.sources],
        "where": list(map(condition, where)),
        "where_conjunction_ops": connectives(query.where),
        "group_by": list(map(column, query.group_by)),
        "having": list(map(condition, conditions(query.having))),
        "having_conjunction_ops": connectives(query.having),
        "order_by": [
            term(key.term) | {"order": "DESC" if key.descending else "ASC"}
            for key in query.order_by
        ],
        "limit": [] if query.limit is None else [query.limit],
        "where_conditions_groups": [0] * len(where),
        "joins": [[column(side) | {"alias": ""} for side in pair] for pair in pairs],
    }


def _tokens(value: Value, question: str) -> list[int]:
    """GreatSQL's tokens are words and marks, but a date or a decimal is one."""
    start, end = value.span or (0, 0)
    tokens = _TOKEN.finditer(question)
    return [
        at for at, token in enumerate(tokens) if token.start() < end and start < token.end()
    ] or [-1]
