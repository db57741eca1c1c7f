"""Declared, inferred and loose keys."""

import pytest

from sqlsketch.database import Database

TEAMS = """CREATE TABLE teams(id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO teams VALUES (1, 'Owls'), (2, 'Hares'), (3, 'Newts');"""


@pytest.fixture
def load(tmp_path):
    def load(script):
        (tmp_path / "keys.sql").write_text(script)
        return Database.open(tmp_path / "keys.sql")

    return load


def edges(db):
    return {
        f"{key.child}.{'+'.join(key.child_columns)} {key.parent}.{'+'.join(key.parent_columns)}"
        for key in db.schema.keys
    }


def test_declared_keys(load):
    db = load(
        """CREATE TABLE Seat(line TEXT, place INT, PRIMARY KEY(place, line));
        CREATE TABLE ticket(a INT, b TEXT, c REFERENCES gone, d REFERENCES seat(gone),
            e REFERENCES seat, FOREIGN KEY(A, B) REFERENCES SEAT);"""
    )
    assert edges(db) == {"ticket.a+b Seat.place+line"}
    assert not db.schema.keys[0].inferred


@pytest.mark.parametrize(
    ("column", "values", "target"),
    [
        ("team_id", "(1), (2), (2)", "id"),
        ("teamid", "(1), (2), (2)", "id"),
        ("HomeTeamID", "(1), (2), (2)", "id"),
        ("team", "(1), (2), (2)", "id"),
        ("team_id", "(1), (2), (9)", "id"),
        ("team", "('Owls'), ('Owls')", "name"),
        ("team_name", "('Owls'), ('Newts')", "name"),
        ("team_id", "(7), (8), (9)", None),
        ("id", "(1), (2), (3)", None),
        ("name", "('Owls'), ('Newts')", None),
        ("teams", "(1), (2), (2)", None),
        ("number_of_teams", "(1), (2), (2)", None),
        ("team_size", "(1), (2), (2)", None),
        ("venue_id", "(1), (2), (3), (3)", None),
    ],
)
def test_names_propose_and_values_confirm(load, column, values, target):
    db = load(f"{TEAMS} CREATE TABLE game({column}); INSERT INTO game VALUES {values};")
    assert edges(db) == ({f"game.{column} teams.{target}"} if target else set())
    assert all(key.inferred for key in db.schema.keys)


def test_empty_tables_go_by_names(load):
    db = load(
        """CREATE TABLE departments(id INT, title TEXT);
        CREATE TABLE clerk(id INT, dept_id INT, reports_to INT, manager_age INT, title TEXT);"""
    )
    assert edges(db) == {"clerk.dept_id departments.id", "clerk.reports_to clerk.id"}
    assert db.match_share(db.schema.keys[0]) is None


def test_distinctive_values_need_no_name(load):
    db = load(
        """CREATE TABLE port(code TEXT PRIMARY KEY); CREATE TABLE trip(origin TEXT, cargo TEXT);
        INSERT INTO port VALUES ('BGO'), ('KIE'), ('RIX');
        INSERT INTO trip VALUES ('BGO', 'ORE'), ('KIE', 'OIL'), ('RIX', 'TEA'), ('RIX', 'TEA');"""
    )
    assert edges(db) == {"trip.origin port.code"}


def test_a_composite_key_is_inferred_whole(load):
    db = load(
        """CREATE TABLE room(wing TEXT, door INT, PRIMARY KEY(wing, door));
        CREATE TABLE stay(wing TEXT, door INT);
        INSERT INTO room VALUES ('N', 4), ('S', 4); INSERT INTO stay VALUES ('S', 4);"""
    )
    assert edges(db) == {"stay.wing+door room.wing+door"}


def test_a_key_of_zeros_and_ones_is_no_flag(load):
    db = load(
        f"""{TEAMS} INSERT INTO teams VALUES (0, 'Ants');
        CREATE TABLE game(team INT); INSERT INTO game VALUES (0), (1);"""
    )
    assert db.schema.field("game", "team").kind == "number"


@pytest.mark.parametrize(
    ("values", "loose", "share"),
    [
        ("('A1'), ('A1'), (NULL)", False, 1),
        ("('A1'), ('ZZ')", False, 0.5),
        ("('A1'), ('A1 '), (' A1'), ('ZZ')", True, 0.75),
        ("(7)", True, 1),
    ],
)
def test_loose_keys_and_their_share(load, values, loose, share):
    db = load(
        f"""CREATE TABLE bay(code PRIMARY KEY); INSERT INTO bay VALUES ('A1'), ('7');
        CREATE TABLE crate(place REFERENCES bay); INSERT INTO crate VALUES {values};"""
    )
    (key,) = db.schema.keys
    assert (key.loose, db.match_share(key)) == (loose, share)


def test_spider_flights_find_their_airline(data):
    db = Database.open(data / "spider/database/flight_2/flight_2.sqlite")
    assert "flights.Airline airlines.uid" in edges(db)
