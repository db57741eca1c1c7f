"""The tables, columns and join paths on offer for one question, as options."""

from collections.abc import Sequence

from sqlsketch.decode.slot import KEY_FROM_COPY, KEY_TO_COPY, Option, Row, row
from sqlsketch.decode.spans import Spans
from sqlsketch.encode.inputs import Inputs
from sqlsketch.join.search import Edge, key_graph
from sqlsketch.query.tree import Column, Source

LABELS = ("in scope", "beside scope", "used", "unseen key", "inferred key")


class Menus:
    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        self.schema, self.question = inputs.schema, inputs.linking.question
        self.spans = Spans(inputs)
        self.graph = key_graph(inputs.schema)
        self._nodes = inputs.item_nodes
        self._columns = [
            Option(f"{table}.{name}", Column(Source(table), name), (row(node),))
            for (table, name), node in inputs.item_nodes.items()
        ]
        self._by_scope: dict[frozenset[str], list[Option]] = {frozenset(): self._columns}

    def rows(self, column: Column) -> tuple[Row, ...]:
        node = self._nodes.get((column.source.table, column.name))
        return () if node is None else (row(node),)

    def columns(self, named: Sequence[Source]) -> list[Option]:
        """Every `*` and column whose table can be joined to those named, so never a cross join."""
        tables = frozenset(source.table for source in named)
        if tables not in self._by_scope:
            component = self.graph.component
            marks = {t: ("beside scope",) for table in tables for t in self.graph.neighbours(table)}
            marks |= dict.fromkeys(tables, ("in scope",))
            self._by_scope[tables] = [
                Option(label, column, rows + marks.get(column.source.table, ()))
                for label, column, rows, _ in self._columns
                if component[column.source.table] == component[named[0].table]
            ]
        return self._by_scope[tables]

    def measure(self, column: Column) -> str | None:
        """The kind of a column that holds amounts or dates, and so can be set against another."""
        if column.is_star:
            return None
        field = self.schema.field(column.source.table, column.name)
        is_measure = field.kind in ("number", "date") and not self.schema.is_key(field)
        return field.kind if is_measure else None

    def paths(self, named: Sequence[Source]) -> list[Option]:
        """Rival join paths, each scored by the foreign keys along it."""
        return [
            Option(str(path), path, tuple(r for edge in path.edges for r in self._key_rows(edge)))
            for path in self.graph.paths(tuple(named))
        ]

    def _key_rows(self, edge: Edge) -> tuple[Row, ...]:
        """In a self join, the rows also say which copy holds the key."""
        node = self._nodes.get((edge.key.child, edge.key.child_columns[-1]))
        if node is None:
            return ("unseen key",)
        doubt = ("inferred key",) * edge.key.inferred
        if edge.child.copy:
            return row(node, KEY_FROM_COPY), "second copy", *doubt
        if edge.parent.copy:
            return row(node, KEY_TO_COPY), "first copy", *doubt
        return row(node), *doubt
