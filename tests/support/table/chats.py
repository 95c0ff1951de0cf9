"""A real hub with fake platforms, on which people chat, tap and play."""

import itertools
import random
import re
from collections import defaultdict
from dataclasses import replace
from urllib.parse import unquote

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Chosen, Command, Sender, Typed
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.table.play.rules.seating import names_of
from brloh.chatbots.text.catalogue import catalogue
from brloh.chatbots.text.markup import plain
from tests.support.table.choices import MoveData, parse_data

STYLES = {
    "buttons": Style(
        "/",
        buttons=True,
        start_link="https://chat.example/bot?start=",
        share_link="https://chat.example/share?url=",
    ),
    "words": Style("!", buttons=False),
}
_INPUT_IDS = itertools.count()


def flat(rows):
    return [choice for row in rows for choice in row]


def moves_in(rows):
    return [choice for choice in flat(rows) if isinstance(parse_data(choice.data), MoveData)]


def link_in(message):
    """The word that a message's link button sends with `start`."""
    return unquote(next(choice.url for choice in message.menu if choice.url)).rpartition("=")[2]


def seals_in(messages):
    """Whole, from the buttons that copy them or from the text."""
    texts = (text for each in messages for text in (text_of(each), *(choice.copies for choice in each.menu)))
    return re.findall(r"[0-9a-f]{64}", " ".join(texts))


def text_of(message):
    """With the addresses of its link buttons."""
    return "\n".join([plain(message.full_text), *(choice.url for choice in message.menu if choice.url)])


class FakeChats:
    def __init__(self, hub, seed=0):
        self.hub = hub
        self.messages = defaultdict(list)  # all that was delivered, by address
        self.held = set()  # addresses whose messages stay queued
        self.broken = set()  # addresses whose messages fail
        self.players = {}
        self.rng = random.Random(seed)

    def group(self, platform="buttons", chat="group", topic=""):
        return Room(self, Place(platform, chat, topic))

    def alone(self, name="Alice", platform="buttons"):
        return Room(self, Place(platform, f"with {name}"), private=True).player(name)

    async def deliver(self):
        await self.hub.wait_for_jobs()
        ports = [self.hub.port(platform) for platform in STYLES]
        while due := [(port, to) for port in ports for to in port.waiting() if to not in self.held]:
            for port, address in due:
                queued = await port.take(address)
                if address in self.broken:
                    await port.failed(queued)
                else:
                    self.messages[address].append(queued.message)
                    await port.delivered(queued)
            await self.hub.wait_for_jobs()

    async def submit(self, event, admin=False):
        async def is_admin():
            return admin

        answer = await self.hub.port("buttons").submit(event, is_admin)
        await self.deliver()
        return await answer.later() if answer.later else answer

    async def wait(self, seconds):
        await self.hub.advance(seconds)
        await self.deliver()

    def read(self, look):
        """`look(step)` at what is stored. It runs on the hub's thread, since pages read there too."""

        def read():
            found = look(Step(None, self.hub.store, 0))
            self.hub.store.keep()
            return found

        return self.hub._database_thread.submit(read).result()

    async def wait_until(self, time):
        """Hour by hour, since the bot takes a longer jump for its own absence."""
        while (left := time - self.hub.clock()) > 0:
            await self.wait(left % 3600 or 3600)

    def table(self, key):
        """A table as it is stored. Only while the hub is at rest."""
        return self.read(lambda step: step.store.get(Table, key))

    async def play(self, key, moves=10_000):
        """People move at random, wherever they are asked to, until the game ends or has had these moves."""
        for _ in range(moves):
            if (table := self.table(key)).stage is not Stage.PLAYING:
                return
            index = next(index for index in table.game.to_act if table.seats[index].active)
            seat, spot = table.seats[index], table.spot_of(index)
            if spot.owner or not self.players[seat.person, seat.place].sender.style.buttons:
                shown = self.messages[spot.address if spot.owner else seat.person]
                prompt = next(
                    message for message in reversed(shown) if message.table == key and message.choices
                )
                choices = [choice for choice in moves_in(prompt.choices) if "back" not in choice.data]
                await self.alone(self.names(table.seats)[index], seat.person.platform).choose(
                    self.rng.choice(choices)
                )
            else:
                await self.players[seat.person, seat.place].move()

    def names(self, seats):
        return self.read(lambda step: names_of(step, seats, catalogue("en")))

    def stored(self):
        """Every stored document, to show that something changed nothing."""
        return self.read(lambda step: step.store._db.execute("SELECT * FROM documents").fetchall())

    def count(self):
        return sum(map(len, self.messages.values()))


class Room:
    def __init__(self, chats, place, private=False):
        self.chats, self.place, self.private = chats, place, private

    def player(self, name, id=None, **traits):
        person = Person(self.place.platform, id or name.lower())
        style = STYLES[self.place.platform]
        player = Player(self, Sender(person, name, self.place, style, private=self.private, **traits))
        self.chats.players[person, self.place] = player
        return player

    async def start(self, setup, *names):
        """Deal a game to these people. The first is the host."""
        players = [self.player(name) for name in names or ("Alice", "Bob")]
        await players[0].say(f"new {setup}")
        for player in players[1:]:
            await player.say("join")
        await players[0].say("deal")
        return players

    @property
    def messages(self):
        return self.chats.messages[self.place]

    @property
    def last(self):
        return text_of(self.messages[-1])

    @property
    def transcript(self):
        return "\n\n".join(map(text_of, self.messages))

    @property
    def board(self):
        """The last one of the table that has the place's board."""
        table = self.table
        boards = (message for message in reversed(self.messages) if message.role is not Role.NOTE)
        return next(message for message in boards if table is None or message.table == table.key)

    @property
    def table(self):
        """The table as it is stored. Only while the hub is at rest."""
        return self.chats.read(lambda step: finding.table_at(step, self.place))

    @property
    def names(self):
        """Of the seats at the table that has the board."""
        return self.chats.names(self.table.seats)

    @property
    def awaited(self):
        table = self.table
        seats = [table.seats[index] for index in table.game.to_act]
        return [self.chats.players[seat.person, seat.place] for seat in seats if seat.active]

    async def play_until(self, done=lambda table: False):
        """People move at random until the game ends, or `done`. Returns whether it was `done`."""
        while self.table.stage is Stage.PLAYING:
            if done(self.table):
                return True
            await self.awaited[0].move()
        return False

    async def rematch(self):
        """Everyone at the last game asks for the next."""
        for seat in self.table.seats + self.table.queue:
            if seat.person and self.table.stage is not Stage.PLAYING:
                await self.chats.players[seat.person, seat.place].say("rematch")

    async def reach(self, position):
        """Play, and play again, until a person is awaited in a position that suits their view."""

        def there(table):
            return any(position(table.game.view(player.seat)) for player in self.awaited)

        for _ in range(30):
            if await self.play_until(there):
                return self.awaited[0]
            await self.rematch()
        raise AssertionError("the position never came up")


class Player:
    def __init__(self, room, sender):
        self.room, self.chats, self.sender = room, room.chats, sender
        self.person, self.name = sender.person, sender.name

    def _sender(self, **traits):
        return replace(self.sender, **{"input_id": str(next(_INPUT_IDS))} | traits)

    async def say(self, text, admin=False, addressed=False, **traits):
        """A command. Returns the last thing said in the room."""
        await self.chats.submit(Command(self._sender(**traits), text, addressed), admin)
        return self.room.last if self.room.messages else ""

    async def type(self, text, table="", **traits):
        await self.chats.submit(Typed(self._sender(**traits), text, table))

    async def choose(self, choice, in_panel=False, admin=False, **traits):
        data = choice if isinstance(choice, str) else choice.data
        return await self.chats.submit(Chosen(self._sender(**traits), data, in_panel), admin)

    async def tap(self, label, message=None, admin=False):
        choices = flat((message or self.room.board).choices)
        return await self.choose(next(choice for choice in choices if label in choice.label), admin=admin)

    async def tap_latest(self, label):
        """Where it was last offered: in the room, or else in private."""
        offering = (
            m
            for m in reversed(self.private_messages + self.room.messages)
            if any(label in c.label for c in m.menu)
        )
        return await self.tap(label, next(offering), admin=True)

    @property
    def table(self):
        """The live table where this person sits."""
        (table,) = self.chats.read(lambda step: finding.tables_of(step, self.person))
        return table

    @property
    def seat(self):
        return self.room.table.seat_of(self.person)

    @property
    def private_messages(self):
        return self.chats.messages[self.person]

    async def menu(self):
        """The legal moves as this person finds them, and whether that is in a panel."""
        if choices := moves_in(self.room.board.choices):
            legal = {str(move) for move in self.view.moves}
            return [choice for choice in choices if parse_data(choice.data).move in legal], False
        if self.sender.style.buttons:
            return moves_in((await self.tap("My cards")).panel.choices), True
        return moves_in(
            next(message for message in reversed(self.private_messages) if message.choices).choices
        ), False

    @property
    def view(self):
        return self.room.table.view(self.seat)

    async def move(self, notation=None):
        choices, in_panel = await self.menu()
        wanted = [
            c
            for c in choices
            if parse_data(c.data).move == notation or (not notation and "back" not in c.data)
        ]
        return await self.choose(self.chats.rng.choice(wanted), in_panel)
