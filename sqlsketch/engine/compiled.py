"""A checkpoint's int8 graphs on ONNX Runtime: twice as fast on a CPU, and no torch to import."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from sqlsketch.checkpoint import Checkpoint, damage_in
from sqlsketch.decode.steps import Memory, Scores, Steps
from sqlsketch.encode.nodes import Nodes
from sqlsketch.encode.pretrained import pretrained
from sqlsketch.engine.base import Engine

READ = "read"  # the encoder's graph; each decoder's has its parser's name

onnxruntime.disable_telemetry_events()  # older builds for Windows know only this switch


class Compiled(Engine):
    batch_size = 1

    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__(checkpoint.config)
        self._words = pretrained(checkpoint.config.encoder).words
        with damage_in(checkpoint.folder):
            self._graphs = {
                name: _Graph(checkpoint.read(file), all_cores=name == READ)
                for name, file in checkpoint.graphs.items()
            }

    def read(self, parser: str, nodes: Nodes[Any]) -> tuple[Memory[Any], NDArray[np.float32]]:
        intents, *memories = self._graphs[READ]([*nodes, self._words[nodes.pieces]])
        first = list(self._rows).index(parser) * len(Memory._fields)
        return Memory(*memories[first : first + len(Memory._fields)]), intents

    def step(self, parser: str, memory: Memory[Any], steps: Steps[Any]) -> Scores[Any]:
        return Scores(*self._graphs[parser]([*memory, *steps]))


def input_name(index: int) -> str:
    return f"input_{index}"


class _Graph:
    def __init__(self, content: bytes, all_cores: bool) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 0 if all_cores else 1  # a step is too small to share
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
        self._used = {each.name for each in self._session.get_inputs()}

    def __call__(self, arrays: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        named = ((input_name(index), array) for index, array in enumerate(arrays))
        return self._session.run(None, {name: x for name, x in named if name in self._used})
