"""Looking ahead from one seat's knowledge: deal the unknown cards many times, and let the policy play on.

In those play-outs every seat again decides on its own knowledge alone, so the search never plans around
a card that it would not see. The work is fixed, so a seed repeats the result.
"""

import numpy as np

from brloh.ai import kernels
from brloh.ai.beliefs import likely_deals
from brloh.ai.decisions import Decisions, softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network, keep_freed_memory
from brloh.ai.players import Mixed
from brloh.ai.tables import Tables
from brloh.engine.layout import SPECTATOR

STAGES = ((5, 48), (2, 96))  # how many of the best moves so far are tried, on how many more deals
HOPELESS = 10.0  # a move that the policy scores this far below its best is not tried
TRUST = 0.001  # what one point of the policy's score is worth in chance of winning
TEMPERATURE = 0.0003


class Search(Mixed):
    def __init__(self, rng: np.random.Generator, network: Network) -> None:
        super().__init__(rng)
        self.network = network
        keep_freed_memory()

    def probabilities(self, decisions: Decisions) -> Floats:
        scores = self.network.scores(decisions)
        merits = np.full_like(scores, -np.inf)
        for row, side in enumerate(decisions.seats % decisions.sides):
            actions, merit = self._weigh(decisions.knowledge[row], side, scores[row] - scores[row].max())
            merits[row, actions] = merit
        return softmax(merits / np.float32(TEMPERATURE))

    def _weigh(self, knowledge: np.void, side: int, scores: Floats) -> tuple[Indices, Floats]:
        # Moves with one score, such as two unseen cards of one hand, are the same move to the policy.
        _, actions = np.unique(-scores.round(4), return_index=True)
        actions = actions[scores[actions] > -HOPELESS]
        merits = np.zeros(len(actions), np.float32)
        if len(actions) == 1:
            return actions, merits
        deals = likely_deals(self.network, knowledge, sum(count for _, count in STAGES), self.rng)
        wins, played = np.zeros_like(scores), 0
        for kept, count in STAGES:
            actions = actions[np.argsort(-merits, kind="stable")[:kept]]
            fresh = deals.copies(played + np.arange(count))
            chances = _chances(self.network, knowledge, actions, fresh, self.network.spec.horizon)
            wins[actions] += count * chances[:, side]
            played += count
            merits = wins[actions] / played + TRUST * scores[actions]
        return actions, merits


def look_ahead(
    network: Network, knowledge: np.void, actions: Indices | None, deals: int, rng: np.random.Generator
) -> Floats:
    """`[action, side]`: the chances of winning after each action, all on the same deals.

    Without actions there is one row, for the position as it stands.
    """
    return _chances(network, knowledge, actions, likely_deals(network, knowledge, deals, rng), ticks=1)


def _chances(
    network: Network, knowledge: np.void, actions: Indices | None, tables: Tables, ticks: int
) -> Floats:
    spec, seat, deals = network.spec, int(knowledge["seat"]), len(tables)
    if actions is not None:
        tables = tables.copies(np.arange(deals).repeat(len(actions)))
        kernels.step(
            tables.states, np.arange(len(tables)), np.full(len(tables), seat), np.tile(actions, deals)
        )
    chances = _play_on(network, tables, seat, int(knowledge["public"][spec.clock_field]) + ticks)
    means: Floats = chances.reshape(deals, -1, spec.seats).mean(axis=0)
    return means


def _play_on(network: Network, tables: Tables, seat: int, until: int) -> Floats:
    """Play until the clock gets there and someone who knows what `seat` would know can value the game."""
    spec = tables.spec
    chances = np.zeros((len(tables), spec.seats), np.float32)
    valued = np.zeros(len(tables), np.bool_)
    while len(rows := (live := tables.live)[~valued[live]]):
        decisions = tables.decisions(rows)
        scores, values = network.evaluate(decisions)
        stop = tables.public[spec.clock_field][rows] >= until
        if not spec.redeals and seat != SPECTATOR:
            stop &= decisions.seats == seat
        chances[rows[stop]] = by_side(values, decisions)[stop]
        valued[rows[stop]] = True
        kernels.step(tables.states, rows[~stop], decisions.seats[~stop], scores.argmax(axis=1)[~stop])
    return np.where(valued[:, None], chances, tables.results())


def by_side(values: Floats, decisions: Decisions) -> Floats:
    """Turn chances counted from the player's own side into chances counted from side 0."""
    side, sides = np.arange(values.shape[1]), decisions.sides[:, None]
    chances: Floats = np.take_along_axis(values, (side - decisions.seats[:, None]) % sides, axis=1)
    return np.where(side < sides, chances, np.float32(0))
