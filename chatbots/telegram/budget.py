"""Telegram's flood limits: every send and edit waits here for its chat's turn."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram.error import RetryAfter

from brloh.chatbots.delivery.pacing import Clock, Patience, Pulse, Window
from brloh.chatbots.telegram.client import REFUSALS, pause_after

T = TypeVar("T")

PANEL_RESERVE = 2  # writes of a group's minute, and of the bot's second, that only panels may use


class TooLate(Exception):
    """A write could not be made in the time that it had, or has long failed while others worked."""


def overall_window(clock: Clock) -> Window:
    """30 a second for all chats together, with a margin because requests overtake each other."""
    return Window(30, 1.1, clock)


class Budget:
    """One chat's writes, one at a time, panels first. A failure or a 429 holds up no other chat."""

    def __init__(self, per_minute: int, is_group: bool, overall: Window, writes: Pulse, clock: Clock) -> None:
        self._writes, self._clock = writes, clock
        self._overall = overall if per_minute else None
        self._second = Window(1, 1, clock) if per_minute else None
        self._minute = Window(per_minute, 60, clock) if per_minute and is_group else None
        # Spreads the boards out: a fast game slows a little, and never stalls for most of a minute.
        self._quarter = Window(max(2, per_minute * 3 // 10), 15, clock) if self._minute else None
        self._paused_until = -math.inf
        self._writing = asyncio.Lock()
        self._panels = asyncio.Lock()

    def delay(self, *, panel: bool = False) -> float:
        """Seconds until the limits allow a write."""
        spare = 0 if panel else PANEL_RESERVE
        waits = [0.0, self._paused_until - self._clock.now()]
        waits += [window.delay(spare) for window in (self._second, self._minute, self._overall) if window]
        if self._quarter and not panel:
            waits.append(self._quarter.delay())
        return max(waits)

    async def ready(self) -> None:
        """Wait until an ordinary write could go at once."""
        while self._panels.locked() or self.delay():
            async with self._panels:
                pass
            await self._clock.sleep(self.delay())

    async def write(self, request: Callable[[], Awaitable[T]], seconds: float = math.inf) -> T:
        """Send or edit, trying again until it is done, refused or `TooLate`."""
        deadline, patience = self._clock.now() + seconds, Patience(self._writes, self._clock)
        while True:
            await self.ready()
            if self._clock.now() > deadline:
                raise TooLate
            if done := await self._attempt(request, patience, panel=False):
                return done[0]

    async def write_panel(self, request: Callable[[], Awaitable[T]], deadline: float) -> T:
        """The same ahead of all else. Gives up as soon as it is clear that the deadline cannot be met."""
        patience = Patience(self._writes, self._clock)
        async with self._panels:
            while self._clock.now() + self.delay(panel=True) <= deadline:
                await self._clock.sleep(self.delay(panel=True))
                if done := await self._attempt(request, patience, panel=True):
                    return done[0]
        raise TooLate

    async def delete(self, request: Callable[[], Awaitable[object]]) -> None:
        """Deleting is outside the flood limits, but still obeys a 429 and outlasts a failure."""
        patience = Patience(self._writes, self._clock)
        while True:
            await self._clock.sleep(max(0.0, self._paused_until - self._clock.now()))
            if await self._try(request, patience):
                return

    async def _attempt(
        self, request: Callable[[], Awaitable[T]], patience: Patience, *, panel: bool
    ) -> tuple[T] | None:
        async with self._writing:
            if self.delay(panel=panel):  # another write went while this one waited for the lock
                return None
            if self._overall:
                self._overall.spend()
            try:
                if done := await self._try(request, patience):
                    self._writes.beat()
                return done
            finally:
                # Counted from the answer, because the server counts from some moment before that.
                for window in (self._second, self._minute, self._quarter):
                    if window:
                        window.spend()

    async def _try(self, request: Callable[[], Awaitable[T]], patience: Patience) -> tuple[T] | None:
        try:
            return (await request(),)
        except REFUSALS:
            raise
        except Exception as error:
            if not isinstance(error, RetryAfter) and patience.is_spent():
                raise TooLate from error
            pause = pause_after("write to a Telegram chat", error, patience)
            self._paused_until = max(self._paused_until, self._clock.now() + pause)
            return None
