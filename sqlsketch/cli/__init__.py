"""The `sqlsketch` command. Each command imports what it needs, so that `--help` is instant."""

import gc
import sys

import typer

from sqlsketch.cli import ask, demo, evaluate, fetch, finetune, predict, train
from sqlsketch.errors import SQLSketchError

app = typer.Typer(
    help="A text-to-SQL model that you can see inside.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo.demo)
app.command()(ask.ask)
app.command()(predict.predict)
app.command("eval")(evaluate.evaluate)
app.command()(evaluate.round_trip)
app.command()(train.train)
app.command()(finetune.finetune)
app.command()(train.calibrate)
app.command()(fetch.fetch)


def main() -> None:
    gc.set_threshold(100_000)  # at the default, collections slow down importing torch
    try:
        app()
    except (SQLSketchError, OSError) as error:
        sys.exit(f"Error: {error}")
