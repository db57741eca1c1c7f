"""Whether gold survives SQL -> Query -> choices -> SQL: the ceiling of a decoder's exact match."""

from collections import defaultdict

from sqlsketch.corpora.example import Example
from sqlsketch.decode.gold import Inexpressible
from sqlsketch.evaluate.causes import NO_SOURCE, gold_replay
from sqlsketch.evaluate.datasets import Dataset
from sqlsketch.evaluate.judge import Judge
from sqlsketch.ground.query import ground
from sqlsketch.parser import Parser
from sqlsketch.query.read import UnsupportedSQL, read_sql
from sqlsketch.query.write import write_sql


def losses(parser: Parser, dataset: Dataset) -> dict[str, list[Example]]:
    """The examples that do not come back, by cause, the commonest cause first."""
    lost = defaultdict(list)
    for example in dataset.examples:
        if cause := _loss(parser, Judge(example, dataset)):
            lost[cause].append(example)
    return dict(sorted(lost.items(), key=lambda each: -len(each[1])))


def _loss(parser: Parser, judge: Judge) -> str | None:
    try:
        gold = read_sql(judge.example.sql, judge.schema)
        replay = gold_replay(parser, parser.menus(judge.example.question, judge.database), gold)
    except UnsupportedSQL as error:
        return error.cause
    except Inexpressible as error:
        return str(error)
    plain = ground(replay.query, judge.database).plain
    if judge.matches(read_sql(write_sql(plain, judge.schema, judge.dataset.style), judge.schema)):
        return None
    if judge.dataset.metric == "greatsql" and any(x.endswith("value") for x in replay.guessed):
        return NO_SOURCE
    return "comes back in another form"
