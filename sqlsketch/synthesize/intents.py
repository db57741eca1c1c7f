"""Requests to change data, which the model learns to recognise and decline."""

import random

from sqlsketch.database.schema import Schema
from sqlsketch.english import indefinite
from sqlsketch.synthesize import literals, naming, relations
from sqlsketch.synthesize.entities import Entity
from sqlsketch.synthesize.routes import entities_of
from sqlsketch.synthesize.selections import determined
from sqlsketch.synthesize.speaker import Speaker, UnfitError, Values


def sample_change(schema: Schema, values: Values, rng: random.Random) -> str:
    speaker = Speaker(rng, values, entities_of(schema), terse=rng.random() < 0.25)
    entity = speaker.entity()
    attribute = speaker.pick([a for a in entity.attributes if a.role != "key"] or entity.attributes)
    noun = speaker.noun(entity, many=False)
    words = speaker.say(
        "change",
        rows=_rows(speaker, entity),
        noun=noun,
        a_noun=indefinite(noun),
        nouns=speaker.noun(entity),
        table=entity.source.table,
        label=speaker.label(attribute),
        value=literals.constant(speaker, attribute).words,
        word=literals.topic(speaker),
        name=speaker.say("made_up_text").title(),
        n=literals.small_number(speaker, 2, 30)[0],
    )
    words = " ".join(words.split())
    return words[0].upper() + words[1:] if speaker.chance(0.4) else words


def _rows(speaker: Speaker, entity: Entity) -> str:
    try:
        if speaker.chance(0.35):
            return naming.one_row(speaker, entity).words
        return determined(speaker, relations.subject(speaker, entity, 0.75))
    except UnfitError:
        return f"all {speaker.noun(entity)}"
