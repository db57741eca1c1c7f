"""Slots as tensors: what the decoder network reads at each step, and what it scores."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from sqlsketch.decode.slot import VIEWS, Option, Row, Slot

START = Option("start", None, ("start",))


class Step(NamedTuple):
    before: Option  # taken at the last step
    slot: Slot


class Steps(NamedTuple):
    """A padded batch of sequences of steps."""

    # Two bags of rows for each step, the option before and the slot's cues, end to end.
    bag_rows: Tensor
    bag_weights: Tensor
    bag_starts: Tensor
    # Each row of each option: where its score is found, and which logit it adds to.
    part_scores: Tensor
    part_weights: Tensor
    part_logits: Tensor
    counts: Tensor  # (batch, steps): how many options; 0 for padding

    @classmethod
    def pack(
        cls, batch: Sequence[Sequence[Step]], labels: Mapping[str, int], nodes: int, shared: bool
    ) -> "Steps":
        """`shared`: every sequence reads the same encoder output, as in a beam."""
        length = max(map(len, batch))
        widest = max(len(step.slot.options) for steps in batch for step in steps)
        first_node, views = len(labels), nodes * VIEWS
        counts = np.zeros((len(batch), length), np.int64)
        bags: list[tuple[int, float]] = []
        starts: list[int] = []
        parts: list[tuple[int, float, int]] = []

        def locate(row: Row, offset: int = 0) -> int:
            return labels[row] if isinstance(row, str) else first_node + offset + row

        for index, steps in enumerate(batch):
            offset = 0 if shared else index * views
            for position, (before, slot) in enumerate(steps):
                for rows, weight in ((before.rows, before.weight), (slot.cues, 1.0)):
                    starts.append(len(bags))
                    bags += [(locate(row, offset), weight) for row in rows]
                step = index * length + position
                scores = step * (first_node + views)
                parts += [
                    (scores + locate(row), weight, logit)
                    for logit, (_, _, rows, weight) in enumerate(slot.options, step * widest)
                    for row in rows
                ]
                counts[index, position] = len(slot.options)
            starts += [len(bags)] * 2 * (length - len(steps))

        bag_rows, bag_weights = zip(*bags, strict=True)
        part_scores, part_weights, part_logits = zip(*parts, strict=True)
        arrays = (
            *(np.array(bag_rows), np.array(bag_weights, np.float32), np.array(starts)),
            *(np.array(part_scores), np.array(part_weights, np.float32), np.array(part_logits)),
        )
        return cls(*map(torch.from_numpy, (*arrays, counts)))
