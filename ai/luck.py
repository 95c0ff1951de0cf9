"""Measures the luck in games as they are played: a control variate, like AIVAT's term for chance.

Before each move the game is copied, and all that nobody knows is shuffled anew in each copy. The move is
then played in them all. Its luck is the network's value of the real game, less the mean value of all.
The real game is one more such shuffle, so luck has a mean of exactly 0, however poor the network is and
whoever plays.
"""

import numpy as np

from brloh.ai.beliefs import Deals
from brloh.ai.decisions import Decisions
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network
from brloh.ai.search import by_side, play_on
from brloh.ai.styles import POLICY
from brloh.ai.tables import Tables
from brloh.engine.layout import NONE, SPECTATOR

GAMES_COMPARED = 8  # the real one among them
PLAY_OUTS = 6  # that value a new deal, most of which its first player cannot see


class Luck:
    def __init__(self, network: Network, tables: Tables, rng: np.random.Generator) -> None:
        self._network, self._tables, self._rng = network, tables, rng
        self.totals = np.zeros((len(tables), tables.spec.seats))  # [game, side], in games won

    def count(self, decisions: Decisions, actions: Indices) -> None:
        """Call it just before the actions are played."""
        spec, rows = decisions.spec, decisions.tables
        games = self._tables.copies(rows.repeat(GAMES_COMPARED))
        everyone, clocks = np.arange(len(games)), games.public[spec.clock_field].copy()
        self._shuffle(games)
        games.states[::GAMES_COMPARED] = self._tables.states[rows]
        seats, actions = decisions.seats.repeat(GAMES_COMPARED), actions.repeat(GAMES_COMPARED)
        spec.kernels.step(games.states, everyone, seats, actions)

        # Most moves look the same to the next player in every copy, and so have no luck.
        seen = games.decisions(everyone).knowledge.view(np.uint8).reshape(len(rows), GAMES_COMPARED, -1)
        differs = (seen != seen[:, :1]).any(axis=(1, 2))
        kept = np.flatnonzero(differs.repeat(GAMES_COMPARED))
        is_new_deal = (games.public[spec.clock_field] > clocks) & spec.redeals
        values = self._values(games.copies(kept), is_new_deal[kept]).reshape(-1, GAMES_COMPARED, spec.seats)
        self.totals[rows[differs]] += values[:, 0] - values.mean(axis=1)

    def _shuffle(self, games: Tables) -> None:
        games.seed(np.arange(len(games)), self._rng)
        games.spec.kernels.luck.shuffle_unknown(games.states)

    def _values(self, games: Tables, is_new_deal: np.ndarray) -> Floats:
        """`[game, side]`"""
        values, is_live = games.results(), games.public["to_act"] != NONE
        decisions = games.decisions(rows := np.flatnonzero(is_live & ~is_new_deal))
        values[rows] = by_side(self._network.evaluate(decisions)[1], decisions)
        if len(rows := np.flatnonzero(is_live & is_new_deal)):
            rounds = games.copies(rows.repeat(PLAY_OUTS))
            self._shuffle(rounds)
            deals = Deals(rounds, np.full((len(rounds), games.spec.seats), POLICY))
            until = rounds.public[games.spec.clock_field] + 1
            ends = play_on(self._network, deals, SPECTATOR, until, self._rng)
            values[rows] = ends.reshape(len(rows), PLAY_OUTS, -1).mean(axis=1)
        return values
