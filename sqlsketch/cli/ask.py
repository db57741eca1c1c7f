"""`sqlsketch ask`."""

import json
import math
from typing import TYPE_CHECKING, Annotated

import typer

from sqlsketch.cli import options
from sqlsketch.cli.terminal import say, table
from sqlsketch.decode.choice import read_pins
from sqlsketch.errors import SQLSketchError
from sqlsketch.spreadsheet import blob_text

if TYPE_CHECKING:
    from sqlsketch.prediction import Prediction

_SHOWN_ROWS = 20


def ask(
    database: Annotated[
        list[str],
        typer.Argument(help="A SQLite file, a .sql dump, CSV files, or a name such as geography."),
    ],
    question: str,
    as_json: Annotated[bool, typer.Option("--json", help="Print all of it as JSON.")] = False,
    pin: Annotated[
        list[str] | None, typer.Option(help="Force a choice: where.0.operator='>='.")
    ] = None,
    cells: Annotated[bool, typer.Option(help="Link the question's words to cells.")] = True,
    parser: options.ParserName = None,
    checkpoint: options.CheckpointFolder = None,
    device: options.Device = None,
    data: options.Data = None,
) -> None:
    """Answer one question.

    Example: sqlsketch ask geography "Which rivers run through Texas?"
    """
    from sqlsketch.link.question import Question

    Question(question)  # a bad question or file is refused before the model is loaded
    opened = options.open_database(database, data)
    from sqlsketch.parser import load

    pins = read_pins(pin or ())
    prediction = load(parser, checkpoint=checkpoint, device=device).parse(
        question, opened, pins=pins, cell_links=cells
    )
    if prediction.idle_pins:
        raise SQLSketchError(
            f"The pin on {prediction.idle_pins[0]} fits no choice or candidate. "
            "To see them, ask with --json and no pin."
        )
    (_print_json if as_json else _print)(prediction)


def _print(prediction: "Prediction") -> None:
    from sqlsketch.explain.notes import notes_on
    from sqlsketch.explain.rows import cell_text, count_text

    if prediction.warning:
        say(prediction.warning, "bold yellow")
        return
    say(prediction.sql, "bold")
    if prediction.failure:
        raise SQLSketchError(prediction.failure)
    say(f"Confidence {prediction.confidence:.0%}", "dim")
    for note in notes_on(prediction):
        say(note, "yellow")
    result = prediction.database.run(prediction.sql)
    if result.rows:
        table(result.columns, ([*map(cell_text, row)] for row in result.rows[:_SHOWN_ROWS]))
    cut = f", of which {_SHOWN_ROWS} are shown" * (len(result.rows) > _SHOWN_ROWS)
    say(f"{count_text(result)}{cut}." + " The rows are synthetic." * prediction.database.synthetic)


def _print_json(prediction: "Prediction") -> None:
    from sqlsketch.database import Result
    from sqlsketch.explain.notes import notes_on

    def plain(cell: object) -> object:
        if isinstance(cell, bytes):
            return blob_text(cell)
        return str(cell) if isinstance(cell, float) and math.isinf(cell) else cell

    nothing = Result((), [], False, 0)
    result = nothing if prediction.failure else prediction.database.run(prediction.sql)
    rows = {
        "notes": notes_on(prediction),
        "columns": result.columns,
        "rows": [[*map(plain, row)] for row in result.rows],
        "truncated": result.truncated,
    }
    typer.echo(json.dumps(prediction.to_dict() | rows))
