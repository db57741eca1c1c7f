"""Shares with their intervals, calibration, and a paired test."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

_Z = 1.96  # for 95%

_BINS = 10

Outcomes = Sequence[tuple[float, bool]]  # a confidence, and whether the answer was right


class Share(NamedTuple):
    """
    >>> print(Share(88, 100))
    88.0% (80.2 to 93.0; 88 of 100)
    """

    right: int
    total: int

    @classmethod
    def of(cls, verdicts: Iterable[bool | None]) -> "Share":
        """None is left out."""
        known = [verdict for verdict in verdicts if verdict is not None]
        return cls(sum(known), len(known))

    @property
    def value(self) -> float:
        return self.right / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        centre = self.right + _Z**2 / 2
        spread = _Z * math.sqrt(self.right * (1 - self.value) + _Z**2 / 4)
        return max(0, centre - spread) / (self.total + _Z**2), (centre + spread) / (
            self.total + _Z**2
        )

    def __str__(self) -> str:
        low, high = (100 * bound for bound in self.interval)
        return f"{self.value:.1%} ({low:.1f} to {high:.1f}; {self.right:,} of {self.total:,})"


def reliability(outcomes: Outcomes) -> list[tuple[float, Share]]:
    """The mean confidence and the share right, in each bin of equal width that has any."""
    groups: list[list[tuple[float, bool]]] = [[] for _ in range(_BINS)]
    for outcome in outcomes:
        groups[min(int(outcome[0] * _BINS), _BINS - 1)].append(outcome)
    return [(fmean(c for c, _ in g), Share.of(right for _, right in g)) for g in groups if g]


def calibration_error(outcomes: Outcomes) -> float:
    gaps = (abs(mean - share.value) * share.total for mean, share in reliability(outcomes))
    return sum(gaps) / len(outcomes)


def auroc(outcomes: Outcomes) -> float | None:
    """The chance that a right answer is surer than a wrong one.

    >>> auroc([(0.9, True), (0.6, False), (0.6, True), (0.1, False)])
    0.875
    """
    wrong = sorted(confidence for confidence, right in outcomes if not right)
    ranks = [bisect_left(wrong, c) + bisect_right(wrong, c) for c, right in outcomes if right]
    return fmean(ranks) / 2 / len(wrong) if ranks and wrong else None


def mcnemar(fixed: int, broken: int) -> float:
    """The exact two-sided p-value of so lopsided a split.

    >>> round(mcnemar(9, 1), 4)
    0.0215
    """
    total, term, tail = fixed + broken, 1, 0
    for count in range(min(fixed, broken) + 1):
        tail, term = tail + term, term * (total - count) // (count + 1)
    return min(1.0, 2 * tail / 2**total)
