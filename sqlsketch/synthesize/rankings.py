"""Questions about the top or the bottom rows."""

from dataclasses import replace

from sqlsketch.english import singular
from sqlsketch.query.tree import Condition, Ordering, Term
from sqlsketch.synthesize import literals, measures, relations, selections
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.selections import Pair, Selection
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import Subject, describe


def extreme(speaker: Speaker) -> Pair:
    entity = speaker.entity()
    count, limit = literals.small_number(speaker, 2, 10) if speaker.chance(0.4, 0.2) else ("", 1)
    subject = relations.subject(speaker, entity, 0.25, many=limit > 1, once=True)
    selection = selections.selection(speaker, entity, 0.35)
    make = {_by_adjective: (1, 5), _by_column: (4, 5)}
    question, ordering = speaker.attempt(make, subject, selection, count)
    term = ordering.term
    if speaker.greatsql and limit == 1 and not subject.clauses and not term.arithmetic:
        best = measures.alone(Term(term.column, "MAX" if ordering.descending else "MIN"))
        query = subject.query(selection.terms)
        return question, replace(query, where=Condition(term, "=", (best,)))
    return question, subject.query(selection.terms, order_by=(ordering,), limit=limit)


def sorted_rows(speaker: Speaker) -> Pair:
    """ "Sort the lakes by area"."""
    entity = speaker.entity()
    subject = relations.subject(speaker, entity, 0.25, once=True)
    label, way, ordering = selections.sort_key(speaker, entity)
    rows = selections.determined(speaker, subject)
    question = speaker.say("sort rows", x=rows, label=label, way=way)
    selection = selections.selection(speaker, entity, 0.25)
    if selection.words:
        question += " " + speaker.say("and show", c=selection.words)
    return question, subject.query(selection.terms, order_by=(ordering,))


def parent_of_extreme(speaker: Speaker) -> Pair:
    """ "Which customer placed the largest order"."""
    route = speaker.route(to_many=True)
    child = describe(speaker, route.target, many=False)
    if speaker.chance(0.6):
        adjective, ordering = selections.superlative(speaker, route.target)
        most = f"{adjective} {child.phrase}"
    else:
        label, term, scale = _ranked(speaker, route.target)
        ordering = Ordering(term, speaker.chance(0.7))
        best = speaker.say(f"{'top' if ordering.descending else 'bottom'} {scale}", label=label)
        most = f"{child.phrase} with the {best}"
    selection = selections.selection(speaker, route.origin, 0.3)
    noun = speaker.noun(route.origin, many=False)
    if selection.words:
        question = selections.asked(speaker, selection, f"the {noun} with the {most}")
    else:
        bank = (
            "who has most" if route.origin.is_person and speaker.chance(0.4) else "which has most"
        )
        question = speaker.say(bank, x=noun, most=most)
    return question, child.query(selection.terms, route.joins, order_by=(ordering,), limit=1)


def extreme_value(speaker: Speaker) -> Pair:
    """ "How old is the oldest player", "when was the latest order"."""
    entity = speaker.entity()
    adjective, ordering = selections.superlative(speaker, entity)
    attribute = next(one for one in entity.attributes if one.term == ordering.term)
    dated = attribute.role != "measure" and "age" not in attribute.sense
    require(dated or "ask" in attribute.sense)
    subject = relations.subject(speaker, entity, 0.35, many=False, once=True)
    template = "when was {x}" if dated else attribute.sense["ask"]
    question = speaker.fill(template, x=f"the {adjective} {subject.phrase}")
    return question, subject.query(
        [Term(attribute.column, "MAX" if ordering.descending else "MIN")]
    )


def _by_adjective(
    speaker: Speaker, subject: Subject, selection: Selection, count: str
) -> tuple[str, Ordering]:
    adjective, ordering = selections.superlative(speaker, subject.entity)
    if not selection.words and speaker.chance(0.25):
        bank = "which are most" if count else "which is most"
        return speaker.say(bank, n=count, most=adjective, x=subject.phrase), ordering
    bank = "most rows" if count else "most row"
    phrase = speaker.say(bank, n=count, most=adjective, x=subject.phrase)
    if subject.entity.is_person and not selection.words and speaker.chance(0.4):
        return f"who {'are' if count else 'is'} {phrase}", ordering
    return selections.asked(speaker, selection, phrase), ordering


def _by_column(
    speaker: Speaker, subject: Subject, selection: Selection, count: str
) -> tuple[str, Ordering]:
    descending = speaker.chance(0.65)
    label, term, scale = _ranked(speaker, subject.entity)
    way = "top" if descending else "bottom"
    most = speaker.say(f"{way} {scale}", label=label)
    if not selection.words and speaker.chance(0.4, 0.2):
        bank = "which have most" if count else "which has most"
        question = speaker.say(bank, n=count, most=most, x=subject.phrase)
    else:
        bank = "rows with most" if count else "row with most"
        phrase = speaker.say(bank, n=count, most=most, x=subject.phrase, way=way, label=label)
        question = selections.asked(speaker, selection, phrase)
    return question, Ordering(term, descending)


def _ranked(speaker: Speaker, entity: Entity) -> tuple[str, Term, str]:
    if speaker.chance(0.15):
        attribute = speaker.pick(entity.playing("date", "year"))
        return speaker.label(attribute), attribute.term, "date"
    label, term = measures.measure(speaker, entity)
    return label, term, "count" if singular(label) != label and speaker.chance(0.7) else "number"
