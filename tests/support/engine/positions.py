"""Sets up positions, so that a test of a rule can read like the rulebook."""

import random
from collections import Counter
from pathlib import Path

import pytest

from brloh.engine import GAMES, Game, IllegalMove, load_deck, new_game
from brloh.engine.layout import NONE
from brloh.engine.medved import names, state

FIXTURES = Path(__file__).parents[2] / "engine/fixtures"
# It has coloured backs, identical cards, negative values and several symbols on a card.
ODD_DECK = FIXTURES / "odd-deck.toml"

MODES = {
    f"{game.name}-{players}{'-pairs' if teams else ''}": {
        "name": game.name,
        "players": players,
        "teams": teams,
    }
    for game in GAMES.values()
    for teams in (False, True)
    for players in (game.team_sizes if teams else game.players)
} | {
    f"smecka-{players}-odd-deck": {"name": "smecka", "players": players, "deck": ODD_DECK}
    for players in (3, 6)
}
every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


def random_move(game, rng):
    seat = rng.choice(game.to_act)
    return seat, rng.choice(game.view(seat).moves)


def random_play(mode, seed):
    """Yields one game, at the deal and after each random move."""
    game, rng = new_game(**mode, seed=seed), random.Random(seed)
    yield game
    while not game.over:
        game.play(*random_move(game, rng))
        yield game


def play(game, *moves):
    """Make moves for whoever is awaited first, and give their events."""
    return [event for move in moves for event in game.play(game.to_act[0], move)]


def legal(game, seat=None):
    return [str(move) for move in game.view(game.to_act[0] if seat is None else seat).moves]


def refusal(game, move, seat=None):
    before = game.state.tobytes()
    with pytest.raises(IllegalMove) as caught:
        game.play(game.to_act[0] if seat is None else seat, move)
    assert game.state.tobytes() == before
    return caught.value.reason


def words(cards):
    return " ".join(cards)


def medved(*hands, deck="", discards="", books=None, parts=None, turn=0, seed=0, only=False):
    """Seat 0 has drawn and is to play. `deck` is top first and lies on the other cards, unless `only`.

    `books` gives a book's first pages; a leading "out" is a pirate beside it. `parts` is by seat.
    """
    position = new_game("medved", len(hands), seed=seed, first_seat=0).state
    table = position["public"]
    position["hands"] = 0
    for seat, hand in enumerate(hands):
        table["hand_size"][seat] = len(hand.split())
        for card in _numbers(hand):
            position["hands"][seat, seat, card] += 1
    placed = Counter(_numbers(" ".join([*hands, deck, discards])))
    assert all(placed[card] <= copies for card, copies in enumerate(state.COPIES))
    rest = (
        []
        if only
        else [card for card, copies in enumerate(state.COPIES) for _ in range(copies - placed[card])]
    )
    pile, thrown = [*reversed(rest), *reversed(_numbers(deck))], _numbers(discards)
    position["deck"][: len(pile)], table["deck_size"] = pile, len(pile)
    table["discards"][: len(thrown)], table["discard_size"] = thrown, len(thrown)
    table["discarded"] = [thrown.count(card) for card in range(state.KINDS)]
    table["turns"] = turn
    for seat, held in (parts or {}).items():
        table["parts"][seat, _numbers(held)] = 1
    for book, bear in enumerate(names.BEARS):
        given = (books or {}).get(bear, "").split()
        out, pages = given.count("out"), [page for page in given if page != "out"]
        pages += ["part"] * (4 - table["parts"][:, book].sum() - pages.count("part"))
        pages += ["pirate"] * (2 - out - pages.count("pirate"))
        position["books"][book] = [*map(names.PAGES.index, pages), *[NONE] * (6 - len(pages))]
        table["book_size"][book], table["pirates_out"][book] = len(pages), out
    return Game.from_state("medved", position)


def _numbers(text):
    return [names.CARDS.index(word) for word in text.split()]


def smecka(
    *laid, hands=None, river="", deck="", wins=None, cards=None, objective="wolf-pack", starter=0, **options
):
    """Seat 0 is to take. Cards are written b4 or r11, and "-" is an empty slot.

    `laid` and `hands` are by seat. `deck` is top first and lies on the other cards.
    """
    cards, players = cards or load_deck(), len(laid)
    position = new_game("smecka", players, deck=cards, seed=0, first_seat=0, **options).state
    table, rest = position["public"], list(range(22))

    def pick(text, slots=0):
        numbers = []
        for word in text.split():
            number = NONE if word == "-" else next(n for n in rest if name(cards.cards[n]) == word)
            numbers.append(number)
            rest[:] = [other for other in rest if other != number]
        return numbers + [NONE] * (slots - len(numbers))

    for seat in range(players):
        table["laid"][seat] = pick(laid[seat], 2)
        position["hands"][seat] = pick((hands or {}).get(seat, ""), 2)
    table["river"] = pick(river, 2)
    top = pick(deck)
    stock = [*rest, *reversed(top)]
    position["stock"][: len(stock)], table["stock_size"] = stock, len(stock)
    table["wins"][:players] = table["outward"][:players] = wins or 0
    table["objective"], table["starter"] = objective == "lone-wolf", starter
    return Game.from_state("smecka", position)


def name(card):
    return f"{card.colour[0]}{card.value}" if card else "-"


def spelled(cards):
    return " ".join(map(name, cards))
