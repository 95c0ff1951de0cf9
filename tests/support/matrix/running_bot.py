"""The whole bot in this process, with injected time, and people at one of its tables."""

import asyncio
import itertools
import random
from contextlib import asynccontextmanager
from functools import partial

from brloh.chatbots import matrix
from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.table.play.changes import decisions
from brloh.chatbots.table.play.rules.finding import table_at
from brloh.engine import new_game
from tests.support.matrix.people import TIMEOUT
from tests.support.matrix.player import Player
from tests.support.matrix.scripted_port import InstantClock
from tests.support.serving import running_hub

_MARKERS = itertools.count()


class _Watched:
    """A port that says when the adapter is ready, and which inputs have been through it."""

    def __init__(self, port):
        self._port, self.ready, self.texts = port, False, set()
        self.changed = asyncio.Event()

    def __getattr__(self, name):
        return getattr(self._port, name)

    async def wait_for_messages(self):
        self.ready = True
        self.changed.set()
        await self._port.wait_for_messages()

    async def submit(self, event, is_admin=None):
        answer = await self._port.submit(event, is_admin)
        self.texts.add(getattr(event, "text", None))
        self.changed.set()
        return answer

    async def delivered(self, queued):
        await self._port.delivered(queued)
        self.changed.set()

    async def failed(self, queued, **reason):
        await self._port.failed(queued, **reason)
        self.changed.set()

    async def until(self, condition):
        async with asyncio.timeout(TIMEOUT):
            while not condition():
                self.changed.clear()
                await self.changed.wait()


@asynccontextmanager
async def running_bot(bot, settings, seed=0):
    async with running_hub(seed=seed) as hub:
        port = _Watched(hub.port("matrix"))
        serving = asyncio.create_task(matrix.serve(port, settings, InstantClock()))
        try:
            await port.until(lambda: port.ready)
            yield RunningBot(bot, hub, port)
        finally:
            serving.cancel()
            await asyncio.wait([serving])


class RunningBot:
    def __init__(self, bot, hub, port):
        self.bot, self.hub, self.port = bot, hub, port

    async def sit_down(self, setup, host, *others, onlookers=(), room=None):
        room = room or await host.open_room(*others, *onlookers, self.bot)
        await host.say(room, "!settings pictures off")
        await host.say(room, f"!new {setup}")
        for other in others:
            await other.say(room, "!join")
        for user in (host, *others):
            if user.accepts_invites:
                await user.until(partial(user.has_private_room, self.bot, room), "a private room")
        await host.say(room, "!deal")
        group = Group(self, room, [host, *others])
        await group.settled()
        return group


class Group:
    def __init__(self, brloh, room, users):
        self.brloh, self.room, self.users = brloh, room, users
        self.players = {user: Player(user) for user in users}

    async def settled(self, user=None, room=None):
        """Wait until the bot has dealt with all that was said in the room, and `user` has seen that."""
        user, room, port = user or self.users[0], room or self.room, self.brloh.port
        marker = f"just chatting {next(_MARKERS)}"
        await user.say(room, marker)
        await port.until(lambda: marker in port.texts)
        await self.brloh.hub.wait_for_jobs()
        await port.until(lambda: not port.waiting())
        last = await user.say(room, "…")
        await user.until(lambda: any(post.id == last for post in user.posts), "the room to go quiet")

    async def wait(self, seconds):
        await self.brloh.hub.advance(seconds)
        await self.settled()

    async def table(self):
        found = []
        await self.brloh.hub.apply(lambda step: found.append(table_at(step, Place("matrix", self.room))))
        return found[0]

    async def moves_played(self):
        return (await self.table()).game.moves_played

    async def awaited(self):
        table = await self.table()
        ids = [table.seats[seat].person.id for seat in table.game.to_act if table.seats[seat].active]
        return [self.players[user] for user in self.users if user.id in ids]

    async def prompt_of(self, player):
        await self.settled(player.user)
        return await player.user.until(player.prompt, "a prompt")

    async def skip_to(self, verb, *, not_for=None):
        """Swap the game for one in which people are awaited for this kind of move."""

        def swap(step):
            table = table_at(step, Place("matrix", self.room))
            seats = {i for i, seat in enumerate(table.seats) if seat.active and seat.person.id != not_for}
            table.dealt = _position(table.setup.game, len(table.seats), verb, seats)
            for listener in (*table.seats, *table.spots):
                listener.told.moves = table.game.moves_played
            decisions.begin_next(step, table)

        await self.settled()
        await self.brloh.hub.apply(swap)

    def said(self, text):
        """How often the bot has said something in the room."""
        return sum(text in post.text for post in self.users[0].sees(self.room, by=self.brloh.bot))


def _position(name, players, verb, seats):
    for seed in itertools.count():
        game, chance = new_game(name, players=players, seed=seed), random.Random(seed)
        while not game.over:
            moves = game.view(game.to_act[0]).moves
            everyone = verb != "offer" or len(game.to_act) == players - 1
            if everyone and len(moves) > 1 and str(moves[0]).startswith(verb) and set(game.to_act) <= seats:
                return game
            game.play(game.to_act[0], chance.choice(moves))
    raise AssertionError
