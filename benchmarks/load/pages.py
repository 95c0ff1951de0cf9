"""Load on the live table: `brloh serve` with many pages open, each a WebSocket without a browser."""

import asyncio
import gc
import random
import time
from functools import partial

import aiohttp

from benchmarks.load.figures import SETUPS, Run, at_rate, cpu_seconds, megabytes, pop_any
from tests.support.matrix.synapse import free_port
from tests.support.serving import Served
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.telegram.players import sit_down
from tests.support.web.sockets import Socket, init_data

PAGES = 500  # two players and a spectator at each table
RATE = 50  # decisions a second


async def pages(folder, seconds):
    url = f"http://127.0.0.1:{(port := free_port())}"
    async with (
        Telegram() as server,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        server.api.has_main_web_app = True
        settings = {"telegram_api_url": server.url, "web_url": url, "web_listen": str(port)}
        async with Served(folder, telegram_token=TOKEN, **settings) as bot:
            open_page, chance = partial(Socket.open, session, url), random.Random(0)
            idle = [await open_table(server, open_page, number) for number in range(-(-PAGES // 3))]
            latencies = []
            gc.freeze()

            async def decide(_due):
                party = pop_any(idle, chance)
                await party.decide(chance, latencies)
                idle.append(party)

            await at_rate(RATE, 8, decide)  # The first moves still take the boards out of the chats.
            latencies.clear()
            before = cpu_seconds(bot.process.pid)
            run = Run(*await at_rate(RATE, seconds, decide), latencies)
            cost = 1000 * (cpu_seconds(bot.process.pid) - before) / run.decisions
            for reader in (reader for party in idle for reader in party.readers):
                reader.cancel()
            memory = megabytes(bot.process.pid)
            print(f"{3 * len(idle)} pages: {run}, {cost:.1f} ms of CPU each, {memory:.0f} MB")


async def open_table(server, open_page, number):
    chat = server.group()
    host, guest = server.member(chat, "Ann", admin=True), server.member(chat, "Bob")
    await host.command("settings pictures off")
    await sit_down(f"{SETUPS[number % len(SETUPS)]} clock 1 day", host, guest)
    code = next(button.url for button in host.board.buttons if button.url).rpartition("=")[2]
    hellos = [{"init_data": init_data(member.user.id, code)} for member in (host, guest)] + [{"code": code}]
    return Party([await open_page(hello) for hello in hellos])


class Party:
    def __init__(self, pages):
        self.pages, self._changed = pages, asyncio.Condition()
        self._moved_at = dict.fromkeys(pages, 0.0)
        self.readers = [asyncio.create_task(self._read(page)) for page in pages]

    async def decide(self, chance, latencies):
        """A latency runs from sending a move until the last of the other pages has it."""
        players = self.pages[:2]
        if all(page.state["result"] for page in players):
            await self._rematch()
        await self._until(lambda: any(page.state["moves"] or page.state["result"] for page in players))
        if mover := next((page for page in players if page.state["moves"]), None):
            moves = [move for move in mover.state["moves"] if not move["data"].endswith(("back", "yield"))]
            moves = [move for move in moves if "edward" not in move["data"]] or mover.state["moves"]
            mover.state["moves"], start = [], time.perf_counter()
            await mover.socket.send_json({"data": chance.choice(moves)["data"]})
            await self._until(lambda: all(self._moved_at[page] > start for page in self.pages))
            latencies.append(max(self._moved_at[page] for page in self.pages if page is not mover) - start)

    async def _rematch(self):
        """The spectator's code is for one game, so the table goes on without them."""
        self.pages = self.pages[:2]
        for page in self.pages:
            await page.socket.send_json({"data": page.state["main"][0]["data"]})
        await self._until(lambda: not any(page.state["result"] for page in self.pages))

    async def _until(self, condition):
        async with asyncio.timeout(30), self._changed:
            await self._changed.wait_for(condition)

    async def _read(self, page):
        while True:
            if "table" in await page.receive():
                self._moved_at[page] = time.perf_counter()
            page.received.clear()
            async with self._changed:
                self._changed.notify_all()
