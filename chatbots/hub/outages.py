"""When each platform could last not be read, so that nobody runs out of time in an outage."""

from collections.abc import Callable

SHORTEST_OUTAGE = 10  # seconds; a proxy that cuts idle connections must not hold the clocks for ever


class Outages:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._failing_since: dict[str, float] = {}
        self._back_at: dict[str, float] = {}

    def report(self, platform: str, working: bool) -> None:
        if working:
            self._back_at[platform] = self.last_end(platform)
            self._failing_since.pop(platform, None)
        else:
            self._failing_since.setdefault(platform, self._clock())

    def is_read(self, platform: str) -> bool:
        return platform not in self._failing_since

    def last_end(self, platform: str) -> float:
        """When a platform's last outage ended. During one, that is now."""
        now = self._clock()
        is_out = now - self._failing_since.get(platform, now) >= SHORTEST_OUTAGE
        return now if is_out else self._back_at.get(platform, 0.0)
