"""What passes in and out of a decoder's network, as arrays."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sqlsketch.decode.slot import VIEWS, Option, Slot
from sqlsketch.encode.nodes import Array

START = Option("start", None, ("start",))


class Step(NamedTuple):
    before: Option  # taken at the last step
    slot: Slot


class Memory(NamedTuple, Generic[Array]):
    """The encoder's output, made ready once for all the steps. A batch of one serves a beam."""

    views: Array  # (batch, nodes * VIEWS, width)
    attended: Array  # (batch, ...): whatever the network attends to
    padding: Array  # (batch, 1, 1, nodes), to add to attention scores
    past: Array  # (batch, ...): the network's state before its first step


class Steps(NamedTuple, Generic[Array]):
    """A padded batch of sequences of steps. A row is a label, or else a view of a node."""

    # Two bags of rows for each step, the option before and the slot's cues, as places in an array
    # of (batch, steps, 2, rows).
    bag_places: Array
    bag_weights: Array
    # Each row of each option: its place in (batch, steps, rows), and in (batch, steps, options).
    part_scores: Array
    part_weights: Array
    part_logits: Array
    legal: Array  # (batch, steps, options): false for padding
    kinds: Array  # (batch, steps): the label of the slot's clause and role; -1 for padding


class Scores(NamedTuple, Generic[Array]):
    logits: Array  # (batch, steps, options)
    attention: Array  # (batch, steps, nodes)
    past: Array


def pack_steps(
    batch: Sequence[Sequence[Step]], labels: Mapping[str, int], nodes: int
) -> Steps[NDArray[Any]]:
    length = max(map(len, batch))
    widest = max(len(step.slot.options) for steps in batch for step in steps)
    first_node, row_count = len(labels), len(labels) + nodes * VIEWS
    legal, kinds = np.zeros((len(batch), length, widest), bool), np.full((len(batch), length), -1)
    bags: list[tuple[int, float]] = []
    parts = []
    known: dict[int, NDArray[np.float64]] = {}  # Seq2Seq offers the same options at every step

    def locate(row: str | int) -> int:
        return labels[row] if isinstance(row, str) else first_node + row

    for index, steps in enumerate(batch):
        for position, (before, slot) in enumerate(steps):
            step, options = index * length + position, slot.options
            bags += [(2 * step * row_count + locate(row), before.weight) for row in before.rows]
            bags += [((2 * step + 1) * row_count + locate(row), 1.0) for row in slot.cues]
            if id(options) not in known:
                rows = ((locate(x), i, o.weight) for i, o in enumerate(options) for x in o.rows)
                known[id(options)] = np.fromiter(chain.from_iterable(rows), float).reshape(-1, 3)
            parts.append(known[id(options)] + (step * row_count, step * widest, 0))
            legal[index, position, : len(options)] = True
            kinds[index, position] = locate(slot.cues[0])

    bag_places, bag_weights = zip(*bags, strict=True)
    part_scores, part_logits, part_weights = np.concatenate(parts).T
    return Steps(
        *(np.array(bag_places), np.array(bag_weights, np.float32)),
        *(part_scores.astype(np.int64), part_weights.astype(np.float32)),
        *(part_logits.astype(np.int64), legal, kinds),
    )
