"""`sqlsketch eval` and `sqlsketch round-trip`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sqlsketch.cli import options
from sqlsketch.cli.terminal import progress_bar, say, table

if TYPE_CHECKING:
    from sqlsketch.evaluate.run import Run


def evaluate(
    questions: options.Questions = "samples",
    databases: options.Databases = None,
    predictions: Annotated[
        Path | None, typer.Option(help="Score this file, one query to a line, and not a parser.")
    ] = None,
    causes: Annotated[bool, typer.Option(help="Find each error's cause by pinning.")] = True,
    against: Annotated[Path | None, typer.Option(help="A saved run to compare with.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="Save the run here, and not where the Errors page looks.")
    ] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report here.")] = None,
    batch_size: options.BatchSize = None,
    parser: options.ParserName = None,
    checkpoint: options.CheckpointFolder = None,
    device: options.Device = None,
    data: options.Data = None,
) -> None:
    """Score a parser by exact match, component match and execution, and save the run.

    Example: sqlsketch eval spider --parser irnet
    """
    from sqlsketch.evaluate import run as runs
    from sqlsketch.evaluate.export import html_report
    from sqlsketch.evaluate.shelf import keep
    from sqlsketch.evaluate.summary import difference
    from sqlsketch.files import read_text, write_atomically
    from sqlsketch.parser import load

    dataset = options.open_questions(questions, databases, data)
    earlier = runs.Run.load(against) if against else None
    with progress_bar("Scoring", len(dataset.examples)) as progress:
        if predictions:
            run = runs.evaluate_sql(predictions.stem, read_text(predictions), dataset, progress)
        else:
            model = load(parser, checkpoint=checkpoint, device=device)
            run = runs.evaluate(model, dataset, causes, progress, batch_size)
    _print(run)
    if earlier:
        say(f"Against {earlier.name}: {difference(earlier.records, run.records)}")
    if out:
        run.save(out)
    say(f"The run is saved as {out or keep(run)}", "dim")
    if report:
        write_atomically(report, html_report(run, run.records).encode())


def round_trip(
    questions: options.Questions = "samples",
    databases: options.Databases = None,
    parser: options.ParserName = None,
    checkpoint: options.CheckpointFolder = None,
    data: options.Data = None,
) -> None:
    """List the gold queries that a decoder's choices cannot give back, by cause.

    Example: sqlsketch round-trip spider --parser irnet
    """
    from sqlsketch.evaluate.round_trip import losses
    from sqlsketch.parser import load

    dataset = options.open_questions(questions, databases, data)
    lost, total = losses(load(parser, checkpoint=checkpoint), dataset), len(dataset.examples)
    for cause, examples in lost.items():
        say(f"{cause}: {len(examples)}", "bold")
        for example in examples:
            say(f"  {example.question}")
            say(f"    {example.sql}", "dim")
    kept = total - sum(map(len, lost.values()))
    say(f"{dataset.title}: {kept:,} of {total:,} survive ({kept / total:.1%}).", "bold")


def _print(run: "Run") -> None:
    from sqlsketch.evaluate.summary import summarise

    summary = summarise(run.records)
    say(f"{run.title}: {run.system}", "bold")
    if run.caveat:
        say(run.caveat, "yellow")
    if run.skipped:
        say(f"Bad lines, left out: {len(run.skipped):,}", "yellow")
    table(["Measure", "Score (95% interval; count)"], summary.measures.items())
    if summary.gains:
        table(["Cause", "Errors with this cause alone", "With others"], summary.gains)
    if summary.flags:
        table(["Doubtful verdict", "Examples"], summary.flags.items())
