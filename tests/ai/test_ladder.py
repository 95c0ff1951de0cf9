from itertools import pairwise

import pytest

from brloh.ai import LADDER, OpponentError, load_opponent
from brloh.ai.arena import run_arena
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.ladder import BEGINNERS, shipped_judgement
from brloh.engine import Game
from tests.support.ai.positions import awaited_view, games_in_play
from tests.support.engine.positions import medved, play, smecka

THREE_PARTS = {0: "explorer knight digger"}


def shares(level, game):
    view = awaited_view(game)
    probabilities = load_opponent(level).player(view.game).probabilities(Decisions.of(view))[0]
    return {str(move): probabilities[action] for move, action in zip(view.moves, view.actions, strict=True)}


def after(game, *moves):
    play(game, *moves)
    return game


@pytest.mark.parametrize(("name", "level"), [("easy", "level2"), ("normal", "level7"), ("hard", "level8")])
def test_a_named_level_is_its_number(name, level):
    views = [awaited_view(game) for game in games_in_play("smecka", count=2)]
    named, numbered = (list(map(load_opponent(each, seed=1).assess, views)) for each in (name, level))
    assert named == numbered


@pytest.mark.parametrize("typed", ["level3", " Level 3 ", "LEVEL-3", "úroveň 3"])
def test_a_level_is_read_as_people_type_it(typed):
    assert load_opponent(typed).level == LADDER[2]


@pytest.mark.parametrize("typed", ["level0", "level9", "level", "3"])
def test_a_level_beyond_the_ladder_is_refused_with_its_range(typed):
    with pytest.raises(OpponentError, match="level1 to level8"):
        load_opponent(typed)


@pytest.mark.parametrize("name", SPECS)
def test_each_level_has_fewer_blind_spots_than_the_one_below(name):
    players = [load_opponent(level).player(name) for level in BEGINNERS]
    assert all(set(upper.blind_spots) < set(lower.blind_spots) for lower, upper in pairwise(players))
    assert len(players[0].blind_spots) > 4 and len(players[-1].blind_spots) == 1
    assert min(shipped_judgement(name).values()) > 0


@pytest.mark.parametrize(("name", "players"), [("medved", 2), ("smecka", 3)])
def test_three_levels_up_is_clearly_stronger(name, players):
    for a, b in (("level4", "level1"), ("level7", "level4")):
        result = run_arena(name, a, b, players=players, games=120, seed=1)
        assert result.ci95[0] > result.fair_share


SURE_WINS = {
    "a set for a book without pirates": (
        lambda: medved("corsair corsair corsair warren", "", parts=THREE_PARTS, books={"corsair": "out out"}),
        {"set corsair"},
    ),
    "Edward, with a Knight for the last pirate": (
        lambda: medved("edward digger digger digger knight", "", parts=THREE_PARTS, books={"corsair": "out"}),
        {"edward corsair"},
    ),
    "paying Edward without that Knight": (
        lambda: after(
            medved("edward digger digger digger knight", "", parts=THREE_PARTS, books={"corsair": "out"}),
            "edward corsair",
        ),
        {"pay digger"},
    ),
    "a Knight against the last pirate": (
        lambda: after(
            medved("corsair corsair corsair knight", "", parts=THREE_PARTS, books={"corsair": "out pirate"}),
            "set corsair",
        ),
        {"defend"},
    ),
    "a second Heart": (lambda: smecka("b5", "b2", "r2", river="b7 r10"), {"river 0"}),
    "the last card, where the biggest is a Trap": (
        lambda: smecka("b6", "b2 r10", "r2 r6", river="r11 b10"),
        {"river 1"},
    ),
    "the last card, which wins by changing the season": (
        lambda: smecka("b2", "b10 r10", "b6 r6", river="b3 r7"),
        {"river 0"},
    ),
    "a last Claw, when already ahead": (
        lambda: after(smecka("b10", "b2 r10", "r2 r6", river="b8"), "river 0"),
        {"claw none"},
    ),
}


@pytest.mark.parametrize(("position", "winning"), SURE_WINS.values(), ids=SURE_WINS)
def test_no_level_throws_away_a_win_in_plain_sight(position, winning):
    for level in LADDER:
        assert {move for move, share in shares(level, position()).items() if share} == winning


@pytest.mark.parametrize("level", BEGINNERS)
def test_no_weak_level_opens_a_book_into_a_pirate_that_it_has_read(level):
    game = medved("explorer corsair corsair corsair", "", books={"corsair": "pirate"}, deck="pipp pipp")
    assert shares(level, after(game, "explorer corsair", "pass"))["set corsair"] == 0


def test_the_first_two_levels_never_think_of_a_pirate_that_they_have_not_seen():
    safe, risky = (
        medved("corsair corsair corsair warren", "pipp", books={"corsair": top}) for top in ("out out", "")
    )
    odds = [
        [
            decisions.without(load_opponent(level).player("medved").blind_spots).candidates["success"].max()
            for decisions in (Decisions.of(safe.view(0)), Decisions.of(risky.view(0)))
        ]
        for level in BEGINNERS
    ]
    assert [sure == unsure for sure, unsure in odds] == [True] * 2 + [False] * 4


def test_only_the_first_level_takes_a_trap_for_a_good_number():
    game = smecka("", "", "", river="r11 b6")
    trapped = [shares(level, game)["river 0"] for level in BEGINNERS]
    assert trapped[0] > 0.3 and max(trapped[1:]) < 0.002


@pytest.mark.parametrize(("symbol", "last_level"), [("trap", 1), ("season", 1), ("heart", 1), ("claw", 3)])
def test_a_blind_spot_is_steady(symbol, last_level):
    """With the symbol wiped off every card, a level that never saw it plays exactly as before."""
    game = smecka("b6", "r5", "b2", river="b3 r11", hands={0: "b7 b4"})
    state = game.state
    state["public"]["faces"][symbol] = 0
    wiped = Game.from_state("smecka", state)
    unmoved = [shares(level, game) == shares(level, wiped) for level in BEGINNERS]
    assert unmoved == [True] * last_level + [False] * (len(BEGINNERS) - last_level)
