"""Keeping to a platform's limits: when the next request may go, and when to try a failed one again."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")
Errors = type[Exception] | tuple[type[Exception], ...]

PATIENT_MINUTES = 10


class Clock:
    """Real time. Tests pass their own."""

    def now(self) -> float:
        """Seconds on a scale that never jumps."""
        return time.monotonic()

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

    def delay(self) -> float:
        """Seconds until a request may go."""
        return max(0.0, self._full_at - (self._burst - 1) * self._interval - self._clock.now())

    async def take(self) -> None:
        """Wait for a token. Those who wait are served in order."""
        delay = self.delay()
        self._full_at = max(self._full_at, self._clock.now()) + self._interval
        await self._clock.sleep(delay)

    def empty_for(self, seconds: float) -> None:
        """The server has counted differently: its next token comes in `seconds`."""
        self._full_at = self._clock.now() + seconds + (self._burst - 1) * self._interval


class Backoff:
    """Pauses that double while something keeps failing."""

    def __init__(self, first: float = 0.5, longest: float = 30.0) -> None:
        self._first, self._longest = first, longest
        self._next = first

    def next(self) -> float:
        pause, self._next = self._next, min(2 * self._next, self._longest)
        return pause


class Pulse:
    """Counts requests that worked, which tells one chat's trouble from an outage."""

    def __init__(self) -> None:
        self.beats = 0

    def beat(self) -> None:
        self.beats += 1


class Patience(Backoff):
    """For one request. Only minutes in which others worked use it up, so an outage never does."""

    def __init__(self, others: Pulse, clock: Clock) -> None:
        super().__init__()
        self._others, self._clock = others, clock
        self._minutes_left = PATIENT_MINUTES
        self._minute_began, self._beats = clock.now(), others.beats

    def is_spent(self) -> bool:
        """To be asked after each failure."""
        now = self._clock.now()
        if now >= self._minute_began + 60 and self._others.beats > self._beats:
            self._minutes_left -= 1
            self._minute_began, self._beats = now, self._others.beats
        return self._minutes_left <= 0


async def retry(
    attempt: Callable[[], Awaitable[T]],
    pause_after: Callable[[Exception, Backoff], float],
    clock: Clock,
    *,
    on: Errors = Exception,
    unless: Errors = (),
    tries: float = math.inf,
) -> T:
    """Repeat something until it works. `pause_after` reports a failure, and says how long to wait."""
    backoff = Backoff()
    while True:
        try:
            return await attempt()
        except on as error:
            if isinstance(error, unless) or (tries := tries - 1) <= 0:
                raise
            await clock.sleep(pause_after(error, backoff))
