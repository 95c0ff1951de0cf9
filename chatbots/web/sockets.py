"""Each open page's WebSocket: its hello, the updates that it is sent, and its choices."""

import asyncio
import base64
import logging
import re
import secrets
import time
from collections import Counter
from contextlib import aclosing, suppress
from dataclasses import replace

from aiohttp import WSMessageTypeError, WSMsgType, web
from cachetools import LRUCache
from pydantic import TypeAdapter, ValidationError

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.live import OPEN, PLATFORM, LivePage, LivePort, NoAccess
from brloh.chatbots.contract.outputs import Answer, Message
from brloh.chatbots.contract.port import Port
from brloh.chatbots.contract.screens import Button
from brloh.chatbots.contract.wire import Answered, Hello, Pick, Reply, Session, ToPage
from brloh.chatbots.text.markup import rich
from brloh.chatbots.web.credentials import Credentials

MOST_PAGES = 2000
PAGES_FOR_A_PERSON = 8
SPECTATORS_AT_A_TABLE = 50
SPECTATORS_SHARE = 0.75  # The last pages are kept for players.
LONGEST_MESSAGE = 4096  # bytes
MESSAGES_A_SECOND = 20  # from one page; further ones wait
HELLO_SECONDS = 10
SEND_SECONDS = 30  # Then a page that reads nothing is dropped.
HEARTBEAT_SECONDS = 20
NO_ACCESS, TOO_MANY, BAD_MESSAGE = 4401, 4429, 4400  # close codes
CHOICES_REMEMBERED = 500

_HELLO, _PICK, _TO_PAGE = TypeAdapter(Hello), TypeAdapter(Pick), TypeAdapter[ToPage](ToPage)
_BUTTON_DATA = re.compile(rb'"data":"([^"]+)"')  # No text can look like this, since JSON escapes its quotes.

log = logging.getLogger("brloh")


class _Channel:
    """A socket, and the choices that it was offered. A page can make no other, so a link opens no more."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.offered: LRUCache[str, bool] = LRUCache(CHOICES_REMEMBERED)

    async def send(self, message: ToPage) -> None:
        text = _TO_PAGE.dump_json(message)
        self.offered.update({data.decode(): True for data in _BUTTON_DATA.findall(text)})
        async with asyncio.timeout(SEND_SECONDS):
            await self.socket.send_frame(text, WSMsgType.TEXT)


class Sockets:
    def __init__(self, port: Port, live: LivePort, credentials: Credentials, most_pages: int) -> None:
        self._port, self._live, self._credentials = port, live, credentials
        self._most_pages = most_pages  # for which the process has files
        self.open: dict[Place, _Channel] = {}
        self.admitted: set[object] = set()  # the transports of the pages that have been let in
        self._counts = Counter[object]()  # by person, and spectators by table

    async def handle(self, request: web.Request) -> web.StreamResponse:
        # Not compressed, since a message's size would then tell an eavesdropper more about its cards.
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE, compress=False
        )
        await socket.prepare(request)
        place = Place(PLATFORM, secrets.token_hex(12))
        self.open[place] = _Channel(socket)
        try:
            await self._admit(self.open[place], place, request.transport)
        except* NoAccess:
            await socket.close(code=NO_ACCESS)
        except* (ValidationError, WSMessageTypeError):
            await socket.close(code=BAD_MESSAGE)
        except* (TimeoutError, ConnectionError):
            await socket.close()
        finally:
            del self.open[place]
        return socket

    async def pass_on_replies(self) -> None:
        """Those for a page that has closed meanwhile are dropped."""
        async with asyncio.TaskGroup() as tasks:
            while True:
                for address in self._port.waiting():
                    while queued := await self._port.take(address):
                        await self._port.delivered(queued)
                        if isinstance(address, Place) and (channel := self.open.get(address)):
                            tasks.create_task(self._reply(channel, queued.message))
                await self._port.wait_for_messages()

    async def _admit(self, channel: _Channel, place: Place, transport: object) -> None:
        socket = channel.socket
        async with asyncio.timeout(HELLO_SECONDS):  # aiohttp's own would start again at each ping.
            hello = _HELLO.validate_json(await socket.receive_str())
        viewer, session = self._credentials.admit(hello, time.time())
        viewer = replace(viewer, at=hello.at, returning=hello.returning)
        person = await self._live.identify(viewer)
        group = person or viewer.code
        most = min(MOST_PAGES, self._most_pages) * (1 if person else SPECTATORS_SHARE)
        most_in_group = PAGES_FOR_A_PERSON if person else SPECTATORS_AT_A_TABLE
        if len(self.admitted) >= most or self._counts[group] >= most_in_group:
            await socket.close(code=TOO_MANY)
            return
        self.admitted.add(transport)
        self._counts[group] += 1
        try:
            if session:
                await channel.send(Session(session))
            await _Conversation(self._live.open(viewer, place), channel).run()
        finally:
            self.admitted.discard(transport)
            self._counts[group] -= 1
            if not self._counts[group]:
                del self._counts[group]

    async def _reply(self, channel: _Channel, message: Message) -> None:
        choices = [[Button(each.label, each.data) for each in row] for row in message.choices]
        reply = Reply(rich(message.full_text), choices, message.follows)
        if message.scene:
            try:
                png = await self._port.draw(message.scene)
                reply = replace(reply, picture=base64.b64encode(png).decode())
            except Exception:
                log.exception("A picture could not be drawn, so its page gets only the text.")
        with suppress(TimeoutError, ConnectionError):
            await channel.send(reply)


class _Conversation:
    def __init__(self, page: LivePage, channel: _Channel) -> None:
        self._page, self._channel = page, channel

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            updates = tasks.create_task(self._send_updates())
            await self._read_picks()
            updates.cancel()

    async def _send_updates(self) -> None:
        async with aclosing(self._page.updates()) as updates:
            async for update in updates:
                await self._channel.send(update)

    async def _read_picks(self) -> None:
        """One at a time, so a page that floods gets ahead of nobody."""
        async for message in self._channel.socket:
            if message.type is not WSMsgType.TEXT:
                return
            pick, answer = _PICK.validate_json(message.data), Answer()
            if pick.guest_name:
                key, answer = await self._page.join_as_guest(pick.guest_name)
                await self._channel.send(Session(guest_key=key))
            elif pick.data.startswith(OPEN) or pick.data in self._channel.offered:
                answer = await self._page.choose(pick.data)
            await self._channel.send(Answered(answer.text, answer.alert))
            await asyncio.sleep(1 / MESSAGES_A_SECOND)
