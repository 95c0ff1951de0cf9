"""Someone who plays from what their app shows, and nothing else."""

import itertools
import random
import re
import sqlite3
import time
from contextlib import closing

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.storage.database import FILE_NAME
from brloh.chatbots.table.play.model import Table
from tests.support.matrix.people import POLL

TROPHY = "🏆"
WAYS = ("vote", "number", "reply")
PREFERRED = r"(?i)open|pay|defend"  # the moves that bring a Medvěd game nearer its end
AVOIDED = r"(?i)^back"


class Player:
    def __init__(self, user, ways=WAYS, seed=0):
        self.user, self.answers = user, []  # when each was given
        self._ways, self._chance = itertools.cycle(ways), random.Random(seed)
        self._answered = -1  # an index into the user's posts

    def prompt(self):
        """The newest menu that asks this person, unless they have answered it."""
        before = {}
        found = None
        for index, post in enumerate(self.user.posts):
            lead = before.get(post.room)
            follows_call = post.type == POLL and lead and self.user.id in lead.calls and not lead.menu
            if index > self._answered and post.menu and (self.user.id in post.calls or follows_call):
                found = post
            if post.menu or post.calls:
                before[post.room] = post
        return found

    async def answer(self, prompt, pattern=""):
        """Pick an option, the first that matches if there is a pattern, in this player's next way."""
        user = self.user
        self._answered = position = user.posts.index(prompt)
        self.answers.append(time.monotonic())
        number = prompt.number(pattern) if pattern else self._pick(prompt.menu)
        way = next(self._ways)
        if way == "vote" and len(prompt.menu) <= 20:

            def poll():
                return next(
                    (p for p in user.posts[position:] if p.room == prompt.room and p.type == POLL), None
                )

            await user.vote(await user.until(poll, "the poll"), number)
        elif way == "reply":
            await user.reply(prompt, number)
        else:
            await user.say(prompt.room, number)

    async def play(self, room, answers=None):
        """Answer prompts until the result is posted in `room`, and return it; or stop after some answers."""

        def result():
            return next((post for post in self.user.sees(room) if TROPHY in post.text), None)

        while not result() and len(self.answers) != answers:
            await self.user.until(lambda: result() or self.prompt(), "a prompt or the result")
            if not result():
                await self.answer(self.prompt())
        return result()

    def _pick(self, menu):
        preferred = [number for number, text in menu.items() if re.search(PREFERRED, text)]
        others = [number for number, text in menu.items() if not re.search(AVOIDED, text)]
        return self._chance.choice(preferred or others)


def turns_of(user, served):
    """The runs of the user's moves in their game's record."""
    with closing(sqlite3.connect(served.data_dir / FILE_NAME)) as database:
        rows = database.execute("SELECT body FROM documents WHERE kind = 'table'").fetchall()
    person, tables = Person("matrix", user.id), [Table.model_validate_json(body) for (body,) in rows]
    [table] = [table for table in tables if table.seat_of(person) is not None]
    movers = [mover for mover, _ in itertools.groupby(mover for mover, _ in table.game.record()["moves"])]
    return movers.count(table.seat_of(person))
