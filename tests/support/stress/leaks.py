"""Compares all that people received through the real adapters with what the tables addressed to them.

`tests.support.table.secrecy` checks what the tables say. This checks that an adapter adds only its own
fixed phrases, and delivers nothing to anyone else.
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
from brloh.chatbots.matrix.content import NO_ANSWER
from brloh.chatbots.matrix.prompts import FIELD
from brloh.chatbots.text.markup import plain
from tests.support.matrix.people import PASSWORD
from tests.support.stress import journaling
from tests.support.stress.deployment import open_deployment
from tests.support.stress.players import MatrixPlayer, options_of
from tests.support.telegram.bot_api import TOKEN

OWN_PHRASES = re.compile(
    r"\d+/\d+( · tap again for more)?|One moment…|Telegram limits how fast .*"
    r"|Answer with a number\.|Tap your choice|Chosen|This choice is over|–|The game is over"
)
NOT_CONTENT = {FIELD, "msgtype", "format", "kind", "m.mentions", "m.relates_to"}
INTRUSION_RATE = 0.1  # how often each person asks for their hand, or forges the awaited player's choice


@asynccontextmanager
async def journaled_deployment(homeserver, folder):
    """`deployment.shown` has every state that a Telegram message has ever been in."""
    with patch("tests.support.serving.BRLOH", [sys.executable, "-P", journaling.__file__]):
        async with open_deployment(homeserver, folder) as deployment:
            deployment.shown, show = [], deployment.telegram.api._shown

            def keep(message, prefix):
                deployment.shown.append(copy.copy(message))
                return show(message, prefix)

            deployment.telegram.api._shown = keep
            yield deployment


async def play_with_intrusions(deployment, setup, people, *, pictures):
    """The last of `people` only watches. Everyone keeps asking for their hand, and moving for others."""
    game = await deployment.deal(setup, people[:-1], pictures=pictures)
    tally = Counter(games=1)

    async def intrude(awaited, menu):
        for other in people:
            if deployment.chance.random() < INTRUSION_RATE:
                await other.ask_for_hand()
            # With Suppino several are awaited, and each would rightly move for themselves.
            if (
                other is not awaited
                and deployment.chance.random() < INTRUSION_RATE
                and "offer" not in menu[0].move
            ):
                await other.forge(deployment.chance.choice(menu))
                tally["forged choices"] += 1

    await game.play(intrude)
    await people[-1].reads("🏆")
    game.check()  # A forged move would be in the record, but not among the moves that anyone sent.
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

    def public(self, player):
        messages = self._messages[Place(player.person.platform, player.chat)]
        return Addressed([message for message in messages if not message.secret], self._pictures)

    def private(self, player):
        rooms = (
            {post.room for post in player.posts()} - {player.chat} if isinstance(player, MatrixPlayer) else ()
        )
        addresses = (player.person, *(Place("matrix", room) for room in rooms))
        messages = [message for address in addresses for message in self._messages[address]]
        return Addressed(messages + self._answers[player.person], self._pictures)


async def received(deployment, player):
    """What a player got in public, and in private, as lists of (kind, item)."""
    public, private = [], []
    if isinstance(player, MatrixPlayer):
        for post in (*player.posts(), *player.closed_polls()):
            items = public if post.room == player.chat else private
            if post.content.get("msgtype") == "m.image":
                items += _lines(post.text) if post.calls else []  # its caption
                items.append(("pictures", journaling.fingerprint(await player.user.download(post))))
            else:
                items += [("data", data) for data in options_of(post)] + list(_in_event(post.content))
        return public, private
    user = player.member.user
    for message in deployment.shown:
        if message.chat is player.member.chat and message.only_for in (None, user):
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
    elif key == "id" and value != NO_ANSWER:
        yield "data", value
    elif isinstance(value, str) and key != "id":
        if key == "formatted_body":
            value = html.unescape(re.sub("<summary>SHA-256</summary>|<.*?>", "", value.replace("<br>", "\n")))
        yield from _lines(re.sub(r"(?m)^(\d+\.|\*) ", "", value))  # a menu's numbers, and the mark of an edit


def _lines(text):
    return [("lines", line.strip()) for line in text.splitlines() if line.strip()]


def unaddressed(items, addressed):
    return [(kind, item) for kind, item in set(items) if not addressed.has(kind, item)]


async def check_received(deployment, people):
    """Returns how many items were checked."""
    journal, tally = Journal(deployment.bot.folder), Counter()
    for player in people:
        public, private = await received(deployment, player)
        assert not (found := unaddressed(public, journal.public(player))), found
        assert not (found := unaddressed(private, journal.private(player))), found
        tally.update(kind for kind, _ in public + private)
        if player is people[0]:  # Shows that the check would notice a hand that reached someone else.
            assert unaddressed(private, journal.public(player)) and unaddressed(
                private, journal.private(people[-1])
            )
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


async def check_game(deployment, platform, setup, *, pictures):
    names = ("Anna", "Ben", "Olga")
    people = deployment.group(*names) if platform == "telegram" else await deployment.room(*names)
    tally = await play_with_intrusions(deployment, setup, people, pictures=pictures)
    return tally + await check_received(deployment, people)
