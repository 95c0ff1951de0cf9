import pytest

from brloh.ai import LADDER, OpponentError, load_opponent
from brloh.ai.arena import run_arena
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.ladder import BEGINNERS, shipped_impulsiveness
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
def test_each_level_is_less_impulsive_than_the_one_below(name):
    dials = list(shipped_impulsiveness(name).values())
    assert dials == sorted(set(dials), reverse=True)
    assert 0 < dials[-1] < dials[0] <= 1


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
def test_no_weak_level_throws_away_a_win_in_plain_sight(position, winning):
    for level in BEGINNERS:
        assert {move for move, share in shares(level, position()).items() if share} == winning


@pytest.mark.parametrize("teams", [False, True])
def test_what_smecka_calls_a_sure_win_wins_the_round_on_any_deal(teams):
    sure = 0
    for game in games_in_play("smecka", 4, teams=teams, every=1, count=80):
        view = awaited_view(game)
        decisions = Decisions.of(view)
        wins = decisions.spec.sure_wins(decisions.positions, [0] * len(view.moves), decisions.candidates)
        for action in decisions.masks[0].nonzero()[0][wins]:
            sure += 1
            for deal in map(view.sample, range(3)):
                before = deal.state["public"]["wins"][view.seat]
                deal.play(view.seat, view.moves[view.actions.index(action)])
                if not deal.over and deal.state["public"]["wins"][view.seat] == before:
                    deal.play(view.seat, "claw none")
                assert deal.state["public"]["wins"][view.seat] == before + 1
    assert sure


def test_an_impulse_forgets_the_pirate_that_explorer_showed():
    def temptation_to_open(top):
        game = medved("explorer corsair corsair corsair", "", books={"corsair": top}, deck="pipp pipp")
        decisions = Decisions.of(awaited_view(after(game, "explorer corsair", "pass")))
        return decisions.spec.temptation(decisions.candidates).tolist()

    assert temptation_to_open("pirate") == temptation_to_open("part")


def test_an_impulse_prefers_the_bigger_card_even_with_a_trap():
    decisions = Decisions.of(awaited_view(smecka("", "", "", river="r11 b6")))
    tempting = decisions.spec.temptation(decisions.candidates).argmax()
    assert decisions.candidates["face"]["trap"][tempting] == 1
