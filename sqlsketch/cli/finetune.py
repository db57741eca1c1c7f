"""`sqlsketch finetune`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from sqlsketch import paths
from sqlsketch.cli import options
from sqlsketch.cli.terminal import aside, say
from sqlsketch.cli.train import overridden, run
from sqlsketch.errors import SQLSketchError


def finetune(
    pairs: Annotated[
        str,
        typer.Argument(
            help="A CSV or JSON file of `question` and `sql` with --database, "
            "or a folder like sample_dbs."
        ),
    ],
    databases: options.Databases = None,
    minutes: Annotated[float, typer.Option(min=0.01, help="The time to train for.")] = 3,
    hold_back: Annotated[
        float, typer.Option(min=0, max=0.9, help="The share of pairs that only measure the gain.")
    ] = 0.2,
    out: options.RunFolder = Path("runs/finetuned"),
    start: options.Start = None,
    batch_size: Annotated[int | None, typer.Option(min=1)] = None,
    parts: options.Parts = None,
    device: options.Device = None,
    data: options.Data = None,
) -> None:
    """Teach the shipped weights your own questions, and say what that gained.

    Example: sqlsketch finetune pairs.csv --database shop.sqlite --out runs/shop
    """
    dataset = options.open_questions(pairs, databases, data)
    if dataset.prefix is not None:
        raise SQLSketchError(f"{dataset.title} is for scoring only. Give pairs of your own.")
    from sqlsketch.evaluate.run import evaluate
    from sqlsketch.evaluate.summary import difference
    from sqlsketch.parser import load
    from sqlsketch.train import own
    from sqlsketch.train.compiler import compile_checkpoint
    from sqlsketch.train.start import from_checkpoint
    from sqlsketch.train.team import Team

    taught, held_back = own.split(dataset.examples, hold_back)
    origin = f"{start or 'the shipped weights'} with pairs {own.digest(taught)}"
    start, best = start or paths.CHECKPOINT, out / "best"
    model = from_checkpoint(start)
    with aside.status("Reading the pairs"):
        corpus = own.own_corpus(taught, model.config)
    for note in corpus.notes:
        say(note, "yellow", aside)
    say(
        f"Pairs: {len(corpus.pairs['own']):,} to learn, {len(held_back):,} held back.",
        console=aside,
    )
    with Team(device) as team:
        recipe = overridden(own.RECIPE, minutes=minutes, batch_size=batch_size, parts=parts)
        run(model, origin, corpus, recipe, out, team)
    if not team.leads:
        return
    with aside.status("Compiling"):
        compile_checkpoint(best)
        own.keep_calibration(start, best)
    if held_back:
        unseen = replace(dataset, examples=held_back)
        before, after = (
            evaluate(load(checkpoint=folder, device=device), unseen, causes=False).records
            for folder in (start, best)
        )
        say(f"On the pairs held back: {difference(before, after)}", "bold")
    say(f"Try it: sqlsketch demo --checkpoint {best}")
