import pytest

from sqlsketch.query.read import UnsupportedSQL, read_sql
from sqlsketch.query.write import write_sql

SHOP = """
CREATE TABLE staff (id INTEGER PRIMARY KEY, name TEXT, boss_id INT REFERENCES staff);
CREATE TABLE "order" (id INTEGER PRIMARY KEY, "Net Weight" INT, qty INT, staff_id INT REFERENCES staff);
"""


@pytest.mark.parametrize(
    ("sql", "written"),
    [
        ('select T1.NAME from STAFF as T1 where T1.name <> "Al"', "SELECT name FROM staff WHERE name != 'Al'"),
        ("SELECT name FROM staff WHERE NOT id IN (1, 2)", "SELECT name FROM staff WHERE id NOT IN (1, 2)"),
        ("SELECT * FROM staff WHERE name IS NOT NULL ORDER BY id", "SELECT * FROM staff WHERE name IS NOT NULL ORDER BY id ASC"),
        ("SELECT * FROM staff WHERE name = 'O''Neil; --'", None),
        ("SELECT * FROM staff WHERE id > 1 AND (name = 'a' OR name NOT LIKE '%b')", None),
        ('SELECT SUM("Net Weight" * qty) FROM "order"', None),
        ("SELECT COUNT(staff.*) FROM staff", "SELECT COUNT(*) FROM staff"),
        ("SELECT COUNT(*) FROM (SELECT name FROM staff UNION SELECT name FROM staff)", None),
        (
            "SELECT b.name FROM staff a JOIN staff b ON b.id = a.boss_id",
            "SELECT staff_2.name FROM staff AS staff_1 JOIN staff AS staff_2 ON staff_1.boss_id = staff_2.id",
        ),
        (
            'SELECT name FROM staff s JOIN "order" o ON s.id = o.staff_id AND qty > 5 WHERE name = \'Al\'',
            'SELECT staff.name FROM staff JOIN "order" ON staff.id = "order".staff_id WHERE "order".qty > 5 AND staff.name = \'Al\'',
        ),
        ("SELECT id FROM staff WHERE NOT name NOT LIKE 'q'", "SELECT id FROM staff WHERE name LIKE 'q'"),
        (  # an alias resolves scope by scope
            'SELECT T1.id FROM staff T1 WHERE T1.id IN (SELECT T1.staff_id FROM "order" T1)',
            'SELECT id FROM staff WHERE id IN (SELECT staff_id FROM "order")',
        ),
    ],
)  # fmt: skip
def test_sql_is_written_as_a_person_would(build, sql, written):
    db = build(SHOP)
    assert write_sql(read_sql(sql, db.schema), db.schema) == (written or sql)
    db.run(written or sql)


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("SELECT nope FROM staff", "an unknown column"),
        ("SELECT * FROM nope", "an unknown table"),
        ("DELETE FROM staff", "not a SELECT"),
        ("SELECT * FROM staff WHERE", "a syntax error"),
        ("SELECT FROM staff", "a syntax error"),
        ("SELECT * FROM staff WHERE id > 1e", "a syntax error"),
        ("SELECT * FROM staff a LEFT JOIN staff b ON a.id = b.id", "an outer join, or USING"),
        ('SELECT * FROM staff NATURAL JOIN "order"', "an outer join, or USING"),
        ("SELECT id FROM staff UNION ALL SELECT id FROM staff", "UNION ALL"),
        ("WITH staff AS (SELECT 1 AS id) SELECT id FROM staff", "WITH"),
    ],
)
def test_what_cannot_be_read_names_its_cause(build, sql, cause):
    with pytest.raises(UnsupportedSQL) as raised:
        read_sql(sql, build(SHOP).schema)
    assert raised.value.cause == cause
