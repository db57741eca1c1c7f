"""The sets of questions that a parser can be scored on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sqlsketch.corpora.bundled import read_folder, samples
from sqlsketch.corpora.example import Example
from sqlsketch.corpora.library import Library
from sqlsketch.corpora.own import read_examples
from sqlsketch.database import Database
from sqlsketch.database.schema import Convention, Key
from sqlsketch.errors import SQLSketchError

NAMES = ("samples", "greatsql", "greatsql-test", "spider")
_WHOLE_DEV = 4522
_OPTIMISTIC = (
    "Optimistic: the synthetic training questions follow turns of phrase "
    "seen in other dev questions."
)


@dataclass(frozen=True)
class Dataset:
    name: str
    title: str
    examples: Sequence[Example]
    metric: Convention = "greatsql"  # whose exact match applies; this one compares values
    caveat: str = ""  # goes wherever a figure goes
    prefix: str | None = None  # with a database's name, its name in the library
    keys: Callable[[Database], Sequence[Key]] = lambda database: ()  # for Spider's metric
    skipped: Mapping[int, str] = field(default_factory=dict)  # a file's bad entries, by their place

    @property
    def style(self) -> Convention:
        """Only GreatSQL's own gold says whose rows COUNT counts."""
        return "greatsql" if self.prefix == "greatsql/" else "spider"


def available(library: Library) -> list[str]:
    greatsql = library.greatsql
    present = (True, greatsql.has("dev"), greatsql.has("test"), library.spider.present)
    return [name for name, there in zip(NAMES, present, strict=True) if there]


def open_dataset(name: str, library: Library, database: Database | None = None) -> Dataset:
    """One of NAMES, a folder like `sample_dbs`, or a file of questions on `database`."""
    if database:
        own, skipped = read_examples(Path(name), database)
        return Dataset(Path(name).stem, Path(name).name, own, skipped=skipped)
    if name == "samples":
        return Dataset(name, "Sample questions, model-labelled", samples(), prefix="")
    if name == "spider":
        spider = library.spider

        def keys(database: Database) -> Sequence[Key]:
            return spider.declared_keys(database.name)

        return Dataset(name, "Spider dev", spider.examples("dev"), "spider", "", "spider/", keys)
    if name == "greatsql-test":
        return Dataset(name, "GreatSQL test", library.greatsql.examples("test"), prefix="greatsql/")
    if name == "greatsql":
        examples = library.greatsql.examples("dev")
        title = "GreatSQL dev" + " subset, partly model-labelled" * (len(examples) < _WHOLE_DEV)
        return Dataset(name, title, examples, caveat=_OPTIMISTIC, prefix="greatsql/")
    if examples := read_folder(folder := Path(name)):
        return Dataset(folder.resolve().name, name, examples)
    raise SQLSketchError(
        f"“{name}” is not a set of questions. Give {', '.join(NAMES)}, a folder of .sql and .tsv "
        "files, or a CSV or JSON file together with its database."
    )
