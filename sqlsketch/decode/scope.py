"""The slots that the decoders fill alike within one SELECT: columns, values, LIMIT and FROM."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from sqlsketch.decode.choice import Clause, Role
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.slot import Option, Program, Row, Slot, labelled
from sqlsketch.join.search import JoinPath
from sqlsketch.query.tree import AGGREGATES, ARITHMETIC, Column, Operator, Source, Term, Value

MAX_SELECT = 9
MAX_GROUP = 3
MAX_ORDER = 3
MAX_CONDITIONS = 6
MAX_LIST = 8
MAX_EXTRA = 3
MAX_DEPTH = 3  # queries inside or after the first

QUERY = Option("[QUERY]", "[QUERY]", ("[QUERY]",))
NONE = Option("none", None, ("none",))
NESTING: tuple[Operator, ...] = ("=", "<", ">", "<=", ">=", "!=", "IN", "NOT IN")
PATTERNS = {"contains": "%{}%", "starts with": "{}%", "ends with": "%{}", "is": "{}"}
ESCAPES = {ord(sign): f"\\{sign}" for sign in "\\%_"}  # of what a user types into a pattern
# Each value is (aggregate, distinct).
AGGREGATE_OPTIONS = [
    NONE._replace(value=(None, False)),
    *(Option(name, (name, False), (name,)) for name in AGGREGATES),
    Option("COUNT DISTINCT", ("COUNT", True), ("COUNT", "DISTINCT")),
]
_COPIES = [
    Option(f"{name} copy", n, (f"{name} copy",)) for n, name in enumerate(("first", "second"))
]
_SIGNS = [NONE, *(Option(sign, sign, (f"sign {sign}",)) for sign in ARITHMETIC)]

KINDS = tuple(f"{c} {role}" for c in get_args(Clause) for role in get_args(Role) if role != "token")
END = " end"  # after a kind: a label that asks for a module for the end of its values
LABELS = (
    *(f"item {index}" for index in range(MAX_SELECT)),
    *(f"depth {depth}" for depth in range(MAX_DEPTH + 1)),
    *map(str, range(1, MAX_SELECT + 1)),
    *(row for option in (QUERY, *AGGREGATE_OPTIONS, *_COPIES, *_SIGNS) for row in option.rows),
    *PATTERNS,
)


class Place(NamedTuple):
    """An item of a clause, such as `where.0`, whose slots are being filled."""

    id: str
    clause: Clause
    cues: tuple[Row, ...] = ()

    def item(self, index: int) -> "Place":
        return Place(f"{self.id}.{index}", self.clause, (*self.cues, f"item {index}"))

    def within(self, name: str, *cues: Row) -> "Place":
        return Place(f"{self.id}.{name}" if name else self.id, self.clause, (*self.cues, *cues))


class Shape(NamedTuple):
    """What its surroundings demand of a SELECT list."""

    width: int | None = None
    star: bool | Column = True  # whether an item may be a bare `*`; or the `*` that it must be

    @classmethod
    def after(cls, select: Sequence[Term]) -> "Shape":
        """Both sides of a compound return the same number of columns."""
        first = select[0]
        is_star = first.column.is_star and not first.aggregate
        return cls(len(select), is_star and Column(Source(first.column.source.table), "*"))


SCALAR = Shape(1, star=False)


class Scope:
    def __init__(self, menus: Menus, prefix: str, depth: int, cues: tuple[Row, ...]) -> None:
        self.menus, self.prefix, self.depth = menus, prefix, depth
        self.cues = (*cues, f"depth {depth}")
        self.named: list[Source] = []
        self.used: set[tuple[str, str]] = set()

    def place(self, clause: Clause) -> Place:
        return Place(self.prefix + clause, clause)

    def slot(self, place: Place, role: Role, options: Sequence[Option]) -> Slot:
        cues = (f"{place.clause} {role}", *self.cues, *place.cues)
        return Slot(f"{place.id}.{role}", place.clause, role, options, cues)

    def columns(self, stars: bool) -> list[Option]:
        return [
            option._replace(rows=(*option.rows, "used")) if self.is_used(option.value) else option
            for option in self.menus.columns(self.named)
            if stars or option.value.name != "*"
        ]

    def is_used(self, column: Column) -> bool:
        return (column.source.table, column.name) in self.used

    def column(self, place: Place, options: Sequence[Option]) -> Program[Column]:
        """Equation 3: a pointer over the columns."""
        column = yield self.slot(place, "column", options)
        return (yield from self.name(place, column))

    def name(self, place: Place, column: Column) -> Program[Column]:
        """Takes the column's table into the scope. In a self join, asks which copy is meant."""
        if column.source in self.named and self.can_repeat(column.source.table):
            copy = yield self.slot(place.within("", *self.menus.rows(column)), "copy", _COPIES)
            column = Column(Source(column.source.table, copy), column.name)
        if column.source not in self.named:
            self.named.append(column.source)
        self.used.add((column.source.table, column.name))
        return column

    def arithmetic(self, place: Place, term: Term) -> Program[Term]:
        others = self.measures("number") if self.menus.measure(term.column) == "number" else []
        if len(others) < 2 or term.aggregate == "COUNT":
            return term
        place = place.within("", *self.menus.rows(term.column))
        if sign := (yield self.slot(place, "arithmetic", _SIGNS)):
            other = yield from self.column(place.within("other", f"sign {sign}"), others)
            return replace(term, arithmetic=(sign, other))
        return term

    def operands(
        self, place: Place, term: Term, operator: Operator, may_nest: bool = False
    ) -> Program[tuple[Value | Column, ...] | None]:
        """The right side of a condition, or None where it is a [QUERY]."""
        if "NULL" in operator:
            return ()
        place = place.within("", *self.menus.rows(term.column), operator)
        values = self.menus.spans.values(term, operator)
        nested = [QUERY] if may_nest else []
        if "LIKE" in operator:
            value = yield from self.value(place, values)
            pattern = yield self.slot(place, "pattern", labelled(PATTERNS))
            return (Value(PATTERNS[pattern].format(value.value.translate(ESCAPES)), value.span),)
        if operator in ("BETWEEN", "IN", "NOT IN"):
            size: Any = 2
            if operator != "BETWEEN":
                size = yield self.slot(place, "size", labelled(range(1, MAX_LIST + 1)) + nested)
            if size == QUERY.value:
                return None
            listed = []
            for index in range(size):
                listed.append((yield from self.value(place.item(index), values)))
            return tuple(listed)
        kind = None if term.aggregate else self.menus.measure(term.column)
        operand = yield from self.value(place, values + self.measures(kind) + nested)
        if isinstance(operand, Column):
            operand = yield from self.name(place.within("value"), operand)
        return None if operand == QUERY.value else (operand,)

    def value(self, place: Place, options: Sequence[Option]) -> Program[Any]:
        """Equations 5 and 6: a span of the question, unless it is a column or a [QUERY]."""
        return (yield self.slot(place, "value", options))

    def limit(self) -> Program[int]:
        return (yield self.slot(self.place("limit"), "value", self.menus.spans.limits())).value

    def from_clause(self) -> Program[JoinPath]:
        """Tables that only filter are named first; then the graph search connects them all."""
        place = self.place("from")
        for index in range(MAX_EXTRA):
            tables = [
                Option(str(source), source, option.rows)
                for option in self.menus.columns(self.named)
                if option.value.is_star and (source := self._next_copy(option.value.source))
            ]
            if not (extra := (yield self.slot(place.item(index), "extra", [NONE, *tables]))):
                break
            self.named.append(extra)
        return (yield self.slot(place, "path", self.menus.paths(self.named)))

    def measures(self, kind: str | None) -> list[Option]:
        columns = self.menus.columns(self.named) if kind else []
        return [option for option in columns if self.menus.measure(option.value) == kind]

    def can_repeat(self, table: str) -> bool:
        others = any(source.copy and source.table != table for source in self.named)
        return table in self.menus.graph.repeatable and not others

    def _next_copy(self, source: Source) -> Source | None:
        if source not in self.named:
            return source
        twin = Source(source.table, 1)
        return twin if twin not in self.named and self.can_repeat(source.table) else None
