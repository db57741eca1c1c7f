"""Synthetic training pairs: a random query on a schema, and a question that asks for it."""

import random
import re
from collections.abc import Callable

from sqlsketch.database.schema import Schema
from sqlsketch.synthesize import groups, listings, lookups, rankings, sets, totals
from sqlsketch.synthesize.routes import entities_of
from sqlsketch.synthesize.selections import Pair
from sqlsketch.synthesize.speaker import Speaker, UnfitError, Values, Weights

_KINDS: dict[Callable[..., Pair], Weights] = {
    listings.rows: (27, 25),
    listings.related_rows: (19, 4),
    listings.having_children: (4, 2.5),
    listings.if_it_is: (5, 0),
    lookups.lookup: (2, 5),
    listings.first_rows: (2.5, 0.8),
    listings.distinct_values: (0.3, 2),
    listings.both_tables: (14, 5),
    listings.by_role: (1, 9),
    lookups.parent_of_row: (0.3, 2.5),
    lookups.children_of_row: (0.2, 7),
    rankings.parent_of_extreme: (0.3, 2),
    rankings.extreme_value: (0.1, 1.5),
    rankings.sorted_rows: (0.6, 1.5),
    rankings.extreme: (2.5, 11),
    totals.count: (7, 11),
    totals.count_distinct: (0.2, 2),
    totals.aggregate: (2, 7),
    totals.spread: (6, 2),
    totals.how_much: (0.1, 3),
    groups.per_group: (5, 10),
    groups.best_group: (0.7, 8),
    groups.groups_having: (5, 6),
    groups.repeated_values: (0, 0.4),
    sets.shared_values: (0, 1),
    sets.shared_parents: (0, 1.5),
    sets.either_way: (0, 0.8),
    sets.across_tables: (0, 2),
}
_FORMAL_SHARE = {"greatsql": 0.55, "spider": 0.1}
_LOOSE_PUNCTUATION = re.compile(r" (?=[,.?] )")
_ASKING = re.compile(r"(?i)(what|which|who|how|when|where|is|are|do|does|can|could)\b")


def sample_pair(schema: Schema, values: Values, rng: random.Random) -> Pair | None:
    """A question and its query, in the schema's convention. None if no kind of question fits."""
    formal = rng.random() < _FORMAL_SHARE[schema.convention]
    terse = not formal and rng.random() < 0.25
    greatsql = schema.convention == "greatsql"
    speaker = Speaker(rng, values, entities_of(schema), greatsql, formal, terse)
    try:
        question, query = speaker.attempt(_KINDS)
    except UnfitError:
        return None
    return _typed(speaker, question), query


def _typed(speaker: Speaker, question: str) -> str:
    """The question with its spacing, capital and closing mark."""
    question = _LOOSE_PUNCTUATION.sub("", " ".join(question.split())).rstrip(" ,")
    asking = _ASKING.match(question)
    if speaker.terse or speaker.chance(0.35, 0.05 if asking else 0.85):
        return question + "?" * bool(asking and speaker.chance(0.3))
    mark = ("?", " ?")[speaker.formal] if asking else "." * speaker.chance(0.5, 0)
    return question[0].upper() + question[1:] + mark
