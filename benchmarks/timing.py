"""Clocks, and the shape of a section's output."""

import time
from collections.abc import Callable, Iterator
from statistics import median, quantiles

Figures = Iterator[tuple[str, str]]  # what was measured, and the figure


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def spread(times: list[float]) -> str:
    high = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times) * 1000:,.0f} ms, 95th percentile {high * 1000:,.0f} ms"
