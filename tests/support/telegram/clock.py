"""Injected time for the adapter and the loopback Bot API."""

import asyncio
from contextlib import asynccontextmanager

from brloh.chatbots.delivery.pacing import Clock


class VirtualClock(Clock):
    """Stands still until it is advanced."""

    def __init__(self):
        self._now = 0.0
        self._sleepers = {}
        self._fell_asleep = asyncio.Event()

    def now(self):
        return self._now

    def date(self):
        return super().date() + self._now

    async def sleep(self, seconds):
        if seconds <= 0:
            return await asyncio.sleep(0)
        alarm = asyncio.Event()
        self._sleepers[alarm] = self._now + seconds
        self._fell_asleep.set()
        try:
            return await alarm.wait()
        finally:
            self._sleepers.pop(alarm, None)

    def advance(self, seconds):
        self._now += seconds + 1e-6  # past any rounding
        for alarm, due in list(self._sleepers.items()):
            if due <= self._now:
                del self._sleepers[alarm]
                alarm.set()

    async def someone_sleeps(self):
        while not self._sleepers:
            self._fell_asleep.clear()
            await self._fell_asleep.wait()

    @asynccontextmanager
    async def skipping(self, telegram):
        """Skip ahead whenever the bot only waits for time to pass."""

        async def skip():
            while True:
                await self.someone_sleeps()
                await asyncio.sleep(0.003)  # lets requests that are on their way arrive
                if self._sleepers and not telegram.in_flight:
                    wait = min(self._sleepers.values()) - self._now
                    # Small steps while the bot may be working on a tap, so that the tap does not expire.
                    fresh = (tap for tap in telegram.api.taps.values() if tap.at > self._now - 15)
                    self.advance(min(wait, 0.25) if any(not tap.answered for tap in fresh) else wait)

        skipper = asyncio.create_task(skip())
        try:
            yield
        finally:
            skipper.cancel()
