"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sqlsketch import paths
from sqlsketch.cli.terminal import aside, say

if TYPE_CHECKING:
    from sqlsketch.database import Database
    from sqlsketch.evaluate.datasets import Dataset

Data = Annotated[
    Path | None,
    typer.Option(help="The folder that holds greatsql/ and spider/.", envvar="SQLSKETCH_DATA"),
]
ParserName = Annotated[
    str | None,
    typer.Option(
        "--parser", help="sketch, irnet, sqlnet or seq2seq. By default, the checkpoint's first."
    ),
]
CheckpointFolder = Annotated[
    Path | None, typer.Option("--checkpoint", help="Weights to use in place of the shipped ones.")
]
Device = Annotated[
    str | None, typer.Option(help="cpu, cuda or mps. By default, the fastest that is present.")
]
BatchSize = Annotated[
    int | None, typer.Option(min=1, help="Questions at once, where the model runs on torch.")
]
RunFolder = Annotated[Path, typer.Option("--out", help="The run's folder.")]
Start = Annotated[
    Path | None, typer.Option(help="A checkpoint to start from, in place of the shipped one.")
]
Parts = Annotated[
    int | None, typer.Option(min=1, help="Of each batch. More parts need less memory on a GPU.")
]
Questions = Annotated[
    str,
    typer.Argument(
        help="samples, greatsql, greatsql-test, spider, a folder like sample_dbs, "
        "or a CSV or JSON file of questions with --database."
    ),
]
Databases = Annotated[
    list[str] | None,
    typer.Option("--database", help="The database that a file of questions is about."),
]


def open_database(names: list[str], data: Path | None) -> "Database":
    """Files, or one name from the library."""
    from sqlsketch.corpora.library import Library
    from sqlsketch.database import Database

    library = Library(paths.data_folder(data))
    if len(names) == 1 and not Path(names[0]).is_file() and names[0] in library.names:
        return library.open(names[0])
    return Database.open(*names)


def open_questions(name: str, databases: list[str] | None, data: Path | None) -> "Dataset":
    from sqlsketch.corpora.library import Library
    from sqlsketch.evaluate.datasets import open_dataset

    database = open_database(databases, data) if databases else None
    dataset = open_dataset(name, Library(paths.data_folder(data)), database)
    for problem in dataset.skipped.values():
        say(f"Skipped {problem}", "yellow", aside)
    return dataset
