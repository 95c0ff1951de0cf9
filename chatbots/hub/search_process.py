"""A second process for search, so that it does not take the interpreter's lock from the tables."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

T = TypeVar("T")

LONGEST_SEARCH = 300  # seconds; enough to compile the kernels on a busy machine


class SearchProcess:
    """Starts with the first search. Several threads may use it, and are served in turn."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = _new_pool()
        self._lock = threading.Lock()

    def run(self, search: Callable[..., T], /, *arguments: Any) -> T:
        """If the process was killed, or hangs, the search is tried once more in a new one."""
        try:
            return self._run_once(search, arguments)
        except (BrokenProcessPool, TimeoutError):
            return self._run_once(search, arguments)

    def close(self) -> None:
        """Does not wait for a search that is running."""
        with self._lock:
            if self._pool:
                _kill(self._pool)
            self._pool = None

    def _run_once(self, search: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        try:
            with self._lock:
                if (pool := self._pool) is None:
                    raise ChildProcessError("Brloh is stopping.")
                result = pool.submit(search, *arguments)
            return result.result(LONGEST_SEARCH)
        except (BrokenProcessPool, TimeoutError):
            with self._lock:
                if pool and pool is self._pool:  # Otherwise another thread has replaced it.
                    _kill(pool)
                    self._pool = _new_pool()
            raise


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up_worker)


def _kill(pool: ProcessPoolExecutor) -> None:
    for worker in multiprocessing.active_children():  # Pools can kill their own only from Python 3.14.
        worker.kill()
    pool.shutdown()


def _set_up_worker() -> None:
    # A terminal's Ctrl-C and systemd's stop reach both processes, and it is the bot that ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # With one core, taps still come first.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A pool's worker would outlive a `kill -9` of the bot."""
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)
