"""Beam search over a program's choices. Only legal options ever have probability."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sqlsketch.decode.choice import Candidate, Choice
from sqlsketch.decode.slot import Decoded, Program, Walk
from sqlsketch.decode.steps import START, Step


class Beam(NamedTuple):
    width: int = 4
    margin: float = 3.0  # a hypothesis this many nats behind the leader is dropped


class Scored(NamedTuple):
    log_probabilities: NDArray[np.float32]  # of each option
    attention: NDArray[np.float32]  # over the encoder's nodes: the mean of all heads and layers
    pinned: bool


class _Move(NamedTuple):
    rank: float
    parent: int
    option: int
    scored: Scored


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


class Search:
    """One question's beam, a step at a time. A pin holds wherever its slot arises and is legal."""

    def __init__(
        self,
        start: Callable[[], Program[Decoded]],
        temperatures: Mapping[str, float],
        beam: Beam,
        pins: Mapping[str, str],
    ) -> None:
        self._temperatures, self._beam, self._pins = temperatures, beam, pins
        self._alive = [Hypothesis(Walk(start), {})]
        self._finished: list[Hypothesis] = []
        self.steps = [Step(START, self._alive[0].walk.slot)]  # to be scored; none once it is done

    @property
    def found(self) -> list[Hypothesis]:
        """The finished hypotheses, best first."""
        return sorted(self._finished, key=lambda each: (-each.pins, -each.rank))

    def advance(self, logits: NDArray[np.float32], attention: NDArray[np.float32]) -> list[int]:
        """Takes a row of scores for each of `steps`. Returns the parent of each of the next."""
        moves = self._moves(logits, attention)
        parents, grown, self.steps = [], [], []
        for number, (rank, parent, index, scored) in enumerate(moves):
            old = self._alive[parent]
            is_last_child = all(move.parent != parent for move in moves[number + 1 :])
            walk = old.walk if is_last_child else old.walk.fork()
            slot = walk.slot
            walk.take(index)
            total = old.log_probability + float(scored.log_probabilities[index])
            new = Hypothesis(
                walk, {**old.scored, slot.id: scored}, total, old.pins + scored.pinned, rank
            )
            if walk.result:
                self._finished.append(new)
            else:
                parents.append(parent)
                grown.append(new)
                self.steps.append(Step(slot.options[index], walk.slot))
        self._alive = grown
        return parents

    def _moves(self, logits: NDArray[np.float32], attention: NDArray[np.float32]) -> list[_Move]:
        pins, (width, margin) = self._pins, self._beam
        moves = []
        for parent, each in enumerate(self._alive):
            slot = each.walk.slot
            heated = logits[parent, : len(slot.options)] / self._temperatures.get(slot.role, 1.0)
            log_p = heated - np.logaddexp.reduce(heated)
            labels = [option.label for option in slot.options] if slot.id in pins else []
            scored = Scored(log_p, attention[parent], pins.get(slot.id) in labels)
            if scored.pinned:
                moves.append(_Move(each.rank, parent, labels.index(pins[slot.id]), scored))
            else:
                best = np.argsort(-log_p)[:width].tolist()
                moves += [_Move(each.rank + float(log_p[i]), parent, i, scored) for i in best]
        moves.sort(key=lambda move: -move.rank)
        ranks = (each.rank for each in self._finished if each.pins == len(pins))
        floor = max([moves[0].rank, *ranks]) - margin
        return [move for move in moves[:width] if move.rank > floor]
