"""Telegram's flood limits: every send and edit waits here for its chat's turn."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import TypeVar

from brloh.chatbots.delivery.pacing import Clock, Window
from brloh.chatbots.delivery.retries import Backoff, Outage, Successes
from brloh.chatbots.telegram.client import call

T = TypeVar("T")

PANEL_RESERVE = 2  # writes of a group's minute, and of the bot's second, that only panels may use


class TooLate(Exception):
    """A write could not be made in the time that it had, or has long failed while others worked."""


class Budget:
    """One chat's writes, one at a time, panels first. A failure or a 429 holds up no other chat."""

    def __init__(self, per_minute: int, is_group: bool, overall: Window, writes: Successes, clock: Clock):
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
        """Wait until no panel is waiting, and an ordinary write could go at once."""
        while self._panels.locked() or self.delay():
            async with self._panels:
                pass
            await self._clock.sleep(self.delay())

    async def write(
        self, request: Callable[[], Awaitable[T]], seconds: float = math.inf, *, panel: bool = False
    ) -> T:
        """Send or edit, and try again until it is done, refused or `TooLate`."""
        deadline, backoff = self._clock.now() + seconds, Backoff(self._clock, self._writes)
        async with self._panels if panel else nullcontext():
            while True:
                if not panel:
                    await self.ready()
                if self._clock.now() + self.delay(panel=panel) > deadline:
                    raise TooLate
                await self._clock.sleep(self.delay(panel=panel))
                async with self._writing:
                    try:
                        if not self.delay(panel=panel):  # another write may have gone meanwhile
                            return await self._spend_on(request)
                    except Outage as error:
                        self._pause(backoff, error)

    async def delete(self, request: Callable[[], Awaitable[T]]) -> T:
        """A deletion is outside the flood limits, but still obeys a 429 and is tried again."""
        backoff = Backoff(self._clock, self._writes)
        while True:
            await self._clock.sleep(max(0.0, self._paused_until - self._clock.now()))
            try:
                return await call(request)
            except Outage as error:
                self._pause(backoff, error)

    async def _spend_on(self, request: Callable[[], Awaitable[T]]) -> T:
        if self._overall:
            self._overall.spend()
        try:
            result = await call(request)
        finally:
            # Counted from the answer, because the server counts from some moment before that.
            for window in (self._second, self._minute, self._quarter):
                if window:
                    window.spend()
        self._writes.count += 1
        return result

    def _pause(self, backoff: Backoff, error: Outage) -> None:
        if backoff.should_give_up(error):
            raise TooLate(f"{error}, while other chats work")
        pause = backoff.pause_after("write to a Telegram chat", error)
        self._paused_until = max(self._paused_until, self._clock.now() + pause)
