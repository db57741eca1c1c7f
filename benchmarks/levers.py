"""SQLSketch with one thing changed: right rows on held-out databases and the tuning questions."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import sqlsketch
from benchmarks.timing import Figures
from sqlsketch import paths
from sqlsketch.corpora.bundled import read_folder
from sqlsketch.decode.search import Beam
from sqlsketch.engine.eager import Eager
from sqlsketch.evaluate.judge import Judge
from sqlsketch.train.corpus import held_out_examples
from sqlsketch.weights import load_model


def measure() -> Figures:
    held_out = map(Judge, held_out_examples(paths.data_folder()))
    tuning = map(Judge, read_folder(Path(__file__).parent / "questions" / "tune"))
    sets = [judge for judge in held_out if judge.finds_something], list(tuning)
    shipped, greedy = sqlsketch.load(device="cpu"), sqlsketch.load(device="cpu")
    greedy.beam = Beam(width=1)
    exact = sqlsketch.Parser(None, shipped.checkpoint, Eager(load_model(shipped.checkpoint), "cpu"))
    variants: dict[str, tuple[sqlsketch.Parser, dict[str, Any]]] = {
        "As shipped": (shipped, {}),
        "fp32 on torch, in place of int8": (exact, {}),
        "No beam": (greedy, {}),
        "No cell links": (shipped, {"cell_links": False}),
        "No name links": (shipped, {"name_links": False}),
    }
    for name, (parser, switches) in variants.items():
        yield name, "; ".join(_score(parser, judges, switches) for judges in sets)


def _score(parser: sqlsketch.Parser, judges: Sequence[Judge], switches: dict[str, Any]) -> str:
    def is_right(judge: Judge) -> bool:
        prediction = parser.parse(judge.example.question, judge.database, **switches)
        return judge.prediction(prediction).right

    with ThreadPoolExecutor(2) as threads:
        return f"{sum(threads.map(is_right, judges)) / len(judges):.1%} of {len(judges):,}"
