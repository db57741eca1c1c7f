"""The shared encoder: a pretrained BERT's layers, made relation-aware as in RAT-SQL."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sqlsketch.encode.inputs import TAGS, Inputs
from sqlsketch.encode.pretrained import Pretrained
from sqlsketch.encode.relations import RELATIONS


class Nodes(NamedTuple):
    """A padded batch of `Inputs`."""

    pieces: Tensor  # the word pieces of every node, end to end
    sizes: Tensor  # (batch, nodes): how many each has; 0 for padding
    positions: Tensor  # (batch, nodes): 0 for a table or column, else the place in the question + 1
    tags: Tensor  # (batch, nodes, 4)
    relations: Tensor  # (batch, nodes, nodes)

    @classmethod
    def pack(cls, batch: Sequence[Inputs]) -> "Nodes":
        shape = len(batch), max(len(inputs.pieces) for inputs in batch)
        sizes, positions = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
        tags, relations = np.zeros((*shape, 4), np.int64), np.zeros((*shape, shape[1]), np.uint8)
        for row, inputs in enumerate(batch):
            count, sentence = len(inputs.pieces), inputs.word_nodes[-1] + 1
            sizes[row, :count] = [len(node) for node in inputs.pieces]
            positions[row, :sentence] = np.arange(1, sentence + 1)
            tags[row, :count] = inputs.tags
            relations[row, :count, :count] = inputs.relations
        pieces = np.array([piece for inputs in batch for node in inputs.pieces for piece in node])
        return cls(*map(torch.from_numpy, (pieces, sizes, positions, tags, relations)))


class Dropout(nn.Module):
    """Dropout from 16-bit noise. torch's own takes a fifth of a training step on a CPU."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or not self.rate:
            return x
        noise = torch.empty(x.numel() // 4, dtype=torch.int64, device=x.device)
        noise = noise.random_(-(2**63), None).view(torch.int16).view(x.shape)
        return x * ((noise >= int((self.rate - 0.5) * 2**16)).to(x.dtype) / (1 - self.rate))


class Layer(nn.Module):
    """A BERT layer whose attention adds a learnt bias, key and value for each kind of pair."""

    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.qkv = nn.Linear(width, 3 * width)
        self.mix = nn.Linear(width, width)
        self.mix_norm = nn.LayerNorm(width, eps=1e-12)
        self.up = nn.Linear(width, 4 * width)
        self.down = nn.Linear(4 * width, width)
        self.down_norm = nn.LayerNorm(width, eps=1e-12)
        self.dropout = Dropout(dropout)
        # Zero at first, so that training starts from the pretrained layer.
        self.relation_bias = nn.Parameter(torch.zeros(heads, 1, RELATIONS))
        self.relation_keys = nn.Parameter(torch.zeros(heads, width // heads, RELATIONS))
        self.relation_values = nn.Parameter(torch.zeros(heads, RELATIONS, width // heads))

    def forward(self, x: Tensor, relations: Tensor) -> Tensor:
        """x: (batch, nodes, width). relations: (heads, batch, nodes, nodes).

        The relation to a padding node is RELATIONS.
        """
        batch, nodes, width = x.shape
        qkv = self.qkv(x).view(batch, nodes, 3, self.heads, -1).permute(2, 3, 0, 1, 4)
        q, k, v = qkv.contiguous()  # each (heads, batch, nodes, width / heads)
        q = q * q.shape[-1] ** -0.5

        # Score each query against each kind of pair, then look the pairs up. No tensor of
        # nodes x nodes x width is ever built.
        by_kind = torch.baddbmm(self.relation_bias, q.flatten(1, 2), self.relation_keys)
        by_kind = F.pad(by_kind, (0, 1), value=-1e4).view(self.heads, batch, nodes, -1)
        weights = (q @ k.mT + by_kind.gather(-1, relations)).softmax(-1, dtype=q.dtype)
        per_kind = torch.zeros_like(by_kind).scatter_add_(-1, relations, weights)[..., :-1]
        mixed = weights @ v + (per_kind.flatten(1, 2) @ self.relation_values).view_as(v)

        mixed = mixed.permute(1, 2, 0, 3).reshape(batch, nodes, width)
        x = self.mix_norm(x + self.dropout(self.mix(mixed)))
        return self.down_norm(x + self.dropout(self.down(F.gelu(self.up(x)))))


class Encoder(nn.Module):
    words: Tensor
    positions: Tensor

    def __init__(self, frozen: Pretrained, layers: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.width = width = frozen.words.shape[1]
        self.heads = heads
        # Tables and columns have no order, so they all take the mean of the early positions.
        positions = torch.cat([frozen.positions[:64].mean(0, keepdim=True), frozen.positions])
        self.register_buffer("words", frozen.words, persistent=False)
        self.register_buffer("positions", positions, persistent=False)
        self.tags = nn.Parameter(torch.zeros(len(TAGS), width))
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.dropout = Dropout(dropout)
        self.layers = nn.ModuleList(Layer(width, heads, dropout) for _ in range(layers))

    def forward(self, nodes: Nodes) -> Tensor:
        """(batch, nodes, width). Node 0 is the paper's R[CTX]."""
        sizes = nodes.sizes.flatten()
        x = F.embedding_bag(nodes.pieces, self.words, sizes.cumsum(0) - sizes, mode="sum")
        x = x / sizes.clamp(min=1).sqrt()[:, None]  # a long name is as loud as one word
        x = x.view(*nodes.sizes.shape, -1) + self.positions[nodes.positions]
        tags = F.one_hot(nodes.tags, len(TAGS)).sum(2).to(x.dtype)
        x = self.dropout(self.norm(x + tags @ self.tags))

        relations = nodes.relations.long().masked_fill(nodes.sizes[:, None] == 0, RELATIONS)
        for layer in self.layers:
            x = layer(x, relations.expand(self.heads, -1, -1, -1))
        return x
