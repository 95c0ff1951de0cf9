"""`hard`'s win rate among `normal` players, from fewer games than the arena needs.

`normal` wins exactly its fair share among copies of itself. So `hard` wins that, plus what each of its moves
gains over `normal`'s when `normal` plays all the rest: the performance difference lemma. Each gain is
measured by playing both moves out to the game's end, so a move that they agree on adds no noise.
Here `normal` always plays its best move, which tells exactly what cards it could have held.
A draw counts as a fair share.

python -m benchmarks.gain --games 300 --mode "Smečka 3"
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from benchmarks.strength import SEED, Mode, add_mode_option, chosen_modes, show
from brloh.ai import load_opponent
from brloh.ai.decisions import Decisions
from brloh.ai.kernels import Floats, Indices
from brloh.ai.matches import Z95
from brloh.ai.network import Network
from brloh.ai.tables import Player, Tables
from brloh.engine.options import checked_options

PLAY_OUTS = 64  # of each of the two moves
DEALS_TRIED = 256


class Best:
    def __init__(self, network: Network) -> None:
        self.network = network

    def act(self, decisions: Decisions) -> Indices:
        actions: Indices = decisions.surest(self.network.scores(decisions)).argmax(axis=1)
        return actions


def gains(
    mode: Mode, player: Player, usual: Best, games: int, rng: np.random.Generator
) -> NDArray[np.float64]:
    """For each game, the sum of what the moves of side 0 gained. The first to move is drawn by lot."""
    tables, totals = Tables.dealt(checked_options(*mode, None, None, SEED), games, rng), np.zeros(games)

    def count(decisions: Decisions, actions: Indices) -> None:
        if decisions.seats[0] % decisions.sides[0] == 0:
            moves = np.stack([actions, usual.act(decisions)], axis=1)
            for row, pair in zip(decisions.tables, moves, strict=True):
                if pair[0] != pair[1]:
                    alike = games_alike(tables.copies(row[None]), usual, rng)
                    played, instead = chances_after(alike, pair, usual, rng)
                    totals[row] += played - instead

    is_other = np.arange(tables.spec.seats) % tables.sides[:, None] > 0
    tables.play_out([player, usual], is_other.astype(np.int64), count)
    return totals


def games_alike(real: Tables, usual: Best, rng: np.random.Generator) -> Tables:
    """The game, and others in which side 0 has seen the same and `usual` would have made the same moves.

    The real one is no likelier than any of them, so their mean has no bias and less noise.
    """
    spec, first = real.spec, np.zeros(1, np.int64)
    if not spec.keeps_trail:
        return real
    known, sides, trail = real.decisions(first).knowledge, real.sides[0], real.public["trail"][0]
    partner = real.copies(first)
    partner.public["to_act"] = (known["seat"] + sides) % real.public["players"]
    shared = partner.decisions(first).knowledge
    known["hands"] = np.where(shared["hands"] >= 0, shared["hands"], known["hands"])
    known["unseen"] &= shared["unseen"]
    deals, fitting = Tables(spec, DEALS_TRIED, rng), np.arange(DEALS_TRIED)
    spec.kernels.sample(known[0], deals.states)
    deals.states[0] = real.states[0]
    replays = deals.copies(fitting)
    spec.kernels.rewind(replays.states)
    for seat, action in zip(trail["seats"][: trail["size"]], trail["actions"], strict=False):
        if seat % sides:
            fitting = fitting[(usual.act(replays.decisions(fitting)) == action) | (fitting == 0)]
        replays.step(replays.decisions(fitting), np.full(len(fitting), action, np.int64))
    return deals.copies(fitting)


def chances_after(alike: Tables, actions: Indices, usual: Best, rng: np.random.Generator) -> Floats:
    """Side 0's, after each action. All that nobody has seen is shuffled, in the same ways for each."""
    copies = alike.copies(np.resize(rng.permutation(len(alike)), PLAY_OUTS))
    copies.seed(np.arange(len(copies)), rng)
    copies.spec.kernels.luck.shuffle_unknown(copies.states)
    games = copies.copies(np.arange(len(copies)).repeat(len(actions)))
    games.step(games.decisions(games.live), np.tile(actions, len(copies)))
    games.play_out([usual], np.zeros((len(games), games.spec.seats), np.int64))
    chances: Floats = games.results()[:, 0].reshape(-1, len(actions)).mean(axis=0)
    return chances


def rows(modes: dict[str, Mode], level: str, games: int) -> Iterator[list[str]]:
    yield ["", f"`{level}` against `normal`'s best moves", "Games"]
    for name, mode in modes.items():
        rng, opponent = np.random.default_rng([SEED, 1]), load_opponent(level, SEED)
        player, usual = opponent.player(mode.game), Best(opponent.network(mode.game))
        found = 100 * gains(mode, player, usual, games, rng)
        rate = 100 * (1 + mode.teams) / mode.players + found.mean()
        half = Z95 * found.std(ddof=1) / np.sqrt(games)
        yield [name, f"{rate:.1f} ({rate - half:.1f}–{rate + half:.1f})", f"{games:,}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--games", type=int, default=400)
    add_mode_option(parser)
    given = parser.parse_args()
    show(rows(chosen_modes(given.mode), given.level, given.games))


if __name__ == "__main__":
    main()
