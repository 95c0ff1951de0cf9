"""The adapter on a port that a test scripts, for all that does not need a game."""

import asyncio
import itertools
import os
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from unittest.mock import patch

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Moved
from brloh.chatbots.contract.outputs import Answer, Choice, Message, Panel, Role
from brloh.chatbots.contract.port import QueuedMessage
from brloh.chatbots.settings import Settings
from brloh.chatbots.table.catalogue import MENUS
from brloh.chatbots.telegram import serve

PNG = b"\x89PNG "
GO = ((Choice("Go", "go"),),)
HAND = Panel("Secret hand", ((Choice("Step", "step"), Choice("Finish", "finish")),), "fallback")


def place(member):
    return Place("telegram", str(member.chat.id), str(member.topic or ""))


def person(member):
    return Person("telegram", str(member.user.id))


def board(member, text="The board", **fields):
    return Message(place(member), text, **{"choices": GO, "role": Role.BOARD, "table": "t", **fields})


def settings_for(telegram, **changes):
    values = {name.removeprefix("BRLOH_").lower(): value for name, value in telegram.environment.items()}
    with patch.dict(os.environ, clear=True):  # the host's own settings would win, and name a real server
        return Settings(**values | changes)


class ScriptedPort:
    commands = MENUS

    def __init__(self):
        self.reading_reports = []
        self.inputs, self.admin_checks, self.notes, self.outcomes = [], [], {}, {}
        self.answers = {}  # by a tap's data
        self.held = {}  # an event that `submit` waits for, by a command's text
        self._queues = defaultdict(list)
        self._queued = asyncio.Event()
        self._ids = itertools.count()

    def post(self, message):
        """Queue a message. The future says whether it was delivered."""
        queued = QueuedMessage(str(next(self._ids)), message)
        self._queues[message.to].append(queued)
        self._queued.set()
        self.outcomes[queued.id] = asyncio.get_running_loop().create_future()
        return self.outcomes[queued.id]

    async def show(self, *messages):
        """Queue messages, and wait until the adapter has also retired what they replace."""
        async with asyncio.timeout(30):
            outcomes = [await self.post(message) for message in messages]
            await self.post(Message(messages[-1].to, ""))
        return all(outcomes)

    async def submit(self, event, is_admin=None):
        if hold := self.held.get(getattr(event, "text", None)):
            await hold.wait()
        self.inputs.append(event)
        self.admin_checks.append(is_admin)
        if isinstance(event, Moved):
            for old in [address for address in self._queues if address.chat == event.old_chat]:
                new = replace(old, chat=event.new_chat)
                self._queues[new] += [
                    QueuedMessage(q.id, replace(q.message, to=new)) for q in self._queues.pop(old)
                ]
                self._queued.set()
        return self.answers.get(getattr(event, "data", None), Answer())

    def report_reading(self, working):
        self.reading_reports.append(working)

    def waiting(self):
        return [address for address, queue in self._queues.items() if queue]

    async def wait_for_messages(self):
        await self._queued.wait()
        self._queued.clear()

    def peek(self, address):
        return next((queued.message for queued in self._queues[address]), None)

    async def take(self, address):
        return next(iter(self._queues[address]), None)

    async def panel(self, board, person):
        return None

    async def delivered(self, queued):
        self._finish(queued, True)

    async def failed(self, queued):
        self._finish(queued, False)

    async def draw(self, scene):
        return PNG + scene.data["name"].encode()

    async def read_note(self, key):
        return self.notes.get(key)

    async def read_notes(self, prefix):
        return {key: value for key, value in self.notes.items() if key.startswith(prefix)}

    async def write_notes(self, notes):
        for key, value in notes.items():
            await self.write_note(key, value)
        return True

    async def write_note(self, key, value):
        self.notes[key] = value
        if value is None:
            del self.notes[key]

    def _finish(self, queued, delivered):
        self._queues[queued.message.to].remove(queued)
        self.outcomes[queued.id].set_result(delivered)


@asynccontextmanager
async def adapter(telegram, port, **settings):
    """The adapter, running in this process on the server's clock."""
    task = asyncio.create_task(serve(port, settings_for(telegram, **settings), telegram.clock))
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
