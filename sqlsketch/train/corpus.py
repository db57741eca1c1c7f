"""The training corpora, read once into plain data that one file can carry to another machine."""

import pickle
import zlib
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sqlsketch.corpora.bundled import read_folder
from sqlsketch.corpora.example import Example
from sqlsketch.corpora.greatsql import TRAINING_SCHEMAS, GreatSQL
from sqlsketch.corpora.spider import Spider
from sqlsketch.database import Database
from sqlsketch.database.cells import Cells
from sqlsketch.database.schema import Schema
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import write_atomically
from sqlsketch.query.normalise import normalise
from sqlsketch.query.read import UnsupportedSQL, read_sql
from sqlsketch.query.tree import Query

FORMAT = 1
WRITTEN = Path(__file__).parent.parent / "corpora" / "written"
_HELD_OUT = 18  # one database in this many


class World(NamedTuple):
    """A database without its file."""

    schema: Schema
    cells: Cells


class Pair(NamedTuple):
    question: str
    query: Query
    world: World


class Worlds(dict[Schema, World]):
    """Each database is indexed once, however many pairs are about it."""

    def of(self, database: Database) -> World:
        if database.schema not in self:
            self[database.schema] = World(database.schema, Cells.build(database, per_column=2000))
        return self[database.schema]

    def pair(self, example: Example) -> Pair:
        """Raises UnsupportedSQL."""
        question, schema = example.question, example.database.schema
        query = normalise(read_sql(example.sql, schema), question, schema)
        return Pair(question, query, self.of(example.database))


@dataclass
class Corpus:
    pairs: dict[str, list[Pair]] = field(default_factory=dict)  # by source
    held_out: list[Pair] = field(default_factory=list)
    worlds: list[World] = field(default_factory=list)  # to synthesize pairs over
    off_topic: list[str] = field(
        default_factory=lambda: (WRITTEN / "off_topic.txt").read_text("utf-8").splitlines()
    )
    notes: list[str] = field(default_factory=list)  # what was not found, or not readable

    def held_out_like(self, sources: Collection[str]) -> list[Pair]:
        """Those in a convention that the sources teach. Synthetic pairs teach both."""
        taught = {x.world.schema.convention for name in sources for x in self.pairs.get(name, ())}
        alike = [pair for pair in self.held_out if pair.world.schema.convention in taught]
        return self.held_out if "synthetic" in sources else alike

    def save(self, path: Path) -> None:
        write_atomically(path, pickle.dumps((FORMAT, self)))

    @staticmethod
    def load(path: Path) -> "Corpus":
        """The file is a pickle: load only one that you prepared yourself."""
        try:
            version, corpus = pickle.loads(path.read_bytes())
        except Exception as error:  # unpickling can raise anything
            raise SQLSketchError(f"{path} is not a prepared corpus. Give another name.") from error
        if version != FORMAT:
            raise SQLSketchError(f"{path} is from another version. Delete it to prepare it again.")
        return corpus


def is_held_out(database: Database | Schema) -> bool:
    """By a hash of the name, so that the split is the same whichever corpora are present."""
    return zlib.crc32(database.name.encode()) % _HELD_OUT == 0


def training_examples(data: Path) -> dict[str, list[Example]]:
    """Every example that may be trained on or held out, by source."""
    spider, greatsql = Spider(data / "spider"), GreatSQL(data / "greatsql")
    sources = {"written": read_folder(WRITTEN)}
    if spider.present:
        sources["spider"] = spider.training_examples()
    if greatsql.present and greatsql.has("train"):
        allowed = {greatsql.schema(index) for index in TRAINING_SCHEMAS}
        sources["greatsql"] = [
            e for e in greatsql.examples("train") if e.database.schema in allowed
        ]
    return sources


def held_out_examples(data: Path) -> list[Example]:
    sources = training_examples(data).values()
    return [example for source in sources for example in source if is_held_out(example.database)]


def prepare_corpus(data: Path) -> Corpus:
    spider, greatsql = Spider(data / "spider"), GreatSQL(data / "greatsql")
    corpus, worlds = Corpus(), Worlds()
    missing = [f"spider/{name}" for name in spider.missing_files()]
    missing += ["spider/tables.json"] * (not spider.present)
    missing += ["greatsql/databases-schemas.json"] * (not greatsql.present)
    missing += ["greatsql/data/train.json"] * (not greatsql.has("train"))
    corpus.notes += [f"Not found in {data}: {name}" for name in missing]

    for index in TRAINING_SCHEMAS if greatsql.present else ():
        worlds.of(greatsql.database(index))
    unreadable: Counter[str] = Counter()
    for source, examples in training_examples(data).items():
        for example in examples:
            try:
                pair = worlds.pair(example)
            except UnsupportedSQL:
                unreadable[source] += 1
                continue
            is_held = is_held_out(example.database)
            (corpus.held_out if is_held else corpus.pairs.setdefault(source, [])).append(pair)
    corpus.worlds = [world for schema, world in worlds.items() if not is_held_out(schema)]
    corpus.notes += [f"Left out {n} unreadable queries of {name}" for name, n in unreadable.items()]
    return corpus
