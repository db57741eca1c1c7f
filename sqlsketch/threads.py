"""Threads that each run torch on their own share of the cores."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch


@contextmanager
def worker_threads(count: int) -> Iterator[ThreadPoolExecutor]:
    """For a model this small, that beats sharing the cores within every operation."""
    cores = torch.get_num_threads()
    torch.set_num_threads(max(1, cores // count))
    pool = ThreadPoolExecutor(count, initializer=torch.set_flush_denormal, initargs=(True,))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(cores)
