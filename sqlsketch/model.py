"""The whole network: one encoder, a decoder for each parser, and two small heads."""

import os
from dataclasses import dataclass, field
from typing import Literal, get_args

import torch
from torch import Tensor, nn

from sqlsketch.decode.network import Decoder
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.encode.encoder import Encoder
from sqlsketch.encode.pretrained import pretrained
from sqlsketch.errors import SQLSketchError

# What the person wants: an answer from this database, something else, or to change the data.
Intent = Literal["question", "off topic", "change"]
INTENTS: tuple[Intent, ...] = get_args(Intent)


@dataclass(frozen=True)
class Config:
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    layers: int = 6
    heads: int = 12
    decoder_width: int = 256
    decoder_layers: int = 2
    dropout: float = 0.1
    # For each parser, its catalogue of templates or rules and its other learnt labels.
    labels: dict[str, list[str]] = field(
        default_factory=lambda: {name: parser.labels for name, parser in PARSERS.items()}
    )


class Model(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.pretrained = pretrained(os.environ.get("SQLSKETCH_ENCODER") or config.encoder)
        self.encoder = Encoder(self.pretrained, config.layers, config.heads, config.dropout)
        width = self.encoder.width
        self.decoder = {
            name: Decoder(
                labels, width, config.decoder_width, config.decoder_layers, config.dropout
            )
            for name, labels in config.labels.items()
        }
        self.decoders = nn.ModuleDict(self.decoder)
        self.intent_head = nn.Sequential(
            nn.Linear(2 * width, 128), nn.GELU(), nn.Linear(128, len(INTENTS))
        )
        # Only a loss uses this: guessing which items gold names teaches linking early.
        self.usage_head = nn.Linear(width, 1)

    def intent(self, encoded: Tensor, positions: Tensor) -> Tensor:
        """Logits over INTENTS, from [CTX] and the mean of the question's nodes."""
        in_question = (positions > 0)[..., None]
        mean = (encoded * in_question).sum(1) / in_question.sum(1)
        return self.intent_head(torch.cat([encoded[:, 0], mean], -1)).float()


def pick_device(name: str | None = None) -> torch.device:
    """CUDA, then Apple's MPS, then the CPU."""
    if name:
        try:
            return torch.empty(0, device=name).device
        except (RuntimeError, AssertionError) as error:  # a build without CUDA asserts
            raise SQLSketchError(f"This PyTorch cannot use the device “{name}”.") from error
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
