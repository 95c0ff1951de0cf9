"""Wordings, decks and seeded games for the presenters' tests."""

import random
from functools import cache

from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import catalogue
from brloh.chatbots.text.markup import plain
from brloh.engine import Deck, new_game
from brloh.engine.smecka.deck import Colour, ForestCard, Symbol

NAMES = ("Alice", "🤖 Bruno", "Karolína", "Jan Novák", "Bartholomew Kowalski", "\u2068שרה\u2069")
_ODD_SYMBOLS = [tuple(Symbol), (), (Symbol.HEART, Symbol.CLAW), (Symbol.SEASON,), ()]
ODD_DECK = Deck(
    tuple(ForestCard(tuple(Colour)[at % 2], 9 * at - 99, _ODD_SYMBOLS[at % 5]) for at in range(22)),
    backs_show_colour=True,
)
MODES = {
    **{f"medved-{players}": {"name": "medved", "players": players} for players in (2, 3, 4)},
    **{f"smecka-{players}": {"name": "smecka", "players": players} for players in (3, 4, 5, 6)},
    **{f"pairs-{players}": {"name": "smecka", "players": players, "teams": True} for players in (4, 6)},
    "odd-deck": {"name": "smecka", "players": 6, "deck": ODD_DECK},
}


def wording(language="en", players=6, names=NAMES):
    return Wording(catalogue(language), names[:players])


def options(menu):
    return [option for row in menu for option in row]


def labels(menu):
    return [[option.label for option in row] for row in menu]


def lines(text):
    return plain(text if isinstance(text, str) else "\n".join(text)).split("\n")


@cache
def positions(mode, seed=1):
    """Each position of a random game that opens books when it can, with the open events that led to it."""
    game, rng = new_game(**MODES[mode], seed=seed), random.Random(seed)
    found = [(game.copy(), game.open_events())]
    while not game.over:
        seat = rng.choice(game.to_act)
        moves = game.view(seat).moves
        openings = [move for move in moves if move.verb in ("set", "edward")]
        saves = moves[0].verb == "pass" and rng.random() < 0.4
        events = game.play(seat, rng.choice(openings) if openings else "pass" if saves else rng.choice(moves))
        found.append((game.copy(), events))
    return found


def played(mode, seed, *moves):
    """A game that seat 0 starts, after these moves."""
    game = new_game(**MODES[mode], seed=seed, first_seat=0)
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def first(mode, phase):
    """The view of the awaited seat, the first time that random games reach a phase."""
    games = (game for seed in range(1, 20) for game, _ in positions(mode, seed))
    game = next(game for game in games if game.view(None).phase == phase)
    return game.view(game.to_act[0])
