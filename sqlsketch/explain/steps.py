"""A query as steps in plain English, each of them a query that runs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sqlsketch.database import Database, Result
from sqlsketch.database.schema import Schema
from sqlsketch.decode.choice import Clause
from sqlsketch.english import listed
from sqlsketch.errors import SQLSketchError
from sqlsketch.explain.wording import Wording
from sqlsketch.query.tree import Column, Query, Term, combine, conjuncts
from sqlsketch.query.write import write_sql

_PEEK = 3  # rows
_SECONDS = 2.0
_COMPOUNDS = {
    "UNION": "Put together the rows of steps {} and {}.",
    "INTERSECT": "Keep the rows that steps {} and {} share.",
    "EXCEPT": "Keep the rows of step {} that are not in step {}.",
}


class Step(NamedTuple):
    number: int
    clause: Clause
    text: str
    sql: str
    needs: tuple[int, ...]  # the steps whose rows it starts from
    rows: int | None = None  # None where counting took too long
    peek: Result | None = None


def explain(query: Query, database: Database) -> list[Step]:
    """SQL that is no Query has no steps."""
    plan = _Plan(database.schema)
    if query.select:
        plan.query(query)
    return [_counted(step, database) for step in plan.steps]


def emptied_by(steps: list[Step]) -> Step | None:
    """The earliest step from which the answer has had no rows."""
    if not steps:
        return None
    step = steps[-1]
    while earlier := next((steps[n - 1] for n in step.needs if steps[n - 1].rows == 0), None):
        step = earlier
    return step if step.rows == 0 else None


def _counted(step: Step, database: Database) -> Step:
    try:
        count = database.run(f"SELECT count(*) FROM ({step.sql})", seconds=_SECONDS).rows[0][0]
        return step._replace(rows=count, peek=database.run(step.sql, _PEEK, _SECONDS))
    except SQLSketchError:
        return step


class _Plan:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.steps: list[Step] = []
        self.step_of: dict[Query, int] = {}

    def add(self, clause: Clause, text: str, query: Query, *needs: int) -> int:
        number = len(self.steps) + 1
        self.steps.append(Step(number, clause, text, write_sql(query, self.schema), needs))
        return number

    def query(self, query: Query) -> int:
        """Adds a query's steps, and returns the number of the last."""
        chain = [replace(query, counted=False)]
        last = self.select(replace(chain[0], compound=None))
        while link := chain[-1].compound:
            chain.append(link[1])
            right = self.select(replace(link[1], compound=None))
            needs = (last,) if link[0] == "EXCEPT" else (last, right)
            last = self.add(
                "structure", _COMPOUNDS[link[0]].format(last, right), _cut(chain), *needs
            )
        return self.add("select", "Count those rows.", query, last) if query.counted else last

    def select(self, query: Query) -> int:
        for test in query.conditions:
            for operand in test.operands:
                if isinstance(operand, Query) and operand not in self.step_of:
                    self.step_of[operand] = self.query(operand)
        last = 0
        for clause, text, partial in _stages(query, Wording(query, self.schema, self.step_of)):
            last = self.add(clause, text, partial, *filter(None, [last]))
        return last


def _cut(chain: list[Query]) -> Query:
    """A compound, as far as the last of these links."""
    first, *rest = chain
    link = (first.compound[0], _cut(rest)) if first.compound and rest else None
    return replace(first, compound=link)


def _stages(query: Query, say: Wording) -> Iterator[tuple[Clause, str, Query]]:
    so_far = Query(())
    for count, source in enumerate(query.sources, start=1):
        sources = query.sources[:count]
        joins = tuple(join for join in query.joins if set(join.sources) <= set(sources))
        on = listed([str(join) for join in joins if source in join.sources])
        so_far = Query(tuple(Term(Column(each, "*")) for each in sources), sources, joins)
        pairing = f"Pair each row with those of {source} where {on}."
        yield "from", pairing if count > 1 else f"Start with the rows of {source}.", so_far
    for part in conjuncts(query.where):
        so_far = replace(so_far, where=combine("AND", so_far.where, part))
        yield "where", f"Keep the rows where {say.filter(part)}.", so_far
    if query.group_by:
        sizes = Term(Column(query.sources[0], "*"), "COUNT")
        so_far = replace(
            so_far, select=(*map(Term, query.group_by), sizes), group_by=query.group_by
        )
        yield (
            "group",
            f"Make a group for each {listed([*map(say.column, query.group_by)])}.",
            so_far,
        )
    for part in conjuncts(query.having):
        so_far = replace(so_far, having=combine("AND", so_far.having, part))
        yield "having", f"Keep the groups where {say.filter(part)}.", so_far
    shown = listed([*map(say.term, query.select)]) + ", without repeats" * query.distinct
    yield "select", f"Show {shown}.", replace(query, order_by=(), limit=None)
    if query.order_by:
        ends = ("lowest first", "highest first")
        keys = "; then by ".join(
            f"{say.term(k.term)}, {ends[k.descending]}" for k in query.order_by
        )
        yield "order", f"Sort by {keys}.", replace(query, limit=None)
    if query.limit is not None:
        yield "limit", f"Keep the first {query.limit if query.limit != 1 else 'row'}.", query
