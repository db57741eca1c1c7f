import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from sqlsketch.corpora.greatsql import GreatSQL
from sqlsketch.database import Database
from sqlsketch.query.tree import AGGREGATES, ARITHMETIC, OPERATORS, SET_OPERATORS, Value
from sqlsketch.query.write import write_sql
from sqlsketch.synthesize.intents import sample_change
from sqlsketch.synthesize.pairs import sample_pair

FERRIES = """
CREATE TABLE ports (id INTEGER PRIMARY KEY, name TEXT, city TEXT, depth_m REAL);
CREATE TABLE sailors (
    id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, city TEXT, birth_date DATE,
    salary INTEGER, is_active BOOLEAN, mentor_id INTEGER REFERENCES sailors(id));
CREATE TABLE crossings (
    id INTEGER PRIMARY KEY, sailed_on DATE, price REAL, quantity INTEGER, notes TEXT,
    sailor_id INTEGER REFERENCES sailors(id),
    from_port_id INTEGER REFERENCES ports(id), to_port_id INTEGER REFERENCES ports(id));
INSERT INTO ports VALUES (1, 'Eastquay', 'Tromso', 12.5), (2, 'Gull Point', 'Bergen', 8);
INSERT INTO sailors VALUES
    (1, 'Ines', 'Voll', 'Bergen', '1980-02-03', 52000, 1, NULL),
    (2, 'Odd', 'Rask', 'Molde', '1995-07-21', 41500, 0, 1);
INSERT INTO crossings VALUES
    (1, '2024-03-05', 19.5, 40, 'heavy swell', 1, 1, 2),
    (2, '2024-06-11', 24, 75, NULL, 2, 2, 1);
"""


@pytest.fixture(scope="module")
def ferries(tmp_path_factory):
    path = tmp_path_factory.mktemp("synthesize") / "ferries.sql"
    path.write_text(FERRIES)
    with Database.open(path) as database:
        yield database


@pytest.fixture(scope="module")
def pairs(ferries):
    return draw(ferries.schema, ferries.cells.values, 6000)


def draw(schema, values, count):
    rng = random.Random(0)
    return [pair for _ in range(count) if (pair := sample_pair(schema, values, rng))]


def asking(pairs, pattern):
    found = [query for question, query in pairs if re.search(pattern, question, re.IGNORECASE)]
    assert found
    return found


def test_the_same_seed_gives_the_same_pairs(ferries, pairs):
    assert draw(ferries.schema, ferries.cells.values, 50) == pairs[:50]


def test_queries_run(ferries, pairs):
    for _, query in pairs[:500]:
        ferries.run(write_sql(query, ferries.schema))


def test_every_column_comes_from_a_joined_source(pairs):
    for _, query in pairs:
        for scope in query.scopes():
            assert {column.source for column in scope.columns} <= set(scope.sources)
            assert len(scope.joins) == len(scope.sources) - 1


def test_text_values_are_in_the_question(pairs):
    for question, query in pairs:
        tests = [test for scope in query.scopes() for test in scope.conditions]
        for operand in (operand for test in tests for operand in test.operands):
            if isinstance(operand, Value) and isinstance(operand.value, str):
                assert operand.value.strip("%").lower() in question.lower()


def test_no_template_notation_is_left(pairs):
    assert not [question for question, _ in pairs if re.search(r"[][{}|^~]|<\w+>", question)]


def test_every_part_of_the_grammar_is_drawn(pairs):
    scopes = [scope for _, query in pairs for scope in query.scopes()]
    terms = [term for scope in scopes for term in scope.select]
    assert {test.operator for scope in scopes for test in scope.conditions} == set(OPERATORS)
    assert {term.aggregate for term in terms} == {None, *AGGREGATES}
    assert {term.arithmetic[0] for term in terms if term.arithmetic} == set(ARITHMETIC)
    assert {scope.compound[0] for scope in scopes if scope.compound} == set(SET_OPERATORS)
    assert any(scope.counted for scope in scopes)


def test_the_youngest_has_the_latest_birth_date(pairs):
    for query in asking(pairs, "youngest"):
        assert (query.order_by[0].term.column.name, query.order_by[0].descending) == (
            "birth_date",
            True,
        )


def test_a_self_join_points_the_way_that_the_words_do(pairs):
    for pattern, mentee in (("who (mentors|mentored) ", 1), ("who is mentored by ", 0)):
        for query in asking(pairs, f"^{pattern}"):
            assert query.select[0].column.source.copy == 0
            assert query.joins[0].pairs[0][0].source.copy == mentee


def test_rival_keys_are_told_apart_by_their_words(pairs):
    for pattern, key in (("depart from", "from_port_id"), ("bound for", "to_port_id")):
        for query in asking(pairs, pattern):
            joins = [join for scope in query.scopes() for join in scope.joins]
            assert key in {join.pairs[0][0].name for join in joins}


@pytest.mark.parametrize(("convention", "shown"), [("spider", "name"), ("greatsql", "*")])
def test_the_convention_decides_what_a_bare_noun_selects(ferries, convention, shown):
    drawn = draw(replace(ferries.schema, convention=convention), ferries.cells.values, 3000)
    bare = asking(drawn, r"^(show|list|get|find|display)? ?(the|all) ports\.?$")
    assert {query.select[0].column.name for query in bare} == {shown}


def test_values_are_made_up_where_none_are_stored(ferries):
    drawn = draw(ferries.schema, lambda _: (), 300)
    assert len(drawn) > 290
    assert sum(bool(query.where) for _, query in drawn) > 100


def test_requests_for_change_vary(ferries):
    rng = random.Random(0)
    requests = [sample_change(ferries.schema, ferries.cells.values, rng) for _ in range(300)]
    words = Counter(word for request in requests for word in request.lower().split())
    assert len(set(requests)) > 280
    assert all(words[verb] for verb in ("delete", "update", "insert", "drop", "rename", "set"))


def test_greatsql_schemas_all_yield_pairs(data):
    corpus = GreatSQL(data / "greatsql")
    for index in range(0, 150, 10):
        assert len(draw(corpus.database(index).schema, lambda _: (), 100)) > 90
