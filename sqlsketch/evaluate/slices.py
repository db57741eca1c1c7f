"""Cutting a run into slices."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sqlsketch.evaluate.hardness import LEVELS
from sqlsketch.evaluate.record import Record
from sqlsketch.evaluate.statistics import Share

_LENGTHS = {
    8: "up to 8 words",
    12: "9 to 12 words",
    18: "13 to 18 words",
    10**9: "19 words or more",
}
_BANDS = [f"{low}% to {low + 20}%" for low in range(0, 100, 20)]
_ORDER = {value: at for at, value in enumerate((*LEVELS, *_LENGTHS.values()))}
# These describe the question, so a low score in one of their slices says something.
_SUGGESTED = ("database", "template", "hardness", "joins", "nesting", "length")
_SMALLEST = 8


class Slice(NamedTuple):
    facet: str
    value: str
    share: Share


def _length(record: Record) -> str:
    return next(name for most, name in _LENGTHS.items() if len(record.question.split()) <= most)


class Slicer:
    """`tags` has the user's tags for each example's id."""

    def __init__(self, records: Sequence[Record], tags: Mapping[str, Sequence[str]]) -> None:
        self.records = records
        self.facets: dict[str, Callable[[Record], Sequence[str]]] = {
            "cause": lambda r: r.cause.names if r.cause else (),
            "database": lambda r: [r.database],
            "template": lambda r: [r.template],
            "hardness": lambda r: [r.hardness],
            "joins": lambda r: [f"{min(r.joins, 3)}{' or more' * (r.joins >= 3)}"],
            "nesting": lambda r: ["nested" if r.nested else "flat"],
            "length": lambda r: [_length(r)],
            "confidence": lambda r: (
                [] if r.confidence is None else [_BANDS[min(int(r.confidence * 5), 4)]]
            ),
            "flag": lambda r: r.flags,
            "tag": lambda r: tags.get(r.id, ()),
        }

    def narrowed(self, chosen: Mapping[str, str], text: str = "") -> list[Record]:
        """Those in every chosen slice with the text in them, the confident errors first."""
        records = list(self.records)
        for facet, value in chosen.items():
            records = [record for record in records if value in self.facets[facet](record)]
        if text := text.strip().lower():
            records = [r for r in records if text in f"{r.question}\n{r.gold}\n{r.sql}".lower()]
        return sorted(records, key=lambda record: (record.right, -(record.confidence or 0)))

    def slices(self, facet: str, records: Sequence[Record]) -> list[Slice]:
        verdicts = defaultdict(list)
        for record in records:
            for value in self.facets[facet](record):
                verdicts[value].append(record.right)
        found = [Slice(facet, value, Share.of(each)) for value, each in verdicts.items()]
        if facet in ("hardness", "joins", "length", "confidence"):
            return sorted(found, key=lambda each: (_ORDER.get(each.value, len(_ORDER)), each.value))
        return sorted(found, key=lambda each: (each.share.right - each.share.total, each.value))

    def worst(self) -> list[Slice]:
        """Ranked by the top of their interval, so that a small unlucky slice does not lead."""
        overall = Share.of(record.right for record in self.records).value
        found = (each for facet in _SUGGESTED for each in self.slices(facet, self.records))
        low = [
            each for each in found if each.share.total >= _SMALLEST and each.share.value < overall
        ]
        return sorted(low, key=lambda each: each.share.interval[1])[:4]
