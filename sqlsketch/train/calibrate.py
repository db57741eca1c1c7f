"""Fitting temperatures, the confidence and the off-topic threshold on held-out databases."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sqlsketch.checkpoint import Calibration, Checkpoint
from sqlsketch.corpora.example import Example
from sqlsketch.decode.choice import Choice
from sqlsketch.engine.devices import start_engine
from sqlsketch.evaluate.causes import gold_choices
from sqlsketch.evaluate.judge import Judge
from sqlsketch.parser import Parser
from sqlsketch.prediction import Prediction

_TEMPERATURES = np.geomspace(0.4, 2.5, 41)
_FEWEST = 30  # choices of one role, to fit its temperature on
_FALSE_ALARMS = 0.01
_RIDGE = 1.0


def calibrate(
    folder: Path,
    examples: Sequence[Example],
    device: str,
    progress: Callable[[str], object] = lambda name: None,
) -> dict[str, Calibration]:
    """Fits each parser of the checkpoint, and writes the result into it."""
    checkpoint = replace(Checkpoint.load(folder), calibration={})
    engine = start_engine(checkpoint, device)
    judges = [judge for judge in map(Judge, examples) if judge.gold]
    fitted = {}
    for name in checkpoint.config.labels:
        progress(name)
        with ThreadPoolExecutor(2) as threads:
            fitted[name] = _fit(Parser(name, checkpoint, engine), judges, threads)
    replace(checkpoint, calibration=fitted).save()
    return fitted


def _fit(parser: Parser, judges: Sequence[Judge], threads: Executor) -> Calibration:
    def with_gold(judge: Judge) -> tuple[float, list[Choice]]:
        reading = parser.read(judge.example.question, judge.database)
        return reading.intents["question"], gold_choices(parser, reading, judge.gold)

    asks, golds = zip(*threads.map(with_gold, judges), strict=True)
    parser.calibration = Calibration(_temperatures(chain.from_iterable(golds)))
    judges = [judge for judge in judges if judge.finds_something]
    predictions = threads.map(lambda j: parser.parse(j.example.question, j.database), judges)
    weights = _weights(zip(predictions, judges, strict=True))
    on_topic = float(np.clip(np.quantile(asks, _FALSE_ALARMS), 0.1, 0.9))
    return Calibration(parser.calibration.temperatures, weights, round(on_topic, 4))


def _temperatures(golds: Iterable[Choice]) -> dict[str, float]:
    """For each role, the temperature under which gold's choices are likeliest."""
    losses = defaultdict(list)
    for choice in golds:
        shares = np.array([each.probability for each in choice.candidates])
        heated = np.log(shares + 1e-30) / _TEMPERATURES[:, None]
        losses[choice.role].append(np.logaddexp.reduce(heated, axis=1) - heated[:, choice.rank - 1])
    return {
        role: round(float(_TEMPERATURES[np.sum(each, axis=0).argmin()]), 3)
        for role, each in losses.items()
        if len(each) >= _FEWEST
    }


def _weights(cases: Iterable[tuple[Prediction, Judge]]) -> dict[str, float]:
    rows, labels = [], []
    for prediction, judge in cases:
        if not prediction.failure:
            rows.append(prediction.evidence)
            labels.append(judge.prediction(prediction).right)
    if len(set(labels)) < 2:
        return {}
    weights = logistic_regression(np.array([list(row.values()) for row in rows]), np.array(labels))
    return dict(zip(rows[0], weights.round(4).tolist(), strict=True))


def logistic_regression(x: NDArray[np.float64], y: NDArray[np.bool_]) -> NDArray[np.float64]:
    """By Newton's method, with a ridge."""
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * p * (1 - p)) @ x + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, x.T @ (p - y) + _RIDGE * weights)
    return weights
