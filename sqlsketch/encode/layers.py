"""Small parts that the encoders share."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from sqlsketch.encode.nodes import Nodes


class Dropout(nn.Module):
    """Dropout from 16-bit noise. torch's own takes a fifth of a training step on a CPU."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and self.rate and x.is_cpu):
            return F.dropout(x, self.rate, self.training)
        noise = torch.empty(x.numel() // 4, dtype=torch.int64)
        noise = noise.random_(-(2**63), None).view(torch.int16).view(x.shape)
        return x * ((noise >= int((self.rate - 0.5) * 2**16)).to(x.dtype) / (1 - self.rate))


class BiLSTM(nn.Module):
    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, width // 2, layers, batch_first=True, bidirectional=True)

    def forward(self, x: Tensor, lengths: Tensor) -> Tensor:
        """x: (sequences, length, width). Padding reaches neither direction, and comes out zero."""
        packed = pack_padded_sequence(x, lengths.cpu(), batch_first=True, enforce_sorted=False)
        with torch.autocast(x.device.type, enabled=False):
            states = self.lstm(packed.float())[0]
        return pad_packed_sequence(states, batch_first=True, total_length=x.shape[1])[0]


def word_projection(source: int, width: int, dropout: float) -> nn.Module:
    """From the frozen word embeddings to a BiLSTM's input."""
    return nn.Sequential(nn.LayerNorm(source), nn.Linear(source, width), Dropout(dropout))


def pool(vectors: Tensor, nodes: Nodes[Tensor], power: float = 1.0) -> Tensor:
    """(pieces, width) -> (batch, nodes, width): each node's sum, over its size to a power."""
    sums = vectors.new_zeros(nodes.sizes.numel(), vectors.shape[1])
    sums = sums.index_add(0, nodes.owners, vectors).view(*nodes.sizes.shape, -1)
    return sums / nodes.sizes.clamp(min=1).float()[..., None] ** power


def in_rows(vectors: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
    """Sequences that lie end to end, as padded rows. Indexing with the mask undoes it."""
    mask = torch.arange(int(lengths.max()), device=lengths.device) < lengths[:, None]
    rows = vectors.new_zeros(*mask.shape, *vectors.shape[1:])
    return rows.index_put((mask,), vectors), mask
