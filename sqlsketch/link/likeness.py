"""How close each table and column is in meaning to some word of a question."""

import numpy as np
import torch
import torch.nn.functional as F

from sqlsketch.database.schema import Schema, per_schema
from sqlsketch.encode.pretrained import Pretrained
from sqlsketch.link.linker import Item
from sqlsketch.link.question import Question
from sqlsketch.words import STOP_WORDS


class Likeness:
    """By the frozen word embeddings, which ranks what no word links to when a schema is cut."""

    def __init__(self, pretrained: Pretrained) -> None:
        self._pretrained = pretrained
        self._names = per_schema(self._embed_names)

    def __call__(self, question: Question, schema: Schema) -> dict[Item, float]:
        items, rows, names = self._names(schema)
        words = [word.text for word in question.words if word.text.lower() not in STOP_WORDS]
        cosines = (names @ self._embed(words or [question.text]).T).amax(1).clamp(min=0)
        return dict(zip(items, cosines[rows].tolist(), strict=True))

    def _embed_names(self, schema: Schema) -> tuple[list[Item], torch.Tensor, torch.Tensor]:
        labels = {(table.name, "*"): table.label for table in schema.tables}
        labels |= {(field.table, field.name): field.label for field in schema.fields}
        distinct, rows = np.unique(list(labels.values()), return_inverse=True)
        return list(labels), torch.from_numpy(rows), self._embed(distinct.tolist())

    def _embed(self, texts: list[str]) -> torch.Tensor:
        pieces = [self._pretrained.pieces(text) for text in texts]
        starts = torch.tensor([0, *map(len, pieces[:-1])]).cumsum(0)
        flat = torch.tensor([piece for each in pieces for piece in each])
        return F.normalize(F.embedding_bag(flat, self._pretrained.words, starts))
