"""A second process for search, so that it does not take the interpreter's lock from the tables."""

import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from brloh.ai.workers import kill_pool, new_pool
from brloh.chatbots.hub.jobs import Turns

T = TypeVar("T")

LONGEST_SEARCH = 300  # seconds; enough to compile the kernels on a busy machine


class SearchProcess:
    """Starts with the first search. Several threads may use it, and are served in turn."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = new_pool(1)
        self._lock, self._turns = threading.Lock(), Turns()

    def run(self, search: Callable[..., T], /, *arguments: Any) -> T:
        """If the process was killed, or hangs, the search is tried once more in a new one."""
        with self._turns.take():
            try:
                return self.run_once(LONGEST_SEARCH, search, *arguments)
            except (BrokenProcessPool, TimeoutError):
                return self.run_once(LONGEST_SEARCH, search, *arguments)

    def close(self) -> None:
        """Does not wait for a search that is running."""
        with self._lock:
            if self._pool:
                kill_pool(self._pool)
            self._pool = None

    def run_once(self, seconds: float, search: Callable[..., T], /, *arguments: Any) -> T:
        """Past `seconds`, the process is replaced and this raises TimeoutError."""
        try:
            with self._lock:
                if (pool := self._pool) is None:
                    raise ChildProcessError("Brloh is stopping.")
                result = pool.submit(search, *arguments)
            return result.result(seconds)
        except (BrokenProcessPool, TimeoutError):
            with self._lock:
                if pool and pool is self._pool:  # Otherwise another thread has replaced it.
                    kill_pool(pool)
                    self._pool = new_pool(1)
            raise
