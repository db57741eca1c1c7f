import sqlite3
from contextlib import closing

import pytest

from sqlsketch.corpora.greatsql_rows import build
from sqlsketch.corpora.greatsql_schema import infer
from sqlsketch.database import Database
from sqlsketch.query.read import read_sql

TABLES = {
    "chains": ["code", "name", "#hotel_id"],
    "hotels": ["id", "name", "status", "#chain_code"],
    "guests": ["id", "first_name", "last_name", "email"],
    "stays": ["id", "start_date", "end_date", "price", "#hotel_id", "#guest_id"],
    "guests_hotels": ["#guest_id", "#hotel_id"],
}
JOIN = "FROM stays JOIN hotels ON stays.hotel_id = hotels.id"


def built(path, *planted):
    queries = [read_sql(sql, infer(TABLES, "inns")) for sql in planted]
    return Database(build(TABLES, "inns", path, queries), path)


def broken_keys(database):
    with closing(sqlite3.connect(database.path)) as connection:
        return connection.execute("PRAGMA foreign_key_check").fetchall()


@pytest.fixture(scope="module")
def inns(tmp_path_factory):
    return built(tmp_path_factory.mktemp("rows") / "inns.sqlite")


def test_the_file_declares_its_keys_and_that_it_is_synthetic(inns):
    opened = Database.open(inns.path)
    assert opened.synthetic
    assert set(opened.schema.keys) >= set(inns.schema.keys)
    assert not broken_keys(inns)
    assert list(inns.path.parent.iterdir()) == [inns.path]


def test_rows_are_plausible(inns):
    assert all(10 <= len(inns.peek(table, 10**6).rows) <= 60 for table in TABLES)
    assert not inns.run("SELECT * FROM stays WHERE end_date <= start_date").rows
    assert len(inns.run("SELECT DISTINCT status FROM hotels").rows) <= 4
    assert inns.run("SELECT * FROM guests WHERE id NOT IN (SELECT guest_id FROM stays)").rows
    assert inns.run("SELECT guest_id FROM stays GROUP BY guest_id HAVING COUNT(*) > 3").rows


def test_rows_are_the_same_each_time(inns, tmp_path):
    assert built(tmp_path / "again.sqlite").path.read_bytes() == inns.path.read_bytes()


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT * FROM guests WHERE first_name = 'Zorba' AND last_name LIKE '%quux%'",
        "SELECT * FROM stays WHERE price > 99999 AND start_date < '1901-01-01'",
        "SELECT * FROM stays WHERE hotel_id IN (900, 901) AND price IS NULL",
        f"SELECT * {JOIN} WHERE hotels.chain_code = 'UV674' AND stays.id = 5000",
        f"SELECT hotels.id {JOIN} GROUP BY hotels.id HAVING COUNT(*) = 77",
        "SELECT * FROM stays WHERE price >= (SELECT MIN(price) FROM stays WHERE id = 404)",
    ],
)
def test_a_planted_query_finds_rows(inns, tmp_path, sql):
    assert not inns.run(sql).rows
    planted = built(tmp_path / "planted.sqlite", sql)
    assert planted.run(sql).rows
    assert not broken_keys(planted)


@pytest.mark.parametrize(
    "test", ["id = 'abc'", "id IS NULL", "guest_id = 1.5", f"price = {10**30}"]
)
def test_a_value_that_cannot_be_stored_is_not_planted(tmp_path, test):
    assert not broken_keys(built(tmp_path / "odd.sqlite", f"SELECT * FROM stays WHERE {test}"))
