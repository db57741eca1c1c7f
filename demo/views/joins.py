"""The Join path panel."""

from collections.abc import Iterator
from typing import NamedTuple

from demo.desk import Desk
from demo.views.board import board
from demo.views.graph import Graph, lay_out
from sqlsketch.decode.choice import Candidate, Choice
from sqlsketch.explain.joins import JoinReport, report_joins
from sqlsketch.explain.places import tables_of
from sqlsketch.prediction import Prediction
from sqlsketch.query.tree import Source


class JoinView(NamedTuple):
    graph: Graph
    reports: list[JoinReport]
    rivals: list[tuple[Choice, Candidate, str]]
    unseen: set[Source]
    is_inferred: bool

    @property
    def height(self) -> int:
        """Of its panel, in pixels."""
        return min(176 + 20 * max(len(self.reports), 1) + 29 * len(self.rivals), 280)


def joins_panel(desk: Desk, prediction: Prediction, view: JoinView) -> None:
    selected = prediction.choice(desk.selected or "")
    lit = dict.fromkeys(tables_of(selected), selected.clause) if selected else {}
    board("joins", desk.act, joins=view, lit=lit)


def join_view(prediction: Prediction) -> JoinView:
    paths, database = prediction.join_paths, prediction.database
    named = {source for path in paths for source in path.named}
    kinds = {s: "named" if s in named else "added" for path in paths for s in path.sources}
    reports = report_joins(paths, database)
    joins = {frozenset(r.edge[:2]): "on" + " inferred" * r.edge.key.inferred for r in reports}
    graph, unseen = lay_out(database.schema, kinds, joins), map(Source, prediction.unseen_tables)
    return JoinView(graph, reports, list(_rivals(prediction)), set(unseen), bool(paths))


def _rivals(prediction: Prediction) -> Iterator[tuple[Choice, Candidate, str]]:
    """The other paths, each by the ON conditions in which it differs."""
    for choice in prediction.choices:
        for each in choice.candidates[:3] if choice.role == "path" else ():
            if edges := [edge for edge in each.value.edges if edge not in choice.taken.value.edges]:
                yield choice, each, ", ".join(str(edge.join) for edge in edges)
