"""Seeded games to draw."""

import random
from dataclasses import replace
from itertools import cycle

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import catalogue
from brloh.engine import Deck, load_deck, new_game
from brloh.engine.smecka.deck import Symbol

SIZE_LIMIT = 150_000
NAMES = ("Anežka", "🤖 Bruno", "Přemysl", "Žofie", "🤖 Míša", "Ondřej")
MODES = [
    *(("medved", players, False) for players in (2, 3, 4)),
    *(("smecka", players, False) for players in (3, 4, 5, 6)),
    *(("smecka", players, True) for players in (4, 6)),
]


def extreme_deck():
    """The widest values, up to four symbols on a card, and coloured backs."""
    values = cycle((-99, 99, 0, -7, 42))
    symbols = cycle([tuple(Symbol)[4 - count :] for count in (4, 2, 0)] + [tuple(Symbol)[1:3]] * 5)
    cards = [replace(card, value=next(values), symbols=next(symbols)) for card in load_deck().cards]
    return Deck(tuple(cards), backs_show_colour=True)


def positions(name, players, teams=False, seed=1, deck=None):
    """One game at its deal and after each move. The moves are random, but a book is opened when it can be."""
    game, rng = new_game(name, players, teams=teams, seed=seed, deck=deck), random.Random(seed)
    yield game
    while not game.over:
        seat = game.to_act[0]
        moves = game.view(seat).moves
        game.play(seat, rng.choice([move for move in moves if move.verb in ("set", "edward")] or moves))
        yield game


def scene_of(game, audience, language="en", names=NAMES, recent=4, open_events=False):
    since = max(0, game.moves_played - recent)
    events = game.open_events(since) if open_events else game.events(audience, since)
    wording = Wording(catalogue(language), tuple(names[: game.players]))
    return Scene(game.name, language, PRESENTERS[game.name].scene(game.view(audience), events, wording))


def first_scene(mode, wanted, audience=None, **options):
    """The first scene of the seeded games whose data is as wanted."""
    games = (game for seed in range(20) for game in positions(*mode, seed=seed, **options))
    return next(found for game in games if wanted((found := scene_of(game, audience)).data))
