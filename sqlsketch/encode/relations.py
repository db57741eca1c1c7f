"""The kind of each pair of nodes, which relation-aware attention (RAT-SQL) learns terms for."""

from collections.abc import Mapping
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from sqlsketch.database.schema import Schema
from sqlsketch.link.linker import Item, Match

_REACH = 2  # word pieces further apart than this share a relation


class Relation(IntEnum):
    """From a node to another. Each of the first three starts a range."""

    DISTANCE = 0
    WORD_TO_ITEM = DISTANCE + 2 * _REACH + 1  # one for each Match
    ITEM_TO_WORD = WORD_TO_ITEM + len(Match)
    UNRELATED = ITEM_TO_WORD + len(Match)
    ITSELF = auto()
    SAME_TABLE = auto()
    COLUMN_OF = auto()
    HAS_COLUMN = auto()
    PRIMARY_KEY_OF = auto()
    HAS_PRIMARY_KEY = auto()
    REFERENCES = auto()  # a foreign key, to its target column
    REFERENCED_BY = auto()
    POINTS_AT = auto()  # a foreign key, to its target table
    POINTED_AT_BY = auto()
    CHILD_OF = auto()  # table to table
    PARENT_OF = auto()


RELATIONS = max(Relation) + 1


def relations(
    schema: Schema, items: Mapping[Item, int], matches: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    """(nodes, nodes). `matches` is (pieces, items); `items` gives each item's node."""
    pieces = len(matches)
    pairs = np.full((pieces + len(items),) * 2, Relation.UNRELATED, np.uint8)
    places = np.arange(pieces)
    pairs[:pieces, :pieces] = (places - places[:, None]).clip(-_REACH, _REACH) + _REACH
    pairs[:pieces, pieces:] = matches + Relation.WORD_TO_ITEM.value
    pairs[pieces:, :pieces] = matches.T + Relation.ITEM_TO_WORD.value

    def relate(first: Item, second: Item, relation: Relation) -> None:
        """Each directed relation is followed by its reverse."""
        if first in items and second in items:
            pairs[items[first], items[second]] = relation
            pairs[items[second], items[first]] = relation + 1

    owners = np.array([items[table, "*"] for table, _ in items])
    pairs[pieces:, pieces:][owners == owners[:, None]] = Relation.SAME_TABLE
    for table, column in items:
        if column != "*":
            primary = schema.field(table, column).primary
            relation = Relation.PRIMARY_KEY_OF if primary else Relation.COLUMN_OF
            relate((table, column), (table, "*"), relation)
    for key in schema.keys:
        if (key.child, "*") in items:
            relate((key.child, "*"), (key.parent, "*"), Relation.CHILD_OF)
            for child, parent in zip(key.child_columns, key.parent_columns, strict=True):
                relate((key.child, child), (key.parent, parent), Relation.REFERENCES)
                relate((key.child, child), (key.parent, "*"), Relation.POINTS_AT)
    np.fill_diagonal(pairs[pieces:, pieces:], Relation.ITSELF)
    return pairs
