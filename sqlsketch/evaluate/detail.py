"""One example looked at closely: the rows that differ, both join paths, and gold in each slot."""

from collections import Counter
from dataclasses import dataclass

from sqlsketch.corpora.example import Example
from sqlsketch.corpora.library import Library
from sqlsketch.database import Database, Result
from sqlsketch.decode.choice import Choice
from sqlsketch.evaluate.causes import REFUSED, gold_choices
from sqlsketch.evaluate.judge import Judge
from sqlsketch.evaluate.record import Record
from sqlsketch.evaluate.run import Run
from sqlsketch.parser import Parser
from sqlsketch.query.tree import Query


@dataclass(frozen=True)
class Detail:
    database: Database
    gold: Query | None
    predicted: Query | None
    gold_result: Result | None
    result: Result | None
    gold_choices: list[Choice]

    @property
    def missing_rows(self) -> Result | None:
        return _without(self.gold_result, self.result)

    @property
    def extra_rows(self) -> Result | None:
        return _without(self.result, self.gold_result)


def database_of(run: Run, record: Record, library: Library) -> Database:
    """As the run saw it: GreatSQL is scored from the schema alone."""
    if run.prefix is None:
        return Database.open(*run.files[record.database])
    database = library.open(run.prefix + record.database)
    return Database(database.schema) if run.prefix == "greatsql/" else database


def look_into(record: Record, database: Database, parser: Parser | None) -> Detail:
    """`parser` is the one that made the record, if it is at hand."""
    judge = Judge(Example(record.question, record.gold, database))
    verdict, choices = judge.sql(record.sql), []
    if parser and not (record.cause and REFUSED in record.cause.names):
        choices = gold_choices(parser, parser.read(record.question, database), judge.gold)
    return Detail(database, judge.gold, verdict.query, judge.gold_result, verdict.result, choices)


def _without(ours: Result | None, theirs: Result | None) -> Result | None:
    """Our rows that they lack, whatever the order of the columns."""
    if not ours:
        return None
    spare = Counter(frozenset(Counter(row).items()) for row in (theirs.rows if theirs else ()))
    rows = []
    for row in ours.rows:
        spare[key := frozenset(Counter(row).items())] -= 1
        if spare[key] < 0:
            rows.append(row)
    return Result(ours.columns, rows, ours.truncated, ours.seconds)
