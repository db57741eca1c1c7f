"""Beam search over a program's choices. Only legal options ever have probability."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from sqlsketch.decode.choice import Candidate, Choice
from sqlsketch.decode.network import Decoder, KeysValues, Memory
from sqlsketch.decode.slot import VIEWS, Decoded, Program, Walk
from sqlsketch.decode.steps import START, Step, Steps


class Beam(NamedTuple):
    width: int = 4
    margin: float = 3.0  # a hypothesis this many nats behind the leader is dropped


class Scored(NamedTuple):
    log_probabilities: NDArray[np.float32]  # of each option
    attention: NDArray[np.float32]  # over the encoder's nodes: the mean of all heads and layers
    pinned: bool


@dataclass(frozen=True)
class Hypothesis:
    walk: Walk
    scored: dict[str, Scored]  # by slot id, for each slot that had more than one option
    log_probability: float = 0.0  # pinned choices included
    pins: int = 0  # how many it has honoured
    rank: float = 0.0  # the log-probability of the choices that were left to the model

    @property
    def decoded(self) -> Decoded:
        assert self.walk.result, "the search returns only finished hypotheses"
        return self.walk.result

    def choices(self) -> list[Choice]:
        choices = []
        for slot, taken in self.walk.taken:
            scored = self.scored.get(slot.id)
            shares = np.exp(scored.log_probabilities).tolist() if scored else [1.0]
            candidates = [
                Candidate(o[0], p, o[1]) for o, p in zip(slot.options, shares, strict=True)
            ]
            ranked = tuple(sorted(candidates, key=lambda candidate: -candidate.probability))
            pinned = bool(scored and scored.pinned)
            choices.append(
                Choice(slot.id, slot.clause, slot.role, ranked, candidates[taken], pinned)
            )
        return choices


def search(
    decoder: Decoder,
    memory: Memory,
    start: Callable[[], Program[Decoded]],
    temperatures: Mapping[str, float],
    beam: Beam,
    pins: Mapping[str, str],
) -> list[Hypothesis]:
    """Finished hypotheses, best first. A pin holds wherever its slot arises and it is legal."""
    alive, before = [Hypothesis(Walk(start), {})], [START]
    finished: list[Hypothesis] = []
    past: list[KeysValues] | None = None
    while alive:
        batch = [[Step(option, each.walk.slot)] for option, each in zip(before, alive, strict=True)]
        steps = Steps.pack(batch, decoder.index, memory.views.shape[1] // VIEWS, shared=True)
        scores = decoder(memory, Steps(*(tensor.to(memory.rows.device) for tensor in steps)), past)
        logits = scores.logits[:, 0].cpu().numpy()
        attention = torch.cat(scores.attention, 1).mean((1, 2)).cpu().numpy()

        moves = []
        for parent, each in enumerate(alive):
            slot = each.walk.slot
            heated = logits[parent, : len(slot.options)] / temperatures.get(slot.role, 1.0)
            log_p = heated - np.logaddexp.reduce(heated)
            labels = [option.label for option in slot.options] if slot.id in pins else []
            pinned = pins.get(slot.id) in labels
            scored = Scored(log_p, attention[parent], pinned)
            if pinned:
                moves.append((each.rank, parent, labels.index(pins[slot.id]), scored))
            else:
                best = np.argsort(-log_p)[: beam.width].tolist()
                moves += [(each.rank + float(log_p[i]), parent, i, scored) for i in best]
        moves.sort(key=lambda move: -move[0])
        ranks = (each.rank for each in finished if each.pins == len(pins))
        floor = max([moves[0][0], *ranks]) - beam.margin
        moves = [move for move in moves[: beam.width] if move[0] > floor]

        parents, grown, before = [], [], []
        for number, (rank, parent, index, scored) in enumerate(moves):
            old = alive[parent]
            is_last_child = all(move[1] != parent for move in moves[number + 1 :])
            walk = old.walk if is_last_child else old.walk.fork()
            slot = walk.slot
            walk.take(index)
            total = old.log_probability + float(scored.log_probabilities[index])
            new = Hypothesis(
                walk, {**old.scored, slot.id: scored}, total, old.pins + scored.pinned, rank
            )
            if walk.result:
                finished.append(new)
            else:
                parents.append(parent)
                grown.append(new)
                before.append(slot.options[index])
        unchanged = parents == list(range(len(alive)))
        past = scores.past if unchanged else [(k[parents], v[parents]) for k, v in scores.past]
        alive = grown
    return sorted(finished, key=lambda each: (-each.pins, -each.rank))
