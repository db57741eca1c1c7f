"""The training loop. Its schedule runs by the clock, so a run ends on time on any machine."""

import io
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from threading import Event

import torch
from torch.utils.data import DataLoader

from sqlsketch.checkpoint import save_checkpoint
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import write_atomically
from sqlsketch.model import Model
from sqlsketch.threads import worker_threads
from sqlsketch.train.corpus import Corpus
from sqlsketch.train.gradient import backward, part_count
from sqlsketch.train.loss import share_right
from sqlsketch.train.stream import Stream, plain_batches

FORMAT = 1
_CHECKS = 8  # times in a run that the held-out databases are scored and the state is saved


@dataclass(frozen=True)
class Recipe:
    minutes: float = 120
    batch_size: int = 24
    rate: float = 1.0  # a factor on both rates below
    frozen_layers: int = 0  # the encoder's lowest layers keep their pretrained weights
    workers: int = 1  # processes that prepare batches
    seed: int = 0
    pretrained_rate: float = 2.5e-4  # for the encoder's top layer
    layer_decay: float = 0.88  # each layer below learns this much more slowly
    new_rate: float = 1e-3
    warm_up: float = 0.04  # of the time; then the rate falls linearly to zero
    weight_decay: float = 0.05


@dataclass
class Progress:
    seconds: float = 0.0
    examples: int = 0
    loss: float = 0.0  # a moving average
    checks: int = 0
    best: float = -1.0  # the mean of `held_out` for the weights in best/
    held_out: dict[str, float] | None = None  # for each parser, at the last check


def train(
    model: Model,
    corpus: Corpus,
    recipe: Recipe,
    folder: Path,
    device: torch.device,
    report: Callable[[Progress], None] = lambda progress: None,
) -> Progress:
    """Keeps the best weights in `folder/best`. Stops at Ctrl-C, and resumes from `folder`."""
    torch.manual_seed(recipe.seed)
    optimizer = torch.optim.AdamW(_groups(model.to(device), recipe), betas=(0.9, 0.98), fused=True)
    progress, state_file, budget = Progress(), folder / "state.pt", recipe.minutes * 60
    if state_file.exists():
        state = torch.load(state_file, map_location=device)
        if state["format"] > FORMAT:
            raise SQLSketchError(f"The run in {folder} needs a newer version of SQLSketch.")
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        progress = Progress(**state["progress"])

    def save_state() -> None:
        state = {"format": FORMAT, "progress": asdict(progress)}
        state |= {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
        torch.save(state, buffer := io.BytesIO())
        write_atomically(state_file, buffer.getvalue())

    held_out = plain_batches(corpus.held_out, model)
    parts = part_count(device, recipe.batch_size)
    stream = Stream(corpus, model, recipe.batch_size, parts, recipe.seed + progress.examples)
    ahead = 32 if recipe.workers else None  # the stream makes a bucket of batches at a time
    with _interruption() as interrupted, worker_threads(parts) as threads:
        batches = iter(DataLoader(stream, None, num_workers=recipe.workers, prefetch_factor=ahead))
        while progress.seconds < budget and not interrupted.is_set():
            began = time.monotonic()
            done = progress.seconds / budget
            scale = min(done / recipe.warm_up, (1 - done) / (1 - recipe.warm_up))
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * recipe.rate * scale

            loss = backward(model.train(), next(batches), device, threads)
            torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()

            progress.loss += (loss - progress.loss) * (0.02 if progress.examples else 1)
            progress.examples += recipe.batch_size
            progress.seconds += time.monotonic() - began
            if (due := int(progress.seconds / budget * _CHECKS)) > progress.checks:
                progress.checks = due
                progress.held_out = share_right(model.eval(), held_out, device)
                score = sum(progress.held_out.values()) / len(progress.held_out)
                if score >= progress.best:
                    progress.best = score
                    save_checkpoint(model, folder / "best")
                save_state()
            report(progress)
        save_state()
    return progress


def _groups(model: Model, recipe: Recipe) -> list[dict[str, object]]:
    groups: dict[tuple[float, float], list[torch.Tensor]] = {}
    for name, tensor in model.named_parameters():
        rate = recipe.new_rate
        if name.startswith(("encoder.layers", "encoder.norm")) and "relation" not in name:
            layer = int(name.split(".")[2]) if "layers" in name else 0
            tensor.requires_grad = layer >= recipe.frozen_layers
            rate = recipe.pretrained_rate * recipe.layer_decay ** (model.config.layers - 1 - layer)
        elif "relation" in name:  # these start at zero, and must grow to rival attention scores
            rate *= 5
        decays = tensor.ndim == 2 and name.endswith("weight")
        groups.setdefault((rate, recipe.weight_decay * decays), []).append(tensor)
    return [
        {"params": p, "peak": rate, "weight_decay": decay} for (rate, decay), p in groups.items()
    ]


@contextmanager
def _interruption() -> Iterator[Event]:
    """Turns Ctrl-C into a request to stop, so that the step under way is finished and saved."""
    interrupted = Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
