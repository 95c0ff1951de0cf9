from collections import Counter

import pytest

from brloh.ai import OpponentError, load_opponent
from brloh.ai.arena import Result, run_arena
from brloh.engine import InvalidInput


class First:
    """Always makes its first legal move, and remembers what it saw."""

    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return str(view.moves[0])


@pytest.mark.parametrize(("players", "teams", "sides"), [(3, False, 3), (6, True, 3), (4, True, 2)])
def test_equal_players_split_rotated_deals_exactly(players, teams, sides):
    result = run_arena("smecka", First(), First(), players=players, teams=teams, games=4 * sides, seed=1)
    assert (result.wins, result.fair_share) == (4, 1 / sides)


def test_a_partner_sits_opposite():
    a, b, partner = First(), First(), First()
    run_arena("smecka", a, b, players=4, teams=True, games=1, seed=1, partner=partner)
    assert [{view.seat for view in entrant.views} for entrant in (a, b, partner)] == [{0}, {1, 3}, {2}]


def test_a_seed_repeats_a_match_of_exactly_the_games_asked_for():
    played = []
    results = Counter(
        run_arena("smecka", "scripted", "random", games=800, seed=seed, on_progress=played.append)
        for seed in (1, 1, 2)
    )
    assert sorted(results.values()) == [1, 2]
    assert {result.games for result in results} == {800} == {played[-1]}


def test_the_batch_path_agrees_with_choosing_view_by_view():
    class Wrapped:
        choose = load_opponent("scripted", seed=0).choose

    slow = run_arena("smecka", Wrapped(), "random", games=150, seed=1)
    assert (
        slow.ci95[0] < run_arena("smecka", "scripted", "random", games=2000, seed=1).win_rate < slow.ci95[1]
    )


def test_a_draw_is_not_a_win():
    assert run_arena("medved", First(), First(), games=2, seed=1) == Result(2, wins=0, draws=2, sides=2)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (81, 263, (0.2553, 0.3662))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Result(games, wins, 0, 2).ci95 == pytest.approx(interval, abs=1e-4)


def test_an_entrant_that_breaks_the_rules_is_named():
    class Cheat:
        def choose(self, view):
            return "claw none"

    with pytest.raises(OpponentError, match=r"Cheat did not choose one of view\.moves"):
        run_arena("smecka", Cheat(), "random", games=1, seed=1)
    with pytest.raises(OpponentError, match="cannot play"):
        run_arena("smecka", Cheat, "random")


@pytest.mark.parametrize("options", [{"games": 0}, {"games": 1.5}, {"players": 9}, {"partner": "easy"}])
def test_a_match_that_cannot_be_played_is_refused(options):
    with pytest.raises(InvalidInput):
        run_arena("smecka", "random", "random", **options)
