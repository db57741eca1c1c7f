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

from sqlsketch.checkpoint import save_checkpoint, write_atomically
from sqlsketch.model import Model
from sqlsketch.train.corpus import Corpus
from sqlsketch.train.loss import mark, share_right
from sqlsketch.train.stream import Stream, plain_batches

FORMAT = 1
_CHECKS = 12  # times in a run that the held-out databases are scored and the state is saved


@dataclass(frozen=True)
class Recipe:
    minutes: float = 120
    batch_size: int = 24
    pretrained_rate: float = 2.5e-4  # for the encoder's top layer
    layer_decay: float = 0.88  # each layer below learns this much more slowly
    new_rate: float = 1e-3
    warm_up: float = 0.04  # of the time; then the rate falls linearly to zero
    weight_decay: float = 0.05
    workers: int = 1  # processes that prepare batches
    seed: int = 0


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
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        progress = Progress(**state["progress"])

    def save_state() -> None:
        state = {"format": FORMAT, "progress": asdict(progress)}
        state |= {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
        torch.save(state, buffer := io.BytesIO())
        write_atomically(state_file, buffer.getvalue())

    held_out = plain_batches(corpus.held_out, model)
    stream = Stream(corpus, model, recipe.batch_size, recipe.seed + progress.examples)
    half = torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device))
    ahead = 32 if recipe.workers else None  # the stream makes a bucket of batches at a time
    with _interruption() as interrupted:
        batches = iter(DataLoader(stream, None, num_workers=recipe.workers, prefetch_factor=ahead))
        while progress.seconds < budget and not interrupted.is_set():
            began = time.monotonic()
            done = progress.seconds / budget
            scale = min(done / recipe.warm_up, (1 - done) / (1 - recipe.warm_up))
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * scale

            with half:
                loss = mark(model.train(), next(batches).to(device)).loss
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()

            progress.loss += (loss.item() - progress.loss) * (0.02 if progress.examples else 1)
            progress.examples += recipe.batch_size
            progress.seconds += time.monotonic() - began
            if (due := int(progress.seconds / budget * _CHECKS)) > progress.checks:
                with half:
                    progress.checks, progress.held_out = (
                        due,
                        share_right(model.eval(), held_out, device),
                    )
                score = sum(progress.held_out.values()) / len(progress.held_out)
                if score >= progress.best:
                    progress.best = score
                    save_checkpoint(model, folder / "best")
                save_state()
            report(progress)
        save_state()
    return progress


def has_bfloat16(device: torch.device) -> bool:
    """Emulated bf16 is slower than fp32, so it is used only where the hardware has it."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def _groups(model: Model, recipe: Recipe) -> list[dict[str, object]]:
    groups: dict[tuple[float, float], list[torch.Tensor]] = {}
    for name, tensor in model.named_parameters():
        rate = recipe.new_rate
        if name.startswith(("encoder.layers", "encoder.norm")) and "relation" not in name:
            layer = int(name.split(".")[2]) if "layers" in name else 0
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
