"""The whole network: one encoder, a decoder for each parser, and two small heads."""

from importlib import import_module
from typing import Any

import torch
from torch import Tensor, nn

from sqlsketch.config import INTENTS, Config
from sqlsketch.decode.networks.rows import Network
from sqlsketch.encode.nodes import Nodes
from sqlsketch.encode.pretrained import pretrained


class Model(nn.Module):
    words: Tensor

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config, frozen = config, pretrained(config.encoder)
        self.register_buffer("words", torch.from_numpy(frozen.words), persistent=False)
        self.encoder = import_module(f"sqlsketch.encode.{config.encoding}").Encoder(frozen, config)
        network = import_module(f"sqlsketch.decode.networks.{config.network}").Network
        width = self.encoder.width
        self.decoder: dict[str, Network] = {
            name: network(labels, width, config) for name, labels in config.labels.items()
        }
        self.decoders = nn.ModuleDict(self.decoder)
        self.intent_head = nn.Sequential(
            nn.Linear(2 * width, 128), nn.GELU(), nn.Linear(128, len(INTENTS))
        )
        # Only a loss uses this: guessing which items gold names teaches linking early.
        self.usage_head = nn.Linear(width, 1)

    def forward(self, nodes: Nodes[Tensor], vectors: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Each node's vector, (batch, nodes, width), and logits over INTENTS.

        Node 0 is the paper's R[CTX]. `vectors` stands in for the frozen word embeddings of
        `nodes.pieces`, so that a compiled graph need not carry them all.
        """
        encoded = self.encoder(nodes, self.words[nodes.pieces] if vectors is None else vectors)
        in_question = (nodes.positions > 0)[..., None].to(encoded.dtype)
        mean = (encoded * in_question).sum(1) / in_question.sum(1)
        return encoded, self.intent_head(torch.cat([encoded[:, 0], mean], -1)).float()


def to_device(arrays: tuple[Any, ...], device: torch.device) -> Any:
    """A named tuple of numpy arrays, as tensors."""
    return type(arrays)(*(torch.from_numpy(array).to(device) for array in arrays))
