"""Tags and notes on examples, in a SQLite file that outlives runs and checkpoints."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from sqlsketch.errors import SQLSketchError

FORMAT = 1
MAX_CHARACTERS = 2000

Kind = Literal["tag", "note"]

# Each tag and note is a row that is added or removed whole, so two writers never undo each other.
_CREATE = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS entries (
        example TEXT NOT NULL,
        kind TEXT NOT NULL,
        text TEXT NOT NULL,
        written TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        UNIQUE (example, kind, text)
    );
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


class Notebook:
    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, example: str, kind: Kind, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise SQLSketchError(f"A {kind} can have up to {MAX_CHARACTERS:,} characters.")
        if text := text.strip():
            with self._open() as connection:
                sql = "INSERT OR IGNORE INTO entries (example, kind, text) VALUES (?, ?, ?)"
                connection.execute(sql, (example, kind, text))

    def remove(self, example: str, kind: Kind, text: str) -> None:
        with self._open() as connection:
            sql = "DELETE FROM entries WHERE (example, kind, text) = (?, ?, ?)"
            connection.execute(sql, (example, kind, text))

    def read(self, kind: Kind) -> dict[str, list[str]]:
        """By the example's id, oldest first."""
        found: dict[str, list[str]] = {}
        if self.path.exists():
            with self._open() as connection:
                sql = "SELECT example, text FROM entries WHERE kind = ? ORDER BY rowid"
                for example, text in connection.execute(sql, (kind,)):
                    found.setdefault(example, []).append(text)
        return found

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(
                sqlite3.connect(self.path, timeout=30, isolation_level=None)
            ) as connection:
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise SQLSketchError(f"{self.path} needs a newer version of SQLSketch.")
                if not version:
                    connection.executescript(_CREATE)
                yield connection
        except (OSError, sqlite3.Error) as error:
            raise SQLSketchError(f"The notes in {self.path} cannot be used: {error}.") from error
