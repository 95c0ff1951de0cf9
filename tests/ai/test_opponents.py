import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from brloh.ai import LEVELS, OpponentError, load_opponent, warm_up
from brloh.ai.arena import run_arena
from brloh.ai.decisions import Decisions, draw, vectors
from brloh.ai.games import SPECS
from brloh.ai.search import by_side
from brloh.ai.tables import Tables
from brloh.ai.weights import load_network, shipped
from brloh.engine import Deck, InvalidInput, new_game
from brloh.engine.options import checked_options
from brloh.engine.smecka.deck import Colour, ForestCard, Symbol
from tests.support.ai.positions import MODES, awaited_view, games_in_play


def play(game, opponent):
    while not game.over:
        seat = game.to_act[-1]
        game.play(seat, opponent.choose(game.view(seat)))
    return game


@pytest.mark.parametrize("level", ["random", "scripted", "easy", "normal"])
@pytest.mark.parametrize(("name", "players", "teams"), MODES)
def test_a_level_plays_every_mode_to_the_end(name, players, teams, level):
    assert play(new_game(name, players, teams=teams, seed=3), load_opponent(level, seed=1)).winners


@pytest.mark.parametrize("name", SPECS)
def test_a_seed_repeats_the_search(name):
    views = [awaited_view(game) for game in games_in_play(name, count=5)]
    first, second = (list(map(load_opponent("hard", seed=2).assess, views)) for _ in range(2))
    assert first == second


@pytest.mark.parametrize(("name", "players"), [("medved", 2), ("smecka", 4)])
def test_the_levels_rise_in_strength(name, players):
    def beats(a, b):
        result = run_arena(name, a, b, players=players, games=600, seed=1)
        return result.ci95[0] > result.fair_share

    assert beats("scripted", "random")
    assert beats("easy", "random")
    assert beats("normal", "easy")
    assert beats("normal", "scripted")


@pytest.mark.parametrize(
    "cards",
    [
        [ForestCard(Colour.RED, 0)] * 22,
        [ForestCard(Colour.BLUE, 99 * (-1) ** n, (Symbol.SEASON, Symbol.CLAW)) for n in range(22)],
        [ForestCard(Colour.RED, n, tuple(Symbol) if n < 6 else (Symbol.HEART,)) for n in range(22)],
    ],
    ids=["all alike", "extremes", "every symbol"],
)
def test_an_odd_deck_gives_sound_features_and_legal_moves(cards):
    for game in games_in_play(
        "smecka", 6, deck=Deck(tuple(cards), backs_show_colour=True), every=2, count=20
    ):
        view = awaited_view(game)
        decisions = Decisions.of(view)
        assert np.abs(vectors(decisions.positions)).max() < 20
        assert np.abs(vectors(decisions.candidates)).max() < 20
        assert load_opponent("normal", seed=0).choose(view) in view.moves


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", SPECS)
def test_an_assessment_covers_the_legal_moves(name, level):
    for game in games_in_play(name, count=3):
        view = awaited_view(game)
        assessment = load_opponent(level, seed=0).assess(view)
        assert tuple(assessment.moves) == view.moves
        assert sum(assessment.moves.values()) == pytest.approx(1, abs=1e-4)
        assert assessment.moves[assessment.best] == max(assessment.moves.values())
        assert 0 < assessment.chance < 1


@pytest.mark.parametrize(("name", "teams"), [("medved", False), ("smecka", True)])
def test_any_view_has_chances_and_a_finished_game_has_certainties(name, teams):
    opponent, game = load_opponent("normal", seed=0), new_game(name, 4, teams=teams, seed=1, first_seat=0)
    for seat in (0, 1, None):
        chances = opponent.chances(game.view(seat))
        assert sum(chances) == pytest.approx(1, abs=1e-4)
        assert chances == pytest.approx([1 / len(game.sides)] * len(game.sides), abs=0.2)
    waiting = opponent.assess(game.view(1))
    assert (waiting.moves, waiting.best, opponent.chances_after(game.view(1))) == ({}, None, {})
    play(game, opponent)
    assert [opponent.assess(game.view(seat)).chance for seat in range(4)] == [
        seat in game.winners for seat in range(4)
    ]


def test_the_review_and_the_search_see_a_move_that_surely_wins():
    coach = load_opponent("normal", seed=0)
    sure = 0
    for seed in range(12):
        game = new_game("smecka", 3, seed=seed)
        while not game.over:
            view = awaited_view(game)
            move = coach.choose(view)
            game.play(view.seat, move)
        outcomes = [view.sample(deal) for deal in range(30)]
        for outcome in outcomes:
            outcome.play(view.seat, move)
        if move.verb == "river" and all(outcome.winners == (view.seat,) for outcome in outcomes):
            sure += 1
            chances = coach.chances_after(view)
            assert chances[move] == 1 > min(chances.values())
            assert chances[load_opponent("hard", seed=0).choose(view)] > 0.9
    assert sure


@pytest.mark.parametrize(("name", "players"), [("medved", 3), ("smecka", 4)])
def test_chances_come_true_about_as_often_as_they_say(name, players):
    network, normal = load_network(shipped(name)), load_opponent("normal", seed=0).player(name)
    tables = Tables.dealt(checked_options(name, players, False, None, None, 0), 600, np.random.default_rng(0))
    said, games = [], []
    while len(live := tables.live):
        decisions = tables.decisions(live)
        said.append(by_side(network.evaluate(decisions)[1], decisions)[:, :players])
        games.append(live)
        tables.step(decisions, normal.act(decisions))
    said, happened = np.concatenate(said), tables.results()[np.concatenate(games), :players]
    for low, high in ((0, 0.15), (0.15, 0.3), (0.3, 0.5), (0.5, 1)):
        within = (low <= said) & (said < high)
        assert happened[within].mean() == pytest.approx(said[within].mean(), abs=0.06)


def test_threads_may_share_an_opponent():
    opponent, views = load_opponent("hard"), [awaited_view(game) for game in games_in_play("smecka", count=6)]
    with ThreadPoolExecutor(3) as pool:
        assert all(
            move in view.moves for view, move in zip(views, pool.map(opponent.choose, views), strict=True)
        )


def test_an_action_without_probability_is_never_drawn():
    drawn = draw(np.tile(np.float32([0, 0.25, 0, 0.75, 0]), (4000, 1)), np.random.default_rng(0))
    assert np.bincount(drawn, minlength=5) / 4000 == pytest.approx([0, 0.25, 0, 0.75, 0], rel=0.1)


def test_a_level_is_understood_as_people_type_it():
    assert load_opponent("  HARD\r\n").level == "hard"


@pytest.mark.parametrize(
    "level", ["grandmaster", "", None, 3, "x" * 10_000, "nul\0l"], ids=lambda x: repr(x)[:14]
)
def test_an_unknown_level_is_refused_with_the_choices(level):
    with pytest.raises(OpponentError, match="random, scripted, easy, normal, hard, a weights file or"):
        load_opponent(level)


def test_a_view_without_moves_is_refused():
    game = new_game("medved", seed=0, first_seat=0)
    with pytest.raises(InvalidInput, match="no move to make"):
        load_opponent("random").choose(game.view(1))
    with pytest.raises(InvalidInput, match="spectator"):
        load_opponent("random").assess(game.view(None))


def test_playing_does_not_import_torch():
    program = (
        "import sys, brloh.ai, brloh.ai.arena, brloh.ai.batch, brloh.chatbots.cli.train\n"
        "brloh.ai.warm_up('smecka')\n"
        "sys.exit('torch' in sys.modules or 'matplotlib' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize("name", SPECS)
def test_warming_up_loads_the_kernels_that_must_compile_checks_and_search_needs_no_other(name):
    program = f"""
from unittest.mock import patch
from brloh.ai import kernels, load_opponent, must_compile, warm_up
from brloh.engine import GAMES, new_game

def loaded():
    own = kernels.kernels_of({name!r})
    every = [*vars(kernels).values(), *vars(own).values(), *own.history.KERNELS, *own.endings.KERNELS]
    return {{each: len(each.signatures) for each in every if getattr(each, "signatures", ())}}

warm_up({name!r})
before, game, hard = loaded(), new_game({name!r}, seed=1), load_opponent("hard", seed=0)
assert not must_compile({name!r})
with patch("brloh.ai.opponents.is_compiled") as is_compiled:
    must_compile({name!r})
assert {{call.args[0] for call in is_compiled.call_args_list}} == set(before)
for _ in range(5):
    game.play(game.to_act[0], hard.choose(game.view(game.to_act[0])))
assert loaded() == before
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME moves the cache")
def test_must_compile_answers_for_each_game_by_itself(tmp_path):
    for name in SPECS:
        warm_up(name)
    loops = SPECS["medved"].kernels
    missing = Path(loops.describe.stats.cache_path)
    shutil.copytree(missing.parent, tmp_path / "brloh/kernels", ignore=shutil.ignore_patterns(missing.name))
    program = "from brloh.ai import must_compile; print(must_compile('medved'), must_compile('smecka'))"
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    answers = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert answers.split() == ["True", "False"]


def test_an_opponent_with_its_own_weights_can_be_pickled():
    view, opponent = (
        new_game("smecka", seed=1, first_seat=0).view(0),
        load_opponent(shipped("smecka"), seed=1),
    )
    assert pickle.loads(pickle.dumps(SPECS["smecka"])) is SPECS["smecka"]
    assert pickle.loads(pickle.dumps(opponent)).assess(view) == opponent.assess(view)
