"""What a person's decision costs a rate-limited Matrix account, and whether two tables both keep moving.

Run from the checkout as `python -m benchmarks.matrix_budget`. It takes about a quarter of an hour.
"""

import asyncio
import itertools
import logging
import statistics
import tempfile
from pathlib import Path

from brloh.chatbots.settings import Settings
from tests.support.matrix.people import People
from tests.support.matrix.player import Player
from tests.support.matrix.synapse import synapse
from tests.support.serving import Served

TABLES = ("medved 3", "smecka 5")
DEFAULT_RATE = Settings.model_fields["matrix_rate"].default
NEVER_REACHED = 100_000  # the bot economises, but no board waits and collapses: as with slow players
SLOW_GAMES = 3
TIMEOUT = 300


async def play(people, bot, setup):
    """A first game for one person who taps and one who types. Counts from the deal to the result."""
    tapper, typist = users = await people("Alice", "Bob")
    tapper.timeout = typist.timeout = TIMEOUT
    room = await tapper.open_room(typist, bot, encrypted=True)
    await tapper.say(room, f"!new {setup}")
    await typist.reads(room, "!join")
    await typist.say(room, "!join")
    await tapper.reads(room, "Bob")
    lobby = len(tapper.sees(by=bot))
    await tapper.say(room, "!deal")
    players = Player(tapper, ways=["vote"]), Player(typist, ways=["number"])
    await asyncio.gather(*(player.play(room) for player in players))
    events = len({post.id for user in users for post in user.sees(by=bot)}) - lobby
    return events, sorted(time for player in players for time in player.answers)


def measure(*, default_limits, games):
    """For each table, the events and the times of the decisions in each of its games."""

    async def run(homeserver, folder):
        async with People(homeserver) as people:
            bot, rate = await people.account(), DEFAULT_RATE if default_limits else NEVER_REACHED

            async def table(setup):
                return [await play(people, bot, setup) for _ in range(games)]

            async with Served(folder, **bot.login, matrix_rate=rate):
                return await asyncio.gather(*map(table, TABLES))

    with tempfile.TemporaryDirectory() as name, synapse(Path(name), default_limits=default_limits) as server:
        return zip(TABLES, asyncio.run(run(server, Path(name))), strict=True)


def cost(games):
    events, decisions = sum(count for count, _ in games), sum(len(times) for _, times in games)
    return f"{events} events for {decisions} decisions, {events / decisions:.2f} each"


def pace(times):
    waits = [later - earlier for earlier, later in itertools.pairwise(times)]
    return f"{statistics.median(waits):.0f} s between decisions (median), {max(waits):.0f} s at most"


def main():
    logging.getLogger("nio").setLevel(logging.ERROR)
    print("Default limits, both tables at once, instant answers:")
    for setup, games in measure(default_limits=True, games=1):
        print(f"  {setup}: {cost(games)}; {pace(games[0][1])}", flush=True)
    print(f"No board collapsed, {SLOW_GAMES} games each:")
    for setup, games in measure(default_limits=False, games=SLOW_GAMES):
        print(f"  {setup}: {cost(games)}")


if __name__ == "__main__":
    main()
