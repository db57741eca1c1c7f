"""Any model on any device, by torch itself."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from sqlsketch.decode.steps import Memory, Scores, Steps
from sqlsketch.encode.nodes import Nodes
from sqlsketch.engine.base import Engine
from sqlsketch.model import Model, to_device


class Eager(Engine):
    def __init__(self, model: Model, device: str) -> None:
        super().__init__(model.config)
        self._device = torch.device(device)
        if self._device.type == "mps":  # which two threads may not use at once
            self.encoding = self.decoding
        with self.decoding:
            self._model = model.to(device).eval()
        self.batch_size = 16 if device == "cpu" else 64

    @torch.inference_mode()
    def read(self, parser: str, nodes: Nodes[Any]) -> tuple[Memory[Any], NDArray[np.float32]]:
        nodes = to_device(nodes, self._device)
        encoded, intents = self._model(nodes)
        return self._model.decoder[parser].read(encoded, nodes), intents.cpu().numpy()

    @torch.inference_mode()
    def step(self, parser: str, memory: Memory[Any], steps: Steps[Any]) -> Scores[Any]:
        scores = self._model.decoder[parser](memory, to_device(steps, self._device))
        return Scores(scores.logits.cpu().numpy(), scores.attention.cpu().numpy(), scores.past)
