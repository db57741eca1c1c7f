"""`Clause`: a filter with its words. Here, those that compare one column with constants."""

from dataclasses import dataclass

from sqlsketch.english import finite, indefinite, listed, plural, singular
from sqlsketch.query.tree import Condition, Filter, Join, Junction, Operator, Value
from sqlsketch.synthesize import literals
from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.speaker import Speaker, require

# Marks on words that go before the noun, after it as they are, or in its place.
BEFORE, AFTER, INSTEAD = "^", "~", "="
ORDERED: tuple[Operator, ...] = (">", ">", ">", "<", "<", "<", ">=", ">=", "<=", "<=")
_NUMERIC: tuple[Operator, ...] = (*ORDERED, "=", "=", "=", "!=", "BETWEEN")


@dataclass(frozen=True)
class Clause:
    """Unless marked, the words are a predicate in the plural: "cost more than 5"."""

    words: str
    filter: Filter
    joins: tuple[Join, ...] = ()
    repeats: bool = False  # the joins may bring a row back more than once
    unique: bool = False  # it is on a key or a name, and so goes with a singular noun


def stating(speaker: Speaker, label: str, test: str, bank: str = "has") -> str:
    words = speaker.say(bank, label=label, a_label=indefinite(label), test=test)
    return finite(words)


def number_test(speaker: Speaker, attribute: Attribute, bank: str) -> tuple[str, Condition]:
    """Words such as "above 5" or "at least 5", by the bank, and the condition."""
    operator = speaker.pick(_NUMERIC)
    amounts = [literals.number(speaker, attribute, rounded=operator not in ("=", "!="))]
    if operator == "BETWEEN":
        other = literals.number(speaker, attribute, rounded=True)
        amounts = sorted([amounts[0], other if other != amounts[0] else int(other) + 10])
    said = [literals.say_number(speaker, attribute, one, bank != "amount") for one in amounts]
    words = speaker.say(f"{bank} {operator}", x=said[0].words, y=said[-1].words)
    return words, Condition(attribute.term, operator, tuple(one.value for one in said))


def compared(speaker: Speaker, entity: Entity) -> Clause:
    attribute = speaker.pick(entity.playing("measure"))
    label = speaker.label(attribute)
    if "verb" in attribute.sense and speaker.chance(0.4, 0.03):
        test, condition = number_test(speaker, attribute, "extent")
        words = speaker.fill(attribute.sense["verb"], test=test)
        require(words != f"are {test}" or condition.operator not in ("=", "!="))
        return Clause(words, condition)
    if attribute.unit and speaker.chance(0.2, 0):
        test, condition = number_test(speaker, attribute, "extent")
        if not test[-1].isdigit():  # the unit says which column is meant
            return Clause(f"are {test}", condition)
    if singular(label) != label and speaker.chance(0.7, 0.3):
        test, condition = number_test(speaker, attribute, "amount")
        return Clause(f"have {test} {label.removeprefix('number of ')}", condition)
    test, condition = number_test(speaker, attribute, "compare")
    return Clause(_equal_or_stating(speaker, label, test, condition), condition)


def keyed(speaker: Speaker, entity: Entity) -> Clause:
    attribute = entity.key
    if attribute.role != "key" and speaker.chance(0.7):
        attribute = speaker.pick(entity.playing("key", "detail"))
    test, condition = any_test(speaker, attribute)
    return Clause(
        _equal_or_stating(speaker, speaker.label(attribute), test, condition),
        condition,
        unique=speaker.formal or condition.operator == "=",
    )


def any_test(speaker: Speaker, attribute: Attribute) -> tuple[str, Condition]:
    require(attribute.role not in ("date", "flag"))
    if attribute.field.kind == "number" and not attribute.mentions("code"):
        if attribute.role == "measure" or speaker.chance(0.4, 1):
            return number_test(speaker, attribute, "compare")
    elif speaker.chance(0.15, 0.45):
        return _pattern_test(speaker, attribute)
    said = literals.constant(speaker, attribute)
    operator: Operator = "!=" if speaker.chance(0.13, 0.35) else "="
    words = speaker.say(f"match {operator}", x=said.words)
    return words, Condition(attribute.term, operator, (said.value,))


def matching(speaker: Speaker, entity: Entity) -> Clause:
    attribute = speaker.pick(
        entity.playing("category", "name", "first name", "last name", "detail")
        + entity.playing("category")
    )
    test, condition = any_test(speaker, attribute)
    words = _equal_or_stating(speaker, speaker.label(attribute), test, condition)
    return Clause(words, condition, unique=speaker.formal and attribute.role != "category")


def containing(speaker: Speaker, entity: Entity) -> Clause:
    attribute = speaker.pick(entity.playing("prose", "name", "category", "last name", "detail"))
    require(attribute.field.kind == "text")
    test, condition = _pattern_test(speaker, attribute)
    return Clause(stating(speaker, speaker.label(attribute), test), condition)


def among(speaker: Speaker, entity: Entity) -> Clause:
    """A list of values."""
    attribute = speaker.pick(entity.playing("category", "name", "key", "measure", "year"))
    drawn = (literals.constant(speaker, attribute) for _ in range(speaker.pick((2, 2, 3, 3, 4))))
    said = list({one.value: one for one in drawn}.values())
    require(len(said) > 1)
    operator: Operator = "NOT IN" if speaker.chance(0.2) else "IN"
    label, words = speaker.label(attribute), [one.words for one in said]
    implied = attribute.role in ("name", "category") and speaker.chance(0.5)
    phrase = speaker.say(
        f"{'list' if not implied else attribute.role + ' list'} {operator}",
        label=label,
        labels=plural(label),
        any=listed(words, "or"),
        all=listed(words),
    )
    if operator == "IN" and len(said) == 2 and not speaker.greatsql:
        either = tuple(Condition(attribute.term, "=", (one.value,)) for one in said)
        return Clause(phrase, Junction("OR", either))
    return Clause(phrase, Condition(attribute.term, operator, tuple(one.value for one in said)))


def missing(speaker: Speaker, entity: Entity) -> Clause:
    attribute = speaker.pick(entity.playing("date", "prose", "detail", "category", "measure"))
    operator: Operator = "IS NULL" if speaker.chance(0.65) else "IS NOT NULL"
    label = speaker.label(attribute)
    require(attribute.role != "measure" or singular(label) == label)  # "no goals" is zero
    if "done" in attribute.sense and "age" not in attribute.sense and speaker.chance(0.4):
        words = speaker.say(f"done {operator}", done=speaker.fill(attribute.sense["done"]))
    else:
        words = speaker.say(operator, label=label, a_label=indefinite(label))
    return Clause(words, Condition(attribute.term, operator))


def _equal_or_stating(speaker: Speaker, label: str, test: str, condition: Condition) -> str:
    bare = condition.operator == "=" and not test.startswith(("equal", "exactly"))
    return stating(speaker, label, test, "has value" if bare else "has")


def _pattern_test(speaker: Speaker, attribute: Attribute) -> tuple[str, Condition]:
    shape = "%{}%" if speaker.chance(0.55, 0.95) else speaker.pick(("{}%", "{}%", "%{}"))
    operator: Operator = "NOT LIKE" if speaker.chance(0.12, 0.4) else "LIKE"
    said = literals.fragment(speaker, attribute, shape)
    words = speaker.say(f"{operator} {shape.format('x')}", x=said.words)
    return words, Condition(attribute.term, operator, (Value(shape.format(said.value.value)),))
