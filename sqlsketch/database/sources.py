"""From whatever the user brings to one SQLite file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sqlsketch.database import limits
from sqlsketch.database.connection import header
from sqlsketch.database.dump import load_dump


def to_sqlite(paths: Sequence[Path], private: Callable[[], Path]) -> Path:
    """The user's own file where it can be read in place, else a new one at `private()`."""
    path = paths[0]
    if header(path).startswith(b"SQLite format 3\0"):
        limits.check_size([path], limits.MAX_SQLITE_BYTES, "a SQLite file")
        return path
    load_dump(path, target := private())
    return target
