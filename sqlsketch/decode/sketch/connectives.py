"""A filter as the sketch has it: a row of conditions, with a connective between each two."""

from collections.abc import Sequence
from itertools import pairwise

from sqlsketch.query.tree import Condition, Filter, Junction, combine

# From the loosest to the tightest. `a AND b (OR) c` is `a AND (b OR c)`.
CONNECTIVES = ("OR", "AND", "(OR)")


def to_filter(tests: Sequence[Condition], between: Sequence[str], level: int = 0) -> Filter | None:
    if len(tests) == 1:
        return tests[0]
    cuts = [0, *(i + 1 for i, word in enumerate(between) if word == CONNECTIVES[level]), len(tests)]
    parts = (to_filter(tests[a:b], between[a : b - 1], level + 1) for a, b in pairwise(cuts))
    return combine("AND" if CONNECTIVES[level] == "AND" else "OR", *parts)


def connectives_of(tree: Filter | None, inside_and: bool = False) -> list[str]:
    if not isinstance(tree, Junction):
        return []
    word = "(OR)" if inside_and and tree.connective == "OR" else tree.connective
    inner = (connectives_of(part, tree.connective == "AND") for part in tree.parts)
    return [each for words in inner for each in (word, *words)][1:]
