"""Equations 2 to 6 as written: a module for each kind of slot, and no parameter shared.

The paper takes its column attention from SQLNet, so both use this network. No module reads the
option taken before, which leaves the slots independent.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from sqlsketch.config import Config
from sqlsketch.decode.networks import rows
from sqlsketch.decode.scope import END, KINDS
from sqlsketch.decode.slot import SPAN_END, VIEWS
from sqlsketch.decode.steps import Memory, Scores, Steps
from sqlsketch.encode.layers import Dropout
from sqlsketch.encode.nodes import Nodes


class SlotModule(nn.Module):
    def __init__(self, labels: int, source: int, width: int) -> None:
        super().__init__()
        self.labels = rows.label_vectors(labels, width)  # the rows of U, and the operators
        self.attend = nn.Parameter(torch.eye(source))
        self.V = nn.Linear(source, width)
        self.of_question, self.of_column = nn.Linear(source, width), nn.Linear(source, width)
        self.views = rows.view_vectors(width)
        self.T = nn.Linear(width, VIEWS)  # U_col, T_val_s and T_val_e

    def forward(self, R: Tensor, padding: Tensor, cues: Tensor) -> tuple[Tensor, Tensor]:
        """R: (slots, nodes, source). cues: (slots, rows).

        Gives each row's score, and the attention of the column that the slot is given.
        """
        labels, (count, source) = self.labels * rows.LOUDNESS, R.shape[1:]
        # Column attention: R_[CTX]/COL(i) is the question as column i sees it.
        question = R[:, : padding.shape[-1]]
        attention = (R @ (question @ self.attend).mT / source**0.5 + padding).softmax(-1)
        R_col = attention @ self.of_question(question) + self.of_column(R)

        # What the slot is given: for an operator its column, for a value its operator too.
        given = cues[:, len(labels) :].view(-1, count, VIEWS)
        v = self.V(R[:, 0]) + cues[:, : len(labels)] @ labels
        v = v + (given.mT @ R_col * self.views).sum(1) * 2

        classes = torch.tanh(v) @ labels.T * 4 / v.shape[-1] ** 0.5  # equations 2 and 4
        pointers = self.T(torch.tanh(v[:, None] + R_col)) * 4  # equations 3, 5 and 6
        weights = given.sum(-1)
        seen = (weights[:, None] @ attention.detach())[:, 0] / weights.sum(1, True).clamp(min=1)
        return torch.cat([classes, pointers.flatten(1)], -1), seen


class Network(rows.Network):
    def __init__(self, labels: Sequence[str], source: int, config: Config) -> None:
        super().__init__()
        self.names, self.dropout = list(labels), Dropout(config.dropout)
        self.slots = nn.ModuleDict(
            {
                kind: SlotModule(len(labels), source, config.decoder_width)
                for kind in labels
                if kind.removesuffix(END) in KINDS
            }
        )

    def read(self, encoded: Tensor, nodes: Nodes[Tensor]) -> Memory[Tensor]:
        R = self.dropout(encoded)
        views = R.new_empty(len(R), R.shape[1] * VIEWS, 0)  # each module makes its own
        return Memory(views, R, rows.padding_of(nodes.positions == 0, R), views[:, 0])

    def forward(self, memory: Memory[Tensor], steps: Steps[Tensor]) -> Scores[Tensor]:
        batch, nodes = len(steps.kinds), memory.attended.shape[1]
        cues = rows.bags(steps, len(self.names) + nodes * VIEWS)[:, :, 1]
        words = int((memory.padding == 0).sum(-1).max())
        R = memory.attended.expand(batch, -1, -1)
        padding = memory.padding[:, 0, :, :words].expand(batch, -1, -1)

        places, found = [], []
        for kind in steps.kinds[steps.kinds >= 0].unique().tolist():
            places.append(at := (steps.kinds == kind).nonzero().T)
            found.append(self.score(self.names[kind], R[at[0]], padding[at[0]], cues[at[0], at[1]]))
        where = tuple(torch.cat(places, 1))
        scores, seen = (torch.cat(each).float() for each in zip(*found, strict=True))
        attention = cues.new_zeros(*steps.kinds.shape, nodes)
        attention[..., :words].index_put_(where, seen)
        logits = rows.logits_of(torch.zeros_like(cues).index_put(where, scores), steps)
        return Scores(logits, attention, memory.past)

    def score(self, kind: str, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Equation 6 has matrices of its own, so the end of a value can have its own module."""
        scores, attention = self.slots[kind](*inputs)
        if kind + END in self.slots:
            view = torch.arange(scores.shape[1], device=scores.device) - len(self.names)
            is_end = (view >= 0) & (view % VIEWS == SPAN_END)
            scores = torch.where(is_end, self.slots[kind + END](*inputs)[0], scores)
        return scores, attention
