"""Medvěd on the page: the books and piles, each seat's cards and parts, and the viewer's hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from brloh.chatbots.games.medved import cards
from brloh.chatbots.table.layout import Area, Layout, Piece, SeatLayout
from brloh.chatbots.table.presenter import Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine import Event, Move
from brloh.engine.medved import events as ev
from brloh.engine.medved.names import BEARS, Card, Page
from brloh.engine.medved.state import TURN_LIMIT
from brloh.engine.medved.view import Book, MedvedView, Player


def layouts(view: MedvedView, events: Sequence[Event], wording: Wording) -> list[Layout]:
    say, deck = wording.say, wording.say("medved-picture-deck")
    top = view.discards[-1] if view.discards else None
    middle = [
        Area("books", "", [_book(book, say) for book in view.books], "books"),
        Area("pile", deck, [Piece("deck", "back" * bool(view.deck_size), deck, badge=f"×{view.deck_size}")]),
        Area("discarded", say("medved-picture-discards"), [_card("discards", top, say, len(view.discards))]),
    ]
    if offers := [_card(f"offer-{offer.card}", offer.card, say) for offer in view.offers if offer.card]:
        middle.append(Area("offers", say("medved-page-offers"), offers))
    hand = [
        _card(f"hand-{card}", card, say, copies, named=True) for card, copies in Counter(view.hand).items()
    ]
    return [
        Layout(
            say("medved-picture-turn", number=min(view.turn + 1, TURN_LIMIT)),
            middle,
            [_seat(seat, player, say) for seat, player in enumerate(view.seats)],
            hand=None if view.seat is None else Area("hand", say("medved-page-hand"), hand),
            flights=list(_flights(events)),
            is_result=any(isinstance(event, ev.FoundPart | ev.FoundPirate | ev.LostHand) for event in events),
        )
    ]


def taps(move: Move, view: MedvedView) -> list[str]:
    """The card that is played, and then the book, seat or pile that it acts on."""
    match move.verb:
        case "set":
            return [f"hand-{move.word}", f"book-{move.word}"]
        case "edward" | "explorer":
            return [f"hand-{move.verb}", f"book-{move.word}"]
        case "corsair":
            return ["hand-corsair", f"seat-{move.seat}"]
        case "pay" | "discard":
            return [f"hand-{move.word}", "discards"]
        case "digger" | "pipp":
            return [f"hand-{move.verb}", "discards"]
        case "warren":
            return ["hand-warren", "deck"]
        case "offer":
            return [f"hand-{move.word}", f"seat-{view.current}"]
        case "keep":
            return [f"offer-{move.word}"]
        case "crabson" | "suppino":
            return [f"hand-{move.verb}"]
    return []


@lru_cache(maxsize=4096)  # A move changes one or two seats, and is laid out for every viewer.
def _seat(seat: int, player: Player, say: Catalogue) -> SeatLayout:
    hidden = [Piece(f"held-{seat}-{n}", "back", "") for n in range(player.hand_size - len(player.known))]
    known = [_card(f"known-{seat}-{n}", card, say) for n, card in enumerate(player.known)]
    parts = [
        Piece(f"part-{seat}-{bear}", f"part_{bear}", say(f"medved-part-{bear}"))
        if bear in player.parts
        else Piece(f"part-{seat}-{bear}", f"missing_{bear}", "", faint=True)
        for bear in BEARS
    ]
    return SeatLayout(
        Area(f"score-{seat}", say("medved-page-parts", parts=len(player.parts)), parts, "tokens"),
        [Area(f"held-{seat}", say("medved-page-cards", cards=player.hand_size), hidden + known, "stack")],
        total=f"×{player.hand_size}",
    )


@lru_cache(maxsize=1024)
def _book(book: Book, say: Catalogue) -> Piece:
    odds = f"{cards.PIRATE} {say('picture-percent', percent=round(100 * book.pirate_odds))}" * bool(book.size)
    pages = tuple("pirate" if page is Page.PIRATE else f"part_{book.bear}" for page in book.pages or ())
    label = say("medved-page-book", **cards.forms(say, book.bear))
    return Piece(
        f"book-{book.bear}",
        f"book_{book.bear}",
        f"{label}. {cards.pages(book.bear, book.pages)}" if book.pages else label,
        ("medved-topic-book", "medved-topic-pirate"),
        badge=f"×{book.size}",
        caption="" if pages else odds,
        extras=pages,
    )


@lru_cache(maxsize=1024)
def _card(slot: str, card: Card | None, say: Catalogue, copies: int = 1, *, named: bool = False) -> Piece:
    if card is None:
        return Piece(slot, "", say("medved-page-empty"))
    name, badge = cards.name(say, card), f"×{copies}" * (copies > 1)
    return Piece(slot, str(card), name, (f"medved-card-{card}",), badge, caption=name * named)


def _flights(events: Sequence[Event]) -> Iterator[tuple[str, str, str]]:
    for event in events:
        match event:
            case ev.Drew(seat, card):
                yield str(card or "back"), "deck", f"seat-{seat}"
            case ev.HandedInSet(seat, book):
                yield str(book), f"seat-{seat}", f"book-{book}"
            case ev.PlayedEdward(seat, book):
                yield "edward", f"seat-{seat}", f"book-{book}"
            case ev.PlayedExplorer(seat, book):
                yield "explorer", f"seat-{seat}", f"book-{book}"
            case ev.PlayedCorsair(seat, victim, card):
                yield str(card or "back"), f"seat-{victim}", f"seat-{seat}"
            case ev.Offered(seat, to, card):
                yield str(card or "back"), f"seat-{seat}", f"seat-{to}"
            case ev.PlayedDigger(seat, card) | ev.PlayedPipp(seat, card):
                yield str(card), "discards", f"seat-{seat}"
            case ev.Paid(seat, card) | ev.Discarded(seat, card):
                yield str(card), f"seat-{seat}", "discards"
            case ev.FoundPart(seat, book):
                yield f"part_{book}", f"book-{book}", f"part-{seat}-{book}"
            case ev.FoundPirate(seat, book):
                yield "pirate", f"book-{book}", f"seat-{seat}"
