"""What the networks share: rows are read as bags, and an option scores the sum of its rows."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from sqlsketch.config import Config
from sqlsketch.decode.slot import VIEWS
from sqlsketch.decode.steps import Memory, Steps
from sqlsketch.encode.layers import Dropout
from sqlsketch.encode.nodes import Nodes

LOUDNESS = 10  # labels are stored small, so that they learn as fast as the other weights
_MASKED = -1e4


class Network(nn.Module):
    """`forward(memory, steps)` scores whole sequences at once, or one more step of each."""

    def read(self, encoded: Tensor, nodes: Nodes[Tensor]) -> Memory[Tensor]:
        """encoded: (batch, nodes, source)"""
        raise NotImplementedError


class RowNetwork(Network):
    """One vector for each row serves both to read it and to point at it."""

    views: nn.Parameter

    def __init__(self, labels: Sequence[str], source: int, config: Config) -> None:
        super().__init__()
        width = config.decoder_width
        self.labels = label_vectors(len(labels), width)
        self.project = nn.Sequential(nn.Linear(source, width), nn.LayerNorm(width))
        self.embed = nn.Linear(2 * width, width)
        self.dropout = Dropout(config.dropout)

    def projected_and_views(self, encoded: Tensor) -> tuple[Tensor, Tensor]:
        x = self.project(self.dropout(encoded))
        return x, (x[:, :, None] * self.views).flatten(1, 2)

    def embed_steps(self, memory: Memory[Tensor], steps: Steps[Tensor]) -> Tensor:
        """(batch, steps, width), from the option before and the slot's cues."""
        sizes = [self.labels.shape[0], memory.views.shape[1]]
        of_labels, of_views = bags(steps, sum(sizes)).flatten(1, 2).split(sizes, -1)
        sums = of_labels @ self.labels * LOUDNESS + of_views @ memory.views
        return self.embed(sums.view(*steps.kinds.shape, -1))

    def score(self, query: Tensor, memory: Memory[Tensor], steps: Steps[Tensor]) -> Tensor:
        query = query * (4 / query.shape[-1] ** 0.5)
        scores = torch.cat([query @ self.labels.T * LOUDNESS, query @ memory.views.mT], -1)
        return logits_of(scores, steps)


def label_vectors(count: int, width: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(count, width) / 2 / LOUDNESS)


def view_vectors(width: int) -> nn.Parameter:
    """A word means one thing at the start of a span and another at its end; so does a key."""
    return nn.Parameter(torch.randn(VIEWS, width).sign() / 2)


def padding_of(hidden: Tensor, like: Tensor) -> Tensor:
    return hidden[:, None, None].to(like.dtype) * _MASKED


def bags(steps: Steps[Tensor], rows: int) -> Tensor:
    """(batch, steps, 2, rows): the weight of each row in the option before, and in the cues."""
    weights = steps.bag_weights.new_zeros(steps.kinds.numel() * 2 * rows)
    weights = weights.scatter_add(0, steps.bag_places, steps.bag_weights)
    return weights.view(*steps.kinds.shape, 2, rows)


def logits_of(scores: Tensor, steps: Steps[Tensor]) -> Tensor:
    """(batch, steps, rows) -> (batch, steps, options)"""
    parts = scores.float().flatten()[steps.part_scores] * steps.part_weights
    logits = (~steps.legal).float().flatten() * _MASKED
    return logits.scatter_add(0, steps.part_logits, parts).view(steps.legal.shape)
