"""Pages without a browser: the WebSocket alone, and Telegram's signed data."""

import hashlib
import hmac
import json
import re
import time
from urllib.parse import parse_qsl, urlencode

import aiohttp
import pytest

from brloh.chatbots.web.sockets import NO_ACCESS
from tests.support.table.chats import text_of
from tests.support.telegram.bot_api import TOKEN


def init_data(user_id, code, *, age=0, token=TOKEN):
    fields = {
        "auth_date": str(int(time.time() - age)),
        "signature": "abc",
        "start_param": code,
        "user": json.dumps({"id": user_id, "first_name": "Žofie & <b>"}),
    }
    lines = "\n".join(f"{name}={value}" for name, value in fields.items())
    key = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    return urlencode(fields | {"hash": hmac.new(key, lines.encode(), hashlib.sha256).hexdigest()})


def secrets_in(text):
    return dict(parse_qsl(re.search(r"#((?:code|key)=\S+)", text)[1]))


async def link_of(player):
    await player.say("web")
    return secrets_in(text_of(player.private_messages[-1]))


async def refused(opening, code=NO_ACCESS):
    with pytest.raises(Closed, match=str(code)):
        await opening


class Closed(Exception):
    """With the close code."""


def _flat(message):
    """An update with its screen's fields beside its own, or any other message under its kind."""
    if message["kind"] != "update":
        return {message["kind"]: message}
    given = {name: value for name, value in message.items() if value is not None}
    return given | message["screen"] | {"table": message["at"].split(":")[2]}


class Socket:
    """`state` has the latest of each field that it was sent."""

    def __init__(self, socket):
        self.socket, self.state, self.received = socket, {}, []

    @classmethod
    async def open(cls, session, address, hello):
        page = cls(await session.ws_connect(f"{address}/socket"))
        await page.socket.send_json(hello)
        await page.until(lambda message: "screen" in message)
        return page

    async def receive(self):
        raw = await self.socket.receive(timeout=120)
        if raw.type is not aiohttp.WSMsgType.TEXT:
            raise Closed(self.socket.close_code)
        self.received.append(message := _flat(raw.json()))
        self.state |= message
        return message

    async def until(self, wanted):
        while not wanted(message := await self.receive()):
            pass
        return message

    async def choose(self, data):
        await self.socket.send_json({"data": data})
        return (await self.until(lambda message: "answered" in message))["answered"]

    async def showing(self, wanted):
        """Wait until the page's state is as wanted, and return it."""
        while not wanted(self.state):
            await self.receive()
        return self.state

    async def open_screen(self, at):
        await self.choose(at)
        return await self.showing(lambda state: state["at"] == at)

    async def press(self, label, within=None):
        """The last button that has these words, on the screen or in a part of a message."""
        found = [
            each
            for each in buttons_in(within or self.state["screen"])
            if label in each.get("label", each.get("title"))
        ]
        return await self.choose(found[-1]["data"])

    async def note(self, words):
        """Wait for a note or a question with these words."""
        while True:
            notes = [note for message in self.received for note in message.get("notes", ())] + self.state[
                "asks"
            ]
            if found := [note for note in notes if words in text_in(note["text"])]:
                return found[0]
            await self.receive()


def text_in(rich):
    return "".join(piece[0] for piece in rich)


def buttons_in(value):
    if isinstance(value, dict) and value.get("data"):
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [button for part in parts for button in buttons_in(part)]
