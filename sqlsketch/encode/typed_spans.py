"""IRNet's own encoders (section 2.3): a BiLSTM over typed spans, and columns."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sqlsketch.config import Config
from sqlsketch.encode.inputs import TAGS
from sqlsketch.encode.layers import BiLSTM, pool, word_projection
from sqlsketch.encode.nodes import Nodes
from sqlsketch.encode.pretrained import Pretrained


class Encoder(nn.Module):
    def __init__(self, frozen: Pretrained, config: Config) -> None:
        super().__init__()
        self.width = width = config.recurrent_width
        self.embed = word_projection(frozen.words.shape[1], width, config.dropout)
        self.types = nn.Embedding(len(TAGS), width)
        self.bilstm = BiLSTM(width, config.layers)

    def forward(self, nodes: Nodes[Tensor], vectors: Tensor) -> Tensor:
        e_hat = pool(self.embed(vectors), nodes)  # a word piece, or the mean of a name's
        # A word's type is what it mentions; a column's is how well it is matched.
        phi, convention = self.types(nodes.tags[..., 1]), self.types(nodes.tags[..., 3])

        members = F.one_hot(nodes.spans)[..., 1:].to(e_hat.dtype)  # (batch, nodes, spans)
        sizes = members.sum(1)[..., None]
        e_x = (members.mT @ e_hat + members.mT @ phi / sizes.clamp(min=1)) / (sizes + 1)
        hidden = self.bilstm(e_x, nodes.spans.amax(1))

        g = F.normalize(e_hat, dim=-1) @ F.normalize(e_x, dim=-1).mT
        e_c = e_hat + g @ e_x + phi
        # A word keeps its own embedding too, so that a value can start or end inside a span.
        in_question = nodes.spans[..., None] > 0
        return torch.where(in_question, members @ hidden + e_hat, e_c) + convention
