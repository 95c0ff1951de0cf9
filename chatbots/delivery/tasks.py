"""Background work, which neither reading nor sending should wait for."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic, TypeVar

from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.retries import SignedOut, log_failure

T = TypeVar("T")


class Tasks:
    """Tasks whose failure is logged, and does not stop the adapter."""

    def __init__(self, group: asyncio.TaskGroup) -> None:
        self._group = group
        self._running: set[str] = set()

    def start(self, what: str, work: Callable[[], Awaitable[object]]) -> None:
        """Start the work, unless the same is running already. `what` completes "Could not …"."""
        if what not in self._running:
            self._running.add(what)
            self._group.create_task(self._run(what, work), name=what)

    async def _run(self, what: str, work: Callable[[], Awaitable[object]]) -> None:
        try:
            await work()
        except SignedOut:
            raise
        except Exception as error:
            log_failure(what, error)
        finally:
            self._running.discard(what)


class StoredTasks(Generic[T]):
    """Tasks of one kind that a restart must not lose. Each stays in a note until `work` has returned."""

    def __init__(
        self, tasks: Tasks, note: Note[dict[str, T]], what: str, work: Callable[[str, T], Awaitable[None]]
    ) -> None:
        self._tasks, self._note, self._what, self._work = tasks, note, what, work
        self.pending: dict[str, T] = {}

    async def resume(self) -> None:
        self.pending = await self._note.read() or {}
        for key in self.pending:
            self._start(key)

    async def add(self, key: str, value: T) -> None:
        """If the key's task is running with another value object, it runs again afterwards with this one."""
        self.pending[key] = value
        await self._note.write(self.pending)
        self._start(key)

    def _start(self, key: str) -> None:
        self._tasks.start(f"{self._what} {key}", partial(self._run, key))

    async def _run(self, key: str) -> None:
        while (value := self.pending.get(key)) is not None:
            await self._work(key, value)
            if self.pending[key] is value:
                del self.pending[key]
                await self._note.write(self.pending or None)
