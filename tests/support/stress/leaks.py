"""Holds all that people received through the real adapters against what the tables addressed to them.

The tables' side is covered by the audit in `tests.support.table.secrecy`. This shows that an adapter adds nothing to
it but its own fixed phrases, and gives none of it to anyone else.
"""

import copy
import html
import re
import stat
import sys
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from unittest.mock import patch

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Answer, Scene
from brloh.chatbots.matrix.menus import FIELD
from brloh.chatbots.text.markup import plain
from tests.support.matrix.people import PASSWORD
from tests.support.stress import journaling
from tests.support.stress.deployment import open_deployment
from tests.support.stress.players import MatrixGuest, options_of
from tests.support.telegram.bot_api import TOKEN

OWN_PHRASES = re.compile(
    r"\d+/\d+( · tap again for more)?|One moment…|Telegram limits how fast .*"
    r"|Answer with a number\.|Tap your choice"
)
NOT_CONTENT = {FIELD, "msgtype", "format", "kind", "m.mentions", "m.relates_to"}
CURIOSITY = 0.1  # how often each person peeks, and how often they forge the awaited player's choice


@asynccontextmanager
async def watched_venue(homeserver, folder):
    """`deployment.shown` has every state that a Telegram message has ever been in."""
    with patch("tests.support.serving.BRLOH", [sys.executable, "-P", journaling.__file__]):
        async with open_deployment(homeserver, folder) as deployment:
            deployment.shown, show = [], deployment.telegram.api._shown

            def keep(message, prefix):
                deployment.shown.append(copy.copy(message))
                return show(message, prefix)

            deployment.telegram.api._shown = keep
            yield deployment


async def play_nosily(deployment, setup, people, *, pictures):
    """The last of `people` only watches. Everyone keeps peeking, and trying to move for others."""
    sitting = await deployment.deal(setup, people[:-1], pictures=pictures)
    tally = Counter(games=1)

    async def pry(awaited, menu):
        for other in people:
            if deployment.chance.random() < CURIOSITY:
                await other.peek()
            # With Suppino several are awaited, and each would rightly move for themselves.
            if (
                other is not awaited
                and deployment.chance.random() < CURIOSITY
                and "offer" not in menu[0].move
            ):
                await other.forge(deployment.chance.choice(menu))
                tally["forged choices"] += 1

    await sitting.play(pry)
    await people[-1].reads("🏆")
    sitting.check()  # A forged move would be in the record, and in nobody's notes.
    return tally


class Addressed:
    """All that the tables said to some addresses."""

    def __init__(self, said, pictures):
        self.data, self.pictures, texts = set(), set(), []
        for item in said:
            if isinstance(item, Answer):
                texts.append(item.text)
                item = item.panel
            if item:
                choices = [choice for row in item.choices for choice in row]
                texts += [
                    getattr(item, "full_text", item.text),
                    *(f"{c.label}\n{c.caption}" for c in choices),
                ]
                self.data |= {choice.data for choice in choices}
                self.pictures |= pictures[repr(item.scene)]
        self.lines = {line.strip() for text in texts for line in f"{text}\n{plain(text)}".splitlines()}

    def has(self, kind, item):
        if kind != "lines":
            return item in getattr(self, kind)
        return item in self.lines or OWN_PHRASES.fullmatch(item) or any(item in line for line in self.lines)


class Journal:
    def __init__(self, folder):
        self._messages, self._answers, self._pictures = (defaultdict(kind) for kind in (list, list, set))
        for key, item in journaling.read_journal(folder):
            if isinstance(item, Scene):
                self._pictures[repr(item)].add(key)
            else:
                (self._answers if isinstance(item, Answer) else self._messages)[key].append(item)

    def public(self, guest):
        messages = self._messages[Place(guest.person.platform, guest.chat)]
        return Addressed([message for message in messages if not message.secret], self._pictures)

    def private(self, guest):
        rooms = {post.room for post in guest.posts()} - {guest.chat} if isinstance(guest, MatrixGuest) else ()
        addresses = (guest.person, *(Place("matrix", room) for room in rooms))
        messages = [message for address in addresses for message in self._messages[address]]
        return Addressed(messages + self._answers[guest.person], self._pictures)


async def received(deployment, guest):
    """What a guest got in public, and in private, as lists of (kind, item)."""
    public, private = [], []
    if isinstance(guest, MatrixGuest):
        for post in guest.posts():
            items = public if post.room == guest.chat else private
            if post.content.get("msgtype") == "m.image":
                items.append(("pictures", journaling.fingerprint(await guest.user.download(post))))
            else:
                items += [("data", data) for data in options_of(post)] + list(_in_event(post.content))
        return public, private
    user = guest.member.user
    for message in deployment.shown:
        if message.chat is guest.member.chat and message.only_for in (None, user):
            items = private if message.only_for else public
            items += _lines("\n".join([message.text, *(button.label for button in message.buttons)]))
            items += [("data", button.data) for button in message.buttons]
            items += [("pictures", journaling.fingerprint(message.photo))] if message.photo else []
    for tap in deployment.telegram.api.taps.values():
        private += _lines(tap.text) if tap.user is user else []
    return public, private


def _in_event(value, key=""):
    if isinstance(value, dict):
        yield from (item for name in set(value) - NOT_CONTENT for item in _in_event(value[name], name))
    elif isinstance(value, list):
        yield from (item for part in value for item in _in_event(part))
    elif key == "id":
        yield "data", value
    elif isinstance(value, str):
        if key == "formatted_body":
            value = html.unescape(re.sub("<.*?>", "", value.replace("<br>", "\n")))
        yield from _lines(re.sub(r"(?m)^(\d+\.|\*) ", "", value))  # a menu's numbers, and the mark of an edit


def _lines(text):
    return [("lines", line.strip()) for line in text.splitlines() if line.strip()]


def strays(items, addressed):
    return [(kind, item) for kind, item in set(items) if not addressed.has(kind, item)]


async def check_received(deployment, people):
    """Returns how many items were checked."""
    journal, tally = Journal(deployment.bot.folder), Counter()
    for guest in people:
        public, private = await received(deployment, guest)
        assert not (found := strays(public, journal.public(guest))), found
        assert not (found := strays(private, journal.private(guest))), found
        tally.update(kind for kind, _ in public + private)
        if guest is people[0]:  # The check can fail: these cards in anyone else's hands would be caught.
            assert strays(private, journal.public(guest)) and strays(private, journal.private(people[-1]))
    return tally


def check_host(deployment):
    """While serving: the log holds no credential and no seed, and nobody else can read the data."""
    bot, tables = deployment.bot, deployment.tables()
    stored = "".join(file.read_text() for file in (bot.data_dir / "matrix").glob("*.json"))
    access_token = re.search(r"syt_\w+", stored)[0]
    seeds = [str(seed) for table in tables for seed in (table.ai_seed, table.game.record()["seed"])]
    assert not [
        secret for secret in (TOKEN.split(":")[1], PASSWORD, access_token, *seeds) if secret in bot.log
    ]
    files = [bot.data_dir, *bot.data_dir.rglob("*")]
    assert {"brloh.db", "brloh.db-wal", "keys.db"} <= {file.name for file in files}
    assert not [file for file in files if file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]
    assert "Traceback" not in bot.log


async def spy_on(deployment, platform, setup, *, pictures):
    names = ("Anna", "Ben", "Olga")
    people = deployment.group(*names) if platform == "telegram" else await deployment.room(*names)
    tally = await play_nosily(deployment, setup, people, pictures=pictures)
    return tally + await check_received(deployment, people)
