"""Slots that do not see each other, as SQLNet and the SQLSketch paper fill them."""

from collections import defaultdict
from collections.abc import Sequence

from sqlsketch.decode.choice import Clause, Role
from sqlsketch.decode.gold import Inexpressible
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.scope import Place
from sqlsketch.decode.sketch.program import Sketch
from sqlsketch.decode.slot import Option, Program, Row, Slot
from sqlsketch.join.search import JoinPath
from sqlsketch.query.tree import Column, Query

_FILTER = "count column aggregate connective operator size value pattern"
_MODULES = {
    "select": "count column aggregate distinct",
    "where": _FILTER.replace(" aggregate", ""),
    "having": _FILTER,
    "order": "count column aggregate direction",
    "limit": "value",
}
KINDS = tuple(f"{clause} {role}" for clause, roles in _MODULES.items() for role in roles.split())


class Independent(Sketch):
    max_select = 5

    def __init__(self, menus: Menus, prefix: str, depth: int, cues: tuple[Row, ...]) -> None:
        super().__init__(menus, prefix, depth, cues)
        self.given = self.cues  # by the query around this one
        self.chosen: dict[Clause, set[Column]] = defaultdict(set)

    def slot(self, place: Place, role: Role, options: Sequence[Option]) -> Slot:
        """It is told of its own column and operator, but not of the template or the joins."""
        slot = super().slot(place, role, options)
        own = () if role in ("column", "distinct") else place.cues
        return slot._replace(cues=(slot.cues[0], *self.given, *own))

    def columns(self, stars: bool) -> list[Option]:
        return [option._replace(rows=option.rows[:1]) for option in super().columns(stars)]

    def column(self, place: Place, options: Sequence[Option]) -> Program[Column]:
        """Sequence-to-set: every item of a clause has the same scores, so the top C are taken."""
        chosen = self.chosen[place.clause]
        left = [option for option in options if option.value not in chosen]
        column = yield from super().column(place, left or options)
        chosen.add(column)
        return column

    def from_clause(self) -> Program[JoinPath]:
        """The graph alone connects the tables of the chosen columns."""
        return (yield self.slot(self.place("from"), "path", self.menus.paths(self.named)[:1]))

    def measures(self, kind: str | None) -> list[Option]:
        return []

    def can_repeat(self, table: str) -> bool:
        return False


def require_plain(query: Query) -> None:
    """These slots have no arithmetic, no self join, and no column on the right of a condition."""
    for scope in query.scopes():
        terms = [*scope.select, *(test.term for test in scope.conditions)]
        terms += [key.term for key in scope.order_by]
        operands = (operand for test in scope.conditions for operand in test.operands)
        if any(term.arithmetic for term in terms) or any(isinstance(x, Column) for x in operands):
            raise Inexpressible("two columns in one expression")
        if any(source.copy for source in scope.sources):
            raise Inexpressible("a self join")
