"""The adapter by itself: a port that records what comes in and sends what a test posts."""

import asyncio
import io
import uuid
from contextlib import asynccontextmanager

from PIL import Image

from brloh.chatbots import matrix
from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Added
from brloh.chatbots.contract.outputs import Answer, Choice, Message, Role
from brloh.chatbots.contract.port import QueuedMessage
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.settings import Settings
from tests.support.matrix.people import TIMEOUT


class InstantClock(Clock):
    """A clock on which every pause is over at once."""

    def __init__(self):
        self.skipped = 0.0

    def now(self):
        return super().now() + self.skipped

    async def sleep(self, seconds):
        self.skipped += seconds
        await asyncio.sleep(0)


class PatientClock(InstantClock):
    """Every pause is cut short, and the time that it would have taken does not pass."""

    async def sleep(self, seconds):
        await asyncio.sleep(min(seconds, 0.01))


def settings_for(account, folder, **changes):
    return Settings(**account.login | {"data_dir": folder, "matrix_rate": 0} | changes)


def hand(user, text="Your cards", **fields):
    return Message(Person("matrix", user.id), text, secret=True, **fields)


def prompt(to, *labels, table="t", **fields):
    choices = tuple((Choice(label, f"{table}:{label}"),) for label in labels)
    return Message(
        to, "The board", question="Which?", choices=choices, role=Role.BOARD, table=table, **fields
    )


class ScriptedPort:
    def __init__(self):
        self.reading_reports = []
        self.inputs, self.admins, self.queue, self.notes = [], [], [], {}
        self.answered = set()  # the turns that are over
        self.greetings = []  # kept apart from `inputs`, since every room begins with one
        self.outcomes = {}  # by queued id, in order
        self.open = asyncio.Event()  # while clear, `submit` does not return
        self.open.set()
        self._queued, self._changed = asyncio.Event(), asyncio.Event()

    @asynccontextmanager
    async def serving(self, settings, clock=None):
        self._ready = False
        self._bot = asyncio.create_task(matrix.serve(self, settings, clock or InstantClock()))
        self._bot.add_done_callback(lambda _: self._changed.set())
        try:
            await self.until(lambda: self._ready)
            yield self
        finally:
            self._bot.cancel()
            await asyncio.wait([self._bot])

    async def until(self, condition):
        async with asyncio.timeout(TIMEOUT):
            while not (value := condition()):
                if self._bot.done():
                    self._bot.result()
                self._changed.clear()
                await self._changed.wait()
        return value

    async def next_input(self):
        await self.until(lambda: self.inputs)
        return self.inputs.pop(0)

    def post(self, message):
        self.queue.append(queued := QueuedMessage(uuid.uuid4().hex, message))
        self._queued.set()
        return queued

    async def send(self, message):
        """Whether the message was "delivered" or "failed"."""
        queued = self.post(message)
        return await self.until(lambda: self.outcomes.get(queued.id))

    async def submit(self, event, is_admin=None):
        if isinstance(event, Added):
            self.greetings.append(event)
            self._changed.set()
            return Answer()
        self.inputs.append(event)
        self.admins.append(is_admin and await is_admin())
        self._changed.set()
        await self.open.wait()
        return Answer()

    def report_reading(self, working):
        self.reading_reports.append(working)

    def waiting(self):
        return list(dict.fromkeys(queued.message.to for queued in self.queue))

    async def wait_for_messages(self):
        self._ready = True
        self._changed.set()
        await self._queued.wait()
        self._queued.clear()

    def peek(self, address):
        return next((queued.message for queued in self.queue if queued.message.to == address), None)

    async def take(self, address):
        return next((queued for queued in self.queue if queued.message.to == address), None)

    async def is_outdated(self, message):
        return message.turn in self.answered

    async def delivered(self, queued):
        self._finish(queued, "delivered")

    async def failed(self, queued, *, no_key=False):
        self._finish(queued, "no key" if no_key else "failed")

    def _finish(self, queued, outcome):
        self.queue.remove(queued)
        self.outcomes[queued.id] = outcome
        self._changed.set()

    async def draw(self, scene):
        file = io.BytesIO()
        Image.new("RGB", (30, 20), "brown" if scene.kind == "avatar" else scene.data["colour"]).save(
            file, "PNG"
        )
        return file.getvalue()

    async def read_note(self, key):
        return self.notes.get(key)

    async def write_note(self, key, value):
        self.notes[key] = value
        self._changed.set()
