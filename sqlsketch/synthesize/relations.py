"""Clauses that reach into another table, and subjects drawn from every kind of clause."""

from dataclasses import replace

from sqlsketch.english import indefinite, possessive
from sqlsketch.query.tree import Column, Condition, Join, Operator, Query, Term
from sqlsketch.synthesize import clauses, implicit, naming, subjects
from sqlsketch.synthesize.clauses import Clause
from sqlsketch.synthesize.entities import Entity, Route
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import ClauseMakers, Subject, describe


def through(speaker: Speaker, route: Route) -> Clause:
    """Rows that are joined to a row of some description."""
    target = route.target
    inner = speaker.attempt(subjects.OWN if speaker.chance(0.1) else subjects.SIMPLE, target)
    many = None if speaker.formal else speaker.chance(0.6)
    described = describe(speaker, target, [inner], many)
    several = described.many
    if speaker.formal:
        phrase = f"the {described.phrase}"
    else:
        phrase = described.phrase if several else indefinite(described.phrase)
    if route.role:
        words = _by_role(speaker, route, phrase)
    elif (
        not speaker.formal
        and speaker.chance(0.5)
        and (done := _by_activity(speaker, route, phrase))
    ):
        words = done
    else:
        words = speaker.say("of children" if route.to_many else "of parent", x=phrase)
    return Clause(words, inner.filter, route.joins, route.to_many, route.to_many and not several)


def to_row(speaker: Speaker, route: Route) -> Clause:
    """ "Orders from Acme", "Maren's dives": rows that are joined to one that is named."""
    target = route.target
    if route.role:
        row = naming.name_of_row(speaker, target)
        words = _by_role(speaker, route, row.words, named=True)
    elif target.name and speaker.chance(0.6, 0.05) and _by_activity(speaker, route, ""):
        row = naming.one_row(speaker, target)
        words = _by_activity(speaker, route, row.words)
    elif speaker.chance(0.05, 0.25):
        row = naming.name_of_row(speaker, target, "!=")
        words = speaker.say("of all but", nouns=speaker.noun(target), x=row.words)
    elif target.name and speaker.chance(0.55, 0.15):
        row = naming.name_of_row(speaker, target)
        bank = "of person" if target.is_person else "of thing"
        words = speaker.say(bank, x=row.words, owner=possessive(row.words))
    else:
        row = naming.one_row(speaker, target)
        words = speaker.say("of children" if route.to_many else "of row", x=row.words)
    return Clause(words, row.filter, route.joins, route.to_many)


def joined(speaker: Speaker, entity: Entity) -> Clause:
    route = speaker.route(entity, to_many=False if speaker.chance(0.4) else None)
    return speaker.attempt({through: (5, 4), to_row: (2, 5), by_parent: (0.2, 2)}, route)


def by_parent(speaker: Speaker, route: Route) -> Clause:
    """A parent's column, spoken of as if it were the row's own."""
    require(not route.to_many)
    if not route.role and speaker.chance(0.6):
        inner = implicit.implied(speaker, route.target)
        return Clause(inner.words, inner.filter, route.joins)
    attribute = speaker.pick(route.target.playing("category", "measure", "name"))
    test, condition = clauses.any_test(speaker, attribute)
    owner = speaker.noun(route.target, many=False)
    words = speaker.say("parent has", owner=owner, label=attribute.labels[-1], test=test)
    return Clause(words, condition, route.joins)


def existing(speaker: Speaker, entity: Entity, depth: int = 0) -> Clause:
    """Rows that have, or lack, children of some description."""
    route = speaker.route(entity, to_many=True)
    first, *further = route.joins
    require(len(first.pairs) == 1)
    operator: Operator = "NOT IN" if speaker.chance(0.7, 0.5) else "IN"
    inner: list[Clause] = []
    if not route.is_loop and not depth and speaker.chance(0.35, 0.12):
        nested = speaker.chance(0.1, 0.3)
        inner = [existing(speaker, route.target, 1) if nested else _filter(speaker, route.target)]
    children = describe(speaker, route.target, inner)
    one = describe(speaker, route.target, inner, many=False).phrase
    inner_query = _keys_in_use(route, children, tuple(further))
    bank = "role" if route.role else "linked" if further and speaker.chance(0.5) else "exists"
    words = speaker.say(
        f"{bank} {operator}", xs=children.phrase, x=one, a_x=indefinite(one), role=route.role
    )
    activity = (*route.via, route.target)[0].activity
    if activity and not route.role and speaker.chance(0.55, 0.03):
        words = (
            _ever(speaker, route, operator, indefinite(one) if inner or further else "") or words
        )
    key = Column(entity.source, first.pairs[0][1].name)
    return Clause(words, Condition(Term(key), operator, (inner_query,)))


def orphaned(speaker: Speaker, entity: Entity) -> Clause:
    """Rows whose key points nowhere."""
    route = speaker.route(entity, to_many=False)
    require(len(route.joins) == 1)
    noun = speaker.noun(route.target, many=False)
    words = speaker.say("IS NULL", label=noun, a_label=indefinite(noun))
    return Clause(words, Condition(Term(route.joins[0].pairs[0][0]), "IS NULL"))


def own(speaker: Speaker, entity: Entity) -> Clause:
    return speaker.attempt(subjects.OWN, entity)


_ANY: ClauseMakers = {own: (70, 52), joined: (14, 40), existing: (8, 9), orphaned: (0, 0.7)}


def subject(
    speaker: Speaker, entity: Entity, filtered: float, many: bool | None = True, once: bool = False
) -> Subject:
    """Rows under up to three clauses. With `once`, no join may repeat a row."""
    parts: list[Clause] = []
    if speaker.chance(filtered):
        extra = speaker.chance(0.25, 0.05) + speaker.chance(0.04, 0)
        parts = [own(speaker, entity) for _ in range(extra)] + [speaker.attempt(_ANY, entity)]
    parts = [part for part in parts if not (once and part.repeats)]
    return describe(speaker, entity, subjects.distinct_columns(parts), many)


def _filter(speaker: Speaker, entity: Entity) -> Clause:
    return speaker.attempt({subjects.simple: (1, 3), joined: (0.1, 1)}, entity)


def _keys_in_use(route: Route, children: Subject, further: tuple[Join, ...]) -> Query:
    key = route.joins[0].pairs[0][0]
    if route.is_loop:  # the top of a hierarchy has a NULL key, which would make NOT IN false
        term = Term(Column(route.origin.source, key.name))
        return Query((term,), (route.origin.source,), where=Condition(term, "IS NOT NULL"))
    query = children.query([Term(key)], further)
    require(route.origin.source not in query.sources)
    return replace(query, sources=query.sources if query.joins else (key.source,))


def _ever(speaker: Speaker, route: Route, operator: Operator, what: str) -> str:
    """ "Have never ordered anything", "were never ordered"."""
    if what and not route.via:
        return ""
    done = speaker.fill((*route.via, route.target)[0].activity["done"])
    if route.origin.is_person:
        return speaker.say(f"ever did {operator}", done=done, x=what or speaker.say("anything"))
    return speaker.say(f"ever {operator}", done=done) + (f" by {what}" if what else "")


def _by_activity(speaker: Speaker, route: Route, other: str) -> str:
    """The verb of the table between, or of the child: "have bought Brie", "were bought by Ana"."""
    activity = (*route.via, route.origin)[0].activity
    if not activity or not (route.to_many or route.target.is_person):
        return ""
    done = speaker.fill(activity["done"])
    if route.origin.is_person and route.via:
        return speaker.say("did", done=done, x=other)
    return f"were {done} by {other}" if route.target.is_person else ""


def _by_role(speaker: Speaker, route: Route, other: str, named: bool = False) -> str:
    direction = "down" if route.to_many else "up"
    if direction in route.sense and speaker.chance(0.65):
        return speaker.fill(route.sense[direction], x=other)
    if route.to_many or named:
        return speaker.say(f"role {direction}", role=route.role, x=other)
    return f"have {other}"
