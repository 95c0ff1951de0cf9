"""Lays out a position of Smečka card by card, for lessons and tests."""

from collections.abc import Mapping, Sequence

from brloh.engine.game import Game, new_game
from brloh.engine.layout import NONE
from brloh.engine.smecka.deck import Deck, ForestCard, load_deck
from brloh.engine.smecka.state import CARDS, SLOTS


def position(
    *laid: str,
    hands: Mapping[int, str] | None = None,
    river: str = "",
    deck: str = "",
    wins: Sequence[int] | None = None,
    cards: Deck | None = None,
    objective: str = "wolf-pack",
    starter: int = 0,
    round: int = 0,
    teams: bool = False,
) -> Game:
    """Seat 0 is to take. Cards are written b4 or r11, and "-" is an empty slot.

    `laid` and `hands` are by seat. `deck` is top first and lies on the other cards.
    """
    cards, players = cards or load_deck(), len(laid)
    state = new_game("smecka", players, teams=teams, deck=cards, seed=0, first_seat=0).state
    table, rest = state["public"], list(range(CARDS))

    def pick(text: str, slots: int = 0) -> list[int]:
        numbers = []
        for word in text.split():
            number = NONE if word == "-" else next(n for n in rest if name(cards.cards[n]) == word)
            numbers.append(number)
            rest[:] = [other for other in rest if other != number]
        return numbers + [NONE] * (slots - len(numbers))

    for seat in range(players):
        table["laid"][seat] = pick(laid[seat], SLOTS)
        state["hands"][seat] = pick((hands or {}).get(seat, ""), SLOTS)
    table["river"] = pick(river, SLOTS)
    top = pick(deck)
    stock = [*rest, *reversed(top)]
    state["stock"][: len(stock)], table["stock_size"] = stock, len(stock)
    table["wins"][:players] = table["outward"][:players] = wins or 0
    table["objective"], table["starter"], table["round"] = objective == "lone-wolf", starter, round
    return Game.from_state("smecka", state)


def name(card: ForestCard | None) -> str:
    return f"{card.colour[0]}{card.value}" if card else "-"
