"""Sends the table's messages: in a fair order, to the right room, and once."""

import asyncio
import itertools
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.outbox import draw
from brloh.chatbots.delivery.pacing import Clock, TokenBucket
from brloh.chatbots.delivery.retries import PlatformError, RateLimited, log_failure
from brloh.chatbots.matrix import content
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.http import Json, Refused, log
from brloh.chatbots.matrix.client.rooms import Room
from brloh.chatbots.matrix.membership import PrivateRooms
from brloh.chatbots.matrix.prompts import FIELD, Menu, Prompts

CANDIDATES = 64  # only those that have waited longest are ranked, however many tables there are
MOST_SKIPS = 2  # a message that is passed over this often becomes urgent: a prompt may be behind it


class NoRoom(Exception):
    """The bot is not in the room, or the message is secret and the room is not private."""


class SendOrder:
    """The whole account has one rate limit, so this chooses whose message goes next."""

    def __init__(self, port: Port, budget: TokenBucket, at_once: int, clock: Clock) -> None:
        self._port, self.budget, self._clock = port, budget, clock
        self._slots = asyncio.Semaphore(at_once)
        self._waiting: dict[Address, asyncio.Event] = {}
        self._any_waiting = asyncio.Event()
        self._skips: Counter[Address] = Counter()
        self._last_served: LRUCache[object, int] = LRUCache(10_000)
        self._sends = itertools.count(1)

    @asynccontextmanager
    async def turn(self, address: Address) -> AsyncIterator[None]:
        self._waiting[address] = chosen = asyncio.Event()
        self._any_waiting.set()
        await chosen.wait()
        try:
            yield
        finally:
            self._slots.release()

    async def run(self) -> None:
        while True:
            await self._slots.acquire()
            await self._any_waiting.wait()
            await self._clock.sleep(self.budget.delay())
            self._waiting.pop(self._choose()).set()
            if not self._waiting:
                self._any_waiting.clear()

    def _choose(self) -> Address:
        ready = (address for address in self._port.waiting() if address in self._waiting)
        heads = [
            head for address in itertools.islice(ready, CANDIDATES) if (head := self._port.peek(address))
        ]
        if not heads:  # the messages were withdrawn, and the turn lets a task find that out
            return next(iter(self._waiting))
        called = {person for message in heads for person in message.calls}
        chosen = min(heads, key=partial(self._rank, called))
        self._last_served[chosen.table or chosen.to] = next(self._sends)
        self._skips = Counter({head.to: self._skips[head.to] + 1 for head in heads if head is not chosen})
        return chosen.to

    def _rank(self, called: set[Person], message: Message) -> tuple[bool, int, bool]:
        """Prompts before the rest, then tables in turn, and a player's cards before the call to play them."""
        cards_needed = message.to in called
        urgent = message.turn or cards_needed or self._skips[message.to] >= MOST_SKIPS
        return not urgent, self._last_served.get(message.table or message.to, 0), not cards_needed


class Outbound:
    def __init__(
        self, client: Client, port: Port, prompts: Prompts, private: PrivateRooms, order: SendOrder
    ) -> None:
        self._client, self._port, self._prompts, self._private = client, port, prompts, private
        self._budget, self.turn = order.budget, order.turn

    async def send(self, queued: QueuedMessage) -> bool:
        to = queued.message.to
        try:
            await self._send_parts(queued)
        except Refused as error:
            log.warning("Matrix refused a message to %s (%s).", to, error)
            if isinstance(to, Person) and error.status == 403:
                await self._private.set_id(to.id, None)
            await self._port.failed(queued)
        except NoRoom:
            await self._port.failed(queued)
            if isinstance(to, Person):
                await self._private.report_if_joined(to.id)  # they may have joined since the check
        else:
            await self._port.delivered(queued)
            return True
        return False

    async def _send_parts(self, queued: QueuedMessage) -> None:
        message, forms = queued.message, self._prompts.forms
        room = await self._room_for(message)
        asked = [room.only_reader] if room.only_reader else content.called(message)
        form = await forms.choose(room.id, queued, asked)
        told = forms.with_missed_news(room.id, message, form)
        if message.scene and (png := await draw(self._port, message.scene)):
            await self._send_file(queued, "picture", room, png, content.picture(message.scene, png))
        if form.text:
            await self._send_text(queued, room, content.text(told, with_menu=form.menu))
        if form.poll:
            try:
                await self._send_event(queued, "poll", content.poll(told, alone=not form.text), content.POLL)
            except Refused:  # a room can forbid polls and allow messages
                if not (form.text and form.menu):
                    await self._send_event(queued, "menu", content.text(told, with_menu=True))
        if file := message.attachment:
            await self._send_file(queued, "file", room, file.text.encode(), content.file(file))
        forms.delivered(room.id, message, asked, form)

    async def _room_for(self, message: Message) -> Room:
        to, rooms = message.to, self._client.rooms
        if isinstance(to, Person):
            room = await self._private.find(to.id, message.language)
        elif message.secret:
            room = await rooms.fetch(to.chat)
            room = room if room and room.only_reader else None
        else:
            room = rooms.joined.get(to.chat) or await rooms.fetch(to.chat)
        if room is None:
            raise NoRoom
        return room

    async def _send_text(self, queued: QueuedMessage, room: Room, text: Json) -> None:
        edits = self._prompts.edits
        if earlier := edits.target(room.id, queued.message):
            await self._send_event(queued, "text", content.edit(earlier, text))
        else:
            edits.posted(room.id, queued.message, await self._send_event(queued, "text", text))

    async def _send_file(self, queued: QueuedMessage, part: str, room: Room, data: bytes, body: Json) -> None:
        """The text is complete without a picture or a file, so a failed upload does not hold it up."""
        try:
            source = await self._client.upload(room, data, body["info"]["mimetype"])
        except PlatformError as error:
            log_failure(f"upload a {part}", error)
            return
        with suppress(Refused):
            await self._send_event(queued, part, body | source)

    async def _send_event(
        self, queued: QueuedMessage, part: str, body: Json, kind: str = content.MESSAGE
    ) -> str:
        # A picture or a file carries no menu: a number typed under it cannot answer a text that comes later.
        menu = Menu(table=queued.message.table) if part in ("picture", "file") else Menu.of(queued.message)
        body = body | {FIELD: menu.model_dump()}
        while True:
            await self._budget.take()
            room = await self._room_for(queued.message)  # again, since someone may have joined meanwhile
            try:
                event_id = await self._client.send_event(room, kind, body, f"{queued.id}.{part}")
            except RateLimited as limit:
                self._budget.empty_for(limit.seconds)
            else:
                self._prompts.menus.sent(room.id, event_id, menu)
                return event_id
