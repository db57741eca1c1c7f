"""What is kept of one example's outcome: plain data, for a saved run."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlsketch.decode.sketch.catalogue import Template
from sqlsketch.evaluate.causes import GOLD_FAILS, Cause
from sqlsketch.evaluate.flags import flags_of
from sqlsketch.evaluate.greatsql_match import component_matches
from sqlsketch.evaluate.hardness import hardness
from sqlsketch.evaluate.judge import Judge, Verdict, is_right
from sqlsketch.query.tree import Query


@dataclass
class Record:
    id: str  # the same for this example in every run
    database: str
    question: str
    gold: str
    sql: str
    exact: bool
    rows: bool | None  # None where there are no rows to judge by
    flags: list[str]
    confidence: float | None = None  # None for another system's prediction
    on_topic: bool = True
    cause: Cause | None = None
    # Of gold, where it could be read.
    hardness: str = "unknown"
    template: str = "unknown"
    joins: int = 0
    nested: bool = False
    # Where both could be read.
    components: dict[str, bool | None] = field(default_factory=dict)
    pairs: list[tuple[str, str, str]] = field(default_factory=list)  # kind, gold's, predicted

    @property
    def right(self) -> bool:
        return is_right(self.exact, self.rows)


def make_record(judge: Judge, verdict: Verdict) -> Record:
    example, gold = judge.example, judge.gold
    identity = (example.database.name, example.question, example.sql)
    digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:16]
    record = Record(
        digest, *identity, verdict.sql, verdict.exact, verdict.rows, flags_of(verdict, judge)
    )
    if judge.database.path and not judge.gold_result and not record.right:
        record.cause = Cause([GOLD_FAILS])
    if gold:
        record.hardness, record.template = hardness(gold), str(Template.of(gold))
        record.joins = sum(len(scope.sources) - 1 for scope in gold.scopes())
        record.nested = gold.counted or len(list(gold.scopes())) > 1
        # SQL that cannot be read gets every component of gold wrong.
        record.components = component_matches(verdict.query or Query(()), gold)
    if gold and verdict.query:
        record.pairs = list(_pairs(gold, verdict.query))
    return record


def _pairs(gold: Query, ours: Query) -> Iterator[tuple[str, str, str]]:
    """Operators and aggregates are set side by side where both queries have the same column."""
    yield "template", str(Template.of(gold)), str(Template.of(ours))
    operators = [
        [(c.term.column.name, str(c.operator)) for c in q.conditions] for q in (gold, ours)
    ]
    aggregates = [
        [(t.column.name, str(t.aggregate or "none")) for t in q.select] for q in (gold, ours)
    ]
    for kind, (wanted, spare) in (("operator", operators), ("aggregate", aggregates)):
        for column, label in sorted(wanted, key=lambda each: each not in spare):
            rivals = sorted(
                (each for each in spare if each[0] == column), key=lambda x: x[1] != label
            )
            if rivals:
                spare.remove(rivals[0])
                yield kind, label, rivals[0][1]
