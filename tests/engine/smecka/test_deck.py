"""Deck files are read as people write them, and a fault is named."""

import dataclasses

import pytest

from brloh.engine import (
    Game,
    InvalidInput,
    load_deck,
    new_game,
)
from brloh.engine.smecka.deck import parse_deck
from tests.support.engine.files import SAVED_AS
from tests.support.engine.positions import ODD_DECK

DECK_TEXT = ODD_DECK.read_text()


def test_the_first_format_still_loads():
    deck = load_deck(ODD_DECK)
    assert dataclasses.astuple(deck.cards[1]) == ("blue", -3, ("heart", "season", "claw"))
    assert deck.backs_show_colour and new_game("smecka", deck=str(ODD_DECK)).view(None).deck == deck


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_any_editor_may_save_it(save, tmp_path):
    (path := tmp_path / "deck.toml").write_bytes(save(DECK_TEXT))
    assert load_deck(path) == load_deck(ODD_DECK)


@pytest.mark.parametrize(
    "text",
    [
        DECK_TEXT.upper(),
        DECK_TEXT.replace("= 15", '= "15"').replace("= 18", "= 18.0").replace("= true", '= "true"'),
        DECK_TEXT.replace("colour", "color").replace('"season"', '"Season Change"'),
        DECK_TEXT.replace('["trap"]', '"Wolf Trap"').replace('"red"', "“ red ”").replace("-9", "−9"),
        DECK_TEXT.replace('"heart", "season", "claw"', '"claw", "heart", "season"').replace("format = 1", ""),
    ],
    ids=range(5),
)
def test_spelling_is_free(text):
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
        ("value = 15", "value = " + "[" * 5000, "nested too deep at line 14"),
        ("value = 15", "value = " + "9" * 5000, "not valid TOML"),
        (DECK_TEXT, "", "has no list of cards"),
        ("# A deck", "#" * 70_000, "too big; a deck file has at most 64 kB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_file(old, new, cause, tmp_path):
    (path := tmp_path / "mine.toml").write_text(DECK_TEXT.replace(old, new))
    with pytest.raises(InvalidInput, match=f"mine.toml.*{cause}"):
        load_deck(path)


@pytest.mark.parametrize("name", ["missing.toml", ".", "nul\0"])
def test_a_path_that_cannot_be_read(name, tmp_path):
    with pytest.raises(InvalidInput, match="cannot be read"):
        load_deck(tmp_path / name)


def test_a_record_carries_its_own_copy(tmp_path):
    (path := tmp_path / "deck.toml").write_text(DECK_TEXT)
    record = new_game("smecka", deck=path).record()
    path.unlink()
    assert Game.from_record(record).view(None).deck == load_deck(ODD_DECK)


def test_a_comment_may_be_in_a_legacy_code_page(tmp_path):
    (path := tmp_path / "deck.toml").write_bytes(f"# Smečka, žlutá krabice\n{DECK_TEXT}".encode("cp1250"))
    assert load_deck(path) == load_deck(ODD_DECK)
