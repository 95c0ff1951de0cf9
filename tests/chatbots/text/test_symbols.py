"""A symbol means one thing, in every language."""

import re
from collections import defaultdict

import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, catalogue, files_of

SYMBOL = re.compile("[\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")
SHARED = {
    "❤": {"medved", "smecka"},
    "🏠": {"medved", "smecka"},
    "🤝": {"smecka", "table"},
}  # one meaning in both


def owners(language):
    """The games, or the table, that use each symbol."""
    found = defaultdict(set)
    for file in files_of(language):
        folder = file.parents[1]
        is_game = folder.name in PRESENTERS
        for source in (file, *(folder.glob("*.py") if is_game else ())):
            for symbol in SYMBOL.findall(source.read_text(encoding="utf-8")):
                found[symbol].add(folder.name if is_game else "table")
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_neither_the_table_nor_a_game_uses_anothers_symbol(language):
    assert {symbol: users for symbol, users in owners(language).items() if len(users) > 1} == SHARED


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_symbols(language):
    assert owners(language) == owners(DEFAULT_LANGUAGE)


def test_czech_buttons_decline_the_names_of_cards():
    say = catalogue("cs")
    for verb in ("pay", "offer", "keep", "discard"):
        label = say(f"medved-move-{verb}.label", icon="", card=say("medved-card-knight.object"))
        assert label.endswith(" Rytíře")
