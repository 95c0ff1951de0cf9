"""The hub as one adapter sees it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from brloh.chatbots import games
from brloh.chatbots.contract.addresses import Address
from brloh.chatbots.contract.inputs import Input
from brloh.chatbots.contract.outputs import Answer, Message, Scene
from brloh.chatbots.contract.port import AdminCheck, QueuedMessage
from brloh.chatbots.table import clocks
from brloh.chatbots.table.step import Step

if TYPE_CHECKING:
    from brloh.chatbots.hub.hub import Hub

log = logging.getLogger("brloh")


@dataclass(frozen=True)
class HubPort:
    """One platform's `Port`."""

    hub: "Hub"
    platform: str

    async def submit(self, event: Input, is_admin: AdminCheck | None = None) -> Answer:
        return await self.hub.submit(event, is_admin)

    def report_reading(self, working: bool) -> None:
        self.hub.hearing.report(self.platform, working)

    def waiting(self) -> list[Address]:
        return self.hub.store.outbox.waiting(self.platform)

    async def wait_for_messages(self) -> None:
        await self.hub.mail[self.platform].wait()
        self.hub.mail[self.platform].clear()

    def peek(self, address: Address) -> Message | None:
        queued = self.hub.store.outbox.peek(address)
        return queued.message if queued else None

    async def take(self, address: Address) -> QueuedMessage | None:
        return await self.hub.desk.do(partial(self.hub.store.outbox.take, address))

    async def delivered(self, queued: QueuedMessage) -> None:
        await self._close(queued, clocks.delivered)

    async def failed(self, queued: QueuedMessage) -> None:
        await self._close(queued, clocks.undeliverable)

    async def draw(self, scene: Scene) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self.hub.easel, games.draw, scene)

    async def read_note(self, key: str) -> str | None:
        if (self.platform, key) in self.hub.backlog.notes:
            return self.hub.backlog.notes[self.platform, key]
        return await self.hub.desk.do(partial(self.hub.store.read_note, self.platform, key))

    async def write_note(self, key: str, value: str | None) -> None:
        self.hub.backlog.notes[self.platform, key] = value
        try:
            await self.hub.backlog.store_notes()
        except sqlite3.OperationalError as error:
            log.error("A note of the %s adapter waits for room on the disk: %s", self.platform, error)

    async def _close(self, queued: QueuedMessage, consequence: Callable[[Step, Message], None]) -> None:
        outbox = self.hub.store.outbox

        def close(step: Step) -> None:
            outbox.remove(queued)
            consequence(step, queued.message)

        try:
            await self.hub.apply(lambda step: close(step) if outbox.holds(queued) else None)
        except Exception as error:
            log.exception("A message's fate could not be stored.")
            await self.hub.desk.do(partial(outbox.drop_unsaved, queued))  # or it would be sent for ever
            if isinstance(error, sqlite3.OperationalError):
                self.hub.backlog.steps.append(close)
