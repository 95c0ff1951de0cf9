"""Lays out a position of Medvěd card by card, for lessons and tests."""

from collections import Counter
from collections.abc import Mapping

from brloh.engine.game import Game, new_game
from brloh.engine.layout import NONE
from brloh.engine.medved.names import BEARS, CARDS, PAGES, Card, Page
from brloh.engine.medved.state import BOOK_SIZE, COPIES, KINDS, PIRATES


def position(
    *hands: str,
    deck: str = "",
    discards: str = "",
    books: Mapping[str, str] | None = None,
    parts: Mapping[int, str] | None = None,
    shown: Mapping[int, str] | None = None,
    turn: int = 0,
    seed: int = 0,
    only: bool = False,
) -> Game:
    """Seat 0 has drawn and is to play. `deck` is top first and lies on the other cards, unless `only`.

    `books` gives a book's first pages; a leading "out" is a pirate beside it. `parts` is by seat, and so is
    `shown`: the cards of a hand that everyone has seen it take.
    """
    state = new_game("medved", len(hands), seed=seed, first_seat=0).state
    table = state["public"]
    state["hands"] = 0
    for seat, hand in enumerate(hands):
        for card in _numbers((shown or {}).get(seat, "")):
            table["shown"][seat, card] += 1
            state["hands"][: len(hands), seat, card] += 1
        held = _numbers(hand)
        table["hand_size"][seat] = len(held)
        state["hands"][seat, seat] = [held.count(card) for card in range(KINDS)]
        table["parts"][seat, _numbers((parts or {}).get(seat, ""))] = 1
    placed = Counter(_numbers(" ".join([*hands, deck, discards])))
    assert all(placed[card] <= copies for card, copies in enumerate(COPIES))
    rest = [] if only else [card for card, copies in enumerate(COPIES) for _ in range(copies - placed[card])]
    pile, thrown = [*reversed(rest), *reversed(_numbers(deck))], _numbers(discards)
    state["deck"][: len(pile)], table["deck_size"] = pile, len(pile)
    table["discards"][: len(thrown)], table["discard_size"] = thrown, len(thrown)
    table["discarded"] = [thrown.count(card) for card in range(KINDS)]
    table["turns"] = turn
    for book, bear in enumerate(BEARS):
        given = (books or {}).get(bear, "").split()
        out, pages = given.count("out"), [Page(page) for page in given if page != "out"]
        taken = table["parts"][:, book].sum()
        pages += [Page.PART] * (BOOK_SIZE - PIRATES - taken - pages.count(Page.PART))
        pages += [Page.PIRATE] * (PIRATES - out - pages.count(Page.PIRATE))
        state["books"][book] = [*map(PAGES.index, pages), *[NONE] * (BOOK_SIZE - len(pages))]
        table["book_size"][book], table["pirates_out"][book] = len(pages), out
    return Game.from_state("medved", state)


def _numbers(text: str) -> list[int]:
    return [CARDS.index(Card(word)) for word in text.split()]
