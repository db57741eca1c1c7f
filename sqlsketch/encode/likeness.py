"""How close each table and column is in meaning to some word of a question."""

import numpy as np
from numpy.typing import NDArray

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
        # Not `@`, whose BLAS threads would go on spinning on the cores that the encoder needs.
        cosines = np.einsum("nd,wd->wn", names, self._embed(words or [question.text]))
        return dict(zip(items, cosines.max(0).clip(min=0)[rows].tolist(), strict=True))

    def _embed_names(
        self, schema: Schema
    ) -> tuple[list[Item], NDArray[np.intp], NDArray[np.float32]]:
        labels = {(table.name, "*"): table.label for table in schema.tables}
        labels |= {(field.table, field.name): field.label for field in schema.fields}
        distinct, rows = np.unique(list(labels.values()), return_inverse=True)
        return list(labels), rows, self._embed(distinct.tolist())

    def _embed(self, texts: list[str]) -> NDArray[np.float32]:
        words, pieces = self._pretrained.words, self._pretrained.pieces
        sums = np.stack([words[pieces(text)].sum(0) for text in texts])
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)
