"""Looking ahead from one seat's knowledge: deal the unknown cards many times, and play on.

In those play-outs every seat again decides on its own knowledge alone, so the search never plans around
a card that it would not see. The work never depends on the clock, so a seed repeats the result.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from brloh.ai.beliefs import Deals, likely_deals
from brloh.ai.decisions import Decisions, softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network, keep_freed_memory
from brloh.ai.players import StochasticPlayer
from brloh.ai.proofs import Proof
from brloh.ai.styles import actions_in
from brloh.engine.layout import NONE, SPECTATOR

# Each stage tries at most this many of the moves that are still in doubt, on this many new deals.
STAGES = ((8, 32), (6, 64), (4, 128), (3, 256))
DOUBT = 2.2  # a move stays in doubt while this many standard errors could put it ahead
SMALLEST_GAIN = 0.002  # by this much chance of winning
# Unless it is proved to win, a move that the policy scores this far below its best is not tried. The gap is
# wide, because the search reads the others' moves better, and so finds some dismissed moves good.
MAX_SCORE_GAP = 14.0
SCORE_WEIGHT = 0.15  # what one point of the policy's score is worth, in won play-outs
TEMPERATURE = 0.0003
UNPROVED = 1e-4  # how much of a chance is shared out evenly, so that only a proof gives 0 or 1


class Ranking(NamedTuple):
    actions: Indices  # those that are still in doubt at the end, the best first
    values: Floats
    dropped: list[int]  # the others, the last to be dropped first


class Search(StochasticPlayer):
    def __init__(self, rng: np.random.Generator, network: Network) -> None:
        super().__init__(rng)
        self.network = network
        keep_freed_memory()

    def probabilities(self, decisions: Decisions) -> Floats:
        values = np.full(decisions.masks.shape, -np.inf, np.float32)
        for row, ranking in enumerate(self.rankings(decisions)):
            values[row, ranking.actions] = ranking.values
        return softmax(values / np.float32(TEMPERATURE))

    def rankings(self, decisions: Decisions) -> Iterator[Ranking]:
        scores = decisions.surest(self.network.scores(decisions))
        for knowledge, own, proofs in zip(decisions.knowledge, scores, decisions.proofs, strict=True):
            if proofs.max() > Proof.NOTHING:
                best = own.argmax(keepdims=True)
                yield Ranking(best, own[best], [])
            else:
                yield self._evaluate_moves(knowledge, own - own.max())

    def _evaluate_moves(self, knowledge: np.void, scores: Floats) -> Ranking:
        # Moves with one score, such as two unseen cards of one hand, are the same move to the policy.
        _, actions = np.unique(-scores.round(4), return_index=True)
        is_tried = scores[actions] > -MAX_SCORE_GAP
        actions, dropped = actions[is_tried], actions[~is_tried & (scores[actions] > -np.inf)].tolist()
        values, results = scores[actions], np.zeros((0, len(actions)), np.float32)
        for most, deals in STAGES:
            kept = _in_doubt(values, results)[:most]
            dropped = [int(actions[at]) for at in np.argsort(-values) if at not in kept] + dropped
            actions, values, results = actions[kept], values[kept], results[:, kept]
            if len(actions) == 1:
                break
            results = np.concatenate([results, outcomes(self.network, knowledge, actions, deals, self.rng)])
            values = (results.sum(axis=0) + SCORE_WEIGHT * scores[actions]) / len(results)
        order = np.argsort(-values, kind="stable")
        return Ranking(actions[order], values[order], dropped)


def _in_doubt(values: Floats, results: Floats) -> Indices:
    """The best move, and after it those that more deals might show to be better."""
    order = np.argsort(-values, kind="stable")
    if not len(results):
        return order
    best, others = order[0], order[1:]
    errors = (results[:, others] - results[:, [best]]).std(axis=0) / np.sqrt(len(results))
    return np.append(best, others[values[others] + DOUBT * errors > values[best] + SMALLEST_GAIN])


def look_ahead(
    network: Network, knowledge: np.void, actions: Indices | None, deals: int, rng: np.random.Generator
) -> Floats:
    """`[action, side]`: the chances of winning after each action, all on the same deals.

    Without actions there is one row, for the position as it stands.
    """
    means: Floats = _chances(network, knowledge, actions, deals, rng, horizon=1).mean(axis=0)
    return means


def outcomes(
    network: Network, knowledge: np.void, actions: Indices, deals: int, rng: np.random.Generator
) -> Floats:
    """`[deal, action]`: the chance of the seat's side after each action, all on the same deals."""
    spec = network.spec
    side = int(knowledge["seat"]) % int(knowledge["public"][spec.sides_field])
    return _chances(network, knowledge, actions, deals, rng, spec.horizon)[:, :, side]


def _chances(
    network: Network,
    knowledge: np.void,
    actions: Indices | None,
    count: int,
    rng: np.random.Generator,
    horizon: int,
) -> Floats:
    spec, seat, public = network.spec, int(knowledge["seat"]), knowledge["public"]
    deals = likely_deals(network, knowledge, count, rng)
    if actions is not None:
        rows = np.arange(count).repeat(len(actions))
        deals = Deals(deals.tables.copies(rows), deals.styles[rows])
        spec.kernels.step(
            deals.tables.states, np.arange(len(rows)), np.full(len(rows), seat), np.tile(actions, count)
        )
    until = np.full(len(deals.tables), int(public[spec.clock_field]) + horizon)
    chances = play_on(network, deals, seat, until, rng).reshape(count, -1, spec.seats)
    if public["to_act"] == NONE:
        return chances
    chances = unproved(chances, sides := int(public[spec.sides_field]))
    if actions is not None:
        proofs = Decisions(spec, np.frombuffer(bytearray(knowledge.tobytes()), spec.knowledge)).proofs[
            0, actions
        ]
        chances[:, proofs >= Proof.WINS_GAME_LATER] = np.arange(spec.seats) == seat % sides
        chances[:, proofs == Proof.LOSES_GAME, seat % sides] = 0
    return chances


def unproved(chances: Floats, sides: int) -> Floats:
    """Every play-out may be won, and the game still be lost on a deal that was not tried."""
    even = (np.arange(chances.shape[-1]) < sides) / np.float32(sides)
    return ((1 - UNPROVED) * chances + UNPROVED * even).astype(np.float32)


def play_on(network: Network, deals: Deals, seat: int, until: Indices, rng: np.random.Generator) -> Floats:
    """Play each game until its clock reaches its `until`, and return the network's chances there.

    Unless the cards are dealt anew, play goes on to `seat`'s next decision, so that its knowledge is used.
    """
    spec, tables = network.spec, deals.tables
    network = network.without_history if spec.plain_play_outs else network
    chances = np.zeros((len(tables), spec.seats), np.float32)
    valued = np.zeros(len(tables), np.bool_)
    while len(rows := (live := tables.live)[~valued[live]]):
        decisions = tables.decisions(rows)
        scores, values = network.evaluate(decisions)
        stop = tables.public[spec.clock_field][rows] >= until[rows]
        if not spec.redeals and seat != SPECTATOR:
            stop &= decisions.seats == seat
        chances[rows[stop]] = by_side(values, decisions)[stop]
        valued[rows[stop]] = True
        scores = scores if spec.plain_play_outs else decisions.surest(scores)
        actions = actions_in(deals.styles[rows, decisions.seats], decisions, scores, rng)
        spec.kernels.step(tables.states, rows[~stop], decisions.seats[~stop], actions[~stop])
    return np.where(valued[:, None], chances, tables.results())


def by_side(values: Floats, decisions: Decisions) -> Floats:
    """Turn chances counted from the player's own side into chances counted from side 0."""
    side, sides = np.arange(values.shape[1]), decisions.sides[:, None]
    chances: Floats = np.take_along_axis(values, (side - decisions.seats[:, None]) % sides, axis=1)
    return np.where(side < sides, chances, np.float32(0))
