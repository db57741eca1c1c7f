"""A whole parse beside one pass of BERT-base over the paper's input."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median

import torch
from transformers import AutoModel, AutoTokenizer, logging

import sqlsketch
from benchmarks.timing import Figures, seconds, spread
from sqlsketch import paths
from sqlsketch.corpora.example import Example
from sqlsketch.corpora.library import Library
from sqlsketch.evaluate.datasets import available, open_dataset

_BERT = "google-bert/bert-base-uncased"
_QUESTIONS = 80  # of each set


def measure() -> Figures:
    library, bert = Library(paths.data_folder()), _bert()
    for name in available(library):
        dataset = open_dataset(name, library)
        examples = Random(0).sample(list(dataset.examples), _QUESTIONS)
        base = [seconds(partial(bert, example)) for example in examples]
        sketch, irnet = (_parses(parser, examples) for parser in ("sketch", "irnet"))
        yield f"{name}: one BERT-base pass", spread(base)
        yield f"{name}: SQLSketch", f"{spread(sketch)}; {median(base) / median(sketch):.1f}x faster"
        yield (
            f"{name}: IRNet",
            f"{spread(irnet)}; {median(irnet) / median(sketch):.1f}x SQLSketch's",
        )


def _parses(name: str, examples: Sequence[Example]) -> list[float]:
    """Each database has been asked something else before, so its index is built."""
    parser = sqlsketch.load(name, device="cpu")
    for database in {example.database for example in examples}:
        parser.parse("how many rows are there?", database)
    return [seconds(partial(parser.parse, each.question, each.database)) for each in examples]


def _bert() -> Callable[[Example], object]:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    tokenizer, model = AutoTokenizer.from_pretrained(_BERT), AutoModel.from_pretrained(_BERT).eval()

    @torch.inference_mode()
    def encode(example: Example) -> object:
        names = (f"{field.table}.{field.name}" for field in example.database.schema.fields)
        text = " [SEP] ".join((example.question, *names))
        return model(**tokenizer(text, truncation=True, return_tensors="pt"))

    return encode
