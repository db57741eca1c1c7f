"""Spider, with the training questions of Spider-Syn, SParC and CoSQL, in Spider's layout."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlsketch.corpora.example import Example
from sqlsketch.database import Database
from sqlsketch.database.schema import Key, Schema
from sqlsketch.files import read_json

TRAINING_FILES = ("train_spider", "train_others", "train_syn", "train_sparc", "train_cosql")
# The sources of GreatSQL's dev schema 150 and test schema 174.
_GREATSQL_SOURCES = frozenset({"geo", "scholar"})
_ADVICE = "Download Spider from https://yale-lily.github.io/spider and unpack it in that folder."


class Spider:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._databases: dict[str, Database] = {}

    @property
    def present(self) -> bool:
        return self._file("tables").is_file() and (self.folder / "database").is_dir()

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def questions(self, db_id: str) -> list[str]:
        """Its questions in the dev file, which no training sees."""
        return self._dev_questions.get(db_id, [])

    def missing_files(self) -> list[str]:
        """The names of the training files that the folder lacks."""
        return [self._file(stem).name for stem in TRAINING_FILES if not self._file(stem).is_file()]

    def database(self, db_id: str) -> Database:
        """The SQLite file, with the natural names and the keys that tables.json adds."""
        if db_id not in self._databases:
            path = self.folder / "database" / db_id / f"{db_id}.sqlite"
            schema = _relabelled(Database.open(path).schema, self._entries[db_id])
            keys = _merged(schema, self.declared_keys(db_id))
            self._databases[db_id] = Database(replace(schema, name=db_id, keys=keys), path)
        return self._databases[db_id]

    def declared_keys(self, db_id: str) -> tuple[Key, ...]:
        """The foreign keys of tables.json, in its order: those that the official metric uses."""
        entry = self._entries[db_id]
        columns = _columns(entry)
        pairs = ((columns[child], columns[parent]) for child, parent in entry["foreign_keys"])
        return tuple(Key(child[0], child[1:], parent[0], parent[1:]) for child, parent in pairs)

    def examples(self, file_stem: str) -> list[Example]:
        return [self._example(row) for row in self._read(file_stem)]

    def training_examples(self) -> list[Example]:
        """The training files that are present, less any database that a score is taken on."""
        barred = _GREATSQL_SOURCES | {row["db_id"] for row in self._read("dev")}
        stems = [stem for stem in TRAINING_FILES if self._file(stem).is_file()]
        rows = [row for stem in stems for row in self._read(stem)]
        return [self._example(row) for row in rows if row["db_id"] not in barred]

    @cached_property
    def _entries(self) -> dict[str, dict[str, Any]]:
        return {entry["db_id"]: entry for entry in self._read("tables")}

    @cached_property
    def _dev_questions(self) -> dict[str, list[str]]:
        questions: dict[str, list[str]] = {}
        for row in self._read("dev") if self._file("dev").is_file() else ():
            questions.setdefault(row["db_id"], []).append(row["question"])
        return questions

    def _file(self, stem: str) -> Path:
        return self.folder / f"{stem}.json"

    def _read(self, stem: str) -> list[dict[str, Any]]:
        return read_json(self._file(stem), _ADVICE)

    def _example(self, row: dict[str, Any]) -> Example:
        return Example(row["question"], row["query"], self.database(row["db_id"]))


def _columns(entry: dict[str, Any]) -> list[tuple[str, str]]:
    """The (table, column) that each of an entry's column numbers stands for."""
    tables = entry["table_names_original"]
    return [(tables[table], name) for table, name in entry["column_names_original"]]


def _relabelled(schema: Schema, entry: dict[str, Any]) -> Schema:
    originals = (name.lower() for name in entry["table_names_original"])
    table_labels = dict(zip(originals, entry["table_names"], strict=True))
    labels = {
        (table.lower(), name.lower()): label
        for (table, name), (_, label) in zip(_columns(entry), entry["column_names"], strict=True)
    }
    tables = []
    for table in schema.tables:
        name = table.name.lower()
        fields = tuple(
            replace(field, label=labels.get((name, field.name.lower()), field.label))
            for field in table.fields
        )
        tables.append(replace(table, label=table_labels.get(name, table.label), fields=fields))
    return replace(schema, tables=tuple(tables))


def _merged(schema: Schema, declared: tuple[Key, ...]) -> tuple[Key, ...]:
    """The schema's keys, and each declared one that is not already one of them or part of one."""
    keys = list(schema.keys)
    for key in declared:
        child = schema.field(key.child, key.child_columns[0])
        parent = schema.field(key.parent, key.parent_columns[0])
        if not any(
            (known.child, known.parent) == (child.table, parent.table)
            and child.name in known.child_columns
            for known in keys
        ):
            keys.append(Key(child.table, (child.name,), parent.table, (parent.name,)))
    return tuple(keys)
