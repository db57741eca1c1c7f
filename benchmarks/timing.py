"""Clocks, and the shape of a section's output."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from statistics import median, quantiles

import psutil

Figures = Iterator[tuple[str, str]]  # what was measured, and the figure


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def spread(times: list[float]) -> str:
    high = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times) * 1000:,.0f} ms, 95th percentile {high * 1000:,.0f} ms"


def command(*arguments: str) -> str:
    """The time and the peak memory of one `sqlsketch` command, from start to finish."""
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    process = psutil.Popen(
        [sys.executable, "-m", "sqlsketch", *arguments], stdout=quiet, stderr=quiet
    )
    peak = 0
    while process.poll() is None:  # a child's own record of its peak starts from its parent's
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    taken = time.perf_counter() - began
    return "failed" if process.returncode else f"{taken:.1f} s, {peak / 1e6:,.0f} MB"
