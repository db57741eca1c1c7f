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
from sqlsketch.engine.eager import Eager
from sqlsketch.evaluate.datasets import available, open_dataset
from sqlsketch.parser import BASELINES
from sqlsketch.weights import load_model

_BERT = "google-bert/bert-base-uncased"
_QUESTIONS = 80  # of each set


def measure() -> Figures:
    library, bert = Library(paths.data_folder()), _bert()
    shipped = [sqlsketch.load(name, device="cpu") for name in ("sketch", "irnet", *BASELINES)]
    checkpoint = shipped[0].checkpoint
    on_torch = sqlsketch.Parser(None, checkpoint, Eager(load_model(checkpoint), "cpu"))
    parsers = {each.decoding.title: each for each in shipped} | {"SQLSketch on torch": on_torch}
    for name in available(library):
        dataset = open_dataset(name, library)
        examples = Random(0).sample(list(dataset.examples), _QUESTIONS)
        base = [seconds(partial(bert, example)) for example in examples]
        yield f"{name}: one BERT-base pass", spread(base)
        for title, parser in parsers.items():
            times = _parses(parser, examples)
            yield f"{name}: {title}", f"{spread(times)}; {median(base) / median(times):.1f}x faster"
        asked = [(example.question, example.database) for example in examples]
        each = seconds(partial(list, on_torch.parse_all(asked))) / len(asked)
        yield f"{name}: SQLSketch on torch, in batches", f"{each * 1000:.0f} ms a question"


def _parses(parser: sqlsketch.Parser, examples: Sequence[Example]) -> list[float]:
    """Each database has been asked something else before, so its index is built."""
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
