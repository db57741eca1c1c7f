"""What a question asks to see of its rows, and in what order."""

from typing import NamedTuple

from sqlsketch.english import listed, plural
from sqlsketch.query.tree import Ordering, Query, Term
from sqlsketch.synthesize import measures
from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.dates import main_date
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.speaker import Speaker
from sqlsketch.synthesize.subjects import Subject

Pair = tuple[str, Query]


class Selection(NamedTuple):
    words: str  # empty where the question names no column
    terms: tuple[Term, ...]


def unnamed(speaker: Speaker, entity: Entity) -> Selection:
    """What the convention shows when no column is named."""
    names = () if speaker.greatsql else tuple(attribute.term for attribute in entity.name)
    return Selection("", names or (entity.star,))


def some_attributes(speaker: Speaker, entity: Entity, most: int = 9) -> list[Attribute]:
    pool = [one for one in entity.attributes if one.role != "reference" or speaker.chance(0.1, 0)]
    counts = (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5) if speaker.formal else (1, 1, 1, 1, 2, 2, 2, 3)
    count = speaker.rng.randint(4, 9) if speaker.chance(0.02, 0.05) else speaker.pick(counts)
    chosen = speaker.several(pool, max(1, min(count, most, len(pool))))
    if len(entity.name) == 1 and entity.name[0] not in chosen and speaker.chance(0.4, 0.05):
        chosen[0] = entity.name[0]
    return chosen


def naming_all(speaker: Speaker, attributes: list[Attribute]) -> Selection:
    labels = [speaker.label(attribute) for attribute in attributes]
    if speaker.chance(0.35, 0.06):
        labels = [plural(label) for label in labels]
    if not speaker.terse and speaker.chance(0.08, 0.15):
        labels[1:] = [f"the {label}" for label in labels[1:]]
    words = ", ".join(labels) if speaker.chance(0.1, 0) else listed(labels)
    return Selection(words, tuple(attribute.term for attribute in attributes))


def columns(speaker: Speaker, entity: Entity, most: int = 9) -> Selection:
    chosen = some_attributes(speaker, entity, most)
    if entity.full_name and speaker.chance(0.3, 0.04):
        others = [one for one in chosen[1:] if one not in entity.full_name]
        whole = "full name" if entity.playing("name") else speaker.say("full name")
        words = listed([whole, *(speaker.label(one) for one in others)])
        return Selection(words, tuple(one.term for one in entity.full_name + others))
    selection = naming_all(speaker, chosen)
    if len(entity.playing("measure")) > 1 and speaker.chance(0.05, 0):
        words, term = measures.arithmetic(speaker, entity)
        first = naming_all(speaker, entity.name or chosen[:1])
        return Selection(f"{first.words} and {words}", (*first.terms, term))
    return selection


def selection(speaker: Speaker, entity: Entity, named: float) -> Selection:
    return columns(speaker, entity) if speaker.chance(named) else unnamed(speaker, entity)


def determined(speaker: Speaker, subject: Subject) -> str:
    """The subject's phrase after "the" or "all", unless it opens with an owner."""
    if "'s " in subject.head or "s' " in subject.head:
        return subject.phrase
    return speaker.say("some rows" if subject.clauses else "all rows", x=subject.phrase)


def requested(speaker: Speaker, words: str) -> str:
    return speaker.say("request", x=words)


def asked(speaker: Speaker, selection: Selection, phrase: str) -> str:
    if selection.words:
        return speaker.say("columns", c=selection.words, x=phrase)
    return requested(speaker, phrase)


def superlative(speaker: Speaker, entity: Entity) -> tuple[str, Ordering]:
    """An adjective that implies a column and a direction: "cheapest", "latest", "youngest"."""
    aged = any(one.sense.get("words", "").startswith("age") for one in entity.playing("measure"))
    options = [one for one in entity.playing("measure") if "most" in one.sense]
    options += [one for one in entity.playing("date", "year") if "age" in one.sense and not aged]
    date = main_date(entity)
    attribute = speaker.pick([*options, date] if date else options)
    descending = speaker.chance(0.6)
    if attribute is date:
        done = speaker.fill(attribute.sense.get("done", "")) if speaker.chance(0.3) else ""
        bank = ("latest" if descending else "earliest") + (" done" if done else "")
        words = speaker.say(bank, done=done)
    else:
        words = speaker.fill(attribute.sense["most" if descending else "least"])
    return words, Ordering(attribute.term, descending)


def sorting(speaker: Speaker, entity: Entity) -> tuple[str, tuple[Ordering, ...]]:
    """Words to put at the end of a question, with their own leading space or punctuation."""
    if speaker.chance(0.25, 0.01):
        adjective, ordering = superlative(speaker, entity)
        return speaker.say("first of all", x=adjective), (ordering,)
    if entity.name and speaker.chance(0.08, 0.01):
        return speaker.say("alphabetically"), (Ordering(entity.name[-1].term),)
    label, way, first = sort_key(speaker, entity)
    words = speaker.say("sorted", label=label, way=way)
    if speaker.chance(0.07, 0.01):
        label, way, second = sort_key(speaker, entity)
        if second.term != first.term:
            return words + " " + speaker.say("then sorted", label=label, way=way), (first, second)
    return words, (first,)


def sort_key(speaker: Speaker, entity: Entity) -> tuple[str, str, Ordering]:
    """Words for what to sort by, words for which way, and the ordering."""
    ranked = entity.playing("measure") * 3 + entity.playing("key", "date", "year", "name")
    attribute = speaker.pick(ranked + entity.playing("last name", "category"))
    label, term = speaker.label(attribute), attribute.term
    if attribute.role == "measure":
        label, term = measures.measure(speaker, entity)
    descending = speaker.chance(0.5)
    scale = "date" if attribute.role in ("date", "year") else attribute.field.kind
    way = speaker.say(f"{'down' if descending else 'up'} {scale}")
    if not descending and speaker.chance(0.35, 0.15):
        way = ""
    return label, way, Ordering(term, descending)
