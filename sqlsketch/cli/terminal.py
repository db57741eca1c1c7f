"""Printing. Names, cells and questions stay text: no markup and no escape codes."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

out = Console(highlight=False)
aside = Console(stderr=True, highlight=False)


def text(value: object, style: str = "") -> Text:
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda m: repr(m[0])[1:-1], str(value)), style)


def say(value: object, style: str = "", console: Console = out) -> None:
    console.print(text(value, style), soft_wrap=True)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for name in columns:
        drawn.add_column(text(name), overflow="fold")
    for row in rows:
        drawn.add_row(*map(text, row))
    out.print(drawn)


def progress_bars() -> Progress:
    return Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=aside)


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number done."""
    with progress_bars() as bars:
        task = bars.add_task(title, total=total)
        yield lambda done: bars.update(task, completed=done)
