"""Questions whose answer is one row of counts or aggregates."""

from sqlsketch.english import listed, plural, possessive, singular
from sqlsketch.query.tree import Aggregate, Term
from sqlsketch.synthesize import measures, relations
from sqlsketch.synthesize.selections import Pair, determined, requested
from sqlsketch.synthesize.speaker import Speaker
from sqlsketch.synthesize.subjects import Subject, describe

_SPREAD: tuple[Aggregate, ...] = ("MIN", "MAX", "AVG")


def count(speaker: Speaker) -> Pair:
    entity = speaker.entity()
    if speaker.chance(0.03, 0.2):
        subject = describe(speaker, entity, [relations.existing(speaker, entity)])
    else:
        subject = relations.subject(speaker, entity, 0.4 if speaker.formal else 0.85)
    if subject.predicate and speaker.chance(0.5, 0.15):
        question = speaker.say("how many", head=subject.head, predicate=subject.predicate)
    else:
        question = speaker.say("count", x=subject.phrase)
    term = Term(entity.key.column, "COUNT", distinct=True) if subject.repeats else entity.count
    return question, subject.query([term])


def count_distinct(speaker: Speaker) -> Pair:
    entity = speaker.entity()
    subject = relations.subject(speaker, entity, 0.3)
    if speaker.chance(0.25):
        route = speaker.pick([r for r in entity.routes if not r.to_many and len(r.joins) == 1])
        labels, column = speaker.noun(route.target), route.joins[0].pairs[0][0]
    else:
        attribute = speaker.pick(entity.playing("category") * 4 + entity.playing("year", "name"))
        labels, column = plural(speaker.label(attribute)), attribute.column
    question = speaker.say("count distinct", labels=labels, x=subject.phrase)
    return question, subject.query([Term(column, "COUNT", distinct=True)])


def aggregate(speaker: Speaker) -> Pair:
    entity = speaker.entity()
    subject = relations.subject(speaker, entity, 0.12 if speaker.formal else 0.6, once=True)
    parts = [measures.aggregated(speaker, entity) for _ in range(1 + speaker.chance(0.15))]
    if speaker.chance(0.06, 0.02):
        parts.insert(speaker.chance(0.5), (speaker.fill("[count|number]"), entity.count))
    words = {term: words for words, term in parts}
    return _of_rows(speaker, listed(list(words.values())), subject), subject.query(words)


def spread(speaker: Speaker) -> Pair:
    """One or more aggregates of one column, which may be a key or a date."""
    entity = speaker.entity()
    keys = entity.playing("key") * 2 if speaker.formal else []
    attribute = speaker.pick(entity.playing("measure") * 2 + entity.playing("date", "year") + keys)
    dated = attribute.role in ("date", "year")
    options: tuple[Aggregate, ...] = _SPREAD[:2] if dated else _SPREAD
    if attribute.role == "measure" and speaker.chance(0.25):
        options = (*options, "SUM")
    chosen = speaker.several(options, min(len(options), speaker.pick((1, 1, 1, 2, 2, 2, 3, 4))))
    suffix = " date" if dated and speaker.chance(0.9, 0.15) else ""
    words = listed([speaker.say(one + suffix) for one in chosen])
    subject = relations.subject(speaker, entity, 0.06 if speaker.formal else 0.35, once=True)
    question = _of_rows(speaker, f"{words} {speaker.label(attribute)}", subject)
    return question, subject.query(Term(attribute.column, one) for one in chosen)


def how_much(speaker: Speaker) -> Pair:
    """ "How many seats" is a sum where the noun is a numeric column, or its unit."""
    entity = speaker.entity()
    attribute = speaker.pick(entity.playing("measure"))
    subject = relations.subject(speaker, entity, 0.7, once=True)
    label, phrase = speaker.label(attribute), determined(speaker, subject)
    if "mean" in attribute.sense and speaker.chance(0.5):
        question = speaker.fill(attribute.sense["mean"], x=phrase)
        return question, subject.query([Term(attribute.column, "AVG")])
    if attribute.unit and speaker.chance(0.7):
        label = attribute.field.label.rpartition(" ")[2]
    many = singular(label) != label or (attribute.unit and label not in attribute.labels)
    question = speaker.say("sum many" if many else "sum much", label=label, x=phrase)
    return question, subject.query([Term(attribute.column, "SUM")])


def _of_rows(speaker: Speaker, words: str, subject: Subject) -> str:
    if not subject.clauses and speaker.chance(0.3, 0.04) and _unmistakable(speaker, subject, words):
        return requested(speaker, speaker.fill("the {x}", x=words))
    if subject.phrase == subject.head and speaker.chance(0.1, 0.25):
        return requested(speaker, f"the {possessive(subject.head)} {words}")
    return speaker.say("aggregate", c=words, x=determined(speaker, subject))


def _unmistakable(speaker: Speaker, subject: Subject, words: str) -> bool:
    """Whether no other table has a column that these words could mean."""
    others = (one for one in speaker.entities if one.source != subject.entity.source)
    return not any(one.labels[-1] in words for other in others for one in other.attributes)
