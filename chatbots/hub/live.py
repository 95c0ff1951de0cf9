"""The hub as the web adapter sees it. A page is made from the stored table, so it is never queued."""

import asyncio
import sqlite3
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from brloh.chatbots import games
from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Chosen
from brloh.chatbots.contract.live import Viewer
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.contract.wire import Update
from brloh.chatbots.hub.hub import Hub
from brloh.chatbots.hub.jobs import in_thread
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.page import access, pages

RECHECK_SECONDS = 60  # so that a link also expires on a page that is open


class HubLivePort:
    """The `LivePort`, which describes each method."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        # The host's decks, and those of older games that a page has opened. No other card is drawn.
        self._decks = {each["deck"] for each in hub.config.options.values() if "deck" in each}

    async def identify(self, viewer: Viewer) -> Person | None:
        def identify(step: Step) -> Person | None:
            table = access.table_of(step, viewer)
            if table.dealt and (deck := getattr(table.game.view(None), "deck", None)):
                self._decks.add(deck)
            return access.person_of(step, viewer)

        return await self._hub.read(identify)

    async def follow(self, viewer: Viewer) -> AsyncGenerator[Update, None]:
        hub, page, changed = self._hub, pages.Page(viewer), asyncio.Event()
        await hub.ready.wait()
        with suppress(sqlite3.OperationalError):  # On a full disk the table can still be looked at.
            await hub.apply(partial(pages.arrive, viewer=viewer))
        watched: set[str] = set()
        try:
            while True:
                changed.clear()
                update = await self._hub.read(page.update)
                if page.subjects != watched:  # A change may have come before these were watched.
                    hub.watchers.move(changed, watched, page.subjects)
                    watched = page.subjects
                    changed.set()
                if update:
                    yield update
                with suppress(TimeoutError):
                    async with asyncio.timeout(RECHECK_SECONDS):
                        await changed.wait()
        finally:
            hub.watchers.move(changed, watched, set())

    async def choose(self, viewer: Viewer, table: str, data: str, reply_to: Place) -> Answer:
        sender = await self._hub.read(lambda step: pages.sender(step, viewer, table))
        if sender is None:
            return Answer()
        port = HubPort(self._hub, sender.person.platform)
        return await port.submit(Chosen(replace(sender, page=reply_to), data))

    async def art(self, game: str, name: str) -> bytes | None:
        draw = partial(games.draw_piece, game, name, frozenset(self._decks))
        return await in_thread(self._hub.picture_thread, draw)

    def health(self, platforms: Sequence[str]) -> dict[str, bool]:
        return self._hub.health(platforms)
