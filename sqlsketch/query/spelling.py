"""SQLite spelt as a person would: `x NOT IN (...)`, `!=`, and quotes only where they are needed."""

import sqlite3
from contextlib import closing
from functools import lru_cache

import sqlglot
from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.generators.sqlite import SQLiteGenerator


def identifier(name: str) -> exp.Identifier:
    """
    >>> [spell(identifier(name)) for name in ("price", "date", "order", "Net Weight")]
    ['price', 'date', '"order"', '"Net Weight"']
    """
    return exp.Identifier(this=name, quoted=_needs_quotes(name))


def spell(node: exp.Expr) -> str:
    return _Generator(dialect="sqlite").generate(node, copy=False)


@lru_cache(maxsize=10_000)
def _needs_quotes(name: str) -> bool:
    """Asks SQLite itself, and sqlglot too, so that what is written can be read back."""
    if not name.isidentifier():
        return True
    sql = f'WITH "{name}"("{name}") AS (SELECT 7) SELECT {name}, {name}.{name} FROM {name}'
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            if connection.execute(sql).fetchall() != [(7, 7)]:
                return True
        if name.upper() not in SQLite.Tokenizer.KEYWORDS:
            return False
        sql = f"SELECT {name}, {name}.{name} FROM {name} WHERE {name} < 1 GROUP BY {name}"
        return len(list(sqlglot.parse_one(sql, dialect="sqlite").find_all(exp.Column))) != 4
    except (sqlite3.Error, sqlglot.errors.SqlglotError):
        return True


class _Generator(SQLiteGenerator):
    TRANSFORMS = SQLiteGenerator.TRANSFORMS | {exp.NEQ: lambda self, e: self.binary(e, "!=")}

    def not_sql(self, expression: exp.Not) -> str:
        subject = self.sql(expression.this, "this")
        rest = self.sql(expression, "this").removeprefix(subject)
        return f"{subject} IS NOT NULL" if rest == " IS NULL" else f"{subject} NOT{rest}"

    def ordered_sql(self, expression: exp.Ordered) -> str:
        return f"{self.sql(expression, 'this')} {'DESC' if expression.args['desc'] else 'ASC'}"
