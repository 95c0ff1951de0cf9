"""Pools of worker processes that their parent can end at once, and that never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

MAX_WORKERS = 256


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def new_pool(size: int, set_up: Callable[[], object] | None = None) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker, (set_up,))


def kill_pool(pool: ProcessPoolExecutor) -> None:
    """Does not wait for the work that is running."""
    for worker in list((pool._processes or {}).values()):  # Python has `kill_workers` only from 3.14.
        worker.kill()
    pool.shutdown()


def _start_worker(set_up: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and the parent acts on it.
    _exit_with_parent()
    if set_up:
        set_up()


def _exit_with_parent() -> None:
    """A pool's worker would outlive a `kill -9` of its parent."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(0)

    # Native code that hangs can keep a thread from ever running, so Linux is asked to kill this process too,
    # when the pipe from its parent closes.
    if sys.platform == "linux":
        import fcntl

        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    threading.Thread(target=watch, daemon=True).start()
