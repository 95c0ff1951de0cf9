"""Looking ahead from one seat's knowledge: deal the unknown cards many times, and let the policy play on.

In those play-outs every seat again decides on its own knowledge alone, so the search never plans around
a card that it would not see. The work is fixed, so a seed repeats the result.
"""

import numpy as np

from brloh.ai.beliefs import likely_deals
from brloh.ai.decisions import Decisions, softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network, keep_freed_memory
from brloh.ai.players import StochasticPlayer
from brloh.ai.tables import Tables
from brloh.engine.layout import SPECTATOR

STAGES = ((5, 48), (2, 96))  # each stage tries this many of the best moves, on this many new deals
MAX_SCORE_GAP = 10.0  # a move that the policy scores this far below its best is not tried
SCORE_WEIGHT = 0.001  # what one point of the policy's score is worth in chance of winning
TEMPERATURE = 0.0003


class Search(StochasticPlayer):
    def __init__(self, rng: np.random.Generator, network: Network) -> None:
        super().__init__(rng)
        self.network = network
        keep_freed_memory()

    def probabilities(self, decisions: Decisions) -> Floats:
        scores = self.network.scores(decisions)
        values = np.full_like(scores, -np.inf)
        for row, side in enumerate(decisions.seats % decisions.sides):
            actions, value = self._evaluate_moves(
                decisions.knowledge[row], side, scores[row] - scores[row].max()
            )
            values[row, actions] = value
        return softmax(values / np.float32(TEMPERATURE))

    def _evaluate_moves(self, knowledge: np.void, side: int, scores: Floats) -> tuple[Indices, Floats]:
        # Moves with one score, such as two unseen cards of one hand, are the same move to the policy.
        _, actions = np.unique(-scores.round(4), return_index=True)
        actions = actions[scores[actions] > -MAX_SCORE_GAP]
        values = np.zeros(len(actions), np.float32)
        if len(actions) == 1:
            return actions, values
        deals = likely_deals(self.network, knowledge, sum(count for _, count in STAGES), self.rng)
        wins, played = np.zeros_like(scores), 0
        for kept, count in STAGES:
            actions = actions[np.argsort(-values, kind="stable")[:kept]]
            fresh = deals.copies(played + np.arange(count))
            chances = _chances(self.network, knowledge, actions, fresh, self.network.spec.horizon)
            wins[actions] += chances[:, :, side].sum(axis=0)
            played += count
            values = wins[actions] / played + SCORE_WEIGHT * scores[actions]
        return actions, values


def look_ahead(
    network: Network, knowledge: np.void, actions: Indices | None, deals: int, rng: np.random.Generator
) -> Floats:
    """`[action, side]`: the chances of winning after each action, all on the same deals.

    Without actions there is one row, for the position as it stands.
    """
    tables = likely_deals(network, knowledge, deals, rng)
    means: Floats = _chances(network, knowledge, actions, tables, horizon=1).mean(axis=0)
    return means


def outcomes(
    network: Network, knowledge: np.void, actions: Indices, deals: int, rng: np.random.Generator
) -> Floats:
    """`[deal, action]`: the chance of the seat's side after each action, all on the same deals."""
    spec = network.spec
    side = int(knowledge["seat"]) % int(knowledge["public"][spec.sides_field])
    tables = likely_deals(network, knowledge, deals, rng)
    return _chances(network, knowledge, actions, tables, spec.horizon)[:, :, side]


def _chances(
    network: Network, knowledge: np.void, actions: Indices | None, tables: Tables, horizon: int
) -> Floats:
    spec, seat, deals = network.spec, int(knowledge["seat"]), len(tables)
    if actions is not None:
        tables = tables.copies(np.arange(deals).repeat(len(actions)))
        spec.kernels.step(
            tables.states, np.arange(len(tables)), np.full(len(tables), seat), np.tile(actions, deals)
        )
    chances = _play_on(network, tables, seat, int(knowledge["public"][spec.clock_field]) + horizon)
    return chances.reshape(deals, -1, spec.seats)


def _play_on(network: Network, tables: Tables, seat: int, until: int) -> Floats:
    """Play until the clock reaches `until`, and return the network's chances there.

    Unless the cards are dealt anew, play goes on to `seat`'s next decision, so that its knowledge is used.
    """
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
        spec.kernels.step(tables.states, rows[~stop], decisions.seats[~stop], scores.argmax(axis=1)[~stop])
    return np.where(valued[:, None], chances, tables.results())


def by_side(values: Floats, decisions: Decisions) -> Floats:
    """Turn chances counted from the player's own side into chances counted from side 0."""
    side, sides = np.arange(values.shape[1]), decisions.sides[:, None]
    chances: Floats = np.take_along_axis(values, (side - decisions.seats[:, None]) % sides, axis=1)
    return np.where(side < sides, chances, np.float32(0))
