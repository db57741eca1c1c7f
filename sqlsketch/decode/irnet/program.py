"""Coarse to fine: after the skeleton, SelectColumn and SelectTable actions fill in its leaves."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, cast

from sqlsketch.decode.grouping import must_group
from sqlsketch.decode.irnet.grammar import RULES, Node, child_id
from sqlsketch.decode.irnet.infer import infer, ungrouped
from sqlsketch.decode.irnet.outline import outline
from sqlsketch.decode.irnet.skeleton import CLAUSES, Room, rule_rows, skeleton
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.scope import AGGREGATE_OPTIONS, MAX_GROUP, NONE, SCALAR, Place, Scope, Shape
from sqlsketch.decode.slot import Decoded, Option, Program, Row, labelled
from sqlsketch.query.tree import OPERATORS, Column, Operator, Term

_GATE = labelled(("schema", "memory"))
_INFERRED = Option("inferred", None, ("inferred",))

LABELS = (
    *(row for rules in RULES.values() for rule in rules for row in rule_rows(rule)),
    *(row for option in (*_GATE, _INFERRED) for row in option.rows),
    *OPERATORS,
    "*",
)


def program(menus: Menus) -> Program[Decoded]:
    coarse = yield from skeleton("Z", "", Room())
    fine = yield from _z(menus, coarse, "", 0, (), Shape())
    return Decoded(infer(fine, menus.schema), outline(fine))


def _z(
    menus: Menus, z: Node, prefix: str, depth: int, cues: tuple[Row, ...], shape: Shape
) -> Program[Node]:
    if z.rule.keyword == "count":
        inner = yield from _z(menus, z.child("Z"), child_id(prefix, z.rule, 0), depth, cues, shape)
        return Node(z.rule, (inner,))
    if z.rule.keyword and len(z.child("R").child("Select").children) > 1:
        shape = shape._replace(star=False)
    r = yield from _Details(menus, prefix, depth, cues).fill(z.child("R"), prefix, shape)
    if not z.rule.keyword:
        return Node(z.rule, (r,))
    select = r.child("Select").children
    cues = (z.rule.label, *menus.rows(select[0].column))
    after = child_id(prefix, z.rule, 1)
    right = yield from _z(menus, z.child("Z"), after, depth + 1, cues, Shape.after(select))
    return Node(z.rule, (r, right))


class _Details(Scope):
    def fill(self, node: Node, node_id: str, shape: Shape) -> Program[Node]:
        rule = node.rule
        filled: list[Any] = []
        for index, (symbol, child) in enumerate(zip(rule.symbols, node.children, strict=True)):
            place = Place(child_id(node_id, rule, index), CLAUSES[rule.head], rule_rows(rule))
            if symbol == "A":
                star = shape.star if rule.head == "Select" else False
                filled.append((yield from self.term(place.within("", f"item {index}"), star)))
            elif symbol == "V":
                operator = cast(Operator, rule.keyword.upper())
                filled.append((yield from self.operands(place, filled[0], operator)))
            elif symbol == "Z":
                cues = (rule.label, *self.menus.rows(filled[0].column))
                filled.append(
                    (yield from _z(self.menus, child, place.id, self.depth + 1, cues, SCALAR))
                )
            elif symbol == "N":
                filled.append((yield from self.limit()))
            elif symbol == "G":
                filled.append((yield from self.grouping(Node(rule, (*filled, None, None)))))
            elif symbol == "J":
                path = yield from self.from_clause()
                filled.append((path.sources, tuple(edge.join for edge in path.edges)))
            else:
                filled.append((yield from self.fill(child, place.id, shape)))
        return Node(rule, tuple(filled))

    def term(self, place: Place, star: bool | Column) -> Program[Term]:
        """A → aggregate C T."""
        if isinstance(star, Column):
            return Term((yield from self.name(place, star)))
        aggregate, distinct = yield self.slot(place, "aggregate", AGGREGATE_OPTIONS)
        stars = (aggregate == "COUNT" and not distinct) or (star and not aggregate)
        column = yield from self.column(place.within("", aggregate or "none"), self.columns(stars))
        return (yield from self.arithmetic(place, Term(column, aggregate, distinct)))

    def column(self, place: Place, options: Sequence[Option]) -> Program[Column]:
        """The memory-augmented pointer: used before or not, then a name C, then its table T."""
        remembered = {name.lower() for _, name in self.used}
        sides: dict[str, dict[str, list[Option]]] = {
            "schema": defaultdict(list),
            "memory": defaultdict(list),
        }
        for option in options:
            name = option.value.name.lower()
            sides["memory" if name in remembered else "schema"][name].append(option)
        side = yield self.slot(place, "memory", [gate for gate in _GATE if sides[gate.value]])

        names = [_name(name, owners) for name, owners in sides[side].items()]
        name = yield self.slot(place, "column", names)
        tables = [
            Option(column.source.table, column, rows + self.menus.rows(Column(column.source, "*")))
            for _, column, rows, _ in sides[side][name]
        ]
        return (yield from self.name(place, (yield self.slot(place, "table", tables))))

    def grouping(self, r: Node) -> Program[tuple[Column, ...] | None]:
        place = self.place("group")
        options = [_INFERRED, *labelled(range(1, MAX_GROUP + 1))]
        if not must_group(ungrouped(r, self.menus.schema)):
            options.append(NONE._replace(value=0))
        if (count := (yield self.slot(place, "count", options))) is None:
            return None
        columns = []
        for index in range(count):
            columns.append((yield from self.column(place.item(index), self.columns(stars=False))))
        return tuple(columns)


def _name(name: str, owners: Sequence[Option]) -> Option:
    """One option for all the columns of one name, scored as their mean."""
    rows = ("*",) if name == "*" else tuple(row for owner in owners for row in owner.rows)
    return Option(owners[0].value.name, name, rows, 1 if name == "*" else 1 / len(owners))
