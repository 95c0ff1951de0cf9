"""Naming a game and starting it: a wrong option gets one clear sentence."""

import dataclasses
import json
import subprocess
import sys

import numpy as np
import pytest

from brloh.engine import (
    IllegalMove,
    InvalidInput,
    find_game,
    new_game,
)
from brloh.engine.words import fold
from tests.support.engine.positions import ODD_DECK, medved


def test_importing_the_engine_does_not_load_numba():
    code = (
        "import sys, brloh.engine.medved.events, brloh.engine.smecka.events; sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("smecka", ["Smečka", "SMECKA", "amarok", " smec\u030cka\n", "\ufeffsmecka"]),
        ("medved", ["medvěd", "wrr", "Medvěd WRR", "MEDVĚD\xa0 wrr", "medved-wrr"]),
    ],
)
def test_a_game_is_found_however_it_is_typed(name, spellings):
    assert {find_game(text).name for text in spellings} == {name}


def test_folding():
    assert fold("\ufeff  Žluťoučký\tKŮŇ\r\n") == "zlutoucky kun"


@pytest.mark.parametrize(
    ("name", "options", "sentence"),
    [
        ("poker", {}, "There is no game called 'poker'; choose medved or smecka."),
        (None, {}, "There is no game called None; choose medved or smecka."),
        ("medved", {"players": 5}, "Medvěd WRR is for 2 to 4 players, not 5."),
        ("smecka", {"players": 3.0}, "Smečka is for 3 to 6 players, not 3.0."),
        ("smecka", {"players": 5, "teams": True}, "Smečka in pairs is for 4 or 6 players, not 5."),
        ("smecka", {"teams": "no"}, "teams is 'no'; use true or false."),
        ("medved", {"teams": True}, "Medvěd WRR is not played in pairs; start it without teams."),
        ("medved", {"deck": ODD_DECK}, "Medvěd WRR has its own cards; start it without a deck."),
        ("smecka", {"deck": 3}, "The deck is 3; give the path of a deck file, or a Deck."),
        ("medved", {"first_seat": 2}, "Seat 2 cannot start; the seats are 0 to 1."),
        ("medved", {"seed": -1}, "The seed is -1; use a whole number from 0 to 2^128 - 1."),
        (
            "medved",
            {"seed": 2**128},
            "The seed is a huge number; use a whole number from 0 to 2^128 - 1.",
        ),
    ],
)
def test_a_wrong_option_is_named(name, options, sentence):
    with pytest.raises(InvalidInput) as caught:
        new_game(name, **options)
    assert str(caught.value) == sentence


def test_numpy_numbers_are_numbers():
    game = new_game("smecka", np.int8(4), teams=np.True_, seed=np.uint64(7), first_seat=np.int64(1))
    game.play(np.int64(1), "deck")
    assert json.loads(json.dumps(game.record()))["options"] == {
        "players": 4,
        "teams": True,
        "first_seat": 1,
    }


def test_every_bit_of_a_seed_matters_and_by_default_it_is_secret():
    seeds = [0, *(1 << bit for bit in range(128)), None, None]
    assert len({new_game("medved", seed=seed).state["deck"].tobytes() for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_only_a_real_seat_has_a_view_or_a_move(seat):
    game = medved("", "")
    for ask in (game.view, game.events):
        with pytest.raises(InvalidInput, match="use 0 to 1, or None"):
            ask(seat)
    with pytest.raises(IllegalMove, match="the seats are 0 to 1"):
        game.play(seat, "pass")


def test_a_view_cannot_be_changed():
    view = medved("", "").view(0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.knowledge = None
    with pytest.raises(AttributeError):
        view.moves = ()
    with pytest.raises(ValueError, match="read-only"):
        view.knowledge["hands"][0, 0] = 3
