"""Each query holds the question's own words as its values, as a decoder's does."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sqlsketch.ground.periods import read_period
from sqlsketch.ground.query import ground
from sqlsketch.query.read import read_sql
from sqlsketch.query.tree import Value
from sqlsketch.query.write import write_sql

TODAY = date(2025, 3, 10)
MOMENTS = ["2023-12-31 23:59", "2024-01-01 00:00", "2024-03-15 12:00", "2024-12-31 18:30", "2025-02-28 09:00", "2025-03-04 08:00"]  # fmt: skip
STORAGES = {
    "plain": lambda at: f"'{at:%Y-%m-%d}'",
    "timestamp": lambda at: f"'{at:%Y-%m-%dT%H:%M}'",
    "compact": lambda at: f"{at:%Y%m%d}",
    "epoch": lambda at: int(at.timestamp()),
    "epoch_ms": lambda at: int(at.timestamp()) * 1000,
    "day_first": lambda at: f"'{at:%d/%m/%Y}'",
    "month_first": lambda at: f"'{at:%m-%d-%Y}'",
}


def table(build, definition, cells):
    rows = ", ".join(f"({number}, {cell})" for number, cell in enumerate(cells))
    return build(
        f"CREATE TABLE t (n INTEGER PRIMARY KEY, {definition}); INSERT INTO t VALUES {rows};"
    )


def found(db, rest):
    grounded = ground(read_sql(f"SELECT n FROM t {rest}", db.schema), db, TODAY)
    return [n for (n,) in db.run(write_sql(grounded.runnable, db.schema)).rows]


@pytest.mark.parametrize("storage", STORAGES)
def test_a_period_means_the_same_days_however_dates_are_stored(build, storage):
    moments = (datetime.fromisoformat(each).replace(tzinfo=UTC) for each in MOMENTS)
    db = table(build, "sale_date", map(STORAGES[storage], moments))
    assert db.schema.field("t", "sale_date").storage == storage
    expected = {
        "= '2024'": [1, 2, 3],
        "!= '2024'": [0, 4, 5],
        "> '2024'": [4, 5],
        ">= '2024'": [1, 2, 3, 4, 5],
        "< '2024'": [0],
        "<= '2024'": [0, 1, 2, 3],
        "= 'March 2024'": [2],
        "= '31 December 2024'": [3],
        "= 'Q1 2024'": [1, 2],
        "= 'last month'": [4],
        "= 'the last 7 days'": [5],
        "IN ('2023', '2025')": [0, 4, 5],
        "BETWEEN 'March' AND 'December 2024'": [2, 3],
        "BETWEEN 'November' AND 'February 2025'": [3, 4],
        "!= 'March'": [0, 1, 2, 3, 4] if "epoch" in storage else [0, 1, 3, 4],
        "> (SELECT sale_date FROM t WHERE n = 3)": [4, 5],
        "= 'March'": [5] if "epoch" in storage else [2, 5],
    }
    assert {test: found(db, f"WHERE sale_date {test}") for test in expected} == expected


@pytest.mark.parametrize(
    ("definition", "cells", "test", "rows"),
    [
        ("c TEXT", ["'Flax'", "'FLAX '", "'Wool'"], "= 'flax'", [0, 1]),
        ("c TEXT", ["'Flax'", "'FLAX '", "'Wool'"], "!= 'flax'", [2]),
        ("c TEXT", ["'São Paulo'", "'Lima'"], "= 'sao paulo'", [0]),
        ("c TEXT", ["'heron'", "'swan'"], "IN ('herons', 'Swans')", [0, 1]),
        ("c TEXT", ["'M'", "'F'"], "= 'women'", [1]),
        ("c TEXT", ["'0420'", "'420a'"], "= '0420'", [0]),
        ("c INT", [6, 1400, 1600], "> '1.5k'", [2]),
        ("c INT", [6, 26], "= 'twenty-six'", [1]),
        ("c REAL", [0.07, 0.2], "= '7%'", [0]),
        ("c REAL", [7, 20], "> '7%'", [1]),
        ("c TEXT", ["'12'", "'45'"], "> '5'", [0, 1]),
        ("c", ["'12'", "'45'"], "= '12'", [0]),
        ("c TEXT", ["'3'", "'x'"], "= 'three'", [0]),
        ("c TEXT", ["'Jean-Luc'", "'C'", "'C++'"], "IN ('jean luc', 'c++')", [0, 2]),
        ("c REAL", [0.4, 0.6], "> '.5'", [1]),
        ("c REAL", [1.8, 2.1], "> '2m'", [1]),
        ("c INT", [1_500_000, 2_100_000], "> '2m'", [1]),
        ("c INT", [1989, 1990, 1999, 2000], "= 'the 1990s'", [1, 2]),
        ("c REAL", [100, "''", 300], "> '200'", [2]),
        ("c TEXT", ["'10'", "'n/a'", "'30'"], "< '20'", [0]),
        ("c TEXT", ["'a'", "''", "NULL"], "IS NULL", [1, 2]),
    ],
)
def test_values_work_against_what_is_stored(build, definition, cells, test, rows):
    assert found(table(build, definition, cells), f"WHERE c {test}") == rows


@pytest.mark.parametrize("cells", [(0, 1), ("'N'", "'Y'"), ("'false'", "'true'")])
def test_a_flag_takes_the_stored_form(build, cells):
    db = table(build, "is_paid", cells)
    query = read_sql("SELECT n FROM t WHERE is_paid = 1", db.schema)
    query = replace(query, where=replace(query.where, operands=(Value(True),)))
    assert db.run(write_sql(ground(query, db).runnable, db.schema)).rows == [(1,)]


@pytest.mark.parametrize(
    ("said", "offer"),
    [
        ("Tomas", "Tomos"),
        ("Virginia", "West Virginia"),
        ("Julian", "Julia"),
        ("Marie", "Mary"),
        ("12C", "12A"),
    ],
)
def test_a_near_miss_is_offered_and_not_put_in(build, said, offer):
    db = table(build, "c TEXT", ["'Oak'", f"'{offer}'"])
    assert found(db, f"WHERE c = '{said}'") == []
    (literal,) = ground(read_sql(f"SELECT n FROM t WHERE c = '{said}'", db.schema), db).literals
    assert (literal.missing, literal.suggestions) == (True, (offer,))


def test_a_blank_among_numbers_is_no_number(build):
    db = table(build, "c REAL", [10, "''", 30, "'n/a'"])
    assert found(db, "ORDER BY c DESC LIMIT 1") + found(db, "ORDER BY c LIMIT 1") == [2, 0]
    query = read_sql("SELECT MAX(c), AVG(c), COUNT(c) FROM t", db.schema)
    assert db.run(write_sql(query, db.schema)).rows == [(30, 20, 2)]


def test_last_year_on_a_column_of_years_and_a_date_that_cannot_be_read(build):
    assert found(table(build, "year INT", [2024, 2025]), "WHERE year = 'last year'") == [0]
    db = table(build, "day TEXT", ["'2024-12-25'"])
    query = read_sql("SELECT n FROM t WHERE day = 'Christmas'", db.schema)
    assert ground(query, db).literals[0].missing


def test_null_is_not_the_smallest_and_does_not_empty_not_in(build):
    db = table(build, "c INT", ["NULL", 2, 7])
    assert found(db, "ORDER BY c LIMIT 1") == [1]
    assert found(db, "GROUP BY n ORDER BY AVG(c) LIMIT 1") == [1]
    assert found(db, "WHERE n NOT IN (SELECT c FROM t)") == [0, 1]
    assert found(db, "ORDER BY c") == [0, 1, 2]


@settings(derandomize=True, deadline=None)
@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%b %d, %Y", "%d/%m/%Y"]))  # fmt: skip
def test_a_written_day_is_that_day(day, form):
    assert read_period(day.strftime(form), TODAY)[:2] == (day, day + timedelta(days=1))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from("last next 1.5 9999999 0 2024 q4 may 31 / - : days years ago half".split()), max_size=4))  # fmt: skip  # noqa: SIM905
def test_any_words_are_a_period_or_nothing(words):
    period = read_period(" ".join(words), TODAY)
    assert period is None or period.start <= period.end


def test_an_ordinal_is_its_number(build):
    floors = table(build, "floor INT", [5, 21, 3])
    assert found(floors, "WHERE floor = 'fifth'") == [0]
    assert found(floors, "WHERE floor BETWEEN 'third' AND 'twenty-first'") == [0, 1, 2]
    assert found(table(build, "round TEXT", ["'final'", "'2'"]), "WHERE round = 'second'") == [1]
