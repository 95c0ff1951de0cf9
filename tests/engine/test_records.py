"""Records replay and hash the same in every release, and a fault is named."""

import json

import pytest

from brloh.engine import (
    Game,
    InvalidInput,
    new_game,
    read_record,
    record_hash,
)
from tests.support.engine.files import SAVED_AS
from tests.support.engine.positions import FIXTURES, ODD_DECK


@pytest.mark.parametrize(
    ("file", "winners", "commitment", "whole"),
    [
        (
            "medved-1.json",
            (1,),
            "fc040ed417f21291482f5bd42b2e14b0d242eadadcea261da8c72fde53b1bba8",
            "3803faaaada4cff41db0459c9cbc09c2a8b79e408ad47790b6ed862064bee68e",
        ),
        (
            "smecka-1.json",
            (1, 3),
            "a9af8822a9520e628c0c0f5939ba8305d34969ea7af9e8e5e7eb27dd188fc742",
            "134206fd9ada0dfadb61d1d744428f2b3216b4493746b36d2679976896cd337e",
        ),
    ],
)
def test_the_first_format_still_replays_and_hashes_the_same(file, winners, commitment, whole):
    game = Game.from_record(read_record(FIXTURES / file))
    assert (game.winners, game.commitment(), record_hash(game.record())) == (winners, commitment, whole)


def test_the_commitment_fixes_the_seed_options_and_deck():
    changes = [{}, {"seed": 2}, {"players": 6}, {"teams": True}, {"first_seat": 0}, {"deck": ODD_DECK}]
    games = [new_game("smecka", **{"players": 4, "seed": 1} | change) for change in changes]
    assert len({game.commitment() for game in games}) == len(games)


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_any_editor_may_save_it(save, tmp_path):
    record = read_record(FIXTURES / "smecka-1.json")
    (path := tmp_path / "game.json").write_bytes(save(json.dumps(record, indent=2)))
    assert read_record(path) == record


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "game": "chess"}, "format 2, from a newer Brloh"),
        ({"rules": 2}, "rules version 2, from a newer Brloh"),
        ({"rules": "one"}, "rules version 'one'; this Brloh reads rules version 1"),
        ({"seed": 7}, "seed is 7; it must be text of up to 32 hex digits"),
        ({"seed": "f" * 33}, "up to 32 hex digits"),
        ({"deck": None}, "has no deck"),
        ({"options": {}}, "has no 'players'"),
        ({"options": {"players": 9}}, "for 3 to 6 players, not 9"),
        ({"moves": "deck"}, "must be a list"),
        ({"moves": ["deck"]}, "Move 1 of the record is not a seat and a move"),
        ({"moves": [[0, "deck"]] * 20_001}, "20,001 moves; the limit is 20,000"),
    ],
)
def test_a_fault_is_named(change, cause):
    with pytest.raises(InvalidInput, match=cause):
        Game.from_record(read_record(FIXTURES / "smecka-1.json") | change)


def test_an_illegal_move_is_refused_where_it_occurs():
    record = read_record(FIXTURES / "medved-1.json")
    record["moves"][9][1] = "knight"
    with pytest.raises(InvalidInput, match=r"^Move 10 of the record cannot be played: "):
        Game.from_record(record)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON at line 1"),
        ("[]", "not a game record"),
        ("[" * 10**5, "nested too deep at line 1"),
        (" " * 2**22, "too big"),
    ],
    ids=range(4),
)
def test_a_file_that_is_no_record(text, cause, tmp_path):
    (path := tmp_path / "game.json").write_text(text)
    with pytest.raises(InvalidInput, match=cause):
        read_record(path)
