"""Section 3.2 as written: a template, independent slots, and GROUP BY by rule."""

from dataclasses import replace

from sqlsketch.decode.gold import Gold, Replay
from sqlsketch.decode.grouping import selected_grouping
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.scope import END, Shape
from sqlsketch.decode.sketch import independent
from sqlsketch.decode.sketch.gold import answer
from sqlsketch.decode.slot import Decoded, Option, Program
from sqlsketch.query.rewrite import each_scope
from sqlsketch.query.tree import Column, Ordering, Query

KINDS = ("structure template", *independent.KINDS, "where value" + END, "having value" + END)


def program(menus: Menus) -> Program[Decoded]:
    return _Paper(menus, "", 0, ()).query(Shape())


def replay(query: Query, menus: Menus) -> Replay:
    def ungrouped(scope: Query) -> Query:
        return scope if scope.having else replace(scope, group_by=())

    independent.require_plain(query)
    gold = Gold(menus)
    answer(gold, "", each_scope(query, ungrouped))
    return gold.replay(program)


class _Paper(independent.Independent):
    def templates(self, follows: bool) -> list[Option]:
        """A template has GROUP BY only where its HAVING needs one."""
        return [t for t in super().templates(follows) if t.value.group == bool(t.value.having)]

    def group_by(self) -> Program[tuple[Column, ...]]:
        yield from ()
        return ()

    def order_by(self, aggregated: bool) -> Program[tuple[Ordering, ...]]:
        return super().order_by(aggregated=True)  # the rule then adds the grouping

    def complete(self, clauses: Query) -> Program[Query]:
        grouping = selected_grouping(clauses, self.menus.schema)
        return super().complete(replace(clauses, group_by=grouping))
