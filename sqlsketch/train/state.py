"""What a run needs in order to resume: its weights, its optimizer and its progress."""

import io
from dataclasses import asdict, dataclass
from pathlib import Path
from pickle import UnpicklingError

import torch

from sqlsketch.errors import SQLSketchError
from sqlsketch.files import write_atomically
from sqlsketch.train.learner import Learner

FORMAT = 1


@dataclass
class Progress:
    seconds: float = 0.0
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


def resume(learner: Learner, folder: Path) -> Progress:
    """From whichever device it was saved on. A folder with no state starts afresh."""
    if not (folder / "state.pt").exists():
        return Progress()
    try:
        state = torch.load(folder / "state.pt", map_location="cpu")
        if state["format"] > FORMAT:
            raise SQLSketchError(f"The run in {folder} needs a newer version of SQLSketch.")
        learner.model.load_state_dict(state["model"])
        learner.optimizer.load_state_dict(state["optimizer"])
    except (RuntimeError, ValueError, EOFError, UnpicklingError) as error:
        raise SQLSketchError(
            f"The run in {folder} is of another model, or damaged. Give another --out."
        ) from error
    return Progress(**state["progress"])
