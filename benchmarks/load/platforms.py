"""Load on the real `brloh serve` process, through the loopback Bot API and through Synapse."""

import asyncio
import gc
import random
import time

from benchmarks.load.figures import SETUPS, Run, at_rate, megabytes, pop_any
from tests.support.matrix.people import People
from tests.support.matrix.player import Player
from tests.support.matrix.synapse import synapse
from tests.support.serving import Served
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.telegram.players import button_for, sit_down

RATE = 30
SOAK_DECISIONS, SOAK_STEP = 60_000, 4000


class Groups:
    """Telegram groups with a game each, which is dealt again when it ends."""

    def __init__(self, server):
        self.server, self.idle, self.latencies = server, [], []
        self._chance = random.Random(0)

    async def open(self, count, with_pictures):
        numbers = iter(range(count))

        async def opener():
            for number in numbers:
                chat = self.server.group()
                host, guest = self.server.member(chat, "Ann", admin=True), self.server.member(chat, "Bob")
                for setting in ("zone UTC", "night off", "clock 1 day"):  # or the deal would ask for a zone
                    await host.command(f"settings {setting}")
                await host.command(f"settings pictures {'on' if with_pictures else 'off'}")
                self.idle.append(await sit_down(SETUPS[number % len(SETUPS)], host, guest, seed=number))
                for member in (host, guest):
                    member.press = self._timed(member.press)

        await asyncio.gather(*(opener() for _ in range(4)))

    async def decide(self, _due=None):
        party = pop_any(self.idle, self._chance)
        await party.play(moves=1)
        if not await party.next_up():
            result = party.result
            party = type(party)(*party.members)
            for member in party.members:
                await member.press(result, button_for(result, "rematch").data)
            await party.next_up()
        self.idle.append(party)

    async def measure(self, rate, seconds):
        self.latencies = []
        return Run(*await at_rate(rate, seconds, self.decide), self.latencies)

    async def flat_out(self, seconds):
        self.latencies, start, done = [], time.perf_counter(), []

        async def player():
            while time.perf_counter() < start + seconds:
                done.append(await self.decide())

        await asyncio.gather(*(player() for _ in range(8)))
        return Run(len(done), time.perf_counter() - start, self.latencies)

    def _timed(self, press):
        async def timed(*args):
            start = time.perf_counter()
            tap = await press(*args)
            self.latencies.append(time.perf_counter() - start)
            return tap

        return timed


def _served(folder, server, **settings):
    folder.mkdir(exist_ok=True)
    return Served(folder, telegram_token=TOKEN, telegram_api_url=server.url, **settings)


async def telegram(folder, seconds):
    async with Telegram() as server, _served(folder / "text", server) as bot:
        groups = Groups(server)
        await groups.open(1000, with_pictures=False)
        gc.freeze()  # The rig keeps every message, and its collector's pauses are not the bot's.
        print(f"Telegram, 1,000 tables: {await groups.measure(RATE, seconds)}")
        print(
            f"Telegram, flat out: {await groups.flat_out(seconds / 3)}, {megabytes(bot.process.pid):.0f} MB"
        )


async def pictures(folder, seconds):
    async with Telegram() as server, _served(folder / "pictures", server) as bot:
        groups = Groups(server)
        await groups.open(40, with_pictures=True)
        run = await groups.flat_out(seconds / 2)
        print(f"Telegram with pictures, 40 tables, flat out: {run}, {megabytes(bot.process.pid):.0f} MB")


async def soak(folder, _seconds):
    async with Telegram() as server, _served(folder / "soak", server) as bot:
        groups = Groups(server)
        await groups.open(100, with_pictures=False)

        async def play(decisions):
            for _ in range(decisions):
                await groups.decide()

        for done in range(SOAK_STEP, SOAK_DECISIONS + 1, SOAK_STEP):
            await asyncio.gather(*(play(SOAK_STEP // 4) for _ in range(4)))
            print(f"Soak, 100 tables, {done:,} decisions: {megabytes(bot.process.pid):.1f} MB", flush=True)


async def restart(folder):
    async with Telegram() as server:
        ann, start = server.private("Ann"), time.perf_counter()
        async with _served(folder, server):
            await ann.command("new smecka")
            await server.until(lambda: ann.board)
            print(f"From starting on that data to a dealt game: {time.perf_counter() - start:.1f} s")


async def matrix(folder, seconds):
    (folder / "synapse").mkdir()
    with synapse(folder / "synapse") as homeserver:
        async with People(homeserver) as people:
            account = await people.account()
            async with Served(folder / "synapse", **account.login):
                tables = [await _matrix_table(people, account, setup) for setup in SETUPS * 2]
                players = [(player, room) for room, pair in tables for player in pair]
                start = time.monotonic()
                games = [asyncio.create_task(player.play(room)) for player, room in players]
                await asyncio.wait(games, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
                rate = sum(len(player.answers) for player, _ in players) / (time.monotonic() - start)
                for game in games:
                    game.cancel()
                print(f"Synapse, 8 encrypted tables, flat out: {rate:.1f} decisions/s")


async def _matrix_table(people, account, setup):
    host, guest = await people("Ann", "Bob")
    room = await host.open_room(guest, account, encrypted=True)
    for user, text, reply in (
        (host, "!settings pictures off", "off"),
        (host, f"!new {setup}", "!join"),
        (guest, "!join", "Bob"),
    ):
        await user.say(room, text)
        await user.reads(room, reply)
    await host.say(room, "!deal")
    return room, [Player(user, ways=["number"]) for user in (host, guest)]
