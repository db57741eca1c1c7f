"""What changed between two predictions: after a pin, a rewording, or a switch."""

from typing import NamedTuple

from sqlsketch.prediction import Prediction

_NOTICEABLE = 0.02


class Move(NamedTuple):
    choice: str  # its id
    label: str
    before: float
    after: float


def changed_choices(before: Prediction, after: Prediction) -> set[str]:
    """The ids of the choices that are new, or that took another candidate."""
    return {name for name, label in after.taken.items() if before.taken.get(name) != label}


def moves(before: Prediction, after: Prediction) -> list[Move]:
    """In the choices that both made, the candidates whose probability moved, the furthest first."""
    found = []
    for new in after.choices:
        if old := before.choice(new.id):
            was, now = ({c.label: c.probability for c in each.candidates} for each in (old, new))
            found += [Move(new.id, x, was.get(x, 0.0), now.get(x, 0.0)) for x in was | now]
    found.sort(key=lambda move: -abs(move.after - move.before))
    return [move for move in found if abs(move.after - move.before) >= _NOTICEABLE]
