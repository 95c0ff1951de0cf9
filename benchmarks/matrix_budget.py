"""How a rate-limited Matrix account keeps two tables going, and how often a player is notified.

Run from the checkout as `python -m benchmarks.matrix_budget [limited] [notifications]`.
The first part takes six minutes, and the second a few minutes.
"""

import asyncio
import itertools
import logging
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from brloh.chatbots.settings import Settings
from tests.support.matrix.people import People
from tests.support.matrix.player import Player, turns_of
from tests.support.matrix.synapse import synapse
from tests.support.serving import Served

TABLES = ("medved 3", "smecka 5")
DEFAULT_RATE = Settings.model_fields["matrix_rate"].default
COMMAND, ANSWER = "!rules river", "Two cards that lie face up"
COMMAND_PAUSE = 60  # seconds between an onlooker's commands
LONGEST_GAME = 330  # seconds, after which the figures are taken as they stand
TIMEOUT = 300


@asynccontextmanager
async def hosted(*, limited):
    with (
        tempfile.TemporaryDirectory() as name,
        synapse(Path(name), default_limits=limited, push=True) as server,
    ):
        async with People(server) as people:
            bot = await people.account()
            async with Served(Path(name), **bot.login, matrix_rate=DEFAULT_RATE if limited else 0) as served:
                yield people, bot, served


async def seat(people, bot, setup, *, encrypted):
    """A lobby with one person who taps and one who types, and an onlooker in its room."""
    tapper, typist, onlooker = users = await people("Alice", "Bob", "Eve")
    for user in users:
        user.timeout = TIMEOUT
    for user in () if encrypted else (tapper, typist):  # The rooms that the bot makes are encrypted.
        await user.open_room(bot, direct=True)
    room = await tapper.open_room(typist, onlooker, bot, encrypted=encrypted)
    await tapper.say(room, f"!new {setup}")
    await typist.reads(room, "!join")
    await typist.say(room, "!join")
    await tapper.reads(room, "Bob")
    for user in (tapper, typist):
        await user.room_with(bot)
    return room, [Player(tapper, ways=["vote"]), Player(typist, ways=["number"])], onlooker


async def play(room, players):
    """The times of the deal and of the end."""
    host = players[0].user
    deal = await host.say(room, "!deal")
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(player.play(room) for player in players)), LONGEST_GAME)
    return next(post.time for post in host.posts if post.id == deal), time.time()


async def keep_asking(user, room, waits):
    while True:
        await asyncio.sleep(COMMAND_PAUSE)
        sent = await user.say(room, COMMAND)
        answer = await user.reads(room, ANSWER)
        waits.append(answer.time - next(post.time for post in user.posts if post.id == sent))


async def limited_table(people, bot, setup):
    room, players, onlooker = await seat(people, bot, setup, encrypted=True)
    asking = asyncio.create_task(keep_asking(onlooker, room, waits := []))
    start, end = await play(room, players)
    asking.cancel()
    posts = {post.id: post for player in players for post in player.user.sees(by=bot) if post.time > start}
    closings = len(players[0].user.closed | players[1].user.closed)
    events, decisions = len(posts) + closings - len(waits), sorted(players[0].answers + players[1].answers)
    boards = [post.time for post in posts.values() if post.room == room and ANSWER not in post.text]
    pauses, silences = gaps(decisions), gaps(sorted([start, *boards, end]))
    print(
        f"  {setup}: {events} events for {len(decisions)} decisions, {events / len(decisions):.2f} each; "
        f"{statistics.median(pauses):.0f} s between decisions (median), {max(pauses):.0f} s at most; "
        f"the room's longest silence {max(silences):.0f} s; "
        f"{len(waits)} commands answered in {max(waits, default=0):.1f} s at most",
        flush=True,
    )


def gaps(times):
    return [later - earlier for earlier, later in itertools.pairwise(times)]


async def limited():
    print("Default limits, both tables at once, encrypted, instant answers:")
    async with hosted(limited=True) as (people, bot, _):
        await asyncio.gather(*(limited_table(people, bot, setup) for setup in TABLES))


async def notifications():
    print("Limit lifted, pictures on, not encrypted, so that Synapse's push rules see each event:")
    async with hosted(limited=False) as (people, bot, served):
        for setup in TABLES:
            room, players, onlooker = await seat(people, bot, setup, encrypted=False)
            start, _ = await play(room, players)
            for player in players:
                count, turns = await notified(player.user, bot, start), turns_of(player.user, served)
                asked = len(player.answers)
                print(
                    f"  {setup}, {player.user.name}: {count} notifications, {turns} turns, {asked} decisions"
                )
            print(f"  {setup}, an onlooker: {await notified(onlooker, bot, start)} notifications", flush=True)


async def notified(user, bot, since):
    listed = (await user.api("GET", "notifications?limit=500"))["notifications"]
    events = [each["event"] for each in listed]
    return sum(event["sender"] == bot.id and event["origin_server_ts"] > 1000 * since for event in events)


def main():
    logging.getLogger("nio").setLevel(logging.ERROR)
    parts = {"limited": limited, "notifications": notifications}
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())


if __name__ == "__main__":
    main()
