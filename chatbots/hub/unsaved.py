"""Writes that wait in memory for room on the disk, because nobody could be asked to make them again."""

from collections import deque
from collections.abc import Awaitable, Callable

from brloh.chatbots.storage.store import Store
from brloh.chatbots.table.step import Outcome, Step


class Backlog:
    def __init__(self, store: Store, apply: Callable[[Outcome], Awaitable[Step]]) -> None:
        self._store, self._apply = store, apply
        self.steps: deque[Outcome] = deque()
        self.notes: dict[tuple[str, str], str | None] = {}  # adapters', by platform and key

    async def store_all(self) -> None:
        while self.steps:
            await self._apply(self.steps[0])
            self.steps.popleft()
        await self.store_notes()

    async def store_notes(self) -> None:
        def write(_: Step) -> None:
            for (platform, key), value in notes.items():
                self._store.write_note(platform, key, value)

        if notes := dict(self.notes):
            await self._apply(write)
        for name, value in notes.items():
            if self.notes.get(name, value) == value:  # Otherwise a newer one is on its way.
                self.notes.pop(name, None)
