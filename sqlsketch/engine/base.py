"""What a parser needs of a running model, and the loop that drives its searches."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sqlsketch.config import Config
from sqlsketch.decode.search import Search
from sqlsketch.decode.steps import Memory, Scores, Steps, pack_steps
from sqlsketch.encode.nodes import Nodes


class Engine(ABC):
    """Takes and gives numpy arrays, but for a memory and its past, which stay on the device."""

    batch_size: int  # the questions that it takes at once by default; 1 if it can take no more
    # Threads take turns at each stage: at once, they would only fight over the cores or the GIL.
    encoding, decoding = threading.Lock(), threading.Lock()

    def __init__(self, config: Config) -> None:
        self._rows = {name: config.rows(name) for name in config.labels}

    @abstractmethod
    def read(self, parser: str, nodes: Nodes[Any]) -> tuple[Memory[Any], NDArray[np.float32]]:
        """The memory for that parser's decoder, and each question's logits over INTENTS."""

    @abstractmethod
    def step(self, parser: str, memory: Memory[Any], steps: Steps[Any]) -> Scores[Any]: ...

    def search(self, parser: str, memory: Memory[Any], searches: Mapping[int, Search]) -> None:
        """Runs the searches in step to their ends. Each is keyed by its question's row."""
        is_shared, nodes = len(memory.past) == 1, memory.padding.shape[-1]
        past = memory.past[list(searches)]
        while owners := [row for row, each in searches.items() for _ in each.steps]:
            batch = [[step] for each in searches.values() for step in each.steps]
            read = memory if is_shared else Memory(*(array[owners] for array in memory))
            logits, attention, past = self.step(
                parser, read._replace(past=past), pack_steps(batch, self._rows[parser], nodes)
            )
            parents, first = [], 0
            for each in [each for each in searches.values() if each.steps]:
                own = slice(first, first + len(each.steps))
                parents += [first + at for at in each.advance(logits[own, 0], attention[own, 0])]
                first = own.stop
            past = past[parents]
