"""What a run needs in order to resume: its weights, its optimizer and its progress."""

import io
from dataclasses import asdict, dataclass
from pathlib import Path
from pickle import UnpicklingError

import torch

from sqlsketch.engine.devices import memory_advice
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import write_atomically
from sqlsketch.train.learner import Learner

FORMAT = 2  # format 1 has no origin and no count of steps


@dataclass
class Progress:
    origin: str  # what the run started from, in words
    seconds: float = 0.0
    steps: int = 0
    examples: int = 0
    loss: float = 0.0  # a moving average
    checks: int = 0
    best: float = -1.0  # the mean of `held_out` for the weights in best/
    held_out: dict[str, float] | None = None  # for each parser, at the last check


def save_state(learner: Learner, progress: Progress, folder: Path) -> None:
    state = {
        "format": FORMAT,
        "progress": asdict(progress),
        "model": learner.model.state_dict(),
        "optimizer": learner.optimizer.state_dict(),
    }
    torch.save(state, buffer := io.BytesIO())
    write_atomically(folder / "state.pt", buffer.getvalue())


def resume(learner: Learner, folder: Path, origin: str) -> Progress:
    """From whichever device it was saved on. An empty folder starts afresh."""
    if not (folder / "state.pt").exists():
        if (folder / "best").exists():
            raise SQLSketchError(f"{folder} already holds a checkpoint. Give another --out.")
        return Progress(origin)
    try:
        with memory_advice("The run is intact. Free some memory, or use another device."):
            state = torch.load(folder / "state.pt", map_location="cpu")
            if state["format"] > FORMAT:
                raise SQLSketchError(f"The run in {folder} needs a newer version of SQLSketch.")
            learner.model.load_state_dict(state["model"])
            learner.optimizer.load_state_dict(state["optimizer"])
    except (RuntimeError, ValueError, EOFError, UnpicklingError) as error:
        raise SQLSketchError(
            f"The run in {folder} is of another model, or damaged. Give another --out."
        ) from error
    steps = state["progress"]["examples"] // learner.recipe.batch_size
    progress = Progress(**{"origin": origin, "steps": steps} | state["progress"])
    if progress.origin != origin:
        raise SQLSketchError(
            f"The run in {folder} began from {progress.origin}, not from {origin}. "
            "Give another --out."
        )
    return progress
