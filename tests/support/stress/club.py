"""A club of twelve plays a league in pairs, on injected time and through a real adapter.

Each member is online for a few hours a week, and comes to a time that they have agreed to. One is
unreliable, and one is a sore loser. The season is what is tested, so a game is decided by lot, and
the losing pair concedes it.
"""

import asyncio
import random
import re
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from brloh.ai import load_opponent
from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Command
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.table.club.model import CALL_SECONDS, Decided, Tournament
from brloh.chatbots.table.core.documents import DAY, HOUR, tag
from brloh.chatbots.table.play.commands.lobby import PARTNER_SECONDS
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.rules.readiness import ANSWER_SECONDS, READY_SECONDS
from brloh.chatbots.text.markup import plain
from tests.support.serving import Time, running_hub, seeded_config

ZONE = ZoneInfo("Europe/Prague")
FIRST_DAY = datetime(2027, 3, 8, 18, tzinfo=ZONE).timestamp()  # Summer time begins in the third round.
PAIRS = ("Vlci", "Lišky", "Rysi", "Sovy", "Jezevci", "Kuny")
NAMES = [f"{pair} {letter}" for pair in PAIRS for letter in "AB"]
UNRELIABLE, SORE_LOSER = NAMES[-3], NAMES[-1]
RESTART_HOURS = 5 * 24 + 7
TIMEOUT = 120


class Port(HubPort):
    """It keeps what was delivered, with the time, and tells when an input has been through."""

    def __init__(self, club, platform):
        super().__init__(club.hub, platform)
        self.club, self.is_ready = club, False

    async def wait_for_messages(self):
        self.is_ready = True
        self.club.changed.set()
        await super().wait_for_messages()

    async def submit(self, event, is_admin=None):
        answer = await super().submit(event, is_admin)
        self.club.heard += isinstance(event, Command)
        self.club.changed.set()
        return answer

    async def delivered(self, queued):
        await super().delivered(queued)
        self.club.posts.append((self.club.time.now, queued.message))
        self.club.changed.set()

    async def failed(self, queued, **reason):
        await super().failed(queued, **reason)
        self.club.changed.set()


@dataclass
class Member:
    name: str
    person: Person
    write: object  # `await write(text, private)`
    online: set  # (weekday, hour)
    can_play: set  # likewise: the times that they would agree to


class Club:
    def __init__(self, folder, platform, adapter, seed=0):
        """`adapter(port)` is a context in which the platform's adapter serves that port."""
        self.folder, self.platform, self.adapter, self.seed = folder, platform, adapter, seed
        self.time, self.chance, self.changed = Time(FIRST_DAY), random.Random(seed), asyncio.Event()
        self.members, self.posts, self.heard, self.restarts = [], [], 0, 0
        self.earned = {}  # by a table's key, the entrant who may win it
        self.agreed, self.writing = set(), set()
        self._running = AsyncExitStack()

    async def __aenter__(self):
        config = seeded_config(self.seed + 1000 * self.restarts)
        config = replace(config, opponent=lambda game, level, seed: load_opponent("scripted", seed))
        hub = running_hub(self.folder / "club.db", time=self.time, config=config)
        self.hub = await self._running.enter_async_context(hub)
        self.port = Port(self, self.platform)
        await self._running.enter_async_context(self.adapter(self.port))
        await self.until(lambda: self.port.is_ready)
        return self

    async def __aexit__(self, *_):
        await self._running.aclose()

    def enrol(self, name, person, write):
        evenings = [(day, hour) for day in range(7) for hour in (18, 20)]
        online = {(day, self.chance.randint(7, 22)) for day in self.chance.sample(range(7), 5)}
        self.members.append(Member(name, person, write, online, set(self.chance.sample(evenings, 6))))

    async def until(self, condition):
        async with asyncio.timeout(TIMEOUT):
            while not condition():
                self.changed.clear()
                await self.changed.wait()

    async def settled(self):
        await self.hub.wait_for_jobs()
        await self.until(lambda: not self.port.waiting())

    async def say(self, member, text, private=False):
        heard = self.heard
        self.writing.add((member.person, self.time.now // HOUR))
        await member.write(text, private)
        await self.until(lambda: self.heard > heard)
        await self.settled()

    async def wait(self, seconds):
        await self.hub.advance(seconds)
        await self.settled()

    async def stored(self, kind=Tournament, key=None):
        found = []

        def read(step):
            key_ = key or step.store.find(Tournament, tag("names", self.members[0].person))[0].key
            found.append((document := step.store.get(kind, key_)) and document.model_copy(deep=True))

        await self.hub.apply(read)
        return found[0]

    async def play_season(self):
        organiser = self.members[0]
        for words in ("settings pictures off", "settings zone Prague", "tournament league smecka pairs"):
            await self.say(organiser, words)
        for member in self.members:
            await self.say(member, f"tournament join {member.name.split()[0]}")
            await self.say(member, "start", private=True)
        self.posts.clear()
        await self.say(organiser, "tournament start")
        hours = 0
        while (await self.stored()).stage is Stage.PLAYING:
            await self.wait(HOUR - self.time.now % HOUR)
            await self._spend_the_hour()
            if (hours := hours + 1) % RESTART_HOURS == 0:
                await self.__aexit__()
                self.restarts += 1
                await self.__aenter__()
        return await self.stored()

    async def _spend_the_hour(self):
        league, hour = await self.stored(), hour_of(self.time.now)
        fixtures = [each for each in league.fixtures if each.is_open and each.round == league.round]
        for fixture in fixtures:
            if fixture.table and fixture.table not in self.earned:
                await self._meet(league, fixture)
        for member in (each for each in self.members if hour in each.online):
            if member.name != UNRELIABLE or self.chance.random() < 0.3:
                await self._look_in(member)
        if hour == (1, 3):
            await self._call_the_sleepers(self.members[-1])

    async def _own_fixture(self, member):
        league = await self.stored()
        fixtures = league.open_fixtures(league.entrant_of(member.person))
        return league, next((each for each in fixtures if each.round == league.round), None)

    async def _look_in(self, member):
        """Tick the offers that suit, and offer a few more unless a rival's is among them."""
        league, fixture = await self._own_fixture(member)
        if fixture is None or fixture.meeting is None:
            return
        meeting, now = fixture.meeting, self.time.now
        start = int(now - now % HOUR)
        suiting = [
            t for t in range(start + HOUR, int(league.deadline), HOUR) if hour_of(t) in member.can_play
        ]
        ticks = [time for time in suiting if time in meeting.ticks]
        own = [t for t in meeting.open_times(now) if next(iter(meeting.ticks[t]), "") == member.person.key]
        if meeting.fixed is None:
            ticks += [time for time in suiting if time not in ticks and time > now + DAY][
                : max(3 - len(own), 0)
            ]
        if ticks := [time for time in ticks if not meeting.suits(time, member.person)]:
            self.agreed |= {(member.name, time) for time in ticks}
            times = (f"{datetime.fromtimestamp(time, ZONE):%d.%m. %H:%M}" for time in ticks)
            await self.say(member, f"when {', '.join(times)}", private=True)

    async def _meet(self, league, fixture):
        key = fixture.table
        pairs = [
            [m for m in self.members if m.person in league.entrants[side].people] for side in fixture.sides
        ]
        time = (await self.stored(Table, key)).call.at
        is_late = {UNRELIABLE: self.chance.random() < 0.7}
        came = [
            [m for m in pair if (m.name, time) in self.agreed and not is_late.get(m.name)] for pair in pairs
        ]
        for member in came[0] + came[1]:
            await self.say(member, "tournament ready")
        if came[0] + came[1] and (await self.stored(Table, key)).stage is Stage.LOBBY:
            await self.wait(PARTNER_SECONDS if all(came) else CALL_SECONDS)
            for member in came[0] + came[1]:
                await self.say(member, "tournament ready")
            await self.say((came[0] + came[1])[0], "deal" if all(came) else "claim")
        self.earned[key] = next((side for side, pair in zip(fixture.sides, came, strict=True) if pair), None)
        if all(came):
            lost = next((n for n in (0, 1) if self.members[-1] in came[n]), self.chance.randrange(2))
            self.earned[key] = fixture.sides[1 - lost]
            await self._lose(came[lost], came[1 - lost][0])

    async def _lose(self, losers, winner):
        if (cheat := self.members[-1]) not in losers:
            for member in losers:
                await self.say(member, "concede")
            await self.say(winner, "claim")
            return
        for trick in ("clock off", f"kick {winner.name}", "stop yes", "claim", "tournament end yes", "pause"):
            await self.say(cheat, trick)
        await self.wait(READY_SECONDS + 1)
        for trick in ("resume", "stop yes", "resume", "claim"):
            await self.say(cheat, trick)
        for member in [winner, *losers]:
            await self.say(member, "resume")
        await self.wait(ANSWER_SECONDS)
        await self.say(winner, "resume")
        for member in losers:
            await self.say(member, "leave")
        await self.say(cheat, "stop yes")
        await self.say(winner, "claim")

    async def _call_the_sleepers(self, cheat):
        if (await self._own_fixture(cheat))[1]:
            await self.say(cheat, "tournament ready")
            self.earned[(await self._own_fixture(cheat))[1].table] = None
            await self.wait(CALL_SECONDS)
            for trick in ("claim", "deal", "deal", "when 4:00"):
                await self.say(cheat, trick, private=trick.startswith("when"))

    def figures(self, league):
        odd = {league.entrant_of(m.person) for m in self.members if m.name in (UNRELIABLE, SORE_LOSER)}
        willing = [each for each in league.fixtures if odd.isdisjoint(each.sides)]
        at_tables = [each for each in league.fixtures if each.table and each.winner is not None]
        rung = [(person, time) for time, message in self.posts for person in message.calls]
        asleep = [time for person, time in rung if (person, time // HOUR) not in self.writing]
        news = (time for time, message in self.posts if is_news(message, league))
        return {
            "willing": len(willing),
            "played": sum(each.decided is Decided.PLAYED for each in willing),
            "played in all": sum(each.decided is Decided.PLAYED for each in league.fixtures),
            "unearned": sum(self.earned[each.table] != each.winner for each in at_tables),
            "rung at night": sum(not 8 <= hour_of(time)[1] < 22 for time in asleep),
            "most posts in a day": max(
                Counter(datetime.fromtimestamp(t, ZONE).date() for t in news).values()
            ),
            "restarts": self.restarts,
        }


def is_news(message, league):
    """A post in the group about the league, rather than a game's, an edit or the answer to a command."""
    is_about_it = re.search(r"league in pairs|^\d+\. .+ \d:\d ", plain(message.full_text), re.MULTILINE)
    return message.to == league.place and not message.amends and is_about_it


def hour_of(time):
    local = datetime.fromtimestamp(time, ZONE)
    return local.weekday(), local.hour
