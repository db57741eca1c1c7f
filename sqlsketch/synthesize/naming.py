"""Ways to pick out one row: by its name, a person's names, or its key."""

from dataclasses import replace

from sqlsketch.query.tree import Condition, Junction, Operator, Term, Value
from sqlsketch.synthesize import literals
from sqlsketch.synthesize.clauses import Clause, matching
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.implicit import implied
from sqlsketch.synthesize.measures import alone, than
from sqlsketch.synthesize.speaker import Speaker, require


def name_of_row(speaker: Speaker, entity: Entity, operator: Operator = "=") -> Clause:
    """A clause whose words are the bare name."""
    names = entity.playing("name")
    if entity.full_name and not (names and speaker.chance(0.4)):
        return _person(speaker, entity, operator)
    attribute = speaker.pick(names[:1] or entity.name)
    said = literals.say_text(speaker, literals.text(speaker, attribute), bare=not speaker.formal)
    return Clause(said.words, Condition(attribute.term, operator, (said.value,)), unique=True)


def one_row(speaker: Speaker, entity: Entity) -> Clause:
    """A clause whose words are a whole noun phrase: "Acme", "the supplier Acme", "order 17"."""
    noun = speaker.noun(entity, many=False)
    if entity.name and speaker.chance(0.88):
        name = name_of_row(speaker, entity)
        return replace(name, words=speaker.say("named row", noun=noun, x=name.words))
    require(entity.key.role == "key")
    said = literals.constant(speaker, entity.key)
    words = speaker.say("keyed row", noun=noun, label=speaker.label(entity.key), x=said.words)
    return Clause(words, Condition(entity.key.term, "=", (said.value,)), unique=True)


def named(speaker: Speaker, entity: Entity) -> Clause:
    operator: Operator = "!=" if speaker.chance(0.25) else "="
    name = name_of_row(speaker, entity, operator)
    words = speaker.say(f"named {operator}", x=name.words)
    return replace(name, words=words, unique=operator == "=")


def against_row(speaker: Speaker, entity: Entity) -> Clause:
    """ "Taller than Ana", "in the same city as Ana"."""
    row = one_row(speaker, entity)
    if speaker.chance(0.2):
        attribute = speaker.pick(entity.playing("category"))
        words = speaker.say("same as", label=speaker.label(attribute), other=row.words)
        return Clause(words, Condition(attribute.term, "=", (alone(attribute.term, row),)))
    attribute, more = speaker.pick(entity.playing("measure")), speaker.chance(0.6)
    condition = Condition(attribute.term, ">" if more else "<", (alone(attribute.term, row),))
    return Clause(than(speaker, attribute, more, row.words), condition)


def against_all(speaker: Speaker, entity: Entity) -> Clause:
    """ "Dearer than every goat cheese"."""
    attribute, more = speaker.pick(entity.playing("measure")), speaker.chance(0.6)
    others = speaker.attempt({matching: (1, 1), implied: (0, 1)}, entity)
    require(others.words.startswith(("have ", "are ")))
    rest = others.words.replace("have ", "with ", 1).removeprefix("are ")
    other = speaker.say("all others", nouns=speaker.noun(entity), rest=rest)
    extreme = alone(Term(attribute.column, "MAX" if more else "MIN"), others)
    condition = Condition(attribute.term, ">" if more else "<", (extreme,))
    return Clause(than(speaker, attribute, more, other), condition)


def _person(speaker: Speaker, entity: Entity, operator: Operator) -> Clause:
    """GreatSQL looks for a lone name in both columns."""
    parts = entity.full_name
    names = [literals.text(speaker, part) for part in parts]
    if speaker.chance(0.25, 0.02):
        names = [name.lower() for name in names]
    words, connective = " ".join(names), "AND"
    if speaker.chance(0.5):
        chosen = speaker.chance(0.2)
        words = names[chosen]
        names, parts = ([words, words], parts) if speaker.greatsql else ([words], [parts[chosen]])
        connective = "OR" if operator == "=" else "AND"
    tests = tuple(
        Condition(part.term, operator, (Value(name),))
        for part, name in zip(parts, names, strict=True)
    )
    both = Junction("OR" if connective == "OR" else "AND", tests)
    return Clause(words, both if tests[1:] else tests[0], unique=True)
