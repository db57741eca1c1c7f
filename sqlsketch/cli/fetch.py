"""`sqlsketch fetch`."""

from typing import Annotated, Literal

import typer
from rich.progress import TaskID

from sqlsketch import paths
from sqlsketch.cli import options
from sqlsketch.cli.terminal import progress_bars, say
from sqlsketch.corpora.fetch import BASE_URL, fetch_greatsql


def fetch(
    corpus: Literal["greatsql"],
    mirror: Annotated[str, typer.Option(help="Where the corpus's files are served.")] = BASE_URL,
    data: options.Data = None,
) -> None:
    """Download a corpus, and check each file's hash.

    Example: sqlsketch fetch greatsql
    """
    folder = paths.data_folder(data) / corpus
    tasks: dict[str, TaskID] = {}
    with progress_bars() as bars:

        def progress(name: str, done: int, size: int | None) -> None:
            if name not in tasks:
                tasks[name] = bars.add_task(name, total=size)
            bars.update(tasks[name], completed=done)

        fetch_greatsql(folder, progress, mirror.rstrip("/"))
    say(f"GreatSQL is in {folder}.")
