"""The ways in which a request fails, and the one policy for trying it again."""

import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from brloh.chatbots.delivery.pacing import Clock

T = TypeVar("T")
log = logging.getLogger("brloh.delivery")

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 30.0
MINUTES_TO_GIVE_UP = 10
BUGS_TO_GIVE_UP = 5


class PlatformError(Exception):
    """A failure that is not a bug in Brloh, so it is logged without a traceback."""


class Outage(PlatformError):
    """The server is down, slow or garbled. The same request may work later."""


class RateLimited(Outage):
    def __init__(self, seconds: float) -> None:
        super().__init__("too many requests")
        self.seconds = seconds


class SignedOut(Exception):
    """The session has ended. Nothing retries this: the adapter has to log in again."""


@dataclass(slots=True)
class Successes:
    """Counts the requests that worked, which tells one chat's trouble from an outage of the platform."""

    count: int = 0


class Backoff:
    """The failures of one request: how long to pause after each, and when to give up."""

    def __init__(self, clock: Clock, others: Successes | None = None, longest: float = LONGEST_PAUSE) -> None:
        self._clock, self._others = clock, others or Successes()
        self._pause, self._longest = FIRST_PAUSE, longest
        self._bugs = self._minutes = 0
        self._minute_began, self._others_before = clock.now(), self._others.count

    def pause_after(self, what: str, error: Exception) -> float:
        """Log a failure, and return the seconds to wait. `what` completes "Cannot …"."""
        pause = max(self._pause, error.seconds if isinstance(error, RateLimited) else 0)
        self._pause = min(2 * self._pause, self._longest)
        bug = None if isinstance(error, PlatformError) else error
        log.warning("Cannot %s (%s); trying again in %.0f s.", what, error, pause, exc_info=bug)
        return pause

    def should_give_up(self, error: Exception) -> bool:
        """Count a failure. Only minutes in which other requests worked count, so an outage loses nothing."""
        if isinstance(error, RateLimited):
            return False
        if not isinstance(error, PlatformError):
            self._bugs += 1
            return self._bugs >= BUGS_TO_GIVE_UP
        if self._clock.now() >= self._minute_began + 60 and self._others.count > self._others_before:
            self._minutes += 1
            self._minute_began, self._others_before = self._clock.now(), self._others.count
        return self._minutes >= MINUTES_TO_GIVE_UP


async def retry(
    what: str,
    attempt: Callable[[], Awaitable[T]],
    clock: Clock,
    *,
    on: type[Exception] = Outage,
    tries: float = math.inf,
) -> T:
    """Repeat a request until it works. `what` completes "Cannot …"."""
    backoff = Backoff(clock)
    while True:
        try:
            return await attempt()
        except on as error:
            tries -= 1
            if isinstance(error, SignedOut) or tries <= 0:
                raise
            await clock.sleep(backoff.pause_after(what, error))


def log_failure(what: str, error: Exception) -> None:
    """Log work that is not tried again. `what` completes "Could not …"."""
    if isinstance(error, PlatformError):
        log.warning("Could not %s (%s).", what, error)
    else:
        log.error("Could not %s.", what, exc_info=error)
