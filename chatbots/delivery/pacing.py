"""Rate limits: when the next request may go."""

import asyncio
import time
from collections import deque


class Clock:
    """Real time. Tests pass their own."""

    def now(self) -> float:
        """Seconds on a scale that never jumps."""
        return time.monotonic()

    def date(self) -> float:
        """The Unix time."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Window:
    """At most `limit` requests in any `seconds`."""

    def __init__(self, limit: int, seconds: float, clock: Clock) -> None:
        self._spent: deque[float] = deque(maxlen=limit)
        self._limit, self._seconds, self._clock = limit, seconds, clock

    def delay(self, spare: int = 0) -> float:
        """Seconds until a request may go and leave room for `spare` more."""
        allowed = max(1, self._limit - spare)
        if len(self._spent) < allowed:
            return 0.0
        return max(0.0, self._spent[-allowed] + self._seconds - self._clock.now())

    def spend(self) -> None:
        self._spent.append(self._clock.now())


class TokenBucket:
    """`burst` requests at once, then `per_minute`. A rate of 0 lifts the limit."""

    def __init__(self, per_minute: float, burst: int, clock: Clock) -> None:
        self._interval = 60 / per_minute if per_minute else 0.0
        self._burst, self._clock = burst, clock
        self._full_at = clock.now()

    def delay(self, spare: int = 0) -> float:
        """Seconds until a request may go and leave room for `spare` more."""
        return max(0.0, self._full_at - (self._burst - 1 - spare) * self._interval - self._clock.now())

    def spend(self) -> None:
        self._full_at = max(self._full_at, self._clock.now()) + self._interval

    def refund(self) -> None:
        self._full_at -= self._interval

    async def take(self) -> None:
        """Wait for a token. Those who wait are served in order."""
        delay = self.delay()
        self.spend()
        await self._clock.sleep(delay)

    def empty_for(self, seconds: float) -> None:
        """Follow the server's own count, which says that the next token comes in `seconds`."""
        self._full_at = self._clock.now() + seconds + (self._burst - 1) * self._interval
