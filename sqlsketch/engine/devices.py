"""Which device to use, which engine runs there, and what to say when it runs out of memory."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlsketch.checkpoint import Checkpoint
from sqlsketch.engine.base import Engine
from sqlsketch.errors import SQLSketchError

# How torch says it on CUDA and MPS, and on the CPU.
_FULL = ("out of memory", "can't allocate memory", "not enough memory")


def pick_device(name: str | None = None) -> str:
    """CUDA, then Apple's MPS, then the CPU. torch is slow to import, so it is asked last."""
    if name == "cpu" or not (name or "torch" in sys.modules or _may_have_gpu()):
        return "cpu"
    import torch

    if not name:
        gpus = {"cuda": torch.cuda, "mps": torch.backends.mps}
        return next((kind for kind, backend in gpus.items() if backend.is_available()), "cpu")
    try:
        torch.empty(0, device=name)
    except (RuntimeError, AssertionError, ImportError) as error:  # a build without CUDA asserts
        raise SQLSketchError(f"This PyTorch cannot use the device “{name}”.") from error
    return name


def start_engine(checkpoint: Checkpoint, device: str) -> Engine:
    if device == "cpu" and checkpoint.graphs:
        from sqlsketch.engine.compiled import Compiled

        return Compiled(checkpoint)
    from sqlsketch.engine.eager import Eager
    from sqlsketch.weights import load_model

    with memory_advice("Free some, or use the device “cpu”."):
        return Eager(load_model(checkpoint), device)


@contextmanager
def memory_advice(advice: str) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, MemoryError) or any(words in str(error) for words in _FULL):
            raise SQLSketchError(f"The device ran out of memory. {advice}") from error
        raise


def _may_have_gpu() -> bool:
    """Whether NVIDIA's or AMD's driver is installed, or this is a Mac."""
    with suppress(OSError):
        return bool(ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"))
    return Path("/dev/kfd").exists() or sys.platform == "darwin"
