"""A padded batch of `Inputs`, as arrays."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from sqlsketch.encode.inputs import Inputs

Array = TypeVar("Array")  # numpy's until it reaches torch


class Nodes(NamedTuple, Generic[Array]):
    pieces: Array  # the word pieces of every node, end to end
    owners: Array  # for each of those, its node, counted across the batch
    sizes: Array  # (batch, nodes): how many pieces each has; 0 for padding
    positions: Array  # (batch, nodes): 0 for a table or column, else the place in the question + 1
    spans: Array  # (batch, nodes): likewise, but the words of one mention share a place
    tags: Array  # (batch, nodes, 4)
    relations: Array  # (batch, nodes, nodes)


def pack_nodes(batch: Sequence[Inputs]) -> Nodes[NDArray[Any]]:
    shape = len(batch), max(len(inputs.pieces) for inputs in batch)
    sizes, positions, spans = np.zeros((3, *shape), np.int64)
    tags, relations = np.zeros((*shape, 4), np.int64), np.zeros((*shape, shape[1]), np.uint8)
    for row, inputs in enumerate(batch):
        count, starts = len(inputs.pieces), inputs.word_nodes
        sentence = starts[-1] + 1
        inside = {i for m in inputs.linking.mentions for i in range(m.span[0] + 1, m.span[1])}
        firsts = [0, *(node for word, node in enumerate(starts) if word not in inside)]
        sizes[row, :count] = [len(node) for node in inputs.pieces]
        positions[row, :sentence] = np.arange(1, sentence + 1)
        spans[row, :sentence] = np.searchsorted(firsts, np.arange(sentence), side="right")
        tags[row, :count] = inputs.tags
        relations[row, :count, :count] = inputs.relations
    pieces = np.array([piece for inputs in batch for node in inputs.pieces for piece in node])
    owners = np.arange(sizes.size).repeat(sizes.flatten())
    return Nodes(pieces, owners, sizes, positions, spans, tags, relations)
