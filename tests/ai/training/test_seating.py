import numpy as np
import pytest

from brloh.ai.games import SPECS
from brloh.ai.tables import Tables
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.seating import FIRST_RIVAL, LEARNER, RANDOM, SCRIPTED, Rival, deal
from brloh.engine import Deck

SPECIALIST, ONE, OTHER = range(FIRST_RIVAL, FIRST_RIVAL + 3)
RIVALS = [Rival(None, (4, True)), Rival(None), Rival(None)]


def games(rivals=RIVALS, **settings):
    """Each game's players by seat, its mode, whether it has the house deck, and whether it is typical."""
    rng = np.random.default_rng(0)
    tables = Tables(SPECS["smecka"], 1000, rng)
    players, typical = deal(Recipe.for_game("smecka", **settings), rivals, tables, rng)
    house = Deck.load(None)
    return [
        (
            seats[: public["players"]].tolist(),
            (public["players"], public["sides"] < public["players"]),
            Deck.from_faces(public["faces"]) == house,
            is_typical,
        )
        for seats, public, is_typical in zip(players, tables.public, typical, strict=True)
    ]


def test_a_rival_of_one_mode_is_met_only_there_as_a_whole_side_and_with_the_main_deck():
    met = [game for game in games() if SPECIALIST in game[0]]
    assert 70 < len(met) < 130
    assert all(game == ([LEARNER, SPECIALIST] * 2, (4, True), True, True) for game in met)


def test_other_rivals_are_met_in_every_mode_and_with_other_decks():
    met = [game for game in games() if ONE in game[0]]
    assert {mode for _, mode, _, _ in met} == set(SPECS["smecka"].modes)
    assert {has_house_deck for _, _, has_house_deck, _ in met} == {True, False}


@pytest.mark.parametrize("share", [0, 0.5])
def test_mixed_rivals_share_a_table_and_partner_the_learner(share):
    dealt = games(mixed_rivals=share)
    assert all(seats[0] == LEARNER for seats, *_ in dealt)
    assert any({ONE, OTHER} <= set(seats) for seats, *_ in dealt) == bool(share)
    assert any(mode == (4, True) and seats[2] == ONE for seats, mode, *_ in dealt) == bool(share)


def test_the_runs_own_mode_comes_before_a_rivals():
    assert {mode for _, mode, _, _ in games(mode=(3, False))} == {(3, False)}


def test_a_run_against_one_opponent_meets_it_in_every_other_seat():
    dealt = games([Rival(None)], against="normal", mode=(3, False))
    assert all(game == ([LEARNER, FIRST_RIVAL, FIRST_RIVAL], (3, False), True, True) for game in dealt)


def test_a_game_is_typical_unless_a_seat_is_scripted_or_random():
    dealt = games()
    assert {typical for *_, typical in dealt} == {True, False}
    assert all(typical == {SCRIPTED, RANDOM}.isdisjoint(seats) for seats, *_, typical in dealt)


def test_medved_meets_every_habit_but_never_in_a_duel():
    rng, spec = np.random.default_rng(0), SPECS["medved"]
    tables = Tables(spec, 1000, rng)
    players, _ = deal(Recipe.for_game("medved"), [], tables, rng)
    assert set(players[:, 1]) >= set(range(FIRST_RIVAL, FIRST_RIVAL + len(spec.habits)))
    assert players[tables.sides == 2].max() < FIRST_RIVAL and not players[:, 0].any()
