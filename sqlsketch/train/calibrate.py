"""Fitting temperatures, the confidence and the off-topic threshold on held-out databases."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sqlsketch.checkpoint import Calibration, load_checkpoint, save_checkpoint
from sqlsketch.corpora.example import Example
from sqlsketch.evaluate.causes import gold_choices
from sqlsketch.evaluate.judge import Judge
from sqlsketch.parser import Parser, Reading

_TEMPERATURES = np.geomspace(0.4, 2.5, 41)
_FEWEST = 30  # choices of one role, to fit its temperature on
_FALSE_ALARMS = 0.01
_RIDGE = 1.0


def calibrate(
    folder: Path, examples: Sequence[Example], progress: Callable[[str], object] = lambda name: None
) -> dict[str, Calibration]:
    """Fits each parser of the checkpoint, and writes the result into it."""
    checkpoint = load_checkpoint(folder)
    judges = [judge for judge in map(Judge, examples) if judge.gold]
    fitted = {}
    for name in checkpoint.model.decoder:
        progress(name)
        parser = Parser(name, replace(checkpoint, calibration={}))
        cases = [(parser.read(judge.example.question, judge.database), judge) for judge in judges]
        parser.calibration = Calibration(_temperatures(parser, cases))
        asks = [reading.intents["question"] for reading, _ in cases]
        on_topic = float(np.clip(np.quantile(asks, _FALSE_ALARMS), 0.1, 0.9))
        fitted[name] = Calibration(
            parser.calibration.temperatures, _weights(parser, cases), on_topic
        )
    save_checkpoint(checkpoint.model, folder, fitted)
    return fitted


def _temperatures(parser: Parser, cases: Sequence[tuple[Reading, Judge]]) -> dict[str, float]:
    """For each role, the temperature under which gold's choices are likeliest."""
    losses = defaultdict(list)
    for reading, judge in cases:
        for choice in gold_choices(parser, reading, judge.gold):
            shares = np.array([each.probability for each in choice.candidates])
            heated = np.log(shares + 1e-30) / _TEMPERATURES[:, None]
            total = np.logaddexp.reduce(heated, axis=1)
            losses[choice.role].append(total - heated[:, choice.rank - 1])
    return {
        role: round(float(_TEMPERATURES[np.sum(each, axis=0).argmin()]), 3)
        for role, each in losses.items()
        if len(each) >= _FEWEST
    }


def _weights(parser: Parser, cases: Sequence[tuple[Reading, Judge]]) -> dict[str, float]:
    rows, labels = [], []
    for reading, judge in cases:
        prediction, gold = parser.decode(reading), judge.gold_result
        verdict = judge.prediction(prediction)
        # Where gold finds nothing, as in a database without rows, any wrong answer would agree.
        if gold and any(any(row) for row in gold.rows):
            rows.append(prediction.evidence)
            labels.append(verdict.right)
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
