"""A checkpoint is a folder: `config.json`, and the trained tensors as fp16 safetensors shards."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load, save
from torch import Tensor

from sqlsketch.errors import SQLSketchError
from sqlsketch.files import write_atomically
from sqlsketch.model import Config, Model

FORMAT = 1
_SHARD_BYTES = 15_000_000


@dataclass(frozen=True)
class Calibration:
    """Fitted for one parser on held-out databases. The default changes nothing."""

    temperatures: dict[str, float] = field(default_factory=dict)  # by kind of choice
    confidence: dict[str, float] = field(default_factory=dict)  # weights: see confidence.py
    on_topic: float = 0.5  # the least probability of being a question that counts as one


@dataclass(frozen=True)
class Checkpoint:
    model: Model
    calibration: dict[str, Calibration]
    fingerprint: str  # of the weights and the calibration

    def calibration_of(self, parser: str) -> Calibration:
        return self.calibration.get(parser, Calibration())


def save_checkpoint(
    model: Model, folder: Path, calibration: dict[str, Calibration] | None = None
) -> None:
    """Atomic: shards are named by their contents, and count only once the config names them."""
    folder.mkdir(parents=True, exist_ok=True)
    shards: list[dict[str, Tensor]] = [{}]
    for name, tensor in model.state_dict().items():
        if 2 * sum(t.numel() for t in (*shards[-1].values(), tensor)) > _SHARD_BYTES:
            shards.append({})
        shards[-1][name] = tensor.to("cpu", torch.float16).contiguous()
    names = []
    for shard in map(save, shards):
        names.append(_shard_name(shard))
        write_atomically(folder / names[-1], shard)
    fitted = {parser: asdict(each) for parser, each in (calibration or {}).items()}
    config = {
        "format": FORMAT,
        "shards": names,
        "calibration": fitted,
        "model": asdict(model.config),
    }
    write_atomically(folder / "config.json", json.dumps(config, indent=1).encode())
    for stale in folder.glob("weights-*.safetensors"):
        if stale.name not in names:
            stale.unlink()


def load_checkpoint(folder: Path) -> Checkpoint:
    if not (folder / "config.json").is_file():
        raise SQLSketchError(f"There is no checkpoint in {folder}: it has no config.json.")
    try:
        stored = json.loads((folder / "config.json").read_bytes())
        if stored["format"] > FORMAT:
            raise SQLSketchError(f"The checkpoint in {folder} needs a newer version of SQLSketch.")
        tensors: dict[str, Tensor] = {}
        for name in stored["shards"]:
            shard = (folder / name).read_bytes()
            if _shard_name(shard) != name:
                raise ValueError(f"{name} has changed since it was written")
            tensors |= load(shard)
        model = Model(Config(**stored["model"]))
        model.load_state_dict(tensors)
        calibration = {name: Calibration(**c) for name, c in stored["calibration"].items()}
        return Checkpoint(model.eval(), calibration, _digest(json.dumps(stored).encode()))
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise SQLSketchError(
            f"The checkpoint in {folder} is damaged ({error}). "
            "Restore it, or install SQLSketch again."
        ) from error


def _shard_name(shard: bytes) -> str:
    return f"weights-{_digest(shard)}.safetensors"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
