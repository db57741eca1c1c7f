import json

import pytest

from sqlsketch.corpora.greatsql_schema import infer
from sqlsketch.corpora.spider import Spider
from sqlsketch.evaluate import greatsql_match, spider_match
from sqlsketch.evaluate.execution import same_rows
from sqlsketch.evaluate.hardness import hardness
from sqlsketch.query.read import UnsupportedSQL, read_sql

SCHEMA = infer({"inns": ["id", "name", "stars"], "stays": ["id", "price", "#inn_id"]}, "inns")
INNS = "SELECT name FROM inns"
JOIN = "FROM stays JOIN inns ON stays.inn_id = inns.id"
BOOKED = f"{INNS} WHERE id IN (SELECT inn_id FROM stays"


def read(sql):
    return read_sql(sql, SCHEMA)


@pytest.mark.parametrize(
    ("predicted", "gold", "for_spider", "for_greatsql"),
    [
        ("SELECT stars, name FROM inns", "SELECT name, stars FROM inns", True, True),
        ("SELECT name, name FROM inns", INNS, False, False),
        ("SELECT DISTINCT name FROM inns", INNS, True, False),
        ("SELECT inns.* FROM inns", "SELECT * FROM inns", True, True),
        (f"SELECT inns.* {JOIN}", f"SELECT * {JOIN}", True, False),
        (f"SELECT COUNT(stays.*) {JOIN}", f"SELECT COUNT(*) {JOIN}", True, True),
        (f"SELECT inns.id {JOIN}", f"SELECT stays.inn_id {JOIN}", True, False),
        (f"SELECT name {JOIN}", "SELECT name FROM inns JOIN stays ON stars = price", True, True),
        (f"SELECT name {JOIN}", INNS, False, False),
        (f"{INNS} WHERE name = 'RITZ'", f"{INNS} WHERE name = 'ritz'", True, True),
        (f"{INNS} WHERE stars > 3", f"{INNS} WHERE stars > 4", True, False),
        (f"{INNS} WHERE stars > 3", f"{INNS} WHERE stars >= 3", False, False),
        (f"{INNS} WHERE id = 1 OR stars = 2", f"{INNS} WHERE stars = 2 AND id = 1", False, True),
        (f"{INNS} ORDER BY id", f"{INNS} ORDER BY id ASC", True, True),
        (f"{INNS} ORDER BY id", f"{INNS} ORDER BY id DESC", False, False),
        (f"{INNS} LIMIT 1", f"{INNS} LIMIT 2", True, False),
        (f"{BOOKED} WHERE price > 1)", f"{BOOKED} WHERE price > 2)", True, False),
        (f"{BOOKED} LIMIT 1)", f"{BOOKED} LIMIT 2)", False, False),
        (f"{INNS} UNION {INNS}", f"{INNS} EXCEPT {INNS}", False, False),
        (f"SELECT COUNT(*) FROM ({INNS})", INNS, False, False),
    ],
)
def test_exact_match(predicted, gold, for_spider, for_greatsql):
    predicted, gold = read(predicted), read(gold)
    assert spider_match.exact_match(predicted, gold, SCHEMA, SCHEMA.keys) == for_spider
    assert greatsql_match.exact_match(predicted, gold) == for_greatsql


def test_a_component_that_neither_query_has_is_not_judged():
    assert greatsql_match.component_matches(read(f"{INNS} LIMIT 3"), read(f"{BOOKED})")) == {
        "select": True,
        "tables": True,
        "where": False,
        "group by": None,
        "having": None,
        "order by": None,
        "limit": False,
    }


@pytest.mark.parametrize(
    ("sql", "level"),
    [
        (f"{INNS} WHERE stars > 3", "easy"),
        (f"SELECT name, price {JOIN}", "medium"),
        (f"{BOOKED})", "hard"),
        (f"SELECT name {JOIN} GROUP BY name ORDER BY COUNT(*) LIMIT 1", "extra"),
    ],
)
def test_hardness(sql, level):
    assert hardness(read(sql)) == level


def test_verdicts_agree_with_spiders_official_evaluator(data):
    spider = Spider(data / "spider")
    lines = (spider.folder / "official_verdicts.jsonl").read_text().splitlines()
    verdicts = levels = 0
    for official in map(json.loads, lines):
        schema, keys = (
            spider.database(official["db_id"]).schema,
            spider.declared_keys(official["db_id"]),
        )
        gold = read_sql(official["gold"], schema)
        try:
            predicted = read_sql(official["predicted"], schema)
            verdict = spider_match.exact_match(predicted, gold, schema, keys)
        except UnsupportedSQL:
            verdict = False
        verdicts += verdict == official["exact_match"]
        levels += hardness(gold) == official["hardness"]
    assert min(verdicts, levels) / len(lines) >= 0.995


@pytest.mark.parametrize(
    ("predicted", "gold", "in_any_order", "in_order"),
    [
        ([], [], True, True),
        ([], [(1,)], False, False),
        ([(1,), (2,)], [(2,), (1,)], True, False),
        ([(1,), (1,), (2,)], [(1,), (2,), (2,)], False, False),
        ([(1, "a"), (2, None)], [("a", 1), (None, 2)], True, True),
        ([(1, "a"), (2, "b")], [(1, "b"), (2, "a")], False, False),
        ([(1, 1)], [(1,)], False, False),
        ([(0.1 + 0.2, 2.0)], [(0.3, 2)], True, True),
        ([(0.31,)], [(0.3,)], False, False),
        ([("1",)], [(1,)], False, False),
        ([tuple(range(40))], [tuple(reversed(range(40)))], True, True),
    ],
)
def test_same_rows(predicted, gold, in_any_order, in_order):
    assert same_rows(predicted, gold, ordered=False) == in_any_order
    assert same_rows(predicted, gold, ordered=True) == in_order
