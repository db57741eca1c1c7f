"""The shipped encoder: a pretrained BERT's layers, made relation-aware as in RAT-SQL."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sqlsketch.config import Config
from sqlsketch.encode.inputs import TAGS
from sqlsketch.encode.layers import Dropout, pool
from sqlsketch.encode.nodes import Nodes
from sqlsketch.encode.pretrained import Pretrained
from sqlsketch.encode.relations import RELATIONS

# Our name for each part of a layer, and BERT's.
_BERT_NAMES = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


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

    def forward(self, x: Tensor, relations: Tensor, kinds: Tensor) -> Tensor:
        """x: (batch, nodes, width). relations: (heads, batch, nodes, nodes).

        The relation to a padding node is RELATIONS. `kinds` has the same as one-hot vectors.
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
        per_kind = (weights.permute(1, 2, 0, 3) @ kinds).permute(2, 0, 1, 3)
        mixed = weights @ v + (per_kind.flatten(1, 2) @ self.relation_values).view_as(v)

        mixed = mixed.permute(1, 2, 0, 3).reshape(batch, nodes, width)
        x = self.mix_norm(x + self.dropout(self.mix(mixed)))
        return self.down_norm(x + self.dropout(self.down(F.gelu(self.up(x)))))


class Encoder(nn.Module):
    positions: Tensor

    def __init__(self, frozen: Pretrained, config: Config) -> None:
        super().__init__()
        self.width = width = frozen.words.shape[1]
        self.heads = heads = config.heads
        # Tables and columns have no order, so they all take the mean of the early positions.
        positions = torch.from_numpy(frozen.positions)
        positions = torch.cat([positions[:64].mean(0, keepdim=True), positions])
        self.register_buffer("positions", positions, persistent=False)
        self.tags = nn.Parameter(torch.zeros(len(TAGS), width))
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.dropout = Dropout(config.dropout)
        self.layers = nn.ModuleList(
            Layer(width, heads, config.dropout) for _ in range(config.layers)
        )

    @property
    def pretrained_layers(self) -> list[list[nn.Module]]:
        """From the lowest up. The relation terms belong to no submodule, and are new."""
        first, *rest = (list(layer.children()) for layer in self.layers)
        return [[self.norm, *first], *rest]

    def start_from(self, bert: nn.Module) -> None:
        def tensors(name: str) -> dict[str, Tensor]:
            return bert.get_submodule(name).state_dict()

        self.norm.load_state_dict(tensors("embeddings.LayerNorm"))
        for index, layer in enumerate(self.layers):
            within = f"encoder.layer.{index}."
            parts = [tensors(f"{within}attention.self.{x}") for x in ("query", "key", "value")]
            qkv = {name: torch.cat([part[name] for part in parts]) for name in parts[0]}
            layer.get_submodule("qkv").load_state_dict(qkv)
            for ours, theirs in _BERT_NAMES.items():
                layer.get_submodule(ours).load_state_dict(tensors(within + theirs))

    def forward(self, nodes: Nodes[Tensor], vectors: Tensor) -> Tensor:
        x = pool(vectors, nodes, power=0.5)  # a long name is as loud as one word
        tags = F.one_hot(nodes.tags, len(TAGS)).sum(2).to(x.dtype)
        x = self.dropout(self.norm(x + self.positions[nodes.positions] + tags @ self.tags))

        relations = nodes.relations.long().masked_fill(nodes.sizes[:, None] == 0, RELATIONS)
        kinds = (relations[..., None] == torch.arange(RELATIONS, device=x.device)).to(x.dtype)
        relations = relations.expand(self.heads, -1, -1, -1)
        for layer in self.layers:
            x = layer(x, relations, kinds)
        return x
