"""From whatever the user brings to one SQLite file and its schema."""

import json
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from sqlsketch.database import limits
from sqlsketch.database.connection import connect, header, log_of, read_only
from sqlsketch.database.csv_import import load_csv
from sqlsketch.database.dump import load_dump
from sqlsketch.database.introspect import read_schema
from sqlsketch.database.schema import Schema
from sqlsketch.errors import SQLSketchError

_CSV_SUFFIXES = (".csv", ".tsv")
_ACCEPTED = "Give one SQLite file, one .sql dump, one GreatSQL schema as .json, or CSV files."


def load(paths: Sequence[Path], private: Path) -> tuple[Schema, Path]:
    """The schema and its file: the user's if that can be read in place, else a new `private`."""
    if not paths:
        raise SQLSketchError(f"There is no file to open. {_ACCEPTED}")
    first = paths[0].resolve()
    name = first.name if first.is_dir() else "_".join(path.stem for path in paths[:3])
    try:
        if len(paths) == 1 and first.suffix.lower() == ".json" and not _is_sqlite(first):
            return _build_greatsql(first, private), private
        path = _to_sqlite([file for path in paths for file in _files(path)], private)
        with closing(read_only(path)) as connection:
            return read_schema(connection, name), path
    except OSError as error:
        raise SQLSketchError(f"{error.filename} cannot be read: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise SQLSketchError(f"SQLite cannot read {first.name}: {error}.") from error


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    visible = (file for file in sorted(path.iterdir()) if not file.name.startswith("."))
    files = [file for file in visible if file.suffix.lower() in _CSV_SUFFIXES]
    if not files:
        raise SQLSketchError(f"The folder {path} has no .csv or .tsv files.")
    return files


def _is_sqlite(path: Path) -> bool:
    return header(path).startswith(b"SQLite format 3\0")


def _to_sqlite(files: list[Path], private: Path) -> Path:
    for file in files:
        if not header(file):
            raise SQLSketchError(f"{file.name} is empty.")
        is_csv = file.suffix.lower() in (*_CSV_SUFFIXES, ".txt") and not _is_sqlite(file)
        if is_csv:
            continue
        if len(files) > 1:
            raise SQLSketchError(f"{file.name} cannot be opened with other files. {_ACCEPTED}")
        if _is_sqlite(file):
            return _settled(file.resolve(), private)
        if file.suffix.lower() != ".sql":
            raise SQLSketchError(f"{file.name} is not a SQLite database. {_ACCEPTED}")
        load_dump(file, private)
        return private
    load_csv(files, private)
    return private


def _settled(file: Path, private: Path) -> Path:
    """The file, or a copy if it has a log: reading a log writes a file beside it."""
    limits.check_size([file], limits.MAX_SQLITE_BYTES, "a SQLite file")
    if not log_of(file).exists():
        return file
    shutil.copyfile(file, private)
    shutil.copyfile(log_of(file), log_of(private))
    with closing(connect(private.as_uri())) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")
    return private


def _build_greatsql(file: Path, private: Path) -> Schema:
    limits.check_size([file], limits.MAX_SCHEMA_BYTES, "a schema")
    try:
        tables = json.loads(file.read_text("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise SQLSketchError(f"{file.name} is not valid JSON: {error}.") from error
    if not (tables and isinstance(tables, dict) and all(map(_is_names, tables.values()))):
        raise SQLSketchError(
            f"{file.name} must hold one GreatSQL schema, such as "
            '{"pets": ["id", "name", "#owner_id"], "owners": ["id", "name"]}.'
        )
    limits.check_count(len(tables), limits.MAX_TABLES, "tables")
    limits.check_count(sum(map(len, tables.values())), limits.MAX_COLUMNS, "columns")
    from sqlsketch.corpora.greatsql_rows import build  # faker is slow to import

    return build(tables, file.stem, private)


def _is_names(columns: object) -> bool:
    return isinstance(columns, list) and {type(name) for name in columns} == {str}
