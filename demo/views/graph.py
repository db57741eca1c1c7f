"""The schema graph on a small grid: the joined tables along the middle, the rest around them."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from math import dist
from typing import NamedTuple

import networkx as nx

from sqlsketch.database.schema import Schema
from sqlsketch.query.tree import Source

_ROWS = 3
_MOST_COLUMNS = 4
_WHOLE = 7  # tables; of a larger schema, only the path and its neighbours are drawn

Pair = frozenset[Source]
Cell = tuple[int, int]  # column, row


class Box(NamedTuple):
    source: Source
    kind: str
    x: float  # its centre, in percent
    y: float


class Line(NamedTuple):
    path: str  # for SVG, in percent
    kind: str


class Graph(NamedTuple):
    boxes: list[Box]
    lines: list[Line]
    columns: int
    rows: int
    left_out: int  # tables that did not fit


def lay_out(schema: Schema, kinds: Mapping[Source, str], joins: Mapping[Pair, str]) -> Graph:
    """`kinds` has the class of each table in play, and `joins` that of each edge."""
    keys = {frozenset((Source(k.child), Source(k.parent))): k for k in schema.keys}
    edges = {pair: "key" + " inferred" * key.inferred for pair, key in keys.items()}
    edges = {pair: look for pair, look in (edges | dict(joins)).items() if len(pair) == 2}
    graph = nx.Graph(sorted(sorted(pair) for pair in edges))
    graph.add_nodes_from([*kinds, *(Source(table.name) for table in schema.tables)])

    joined = _in_line(list(kinds), [pair for pair in joins if len(pair) == 2])
    columns = min(max(len(joined), 3), _MOST_COLUMNS, len(graph))
    rows = max(_ROWS, -(-len(joined) // columns))
    free = sorted(product(range(columns), range(rows)), key=lambda cell: abs(cell[1] - rows // 2))
    start = (columns - len(joined)) // 2 if len(joined) < columns else 0
    cells = dict(zip(joined, [(x, rows // 2) for x in range(start, columns)], strict=False))
    nearest = [source for layer in nx.bfs_layers(graph, joined) for source in sorted(layer)]
    others = [*nearest, *graph] if len(graph) <= _WHOLE else nx.node_boundary(graph, joined)
    waiting = (
        source
        for source in dict.fromkeys([*joined, *sorted(others, key=[*nearest, *graph].index)])
        if source not in cells
    )
    spare = [cell for cell in free if cell not in cells.values()]
    cells |= _untangled(dict(zip(spare, waiting, strict=False)), spare, cells, graph)

    def centre(cell: Cell) -> tuple[float, float]:
        return 100 * (cell[0] + 0.5) / columns, 100 * (cell[1] + 0.5) / rows

    boxes = [Box(source, kinds.get(source, "other"), *centre(at)) for source, at in cells.items()]
    lines = []
    for pair, kind in edges.items():
        if pair <= cells.keys():
            first, second = (cells[source] for source in sorted(pair))
            lines.append(Line(_curve(centre(first), centre(second), _bend(first, second)), kind))
    return Graph(boxes, lines, columns, rows, len(graph) - len(cells))


def _untangled(
    movable: dict[Cell, Source], spare: list[Cell], fixed: dict[Source, Cell], graph: nx.Graph
) -> dict[Source, Cell]:
    """Swaps the contents of two cells for as long as that shortens the edges."""

    def places(contents: dict[Cell, Source]) -> dict[Source, Cell]:
        return {source: cell for cell, source in contents.items()}

    def length(contents: dict[Cell, Source]) -> float:
        at = fixed | places(contents)
        return sum(dist(at[a], at[b]) ** 2 for a, b in edges)

    edges = list(graph.subgraph([*fixed, *movable.values()]).edges)
    while True:
        swaps = (
            {{a: b, b: a}.get(cell, cell): source for cell, source in movable.items()}
            for a, b in combinations(spare, 2)
        )
        if (best := min(movable, *swaps, movable, key=length)) is movable:
            return places(movable)
        movable = best


def _in_line(sources: Sequence[Source], joins: Sequence[Pair]) -> list[Source]:
    """Walks the joins from one end, so that a chain of tables is drawn as one."""
    tree = nx.Graph(sorted(sorted(pair) for pair in joins))
    tree.add_nodes_from(sources)
    ends = sorted(sources, key=lambda source: tree.degree[source] > 1)
    return list(dict.fromkeys(each for end in ends for each in nx.dfs_preorder_nodes(tree, end)))


def _bend(first: Cell, second: Cell) -> tuple[float, float]:
    """A straight line would run behind the cells in between, and seem to join them."""
    across, down = abs(first[0] - second[0]), abs(first[1] - second[1])
    if across > 1 and down != 1:
        return 0, -38 if first[1] else 38
    return (30, 0) if down > 1 and not across else (0, 0)


def _curve(a: tuple[float, float], b: tuple[float, float], bend: tuple[float, float]) -> str:
    x, y = (a[0] + b[0]) / 2 + bend[0], (a[1] + b[1]) / 2 + bend[1]
    return f"M{a[0]:.1f} {a[1]:.1f} Q{x:.1f} {y:.1f} {b[0]:.1f} {b[1]:.1f}"
