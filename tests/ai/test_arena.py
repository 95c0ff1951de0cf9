from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from brloh.ai import OpponentError, load_opponent
from brloh.ai.arena import Result, run_arena, run_tournament
from brloh.ai.ratings import ratings_from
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

    slow = run_arena("smecka", Wrapped(), "random", games=600, seed=1)
    fast = run_arena("smecka", "scripted", "random", games=2000, seed=1)
    assert slow.ci95[0] < fast.ci95[1] and fast.ci95[0] < slow.ci95[1]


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


def test_a_seed_deals_what_the_first_release_dealt():
    class Last:
        def choose(self, view):
            return view.moves[-1]

    assert run_arena("smecka", First(), Last(), games=900, seed=5).wins == 307


def test_any_number_of_workers_gives_the_same_tournament(tmp_path, monkeypatch):
    code = "import os, threading\nclass Bot:\n def __init__(self): self.lock = threading.Lock()\n"
    code += (
        f" def choose(self, view): open({str(tmp_path)!r} + f'/{{os.getpid()}}', 'w'); return view.moves[0]"
    )
    (tmp_path / "bot.py").write_text(code)
    monkeypatch.setattr("brloh.ai.matches.SECONDS_WORTH_A_POOL", 0)
    entrants = {"mine": f"{tmp_path}/bot.py:Bot", "easy": load_opponent("easy"), "luck": "random"}
    one, two = (run_tournament("smecka", entrants, games=50, seed=1, workers=count) for count in (1, 2))
    assert one == two and len(one.matches) == 6
    assert len(list(tmp_path.glob("[0-9]*"))) > 1


def test_an_entrant_that_cannot_reach_a_worker_is_refused():
    class Local(First):
        pass

    with pytest.raises(OpponentError, match="Local cannot be sent to another process"):
        run_arena("smecka", Local(), "random", workers=2)


@pytest.mark.parametrize("sides", [2, 4])
def test_the_intervals_hold_the_true_ratings(sides):
    rng, true, held = np.random.default_rng(0), {"a": 250, "b": -50, "c": -200}, []
    for _ in range(200):
        chances = {
            (a, b): 1 / (1 + (sides - 1) * 10 ** ((true[b] - true[a]) / 400))
            for a, b in permutations(true, 2)
        }
        matches = {
            match: Result(300, rng.binomial(300, chance), 0, sides) for match, chance in chances.items()
        }
        held += [each.ci95[0] < true[each.name] < each.ci95[1] for each in ratings_from(list(true), matches)]
    assert 0.92 < np.mean(held) < 0.98


def test_a_clean_sweep_has_a_finite_rating():
    winner, loser = ratings_from(["a", "b"], {("a", "b"): Result(10_000_000, 0, 0, 2)})
    assert (winner.name, round(winner.rating), round(loser.rating)) == ("b", 1460, -1460)
