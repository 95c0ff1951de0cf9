"""The hub as one adapter sees it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from brloh.chatbots import pictures
from brloh.chatbots.addresses import Address
from brloh.chatbots.inputs import Input
from brloh.chatbots.outputs import Answer, Message, Scene
from brloh.chatbots.port import AdminCheck, Parcel
from brloh.chatbots.table import clocks
from brloh.chatbots.table.step import Step

if TYPE_CHECKING:
    from brloh.chatbots.hub import Hub

log = logging.getLogger("brloh")


@dataclass(frozen=True)
class HubPort:
    """One platform's `Port`."""

    hub: "Hub"
    platform: str

    async def submit(self, event: Input, is_admin: AdminCheck | None = None) -> Answer:
        return await self.hub.submit(event, is_admin)

    def hears(self, working: bool) -> None:
        self.hub.hearing.report(self.platform, working)

    def waiting(self) -> list[Address]:
        return self.hub.store.outbox.waiting(self.platform)

    async def more_mail(self) -> None:
        await self.hub.mail[self.platform].wait()
        self.hub.mail[self.platform].clear()

    def peek(self, address: Address) -> Message | None:
        parcel = self.hub.store.outbox.peek(address)
        return parcel.message if parcel else None

    async def take(self, address: Address) -> Parcel | None:
        return await self.hub.desk.do(partial(self.hub.store.outbox.take, address))

    async def delivered(self, parcel: Parcel) -> None:
        await self._close(parcel, clocks.delivered)

    async def failed(self, parcel: Parcel) -> None:
        await self._close(parcel, clocks.undeliverable)

    async def draw(self, scene: Scene) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self.hub.easel, pictures.draw, scene)

    async def recall(self, key: str) -> str | None:
        if (self.platform, key) in self.hub.backlog.notes:
            return self.hub.backlog.notes[self.platform, key]
        return await self.hub.desk.do(partial(self.hub.store.recall, self.platform, key))

    async def remember(self, key: str, value: str | None) -> None:
        self.hub.backlog.notes[self.platform, key] = value
        try:
            await self.hub.backlog.store_notes()
        except sqlite3.OperationalError as error:
            log.error("A note of the %s adapter waits for room on the disk: %s", self.platform, error)

    async def _close(self, parcel: Parcel, consequence: Callable[[Step, Message], None]) -> None:
        outbox = self.hub.store.outbox

        def close(step: Step) -> None:
            outbox.remove(parcel)
            consequence(step, parcel.message)

        try:
            await self.hub.apply(lambda step: close(step) if outbox.holds(parcel) else None)
        except Exception as error:
            log.exception("A message's fate could not be stored.")
            await self.hub.desk.do(partial(outbox.drop_unsaved, parcel))  # or it would be sent for ever
            if isinstance(error, sqlite3.OperationalError):
                self.hub.backlog.steps.append(close)
