"""Gold's choices: what each slot should take so that a program gives back a given query."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlsketch.decode.menus import Menus
from sqlsketch.decode.scope import MAX_EXTRA, PATTERNS, QUERY
from sqlsketch.decode.slot import Decoded, Option, Program, Slot, Walk
from sqlsketch.errors import SQLSketchError
from sqlsketch.link.sources import flag_of, says
from sqlsketch.query.tree import Column, Condition, Join, Query, Source, Term, Value


class Inexpressible(SQLSketchError):
    """A query that no legal sequence of choices gives."""


class Replay(NamedTuple):
    taken: list[tuple[Slot, int]]
    query: Query
    # Slots where gold is not on offer, though the rest of the query can still be learnt: a value
    # that the question does not say, or a join along no known key. They take their first option.
    guessed: set[str]

    @property
    def pins(self) -> dict[str, str]:
        asked = (each for each in self.taken if len(each[0].options) > 1)
        return {slot.id: slot.options[i].label for slot, i in asked if slot.id not in self.guessed}


class Gold:
    """The answer for each slot id, or a function that finds it among the options."""

    def __init__(self, menus: Menus) -> None:
        self.menus = menus
        self.answers: dict[str, Any] = {}
        self._claimed: set[tuple[int, int] | None] = set()

    def replay(self, program: Callable[[Menus], Program[Decoded]]) -> Replay:
        walk, guessed = Walk(lambda: program(self.menus)), set()
        while not walk.result:
            slot, answer = walk.slot, self.answers.get(walk.slot.id, _MISSING)
            if callable(answer):
                index = answer(slot.options)
            else:
                index = _first(slot.options, lambda value: value == answer)  # noqa: B023
            if index is None and slot.role not in ("value", "extra", "path"):
                raise Inexpressible(f"no legal {slot.role} in {slot.clause.upper()}")
            if index is None:
                guessed.add(slot.id)
            walk.take(index or 0)
        for slot, _ in walk.taken:  # a slot with one option is taken unasked
            answer = self.answers.get(slot.id, _MISSING)
            if slot.role == "aggregate" and not any(o.value == answer for o in slot.options):
                raise Inexpressible("a `*` where it cannot stand")
        return Replay(walk.taken, walk.result.query, guessed)

    def column(self, place: str, column: Column) -> None:
        self.answers[f"{place}.column"] = Column(Source(column.source.table), column.name)
        self.answers[f"{place}.copy"] = column.source.copy

    def term(self, place: str, term: Term) -> None:
        self.column(place, term.column)
        self.answers[f"{place}.aggregate"] = (
            term.aggregate,
            term.distinct and term.aggregate == "COUNT",
        )
        self.answers[f"{place}.arithmetic"] = term.arithmetic[0] if term.arithmetic else None
        if term.arithmetic:
            self.column(f"{place}.other", term.arithmetic[1])

    def operands(self, place: str, test: Condition) -> None:
        self.answers[f"{place}.size"] = len(test.operands)
        for index, operand in enumerate(test.operands):
            if isinstance(operand, Query):
                self.answers[f"{place}.size"] = self.answers[f"{place}.value"] = QUERY.value
            elif isinstance(operand, Column):
                self.answers[f"{place}.value"] = Column(Source(operand.source.table), operand.name)
                self.answers[f"{place}.value.copy"] = operand.source.copy
            elif "LIKE" in test.operator:
                pattern = str(operand.value)
                form = "%" * pattern.startswith("%") + "{}" + "%" * pattern.endswith("%")
                self.answers[f"{place}.pattern"] = next(k for k, v in PATTERNS.items() if v == form)
                self.value(place, pattern.strip("%"), test)
            else:
                listed = test.operator in ("BETWEEN", "IN", "NOT IN")
                self.value(f"{place}.{index}" if listed else place, operand.value, test)

    def value(self, place: str, stored: str | int | float, test: Condition) -> None:
        self.answers[f"{place}.value"] = self._finder(stored)

    def said(self, stored: str | int | float, test: Condition) -> list[Option]:
        """The question's words for a value, one by one; or an implied value; or nothing."""
        options = self.menus.spans.values(test.term, test.operator)
        index = self._finder(stored)(options)
        return [] if index is None else self.menus.spans.words_of(options[index])

    def option(self, slot_id: str, label: str) -> None:
        """By label, since two places in a question can hold equal values."""

        def find(options: Sequence[Option]) -> int | None:
            return next((i for i, option in enumerate(options) if option.label == label), None)

        self.answers[slot_id] = find

    def limit(self, prefix: str, limit: int | None) -> None:
        def find(options: Sequence[Option]) -> int | None:
            found = [i for i, option in enumerate(options) if option.value == Value(limit or 0)]
            return (found[-1] if limit == 1 else found[0]) if found else None

        self.answers[f"{prefix}limit.value"] = find

    def from_clause(self, prefix: str, query: Query) -> None:
        """Names extra tables, the ends of the path first, until the search can find gold's."""
        named = list(dict.fromkeys(column.source for column in query.columns))
        ends = [source for join in query.joins for source in join.sources]
        waiting = sorted((s for s in query.sources if s not in named), key=ends.count)
        graph = self.menus.graph
        joinable = len({graph.component[source.table] for source in query.sources}) == 1
        twins = [source for source in query.sources if source.copy]
        if not joinable or len(twins) > 1 or any(s.table not in graph.repeatable for s in twins):
            raise Inexpressible("tables that no key connects")
        for index in range(MAX_EXTRA):
            found = any({*path.sources} >= {*query.sources} for path in graph.paths(tuple(named)))
            extra = None if found else waiting.pop(0)
            self.answers[f"{prefix}from.{index}.extra"] = extra
            if not extra:
                break
            named.append(extra)

        def find(options: Sequence[Option]) -> int | None:
            wanted = _pairs(query.joins)
            return _first(options, lambda path: _pairs([e.join for e in path.edges]) >= wanted)

        self.answers[f"{prefix}from.path"] = find

    def _finder(self, stored: str | int | float) -> Callable[[Sequence[Option]], int | None]:
        """Finds the span that says a value best, preferring one that no earlier slot took."""

        def find(options: Sequence[Option]) -> int | None:
            ranked = []
            for index, (_, said, _, _) in enumerate(options):
                if not isinstance(said, Value):
                    continue
                if isinstance(said.value, bool):
                    fit = int(flag_of(stored) == said.value)
                else:
                    fit = says(str(said.value), stored)
                if fit:
                    ranked.append((not said.span, -fit, said.span in self._claimed, index))
            if not ranked:
                return None
            self._claimed.add(options[best := min(ranked)[-1]].value.span)
            return best

        return find


_MISSING = object()


def _first(options: Sequence[Option], wanted: Callable[[Any], bool]) -> int | None:
    return next((index for index, option in enumerate(options) if wanted(option.value)), None)


def _pairs(joins: Sequence[Join]) -> set[frozenset[Column]]:
    return {frozenset(pair) for join in joins for pair in join.pairs}
