"""Kills the bot at random moments while several tables play, then compares the records with what was sent."""

import asyncio
import itertools
import re
import time
from collections import Counter

from tests.support.stress.players import MatrixPlayer
from tests.support.telegram.chats import BOT

OUTAGE = 35  # seconds, longer than the turn clock
DURING_START = 0.15  # the share of kills that come while the bot is starting
LONG_RUN_EVERY = 4  # kills; without some longer runs, the search for `hard` would never finish a move
# What an input would be told if it were applied a second time.
REPEATED = re.compile("out of date|not your turn|already|before this turn|No table is open")
# What Python prints in a search process whose parent was killed while it was starting it.
ORPHANED_SEARCH = re.compile(r"Traceback.*\n.*\n.*in spawn_main\n(?:  .*\n)+EOFError: Ran out of input")


async def crash(deployment, kills, tables, *, outage_every=0):
    """`tables` pairs a way to start a game with the games to play in turn, until the last kill."""
    killed_at, deployment.clock = [], "30 s"  # the shortest

    async def keep_killing():
        bot, chance, start_takes = deployment.bot, deployment.chance, 0
        while len(killed_at) < kills:
            if start_takes and chance.random() < DURING_START:
                await asyncio.sleep(chance.uniform(0, start_takes))
            else:
                began = time.monotonic()
                await bot.ready()
                start_takes = time.monotonic() - began
                await deployment.advance(chance.randint(0, 5), chance.choice(list(deployment.relays)))
                if len(killed_at) % LONG_RUN_EVERY == LONG_RUN_EVERY - 1:
                    await deployment.advance_all()
                await asyncio.sleep(chance.uniform(0, 0.1))
            assert await bot.stop(kill=True) == -9, bot.log
            killed_at.append(time.time())
            if outage_every and len(killed_at) % outage_every == 0:
                await asyncio.sleep(OUTAGE)
            await bot.start(wait=False)

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(keep_killing())
        for table in tables:
            tasks.create_task(deployment.keep_playing(*table, lambda: len(killed_at) == kills))
    return check(deployment, killed_at)


def check(deployment, killed_at):
    tally, tables = Counter(kills=len(killed_at)), deployment.tables()
    assert len(tables) == len(deployment.games)
    for game in deployment.games:
        tally[f"{game.check(tables).setup.game} games"] += 1
        for player in game.players:
            tally[f"{player.person.platform} moves"] += len(player.sent)
            assert not REPEATED.search("\n".join(player.texts())), player.texts()
    users = {
        player.user
        for game in deployment.games
        for player in game.players
        if isinstance(player, MatrixPlayer)
    }
    rooms = {
        post.room: user.sees(post.room, by=deployment.account)
        for user in users
        for post in _one_post_per_room(user)
    }
    for posts in rooms.values():
        tally["matrix events"] += len(posts)
        assert_shown_once(posts)
    for chat in deployment.telegram.api.chats.values():
        sent = [message for message in chat.messages if message.sender is BOT and not message.only_for]
        tally["telegram messages"] += len(sent)
        tally["telegram repeats"] += count_repeats(sent, killed_at)
    assert "Traceback" not in ORPHANED_SEARCH.sub("", deployment.bot.log)
    return tally


def _one_post_per_room(user):
    return {post.room: post for post in user.posts}.values()


def assert_shown_once(posts):
    """A message can be a text and a poll, so each is compared with the last of its own type."""
    last = {}
    for post in posts:
        assert post.type != "m.room.encrypted", "it cannot be decrypted"
        assert last.get(post.type) != post.content, post.text
        last[post.type] = post.content


def count_repeats(messages, killed_at):
    """A message may come again only straight after itself, and only across a kill."""
    repeats, prompts = 0, set()
    for before, message in itertools.pairwise([None, *messages]):
        shown = _as_sent(message)
        if before and shown == _as_sent(before):
            assert any(before.date - 1 <= at <= message.date for at in killed_at), shown
            repeats += 1
        elif "\nm:" in shown:  # It names its decision, so it cannot recur by chance.
            assert shown not in prompts, shown
            prompts.add(shown)
    return repeats


def _as_sent(message):
    return message.versions[0].partition("\n")[2]
