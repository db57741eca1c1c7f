"""SQLNet: one fixed sketch, so no subqueries. Columns come as sets, and values word by word.

WikiSQL's sketch is SELECT and WHERE on one table. As in the SQLSketch paper it is adapted: the
other clauses get the same modules, and the key graph joins the tables.
"""

from collections.abc import Sequence

from sqlsketch.decode.choice import Clause, Structure
from sqlsketch.decode.gold import Gold, Inexpressible, Replay
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.scope import NONE, Place, Shape
from sqlsketch.decode.sketch import independent
from sqlsketch.decode.sketch.catalogue import Template
from sqlsketch.decode.sketch.gold import answer
from sqlsketch.decode.slot import Decoded, Option, Program
from sqlsketch.decode.spans import FLAGS
from sqlsketch.query.tree import Condition, Query, Value

_END = Option("<end>", None, ("<end>",))
_LONGEST = 12  # words

LABELS = (*independent.KINDS, "group count", "group column", "0", "<end>", "next word")


def program(menus: Menus) -> Program[Decoded]:
    return _SQLNet(menus, "", 0, ()).query(Shape())


def replay(query: Query, menus: Menus) -> Replay:
    if Template.of(query).recurses or query.counted:
        raise Inexpressible("a subquery")
    independent.require_plain(query)
    gold = _Gold(menus)
    answer(gold, "", query)
    if query.limit is None:
        gold.option("limit.value", NONE.label)
    return gold.replay(program)


class _SQLNet(independent.Independent):
    def query(self, shape: Shape, follows: bool = False) -> Program[Decoded]:
        select = yield from self.select(shape, compound=False)
        where = yield from self.filter("where", "plain")
        group_by = yield from self.group_by()
        having = yield from self.filter("having", "plain" if group_by else None)
        order_by = yield from self.order_by(bool(group_by) or any(t.aggregate for t in select))
        limit = yield self.slot(self.place("limit"), "value", [NONE, *self.menus.spans.limits()])
        clauses = Query(
            select, (), (), False, where, group_by, having, order_by, limit and limit.value
        )
        query = yield from self.complete(clauses)
        return Decoded(query, Structure("One fixed sketch, whose empty clauses drop out"))

    def items(self, clause: Clause, most: int, least: int = 1) -> Program[list[Place]]:
        """With no template, a clause is left out by having no items."""
        return super().items(clause, most, least if clause == "select" else 0)

    def value(self, place: Place, options: Sequence[Option]) -> Program[Value]:
        words = [] if options == FLAGS else self.menus.spans.words
        implied = [option for option in options if not option.value.span]
        said = [(yield self.slot(place, "value", words + implied))]
        while said[-1] and said[-1].span and len(said) < _LONGEST:
            at = [word.value.span for word in words].index(said[-1].span)
            marked = [
                word._replace(rows=(*word.rows, *("next word",) * (index == at + 1)))
                for index, word in enumerate(words)
            ]
            after = place.within(f"word.{len(said)}", words[at].rows[1])
            said.append((yield self.slot(after, "value", [_END, *marked])))
        return self.menus.spans.joined([*filter(None, said)]) if said[0].span else said[0]


class _Gold(Gold):
    def value(self, place: str, stored: str | int | float, test: Condition) -> None:
        if words := self.said(stored, test):
            self.option(f"{place}.value", words[0].label)
            for index, word in enumerate((*words[1:], _END), start=1):
                self.option(f"{place}.word.{index}.value", word.label)
