"""Wide schemas, long tables, and the command line from start to finish."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from faker.providers.lorem.en_US import Provider

import sqlsketch
from benchmarks.timing import Figures, command, seconds, spread

_ORDERS = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, city TEXT);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INT, placed TEXT, status TEXT, total REAL);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows} / 20)
INSERT INTO customers SELECT i, 'Customer ' || i, iif(i % 50, 'Town ' || i % 900, 'Oslo') FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows})
INSERT INTO orders SELECT i, 1 + i * 7919 % ({rows} / 20), date('2020-01-01', i % 1800 || ' days'),
    iif(i % 9, 'shipped', 'returned'), i * 31 % 50000 / 100.0 FROM n;
"""
_QUESTION = "How many returned orders do customers in Oslo have?"


def measure() -> Figures:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        narrow, wide = (_parse_times(folder, tables) for tables in (5, 200))
        yield "Parse, 5 tables", spread(narrow)
        yield "Parse, 200 tables", f"{spread(wide)}; {median(wide) / median(narrow):.1f}x"
        for rows in (1_000, 1_000_000, 10_000_000):
            with closing(sqlite3.connect(path := folder / f"orders{rows}.sqlite")) as connection:
                connection.executescript(_ORDERS.format(rows=rows))
            yield f"`ask`, SQLite, {rows:,} rows", command("ask", str(path), _QUESTION)
        with (path := folder / "orders.csv").open("w") as file:
            file.write("id,placed,status,total\n")
            for i in range(1_000_000):
                file.write(
                    f"{i},2024-{i % 12 + 1:02}-15,{'open' if i % 9 else 'returned'},{i % 500}\n"
                )
        yield "`ask`, CSV, 1,000,000 rows", command("ask", str(path), "How many were returned?")
        for count in (10, 1_000):
            lines = (f"orders in Town {n} with a total above {n % 400}\n" for n in range(count))
            (path := folder / "questions.txt").write_text("".join(lines))
            options = f"--database={folder}/orders1000.sqlite", f"--out={folder}"
            yield f"`predict`, {count:,} questions", command("predict", str(path), *options)


def _parse_times(folder: Path, tables: int) -> list[float]:
    """The same questions, on the first five tables."""
    rng, nouns = Random(0), sorted(Provider.parts_of_speech["noun"])
    names = rng.sample(nouns, 200)[:tables]
    statements, questions = [], []
    for index, name in enumerate(names):
        number, text, *rest = rng.sample(nouns, 7)
        parent = names[rng.randrange(index or 1)]
        columns = ", ".join(f'"{each}" TEXT' for each in (text, *rest))
        key = f', "{parent}_id" INT REFERENCES "{parent}"' * bool(index)
        statements.append(
            f'CREATE TABLE "{name}" (id INTEGER PRIMARY KEY, "{number}" INT, {columns}{key});'
        )
        questions += [
            f"Show the {text} of each {name} whose {number} is above 20",
            f"What is the average {number} of the {name} for each {text}?",
            f"Which {parent} has the most {name}s?",
        ]
    (path := folder / f"wide{tables}.sql").write_text("\n".join(statements))
    parser, database = sqlsketch.load(device="cpu"), sqlsketch.Database.open(path)
    parser.parse("how many rows are there?", database)
    return [seconds(partial(parser.parse, question, database)) for question in questions[:15] * 3]
