"""Questions about one named row: its facts, its parent and its children."""

from dataclasses import replace

from sqlsketch.english import possessive, singular
from sqlsketch.query.tree import Term
from sqlsketch.synthesize import naming, selections, subjects
from sqlsketch.synthesize.entities import Route
from sqlsketch.synthesize.selections import Pair, Selection
from sqlsketch.synthesize.speaker import Speaker, require
from sqlsketch.synthesize.subjects import describe


def lookup(speaker: Speaker) -> Pair:
    """A fact about one named row."""
    entity = speaker.entity()
    row = naming.one_row(speaker, entity)
    facts = [one for one in entity.attributes if one not in entity.name and one.role != "reference"]
    asked = [one for one in facts if "ask" in one.sense or "done" in one.sense]
    if asked and speaker.chance(0.4, 0.05):
        fact = speaker.pick(asked)
        template = fact.sense.get("ask") or f"when was {{x}} {fact.sense['done']}"
        question, terms = speaker.fill(template, x=row.words), (fact.term,)
        return question, describe(speaker, entity, [row]).query(terms)
    if speaker.chance(0.15, 0.35):
        selection = Selection("", (entity.star,))
        question = speaker.say("about row", x=row.words)
    else:
        count = min(len(facts), speaker.pick((1, 1, 1, 2, 2, 3))) or 1
        selection = selections.naming_all(speaker, speaker.several(facts, count))
        question = speaker.say("fact", c=selection.words, x=row.words, owner=possessive(row.words))
    return question, describe(speaker, entity, [row]).query(selection.terms)


def parent_of_row(speaker: Speaker) -> Pair:
    """ "Who is Dara's manager", "which team is Dara in"."""
    route = speaker.route(to_many=True)
    row = naming.one_row(speaker, route.target)
    selection = selections.selection(speaker, route.origin, 0.25)
    noun = speaker.noun(route.origin, many=False)
    slots = {"x": row.words, "owner": possessive(row.words), "noun": noun, "c": selection.words}
    if "ask" in route.sense and not selection.words and speaker.chance(0.4):
        question = speaker.fill(route.sense["ask"], **slots)
    else:
        who = route.origin.is_person or speaker.plain(route.origin).is_person
        bank = "parent's columns" if selection.words else "parent who" if who else "parent which"
        question = speaker.say(bank, **slots)
    subject = describe(speaker, route.origin, [replace(row, joins=route.joins)])
    return question, subject.query(selection.terms, distinct=speaker.greatsql)


def children_of_row(speaker: Speaker) -> Pair:
    """ "How many dives did Maren log", "what did Ana buy", "how much did Ana spend"."""
    route = speaker.route(to_many=speaker.chance(0.25))
    require(not route.role and (route.via or not route.to_many))
    entity, row = route.origin, naming.one_row(speaker, route.target)
    own = [subjects.simple(speaker, entity)] if speaker.chance(0.25) else []
    rows = describe(speaker, entity, own)
    tied = replace(row, joins=route.joins)
    later = bool(own) and rows.phrase != rows.head and speaker.chance(0.6)
    later = later and rows.phrase.startswith(f"{rows.head} ")
    xs, rest = (rows.head, rows.phrase[len(rows.head) :]) if later else (rows.phrase, "")
    rows = replace(rows, clauses=(tied, *own) if later else (*own, tied))
    slots = {"xs": xs, "x": row.words, "do": _verb(speaker, route)}
    if entity.playing("measure") and not route.to_many and speaker.chance(0.3):
        attribute = speaker.pick(entity.playing("measure"))
        label = speaker.label(attribute)
        bank = "many" if singular(label) != label else "much"
        if attribute.mentions("money") and not own and speaker.chance(0.6):
            bank = "money"
        question = speaker.say(f"row's {bank}", label=label, **slots)
        return question + rest, rows.query([Term(attribute.column, "SUM")])
    if speaker.chance(0.5):
        return speaker.say("row's count", **slots) + rest, rows.query([entity.count])
    shown = selections.unnamed(speaker, entity).terms
    query = rows.query(shown, distinct=speaker.greatsql and route.to_many)
    return speaker.say("row's rows", **slots) + rest, query


def _verb(speaker: Speaker, route: Route) -> str:
    """What the target does to the origin."""
    if route.via and route.via[0].activity and route.target.is_person and speaker.chance(0.8):
        return speaker.fill(route.via[0].activity["do"])
    return speaker.say("do") if speaker.chance(0.7 if route.target.is_person else 0.35) else "have"
