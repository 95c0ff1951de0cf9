"""One `brloh serve` process on both platforms, and the games that people play against it."""

import asyncio
import itertools
import random
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.storage.database import FILE_NAME
from brloh.chatbots.table.model import Stage, Table
from brloh.engine import Game, record_hash
from tests.support.matrix.people import People
from tests.support.serving import Served
from tests.support.stress.players import PATIENCE, MatrixGuest, TelegramGuest
from tests.support.stress.relay import relay_to
from tests.support.telegram.bot_api import TOKEN, Telegram


@asynccontextmanager
async def open_deployment(homeserver, folder, *, seed=0):
    """The bot reaches each platform through one of `deployment.relays`, and people reach it directly."""
    async with (
        Telegram() as telegram,
        People(homeserver) as people,
        relay_to(telegram.url) as to_telegram,
        relay_to(homeserver.url) as to_matrix,
    ):
        account, relays = await people.account(), {"telegram": to_telegram, "matrix": to_matrix}
        urls = {"telegram_api_url": to_telegram.url, "matrix_homeserver": to_matrix.url}
        async with Served(folder, telegram_token=TOKEN, **account.login | urls) as bot:
            try:
                yield Deployment(bot, telegram, people, relays, account, random.Random(seed))
            finally:  # A tap that comes again after a restart is answered again, which Telegram just refuses.
                telegram.violations = [
                    fault for fault in telegram.violations if "answered twice" not in fault
                ]


class Deployment:
    def __init__(self, bot, telegram, people, relays, account, chance):
        self.bot, self.telegram, self.people, self.relays = bot, telegram, people, relays
        self.account, self.chance = account, chance
        self.sittings = []
        self.clock = "off"
        self._users = {}
        self._moved = asyncio.Condition()

    def group(self, *names):
        """Guests in a new Telegram group."""
        chat = self.telegram.group()
        return [TelegramGuest(self.telegram.member(chat, name, admin=True), self.chance) for name in names]

    def private_chat(self, name):
        return [TelegramGuest(self.telegram.private(name), self.chance)]

    async def room(self, *names, encrypted=False):
        """Guests in a new Matrix room. A name is the same account every time."""
        for name in set(names) - set(self._users):
            [self._users[name]] = await self.people(name)
            self._users[name].timeout = PATIENCE
        host, *others = users = [self._users[name] for name in names]
        room = await host.open_room(*others, self.account, encrypted=encrypted)
        return [MatrixGuest(user, room, self.account, self.chance) for user in users]

    async def deal(self, setup, guests, visitors=(), *, pictures=False):
        """`visitors` come by a code from another chat. In pairs, each partners the guest in their place."""
        host = guests[0]
        await host.say(f"settings pictures {'on' if pictures else 'off'}")
        await host.say(f"settings clock {self.clock}")
        await host.say(f"new {setup}")
        for guest in guests[1:]:
            await guest.say("join")
        if visitors:
            await host.say("invite")
            code = (await host.reads(r"\w{4}(?:-\w{4}){3}"))[0]
            await visitors[0].say("settings pictures off")
            for visitor, partner in zip(visitors, guests, strict=False):
                await visitor.say(f"join {code}")
                if "teams" in setup:
                    await visitor.say(f"join with {partner.name}")
                await host.reads(f"{visitor.name} 🤝 {partner.name}" if "teams" in setup else visitor.name)
        if not (isinstance(host, TelegramGuest) and host.member.chat.kind == "private"):
            await host.say("deal")
        self.sittings.append(Sitting(self, [*guests, *visitors]))
        return self.sittings[-1]

    async def keep_playing(self, sit_down, games, enough, meddle=None):
        """Play `games` in turn, each to its result, until `enough()`."""
        for game in itertools.cycle(games):
            await (await sit_down(self, game)).play(meddle)
            if enough():
                return

    def moves(self, platform=None):
        guests = (guest for sitting in self.sittings for guest in sitting.guests)
        return sum(len(guest.sent) for guest in guests if platform in (None, guest.person.platform))

    async def advance(self, moves, platform=None):
        """Wait for people to make so many more moves."""
        goal = self.moves(platform) + moves
        await self.until(lambda: self.moves(platform) >= goal)

    async def advance_all(self):
        """Wait until every game has gone on, so that people are asked at least once more."""
        before = [(sitting, sitting.moves) for sitting in self.sittings]
        await self.until(lambda: all(sitting.over or sitting.moves > moves for sitting, moves in before))

    async def until(self, condition):
        """`condition` is checked whenever somebody is about to move, and when a game ends."""
        async with asyncio.timeout(PATIENCE), self._moved:
            await self._moved.wait_for(condition)

    async def stir(self):
        async with self._moved:
            self._moved.notify_all()

    def tables(self):
        with closing(sqlite3.connect(self.bot.data_dir / FILE_NAME)) as database:
            rows = database.execute("SELECT body FROM documents WHERE kind = 'table'").fetchall()
        return [Table.model_validate_json(body) for (body,) in rows]


@dataclass
class Sitting:
    """One game, and the people in it."""

    deployment: Deployment
    guests: list
    over: bool = False

    @property
    def moves(self):
        return sum(len(guest.sent) for guest in self.guests)

    async def play(self, meddle=None):
        """Play to the result. `meddle(guest, menu)` is awaited before each move."""

        async def before_move(guest, menu):
            await self.deployment.stir()
            if meddle:
                await meddle(guest, menu)

        async with asyncio.TaskGroup() as tasks:
            for guest in self.guests:
                tasks.create_task(guest.play(before_move))
        self.over = True
        await self.deployment.stir()

    @asynccontextmanager
    async def halted(self, after=2):
        """Play on in the background, but within the block hold the first decision after so many moves.

        It gives that guest and their menu. Leaving the block plays the game out, and checks it.
        """
        held, released = asyncio.Future(), asyncio.Event()

        async def hold(guest, menu):
            if self.moves >= after:
                if not held.done():
                    held.set_result((guest, menu))
                await released.wait()

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.play(hold))
            yield await asyncio.wait_for(held, PATIENCE)
            released.set()
        self.check()

    def table(self, tables=None):
        """As it is stored."""
        chat = self.guests[0].chat
        [table] = [table for table in tables or self.deployment.tables() if table.spots[0].place.chat == chat]
        return table

    def check(self, tables=None):
        """The game has the result that people were told, and exactly the moves that they sent."""
        table = self.table(tables)
        record = table.game.record()
        assert table.stage is Stage.OVER and table.game.over
        assert not table.stand_ins, "the AI moved for a person"
        for guest in self.guests:
            assert guest.sent == _asked_of(table.seat_of(guest.person), record), guest.name
            assert any(record_hash(record)[:16] in text for text in guest.texts())
        return table


def _asked_of(seat, record):
    """A seat's moves without those that the table plays by itself. Yielding asks twice."""
    game, asked = Game.from_record(record | {"moves": []}), []
    for mover, move in record["moves"]:
        secret = PRESENTERS[game.name].has_secret_menu(game.view(None))
        if mover == seat and (secret or len(game.view(seat).moves) > 1):
            asked += [move] * (2 if move == "yield" else 1)
        game.play(mover, move)
    return asked
