"""The figures of a run, which `sqlsketch eval`, the Errors page and the report all show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlsketch.evaluate.greatsql_match import COMPONENTS
from sqlsketch.evaluate.hardness import LEVELS
from sqlsketch.evaluate.record import Record
from sqlsketch.evaluate.statistics import Share, auroc, calibration_error, mcnemar, reliability


class Gain(NamedTuple):
    """What fixing one module would gain."""

    cause: str
    alone: int  # errors that it would repair by itself
    shared: int  # errors that need another module too

    @property
    def total(self) -> int:
        return self.alone + self.shared


@dataclass(frozen=True)
class Summary:
    exact: Share
    rows: Share  # of no examples, where the databases have no rows
    components: dict[str, Share]  # among the examples where either query has the component
    hardness: dict[str, Share]  # by exact match
    reliability: list[tuple[float, Share]]
    calibration_error: float | None
    auroc: float | None
    off_topic: Share  # real questions taken for something else
    gains: list[Gain]
    flags: dict[str, int]
    confusions: dict[str, list[tuple[str, str, int]]]  # by kind: gold's, predicted, how often

    @property
    def measures(self) -> dict[str, str]:
        """Each figure that this run has, as text."""
        shares = {"Exact match": self.exact, "Right rows": self.rows}
        shares |= {f"Exact match, {name}": share for name, share in self.hardness.items()}
        shares |= {f"Component match, {name}": share for name, share in self.components.items()}
        shares["Taken for off topic"] = self.off_topic
        figures = {"Calibration error": self.calibration_error, "AUROC of confidence": self.auroc}
        found = {name: str(share) for name, share in shares.items() if share.total}
        return found | {name: f"{x:.3f}" for name, x in figures.items() if x is not None}


def summarise(records: Sequence[Record]) -> Summary:
    outcomes = [(r.confidence, r.right) for r in records if r.confidence is not None]
    components = {name: Share.of(r.components.get(name) for r in records) for name in COMPONENTS}
    levels = {name: Share.of(r.exact for r in records if r.hardness == name) for name in LEVELS}
    causes = [record.cause.names for record in records if record.cause]
    alone = Counter(names[0] for names in causes if len(names) == 1)
    involved = Counter(name for names in causes for name in names)
    gains = [Gain(name, alone[name], count - alone[name]) for name, count in involved.items()]
    mixed_up = Counter(pair for record in records for pair in record.pairs if pair[1] != pair[2])
    return Summary(
        exact=Share.of(record.exact for record in records),
        rows=Share.of(record.rows for record in records),
        components={name: share for name, share in components.items() if share.total},
        hardness={name: share for name, share in levels.items() if share.total},
        reliability=reliability(outcomes),
        calibration_error=calibration_error(outcomes) if outcomes else None,
        auroc=auroc(outcomes),
        off_topic=Share.of(not r.on_topic for r in records if r.confidence is not None),
        gains=sorted(gains, key=lambda gain: (-gain.alone, -gain.shared)),
        flags=dict(Counter(flag for record in records for flag in record.flags).most_common()),
        confusions={
            kind: [(gold, ours, n) for (of, gold, ours), n in mixed_up.most_common() if of == kind]
            for kind in ("template", "operator", "aggregate")
        },
    )


class Difference(NamedTuple):
    """Two runs, on the examples that they share. Each pair is (before, after)."""

    before: Share
    after: Share
    fixed: list[tuple[Record, Record]]
    broken: list[tuple[Record, Record]]

    @property
    def p_value(self) -> float:
        return mcnemar(len(self.fixed), len(self.broken))

    def __str__(self) -> str:
        if not self.after.total:
            return "The two runs have no example in common."
        return (
            f"{self.before.value:.1%} to {self.after.value:.1%} right, of {self.after.total:,} "
            f"examples; {len(self.fixed):,} fixed and {len(self.broken):,} broken "
            f"(McNemar's exact test, p = {self.p_value:.2g})."
        )


def difference(before: Sequence[Record], after: Sequence[Record]) -> Difference:
    earlier = {record.id: record for record in before}
    pairs = [(earlier[record.id], record) for record in after if record.id in earlier]
    return Difference(
        Share.of(old.right for old, _ in pairs),
        Share.of(new.right for _, new in pairs),
        [(old, new) for old, new in pairs if new.right and not old.right],
        [(old, new) for old, new in pairs if old.right and not new.right],
    )
