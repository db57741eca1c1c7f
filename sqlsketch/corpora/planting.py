"""Rows added so that a query has something to find."""

import re
from datetime import date, timedelta

from sqlsketch.corpora.invented_rows import InventedRows, Row
from sqlsketch.corpora.plausible import Cell
from sqlsketch.query.tree import Column, Condition, Filter, Junction, Query, Source, Value

_MOST_CHILDREN = 200  # a HAVING COUNT beyond this is left without an answer


def plant(rows: InventedRows, query: Query) -> None:
    """Give each scope a row in each of its tables, joined, that passes its filters."""
    for scope in query.scopes():
        _plant_scope(rows, scope)


def _plant_scope(rows: InventedRows, query: Query) -> None:
    wanted: dict[Source, Row] = {source: {} for source in query.sources}
    for condition in _sufficient(query.where):
        column = condition.term.column
        for cell in _witness(condition):
            if _fits(cell, column, rows):
                wanted[column.source][column.name] = cell

    links = _links(rows, query)
    for child, parent in links:
        if child.name in wanted[child.source]:
            wanted[parent.source][parent.name] = wanted[child.source][child.name]

    placed: dict[Source, Row] = {}

    def place(source: Source) -> Row:
        if source not in placed:
            placed[source] = {}  # so that a cycle of joins ends
            for child, parent in links:
                if child.source == source:
                    wanted[source][child.name] = place(parent.source).get(parent.name)
            placed[source] = rows.ensure(source.table, wanted[source])
        return placed[source]

    for source in query.sources:
        place(source)
    for source in {child.source for child, _ in links} - {parent.source for _, parent in links}:
        for _ in range(_group_size(query) - 1):
            rows.ensure(source.table, wanted[source])


def _fits(cell: Cell, column: Column, rows: InventedRows) -> bool:
    """Whether SQLite can store the cell there. Gold may ask for an id of 'abc', or of NULL."""
    field = rows.schema.field(column.source.table, column.name)
    if cell is None:
        return not field.primary and field.name not in rows.unique(field.table)
    must_be_whole = isinstance(cell, int) or (field.kind == "number" and rows.schema.is_key(field))
    return not must_be_whole or bool(re.fullmatch(r"-?[0-9]{1,18}", str(cell)))


def _links(rows: InventedRows, query: Query) -> list[tuple[Column, Column]]:
    """The columns of each ON condition, the foreign key first."""
    return [
        (child, parent)
        for join in query.joins
        for pair in join.pairs
        for child, parent in (pair, pair[::-1])
        if (child.source.table, child.name) in rows.schema.foreign
        and parent.name in rows.unique(parent.source.table)
    ]


def _group_size(query: Query) -> int:
    """How many rows a group needs to pass HAVING."""
    counts = [each for each in _sufficient(query.having) if each.term.aggregate == "COUNT"]
    sizes = [size for condition in counts for size in _witness(condition)]
    return max((n for n in sizes if isinstance(n, int) and n <= _MOST_CHILDREN), default=1)


def _sufficient(tree: Filter | None) -> list[Condition]:
    """Conditions that together make a filter true."""
    if isinstance(tree, Junction):
        parts = tree.parts if tree.connective == "AND" else tree.parts[:1]
        return [condition for part in parts for condition in _sufficient(part)]
    return [tree] if tree else []


def _witness(condition: Condition) -> list[Cell]:
    """A cell that meets the condition, or nothing where nearly any cell does."""
    match condition.operator, condition.operands:
        case "IS NULL", _:
            return [None]
        case "=" | "<=" | ">=" | "IN" | "BETWEEN", (Value(value), *_):
            return [value]
        case "LIKE", (Value(value),):
            return [str(value).replace("%", "")]
        case "<" | ">" as operator, (Value(value),):
            return _beyond(value, 1 if operator == ">" else -1)
    return []


def _beyond(value: str | int | float, step: int) -> list[Cell]:
    """The next number or day, up or down."""
    if not isinstance(value, str):
        return [value + step]
    try:
        return [str(date.fromisoformat(value) + timedelta(step))]
    except ValueError:
        return []
