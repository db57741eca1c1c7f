"""Section 3.2 of the paper: the structure predictor picks a template; modules fill its slots."""

from dataclasses import replace
from functools import cache

from sqlsketch.decode.choice import Clause, Structure
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.scope import (
    AGGREGATE_OPTIONS,
    MAX_CONDITIONS,
    MAX_DEPTH,
    MAX_GROUP,
    MAX_ORDER,
    MAX_SELECT,
    NESTING,
    QUERY,
    SCALAR,
    Place,
    Scope,
    Shape,
)
from sqlsketch.decode.sketch.catalogue import CATALOGUE, Holes, Template
from sqlsketch.decode.sketch.connectives import CONNECTIVES, to_filter
from sqlsketch.decode.slot import Decoded, Option, Program, Row, labelled
from sqlsketch.query.tree import OPERATORS, Column, Condition, Filter, Ordering, Query, Term

_TEMPLATES = [Option(str(t), t, (str(t), *t.parts, *("counted",) * t.counted)) for t in CATALOGUE]
_DISTINCT = [Option("ALL", False, ("ALL",)), Option("DISTINCT", True, ("DISTINCT",))]
_DIRECTIONS = [Option("ASC", False, ("ASC",)), Option("DESC", True, ("DESC",))]

TEMPLATE_LABELS = tuple(row for option in _TEMPLATES for row in option.rows)
LABELS = (
    *(row for option in (*_DISTINCT, *_DIRECTIONS) for row in option.rows),
    "rows repeat",
    *CONNECTIVES,
    *OPERATORS,
)


def program(menus: Menus) -> Program[Decoded]:
    return Sketch(menus, "", 0, ()).query(Shape())


@cache
def _templates(depth: int, follows: bool) -> list[Option]:
    """`follows`: this is the right side of a compound."""
    return [
        option
        for option in _TEMPLATES
        if not (option.value.counted and depth)
        and not (option.value.recurses and depth == MAX_DEPTH)
        and not (follows and (option.value.order or option.value.limit))
    ]


class Sketch(Scope):
    max_select = MAX_SELECT

    def __init__(self, menus: Menus, prefix: str, depth: int, cues: tuple[Row, ...]) -> None:
        super().__init__(menus, prefix, depth, cues)
        self.nested: list[Structure] = []

    def query(self, shape: Shape, follows: bool = False) -> Program[Decoded]:
        slot = self.slot(self.place("structure"), "template", self.templates(follows))
        template: Template = yield slot
        self.cues += template.parts

        select = yield from self.select(shape, bool(template.compound))
        where = yield from self.filter("where", template.where)
        group_by = (yield from self.group_by()) if template.group else ()
        having = yield from self.filter("having", template.having)
        aggregated = template.group or any(term.aggregate for term in select)
        order_by = (yield from self.order_by(aggregated)) if template.order else ()
        limit = (yield from self.limit()) if template.limit else None
        clauses = Query(select, (), (), False, where, group_by, having, order_by, limit)
        query = yield from self.complete(clauses)
        if template.compound:
            cues = (template.parts[-1], *self.menus.rows(select[0].column))
            right = yield from self.recurse(
                self.prefix + "compound", cues, Shape.after(select), True
            )
            query = replace(query, compound=(template.compound, right))
        structure = Structure(str(template), slot.id, tuple(self.nested))
        return Decoded(replace(query, counted=template.counted), structure)

    def templates(self, follows: bool) -> list[Option]:
        return _templates(self.depth, follows)

    def complete(self, clauses: Query) -> Program[Query]:
        """Adds FROM, and then DISTINCT, which mostly depends on whether the joins repeat rows."""
        path = yield from self.from_clause()
        repeats = path.repeats({term.column.source for term in clauses.select})
        about = self.place("select").within("", *("rows repeat",) * repeats)
        distinct = yield self.slot(about, "distinct", _DISTINCT)
        joins = tuple(edge.join for edge in path.edges)
        return replace(clauses, sources=path.sources, joins=joins, distinct=distinct)

    def recurse(
        self, name: str, cues: tuple[Row, ...], shape: Shape, follows: bool = False
    ) -> Program[Query]:
        """Fills a [QUERY]. The inner query is told which column and operator it serves."""
        inner = type(self)(self.menus, name + ".", self.depth + 1, cues)
        query, structure, _ = yield from inner.query(shape, follows)
        self.nested.append(structure)
        return query

    def items(self, clause: Clause, most: int, least: int = 1) -> Program[list[Place]]:
        """Equation 2: how many items a clause has."""
        place = self.place(clause)
        count = yield self.slot(place, "count", labelled(range(least, most + 1)))
        return [place.item(index) for index in range(count)]

    def term(self, place: Place, aggregated: bool, star: bool | Column = False) -> Program[Term]:
        """A column, then its aggregate. `*` stands bare only where `star` allows."""
        if isinstance(star, Column):
            return Term((yield from self.name(place, star)))
        column = yield from self.column(place, self.columns(stars=aggregated))
        none, count = AGGREGATE_OPTIONS[:2]
        options = AGGREGATE_OPTIONS if aggregated else [none]
        if column.is_star:
            options = [none, count] if star else [count]
        slot = self.slot(place.within("", *self.menus.rows(column)), "aggregate", options)
        return (yield from self.arithmetic(place, Term(column, *(yield slot))))

    def select(self, shape: Shape, compound: bool) -> Program[tuple[Term, ...]]:
        places = yield from self.items("select", shape.width or self.max_select, shape.width or 1)
        star = shape.star if len(places) == 1 or not compound else False
        terms = []
        for place in places:
            terms.append((yield from self.term(place, True, star)))
        return tuple(terms)

    def filter(self, clause: Clause, holes: Holes | None) -> Program[Filter | None]:
        if not holes:
            return None
        places = yield from self.items(clause, MAX_CONDITIONS)
        tests: list[Condition] = []
        between = []
        before = len(self.nested)
        for place in places:
            if tests:
                between.append((yield self.slot(place, "connective", labelled(CONNECTIVES))))
            must_nest = holes == "nested" and place == places[-1] and len(self.nested) == before
            tests.append((yield from self.condition(place, holes == "nested", must_nest)))
        return to_filter(tests, between) if tests else None

    def condition(self, place: Place, may_nest: bool, must_nest: bool) -> Program[Condition]:
        term = yield from self.term(place, aggregated=place.clause == "having")
        cues = self.menus.rows(term.column)
        operators = labelled(NESTING if must_nest else OPERATORS)
        operator = yield self.slot(place.within("", *cues), "operator", operators)  # equation 4
        if not must_nest:
            operands = yield from self.operands(place, term, operator, may_nest)
            if operands is not None:
                return Condition(term, operator, operands)
        inner = yield from self.recurse(place.id + ".query", (*cues, operator, *QUERY.rows), SCALAR)
        return Condition(term, operator, (inner,))

    def group_by(self) -> Program[tuple[Column, ...]]:
        columns = []
        for place in (yield from self.items("group", MAX_GROUP)):
            columns.append((yield from self.column(place, self.columns(stars=False))))
        return tuple(columns)

    def order_by(self, aggregated: bool) -> Program[tuple[Ordering, ...]]:
        keys = []
        for place in (yield from self.items("order", MAX_ORDER)):
            term = yield from self.term(place, aggregated)
            about = place.within("", *self.menus.rows(term.column))
            keys.append(Ordering(term, (yield self.slot(about, "direction", _DIRECTIONS))))
        return tuple(keys)
