"""Questions of both, either and but-not, answered with INTERSECT, UNION and EXCEPT."""

from dataclasses import replace

from sqlsketch.english import plural
from sqlsketch.query.tree import SET_OPERATORS, SetOperator
from sqlsketch.synthesize import clauses, implicit, naming, relations, selections, subjects
from sqlsketch.synthesize.selections import Pair
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import describe

_OPERATORS: tuple[SetOperator, ...] = ("INTERSECT", "INTERSECT", "EXCEPT")


def shared_values(speaker: Speaker) -> Pair:
    """ "Countries with both old and young singers"."""
    entity, operator = speaker.entity(), speaker.pick(_OPERATORS)
    attribute = speaker.pick(entity.playing("category"))
    make = speaker.pick((clauses.compared, implicit.implied, clauses.matching, subjects.simple))
    first, second = (describe(speaker, entity, [make(speaker, entity)]) for _ in range(2))
    left, right = first.query([attribute.term]), second.query([attribute.term])
    require(left != right and left.columns.count(attribute.column) == 1)
    require(right.columns.count(attribute.column) == 1)
    labels = plural(speaker.label(attribute))
    question = speaker.say(f"sets {operator}", xs=labels, a=first.phrase, b=second.phrase)
    return question, replace(left, compound=(operator, right))


def shared_parents(speaker: Speaker) -> Pair:
    """ "Customers with orders in 2023 but none in 2024"."""
    route, operator = speaker.route(to_many=True), speaker.pick(_OPERATORS)
    parent, child = route.origin, route.target
    selection = selections.selection(speaker, parent, 0.3)
    make = speaker.pick((clauses.compared, implicit.implied, subjects.simple, naming.named))
    first, second = (describe(speaker, child, [make(speaker, child)]) for _ in range(2))
    require(first.where != second.where)
    slots = {"xs": speaker.noun(parent), "a": first.phrase, "b": second.phrase}
    if selection.words:
        phrase = speaker.say(f"set phrase {operator}", **slots)
        question = speaker.say("columns", c=selection.words, x=phrase)
    else:
        question = speaker.say(f"sets {operator}", **slots)
    left, right = (rows.query(selection.terms, route.joins) for rows in (first, second))
    return question, replace(left, compound=(operator, right))


def either_way(speaker: Speaker) -> Pair:
    """Rows that pass a test of their own or a test on their children."""
    route = speaker.route(to_many=True)
    require(not route.role)
    entity = route.origin
    selection = selections.selection(speaker, entity, 0.4)
    parts = subjects.simple(speaker, entity), relations.through(speaker, route)
    first, second = (describe(speaker, entity, [part]) for part in parts)
    require(first.predicate and second.predicate)
    phrase = speaker.say("set phrase UNION", xs=first.head, a=first.predicate, b=second.predicate)
    query = first.query(selection.terms, compound=("UNION", second.query(selection.terms)))
    return selections.asked(speaker, selection, phrase), query


def across_tables(speaker: Speaker) -> Pair:
    """A column that two tables have in common, such as the cities of shops and of suppliers."""
    one, other = speaker.several(speaker.entities, 2)
    left, right = speaker.pick(
        [
            (mine, theirs)
            for mine in one.playing("category", "name")
            for theirs in other.playing("category", "name")
            if mine.labels[-1] == theirs.labels[-1]
        ]
    )
    operator = speaker.pick(SET_OPERATORS + SET_OPERATORS[:1])
    first, second = describe(speaker, one), describe(speaker, other)
    labels = plural(left.labels[-1])
    question = speaker.say(f"across {operator}", xs=labels, a=first.phrase, b=second.phrase)
    return question, first.query([left.term], compound=(operator, second.query([right.term])))
