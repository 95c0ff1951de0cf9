"""What a review reports, on outcomes whose truth is known, and on one real search."""

import operator
from pathlib import Path

import numpy as np
import pytest

from brloh.ai import load_opponent, review
from brloh.ai.review import Analysis, Decision
from brloh.engine import new_game
from tests.support.engine.positions import smecka

# Its favourite moves decide which searches run, so new shipped weights would change every seed's noise.
COACH = load_opponent(Path(__file__).with_name("fixtures") / "smecka-1.safetensors", 1)


def finished(level, seed=1):
    game, player = new_game("smecka", 3, seed=seed), load_opponent(level, seed)
    while not game.over:
        game.play(game.to_act[0], player.choose(game.view(game.to_act[0])))
    return game


def analysis(game):
    return Analysis(game.record(), COACH, operator.call)


class World:
    """Stands in for the search. A move is worth `chance(decision, is_played)`, and each deal adds noise."""

    def __init__(self, monkeypatch, game, seat, chance, noise=0.2, repeats=1):
        self.decisions = list(analysis(game)._decisions(seat))
        self.at = {each.view.memory: at for at, each in enumerate(self.decisions)}
        self.chance, self.noise, self.repeats = chance, noise, repeats
        monkeypatch.setattr(review, "outcomes", self.outcomes)
        monkeypatch.setattr(review, "ranked_moves", self.ranked_moves)
        self.review = analysis(game).review(seat)

    def values(self, at, moves):
        return np.array([self.chance(at, move == self.decisions[at].played) for move in moves])

    def outcomes(self, network, knowledge, actions, deals, rng):
        view = self.decisions[at := self.at[knowledge.tobytes()]].view
        noise = rng.normal(0, self.noise, (deals // self.repeats, len(actions))).repeat(self.repeats, axis=0)
        return self.values(at, [view.moves[view.actions.index(action)] for action in actions]) + noise

    def ranked_moves(self, network, view, rng):
        values = self.values(self.at[view.memory], view.moves)
        return [view.moves[at] for at in np.argsort(-values + rng.normal(0, 0.001, len(values)))]


@pytest.fixture(scope="module")
def game():
    return finished("random")


def loser(game):
    return (game.winners[0] + 1) % 3


@pytest.mark.parametrize("repeats", [1, 16])  # Weighted deals are not independent.
def test_noise_is_neither_a_mistake_nor_praised(monkeypatch, game, repeats):
    for seat in range(3):
        found = World(monkeypatch, game, seat, lambda at, is_played: 0.3, noise=0.4, repeats=repeats).review
        assert (found.mistakes, found.praised) == ([], None)


def test_real_losses_are_listed_by_size_and_not_exaggerated(monkeypatch, game):
    costs = {1: 0.2, 3: 0.3, 4: 0.01}
    world = World(
        monkeypatch, game, loser(game), lambda at, is_played: 0.4 - is_played * costs.get(at, 0), 0.1
    )
    mistakes = world.review.mistakes
    assert [each.decision for each in mistakes] == [world.decisions[3], world.decisions[1]]
    assert [each.cost for each in mistakes] == pytest.approx([0.3, 0.2], abs=0.03)
    assert not world.review.lost_faultlessly


def test_praise_is_for_a_move_that_the_scripted_player_misses(monkeypatch, game):
    praised = World(monkeypatch, game, 0, lambda at, is_played: 0.2 + 0.2 * is_played, 0.1).review.praised
    odds = load_opponent("scripted").assess(praised.decision.view).moves
    assert odds[praised.decision.played] == 0 < odds[praised.other]
    assert praised.cost == pytest.approx(-0.2, abs=0.03)


def test_a_jump_after_a_sound_move_is_luck(monkeypatch, game):
    world = World(monkeypatch, game, loser(game), lambda at, is_played: 0.8 if at < 3 else 0.2, 0.02)
    luck = world.review.luck
    assert luck.decision == world.decisions[2]
    assert (luck.before, luck.after) == pytest.approx((0.8, 0.2), abs=0.01)
    luck = World(monkeypatch, game, game.winners[0], lambda at, is_played: 0.3, 0.02).review.luck
    assert (luck.before, luck.after) == pytest.approx((0.3, 1), abs=0.01)


def test_a_game_thrown_away_or_won_step_by_step_is_not_luck(monkeypatch, game):
    def thrown(at, is_played):
        return 0.8 if at < 3 or (at == 3 and not is_played) else 0.1

    found = World(monkeypatch, game, loser(game), thrown, 0.02).review
    assert (len(found.mistakes), found.luck, found.lost_faultlessly) == (1, None, False)
    found = World(monkeypatch, game, game.winners[0], lambda at, _: min(0.9, 0.35 + at / 10), 0.02).review
    assert (found.luck, found.lost_faultlessly) == (None, False)


def test_a_loss_without_a_fault_is_luck_too(monkeypatch, game):
    assert World(monkeypatch, game, loser(game), lambda at, is_played: 0.3, 0.02).review.lost_faultlessly


def test_moves_made_by_somebody_else_are_not_judged(monkeypatch, game):
    world = World(monkeypatch, game, 0, lambda at, is_played: 0.8 - 0.3 * is_played * (at == 2), 0.02)
    (mistake,) = world.review.mistakes
    found = analysis(game).review(0, {mistake.decision.number})
    assert (found.mistakes, found.luck, found.lost_faultlessly) == ([], None, False)


def test_the_real_search_measures_a_win_that_was_thrown_away():
    view = smecka("b10", "r9 r8", "b1 b2", river="b6 r10", wins=2).view(0)
    losing, winning = (move for move in view.moves if move.verb == "river")
    measured = review._measure(COACH, np.random.default_rng(1), Decision(0, view, losing), winning)
    assert (measured.chance, measured.other_chance, measured.is_clear) == (0, 1, True)
