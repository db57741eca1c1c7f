"""`sqlsketch train` and `sqlsketch calibrate`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.markup import escape

from sqlsketch import paths
from sqlsketch.cli import options
from sqlsketch.cli.terminal import aside, progress_bars, say
from sqlsketch.errors import SQLSketchError

if TYPE_CHECKING:
    from sqlsketch.model import Model
    from sqlsketch.train.corpus import Corpus
    from sqlsketch.train.recipe import Recipe
    from sqlsketch.train.state import Progress
    from sqlsketch.train.team import Team


def train(
    config: Annotated[
        str | None,
        typer.Option(help="shipped, large, paper, irnet-paper, sqlnet, seq2seq, or a TOML file."),
    ] = None,
    minutes: Annotated[float | None, typer.Option(min=0.01, help="The time to train for.")] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="In place of the clock.")] = None,
    out: options.RunFolder = Path("runs/latest"),
    start: options.Start = None,
    scratch: Annotated[
        bool, typer.Option("--scratch", help="Start from the pretrained encoder, as --config does.")
    ] = False,
    prepared: Annotated[
        Path | None, typer.Option(help="Keep the prepared corpora in this file, or read it.")
    ] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="Over all processes.")] = None,
    parts: options.Parts = None,
    rate: Annotated[float | None, typer.Option(min=0, help="A factor on every rate.")] = None,
    frozen_layers: Annotated[int | None, typer.Option(min=0, help="From the lowest up.")] = None,
    workers: Annotated[int | None, typer.Option(min=0, help="They prepare batches.")] = None,
    seed: int | None = None,
    calibration: Annotated[bool, typer.Option(help="End as `calibrate` does.")] = True,
    device: options.Device = None,
    data: options.Data = None,
) -> None:
    """Train a model. Ctrl-C saves the run, and the same command resumes it.

    Options override the settings file. Without one, the shipped weights are trained further.

    Example: sqlsketch train --minutes 30 --out runs/mine
    """
    from sqlsketch.train.recipe import Recipe
    from sqlsketch.train.settings import read_settings

    if scratch and start:
        raise SQLSketchError("Give --scratch or --start, not both.")
    shape, recipe = read_settings(config) if config else (None, Recipe())
    if scratch and not shape:
        shape, _ = read_settings("shipped")
    recipe = overridden(
        recipe,
        minutes=minutes,
        steps=steps,
        batch_size=batch_size,
        parts=parts,
        rate=rate,
        frozen_layers=frozen_layers,
        workers=workers,
        seed=seed,
    )
    from sqlsketch.train.start import from_checkpoint, from_pretrained
    from sqlsketch.train.team import Team

    with Team(device) as team:
        aside.quiet = not team.leads
        if shape and not start:
            model, origin = from_pretrained(shape, recipe.seed), "the pretrained encoder"
        else:
            model = from_checkpoint(start or paths.CHECKPOINT, shape, recipe.seed)
            origin = str(start or "the shipped weights")
        run(model, origin, _corpus(paths.data_folder(data), prepared), recipe, out, team)
    if team.leads:
        if calibration:
            calibrate(out / "best", device, data)
        say(f"Try it: sqlsketch eval --checkpoint {out / 'best'}")


def calibrate(checkpoint: Path, device: options.Device = None, data: options.Data = None) -> None:
    """Compile a checkpoint for the CPU and fit its confidence, as the end of training does.

    Example: sqlsketch calibrate runs/mine/best
    """
    from sqlsketch.engine.devices import pick_device
    from sqlsketch.train import calibrate as fitting
    from sqlsketch.train.compiler import compile_checkpoint
    from sqlsketch.train.corpus import held_out_examples

    chosen = pick_device(device)
    with aside.status("Compiling") as status:
        compile_checkpoint(checkpoint)
        status.update("Reading the held-out databases")
        examples = held_out_examples(paths.data_folder(data))
        fitting.calibrate(checkpoint, examples, chosen, lambda x: status.update(f"Calibrating {x}"))
    say(f"Calibrated {checkpoint} on {len(examples):,} held-out questions.")


def overridden(recipe: "Recipe", **options: Any) -> "Recipe":
    given = {name: value for name, value in options.items() if value is not None}
    return replace(recipe, **{"steps": None} | given if "minutes" in given else given)


def run(
    model: "Model", origin: str, corpus: "Corpus", recipe: "Recipe", out: Path, team: "Team"
) -> None:
    """Trains with a progress bar. Exits if it was stopped early."""
    from sqlsketch.train import loop

    with _reporter(recipe, f"Training on {team.device}") as report:
        progress = loop.train(model, corpus, recipe, out, team, report, origin)
    if recipe.done(progress.seconds, progress.steps) < 1:
        minutes = progress.seconds / 60
        say(
            f"Stopped after {minutes:.1f} minutes. The same command resumes the run.", console=aside
        )
        raise typer.Exit(130)


@contextmanager
def _reporter(recipe: "Recipe", title: str) -> Iterator[Callable[["Progress"], None]]:
    with progress_bars() as bars:
        total = recipe.steps or round(recipe.minutes * 60)
        task, told = bars.add_task(title, total=total), None

        def report(now: "Progress") -> None:
            nonlocal told
            state = f"{now.examples:,} examples, loss {now.loss:.2f}"
            done = round(recipe.done(now.seconds, now.steps) * total)
            bars.update(task, completed=done, description=escape(state))
            if now.held_out and now.held_out is not told:
                scores = ", ".join(f"{name} {share:.1%}" for name, share in now.held_out.items())
                say(f"{now.seconds / 60:.0f} min, {state}; held out: {scores}", console=aside)
                told = now.held_out

        yield report


def _corpus(data: Path, prepared: Path | None) -> "Corpus":
    from sqlsketch.train.corpus import Corpus, prepare_corpus

    if prepared and prepared.exists():
        corpus = Corpus.load(prepared)
    else:
        with aside.status("Reading the corpora"):
            corpus = prepare_corpus(data)
        if prepared:
            corpus.save(prepared)
    for note in corpus.notes:
        say(note, "yellow", aside)
    sizes = ", ".join(f"{len(pairs):,} {source}" for source, pairs in corpus.pairs.items())
    say(f"Pairs: {sizes}; {len(corpus.held_out):,} held out.", console=aside)
    return corpus
