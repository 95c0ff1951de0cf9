"""Fair shares of the AI's time: the most urgent work goes first, and people take turns."""

import asyncio
import itertools
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from brloh.chatbots.table.core.step import Action, Job, Urgency

T = TypeVar("T")

THREADS = 16  # for each queue and urgency

urgency = ContextVar("urgency", default=Urgency.MOVE)  # of the job that this thread is doing


class JobThreads:
    """Runs one job of each person at a time, so that nobody's thirty wait ahead of another's one."""

    def __init__(self) -> None:
        self._pools: dict[tuple[str, Urgency], ThreadPoolExecutor] = defaultdict(
            partial(ThreadPoolExecutor, THREADS, "jobs")
        )
        self._owners: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def run(self, job: Job) -> Action:
        def work() -> Action:
            urgency.set(job.urgency)
            return job.work()

        async with self._owners.setdefault((job.queue, job.urgency, job.owner), asyncio.Lock()):
            return await in_thread(self._pools[job.queue, job.urgency], work)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)


class Turns:
    """A lock for the jobs' threads. It goes to the most urgent, and among those to who waited longest.

    A review is many short searches, and takes a turn for each, so a move waits for one of them at most.
    """

    def __init__(self) -> None:
        self._waiting: set[tuple[Urgency, int]] = set()
        self._arrivals, self._changed, self._taken = itertools.count(), threading.Condition(), False

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._changed:
            self._waiting.add(ticket := (urgency.get(), next(self._arrivals)))
            self._changed.wait_for(lambda: not self._taken and ticket == min(self._waiting))
            self._waiting.remove(ticket)
            self._taken = True
        try:
            yield
        finally:
            with self._changed:
                self._taken = False
                self._changed.notify_all()


async def in_thread(pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    def call() -> T:
        try:
            return work()
        except StopIteration as error:  # An asyncio future cannot hold this one, and would never finish.
            raise RuntimeError("An iterator was empty.") from error

    return await asyncio.get_running_loop().run_in_executor(pool, call)
