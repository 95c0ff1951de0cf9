"""Bad input gets one clear sentence, and input as people really write it works."""

import dataclasses
import json
import pickle
import subprocess
import sys

import numpy as np
import pytest

from brloh.engine import (
    Game,
    IllegalMove,
    InvalidInput,
    InvalidMove,
    Move,
    find_game,
    load_deck,
    new_game,
    read_record,
    record_hash,
)
from brloh.engine.smecka.deck import parse_deck
from brloh.engine.words import fold
from tests.support.engine.fuzz import PARSERS, fuzz
from tests.support.engine.positions import FIXTURES, ODD_DECK, medved

DECK_TEXT = ODD_DECK.read_text()
SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "fenced": lambda text: f"```text\n{text}\n```\n".encode(),
    "no-break-spaces": lambda text: text.replace(" ", "\xa0").encode(),
}


def test_importing_the_engine_does_not_load_numba():
    code = (
        "import sys, brloh.engine.medved.events, brloh.engine.smecka.events; sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


class TestOptions:
    @pytest.mark.parametrize(
        ("name", "spellings"),
        [
            ("smecka", ["Smečka", "SMECKA", "amarok", " smec\u030cka\n", "\ufeffsmecka"]),
            ("medved", ["medvěd", "wrr", "Medvěd WRR", "MEDVĚD\xa0 wrr", "medved-wrr"]),
        ],
    )
    def test_a_game_is_found_however_it_is_typed(self, name, spellings):
        assert {find_game(text).name for text in spellings} == {name}

    def test_folding(self):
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
    def test_a_wrong_option_is_named(self, name, options, sentence):
        with pytest.raises(InvalidInput) as caught:
            new_game(name, **options)
        assert str(caught.value) == sentence

    def test_numpy_numbers_are_numbers(self):
        game = new_game("smecka", np.int8(4), teams=np.True_, seed=np.uint64(7), first_seat=np.int64(1))
        game.play(np.int64(1), "deck")
        assert json.loads(json.dumps(game.record()))["options"] == {
            "players": 4,
            "teams": True,
            "first_seat": 1,
        }

    def test_every_bit_of_a_seed_matters_and_by_default_it_is_secret(self):
        seeds = [0, *(1 << bit for bit in range(128)), None, None]
        assert len({new_game("medved", seed=seed).state["deck"].tobytes() for seed in seeds}) == len(seeds)

    @pytest.mark.parametrize("seat", [-1, 2, "0", True])
    def test_only_a_real_seat_has_a_view_or_a_move(self, seat):
        game = medved("", "")
        for ask in (game.view, game.events):
            with pytest.raises(InvalidInput, match="use 0 to 1, or None"):
                ask(seat)
        with pytest.raises(IllegalMove, match="the seats are 0 to 1"):
            game.play(seat, "pass")

    def test_a_view_cannot_be_changed(self):
        view = medved("", "").view(0)
        with pytest.raises(dataclasses.FrozenInstanceError):
            view.knowledge = None
        with pytest.raises(AttributeError):
            view.moves = ()
        with pytest.raises(ValueError, match="read-only"):
            view.knowledge["hands"][0, 0] = 3


class TestMoves:
    @pytest.mark.parametrize("move", ["explorer knight", " Explorer\tKNIGHT\r\n", Move("explorer", "knight")])
    def test_a_move_is_read_however_it_is_typed(self, move):
        assert medved("explorer", "").play(0, move)[0].book == "knight"

    @pytest.mark.parametrize(
        "move",
        ["", "fly", "set", "set pipp", "pass 1", "deck", "corsair -1", None, 3, "x" * 10**6],
        ids=lambda move: str(move)[:12],
    )
    def test_invalid_notation_is_told_apart(self, move):
        with pytest.raises(
            InvalidMove, match=r"is not a move of Medvěd WRR; you can play 'pass'\.$"
        ) as caught:
            medved("", "").play(0, move)
        assert caught.value.reason == "invalid-notation" and len(str(caught.value)) < 120

    def test_an_illegal_move_gives_the_cause_and_what_would_work(self):
        with pytest.raises(IllegalMove) as caught:
            medved("knight knight warren", "").play(0, "set knight")
        error = pickle.loads(pickle.dumps(caught.value))
        assert str(error) == "A set is 3 knight cards, and you hold 2; you can play 'pass', 'warren'."
        assert error.details == {"move": "set knight", "card": "knight", "held": 2}
        assert error.private and not isinstance(error, InvalidMove)

    def test_a_move_out_of_turn_says_who_is_awaited(self):
        with pytest.raises(IllegalMove, match=r"^It is not seat 1's turn; wait for seat 0\.$") as caught:
            medved("", "").play(1, "pass")
        assert not caught.value.private

    def test_no_move_follows_the_end(self):
        game = medved("", "", turn=999)
        game.play(0, "pass")
        with pytest.raises(IllegalMove, match=r"^The game is over; "):
            game.play(0, "pass")


class TestDeckFiles:
    def test_the_first_format_still_loads(self):
        deck = load_deck(ODD_DECK)
        assert dataclasses.astuple(deck.cards[1]) == ("blue", -3, ("heart", "season", "claw"))
        assert deck.backs_show_colour and new_game("smecka", deck=str(ODD_DECK)).view(None).deck == deck

    @pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
    def test_any_editor_may_save_it(self, save, tmp_path):
        (path := tmp_path / "deck.toml").write_bytes(save(DECK_TEXT))
        assert load_deck(path) == load_deck(ODD_DECK)

    @pytest.mark.parametrize(
        "text",
        [
            DECK_TEXT.upper(),
            DECK_TEXT.replace("= 15", '= "15"').replace("= 18", "= 18.0").replace("= true", '= "true"'),
            DECK_TEXT.replace("colour", "color").replace('"season"', '"Season Change"'),
            DECK_TEXT.replace('["trap"]', '"Wolf Trap"').replace('"red"', "“ red ”").replace("-9", "−9"),
            DECK_TEXT.replace('"heart", "season", "claw"', '"claw", "heart", "season"').replace(
                "format = 1", ""
            ),
        ],
        ids=range(5),
    )
    def test_spelling_is_free(self, text):
        assert parse_deck(text) == load_deck(ODD_DECK)

    @pytest.mark.parametrize(
        ("old", "new", "cause"),
        [
            ('{ colour = "red", value = 99 },', "", "has 21 cards, and it needs exactly 22"),
            ("value = 15", "value = 100", "Card 9 has the value 100; use a whole number from -99 to 99"),
            ("value = 15", "value = 1.5", "Card 9 has the value 1.5"),
            ("value = 15", "value = true", "Card 9 has the value True"),
            (", value = 15", "", "Card 9 has no value"),
            ("value = 15", "valeu = 15", "Card 9 has the unknown key 'valeu'"),
            ("value = 15", 'value = 15, color = "red"', "Card 9 has one key under two spellings"),
            (
                '"blue", value = 15',
                '"green", value = 15',
                "Card 9 has the colour 'green'; use one of blue, red",
            ),
            ('["season"]', '["moon"]', "Card 10 has the symbol 'moon'; use one of heart, season, claw, trap"),
            ('["season"]', '["heart", "heart"]', "Card 10 has a symbol twice"),
            ('["season"]', '["trap"]', "has 7 cards with a trap; at most 6"),
            ("format = 1", "format = 2\nsuits = 4", "format 2, from a newer Brloh"),
            ("= true", '= "yes"', "backs_show_colour is 'yes'; use true or false"),
            ("= true", "=", "not valid TOML: .* line 3"),
            ("value = 15", "value = " + "[" * 5000, "not valid TOML"),
            ("value = 15", "value = " + "9" * 5000, "not valid TOML"),
            (DECK_TEXT, "", "has no list of cards"),
            ("# A deck", "#" * 70_000, "too big; a deck file has at most 64 kB"),
        ],
        ids=lambda text: text[:20],
    )
    def test_a_fault_is_named_with_its_file(self, old, new, cause, tmp_path):
        (path := tmp_path / "mine.toml").write_text(DECK_TEXT.replace(old, new))
        with pytest.raises(InvalidInput, match=f"mine.toml.*{cause}"):
            load_deck(path)

    @pytest.mark.parametrize("name", ["missing.toml", ".", "nul\0"])
    def test_a_path_that_cannot_be_read(self, name, tmp_path):
        with pytest.raises(InvalidInput, match="cannot be read"):
            load_deck(tmp_path / name)

    def test_a_record_carries_its_own_copy(self, tmp_path):
        (path := tmp_path / "deck.toml").write_text(DECK_TEXT)
        record = new_game("smecka", deck=path).record()
        path.unlink()
        assert Game.from_record(record).view(None).deck == load_deck(ODD_DECK)


class TestRecords:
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
    def test_the_first_format_still_replays_and_hashes_the_same(self, file, winners, commitment, whole):
        game = Game.from_record(read_record(FIXTURES / file))
        assert (game.winners, game.commitment(), record_hash(game.record())) == (winners, commitment, whole)

    def test_the_commitment_fixes_the_seed_options_and_deck(self):
        changes = [{}, {"seed": 2}, {"players": 6}, {"teams": True}, {"first_seat": 0}, {"deck": ODD_DECK}]
        games = [new_game("smecka", **{"players": 4, "seed": 1} | change) for change in changes]
        assert len({game.commitment() for game in games}) == len(games)

    @pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
    def test_any_editor_may_save_it(self, save, tmp_path):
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
    def test_a_fault_is_named(self, change, cause):
        with pytest.raises(InvalidInput, match=cause):
            Game.from_record(read_record(FIXTURES / "smecka-1.json") | change)

    def test_an_illegal_move_is_refused_where_it_occurs(self):
        record = read_record(FIXTURES / "medved-1.json")
        record["moves"][9][1] = "knight"
        with pytest.raises(InvalidInput, match=r"^Move 10 of the record cannot be played: "):
            Game.from_record(record)

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ("", "not valid JSON at line 1"),
            ("[]", "not a game record"),
            ("[" * 10**5, "not a game record"),
            (" " * 2**22, "too big"),
        ],
        ids=range(4),
    )
    def test_a_file_that_is_no_record(self, text, cause, tmp_path):
        (path := tmp_path / "game.json").write_text(text)
        with pytest.raises(InvalidInput, match=cause):
            read_record(path)


@pytest.mark.parametrize("parser", PARSERS)
def test_fuzzed_input_is_accepted_or_refused_in_one_line(parser):
    assert fuzz(parser, inputs=400) > 100
