"""The baselines' encoder: one BiLSTM over the question, and another over each name. No links."""

import torch
from torch import Tensor, nn

from sqlsketch.config import Config
from sqlsketch.encode.inputs import TAGS
from sqlsketch.encode.layers import BiLSTM, in_rows, pool, word_projection
from sqlsketch.encode.nodes import Nodes
from sqlsketch.encode.pretrained import Pretrained


class Encoder(nn.Module):
    def __init__(self, frozen: Pretrained, config: Config) -> None:
        super().__init__()
        self.width = width = config.recurrent_width
        self.embed = word_projection(frozen.words.shape[1], width, config.dropout)
        self.conventions = nn.Embedding(len(TAGS), width)
        self.question, self.names = BiLSTM(width, config.layers), BiLSTM(width, 1)

    def forward(self, nodes: Nodes[Tensor], vectors: Tensor) -> Tensor:
        x = self.embed(vectors).float()
        in_question = nodes.positions > 0
        asks = in_question.flatten()[nodes.owners]  # for each piece
        convention = self.conventions(nodes.tags[:, :1, 3])

        states, lengths = torch.zeros_like(x), in_question.sum(1)
        rows, mask = in_rows(x[asks], lengths)
        states[asks] = self.question(rows + convention, lengths)[mask]
        lengths = nodes.sizes[~in_question & (nodes.sizes > 0)]
        rows, mask = in_rows(x[~asks], lengths)
        states[~asks] = self.names(rows, lengths)[mask]
        # The embeddings stay in, since an unseen name can be matched by nothing else.
        return pool(states + x, nodes, power=0.5)
