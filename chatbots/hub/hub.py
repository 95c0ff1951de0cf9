"""Runs the tables: one step at a time at the desk, search and pictures elsewhere.

So the event loop, where the adapters live, never waits for the disk or for thinking.
"""

import asyncio
import hashlib
import logging
import sqlite3
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from brloh.chatbots.contract.inputs import Chosen, Command, Input, Sender, Typed, Unreadable
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.contract.port import AdminCheck, Port
from brloh.chatbots.hub.database_thread import Desk
from brloh.chatbots.hub.outages import Hearing
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.hub.throttle import Throttle
from brloh.chatbots.hub.unsaved import Backlog
from brloh.chatbots.storage.database import open_database
from brloh.chatbots.storage.store import Store
from brloh.chatbots.table import clocks, dispatch
from brloh.chatbots.table.model import Table
from brloh.chatbots.table.step import Job, Step, TableConfig

TICK_SECONDS = 1.0
TICKS_AT_ONCE = 500
RETRY_SECONDS = 30  # after a table's tick or AI has failed

log = logging.getLogger("brloh")


@asynccontextmanager
async def open_hub(
    database: Path | None, config: TableConfig, *, user_rate: int = 0, clock: Callable[[], float] = time.time
) -> AsyncIterator["Hub"]:
    """A hub over a database file, or with None over one in memory. Someone has to `keep_time`."""
    with open_database(database) as connection, ExitStack() as threads:
        hub = Hub(connection, config, Throttle(user_rate), clock, threads)
        try:
            yield hub
        finally:
            await hub.stop_thinking()


class Hub:
    def __init__(
        self,
        connection: sqlite3.Connection,
        config: TableConfig,
        throttle: Throttle,
        clock: Callable[[], float],
        threads: ExitStack,
    ) -> None:
        def thread(name: str) -> ThreadPoolExecutor:
            executor = ThreadPoolExecutor(1, name)
            threads.callback(executor.shutdown, cancel_futures=True)
            return executor

        self._loop = asyncio.get_running_loop()
        self._config, self._throttle, self._clock = config, throttle, clock
        self._awake_since = clock()
        self.hearing = Hearing(clock)
        self.desk = Desk()
        threads.callback(self.desk.close)
        self._searcher, self.easel = thread("search"), thread("pictures")
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self.ready = asyncio.Event()  # cleared while kernels compile, which the desk could not be stopped in
        self.ready.set()
        self.mail: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.store = Store(connection, self._announce_mail)
        self.backlog = Backlog(self.store, self.apply)

    def port(self, platform: str) -> Port:
        return HubPort(self, platform)

    async def submit(self, event: Input, is_admin: AdminCheck | None = None) -> Answer:
        sender = event.sender if isinstance(event, Command | Typed | Chosen | Unreadable) else None
        if sender and self._throttle.is_spent(sender.person, self._clock()):
            first = not isinstance(event, Typed) and self._throttle.is_first_refusal(sender.person)
            return await self._apologise(event, "slow-down", aloud=first)
        admin = bool(is_admin and dispatch.needs_admin_check(event) and await is_admin())
        try:
            step = await self.apply(partial(self._handle_once, event, sender, admin), urgent=True)
        except Exception as error:
            log.exception("An input could not be applied, and changed nothing.")
            no_space = isinstance(error, sqlite3.OperationalError)
            if no_space and sender is None:  # Nobody could be asked to say it again.
                self.backlog.steps.append(partial(dispatch.handle, event=event))
            return await self._apologise(
                event, "not-saved" if no_space else "mishap", aloud=not isinstance(event, Typed) or no_space
            )
        if sender and not step.silent:
            self._throttle.spend(sender.person)
        return step.answer

    async def apply(self, action: Callable[[Step], None], *, urgent: bool = False) -> Step:
        """Run one step in one transaction, then start the jobs that it asked for."""

        def run() -> Step:
            step = Step(self._config, self.store, self._clock(), self._awake_since, self.hearing.deaf_until)
            with self.store.transaction():
                action(step)
                failed = _do_quick_jobs(step)
                for message in step.messages:
                    self.store.outbox.put(message)
            for job in failed:
                self._retry_later(job.table)
            return step

        await self.ready.wait()
        try:
            step = await self.desk.do(run, urgent=urgent)
        except sqlite3.OperationalError:
            self._awake_since = self._clock()  # Nobody could move, so this is downtime too.
            raise
        for job in step.jobs:
            if job.slow and job.name not in self._jobs:
                self._jobs[job.name] = asyncio.create_task(self._work(job))
        return step

    async def keep_time(self) -> None:
        await self.ready.wait()
        self._awake_since = self._clock()
        while True:
            try:
                await self.tick()
            except sqlite3.Error as error:
                log.error("The clocks cannot be kept: %s", error)
            await asyncio.sleep(TICK_SECONDS)

    async def tick(self) -> None:
        await self.backlog.store_all()
        for key in await self.desk.do(partial(self.store.due, self._clock(), TICKS_AT_ONCE)):
            try:
                await self.apply(partial(clocks.tick, key=key))
            except Exception:
                log.exception("Table %s could not be ticked.", key)
                await self.desk.do(partial(self._retry_later, key))

    async def settled(self) -> None:
        """Wait until no AI is thinking."""
        while self._jobs:
            await asyncio.wait(list(self._jobs.values()))

    async def stop_thinking(self) -> None:
        for task in self._jobs.values():
            task.cancel()
        await asyncio.gather(*self._jobs.values(), return_exceptions=True)

    async def _work(self, job: Job) -> None:
        try:
            while not (outcome := await self._loop.run_in_executor(self._searcher, job.work)):
                pass
            await self.apply(outcome)
        except Exception:
            log.exception("The AI's work on %s failed.", job.name)
            await self.desk.do(partial(self._retry_later, job.table))
        finally:
            del self._jobs[job.name]

    def _retry_later(self, table_key: str) -> None:
        with suppress(sqlite3.Error):  # Then it stays due, and the next tick tries again.
            self.store.postpone(Table, table_key, self._clock() + RETRY_SECONDS)

    def _handle_once(self, event: Input, sender: Sender | None, admin: bool, step: Step) -> None:
        if sender is None or not sender.input_id:
            dispatch.handle(step, event, admin=admin)
            return
        # Hashed, because an id may name the sender's private chat.
        input_id = hashlib.sha256(f"{sender.person.platform} {sender.input_id}".encode()).hexdigest()[:32]
        if not self.store.was_applied(input_id):
            dispatch.handle(step, event, admin=admin)
            if not step.silent:
                self.store.mark_applied(input_id, step.now)

    async def _apologise(self, event: Input, key: str, *, aloud: bool) -> Answer:
        """Answers without writing, which may be the very thing that does not work."""

        def run() -> Answer:
            step = Step(self._config, self.store, self._clock())
            try:
                dispatch.apologise(step, event, key)
            finally:
                self.store.discard()
            for message in step.messages if aloud else ():
                self.store.outbox.put_unsaved(message)
                self._announce_mail(message.to.platform)
            return step.answer

        return await self.desk.do(run)

    def _announce_mail(self, platform: str) -> None:
        self._loop.call_soon_threadsafe(lambda: self.mail[platform].set())


def _do_quick_jobs(step: Step) -> list[Job]:
    """In the same step, since a policy's move costs less than a transaction. Returns those that failed."""
    done, failed = set(), []
    for job in step.jobs:  # Each may add the next.
        if job.slow or job.name in done:
            continue
        done.add(job.name)
        try:
            outcome = job.work()
        except Exception:
            log.exception("The AI's work on %s failed.", job.name)
            failed.append(job)
        else:
            assert outcome, "only a slow job comes in pieces"
            outcome(step)
    return failed
