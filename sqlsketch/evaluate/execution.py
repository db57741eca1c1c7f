"""Execution accuracy: whether two queries returned the same rows."""

from collections import Counter
from collections.abc import Sequence

Rows = Sequence[Sequence[object]]

_DIGITS = 12  # a float's sum depends on the order of its terms only beyond these


def same_rows(predicted_rows: Rows, gold_rows: Rows, ordered: bool) -> bool:
    """Columns may come in any order, and so may rows unless `ordered` (gold has ORDER BY).

    >>> same_rows([("b", 0.1 + 0.2), ("a", 1)], [(1.0, "a"), (0.3, "b")], ordered=False)
    True
    """
    predicted, gold = _columns(predicted_rows), _columns(gold_rows)
    if len(predicted_rows) != len(gold_rows) or len(predicted) != len(gold):
        return False
    if ordered:
        return Counter(predicted) == Counter(gold)
    return _can_arrange([], Counter(predicted), gold)


def _columns(rows: Rows) -> list[tuple[object, ...]]:
    return [tuple(map(_rounded, column)) for column in zip(*rows, strict=True)]


def _rounded(cell: object) -> object:
    if isinstance(cell, float) and not cell.is_integer():
        return float(f"{cell:.{_DIGITS}g}")
    return cell


def _can_arrange(
    placed: list[tuple[object, ...]],
    spare: Counter[tuple[object, ...]],
    gold: list[tuple[object, ...]],
) -> bool:
    """Whether the spare columns can follow those placed so that the rows are gold's.

    A wrong start is dropped at once, so a wide table costs far less than its permutations.
    """
    if Counter(zip(*placed, strict=True)) != Counter(zip(*gold[: len(placed)], strict=True)):
        return False
    return not spare or any(
        _can_arrange([*placed, column], spare - Counter([column]), gold) for column in spare
    )
