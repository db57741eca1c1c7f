"""Opening files, reading their schemas and running queries."""

import gc
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sqlsketch.database import SYNTHETIC_ID, Database, limits
from sqlsketch.errors import SQLSketchError

SHOP = """
CREATE TABLE "select"("Unit Price (€)" REAL, itemName TEXT, 名前 TEXT, photo BLOB);
INSERT INTO "select" VALUES (2.5, 'nail; small', '釘', x'00ff'),
    (4, CAST(x'62ff' AS TEXT), '', NULL);
"""
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"


@pytest.fixture
def load(tmp_path):
    def load(script, name="shop.sql"):
        (tmp_path / name).write_text(script, encoding="utf-8")
        return Database.open(tmp_path / name)

    return load


def write(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_awkward_names_and_bytes(load):
    db = load(SHOP)
    assert [(field.label, field.kind) for field in db.schema.fields] == [
        ("unit price", "number"),
        ("item name", "text"),
        ("名前", "text"),
        ("photo", "blob"),
    ]
    assert [row[1] for row in db.peek("select", 5).rows] == ["nail; small", "b\ufffd"]
    assert (db.name, len(db.peek("select", 10**6).rows), db.synthetic) == ("shop", 2, False)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_file_is_known_by_its_header_and_left_alone(tmp_path, journal):
    path = write(tmp_path / "a #1?.csv", f"PRAGMA journal_mode = {journal}; {SHOP}")
    before = contents(tmp_path)
    db = Database.open(path)
    assert len(db.peek("select", 10**6).rows) == 2
    assert db.cells.equal(("nail", "small"))
    assert contents(tmp_path) == before


def test_rows_still_in_the_log_are_seen(tmp_path):
    with closing(sqlite3.connect(tmp_path / "live.db")) as writer:
        writer.executescript(f"PRAGMA journal_mode = WAL; {SHOP}")
        before = contents(tmp_path)
        assert len(Database.open(tmp_path / "live.db").peek("select").rows) == 2
        assert contents(tmp_path) == before


def test_the_private_copy_is_removed(load):
    with load(SHOP) as db:
        assert db.path.exists()
    assert not db.path.parent.exists()
    with pytest.raises(SQLSketchError, match="closed"):
        db.run("SELECT 1")
    folder = load(SHOP).path.parent
    gc.collect()
    assert not folder.exists()


def test_only_readable_tables_and_views_are_listed(tmp_path):
    script = """
        CREATE TABLE note(id INTEGER PRIMARY KEY AUTOINCREMENT, size INT, twice AS (size * 2));
        CREATE VIEW big AS SELECT id FROM note;
        CREATE VIEW broken AS SELECT * FROM gone;
        CREATE VIRTUAL TABLE search USING fts5(body);"""
    schema = Database.open(write(tmp_path / "notes.db", script)).schema
    assert [(table.name, len(table.fields)) for table in schema.tables] == [("note", 3), ("big", 1)]


def test_a_dump_as_sqlite_writes_it(tmp_path, load):
    script = """
        CREATE TABLE note(id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT);
        CREATE INDEX by_body ON note(body);
        CREATE TRIGGER tidy AFTER DELETE ON note BEGIN SELECT 1; SELECT 2; END;
        INSERT INTO note(body) VALUES ('it''s; -- not /* a comment');
        ANALYZE;"""
    with closing(sqlite3.connect(write(tmp_path / "notes.db", script))) as connection:
        dump = "\n".join(connection.iterdump())
    db = load(f"\ufeffPRAGMA foreign_keys = OFF; PRAGMA application_id = {SYNTHETIC_ID};\n{dump}")
    assert db.peek("note").rows == [(1, "it's; -- not /* a comment")]
    assert (db.synthetic, db.schema.convention) == (True, "greatsql")


def test_a_dump_leaves_out_its_virtual_tables(load):
    db = load(
        """PRAGMA writable_schema=ON;
        INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','s','s',0,'...');
        CREATE TABLE 's_data'(id, block); CREATE TABLE note(body);"""
    )
    assert [table.name for table in db.schema.tables] == ["note"]


@pytest.mark.parametrize("statement", ["ATTACH '{}' AS other", "VACUUM INTO '{}'"])
def test_a_dump_writes_no_other_file(tmp_path, load, statement):
    with pytest.raises(SQLSketchError, match=r"line 2.*touch nothing else"):
        load(f"CREATE TABLE t(a);\n{statement.format(tmp_path / 'other.db')};")
    assert not (tmp_path / "other.db").exists()


@pytest.mark.parametrize(
    ("limit", "value", "script", "message"),
    [
        ("MAX_DUMP_SECONDS", 0.05, ENDLESS.format("max(i)"), "stopped after"),
        ("MAX_BUILT_BYTES", 50_000, f"CREATE TABLE t AS {ENDLESS.format('i')}", "more data"),
        ("MAX_TEXT_BYTES", 10, SHOP, "limit for a .sql dump"),
        ("MAX_TABLES", 1, "CREATE TABLE a(x); CREATE TABLE b(x)", "2 tables"),
        ("MAX_COLUMNS", 3, SHOP, "4 columns"),
    ],
)
def test_limits(load, monkeypatch, limit, value, script, message):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(SQLSketchError, match=message):
        load(script)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.db", "", "is empty"),
        ("a.xlsx", "PK", "not a SQLite database"),
        ("a.db", "SQLite format 3\0 and no more", "cannot read"),
        ("a.sql", "-- nothing", "no tables"),
        ("a.sql", "CREATE TABLE t(a);\n\nLOCK TABLES t;", "line 3"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", '[{"a": 1}]', "one GreatSQL schema"),
    ],
)
def test_faulty_files_are_explained(load, name, text, message):
    with pytest.raises(SQLSketchError, match=message):
        load(text, name)


def test_a_missing_file_is_explained(tmp_path):
    with pytest.raises(SQLSketchError, match=r"gone\.db cannot be read"):
        Database.open(tmp_path / "gone.db")


def test_a_greatsql_schema_gets_rows(load):
    db = load(json.dumps({"pets": ["id", "name", "#owner_id"], "owners": ["id"]}), "pets.json")
    assert db.synthetic
    assert len(db.peek("pets", 10**6).rows) > 0
    assert [key.parent for key in db.schema.keys] == ["owners"]


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ('DELETE FROM "select"', "only reads"),
        ("CREATE TEMP TABLE t(a)", "only reads"),
        ("ATTACH ':memory:' AS other", "only reads"),
        ("PRAGMA user_version = 3", "only reads"),
        ("SELECT 1; SELECT 2", "one statement"),
        ("SELECT nope", "no such column"),
        ("", "no query"),
        ("SELECT randomblob(900000000)", "more memory"),
        (ENDLESS.format("max(i)"), "stopped after 0.2 seconds"),
    ],
)
def test_run_refuses(load, sql, message):
    with pytest.raises(SQLSketchError, match=message):
        load(SHOP).run(sql, seconds=0.2)


def test_results_are_cut_by_rows_and_by_size(load, monkeypatch):
    db = load(SHOP)
    result = db.run(ENDLESS.format("i"), max_rows=2)
    assert (result.columns, result.rows, result.truncated) == (("i",), [(1,), (2,)], True)
    assert not db.peek("select", 2).truncated
    monkeypatch.setattr(limits, "MAX_RESULT_BYTES", 2_500)
    assert len(db.run(ENDLESS.format("zeroblob(1000)")).rows) == 2


def test_threads_share_a_database(load):
    db = load(SHOP)
    with ThreadPoolExecutor(4) as pool:
        assert (
            len(
                set(
                    pool.map(lambda _: (len(db.peek("select", 10**6).rows), id(db.cells)), range(8))
                )
            )
            == 1
        )


def test_a_schema_alone_runs_on_empty_tables(load):
    db = Database(load(SHOP).schema)
    assert db.run('SELECT count(itemName) FROM "select"').rows == [(0,)]
    assert not db.cells.equal(("nail", "small"))
    assert db.spellings(("select", "itemName"), "nail") == []
