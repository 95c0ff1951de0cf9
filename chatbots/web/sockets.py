"""Each open page's WebSocket: its hello, the updates that it is sent, and its choices."""

import asyncio
import base64
import secrets
import time
from collections import Counter
from contextlib import aclosing, suppress
from typing import Any

from aiohttp import WSMsgType, web
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.live import Json, LivePort, NoAccess, Viewer
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.contract.port import Port
from brloh.chatbots.text.markup import spans
from brloh.chatbots.web.credentials import Credentials, Hello

PLATFORM = "web"
MOST_PAGES = 2000
PAGES_FOR_A_PERSON = 8
SPECTATORS_AT_A_TABLE = 50
LONGEST_MESSAGE = 4096  # bytes
MESSAGES_A_SECOND = 20  # from one page; further ones wait
HELLO_SECONDS = 10
SEND_SECONDS = 30  # Then a page that reads nothing is dropped.
HEARTBEAT_SECONDS = 20
NO_ACCESS, TOO_MANY, BAD_MESSAGE = 4401, 4429, 4400  # close codes


class Pick(BaseModel):
    data: str


class Sockets:
    def __init__(self, port: Port, live: LivePort, credentials: Credentials) -> None:
        self._port, self._live, self._credentials = port, live, credentials
        self.open: dict[Place, web.WebSocketResponse] = {}
        self._counts = Counter[object]()  # by person, and spectators by table

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if len(self.open) >= MOST_PAGES:
            raise web.HTTPServiceUnavailable
        # Not compressed, since a message's size would then tell an eavesdropper more about its cards.
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE, compress=False
        )
        await socket.prepare(request)
        place = Place(PLATFORM, secrets.token_hex(12))
        self.open[place] = socket
        try:
            await self._admit(socket, place)
        except* NoAccess:
            await socket.close(code=NO_ACCESS)
        except* (ValidationError, TypeError):  # The second is a message that is not text.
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
                        if isinstance(address, Place) and (socket := self.open.get(address)):
                            tasks.create_task(self._reply(socket, queued.message))
                await self._port.wait_for_messages()

    async def _admit(self, socket: web.WebSocketResponse, place: Place) -> None:
        hello = Hello.model_validate_json(await socket.receive_str(timeout=HELLO_SECONDS))
        viewer, session = self._credentials.admit(hello, time.time())
        person = await self._live.identify(viewer)
        group = person or viewer.code
        if self._counts[group] >= (PAGES_FOR_A_PERSON if person else SPECTATORS_AT_A_TABLE):
            await socket.close(code=TOO_MANY)
            return
        self._counts[group] += 1
        try:
            if session:
                await _send(socket, {"session": session})
            await _Conversation(self._live, socket, viewer, place).run()
        finally:
            self._counts[group] -= 1
            if not self._counts[group]:
                del self._counts[group]

    async def _reply(self, socket: web.WebSocketResponse, message: Message) -> None:
        choices = [[{"label": each.label, "data": each.data} for each in row] for row in message.choices]
        reply: Json = {
            "text": [[span.text, *span.tags] for span in spans(message.full_text)],
            "choices": choices,
        }
        if message.scene:
            reply["picture"] = base64.b64encode(await self._port.draw(message.scene)).decode()
        with suppress(TimeoutError, ConnectionError):
            await _send(socket, {"reply": reply})


class _Conversation:
    def __init__(self, live: LivePort, socket: web.WebSocketResponse, viewer: Viewer, place: Place) -> None:
        self._live, self._socket, self._viewer, self._place = live, socket, viewer, place
        self._table = ""

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            updates = tasks.create_task(self._send_updates())
            await self._read_picks()
            updates.cancel()

    async def _send_updates(self) -> None:
        async with aclosing(self._live.follow(self._viewer)) as updates:
            async for update in updates:
                self._table = update["table"]
                await _send(self._socket, update)

    async def _read_picks(self) -> None:
        """One at a time, so a page that floods gets ahead of nobody. An empty message asks for an echo."""
        async for message in self._socket:
            if message.type is not WSMsgType.TEXT:
                return
            answer: Json = {}
            if message.data:
                data = Pick.model_validate_json(message.data).data
                given = await self._live.choose(self._viewer, self._table, data, self._place)
                answer = {"text": given.text, "alert": given.alert}
            await _send(self._socket, {"answer": answer})
            await asyncio.sleep(1 / MESSAGES_A_SECOND)


async def _send(socket: web.WebSocketResponse, message: dict[str, Any]) -> None:
    async with asyncio.timeout(SEND_SECONDS):
        await socket.send_frame(to_json(message), WSMsgType.TEXT)
