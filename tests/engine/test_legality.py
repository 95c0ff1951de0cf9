"""A move is read however it is typed, and an illegal one gets one clear sentence."""

import pickle

import pytest

from brloh.engine import (
    IllegalMove,
    InvalidMove,
    Move,
)
from tests.support.engine.positions import medved


@pytest.mark.parametrize("move", ["explorer knight", " Explorer\tKNIGHT\r\n", Move("explorer", "knight")])
def test_a_move_is_read_however_it_is_typed(move):
    assert medved("explorer", "").play(0, move)[0].book == "knight"


@pytest.mark.parametrize(
    "move",
    ["", "fly", "set", "set pipp", "pass 1", "deck", "corsair -1", None, 3, "x" * 10**6],
    ids=lambda move: str(move)[:12],
)
def test_invalid_notation_is_told_apart(move):
    with pytest.raises(InvalidMove, match=r"is not a move of Medvěd WRR; you can play 'pass'\.$") as caught:
        medved("", "").play(0, move)
    assert caught.value.reason == "invalid-notation" and len(str(caught.value)) < 120


def test_an_illegal_move_gives_the_cause_and_what_would_work():
    with pytest.raises(IllegalMove) as caught:
        medved("knight knight warren", "").play(0, "set knight")
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == "A set is 3 knight cards, and you hold 2; you can play 'pass', 'warren'."
    assert error.details == {"move": "set knight", "card": "knight", "held": 2}
    assert error.private and not isinstance(error, InvalidMove)


def test_a_move_out_of_turn_says_who_is_awaited():
    with pytest.raises(IllegalMove, match=r"^It is not seat 1's turn; wait for seat 0\.$") as caught:
        medved("", "").play(1, "pass")
    assert not caught.value.private


def test_no_move_follows_the_end():
    game = medved("", "", turn=999)
    game.play(0, "pass")
    with pytest.raises(IllegalMove, match=r"^The game is over; "):
        game.play(0, "pass")
