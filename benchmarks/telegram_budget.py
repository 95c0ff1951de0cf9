"""Plays whole games under the loopback Bot API's flood limits, and counts what they cost.

    python -m benchmarks.telegram_budget [--games N]

The bot is the real one at its default rate, lobby included. Time is simulated, and the people tap
the moment that they can, which is the hardest case for the limits. Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import sys
from collections import Counter
from typing import Any

from tests.support.telegram.bot_api import Telegram
from tests.support.telegram.clock import VirtualClock
from tests.support.telegram.players import sit_down, sit_down_as_friends, sit_down_aside
from tests.support.telegram.running_bot import running_bot

WRITES = {"smecka": 2, "medved": 3}  # the most for a person's decision
MESSAGES, NOTIFICATIONS = 25, 15  # the most in a group for 100 decisions, over all its rows
PRIVATE_SECONDS = 1.5
COLUMNS = ["Table", "Played", "People", "Decisions", "Writes", "Deletions", "Seconds"]
COLUMNS += ["Messages", "Notifications", "Waits", "429s"]


async def sit_down_peeking(words: str, *members: Any, seed: int) -> Any:
    players = await sit_down(words, *members, seed=seed)
    players.peeking = True
    return players


async def sit_down_privately(words: str, *members: Any, seed: int) -> Any:
    players = await sit_down(words, *members, seed=seed)
    players.members = [member.in_private() for member in members]
    for member in members:
        await member.command("private")
    return players


IN_GROUP = {"in a group": sit_down, "in a group, from panels": sit_down_peeking}
IN_PRIVATE = {
    "second table": sit_down_aside,
    "`private`": sit_down_privately,
    "`invite`": sit_down_as_friends,
}
TABLES = [
    ("smecka 3", "in a group", 1),
    ("smecka 5", "in a group", 2),
    ("smecka 4 teams", "in a group", 3),
    ("medved 3", "in a group", 2),
    ("medved 4", "in a group", 3),
    ("smecka 4 teams", "in a group, from panels", 3),
    ("medved 4", "second table", 3),
    ("smecka 4 teams", "`private`", 3),
    ("medved 2", "`invite`", 2),
    ("smecka 3", "`invite`", 2),
]


async def play(words: str, how: str, people: int, seed: int) -> Counter[str]:
    clock = VirtualClock()
    async with (
        Telegram(flood_limits=True, clock=clock) as telegram,
        running_bot(telegram, seed, real_pictures=False) as brloh,
        clock.skipping(telegram),
    ):
        group, start = telegram.group(), brloh.hub.time.now
        members = [telegram.member(group, name) for name in ("Anna", "Ben", "Cyril")]
        players = await (IN_GROUP | IN_PRIVATE)[how](words, *members[:people], seed=seed)
        while member := await players.next_up():
            await brloh.hub.advance(start + clock.now() - brloh.hub.time.now)  # Presence depends on the time.
            await players.move(member)
        await brloh.settled()
        asked_to_wait = sum("Tap again in" in tap.text for tap in telegram.api.taps.values())
        counts = Counter(decisions=len(players.moves), seconds=round(clock.now()), waits=asked_to_wait)
        counts += sum(map(telegram.tally, telegram.api.chats.values()), Counter())
        counts["messages"] = telegram.tally(group)["messages"]
        return counts


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


async def main(games: int) -> int:
    print_row(*COLUMNS)
    print_row(*["---"] * len(COLUMNS))
    missed = False
    lively: Counter[str] = Counter()
    for words, how, people in TABLES:
        total: Counter[str] = Counter()
        for seed in range(games):
            total += await play(words, how, people, seed)
        decisions = total["decisions"]
        each = [f"{total[name] / decisions:.2f}" for name in ("writes", "deletions", "seconds")]
        noise = [round(100 * total[name] / decisions) for name in ("messages", "notifications")]
        print_row(f"`{words}`", how, people, decisions, *each, *noise, total["waits"], total["too_many"])
        missed |= total["too_many"] > 0
        if how in IN_PRIVATE:
            missed |= total["seconds"] > PRIVATE_SECONDS * decisions
        elif how == "in a group":
            missed |= total["writes"] > WRITES[words.split()[0]] * decisions
            lively += total
    messages, notifications = (
        100 * lively[name] / lively["decisions"] for name in ("messages", "notifications")
    )
    print(f"\nIn a group, for 100 decisions: {messages:.0f} messages and {notifications:.0f} notifications.")
    missed |= messages > MESSAGES or notifications > NOTIFICATIONS
    return int(missed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2, help="for each row")
    sys.exit(asyncio.run(main(parser.parse_args().games)))
