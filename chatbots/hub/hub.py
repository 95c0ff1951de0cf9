"""Runs the tables, one step at a time, on the one thread that uses the database.

Searching and drawing have their own threads, so the event loop, where the adapters run, never waits.
"""

import asyncio
import logging
import sqlite3
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.hub.clock import SteadyClock
from brloh.chatbots.hub.disk import Disk
from brloh.chatbots.hub.jobs import JobThreads, in_thread
from brloh.chatbots.hub.outages import Outages
from brloh.chatbots.hub.throttle import Throttle
from brloh.chatbots.hub.watchers import Watchers
from brloh.chatbots.storage.backup import finish_restore
from brloh.chatbots.storage.database import open_database
from brloh.chatbots.storage.health import is_damage
from brloh.chatbots.storage.store import Store
from brloh.chatbots.table import dispatch
from brloh.chatbots.table.core.step import Action, Job, Step, TableConfig
from brloh.chatbots.table.page.notes import News

T = TypeVar("T")

TICK_SECONDS = 1.0
TICKS_AT_ONCE = 500
RETRY_SECONDS = 30  # after a table's tick or AI has failed
LONGEST_GAP = 10  # seconds between two steps or ticks; a longer one is downtime

log = logging.getLogger("brloh")


@asynccontextmanager
async def open_hub(
    database: Path | None,
    config: TableConfig,
    *,
    user_rate: int = 0,
    clock: Callable[[], float] | None = None,
) -> AsyncIterator["Hub"]:
    """A hub over a database file, or with None over one in memory."""
    clock = clock or SteadyClock()
    if database:
        finish_restore(database.parent)
    with open_database(database) as connection:
        async with aclosing(
            Hub(connection, config, Throttle(user_rate), clock, Disk(database, clock))
        ) as hub:
            yield hub


class Hub:
    def __init__(
        self,
        connection: sqlite3.Connection,
        config: TableConfig,
        throttle: Throttle,
        clock: Callable[[], float],
        disk: Disk,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self.config, self.throttle, self.clock, self._disk = config, throttle, clock, disk
        self.outages, self.watchers = Outages(clock), Watchers()
        self.on_step_time: Callable[[float], None] = lambda seconds: None
        self.store = Store(connection, self._on_queued)
        self.queued: dict[str, asyncio.Event] = defaultdict(asyncio.Event)  # set by a platform's new message
        self.ready = asyncio.Event()  # Cleared while kernels compile: a step that compiles cannot be stopped.
        self.ready.set()
        # Writes that failed on a full disk, and that nobody can be asked to repeat. Each tick retries them.
        self.unsaved_actions: deque[Action] = deque()
        self.unsaved_notes: dict[tuple[str, str], str | None] = {}  # by platform and key
        self.picture_thread = ThreadPoolExecutor(1, "pictures")
        self._database_thread = ThreadPoolExecutor(1, "database")
        self._job_threads = JobThreads()
        self._jobs: dict[str, asyncio.Task[Answer]] = {}
        self._damage: asyncio.Future[sqlite3.Error] = self._loop.create_future()
        self._up_since = clock()
        self._last_awake: float | None = None  # set once the hub ticks by itself

    async def run(self, *work: Coroutine[Any, Any, object]) -> None:
        """Run these until one ends, or the database turns out to be damaged. Then cancel the rest."""
        tasks: list[asyncio.Future[Any]] = [asyncio.create_task(each) for each in work]
        ended, _ = await asyncio.wait([*tasks, self._damage], return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        if self._damage.done():
            raise self._damage.result()
        for each in ended:
            each.result()

    async def apply(self, action: Action) -> Step:
        """Run one step in one transaction, then start the slow jobs that it asked for."""
        await self.ready.wait()
        started = time.monotonic()
        try:
            step = await self.with_database(partial(self._run_step, action))
        except sqlite3.OperationalError:
            self._up_since = self.clock()  # Nobody could move, so this is downtime too.
            self._disk.failed()
            raise
        self.on_step_time(time.monotonic() - started)
        for job in step.jobs:
            if job.slow and job.name not in self._jobs:
                self._jobs[job.name] = asyncio.create_task(self._run_slow_job(job))
            if job.answers:
                step.answer = replace(step.answer, later=partial(asyncio.shield, self._jobs[job.name]))
        return step

    async def read(self, look: Callable[[Step], T]) -> T:
        """Look at the stored documents, with no transaction. `look` must change none of them."""

        def read() -> T:
            try:
                return look(Step(self.config, self.store, self.clock()))
            finally:
                self.store.keep()

        return await self.with_database(read)

    async def with_database(self, work: Callable[[], T]) -> T:
        try:
            return await in_thread(self._database_thread, work)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            if not self._damage.done():
                self._damage.set_result(error)
            raise asyncio.CancelledError from error  # `run` stops everything, so the caller must not go on.

    async def keep_ticking(self) -> None:
        await self.ready.wait()
        self._up_since = self._last_awake = self.clock()
        while True:
            try:
                await self.tick()
            except sqlite3.Error as error:
                log.error("The database cannot be written, so the clocks stand still: %s", error)
            await asyncio.sleep(TICK_SECONDS)

    async def tick(self) -> None:
        while self.unsaved_actions:
            await self.apply(self.unsaved_actions[0])
            self.unsaved_actions.popleft()
        await self.save_notes()
        for key in await self.with_database(lambda: self.store.due(self._now(), TICKS_AT_ONCE)):
            try:
                await self.apply(partial(dispatch.tick, key=key))
            except Exception:
                log.exception("Table %s could not be ticked.", key)
                await self.with_database(partial(self._retry_later, key))
        await self.with_database(partial(self.store.clean_up, self.clock()))

    async def save_notes(self) -> None:
        notes = dict(self.unsaved_notes)

        def write(_: Step) -> None:
            for (platform, key), value in notes.items():
                self.store.write_note(platform, key, value)

        if notes:
            await self.apply(write)
        for name, value in notes.items():
            if self.unsaved_notes.get(name, value) == value:  # Otherwise a newer value is still unsaved.
                self.unsaved_notes.pop(name, None)

    def health(self, platforms: Iterable[str]) -> dict[str, bool]:
        """Whether each platform is being read. "disk" is there only while moves cannot be saved."""
        read = {platform: self.outages.is_read(platform) for platform in platforms}
        return read if self._disk.is_usable() else read | {"disk": False}

    async def wait_for_jobs(self) -> None:
        while self._jobs:
            await asyncio.wait(list(self._jobs.values()))

    async def aclose(self) -> None:
        for task in self._jobs.values():
            task.cancel()
        await asyncio.gather(*self._jobs.values(), return_exceptions=True)
        self._job_threads.close()
        for threads in (self.picture_thread, self._database_thread):
            threads.shutdown(cancel_futures=True)

    def _now(self) -> float:
        """Also notices that the host has slept, or that its clock has jumped ahead."""
        now = self.clock()
        if self._last_awake is not None:
            if now - self._last_awake > LONGEST_GAP:
                self._up_since = now
            self._last_awake = now
        return now

    def _run_step(self, action: Action) -> Step:
        now = self._now()
        step = Step(self.config, self.store, now, self._up_since, self.outages.last_end)
        with self.store.transaction():
            dispatch.run(step, action)
            failed = _run_quick_jobs(step)
            for message in step.messages:
                self.store.outbox.put(message)
        news: list[News] = [*step.remarks, *step.messages]
        if self.store.changed or news:
            self._loop.call_soon_threadsafe(self.watchers.wake, self.store.changed, news)
        for job in failed:
            self._retry_later(job.table)
        return step

    async def _run_slow_job(self, job: Job) -> Answer:
        try:
            action = await self._job_threads.run(job)
            return (await self.apply(action)).answer
        except Exception:
            log.exception("The AI's work on %s failed.", job.name)
            if job.failed is None:
                await self.with_database(partial(self._retry_later, job.table))
            else:
                with suppress(sqlite3.Error):
                    return (await self.apply(job.failed)).answer
            return Answer()
        finally:
            del self._jobs[job.name]

    def _retry_later(self, table_key: str) -> None:
        with suppress(sqlite3.Error):  # Then the table stays due, and the next tick tries again.
            self.store.postpone(table_key, self.clock() + RETRY_SECONDS)

    def _on_queued(self, platform: str) -> None:
        self._loop.call_soon_threadsafe(lambda: self.queued[platform].set())


def _run_quick_jobs(step: Step) -> list[Job]:
    """In the same step, since a policy's move costs less than a commit. Returns the jobs that failed."""
    started, failed = set(), []
    for job in step.jobs:  # The list grows: each move may ask for the next.
        if job.slow or job.name in started:
            continue
        started.add(job.name)
        try:
            action = job.work()
        except Exception:
            log.exception("The AI's work on %s failed.", job.name)
            failed.append(job)
        else:
            dispatch.run(step, action)
    return failed
