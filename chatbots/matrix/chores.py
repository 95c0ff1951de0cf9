"""Slow work that neither the sync nor the queue should wait for."""

import asyncio
from collections.abc import Awaitable, Callable

from brloh.chatbots.matrix.client import MatrixError, SignedOut, log


class Chores:
    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self._tasks = tasks
        self._running: set[str] = set()

    def start(self, what: str, work: Callable[[], Awaitable[None]]) -> None:
        """Begin, unless the same is under way. `what` completes "Could not …"."""
        if what not in self._running:
            self._running.add(what)
            self._tasks.create_task(self._run(what, work))

    async def _run(self, what: str, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except SignedOut:
            raise
        except MatrixError as error:
            log.warning("Could not %s (%s).", what, error)
        except Exception:
            log.exception("Could not %s.", what)
        finally:
            self._running.discard(what)
