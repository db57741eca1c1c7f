"""What the rows say about each join of a path."""

import math
from typing import NamedTuple

from sqlsketch.database import Database
from sqlsketch.join.search import Edge, JoinPath


class JoinReport(NamedTuple):
    edge: Edge
    share: float | None  # of the child's rows that have a key, those that find a parent

    @property
    def percent(self) -> str:
        """Rounded down, so that 100% means every row."""
        return "" if self.share is None else f"{math.floor(round(self.share * 100, 6))}%"

    @property
    def warnings(self) -> list[str]:
        key, found = self.edge.key, []
        if key.loose:
            found.append(
                f"Some keys of {key.child} match {key.parent} only once padding and type are set "
                "aside, so the join trims them."
            )
        if self.share is not None and self.share < 1:
            found.append(
                f"This join drops rows: only {self.percent} of the keys in {key.child} "
                f"find a row in {key.parent}."
            )
        return found


def report_joins(paths: list[JoinPath], database: Database) -> list[JoinReport]:
    edges = dict.fromkeys(edge for path in paths for edge in path.edges)
    return [JoinReport(edge, database.match_share(edge.key)) for edge in edges]
