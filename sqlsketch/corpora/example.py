"""A question with its gold SQL, whichever corpus it comes from."""

from dataclasses import dataclass

from sqlsketch.database import Database


@dataclass(frozen=True)
class Example:
    question: str
    sql: str
    database: Database
