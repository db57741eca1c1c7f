"""Clauses that leave their column or their value unsaid."""

from sqlsketch.english import indefinite, listed, plural, singular
from sqlsketch.query.tree import Condition, Junction, Operator, Value
from sqlsketch.synthesize import literals
from sqlsketch.synthesize.clauses import INSTEAD, Clause
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.speaker import Speaker, require


def comparative(speaker: Speaker, entity: Entity) -> Clause:
    """ "Heavier than 5 kg": the adjective implies the column."""
    attribute = speaker.pick([one for one in entity.playing("measure") if "more" in one.sense])
    more = speaker.chance(0.55)
    said = literals.say_number(speaker, attribute, literals.number(speaker, attribute, True))
    adjective = speaker.fill(attribute.sense["more" if more else "less"])
    condition = Condition(attribute.term, ">" if more else "<", (said.value,))
    return Clause(f"are {adjective} than {said.words}", condition)


def about(speaker: Speaker, entity: Entity) -> Clause:
    """A search of the table's free text, with no column named."""
    attribute = speaker.pick(entity.playing("prose")[:1] or entity.playing("name")[:1])
    operator: Operator = "LIKE" if speaker.chance(0.85) else "NOT LIKE"
    said = [literals.fragment(speaker, attribute) for _ in range(1 + speaker.chance(0.1))]
    tests = [Condition(attribute.term, operator, (Value(f"%{one.value.value}%"),)) for one in said]
    bank = "about" if attribute.role == "prose" else "alike"
    words = speaker.say(f"{bank} {operator}", x=listed([one.words for one in said], "or"))
    both = Junction("OR" if operator == "LIKE" else "AND", tuple(tests))
    return Clause(words, both if tests[1:] else tests[0])


def implied(speaker: Speaker, entity: Entity) -> Clause:
    """ "Goat cheeses", "shops in Oslo": the value alone says which column is meant."""
    attribute = speaker.pick(entity.playing("category"))
    require(attribute.sense or speaker.values((attribute.field.table, attribute.field.name)))
    said = literals.say_text(speaker, literals.text(speaker, attribute), bare=True)
    require(len(said.words) > 1)
    operator: Operator = "!=" if speaker.chance(0.1) else "="
    template = attribute.sense.get("is" if operator == "=" else "not")
    if template and speaker.chance(0.85):
        words = speaker.fill(template, x=said.words)
    else:
        words = speaker.say(f"implied {operator}", x=said.words, label=speaker.label(attribute))
    return Clause(words, Condition(attribute.term, operator, (said.value,)))


def kind_as_noun(speaker: Speaker, entity: Entity) -> Clause:
    """ "Goats" for the animals whose species is goat."""
    attribute = speaker.pick([one for one in entity.playing("category") if one.mentions("kind")])
    require(speaker.values((attribute.field.table, attribute.field.name)))
    kind = literals.text(speaker, attribute).lower()
    require(len(kind) > 2 and kind.replace(" ", "").isalpha() and plural(kind).startswith(kind))
    return Clause(INSTEAD + kind, Condition(attribute.term, "=", (Value(kind),)))


def flagged(speaker: Speaker, entity: Entity) -> Clause:
    attribute = speaker.pick(entity.playing("flag"))
    words = [word for word in attribute.field.label.split() if word not in ("yn", "flag")]
    require(words)
    verb = words.pop(0) if words[1:] and words[0] in ("is", "has") else ""
    quality = verb == "is" or words[-1].endswith(("ed", "ive", "ble", "al", "ic", "an", "ent"))
    bank = "quality" if verb != "has" and (quality or speaker.chance(0.5)) else "feature"
    wanted, label = speaker.chance(0.6), " ".join(words)
    phrase = speaker.say(f"{bank} {wanted}", label=label, a_label=indefinite(label))
    if not wanted and label.endswith(("ed", "paid", "able", "ive")) and speaker.chance(0.4):
        opposite = ("in" if label.endswith("ive") else "un") + label
        phrase = speaker.say("quality True", label=opposite)
    return Clause(phrase, Condition(attribute.term, "=", (Value(wanted),)))


def against_zero(speaker: Speaker, entity: Entity) -> Clause:
    """ "Out of stock", "with no goals"."""
    attribute = speaker.pick(entity.playing("measure"))
    label, stocked = attribute.labels[-1], attribute.mentions("stock")
    require(stocked or singular(label) != label)
    operator: Operator = "=" if speaker.chance(0.6) else ">"
    words = speaker.say(f"{'stock' if stocked else 'zero'} {operator}", label=label)
    return Clause(words, Condition(attribute.term, operator, (Value(0),)))
