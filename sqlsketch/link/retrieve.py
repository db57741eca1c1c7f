"""Which tables and columns the model gets to see, when a schema is too wide for all of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from sqlsketch.database.schema import Schema, Table
from sqlsketch.link.linker import Item, Linking, Match

MAX_ITEMS = 96  # tables and columns together
_EVIDENCE = {Match.EXACT: 4, Match.CELL: 4, Match.PARTIAL: 2, Match.NEAR: 1, Match.IN_CELL: 1}
_REQUIRED = 1000


def retrieve(
    schema: Schema,
    linking: Linking,
    likeness: Callable[[], Mapping[Item, float]],
    budget: int = MAX_ITEMS,
    required: Collection[Item] = (),
) -> tuple[Table, ...]:
    """The most relevant tables, in schema order, each with as many of its columns as fit.

    `likeness` gives a score from 0 to 1 that ranks the items which no word links to.
    Training passes gold's items as `required`.
    """
    if len(schema.tables) + len(schema.fields) <= budget:
        return schema.tables
    scores: dict[Item, float] = defaultdict(float, likeness())
    rivals = Counter((link.span, link.match) for link in linking.links)
    for span, item, match in linking.links:  # a word that fits many items says little of each
        scores[item] += _EVIDENCE[match] / rivals[span, match] ** 0.5
    for item in required:
        scores[item] += _REQUIRED

    own = {
        table.name: scores[table.name, "*"] + max(scores[f.table, f.name] for f in table.fields)
        for table in schema.tables
    }
    relevance = dict(own)
    for key in schema.keys:  # a neighbour may be needed for the join
        relevance[key.child] += min(own[key.parent], 4) / 8
        relevance[key.parent] += min(own[key.child], 4) / 8

    kept: dict[str, Table] = {}
    for table in sorted(schema.tables, key=lambda table: -relevance[table.name]):
        # A very wide table leaves room for others, if there are any.
        room = min(budget, budget // 2 + 8 if len(kept) + 1 < len(own) else budget) - 1
        ranked = sorted(table.fields, key=lambda f: -scores[f.table, f.name] - schema.is_key(f) / 2)
        chosen = {f for f in ranked if scores[f.table, f.name] >= _REQUIRED}
        if room < min(3, len(ranked)) and own[table.name] < _REQUIRED:
            break
        chosen.update(ranked[: max(room, 1)])
        kept[table.name] = replace(table, fields=tuple(f for f in table.fields if f in chosen))
        budget -= 1 + len(chosen)
    return tuple(kept[table.name] for table in schema.tables if table.name in kept)
