"""Judges `normal` and `hard` by the tests' slow solver, on many more generated endings than the tests do."""

import argparse
from collections import Counter
from itertools import islice

from brloh.engine import GAMES
from tests.support.ai.endings import endings, judge

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000, help="for each game")
    positions = parser.parse_args().positions
    print("| Game | With a sure win | Proofs that differ | Wins missed |\n|---|--:|--:|--:|")
    for name in GAMES:
        found = sum(map(judge, islice(endings(name), positions)), Counter())
        print(f"| {name} | {found['sure']} | {found['wrong']} | {found['missed']} |", flush=True)
