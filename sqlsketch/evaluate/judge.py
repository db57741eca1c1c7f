"""One answer against one example's gold, by each metric."""

import re
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from sqlsketch.corpora.example import Example
from sqlsketch.database import Database, Result
from sqlsketch.database.schema import Schema
from sqlsketch.errors import SQLSketchError
from sqlsketch.evaluate import greatsql_match, spider_match
from sqlsketch.evaluate.datasets import Dataset
from sqlsketch.evaluate.execution import same_rows
from sqlsketch.prediction import Prediction
from sqlsketch.query.read import UnsupportedSQL, read_sql
from sqlsketch.query.tree import Query
from sqlsketch.query.write import write_sql

MAX_ROWS = 200_000
_SECONDS = 10.0


def is_right(exact: bool, rows: bool | None) -> bool:
    """By the rows where there are any, and otherwise by exact match."""
    return exact if rows is None else rows


class Verdict(NamedTuple):
    sql: str  # as it ran
    query: Query | None  # None where the SQL is more than a Query can hold
    result: Result | None  # None where it did not run
    exact: bool
    rows: bool | None  # None where there are no rows to judge by

    @property
    def right(self) -> bool:
        return is_right(self.exact, self.rows)


class Judge:
    """Reads and runs gold once, however many answers are set against it."""

    def __init__(self, example: Example, dataset: Dataset | None = None) -> None:
        self.example, self.dataset = example, dataset or Dataset("", "", [example])
        self.database, self.schema = example.database, example.database.schema
        self.gold = _read(example.sql, self.schema)

    @cached_property
    def gold_result(self) -> Result | None:
        result = try_to_run(self.example.sql, self.database)
        if not result and self.gold:  # SQLite refuses GreatSQL's COUNT(table.*)
            return try_to_run(write_sql(self.gold, self.schema), self.database)
        return result

    @property
    def finds_something(self) -> bool:
        """Where gold finds nothing, as in a database without rows, a wrong answer would agree."""
        return bool(self.gold and self.gold_result and any(map(any, self.gold_result.rows)))

    @property
    def ordered(self) -> bool:
        """Whether the order of gold's rows is part of the answer."""
        if self.gold:
            return bool(self.gold.order_by)
        return bool(re.search(r"(?i)order\s+by", self.example.sql.rpartition(")")[2]))

    def prediction(self, prediction: Prediction) -> Verdict:
        verdict = self.sql(prediction.sql, prediction.written(self.dataset.style))
        return verdict._replace(query=None, exact=False) if prediction.failure else verdict

    def sql(self, sql: str, written: str | None = None) -> Verdict:
        query, gold = _read(written or sql, self.schema), self.gold_result
        result = try_to_run(sql, self.database) if gold else None
        rows = None
        if gold and not gold.truncated:
            rows = bool(result and same_rows(result.rows, gold.rows, self.ordered))
        return Verdict(sql, query, result, self.matches(query), rows)

    def matches(self, query: Query | None) -> bool:
        if not query or not self.gold:
            return False
        if self.dataset.metric == "greatsql":
            return greatsql_match.exact_match(query, self.gold)
        keys = self.dataset.keys(self.database)
        return spider_match.exact_match(query, self.gold, self.schema, keys)


def try_to_run(sql: str, database: Database) -> Result | None:
    """None where the query fails, or the database is a schema alone."""
    with suppress(SQLSketchError):
        return database.run(sql, MAX_ROWS, _SECONDS) if database.path else None
    return None


def _read(sql: str, schema: Schema) -> Query | None:
    with suppress(UnsupportedSQL):
        return read_sql(sql, schema)
    return None
