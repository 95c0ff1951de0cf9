"""The one thread that has the database. Work that a person is waiting for goes before the rest."""

import asyncio
import itertools
import math
import threading
import time
from collections.abc import Callable
from queue import PriorityQueue
from typing import Any, TypeVar

T = TypeVar("T")
Errand = tuple[Callable[[], Any], asyncio.Future[Any]]

HEAD_START = 0.25  # seconds; no more, so that a flood of taps cannot hold the mail back


class Desk:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._errands: PriorityQueue[tuple[float, int, Errand | None]] = PriorityQueue()
        self._numbers = itertools.count()
        self._thread = threading.Thread(target=self._serve, name="desk", daemon=True)
        self._thread.start()

    async def do(self, work: Callable[[], T], *, urgent: bool = False) -> T:
        if not self._thread.is_alive():
            raise RuntimeError("The desk is closed.")
        done: asyncio.Future[T] = self._loop.create_future()
        self._errands.put((time.monotonic() - HEAD_START * urgent, next(self._numbers), (work, done)))
        return await done

    def close(self) -> None:
        """Finish the work in hand, and drop what waits."""
        self._errands.put((-math.inf, 0, None))
        self._thread.join()
        for _, _, errand in self._errands.queue:
            if errand:
                errand[1].cancel()

    def _serve(self) -> None:
        while errand := self._errands.get()[2]:
            work, done = errand
            if done.cancelled():
                continue
            try:
                self._loop.call_soon_threadsafe(_report, done, done.set_result, work())
            except BaseException as error:
                self._loop.call_soon_threadsafe(_report, done, done.set_exception, _raisable(error))


def _raisable(error: BaseException) -> BaseException:
    """A future refuses StopIteration, and would never be done."""
    if not isinstance(error, StopIteration):
        return error
    wrapped = RuntimeError("An iterator was empty.")
    wrapped.__cause__ = error
    return wrapped


def _report(done: asyncio.Future[Any], settle: Callable[[Any], None], outcome: object) -> None:
    if not done.cancelled():
        settle(outcome)
