"""`Prediction`: a parser's answer, with everything that led to it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from sqlsketch.config import Intent
from sqlsketch.database import Database
from sqlsketch.decode.choice import Choice, Structure
from sqlsketch.decode.search import Hypothesis
from sqlsketch.decode.slot import NOTHING
from sqlsketch.encode.inputs import Inputs
from sqlsketch.ground.answer import Answer, realise
from sqlsketch.ground.literals import Literal
from sqlsketch.join.search import JoinPath
from sqlsketch.link.linker import Linking
from sqlsketch.query.tree import Query
from sqlsketch.query.write import Style, write_sql

_SETTLED = 0.9  # a choice this likely needs no pin to come out the same again
_WARNINGS: dict[Intent, str] = {
    "off topic": "This does not look like a question about this database.",
    "change": "SQLSketch only reads. It cannot add, change or delete anything.",
}


class Alternative(NamedTuple):
    """Another whole query from the beam."""

    sql: str
    probability: float  # the product of its choices' probabilities
    pins: dict[str, str]  # which lead to it


@dataclass(frozen=True, eq=False)
class Prediction:
    parser: str
    question: str
    sql: str  # SQLite that runs, unless there is a `failure`
    confidence: float  # the chance that the rows are right
    intent: Intent
    seconds: float
    database: Database = field(repr=False)
    pins: Mapping[str, str] = field(repr=False)
    evidence: dict[str, float] = field(repr=False)  # what the confidence is made of
    inputs: Inputs = field(repr=False)
    answer: Answer = field(repr=False)
    beam: Sequence[Hypothesis] = field(repr=False)

    @property
    def on_topic(self) -> bool:
        """False where the input asks for something else. `sql` is still the best guess."""
        return self.intent == "question"

    @property
    def warning(self) -> str | None:
        """What to tell the user in place of the answer, when it is not on topic."""
        return _WARNINGS.get(self.intent)

    @property
    def failure(self) -> str | None:
        """Why `sql` is invalid. Only Seq2Seq's can be."""
        return self.answer.failure

    @property
    def query(self) -> Query:
        return self.answer.plain

    @property
    def values(self) -> list[Literal]:
        return self.answer.literals

    @property
    def linking(self) -> Linking:
        return self.inputs.linking

    @property
    def structure(self) -> Structure:
        return self.beam[0].decoded.structure

    @cached_property
    def choices(self) -> list[Choice]:
        """Every decision, in the order made."""
        return self.beam[0].choices()

    @cached_property
    def taken(self) -> dict[str, str]:
        """The label that each choice took, by its id."""
        return {choice.id: choice.taken.label for choice in self.choices}

    @property
    def join_paths(self) -> list[JoinPath]:
        """One for each SELECT, the outermost first."""
        paths = [choice for choice in self.choices if choice.role == "path"]
        return [choice.taken.value for choice in sorted(paths, key=lambda c: len(c.scope))]

    @property
    def joins(self) -> JoinPath:
        """Empty for Seq2Seq, which writes FROM like any other tokens."""
        return next(iter(self.join_paths), JoinPath((), (), ()))

    @property
    def unseen_tables(self) -> list[str]:
        """Those that retrieval left out of a wide schema."""
        seen = {table.name for table in self.inputs.tables}
        return [table.name for table in self.database.schema.tables if table.name not in seen]

    @property
    def idle_pins(self) -> list[str]:
        """The ids of pins whose slot did not arise, or had no such candidate."""
        return [name for name, label in self.pins.items() if self.taken.get(name) != label]

    def written(self, style: Style) -> str:
        """In a corpus's spelling, with one value for each that was said."""
        is_query = self.query is not NOTHING
        return write_sql(self.query, self.database.schema, style) if is_query else self.sql

    def choice(self, choice_id: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.id == choice_id), None)

    def attention(self, choice_id: str) -> list[float]:
        """For each word, its share of the decoder's attention as it made that choice."""
        scored = self.beam[0].scored.get(choice_id)
        spans = pairwise(self.inputs.word_nodes)
        return [float(scored.attention[a:b].sum()) if scored else 0.0 for a, b in spans]

    @cached_property
    def alternatives(self) -> list[Alternative]:
        ours, found = self.taken, {}
        for other in self.beam[1:]:
            sql, _, _, literals, _, failure = realise(other.decoded, self.answer.database)
            is_futile = failure or any(literal.missing for literal in literals)
            if sql != self.sql and sql not in found and not is_futile:
                pins = {
                    choice.id: choice.taken.label
                    for choice in other.choices()
                    if choice.taken.probability < _SETTLED
                    or ours.get(choice.id, choice.taken.label) != choice.taken.label
                }
                found[sql] = Alternative(sql, math.exp(other.log_probability), pins)
        return list(found.values())

    def to_dict(self) -> dict[str, Any]:
        """For JSON, with each choice's five likeliest candidates."""
        return {
            "question": self.question,
            "parser": self.parser,
            "sql": self.sql,
            "confidence": self.confidence,
            "on_topic": self.on_topic,
            "warning": self.warning,
            "failure": self.failure,
            "choices": [
                {
                    "id": choice.id,
                    "taken": choice.taken.label,
                    "pinned": choice.pinned,
                    "candidates": {c.label: c.probability for c in choice.candidates[:5]},
                }
                for choice in self.choices
            ],
            "joins": {
                "named": [str(source) for source in self.joins.named],
                "added": [str(source) for source in self.joins.added],
                "on": [str(edge.join) for edge in self.joins.edges],
            },
            "values": [
                {
                    "column": str(value.column),
                    "said": value.said,
                    "stored": value.stored,
                    "note": value.note,
                    "suggestions": value.suggestions,
                }
                for value in self.values
            ],
            "unseen_tables": self.unseen_tables,
        }
