"""Questions that list rows or their columns."""

from sqlsketch.english import plural, possessive, spelt, third_person
from sqlsketch.query.tree import Ordering
from sqlsketch.synthesize import clauses, literals, relations, selections
from sqlsketch.synthesize.clauses import Clause
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.selections import Pair, Selection, determined, requested
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import Subject, describe


def rows(speaker: Speaker) -> Pair:
    entity = speaker.entity()
    subject = relations.subject(speaker, entity, 0.62 if speaker.formal else 0.87, many=None)
    return listing(
        speaker, subject, selections.selection(speaker, entity, 0.4 + speaker.formal / 4)
    )


def listing(speaker: Speaker, subject: Subject, selection: Selection, sort: float = 0.14) -> Pair:
    entity, phrase = subject.entity, determined(speaker, subject)
    if not selection.words and speaker.chance(0.06, 0.02):
        selection = Selection(speaker.say("everything"), (entity.star,))
        question = requested(speaker, f"{selection.words} {phrase}")
    elif selection.words:
        question = _columns_of(speaker, subject, selection, phrase)
    elif subject.predicate and speaker.chance(0.45, 0.03):
        who = _only_people(speaker, subject)
        bank = "who" if who and speaker.chance(0.4) else "which"
        question = _which(speaker, subject, bank)
    else:
        question = requested(speaker, phrase)
    ending, order = _maybe_sorted(speaker, entity, sort if subject.clauses else sort * 1.7)
    distinct = speaker.greatsql and subject.repeats
    return question + ending, subject.query(selection.terms, distinct=distinct, order_by=order)


def related_rows(speaker: Speaker) -> Pair:
    """Rows of one table, filtered by the table beside it."""
    route = speaker.route()
    part = speaker.attempt({relations.through: (8, 4), relations.to_row: (1.2, 5)}, route)
    lone = route.to_many and speaker.formal and (part.unique or speaker.chance(0.1))
    entity = route.origin if not route.role else speaker.plain(route.origin)
    subject = describe(speaker, entity, [part], many=not lone)
    return listing(speaker, subject, selections.selection(speaker, entity, 0.15), sort=0.03)


def having_children(speaker: Speaker) -> Pair:
    entity = speaker.plain(speaker.route(to_many=True).origin)
    subject = describe(speaker, entity, [relations.existing(speaker, entity)])
    return listing(speaker, subject, selections.selection(speaker, entity, 0.15), sort=0.02)


def if_it_is(speaker: Speaker) -> Pair:
    """GreatSQL's "the name and id of the room if it is above 5", which tests the last column."""
    entity = speaker.entity()
    tested = speaker.pick(
        entity.playing("key", "measure") * 4 + entity.playing("last name", "name")
    )
    others = [one for one in selections.some_attributes(speaker, entity)[1:] if one is not tested]
    selection = selections.naming_all(speaker, [*others, tested])
    test, condition = clauses.any_test(speaker, tested)
    many = tested.role != "key"
    subject = describe(
        speaker, entity, [Clause(speaker.say("if it is", test=test), condition)], many
    )
    ending, order = _maybe_sorted(speaker, entity, 0.4 if many else 0.03)
    question = requested(speaker, f"the {selection.words} of the {subject.phrase}")
    return question + ending, subject.query(selection.terms, order_by=order)


def first_rows(speaker: Speaker) -> Pair:
    entity = speaker.entity()
    subject = relations.subject(speaker, entity, 0.1, once=True)
    words, limit = literals.small_number(speaker, 2, 60 if speaker.formal else 20)
    words = spelt(limit) if speaker.chance(0, 0.9) else words
    phrase = speaker.say("first rows", n=words, x=subject.phrase)
    if speaker.chance(0.06):
        subject, limit = describe(speaker, entity, many=False), 1
        phrase = f"the first {subject.phrase}"
    selection = selections.selection(speaker, entity, 0.2)
    if selection.words:
        phrase = f"the {selection.words} of {phrase}"
    ending, order = _maybe_sorted(speaker, entity, 0.12)
    query = subject.query(selection.terms, order_by=order, limit=limit)
    return requested(speaker, phrase) + ending, query


def distinct_values(speaker: Speaker) -> Pair:
    entity = speaker.entity()
    attribute = speaker.pick(entity.playing("category") * 4 + entity.playing("year", "name"))
    subject = relations.subject(speaker, entity, 0.35)
    labels = plural(speaker.label(attribute))
    question = speaker.say("distinct", labels=labels, x=subject.phrase)
    return question, subject.query([attribute.term], distinct=True)


def both_tables(speaker: Speaker) -> Pair:
    """Columns, or whole rows, of two tables side by side."""
    route = speaker.route(to_many=True if speaker.chance(0.25, 0.85) else None)
    near, far = route.origin, route.target
    if route.role and route.to_many:
        require(not route.is_loop)
    named = speaker.chance(0.5, 0.82)
    left = selections.columns(speaker, near, 5) if named else selections.unnamed(speaker, near)
    right = selections.selection(speaker, far, (0.97 if named else 0.04) if speaker.formal else 0.6)
    subject = relations.subject(speaker, near, 0.03 if speaker.formal else 0.25, once=True)
    others = speaker.noun(far, many=route.to_many or speaker.formal)
    question = speaker.say(
        f"beside {'columns' if left.words else 'rows'} {'columns' if right.words else 'rows'}",
        a=left.words,
        b=right.words,
        xs=subject.phrase,
        x=speaker.noun(near, many=False) if not subject.clauses else subject.phrase,
        xs_own=possessive(subject.phrase),
        ys=others,
        ys_own=possessive(others),
    )
    ending, order = _maybe_sorted(speaker, near, 0.04 if speaker.formal else 0.1)
    return question + ending, subject.query(left.terms + right.terms, route.joins, order_by=order)


def by_role(speaker: Speaker) -> Pair:
    """Rows tied to a named row by one of several keys, or by a key to their own table."""
    route = speaker.pick([one for entity in speaker.entities for one in entity.routes if one.role])
    entity = speaker.plain(route.origin)
    parts = [speaker.attempt({relations.to_row: (1, 3), relations.through: (1, 1)}, route)]
    subject = describe(speaker, entity, parts)
    if speaker.chance(0.25) and not route.to_many:
        return speaker.say("count", x=subject.phrase), subject.query([entity.count])
    selection = selections.selection(speaker, entity, 0.2)
    if route.is_loop and subject.predicate and not selection.words and speaker.chance(0.5):
        question = _which(speaker, subject, "who")
        return question, subject.query(selection.terms, distinct=speaker.greatsql and route.to_many)
    return listing(speaker, subject, selection, sort=0.03)


def _columns_of(speaker: Speaker, subject: Subject, selection: Selection, phrase: str) -> str:
    if subject.phrase == subject.head and speaker.chance(0.25, 0.15):
        one = speaker.noun(subject.entity, many=False) if not subject.clauses else subject.head
        words = speaker.say("owned", c=selection.words, owner=possessive(subject.head), x=one)
        return requested(speaker, words)
    return speaker.say("columns", c=selection.words, x=phrase)


def _maybe_sorted(
    speaker: Speaker, entity: Entity, odds: float
) -> tuple[str, tuple[Ordering, ...]]:
    if not speaker.chance(odds):
        return "", ()
    words, order = selections.sorting(speaker, entity)
    return " " + words, order


def _only_people(speaker: Speaker, subject: Subject) -> bool:
    """Whether "who" can stand for the subject's head with nothing lost."""
    people = [one.source for one in speaker.entities if one.is_person]
    bare = any(subject.head in noun for noun in subject.entity.nouns)
    return bare and people == [subject.entity.source]


def _which(speaker: Speaker, subject: Subject, bank: str) -> str:
    predicate = subject.predicate
    if bank == "who" and subject.many:
        predicate = third_person(predicate)
    return speaker.say(bank, head=subject.head, predicate=predicate)
