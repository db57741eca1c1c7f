"""`sqlsketch predict`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sqlsketch.cli import options
from sqlsketch.cli.terminal import progress_bar, say


def predict(
    questions: options.Questions,
    out: Annotated[Path, typer.Option(help="The folder to write into.")] = Path("predictions"),
    databases: options.Databases = None,
    batch_size: options.BatchSize = None,
    parser: options.ParserName = None,
    checkpoint: options.CheckpointFolder = None,
    device: options.Device = None,
    data: options.Data = None,
) -> None:
    """Write SQL for many questions, as the files that GreatSQL's and Spider's evaluators read.

    With --database, a .txt file of one question to a line will do too.

    Example: sqlsketch predict spider --out predictions
    """
    from sqlsketch.evaluate.greatsql_files import components
    from sqlsketch.files import write_atomically
    from sqlsketch.parser import load

    dataset = options.open_questions(questions, databases, data)
    model = load(parser, checkpoint=checkpoint, device=device)
    lines, entries = [], []
    with progress_bar("Predicting", len(dataset.examples)) as progress:
        asked = [(example.question, example.database) for example in dataset.examples]
        for found in model.parse_all(asked, batch_size):
            # A corpus has a spelling of its own.
            sql = found.written(dataset.style) if dataset.prefix else found.sql
            lines.append(" ".join(sql.splitlines()) + "\n")
            if dataset.prefix == "greatsql/":
                entries.append(components(found.query, found.database.schema, found.question))
            progress(len(lines))
    for index in dataset.skipped:  # so that line N still answers question N
        lines.insert(index, "\n")
    files = {"predicted_sqls.txt": "".join(lines)}
    if entries:
        files["predicted_components.json"] = json.dumps(entries, indent=2)
    for name, content in files.items():
        write_atomically(out / name, content.encode())
        say(f"Wrote {out / name}")
