"""`Subject`: the rows that a question is about, as a noun with clauses on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlsketch.english import plural, third_person
from sqlsketch.query.tree import Filter, Join, Junction, Query, Term, combine, conditions
from sqlsketch.synthesize import clauses, dates, implicit, measures, naming
from sqlsketch.synthesize.clauses import AFTER, BEFORE, INSTEAD, Clause
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.speaker import Speaker, Weights, require

ClauseMakers = dict[Callable[..., Clause], Weights]

SIMPLE: ClauseMakers = {
    clauses.compared: (22, 18),
    implicit.comparative: (1, 8),
    clauses.keyed: (30, 2),
    clauses.matching: (10, 10),
    clauses.containing: (2, 3),
    implicit.about: (5, 2),
    clauses.among: (4, 4),
    implicit.implied: (2, 24),
    implicit.kind_as_noun: (0, 8),
    implicit.against_zero: (0, 4),
    implicit.flagged: (2, 25),
    clauses.missing: (0.3, 3),
    dates.dated: (1, 20),
    naming.named: (2, 1.5),
}


@dataclass(frozen=True)
class Subject:
    entity: Entity
    head: str  # "red cars"
    phrase: str  # "red cars that cost under 5"
    predicate: str  # "cost under 5", where all that follows the head can be said so
    clauses: tuple[Clause, ...]
    many: bool

    @property
    def where(self) -> Filter | None:
        return combine("AND", *(clause.filter for clause in self.clauses))

    @property
    def joins(self) -> tuple[Join, ...]:
        return tuple(join for clause in self.clauses for join in clause.joins)

    @property
    def repeats(self) -> bool:
        return any(clause.repeats for clause in self.clauses)

    def query(self, select: Iterable[Term], joins: tuple[Join, ...] = (), **rest: Any) -> Query:
        """A query on these rows. Unfit if the joins would reach one table in two ways."""
        joins = tuple(dict.fromkeys(joins + self.joins))
        sources = tuple(dict.fromkeys(source for join in joins for source in join.sources))
        require(not joins or len(sources) == len(joins) + 1)
        sources = sources or (self.entity.source,)
        return Query(tuple(select), sources, joins, where=self.where, **rest)


def describe(
    speaker: Speaker, entity: Entity, parts: Sequence[Clause] = (), many: bool | None = True
) -> Subject:
    """With `many` as None, the noun is singular where the clauses suggest one row."""
    if many is None:
        many = not (parts and all(part.unique for part in parts) and speaker.chance(0.85))
    before = [part for part in parts if part.words.startswith(BEFORE)]
    kinds = [part for part in parts if part.words.startswith(INSTEAD)][:1]
    after = [part for part in parts if not part.words.startswith((BEFORE, INSTEAD))]
    noun = speaker.noun(entity, many)
    if kinds:
        noun = plural(kinds[0].words[1:]) if many else kinds[0].words[1:]
    head = " ".join([*(part.words[1:] for part in before), noun])
    phrase = head
    for index, part in enumerate(after):
        link = speaker.fill(" [and|and|and|] ") if index else ""
        phrase += f" {link} {_attached(speaker, entity, part.words, many)}"
    predicate = ""
    if not any(part.words.startswith(AFTER) for part in after):
        predicate = " and ".join(p.words if many else third_person(p.words) for p in after)
        if after[1:] and speaker.chance(0.4):
            phrase = f"{head} that {predicate}"
    return Subject(entity, head, phrase, predicate, (*before, *kinds, *after), many)


def simple(speaker: Speaker, entity: Entity) -> Clause:
    return speaker.attempt(SIMPLE, entity)


def either(speaker: Speaker, entity: Entity) -> Clause:
    first, second = simple(speaker, entity), simple(speaker, entity)
    require(not any(part.words.startswith((BEFORE, AFTER, INSTEAD)) for part in (first, second)))
    require(not any(isinstance(part.filter, Junction) for part in (first, second)))
    require(first.filter != second.filter)
    verb, _, rest = second.words.partition(" ")
    shared = first.words.startswith(f"{verb} ") and speaker.chance(0.7)
    words = f"{first.words} or {rest if shared else second.words}"
    return Clause(words, Junction("OR", (first.filter, second.filter)))


OWN: ClauseMakers = {
    simple: (94, 80),
    either: (1, 7),
    measures.against_average: (1.5, 4),
    measures.against_column: (0.2, 4),
    measures.computed: (0, 1.5),
    naming.against_row: (2, 4),
    naming.against_all: (0.7, 1),
}


def distinct_columns(parts: Sequence[Clause]) -> list[Clause]:
    """The clauses, less any that tests a column again and so might contradict another."""
    kept: dict[Term, Clause] = {}
    for part in parts:
        kept.setdefault(next(conditions(part.filter)).term, part)
    return list(kept.values())


def _attached(speaker: Speaker, entity: Entity, words: str, many: bool) -> str:
    """A predicate as it follows a noun: "have a lab" gives "with a lab" or "that has a lab"."""
    if words.startswith(AFTER):
        return words[1:]
    verb, _, rest = words.partition(" ")
    if verb == "have" and not rest.startswith(("been", "not", "never")) and speaker.chance(0.65):
        return f"{speaker.say('with')} {rest}"
    if verb in ("are", "were") and " " in rest and speaker.chance(0.75):
        return rest
    pronoun = "who" if entity.is_person and speaker.chance(0.6, 0.05) else speaker.say("that")
    return f"{pronoun} {words if many else third_person(words)}"
