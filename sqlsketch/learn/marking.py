"""Checking what a lesson says of the model, and marking what a learner does."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from sqlsketch.corpora.example import Example
from sqlsketch.database import Database
from sqlsketch.decode.choice import Choice
from sqlsketch.errors import SQLSketchError
from sqlsketch.evaluate.causes import gold_choices
from sqlsketch.evaluate.judge import Judge
from sqlsketch.explain.rows import count_text
from sqlsketch.learn.lesson import Exercise, Exhibit
from sqlsketch.parser import Parser
from sqlsketch.prediction import Prediction


class Mark(NamedTuple):
    passed: bool
    text: str


def exhibited(exhibit: Exhibit, parser: Parser, database: Database) -> Prediction:
    reading = parser.read(exhibit.question, database, exhibit.name_links, exhibit.cell_links)
    return parser.decode(reading, exhibit.pins)


def broken_claims(exhibit: Exhibit, prediction: Prediction) -> list[str]:
    taken = prediction.taken
    linking = prediction.linking
    kinds = {linking.question.text_of(each.span): each.kind for each in linking.mentions}
    added = {source.table for path in prediction.join_paths for source in path.added}
    claims = {
        f"{name} takes {label}": taken.get(name) == label for name, label in exhibit.takes.items()
    }
    claims |= {
        f"“{words}” is a {kind}": kinds.get(words) == kind for words, kind in exhibit.links.items()
    }
    claims |= {f"the search adds {table}": table in added for table in exhibit.adds}
    claims |= {f"{name} can be pinned": False for name in prediction.idle_pins}
    if exhibit.rows_of:
        judge = Judge(Example(exhibit.question, exhibit.rows_of, prediction.database))
        claims["the rows are right"] = bool(judge.prediction(prediction).rows)
    return [claim for claim, holds in claims.items() if not holds]


class Marker:
    def __init__(self, exercise: Exercise, parser: Parser, database: Database) -> None:
        self.exercise, self.parser, self.database = exercise, parser, database
        self.judge = Judge(Example(exercise.question, exercise.gold, database))

    @cached_property
    def slots(self) -> list[Choice]:
        """Those to guess. Each has taken gold's candidate, and holds the model's probabilities."""
        reading = self.parser.read(self.exercise.question, self.database)
        choices = {
            choice.id: choice for choice in gold_choices(self.parser, reading, self.judge.gold)
        }
        if missing := [name for name in self.exercise.slots if name not in choices]:
            raise SQLSketchError(f"The exercise's gold SQL has no choice called {missing[0]}.")
        return [choices[name] for name in self.exercise.slots]

    def guesses(self, guessed: Mapping[str, str | None]) -> Mark:
        slots = self.slots
        wrong = [choice.id for choice in slots if guessed.get(choice.id) != choice.taken.label]
        if wrong:
            return Mark(False, f"Not yet. Look again at {', '.join(wrong)}.")
        own = sum(choice.rank == 1 for choice in slots)
        return Mark(True, f"All right. The model gets {own} of these {len(slots)}.")

    def rewording(self, prediction: Prediction) -> Mark:
        """Whether the meaning is still the same is left to the learner."""
        if self.judge.prediction(prediction).rows or not prediction.on_topic:
            held = "It still gets the right rows" if prediction.on_topic else "That is off topic"
            return Mark(False, f"{held}. Try other words.")
        return Mark(True, "The rows are now wrong. If you kept the meaning, you have beaten it.")

    def steering(self, prediction: Prediction) -> Mark:
        if self.judge.prediction(prediction).rows:
            return Mark(True, "Those are the right rows.")
        return Mark(False, "Not the right rows yet.")

    def sql(self, sql: str) -> Mark:
        verdict, gold = self.judge.sql(sql), self.judge.gold_result
        result = verdict.result or self.database.run(sql)  # which raises the reason
        if verdict.rows:
            exact = (
                "Exact match agrees."
                if verdict.exact
                else f"Exact match would have failed you: gold is {self.exercise.gold}"
            )
            return Mark(True, f"The right rows. {exact}")
        wanted = (
            f"{count_text(gold).lower()} of {', '.join(gold.columns)}" if gold else "other rows"
        )
        return Mark(False, f"Not yet. {count_text(result)} came back, and the answer is {wanted}.")
