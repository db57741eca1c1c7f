"""The kinds of columns, and finding their values."""

import pickle
import sqlite3
from contextlib import closing

import pytest

from sqlsketch.database import Cells, Database
from sqlsketch.words import stems

NAME = ("t", "name")


@pytest.fixture
def column(tmp_path):
    def column(definition, values):
        with closing(sqlite3.connect(tmp_path / "t.db")) as connection, connection:
            connection.execute(f"CREATE TABLE t({definition})")
            connection.executemany("INSERT INTO t VALUES (?)", zip(values))
        return Database.open(tmp_path / "t.db")

    return column


@pytest.mark.parametrize(
    ("definition", "values", "kind", "storage"),
    [
        ("year INT", [1999, 2024], "number", "plain"),
        ("power TEXT", ["90", "130", "null"], "number", "digits"),
        ("year TEXT", ["1999", "2024"], "number", "digits"),
        ("zip TEXT", ["01234", "90210"], "text", "plain"),
        ("share REAL", [0.15, 1], "number", "fraction"),
        ("sold TEXT", ["2024-03-31", ""], "date", "plain"),
        ("sold TEXT", ["2024-03-31", "2024-04-01T18:30"], "date", "timestamp"),
        ("sale_date INT", [20240331], "date", "compact"),
        ("created_at INT", [1711900000], "date", "epoch"),
        ("created_at INT", [1711900000000], "date", "epoch_ms"),
        ("population INT", [1411900000], "number", "plain"),
        ("sold TEXT", ["31/03/2024", "01/02/2024"], "date", "day_first"),
        ("sold TEXT", ["03-31-2024"], "date", "month_first"),
        ("sold DATE", ["01/02/2024"], "text", "plain"),
        ("sold DATE", ["March 3, 2024"], "text", "plain"),
        ("sex TEXT", ["M", "F"], "text", "plain"),
        ("sex TEXT", ["F"], "text", "plain"),
        ("goals INT", [0, 1], "number", "plain"),
        ("quantity INT", [0, 1], "number", "plain"),
        ("gold INT", [1, 1], "number", "plain"),
        ("id INTEGER PRIMARY KEY", [0, 1], "number", "plain"),
        ("late INT", [0, 1] * 3_000 + [2], "number", "plain"),
        ("rare", [None] * 3_000 + [7] + [None] * 30_000, "number", "plain"),
        ("price DECIMAL(5,2)", [], "number", "plain"),
        ("birth_date TEXT", [], "date", "plain"),
        ("paid BOOLEAN", [], "flag", "plain"),
    ],
)
def test_kinds(column, definition, values, kind, storage):
    (field,) = column(definition, values).schema.fields
    assert (field.kind, field.storage) == (kind, storage)


@pytest.mark.parametrize(
    ("definition", "values", "flags"),
    [
        ("vegan INT", [1, 0], (0, 1)),
        ("is_open INT", [1], (0, 1)),
        ("vegan TEXT", ["1", "0"], ("0", "1")),
        ("paid TEXT", ["Y", "N", None], ("N", "Y")),
        ("paid BOOL", ["T"], ("F", "T")),
        ("paid TEXT", ["Yes"], ("No", "Yes")),
    ],
)
def test_flags(column, definition, values, flags):
    (field,) = column(definition, values).schema.fields
    assert (field.kind, field.flags) == ("flag", flags)


def test_the_index_survives_pickling(column):
    db = column("name TEXT", ["Heron", "Arctic Tern", "Arctic Tern", "word " * 20])
    cells = pickle.loads(pickle.dumps(db.cells))
    assert NAME in cells.equal(stems("arctic terns"))
    assert NAME in cells.containing("tern")
    assert NAME in cells.containing("word")
    assert not cells.containing("heron")
    assert not cells.equal(("tern",))
    assert cells.values(NAME)[0] == "Arctic Tern"


@pytest.mark.parametrize(
    ("definition", "values", "linked"),
    [
        ("year INT", [2019, 2020], True),
        ("id INTEGER PRIMARY KEY", [2019, 2020], False),
        ("price INT", range(2_000, 2_500), False),
    ],
)
def test_only_a_few_whole_numbers_are_linked(column, definition, values, linked):
    assert bool(column(definition, values).cells.equal(("2019",))) == linked


def test_a_rare_value_deep_in_a_table_is_linked(column):
    db = column("name TEXT", ["gull"] * 20_000 + ["albatross"] + ["gull"] * 20_000)
    assert db.cells.equal(("albatross",))


def test_a_value_that_the_index_has_no_room_for_is_still_spelled(column):
    db = column("name TEXT", [f"bird {n}" for n in range(500)])
    assert not Cells.build(db, per_column=10).equal(("bird", "499"))
    assert db.spellings(NAME, "BIRD 499") == ["bird 499"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("oak", ["Oak", "OAK", " oak "]),
        ("cherries", ["Cherry"]),
        ("malmo", ["Malmö"]),
        ("woman", ["Women"]),
        ("c", ["C"]),
        ("C++", ["C++"]),
        ("%", []),
        ("elm", []),
    ],
)
def test_spellings(column, text, found):
    stored = ["Oak", "OAK", " oak ", "Oaks", "Cherry", "Malmö", "Women", "C", "C++", "-"]
    assert column("name TEXT COLLATE NOCASE", stored).spellings(NAME, text) == found


def test_near_misses(column):
    db = column("name TEXT", ["Johanna", "Joanne", "Pedro"])
    assert db.near(NAME, "johana")[0] == "Johanna"
    assert db.near(NAME, "Pedro") == db.near(NAME, "Xavier") == []
