"""People at many tables of a real hub and database, with no platform in between."""

import asyncio
import contextlib
import gc
import itertools
import random
import time
from dataclasses import replace

from benchmarks.load.figures import SETUPS, Run, at_rate, pop_any
from brloh.ai import warm_up
from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Chosen, Command, Sender
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.hub.config import build_config
from brloh.chatbots.hub.hub import open_hub
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.hub.search_process import SearchProcess
from brloh.chatbots.settings import Settings
from brloh.engine import GAMES

PLATFORM = "crowd"
STYLE = Style("/", buttons=True)


@contextlib.asynccontextmanager
async def crowd_at(database):
    for game in GAMES:
        warm_up(game)
    gc.freeze()  # as `brloh serve` does
    search = SearchProcess()
    async with open_hub(database, replace(build_config(Settings()), search=search.run)) as hub:
        crowd = Crowd(hub)
        tasks = [asyncio.create_task(task) for task in (crowd.read_messages(), hub.keep_ticking())]
        try:
            with contextlib.closing(search):
                yield crowd
        finally:
            for task in (*tasks, *crowd.readers.values()):
                task.cancel()


class Crowd:
    def __init__(self, hub):
        self.hub, self.port = hub, HubPort(hub, PLATFORM)
        self.prompts = []  # (place, person, choices, whether in a panel), not yet answered
        self.latencies = []
        self.hard = set()  # places whose taps are not measured
        self._chance, self._ids = random.Random(0), itertools.count()
        self.readers = {}
        self._messages_read = asyncio.Event()

    def skip_numbers(self, count):
        """So that chats and inputs differ from those of an earlier crowd in the same database."""
        self._chance, self._ids = random.Random(count), itertools.count(count)

    async def open_tables(self, count, level="normal"):
        for _ in range(count):
            number = next(self._ids)
            place = Place(PLATFORM, f"chat{number}")
            host, guest = (Person(PLATFORM, f"{name}{number}") for name in ("Ann", "Bob"))
            if level == "hard":
                self.hard.add(place)
            setup = self._chance.choice(SETUPS)
            for person, text in (
                (host, "settings clock 1 day"),
                (host, f"new {setup} {level}"),
                (guest, "join"),
                (host, "deal"),
            ):
                await self.port.submit(Command(self._sender(place, person), text), _is_admin)
        await self.hub.wait_for_jobs()

    async def play(self, decisions):
        """As fast as the hub goes, to bring the games to their middles. Returns decisions a second."""
        start, left = time.perf_counter(), iter(range(decisions))

        async def player():
            for _ in left:
                await self.decide(time.perf_counter())

        await asyncio.gather(*(player() for _ in range(8)))
        await self.hub.wait_for_jobs()
        return decisions / (time.perf_counter() - start)

    async def measure(self, rate, seconds):
        """The run, and the CPU milliseconds that a person's decision cost, with the AI's moves after it."""
        self.latencies, cpu = [], time.process_time()
        run = Run(*await at_rate(rate, seconds, self.decide), self.latencies)
        return run, 1000 * (time.process_time() - cpu) / run.decisions

    async def decide(self, due):
        while not self.prompts:  # With few tables, the taps can outrun the boards.
            self._messages_read.clear()
            await self._messages_read.wait()
        place, person, choices, in_panel = pop_any(self.prompts, self._chance)
        if choices[0].data.endswith(":panel"):
            answer = await self._tap(place, person, choices[0], due)
            if not answer.panel:  # The board was outdated, which is no decision.
                await self.decide(due)
                return
            choices, due, in_panel = _flat(answer.panel.choices), time.perf_counter(), True
        moves = [c for c in choices if c.data.startswith("m:") and not c.data.endswith(":back")] or choices[
            :1
        ]
        eager = [choice for choice in moves if ":set " in choice.data]
        answer = await self._tap(place, person, self._chance.choice(eager or moves), due, in_panel)
        if answer.panel:
            self.prompts.append((place, person, _flat(answer.panel.choices), True))

    async def read_messages(self):
        while True:
            await self.port.wait_for_messages()
            for place in self.port.waiting():
                if place not in self.readers:
                    self.readers[place] = asyncio.create_task(self._read(place))

    async def _read(self, place):
        while self.port.peek(place):
            queued = await self.port.take(place)
            await self.port.delivered(queued)
            message, choices = queued.message, _flat(queued.message.choices)
            if message.role is not Role.NOTE:  # A quiet player is asked a second time.
                self.prompts = [prompt for prompt in self.prompts if prompt[0].chat != place.chat]
            if message.role is Role.FINAL:
                self.prompts.append(
                    (place, Person(PLATFORM, place.chat.replace("chat", "Ann")), choices[:1], False)
                )
            elif message.role is Role.BOARD:
                self.prompts += [(place, person, choices, False) for person in message.calls]
        del self.readers[place]
        self._messages_read.set()

    async def _tap(self, place, person, choice, due, in_panel=False):
        answer = await self.port.submit(Chosen(self._sender(place, person), choice.data, in_panel))
        if place not in self.hard:
            self.latencies.append(time.perf_counter() - due)
        return answer

    def _sender(self, place, person):
        return Sender(person, person.id[:3], place, STYLE, input_id=str(next(self._ids)))


def _flat(rows):
    return [choice for row in rows for choice in row]


async def _is_admin():
    return True
