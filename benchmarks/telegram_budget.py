"""Plays whole games under the loopback Bot API's flood limits, and counts what they cost a group.

    python -m benchmarks.telegram_budget [--games N]

The bot is the real one at its default rate, lobby included. Time is simulated, and the people tap
the moment that they can, which is the hardest case for the limits. Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import sys
from collections import Counter

from tests.support.telegram.bot_api import Telegram
from tests.support.telegram.clock import VirtualClock
from tests.support.telegram.players import sit_down
from tests.support.telegram.running_bot import running_bot

TARGETS = {"smecka": 2, "medved": 3}  # writes for a person's decision
COLUMNS = ["Table", "People", "Decisions", "Writes", "Deletions", "Seconds", "Waits", "429s"]
TABLES = [("smecka 3", 1), ("smecka 5", 2), ("smecka 4 teams", 3), ("medved 3", 2), ("medved 4", 3)]


async def play(words: str, people: int, seed: int) -> Counter[str]:
    clock = VirtualClock()
    async with (
        Telegram(flood_limits=True, clock=clock) as telegram,
        running_bot(telegram, seed, real_pictures=False) as brloh,
        clock.skipping(telegram),
    ):
        group = telegram.group()
        members = [telegram.member(group, name) for name in ("Anna", "Ben", "Cyril")]
        players = await sit_down(words, *members[:people], seed=seed)
        await players.play()
        await brloh.settled()
        asked_to_wait = sum("Tap again in" in tap.text for tap in telegram.api.taps.values())
        counts = Counter(decisions=len(players.moves), seconds=round(clock.now()), waits=asked_to_wait)
        return counts + telegram.tally(group)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


async def main(games: int) -> int:
    print_row(*COLUMNS)
    print_row(*["---"] * len(COLUMNS))
    missed = False
    for words, people in TABLES:
        total: Counter[str] = Counter()
        for seed in range(games):
            total += await play(words, people, seed)
        decisions = total["decisions"]
        each = [f"{total[name] / decisions:.2f}" for name in ("writes", "deletions", "seconds")]
        print_row(f"`{words}`", people, decisions, *each, total["waits"], total["too_many"])
        missed |= total["writes"] > TARGETS[words.split()[0]] * decisions or total["too_many"] > 0
    return int(missed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2, help="for each row")
    sys.exit(asyncio.run(main(parser.parse_args().games)))
