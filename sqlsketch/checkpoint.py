"""A checkpoint is a folder: `config.json`, and the files of weights that it names."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from safetensors import SafetensorError

from sqlsketch.config import Config
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import write_atomically

FORMAT = 2  # format 1 has no graphs, and fewer settings, whose defaults fit it


@dataclass(frozen=True)
class Calibration:
    """Fitted for one parser on held-out databases. The default changes nothing."""

    temperatures: dict[str, float] = field(default_factory=dict)  # by kind of choice
    confidence: dict[str, float] = field(default_factory=dict)  # weights: see confidence.py
    on_topic: float = 0.5  # the least probability of being a question that counts as one


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    config: Config
    shards: list[str]  # the trained tensors: see weights.py
    graphs: dict[str, str] = field(default_factory=dict)  # the same, compiled: see engine/
    calibration: dict[str, Calibration] = field(default_factory=dict)
    fingerprint: str = ""  # of all the above, once it is stored

    @staticmethod
    def load(folder: Path) -> "Checkpoint":
        if not (folder / "config.json").is_file():
            raise SQLSketchError(f"There is no checkpoint in {folder}: it has no config.json.")
        with damage_in(folder):
            stored = json.loads((folder / "config.json").read_bytes())
            if stored["format"] > FORMAT:
                raise SQLSketchError(
                    f"The checkpoint in {folder} needs a newer version of SQLSketch."
                )
            config, graphs = Config(**stored["model"]), stored.get("graphs", {})
            fitted = {name: Calibration(**c) for name, c in stored["calibration"].items()}
            fingerprint = _digest(json.dumps(stored).encode())
            return Checkpoint(folder, config, stored["shards"], graphs, fitted, fingerprint)

    def save(self) -> None:
        """Atomic: files are named by their contents, and count only once the config names them."""
        stored = {
            "format": FORMAT,
            "shards": self.shards,
            "graphs": self.graphs,
            "calibration": {name: asdict(each) for name, each in self.calibration.items()},
            "model": asdict(self.config),
        }
        write_atomically(self.folder / "config.json", json.dumps(stored, indent=1).encode())
        for suffix in ("safetensors", "onnx"):
            for path in self.folder.glob(f"weights-{'[0-9a-f]' * 12}.{suffix}"):
                if path.name not in (*self.shards, *self.graphs.values()):
                    path.unlink()

    def read(self, name: str) -> bytes:
        content = (self.folder / name).read_bytes()
        if _digest(content) not in name:
            raise ValueError(f"{name} has changed since it was written")
        return content


def store(folder: Path, content: bytes, suffix: str) -> str:
    """Writes one file of weights, and returns its name."""
    write_atomically(path := folder / f"weights-{_digest(content)}.{suffix}", content)
    return path.name


@contextmanager
def damage_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise SQLSketchError(
            f"The checkpoint in {folder} is damaged ({error}). "
            "Restore it, or install SQLSketch again."
        ) from error


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
