"""An LSTM with attention, as Seq2Seq and IRNet have it. To point at a node is to copy it."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from sqlsketch.config import Config
from sqlsketch.decode.networks.rows import RowNetwork, padding_of, view_vectors
from sqlsketch.decode.steps import Memory, Scores, Steps
from sqlsketch.encode.nodes import Nodes


class Network(RowNetwork):
    def __init__(self, labels: Sequence[str], source: int, config: Config) -> None:
        super().__init__(labels, source, config)
        width = config.decoder_width
        self.views = view_vectors(width)
        self.begin = nn.Linear(width, 2 * config.decoder_layers * width)
        self.lstm = nn.LSTM(width, width, config.decoder_layers, batch_first=True)
        self.ask, self.combine = nn.Linear(width, width), nn.Linear(2 * width, width)
        self.U = nn.Linear(2 * width, width)

    def read(self, encoded: Tensor, nodes: Nodes[Tensor]) -> Memory[Tensor]:
        x, views = self.projected_and_views(encoded)
        past = self.begin(x[:, 0]).tanh().view(len(x), 2, -1, x.shape[-1])
        return Memory(views, x, padding_of(nodes.positions == 0, x), past.float())

    def forward(self, memory: Memory[Tensor], steps: Steps[Tensor]) -> Scores[Tensor]:
        x = self.dropout(self.embed_steps(memory, steps))
        hidden, cell = memory.past.permute(1, 2, 0, 3).contiguous()  # (layers, batch, width)
        with torch.autocast(x.device.type, enabled=False):
            states, last = self.lstm(x.float(), (hidden, cell))

        affinity = self.ask(states) @ memory.attended.mT / x.shape[-1] ** 0.5
        attention = (affinity * 4 + memory.padding[:, 0]).softmax(-1)
        context = attention @ memory.attended
        mixed = self.dropout(self.combine(torch.cat([states, context], -1)).tanh())
        logits = self.score(self.U(torch.cat([mixed, context], -1)) / 2, memory, steps)
        return Scores(logits, attention.detach(), torch.stack(last).permute(2, 0, 1, 3))
