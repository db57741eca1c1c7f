"""A model's shape, as a checkpoint and a settings file state it. The defaults are the shipped."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from annotated_types import Ge, Gt, Lt, MultipleOf

MINILM = "sentence-transformers/all-MiniLM-L6-v2"

# What the person wants: an answer from this database, something else, or to change the data.
Intent = Literal["question", "off topic", "change"]
INTENTS: tuple[Intent, ...] = get_args(Intent)

Count = Annotated[int, Gt(0)]
Share = Annotated[float, Ge(0), Lt(1)]
Width = Annotated[int, Gt(0), MultipleOf(32)]


@dataclass(frozen=True)
class Config:
    encoder: str = MINILM  # a BERT, by Hub name or folder
    # A file of encode/. The last two take only the BERT's word embeddings.
    encoding: Literal["relational", "flat", "typed_spans", "recurrent"] = "relational"
    layers: Count = 6
    heads: Count = 12
    recurrent_width: Width = 256
    # A file of decode/networks/.
    network: Literal["transformer", "modules", "lstm"] = "transformer"
    decoder_width: Width = 256
    decoder_layers: Count = 2
    dropout: Share = 0.1
    cell_links: bool = True  # whether the network is told which words are in which columns
    stored_values: bool = True  # whether a decoded value is spelt as the cells spell it
    # For each parser, its catalogue of templates or rules and its other learnt labels.
    labels: dict[str, list[str]] = field(default_factory=dict)

    def rows(self, parser: str) -> dict[str, int]:
        return {label: row for row, label in enumerate(self.labels[parser])}

    @property
    def name_form(self) -> str:
        """What a column's node reads. Without relations, only that can say which table it is in."""
        forms = {"flat": "{table}.{column} [SEP]", "recurrent": "{table} {column}"}
        return forms.get(self.encoding, "")
