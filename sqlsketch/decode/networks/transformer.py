"""The shipped network.

The paper's modules each compute softmax(U tanh(V R)) from [CTX] alone (equations 2 to 6). Here R
is the state of a small causal transformer, so that a slot sees the choices before it, and the rows
of U are the options themselves: learnt labels, or the encoder's words, columns and tables.
"""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sqlsketch.config import Config
from sqlsketch.decode.networks.rows import LOUDNESS, RowNetwork, padding_of, view_vectors
from sqlsketch.decode.steps import Memory, Scores, Steps
from sqlsketch.encode.layers import Dropout
from sqlsketch.encode.nodes import Nodes

_POSITIONS = 96  # later steps share the last

KeysValues = Sequence[Tensor]  # both (batch, heads, length, width / heads)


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
        self, x: Tensor, attended: KeysValues, padding: Tensor, past: KeysValues
    ) -> tuple[Tensor, Tensor, KeysValues]:
        q, k, v = self.split(self.self_qkv(self.self_norm(x)), 3)
        k, v = torch.cat([past[0], k], 2), torch.cat([past[1], v], 2)
        mixed = F.scaled_dot_product_attention(q, k, v, is_causal=x.shape[1] > 1)
        x = x + self.dropout(self.self_mix(mixed.transpose(1, 2).flatten(2)))

        q = self.split(self.cross_q(self.cross_norm(x)), 1)[0]
        attention = torch.add(padding, q @ attended[0].mT, alpha=q.shape[-1] ** -0.5).softmax(-1)
        x = x + self.dropout(self.cross_mix((attention @ attended[1]).transpose(1, 2).flatten(2)))
        return x + self.dropout(self.down(F.gelu(self.up(self.feed_norm(x))))), attention, (k, v)


class Network(RowNetwork):
    def __init__(self, labels: Sequence[str], source: int, config: Config) -> None:
        super().__init__(labels, source, config)
        width = config.decoder_width
        self.stack = [
            Layer(width, width // 32, config.dropout) for _ in range(config.decoder_layers)
        ]
        self.layers = nn.ModuleList(self.stack)
        self.positions = nn.Parameter(torch.randn(_POSITIONS, width) / 4 / LOUDNESS)
        self.views = view_vectors(width)
        self.norm = nn.LayerNorm(width)
        self.V, self.U = nn.Linear(width, width), nn.Linear(width, width)

    def read(self, encoded: Tensor, nodes: Nodes[Tensor]) -> Memory[Tensor]:
        x, views = self.projected_and_views(encoded)
        pairs = [each for layer in self.stack for each in layer.split(layer.cross_kv(x), 2)]
        attended = torch.stack(pairs, 1)  # (batch, 2 * layers, heads, nodes, width / heads)
        padding = padding_of(nodes.sizes == 0, x)
        return Memory(views, attended, padding, attended[..., :0, :].detach())

    def forward(self, memory: Memory[Tensor], steps: Steps[Tensor]) -> Scores[Tensor]:
        places = torch.arange(steps.legal.shape[1], device=steps.legal.device)
        places = (places + memory.past.shape[3]).clamp(max=_POSITIONS - 1)
        x = self.dropout(self.embed_steps(memory, steps) + self.positions[places] * LOUDNESS)

        attended, past = memory.attended.unbind(1), memory.past.unbind(1)
        present: list[Tensor] = []
        attentions = []
        for index, layer in enumerate(self.stack):
            own = slice(2 * index, 2 * index + 2)
            x, attention, kept = layer(x, attended[own], memory.padding, past[own])
            present += kept
            attentions.append(attention.detach())

        logits = self.score(self.U(torch.tanh(self.V(self.norm(x)))), memory, steps)
        return Scores(logits, torch.cat(attentions, 1).mean(1), torch.stack(present, 1))
