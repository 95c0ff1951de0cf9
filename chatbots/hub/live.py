"""The hub as the web adapter sees it. A screen is made from the stored documents, so it is never queued."""

import asyncio
import sqlite3
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import TTLCache

from brloh.chatbots import games
from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.live import Viewer
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.contract.wire import Update
from brloh.chatbots.hub.hub import Hub
from brloh.chatbots.hub.jobs import in_thread
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.hub.watchers import Watcher
from brloh.chatbots.table.core.step import Action, Job, Step
from brloh.chatbots.table.page import guests
from brloh.chatbots.table.page.access import Visitor
from brloh.chatbots.table.page.pages import Page
from brloh.chatbots.table.page.screens.replay import Library
from brloh.engine.info import BaseDeck

RECHECK_SECONDS = 60  # so that a link also expires on a page that is open
REVIEWS_KEPT, REVIEW_SECONDS = 500, 30 * 60


class HubLivePort:
    """The `LivePort`, which describes each method."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        # The host's decks, and those of older games that a page has opened. No other card is drawn.
        self._decks: set[BaseDeck] = {each["deck"] for each in hub.config.options.values() if "deck" in each}
        self._reviews: Library = TTLCache(REVIEWS_KEPT, REVIEW_SECONDS)

    async def identify(self, viewer: Viewer) -> Person | None:
        def identify(step: Step) -> Person | None:
            visitor = Visitor(step, viewer)
            visitor.check()
            return visitor.person

        return await self._hub.read(identify)

    def open(self, viewer: Viewer, place: Place) -> "HubLivePage":
        return HubLivePage(self._hub, Page(viewer, place, self._reviews, self._decks))

    async def art(self, game: str, name: str) -> bytes | None:
        draw = partial(games.draw_piece, game, name, frozenset(self._decks))
        return await in_thread(self._hub.picture_thread, draw)

    def health(self, platforms: Sequence[str]) -> dict[str, bool]:
        return self._hub.health(platforms)


class HubLivePage:
    """The `LivePage`. Its `Page` is used only on the database's thread."""

    def __init__(self, hub: Hub, page: Page) -> None:
        self._hub, self._page, self._watcher = hub, page, Watcher()
        self._search: asyncio.Task[None] | None = None

    async def updates(self) -> AsyncGenerator[Update, None]:
        hub, page, watcher = self._hub, self._page, self._watcher
        await hub.ready.wait()
        if not page.viewer.returning:
            await self._try(page.arrive)
        try:
            while True:
                watcher.changed.clear()
                news, watcher.news = watcher.news, []
                update = await hub.read(partial(page.update, news=news))
                if page.subjects - watcher.subjects:  # A change may have come before these were watched.
                    watcher.changed.set()
                hub.watchers.watch(watcher, page.subjects)
                if page.wanted and (self._search is None or self._search.done()):
                    self._search = asyncio.create_task(self._wait_for(page.wanted))
                if update:
                    yield update
                with suppress(TimeoutError):
                    async with asyncio.timeout(RECHECK_SECONDS):
                        await watcher.changed.wait()
        finally:
            hub.watchers.watch(watcher, set())
            if self._search:
                self._search.cancel()

    async def choose(self, data: str) -> Answer:
        hub, page, answer = self._hub, self._page, Answer()
        if route := page.route_of(data):
            left = await hub.read(lambda _: page.go(route))
            await self._try(partial(page.arrive, left=left))
        elif event := await hub.read(partial(page.input_of, data=data)):
            answer = await HubPort(hub, event.sender.person.platform).submit(event)
            if data.startswith("m:"):
                return answer  # A move leads to no other screen.
            await hub.read(partial(page.follow_pick, data=data))
        self._watcher.changed.set()
        return answer

    async def join_as_guest(self, name: str) -> tuple[str, Answer]:
        hub, page, keys = self._hub, self._page, list[str]()
        if (event := await hub.read(lambda step: guests.joining(page.visitor(step), name))) is None:
            return "", Answer()
        answer = await HubPort(hub, event.sender.person.platform).submit(event)
        await self._try(lambda step: keys.append(guests.key_for(step, event.sender)))
        page.viewer = replace(page.viewer, key="".join(keys))
        self._watcher.changed.set()
        return page.viewer.key, answer

    async def _wait_for(self, job: Job) -> None:
        with suppress(sqlite3.OperationalError):
            if later := (await self._hub.apply(lambda step: step.jobs.append(job))).answer.later:
                await later()
            self._watcher.changed.set()

    async def _try(self, action: Action) -> None:
        with suppress(sqlite3.OperationalError):  # On a full disk everything can still be looked at.
            await self._hub.apply(action)
