"""Finds a position in which one move is clearly the best, is not the obvious one, and has a reason."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from brloh.ai.advice import reason_for
from brloh.ai.claims import Claim
from brloh.ai.decisions import Decisions
from brloh.ai.opponents import Opponent
from brloh.ai.players import Policy, Scripted
from brloh.ai.review import BATCH_DEALS, BATCHES, QUICK_DEALS, Comparison, Decision, compare
from brloh.engine import Move, View, new_game

FEWEST_MOVES, MOST_MOVES = 3, 12
SURE = 0.8
SMALLEST_LEAD = 0.04
ERRORS = 4  # more than a review asks for, since this is the clearest of many positions


@dataclass(frozen=True)
class Found:
    record: dict[str, Any]  # of the game up to the position
    chances: dict[str, float]  # of winning after each legal move, the best first
    reason: Claim


def puzzle_in(coach: Opponent, game_name: str, seed: int) -> Found | None:
    """The first in one game that the coach plays against itself. Many games have none."""
    game, coach, rng = new_game(game_name, seed=seed), coach.reseeded(seed), np.random.default_rng(seed)
    while not game.over:
        view = game.view(seat := game.to_act[0])
        decision = Decision(game.moves_played, view, coach.choose(view))
        if len(game.to_act) == 1 and (others := _outdone(coach, rng, decision)):
            reason = reason_for(view, decision.played, [others[0].other])
            if reason.kind != "search":
                theirs = {str(each.other): each.other_chance for each in others}
                return Found(game.record(), {str(decision.played): others[0].chance, **theirs}, reason)
        game.play(seat, decision.played)
    return None


def _outdone(coach: Opponent, rng: np.random.Generator, decision: Decision) -> list[Comparison]:
    """All the other moves, the best first, if the one played is clearly ahead of each."""
    view, played = decision.view, decision.played
    if not (FEWEST_MOVES <= len(view.moves) <= MOST_MOVES and _is_promising(coach, rng, view, played)):
        return []
    others = [move for move in view.moves if move != played]
    if any(-each.cost < SMALLEST_LEAD for each in compare(coach, rng, decision, others, 1, QUICK_DEALS)):
        return []
    measured = compare(coach, rng, decision, others, BATCHES, BATCH_DEALS)  # on fresh deals
    is_clear = all(-each.cost >= max(SMALLEST_LEAD, ERRORS * each.error) for each in measured)
    return sorted(measured, key=lambda each: -each.other_chance) if is_clear else []


def _is_promising(coach: Opponent, rng: np.random.Generator, view: View, move: Move) -> bool:
    """Without any search: the policy is sure of the move, and the scripted player would never make it."""
    decisions, action = Decisions.of(view), view.actions[view.moves.index(move)]
    is_sure = Policy(rng, coach.network(view.game), temperature=1).probabilities(decisions)[0, action] >= SURE
    return bool(is_sure and not Scripted(rng).probabilities(decisions)[0, action])
