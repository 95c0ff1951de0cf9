"""A position of Medvěd: the board, a seat's private view, and what is to be done."""

from collections import Counter
from collections.abc import Sequence

from brloh.chatbots.games.medved import cards
from brloh.chatbots.games.phrases import paragraphs, short_name
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import bold
from brloh.engine.medved.names import BEARS, Card
from brloh.engine.medved.state import HAND_LIMIT, PIRATES, SET_SIZE
from brloh.engine.medved.view import Book, MedvedView

_LONGEST_HAND_TEXT = 700


def board(view: MedvedView, wording: Wording) -> str:
    say = wording.say
    seats = [_seat(view, seat, wording) for seat in range(view.players)]
    if view.over:
        return paragraphs(seats)
    seats.insert(0, say("medved-board-parts"))
    middle = _books(view.books, say)
    if view.discards:
        middle.append(say("medved-board-discards", card=cards.name(say, view.discards[-1])))
    if view.seat is None:
        return paragraphs(seats, middle)
    return paragraphs(seats, middle, _held(view, say), _known_cards(view, wording))


def caption(view: MedvedView, wording: Wording) -> str:
    """What the seat's cards do, and what it is offered."""
    return "" if view.seat is None else paragraphs(_held(view, wording.say), _offers(view, wording))


def hand(view: MedvedView, wording: Wording) -> str:
    books = _books([book for book in view.books if book.pages or _lacks(view, book.bear)], wording.say)
    text = paragraphs(_held(view, wording.say), _known_cards(view, wording), books)
    return text if len(text) < _LONGEST_HAND_TEXT else peek(view, wording)


def peek(view: MedvedView, wording: Wording) -> str:
    say = wording.say
    held = (
        say("medved-hand.short", cards=cards.tally(say, view.hand)) if view.hand else say("medved-hand.none")
    )
    risks = " ".join(
        say("medved-hand-risk", part=cards.PARTS[book.bear], percent=round(100 * book.pirate_odds))
        for book in view.books
        if _lacks(view, book.bear)
    )
    lines = [
        held,
        *_known_cards(view, Wording(say, tuple(map(short_name, wording.names)))),
        *(_book(book, say) for book in view.books if book.pages),
    ]
    return "\n".join([*lines, say("medved-hand-risks", risks=risks)] if risks else lines)


def open_cards(views: Sequence[MedvedView], wording: Wording) -> str:
    say = wording.say
    hands = [
        say("medved-hand-holds", name=name, cards=cards.tally(say, view.hand) or "–")
        for name, view in zip(wording.names, views, strict=True)
    ]
    offers = _offers(views[views[0].current], wording)
    seen = {book.bear: _book(book, say) for view in views for book in view.books if book.pages}
    return "\n".join([*hands, *offers, *seen.values()])


def task(view: MedvedView, wording: Wording) -> str:
    return wording.say(
        f"medved-ask-{view.phase}",
        name=wording.names[view.current],
        owed=view.owed,
        extra=view.seats[view.current].hand_size - HAND_LIMIT,
        **(cards.forms(wording.say, view.opening) if view.opening else {}),
    )


def _seat(view: MedvedView, seat: int, wording: Wording) -> str:
    player = view.seats[seat]
    parts = "".join(cards.PARTS[bear] if bear in player.parts else cards.NO_PART for bear in BEARS)
    return wording.say(
        "medved-board-seat", parts=parts, name=bold(wording.names[seat]), cards=player.hand_size
    )


def _books(books: Sequence[Book], say: Catalogue) -> list[str]:
    return [say("medved-board-books"), *(_book(book, say) for book in books)] if books else []


def _book(book: Book, say: Catalogue) -> str:
    which = cards.forms(say, book.bear)
    if book.pages:
        return say("medved-board-book.seen", pages=cards.pages(book.bear, book.pages), **which)
    if not book.size:
        return say("medved-board-book.empty", **which)
    return say("medved-board-book", pirates=PIRATES - book.pirates_out, cards=book.size, **which)


def _held(view: MedvedView, say: Catalogue) -> list[str]:
    lines = [
        f"{cards.ICONS[card]} {cards.name(say, card, copies)} · {_use(view, card, copies, say)}"
        for card, copies in Counter(view.hand).items()
    ]
    return [say("medved-hand"), *lines] if lines else [say("medved-hand.empty")]


def _use(view: MedvedView, card: Card, copies: int, say: Catalogue) -> str:
    if copies > 1 and card in BEARS and _lacks(view, card):
        return say("medved-hand-set", missing=max(SET_SIZE - copies, 0), part=cards.PARTS[card])
    return say(f"medved-card-{card}.does")


def _known_cards(view: MedvedView, wording: Wording) -> list[str]:
    known = [
        wording.say(
            "medved-hand-holds.known",
            name=wording.names[seat],
            cards=cards.as_objects(wording.say, player.known),
        )
        for seat, player in enumerate(view.seats)
        if seat != view.seat and player.known
    ]
    return [*_offers(view, wording), *known]


def _offers(view: MedvedView, wording: Wording) -> list[str]:
    return [
        wording.say(
            "medved-hand-offer.you" if offer.seat == view.seat else "medved-hand-offer",
            name=wording.names[offer.seat],
            card=cards.as_object(wording.say, offer.card),
        )
        for offer in view.offers
        if offer.card
    ]


def _lacks(view: MedvedView, book: Card) -> bool:
    return view.seat is not None and book not in view.seats[view.seat].parts
