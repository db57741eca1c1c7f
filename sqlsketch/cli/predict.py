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
    parser: options.ParserName = "sketch",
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
    from sqlsketch.query.write import write_sql

    dataset = options.open_questions(questions, databases, data)
    model = load(parser, checkpoint=checkpoint, device=device)
    lines, entries = [], []
    with progress_bar("Predicting", len(dataset.examples)) as progress:
        for example in dataset.examples:
            prediction = model.parse(example.question, example.database)
            schema, sql = example.database.schema, prediction.sql
            if dataset.prefix:  # a corpus has a spelling of its own
                sql = write_sql(prediction.query, schema, dataset.style)
            lines.append(" ".join(sql.splitlines()) + "\n")
            if dataset.prefix == "greatsql/":
                entries.append(components(prediction.query, schema, example.question))
            progress(len(lines))
    for index in dataset.skipped:  # so that line N still answers question N
        lines.insert(index, "\n")
    files = {"predicted_sqls.txt": "".join(lines)}
    if entries:
        files["predicted_components.json"] = json.dumps(entries, indent=2)
    for name, content in files.items():
        write_atomically(out / name, content.encode())
        say(f"Wrote {out / name}")
