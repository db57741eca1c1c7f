"""The network that scores a slot's options. Training and search call the same `forward`.

The paper's modules each compute softmax(U tanh(V R)) from [CTX] alone (equations 2 to 6). Here R
is the state of a small causal transformer, so that a slot sees the choices before it, and the rows
of U are the options themselves: learnt labels, or the encoder's words, columns and tables.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sqlsketch.decode.slot import VIEWS
from sqlsketch.decode.steps import Steps
from sqlsketch.encode.encoder import Dropout

_POSITIONS = 96  # later steps share the last
_LOUDNESS = 10  # labels are stored small, so that they learn as fast as the other weights
_MASKED = -1e4

KeysValues = tuple[Tensor, Tensor]  # each (batch, heads, length, width / heads)


class Memory(NamedTuple):
    """The encoder's output, made ready once for all the steps."""

    labels: Tensor  # (labels, width)
    views: Tensor  # (batch, nodes * VIEWS, width)
    rows: Tensor  # both of those, end to end
    attended: list[KeysValues]  # for each layer
    padding: Tensor  # (batch, 1, 1, nodes), to add to attention scores


class Scores(NamedTuple):
    logits: Tensor  # (batch, steps, options)
    attention: list[Tensor]  # for each layer, (batch, heads, steps, nodes)
    past: list[KeysValues]


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.self_norm, self.cross_norm, self.feed_norm = (nn.LayerNorm(width) for _ in range(3))
        self.self_qkv, self.self_mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.cross_q, self.cross_mix = nn.Linear(width, width), nn.Linear(width, width)
        self.cross_kv = nn.Linear(width, 2 * width)
        self.up, self.down = nn.Linear(width, 3 * width), nn.Linear(3 * width, width)
        self.dropout = Dropout(dropout)

    def split(self, x: Tensor, parts: int) -> Tensor:
        """(batch, length, parts * width) -> (parts, batch, heads, length, width / heads)"""
        return x.view(*x.shape[:2], parts, self.heads, -1).permute(2, 0, 3, 1, 4)

    def forward(
        self, x: Tensor, attended: KeysValues, padding: Tensor, past: KeysValues | None
    ) -> tuple[Tensor, Tensor, KeysValues]:
        q, k, v = self.split(self.self_qkv(self.self_norm(x)), 3)
        if past:
            k, v = torch.cat([past[0], k], 2), torch.cat([past[1], v], 2)
        mixed = F.scaled_dot_product_attention(q, k, v, is_causal=not past)
        x = x + self.dropout(self.self_mix(mixed.transpose(1, 2).flatten(2)))

        q = self.split(self.cross_q(self.cross_norm(x)), 1)[0]
        attention = torch.add(padding, q @ attended[0].mT, alpha=q.shape[-1] ** -0.5).softmax(-1)
        x = x + self.dropout(self.cross_mix((attention @ attended[1]).transpose(1, 2).flatten(2)))
        return x + self.dropout(self.down(F.gelu(self.up(self.feed_norm(x))))), attention, (k, v)


class Decoder(nn.Module):
    def __init__(
        self, labels: Sequence[str], source: int, width: int, layers: int, dropout: float
    ) -> None:
        super().__init__()
        self.index = {label: index for index, label in enumerate(labels)}
        self.labels = nn.Parameter(torch.randn(len(labels), width) / 2 / _LOUDNESS)
        self.positions = nn.Parameter(torch.randn(_POSITIONS, width) / 4 / _LOUDNESS)
        self.project = nn.Sequential(nn.Linear(source, width), nn.LayerNorm(width))
        # A word means one thing at the start of a span and another at its end; so does a key.
        self.views = nn.Parameter(torch.randn(VIEWS, width).sign() / 2)
        self.embed = nn.Linear(2 * width, width)
        self.dropout = Dropout(dropout)
        self.stack = [Layer(width, width // 32, dropout) for _ in range(layers)]
        self.layers = nn.ModuleList(self.stack)
        self.norm = nn.LayerNorm(width)
        self.V, self.U = nn.Linear(width, width), nn.Linear(width, width)

    def read(self, encoded: Tensor, padded: Tensor) -> Memory:
        """encoded: (batch, nodes, source). padded: (batch, nodes), true for padding."""
        nodes = self.project(self.dropout(encoded))
        labels, views = self.labels * _LOUDNESS, (nodes[:, :, None] * self.views).flatten(1, 2)
        pairs = (layer.split(layer.cross_kv(nodes), 2).contiguous() for layer in self.stack)
        rows = torch.cat([labels, views.flatten(0, 1)])
        padding = (padded[:, None, None] * _MASKED).to(nodes.dtype)
        return Memory(labels, views, rows, [(k, v) for k, v in pairs], padding)

    def forward(self, memory: Memory, steps: Steps, past: list[KeysValues] | None = None) -> Scores:
        """Scores whole sequences at once or, given the `past`, one more step of each."""
        batch, length = steps.counts.shape
        bags = F.embedding_bag(
            steps.bag_rows,
            memory.rows,
            steps.bag_starts,
            mode="sum",
            per_sample_weights=steps.bag_weights,
        )
        first = past[0][0].shape[2] if past else 0
        places = torch.arange(first, first + length, device=bags.device).clamp(max=_POSITIONS - 1)
        x = self.dropout(
            self.embed(bags.view(batch, length, -1)) + self.positions[places] * _LOUDNESS
        )

        present, attentions = [], []
        for index, layer in enumerate(self.stack):
            x, attention, kept = layer(
                x, memory.attended[index], memory.padding, past and past[index]
            )
            present.append(kept)
            attentions.append(attention)

        # Score every row that could be pointed at, then add up the rows of each option.
        query = self.U(torch.tanh(self.V(self.norm(x)))) * 4 / x.shape[-1] ** 0.5
        scores = torch.cat([query @ memory.labels.T, query @ memory.views.mT], -1).float()
        parts = scores.flatten()[steps.part_scores] * steps.part_weights
        options = torch.arange(int(steps.counts.max()), device=x.device)
        logits = (options >= steps.counts[..., None]) * _MASKED
        logits = logits.flatten().index_add(0, steps.part_logits, parts).view_as(logits)
        return Scores(logits, attentions, present)
