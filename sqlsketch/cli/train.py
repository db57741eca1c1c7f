"""`sqlsketch train` and `sqlsketch calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.markup import escape

from sqlsketch import paths
from sqlsketch.cli import options
from sqlsketch.cli.terminal import aside, progress_bars, say

if TYPE_CHECKING:
    from sqlsketch.train.corpus import Corpus


def train(
    minutes: Annotated[float, typer.Option(min=0.01, help="The time to train for.")] = 120,
    out: Annotated[Path, typer.Option(help="The run's folder.")] = Path("runs/latest"),
    start: Annotated[
        Path | None, typer.Option(help="A checkpoint to start from. By default, the shipped one.")
    ] = None,
    scratch: Annotated[
        bool, typer.Option("--scratch", help="Start from the pretrained encoder alone.")
    ] = False,
    prepared: Annotated[
        Path | None, typer.Option(help="Keep the prepared corpora in this file, or read it.")
    ] = None,
    batch_size: Annotated[int, typer.Option(min=1)] = 24,
    rate: Annotated[float, typer.Option(min=0, help="A factor on every learning rate.")] = 1.0,
    frozen_layers: Annotated[int, typer.Option(min=0, help="Of the encoder, from below.")] = 0,
    workers: Annotated[int, typer.Option(min=0, help="Processes that prepare batches.")] = 1,
    seed: int = 0,
    device: options.Device = None,
    data: options.Data = None,
) -> None:
    """Train both parsers for a set time. Ctrl-C saves the run, and the same command resumes it.

    Example: sqlsketch train --minutes 30 --out runs/mine
    """
    from sqlsketch.model import Config, pick_device
    from sqlsketch.train import loop
    from sqlsketch.train.start import from_checkpoint, from_pretrained

    chosen = pick_device(device)
    model = from_pretrained(Config()) if scratch else from_checkpoint(start or paths.CHECKPOINT)
    corpus = _corpus(paths.data_folder(data), prepared)
    recipe = loop.Recipe(minutes, batch_size, rate, frozen_layers, workers, seed)
    with progress_bars() as bars:
        task, checks = bars.add_task(f"Training on {chosen}", total=round(minutes * 60)), 0

        def report(now: loop.Progress) -> None:
            nonlocal checks
            state = f"{now.examples:,} examples, loss {now.loss:.2f}"
            bars.update(task, completed=int(now.seconds), description=escape(state))
            if now.checks > checks and now.held_out:
                scores = ", ".join(f"{name} {share:.1%}" for name, share in now.held_out.items())
                say(f"{now.seconds / 60:.0f} min, {state}; held out: {scores}", console=aside)
                checks = now.checks

        progress = loop.train(model, corpus, recipe, out, chosen, report)
    if progress.seconds < minutes * 60:
        say(f"Stopped after {progress.seconds / 60:.1f} minutes. The same command resumes the run.")
        raise typer.Exit(130)
    calibrate(out / "best", data)
    say(f"Try it: sqlsketch eval --checkpoint {out / 'best'}")


def calibrate(checkpoint: Path, data: options.Data = None) -> None:
    """Fit a checkpoint's confidence on held-out databases, as the end of training does.

    Example: sqlsketch calibrate runs/mine/best
    """
    from sqlsketch.train import calibrate as fitting
    from sqlsketch.train.corpus import held_out_examples

    with aside.status("Reading the held-out databases") as status:
        examples = held_out_examples(paths.data_folder(data))
        fitting.calibrate(checkpoint, examples, lambda name: status.update(f"Calibrating {name}"))
    say(f"Calibrated {checkpoint} on {len(examples):,} held-out questions.")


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
