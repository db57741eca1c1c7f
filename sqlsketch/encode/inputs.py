"""The encoder's input, equation 1 with one node for each table and column:

    [CTX]  question word pieces  [SEP]  table  column  column  table  column ...

Names are embedded one by one, so schema order does not matter and 512 pieces is no limit.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from sqlsketch.database.schema import Convention, Kind, Schema, Table
from sqlsketch.encode.pretrained import Pretrained
from sqlsketch.encode.relations import relations
from sqlsketch.link.linker import Item, Linking, Match

_LONGEST_WORD = 6  # pieces; the rest of a long code or address says nothing more

# What a node knows besides its words. Each node has one tag from each pair of lines.
TAGS = (
    *("lower", "capital", "upper", "number"),
    *("table", *get_args(Kind)),
    *(f"{kind} {exact}" for kind in ("column", "table", "value") for exact in (True, False)),
    *(match.name for match in Match),
    *("plain", "quoted"),
    *("primary", "foreign", "primary foreign"),
    *(f"{convention} {cells}" for convention in get_args(Convention) for cells in (True, False)),
)
_TAG = {name: index for index, name in enumerate(TAGS)}


@dataclass(frozen=True)
class Inputs:
    linking: Linking
    schema: Schema
    tables: tuple[Table, ...]  # as much of the schema as the model sees
    word_nodes: list[int]  # the first node of each word, and then [SEP]
    item_nodes: dict[Item, int]
    pieces: list[list[int]]  # for each node
    tags: NDArray[np.uint8]  # (nodes, 4)
    relations: NDArray[np.uint8]  # (nodes, nodes)


def prepare(
    linking: Linking,
    schema: Schema,
    tables: tuple[Table, ...],
    pretrained: Pretrained,
    name_form: str,
) -> Inputs:
    """Without a `name_form`, a node reads its own name alone."""
    words = [pretrained.pieces(word.text)[:_LONGEST_WORD] for word in linking.question.words]
    word_nodes = list(accumulate(map(len, words), initial=1))
    sentence = [pretrained.start, *(p for word in words for p in word), pretrained.separator]
    labels: dict[Item, str] = {}
    for table in tables:
        for name, label in {"*": "*", **{f.name: f.label for f in table.fields}}.items():
            own = table.label if name == "*" else label
            labels[table.name, name] = name_form.format(table=table.label, column=label) or own
    item_nodes = {item: len(sentence) + index for index, item in enumerate(labels)}

    matches = np.zeros((len(sentence), len(labels)), np.uint8)
    for (start, end), item, match in sorted(linking.links, key=lambda link: link.match):
        if item in item_nodes:
            matches[word_nodes[start] : word_nodes[end], item_nodes[item] - len(sentence)] = match

    marker = ("lower", "NONE", "plain")
    of_words = zip(_word_tags(linking), words, strict=True)
    tags = [marker, *(tags for tags, word in of_words for _ in word), marker]
    best = matches.max(axis=0).tolist()
    tags += [_item_tags(schema, item, Match(m)) for item, m in zip(labels, best, strict=True)]
    mode = _TAG[f"{schema.convention} {linking.saw_cells}"]
    return Inputs(
        linking,
        schema,
        tables,
        word_nodes,
        item_nodes,
        pieces=[[piece] for piece in sentence] + [pretrained.pieces(x) for x in labels.values()],
        tags=np.array([(_TAG[a], _TAG[b], _TAG[c], mode) for a, b, c in tags], np.uint8),
        relations=relations(schema, item_nodes, matches),
    )


def _word_tags(linking: Linking) -> list[tuple[str, str, str]]:
    question = linking.question
    numbers = {index for span in question.numbers for index in range(*span)}
    quoted = {index for span in question.quoted for index in range(*span)}
    mentions = {i: f"{m.kind} {m.exact}" for m in linking.mentions for i in range(*m.span)}

    def shape(index: int, text: str) -> str:
        if index in numbers:
            return "number"
        if not index or not text[0].isupper():  # the first word's capital says nothing
            return "lower"
        return "upper" if text.isupper() else "capital"

    return [
        (shape(i, word.text), mentions.get(i, "NONE"), "quoted" if i in quoted else "plain")
        for i, word in enumerate(question.words)
    ]


def _item_tags(schema: Schema, item: Item, match: Match) -> tuple[str, str, str]:
    if item[1] == "*":
        return "table", match.name, "plain"
    field = schema.field(*item)
    roles = ["primary"] * field.primary + ["foreign"] * (item in schema.foreign)
    return field.kind, match.name, " ".join(roles) or "plain"
