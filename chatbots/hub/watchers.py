"""Wakes the open pages that a step may have changed."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable


class Watchers:
    def __init__(self) -> None:
        self._events: dict[str, set[asyncio.Event]] = defaultdict(set)  # by a document's key or tag

    def move(self, event: asyncio.Event, old: set[str], new: set[str]) -> None:
        for subject in new - old:
            self._events[subject].add(event)
        for subject in old - new:
            self._events[subject].remove(event)
            if not self._events[subject]:
                del self._events[subject]

    def wake(self, subjects: Iterable[str]) -> None:
        for subject in subjects:
            for event in self._events.get(subject, ()):
                event.set()
