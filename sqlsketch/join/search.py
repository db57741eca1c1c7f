"""The smallest trees of foreign keys that connect the tables which a query names."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, product
from typing import NamedTuple

import networkx as nx

from sqlsketch.database.schema import Key, Schema, per_schema
from sqlsketch.query.tree import Column, Join, Source

MAX_TREES = 12


class Edge(NamedTuple):
    """One use of a key."""

    child: Source
    parent: Source
    key: Key

    @property
    def join(self) -> Join:
        names = zip(self.key.child_columns, self.key.parent_columns, strict=True)
        pairs = tuple((Column(self.child, a), Column(self.parent, b)) for a, b in names)
        return Join(pairs, self.key.loose)


class JoinPath(NamedTuple):
    """One FROM clause."""

    sources: tuple[Source, ...]  # each joined to one before it
    edges: tuple[Edge, ...]
    named: tuple[Source, ...]  # by the model

    @property
    def added(self) -> tuple[Source, ...]:
        """The tables in between, which the search added."""
        return tuple(source for source in self.sources if source not in self.named)

    def repeats(self, shown: Collection[Source]) -> bool:
        """Whether a row of those tables can come out more than once.

        It cannot if it settles every other table's row, by keys that point from it.
        """
        settled = set(shown)
        for _ in self.edges:
            settled |= {edge.parent for edge in self.edges if edge.child in settled}
        return not settled >= set(self.sources)

    def __str__(self) -> str:
        return ", ".join(str(edge.join) for edge in self.edges) or str(self.sources[0])


class KeyGraph:
    def __init__(self, schema: Schema) -> None:
        self._tables = [table.name for table in schema.tables]
        self._keys = schema.keys
        self._graph = lru_cache(maxsize=16)(self._build)
        self.paths = lru_cache(maxsize=512)(self._paths)
        # Tables in different components cannot be joined, so no query may name both.
        parts = nx.connected_components(self._graph(None))
        self.component = {source.table: i for i, part in enumerate(parts) for source in part}
        # A table can appear twice if it points at itself, or if a table points at it twice.
        pointers = Counter((key.child, key.parent) for key in schema.keys)
        self.repeatable = {b for (a, b), count in pointers.items() if a == b or count > 1}

    def neighbours(self, table: str) -> list[str]:
        return [source.table for source in self._graph(None)[Source(table)]]

    def _build(self, repeated: str | None) -> nx.Graph:
        def copies(table: str) -> list[Source]:
            return [Source(table, copy) for copy in range(1 + (table == repeated))]

        graph = nx.Graph()
        graph.add_nodes_from(source for table in self._tables for source in copies(table))
        for key in self._keys:
            for child, parent in product(copies(key.child), copies(key.parent)):
                if child != parent:
                    rivals = graph.get_edge_data(child, parent, {"rivals": ()})["rivals"]
                    graph.add_edge(child, parent, rivals=(*rivals, Edge(child, parent, key)))
        return graph

    def _paths(self, named: tuple[Source, ...]) -> tuple[JoinPath, ...]:
        """Grows a tree to the nearest table that it lacks, following every tie, until all are in.

        `named` must lie in one component, with at most one table repeated.
        """
        twin = next((source for source in named if source.copy), None)
        graph = self._graph(twin.table if twin else None)
        root = Source(twin.table) if twin else named[0]
        growing: list[tuple[Edge, ...]] = [()]
        grown = []
        while growing:
            longer = {}
            for tree in growing:
                inside = [root, *(source for edge in tree for source in edge[:2])]
                missing = [source for source in named if source not in inside]
                if not missing:
                    grown.append(tree)
                    continue
                for branch in _branches(graph, inside, [twin] if twin in missing else missing):
                    longer[frozenset(tree + branch)] = tree + branch
            growing = sorted(longer.values(), key=len)[: 2 * MAX_TREES]
        size = min(map(len, grown))
        smallest = {frozenset(tree): tree for tree in grown if len(tree) == size}
        return tuple(_ordered(tree, named) for tree in islice(smallest.values(), MAX_TREES))


key_graph = per_schema(KeyGraph)


def _branches(
    graph: nx.Graph, inside: Sequence[Source], targets: Sequence[Source]
) -> Iterator[tuple[Edge, ...]]:
    """Every shortest run of edges from the tree to whichever targets are nearest."""
    layers: list[list[Source]] = []
    for layer in nx.bfs_layers(graph, sorted(set(inside))):
        layers.append(sorted(layer))
        if any(target in layer for target in targets):
            break

    def walks(source: Source, depth: int) -> Iterator[tuple[Source, ...]]:
        if not depth:
            yield (source,)
            return
        for before in layers[depth - 1]:
            if graph.has_edge(before, source):
                yield from ((*walk, source) for walk in walks(before, depth - 1))

    for target in targets:
        runs = (
            run
            for walk in (walks(target, len(layers) - 1) if target in layers[-1] else ())
            for run in product(*(graph.edges[pair]["rivals"] for pair in pairwise(walk)))
            # One key cannot point at both copies of a table.
            if len({(edge.child, edge.key) for edge in run}) == len(run)
        )
        yield from islice(runs, MAX_TREES)


def _ordered(tree: tuple[Edge, ...], named: tuple[Source, ...]) -> JoinPath:
    sources = [named[0]]
    edges: list[Edge] = []
    while len(edges) < len(tree):
        edge = next(e for e in tree if (e.child in sources) != (e.parent in sources))
        sources.append(edge.parent if edge.child in sources else edge.child)
        edges.append(edge)
    return JoinPath(tuple(sources), tuple(edges), named)
