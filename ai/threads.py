"""Shares a kernel's rows among threads. Kernels release the GIL."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from brloh.ai.kernels import Indices

FEWEST_ROWS = 256  # for a thread; fewer take less time than waking it


def share(work: Callable[[Indices], object], rows: Indices, threads: int) -> None:
    """Call `work` on runs of the rows, the first of them on this thread."""
    parts = min(threads, len(rows) // FEWEST_ROWS)
    if parts < 2:
        work(rows)
        return
    first, *rest = (rows[len(rows) * at // parts : len(rows) * (at + 1) // parts] for at in range(parts))
    others = [_pool(os.getpid(), threads).submit(work, part) for part in rest]
    try:
        work(first)
    finally:
        for other in others:
            other.result()


@cache
def _pool(_process: int, threads: int) -> ThreadPoolExecutor:
    """One for each process, since threads do not survive a fork."""
    return ThreadPoolExecutor(threads - 1, "batch")
