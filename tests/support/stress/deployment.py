"""One `brloh serve` process on both platforms, and the games that people play against it."""

import asyncio
import itertools
import random
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.storage.database import FILE_NAME
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.render.results import SEAL_SHOWN
from brloh.engine import Game, record_hash
from tests.support.matrix.people import People
from tests.support.serving import Served
from tests.support.stress.players import TIMEOUT, MatrixPlayer, TelegramPlayer
from tests.support.stress.relay import relay_to
from tests.support.telegram.bot_api import TOKEN, Telegram


@asynccontextmanager
async def open_deployment(homeserver, folder, *, seed=0, **settings):
    """The bot reaches each platform through one of `deployment.relays`, and people reach it directly."""
    async with (
        Telegram() as telegram,
        People(homeserver) as people,
        relay_to(telegram.url) as to_telegram,
        relay_to(homeserver.url) as to_matrix,
    ):
        account, relays = await people.account(), {"telegram": to_telegram, "matrix": to_matrix}
        urls = {"telegram_api_url": to_telegram.url, "matrix_homeserver": to_matrix.url}
        async with Served(folder, telegram_token=TOKEN, **account.login | urls | settings) as bot:
            try:
                yield Deployment(bot, telegram, people, relays, account, random.Random(seed))
            finally:  # A tap that is read again after a restart is answered again. That does no harm.
                telegram.violations = [
                    fault for fault in telegram.violations if "answered twice" not in fault
                ]


class Deployment:
    def __init__(self, bot, telegram, people, relays, account, chance):
        self.bot, self.telegram, self.people, self.relays = bot, telegram, people, relays
        self.account, self.chance = account, chance
        self.games = []
        self.clock = "off"
        self._users = {}
        self._moved = asyncio.Condition()

    def group(self, *names):
        """Players in a new Telegram group."""
        chat = self.telegram.group()
        return [TelegramPlayer(self.telegram.member(chat, name, admin=True), self.chance) for name in names]

    def private_chat(self, name):
        return [TelegramPlayer(self.telegram.private(name), self.chance)]

    async def room(self, *names, encrypted=False):
        """Players in a new Matrix room. The same name always gets the same account."""
        for name in set(names) - set(self._users):
            [self._users[name]] = await self.people(name)
            self._users[name].timeout = TIMEOUT
        host, *others = users = [self._users[name] for name in names]
        room = await host.open_room(*others, self.account, encrypted=encrypted)
        return [MatrixPlayer(user, room, self.account, self.chance) for user in users]

    async def deal(self, setup, players, visitors=(), *, pictures=False):
        """`visitors` join by a code from another chat. In pairs, the nth visitor partners the nth player."""
        host = players[0]
        await host.say(f"settings pictures {'on' if pictures else 'off'}")
        await host.say(f"settings clock {self.clock}")
        await host.say(f"new {setup}")
        for player in players[1:]:
            await player.say("join")
        if visitors:
            await host.say("invite")
            code = (await host.reads(r"\w{4}(?:-\w{4}){3}"))[0]
            await visitors[0].say("settings pictures off")
            for visitor, partner in zip(visitors, players, strict=False):
                await visitor.say(f"join {code}")
                if "teams" in setup:
                    await visitor.say(f"join with {partner.name}")
                await host.reads(f"{visitor.name} 🤝 {partner.name}" if "teams" in setup else visitor.name)
        if not (isinstance(host, TelegramPlayer) and host.member.chat.kind == "private"):
            await host.say("deal")
        self.games.append(DealtGame(self, [*players, *visitors]))
        return self.games[-1]

    async def keep_playing(self, start_game, names, enough, before_move=None):
        """Play the named games in turn, each to its result, until `enough()`."""
        for name in itertools.cycle(names):
            await (await start_game(self, name)).play(before_move)
            if enough():
                return

    def moves(self, platform=None):
        players = (player for game in self.games for player in game.players)
        return sum(len(player.sent) for player in players if platform in (None, player.person.platform))

    async def advance(self, moves, platform=None):
        """Wait for people to make so many more moves."""
        goal = self.moves(platform) + moves
        await self.until(lambda: self.moves(platform) >= goal)

    async def advance_all(self):
        """Wait until somebody has moved in every game that is not over."""
        before = [(game, game.moves) for game in self.games]
        await self.until(lambda: all(game.over or game.moves > moves for game, moves in before))

    async def until(self, condition):
        """`condition` is checked whenever somebody is about to move, and when a game ends."""
        async with asyncio.timeout(TIMEOUT), self._moved:
            await self._moved.wait_for(condition)

    async def notify(self):
        async with self._moved:
            self._moved.notify_all()

    def tables(self):
        with closing(sqlite3.connect(self.bot.data_dir / FILE_NAME)) as database:
            rows = database.execute("SELECT body FROM documents WHERE kind = 'table'").fetchall()
        return [Table.model_validate_json(body) for (body,) in rows]


@dataclass
class DealtGame:
    """One game, and the people in it."""

    deployment: Deployment
    players: list
    over: bool = False

    @property
    def moves(self):
        return sum(len(player.sent) for player in self.players)

    async def play(self, before_move=None):
        """Play to the result. `before_move(player, menu)` is awaited before each move."""

        async def announce(player, menu):
            await self.deployment.notify()
            if before_move:
                await before_move(player, menu)

        async with asyncio.TaskGroup() as tasks:
            for player in self.players:
                tasks.create_task(player.play(announce))
        self.over = True
        await self.deployment.notify()

    @asynccontextmanager
    async def held(self, after=2):
        """Play on in the background, but within the block hold the first decision after so many moves.

        It gives that player and their menu. Leaving the block plays the game out, and checks it.
        """
        decision, released = asyncio.Future(), asyncio.Event()

        async def hold(player, menu):
            if self.moves >= after:
                if not decision.done():
                    decision.set_result((player, menu))
                await released.wait()

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.play(hold))
            yield await asyncio.wait_for(decision, TIMEOUT)
            released.set()
        self.check()

    def table(self, tables=None):
        """Its table, read from the database."""
        chat = self.players[0].chat
        homes = [(table, table.spots[0]) for table in tables or self.deployment.tables()]
        [table] = [table for table, home in homes if home.place.chat == chat and home.is_current]
        return table

    def _transcripts(self):
        return "\n\n".join(each.user.transcript() for each in self.players if isinstance(each, MatrixPlayer))

    def check(self, tables=None):
        """The game has the result that people were told, and exactly the moves that they sent."""
        table = self.table(tables)
        record = table.game.record()
        assert table.stage is Stage.OVER and table.game.over
        assert not table.stand_ins, f"the AI made moves {table.stand_ins}:\n{self._transcripts()}"
        for player in self.players:
            assert player.sent == _moves_to_send(table.seat_of(player.person), record), player.name
            assert any(record_hash(record)[:SEAL_SHOWN] in text for text in player.texts())
        return table


def _moves_to_send(seat, record):
    """The moves that a seat had to send: none that was forced, and `yield` twice, as it is confirmed."""
    game, asked = Game.from_record(record | {"moves": []}), []
    for mover, move in record["moves"]:
        secret = PRESENTERS[game.name].has_secret_menu(game.view(None))
        if mover == seat and (secret or len(game.view(seat).moves) > 1):
            asked += [move] * (2 if move == "yield" else 1)
        game.play(mover, move)
    return asked
