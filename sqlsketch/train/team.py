"""The processes that train together, through Accelerate. Without a launcher there is one."""

from collections.abc import Sequence
from typing import Self

import torch
from accelerate import PartialState
from accelerate.utils import broadcast, reduce
from torch import Tensor

from sqlsketch.engine.devices import pick_device
from sqlsketch.errors import SQLSketchError


class Team:
    def __init__(self, device: str | None) -> None:
        device = pick_device(device)
        self._state = state = PartialState(cpu=device == "cpu")
        self.rank, self.size = state.process_index, state.num_processes
        self.leads = self.rank == 0
        self.device: torch.device = state.device if self.size > 1 else torch.device(device)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if not error:  # after one, the others are waiting for a sum, and NCCL would hang
            self._state.destroy_process_group()

    def own_parts(self, parts: int, batch_size: int) -> range:
        """There are at least as many parts as processes, and none is empty."""
        if batch_size < self.size:
            raise SQLSketchError(f"A batch of {batch_size} is too small for {self.size} processes.")
        return range(self.rank, min(max(parts, self.size), batch_size), self.size)

    def follow(self, tensors: Sequence[Tensor]) -> None:
        """Every process takes the leader's values."""
        broadcast([tensor.data for tensor in tensors])

    def total(self, tensors: Sequence[Tensor]) -> Sequence[Tensor]:
        """Each tensor summed over the processes, in one exchange."""
        if self.size == 1:
            return tensors
        flat = reduce(torch.cat([tensor.flatten() for tensor in tensors]), "sum")
        pieces = flat.split([tensor.numel() for tensor in tensors])
        return [piece.view(tensor.shape) for piece, tensor in zip(pieces, tensors, strict=True)]
