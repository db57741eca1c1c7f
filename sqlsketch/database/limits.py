"""How much a database may ask of the machine. docs/databases.md lists the same figures."""

from collections.abc import Iterable
from pathlib import Path

from sqlsketch.errors import SQLSketchError

MB = 1_000_000

MAX_SQLITE_BYTES = 10_000 * MB
MAX_TEXT_BYTES = 200 * MB  # a dump, or all CSV files together
MAX_SCHEMA_BYTES = 1 * MB
MAX_TABLES = 1_000
MAX_COLUMNS = 20_000  # in all tables together
MAX_TABLE_COLUMNS = 2_000  # SQLite's own limit

MAX_DUMP_SECONDS = 60.0
MAX_BUILT_BYTES = 1_000 * MB  # the database that a dump builds

MAX_CELL_BYTES = 50 * MB
MAX_RESULT_BYTES = 100 * MB
MAX_HEAP_BYTES = 1_000 * MB  # SQLite counts this for the whole process


def check_size(paths: Iterable[Path], limit: int, what: str) -> None:
    size = sum(path.stat().st_size for path in paths)
    if size > limit:
        raise SQLSketchError(
            f"The limit for {what} is {limit // MB:,} MB, and this is {size / MB:,.1f} MB. "
            "Keep only the tables and rows that you want to ask about."
        )


def check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise SQLSketchError(
            f"There are {count:,} {what}, and the limit is {limit:,}. "
            "Keep only those that you want to ask about."
        )
