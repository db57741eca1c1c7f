"""Things to add up, rank or compare: a numeric column, arithmetic on two, or an aggregate."""

from dataclasses import replace

from sqlsketch.query.tree import ARITHMETIC, Aggregate, Condition, Query, Term
from sqlsketch.synthesize import literals
from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.clauses import ORDERED, Clause, stating
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.speaker import Speaker, require

_AGGREGATES: tuple[Aggregate, ...] = ("AVG", "AVG", "AVG", "SUM", "SUM", "SUM", "MAX", "MAX", "MIN")


def measure(speaker: Speaker, entity: Entity) -> tuple[str, Term]:
    attributes = entity.playing("measure")
    if attributes[1:] and speaker.chance(0.5 if _price_and_quantity(entity) else 0.13, 0):
        return arithmetic(speaker, entity)
    attribute = speaker.pick(attributes)
    return speaker.label(attribute), attribute.term


def arithmetic(speaker: Speaker, entity: Entity) -> tuple[str, Term]:
    if (pair := _price_and_quantity(entity)) and speaker.chance(0.7):
        if speaker.chance(0.4):
            return speaker.say("revenue"), Term(pair[0].column, arithmetic=("*", pair[1].column))
        (left, right), operator = speaker.several(pair, 2), ARITHMETIC[2]
    else:
        left, right = speaker.several(entity.playing("measure"), 2)
        operator = speaker.pick((*ARITHMETIC, "-", "/"))
    words = speaker.say(f"arithmetic {operator}", a=speaker.label(left), b=speaker.label(right))
    return words, Term(left.column, arithmetic=(operator, right.column))


def aggregated(speaker: Speaker, entity: Entity) -> tuple[str, Term]:
    """ "Average price"."""
    words, term = measure(speaker, entity)
    aggregate = speaker.pick(_AGGREGATES)
    return speaker.say(f"{aggregate} of", x=words), replace(term, aggregate=aggregate)


def alone(term: Term, where: Clause | None = None) -> Query:
    """The subquery that reads one term from its own table."""
    require(term.column.source.copy == 0)
    return Query((term,), (term.column.source,), where=where.filter if where else None)


def than(speaker: Speaker, attribute: Attribute, more: bool, other: str) -> str:
    """The predicate "are cheaper than ..." or "have a lower price than ..."."""
    direction = "more" if more else "less"
    if direction in attribute.sense and speaker.chance(0.5):
        return f"are {speaker.fill(attribute.sense[direction])} than {other}"
    return speaker.say(f"{direction} than", label=speaker.label(attribute), other=other)


def against_average(speaker: Speaker, entity: Entity) -> Clause:
    attribute, more = speaker.pick(entity.playing("measure")), speaker.chance(0.6)
    label = speaker.label(attribute)
    if speaker.chance(0.3):
        words = speaker.say("above average" if more else "below average", label=label)
    else:
        noun = speaker.noun(entity)
        words = than(speaker, attribute, more, speaker.say("the average", label=label, nouns=noun))
    average = alone(Term(attribute.column, "AVG"))
    return Clause(words, Condition(attribute.term, ">" if more else "<", (average,)))


def against_column(speaker: Speaker, entity: Entity) -> Clause:
    dates = speaker.chance(0.3)
    left, right = speaker.several(entity.playing("date" if dates else "measure"), 2)
    operator = speaker.pick((">", ">", "<", "<", "=") if dates else (*ORDERED, "=", "!="))
    other = speaker.fill("[their|the|] {label}", label=speaker.label(right))
    test = speaker.say(f"{'when' if dates else 'versus'} {operator}", x=other)
    words = stating(speaker, speaker.label(left), test)
    return Clause(words, Condition(left.term, operator, (right.column,)))


def computed(speaker: Speaker, entity: Entity) -> Clause:
    label, term = arithmetic(speaker, entity)
    attribute, operator = speaker.pick(entity.playing("measure")), speaker.pick(ORDERED)
    said = literals.say_number(speaker, attribute, literals.number(speaker, attribute, True), False)
    words = stating(speaker, label, speaker.say(f"compare {operator}", x=said.words))
    return Clause(words, Condition(term, operator, (said.value,)))


def _price_and_quantity(entity: Entity) -> list[Attribute]:
    measures = entity.playing("measure")
    prices = [one for one in measures if one.mentions("price")]
    quantities = [one for one in measures if one.mentions("quantity") and one not in prices]
    return [prices[0], quantities[0]] if prices and quantities else []
