"""What a decoder returned, as the SQL that a user gets."""

from typing import NamedTuple

from sqlsketch.database import Database
from sqlsketch.decode.slot import NOTHING, Decoded
from sqlsketch.errors import SQLSketchError
from sqlsketch.ground.literals import Literal
from sqlsketch.ground.query import ground
from sqlsketch.query.tree import Query
from sqlsketch.query.write import write_sql


class Answer(NamedTuple):
    sql: str
    plain: Query  # see Grounded; NOTHING where the SQL is no Query
    runnable: Query
    literals: list[Literal]
    database: Database  # whose cells the values were looked up in
    failure: str | None = None  # why SQLite refuses it, which only a decoder with no grammar risks


def realise(decoded: Decoded, database: Database) -> Answer:
    if decoded.text is not None:
        failure = _refusal(decoded.text, database)
        if failure or decoded.query is NOTHING:
            return Answer(decoded.text, NOTHING, NOTHING, [], database, failure)
    grounded = ground(decoded.query, database)
    return Answer(write_sql(grounded.runnable, database.schema), *grounded, database)


def _refusal(sql: str, database: Database) -> str | None:
    try:
        database.run(f"EXPLAIN {sql}", max_rows=1)
    except SQLSketchError as error:
        return f"Invalid SQL: {error.__cause__ or error}."
    return None
