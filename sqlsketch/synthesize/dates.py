"""Clauses about when something happened."""

from sqlsketch.query.tree import Condition, Operator, Value
from sqlsketch.synthesize import literals
from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.clauses import Clause, stating
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.literals import Said
from sqlsketch.synthesize.speaker import Speaker

_OPERATORS: tuple[Operator, ...] = (*("=",) * 6, ">", ">", ">", "<", "<", ">=", "<=", "BETWEEN")


def main_date(entity: Entity) -> Attribute | None:
    """The date that is meant when none is named."""
    dates = entity.playing("date") or entity.playing("year")
    return next((one for one in dates if "age" not in one.sense), None)


def dated(speaker: Speaker, entity: Entity) -> Clause:
    attribute = speaker.pick(entity.playing("date", "year"))
    operator = speaker.pick(_OPERATORS)
    unit, said = _moments(speaker, attribute, 1 + (operator == "BETWEEN"))
    condition = Condition(attribute.term, operator, tuple(one.value for one in said))
    bank = f"time = {unit}" if operator == "=" else f"time {operator}"
    test = speaker.say(bank, x=said[0].words, y=said[-1].words)
    if "done" in attribute.sense and speaker.chance(0.7):
        return Clause(f"were {speaker.fill(attribute.sense['done'])} {test}", condition)
    if attribute is main_date(entity) and speaker.chance(0.7):
        if bank == "time = period" and speaker.chance(0.25):
            return Clause(speaker.say("of period", x=said[0].words), condition)
        return Clause(speaker.say("happened", test=test), condition)
    return Clause(stating(speaker, speaker.label(attribute), test), condition)


def _moments(speaker: Speaker, attribute: Attribute, count: int) -> tuple[str, list[Said]]:
    first = literals.year(speaker, attribute)
    years = [first, first + speaker.rng.randint(1, 6)][:count]
    if attribute.role == "year":
        return "period", [Said(str(year), Value(year)) for year in years]
    if count == 1 and speaker.chance(0.13):
        unit = "span" if speaker.chance(0.3) else "relative"
        words = speaker.say(unit)
        return unit, [Said(words, Value(words))]
    if speaker.chance(0.3):
        return "day", [literals.day(speaker, year) for year in years]
    return "period", [literals.period(speaker, year) for year in years]
