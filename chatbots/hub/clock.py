"""The time that the tables see."""

import logging
import threading
import time
from collections.abc import Callable

SLOWEST = 0.9  # of real time
NOTICEABLE = 10  # seconds

log = logging.getLogger("brloh")


class SteadyClock:
    """The wall clock, except that it never goes back: every stored deadline would then be late by as much.

    After the wall clock is set back, this one runs a tenth slower until the two agree again.
    """

    def __init__(
        self, wall: Callable[[], float] = time.time, elapsed: Callable[[], float] = time.monotonic
    ) -> None:
        self._wall, self._elapsed, self._lock = wall, elapsed, threading.Lock()
        self._now, self._last_wall, self._last_elapsed = wall(), wall(), elapsed()

    def __call__(self) -> float:
        with self._lock:
            wall, elapsed = self._wall(), self._elapsed()
            passed = elapsed - self._last_elapsed
            if (back := self._last_wall + passed - wall) > NOTICEABLE:
                log.warning("The clock was set back by %.0f s. The tables' time will rejoin it slowly.", back)
            self._now = max(wall, self._now + SLOWEST * passed)
            self._last_wall, self._last_elapsed = wall, elapsed
            return self._now
