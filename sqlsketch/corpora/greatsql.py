"""GreatSQL: 224 schemas without rows, and questions in three splits."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from sqlsketch import paths
from sqlsketch.corpora.example import Example
from sqlsketch.corpora.greatsql_schema import Names, infer
from sqlsketch.database import Database
from sqlsketch.database.schema import Schema
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import read_json
from sqlsketch.query.read import UnsupportedSQL, read_sql
from sqlsketch.query.tree import Query

SPLITS = {"train": range(150), "dev": range(150, 174), "test": range(174, 224)}
# Schema 82 is Spider dev's cre_Doc_Template_Mgt under other names.
TRAINING_SCHEMAS = tuple(index for index in SPLITS["train"] if index != 82)

_ROWS_VERSION = 2  # raise it when the synthetic rows change, so that cached files are built again
_MOST_QUESTIONS = 40  # for each database: every one adds rows
_ADVICE = "Run `sqlsketch fetch greatsql` to download the corpus."


class GreatSQL:
    """The corpus in a folder that is laid out like its repository."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._splits: dict[str, list[Example]] = {}

    @property
    def present(self) -> bool:
        files = ("databases-schemas.json", "database-names")
        return all((self.folder / name).is_file() for name in files)

    def has(self, split: str) -> bool:
        return self._split_file(split).is_file()

    @cached_property
    def names(self) -> list[str]:
        """A name for each database. One that repeats an earlier name is numbered."""
        if not self.present:
            raise SQLSketchError(f"GreatSQL is not in {self.folder}. {_ADVICE}")
        seen: Counter[str] = Counter()
        names = []
        for line in (self.folder / "database-names").read_text(encoding="utf-8").splitlines():
            name = " ".join(line.split()).lower()
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
        return names

    def schema(self, index: int) -> Schema:
        return self._bare[index].schema

    def database(self, index: int) -> Database:
        """The database with synthetic rows, in which its example questions find something."""
        tables, name = self._tables[index], self.names[index]
        recipe = [_ROWS_VERSION, name, tables, [example.sql for example in self._shown(index)]]
        digest = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:16]
        path = paths.cache_folder() / "greatsql" / f"{index}-{digest}.sqlite"
        if not path.exists():
            from sqlsketch.corpora.greatsql_rows import build  # faker is slow to import

            build(tables, name, path, self._planted(index))
        return Database(self.schema(index), path)

    def examples(self, split: str) -> list[Example]:
        """A split's questions, on databases without rows: planted values give answers away."""
        if split not in self._splits:
            self._splits[split] = [
                Example(
                    row["question"], row["sql"], self._bare[row["ground_truth"]["schema_index"]]
                )
                for row in read_json(self._split_file(split), _ADVICE)
            ]
        return self._splits[split]

    def questions(self, index: int) -> list[str]:
        """Example questions for a database. There are none if its split is not in the folder."""
        return [example.question for example in self._shown(index)]

    @cached_property
    def _tables(self) -> list[Names]:
        return read_json(self.folder / "databases-schemas.json", _ADVICE)

    @cached_property
    def _bare(self) -> list[Database]:
        return [Database(infer(*each)) for each in zip(self._tables, self.names, strict=True)]

    def _split_file(self, split: str) -> Path:
        return self.folder / "data" / f"{split}.json"

    def _shown(self, index: int) -> list[Example]:
        """Examples from the schema's own split alone, spread evenly over the file."""
        split = next(name for name, indexes in SPLITS.items() if index in indexes)
        in_split = self.examples(split) if self.has(split) else []
        examples = [example for example in in_split if example.database is self._bare[index]]
        return examples[:: len(examples) // _MOST_QUESTIONS or 1][:_MOST_QUESTIONS]

    def _planted(self, index: int) -> Iterator[Query]:
        for example in self._shown(index):
            with suppress(UnsupportedSQL):  # some gold names a column that its schema lacks
                yield read_sql(example.sql, self.schema(index))
