"""How much of Medvěd's luck lies in the hands: `hard` is shown them all, and plays against `normal`.

python -m benchmarks.open_hands --games 600
"""

import argparse

import numpy as np

from benchmarks.strength import SEED, cell
from brloh.ai.arena import Result
from brloh.ai.decisions import Decisions
from brloh.ai.kernels import Indices
from brloh.ai.players import Policy
from brloh.ai.search import Search
from brloh.ai.tables import Tables
from brloh.ai.weights import shipped_network
from brloh.engine.options import checked_options


def play(players: int, games: int) -> Result:
    """The deck and the books stay hidden."""
    rng, network = np.random.default_rng(SEED), shipped_network("medved")
    tables = Tables.dealt(checked_options("medved", players, False, None, None, SEED), games, rng)
    search, seats = Search(rng, network), np.arange(tables.spec.seats)

    class SeesHands:
        def act(self, decisions: Decisions) -> Indices:
            decisions.knowledge["hands"] = tables.states["hands"][decisions.tables][:, seats, seats]
            return search.act(decisions)

    own_seat = np.arange(games) % players
    tables.play_out([SeesHands(), Policy(rng, network)], (seats != own_seat[:, None]).astype(np.int64))
    winner = tables.public["winner"]
    return Result(games, int((winner == own_seat).sum()), int((winner < 0).sum()), players)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    arguments = parser.parse_args()
    print(cell(play(arguments.players, arguments.games)))


if __name__ == "__main__":
    main()
