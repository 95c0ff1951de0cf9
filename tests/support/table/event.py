"""A tournament, as its players see it."""

from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.play.model import Stage

NAMES = ["Anna", "Ben", "Cyril", "Dana", "Eva", "Filip", "Gita", "Hugo", "Iva", "Jan"]


class Event:
    """A room's tournament. The first of its players organises it."""

    def __init__(self, room, count):
        self.room, self.players = room, [room.player(name) for name in NAMES[:count]]
        self.organiser = self.players[0]

    @classmethod
    async def begun(cls, room, words, count):
        event = cls(room, count)
        await event.organiser.say("settings zone UTC", admin=True)
        await event.organiser.say(f"tournament {words}")
        for player in event.players:
            await player.say("tournament join")
        await event.organiser.say("tournament start")
        return event

    @property
    def stored(self):
        chat = tag("in", self.room.place.chat_key)
        return self.room.chats.read(lambda step: next(step.store.newest(Tournament, chat)))

    @property
    def news(self):
        """The message that told of the last change. Where boards are edited, it comes before the board."""
        return self.room.messages[-2 if self.organiser.sender.style.buttons else -1]

    def side(self, fixture, side):
        people = self.stored.entrants[self.stored.fixtures[fixture].sides[side]].people
        return [self.room.chats.players[person, self.room.place] for person in people]

    async def ready(self, fixture):
        for side in (0, 1):
            for player in self.side(fixture, side):
                await player.say(f"tournament ready {self.side(fixture, 1 - side)[0].name}")
        return self.stored.fixtures[fixture].table

    async def win(self, fixture, side):
        await self.ready(fixture)
        for player in self.side(fixture, 1 - side):
            await player.say("concede")

    async def play_all(self):
        """As many fixtures at once as have their players free."""
        while self.stored.stage is Stage.PLAYING:
            busy, keys = set(), []
            for number, fixture in enumerate(self.stored.fixtures):
                if fixture.is_open and busy.isdisjoint(fixture.sides):
                    busy |= {*fixture.sides}
                    keys.append(await self.ready(number))
            assert all(self.room.chats.table(key).stage is Stage.PLAYING for key in keys)
            for key in keys:
                await self.room.chats.play(key)
