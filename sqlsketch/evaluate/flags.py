"""What the official metrics are known to get wrong. A flag never changes a verdict."""

from dataclasses import replace

from sqlsketch.evaluate.equivalence import equivalent, on_pairs
from sqlsketch.evaluate.execution import same_rows
from sqlsketch.evaluate.judge import Judge, Verdict, try_to_run
from sqlsketch.query.tree import Query, connectives
from sqlsketch.query.write import write_sql

FLAGS = {
    "wrong join": "Exact match accepts it, but an ON condition differs from gold's.",
    "AND for OR": "Exact match accepts it, but AND and OR differ from gold's.",
    "both empty": "The rows agree only because neither query returns any.",
    "duplicates": "The rows agree once duplicates are dropped.",
    "order": "The rows agree once their order is dropped.",
    "equivalent": "Exact match rejects it, but it is another way to write gold's query.",
    "tie": "Gold's LIMIT cuts through a tie, so other rows are just as right.",
}


def flags_of(verdict: Verdict, judge: Judge) -> list[str]:
    found = dict.fromkeys(FLAGS, False)
    ours, gold = verdict.query, judge.gold
    if ours and gold:
        found["wrong join"] = verdict.exact and on_pairs(ours) != on_pairs(gold)
        found["AND for OR"] = verdict.exact and _connectives(ours) != _connectives(gold)
        found["equivalent"] = not verdict.exact and equivalent(ours, gold)
    if verdict.result and judge.gold_result:
        rows, gold_rows = verdict.result.rows, judge.gold_result.rows
        found["both empty"] = not rows and not gold_rows
        if not verdict.rows:
            found["order"] = same_rows(rows, gold_rows, ordered=False)
            found["duplicates"] = not found["order"] and same_rows(
                [*{*rows}], [*{*gold_rows}], False
            )
        found["tie"] = _cuts_a_tie(judge)
    return [name for name, holds in found.items() if holds]


def _connectives(query: Query) -> list[str]:
    trees = (tree for scope in query.scopes() for tree in (scope.where, scope.having))
    return sorted(word for tree in trees for word in connectives(tree))


def _cuts_a_tie(judge: Judge) -> bool:
    """Whether the row after the last has the same sort keys, and is another answer."""
    gold = judge.gold
    if not gold or not gold.limit or not gold.order_by or gold.compound:
        return False
    keys = tuple(key.term for key in gold.order_by)
    longer = replace(gold, select=keys + gold.select, limit=gold.limit + 1)
    result = try_to_run(write_sql(longer, judge.schema, "spider"), judge.database)
    if not result or len(result.rows) <= gold.limit:
        return False
    last, following = result.rows[-2:]
    return last[: len(keys)] == following[: len(keys)] and last != following
