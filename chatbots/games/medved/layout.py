"""Medvěd on the page: the books and piles, each seat's cards and parts, and the viewer's hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from brloh.chatbots.contract.layout import Area, Flight, Layout, Moment, Mood, Piece, Rich, SeatLayout, Tag
from brloh.chatbots.games.medved import cards
from brloh.chatbots.games.medved.news import news
from brloh.chatbots.games.phrases import Report
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import plain, rich
from brloh.engine import Event, Move
from brloh.engine.medved import events as ev
from brloh.engine.medved.names import BEARS, Card, Page
from brloh.engine.medved.state import TURN_LIMIT
from brloh.engine.medved.view import Book, MedvedView, Offer, Player


def layouts(view: MedvedView, events: Sequence[Event], wording: Wording) -> list[Layout]:
    say, deck = wording.say, wording.say("medved-picture-deck")
    middle = [
        Area("books", say("medved-page-books"), tuple(_book(book, say) for book in view.books), "books"),
        Area("pile", deck, (Piece("deck", "back" * bool(view.deck_size), deck, badge=f"×{view.deck_size}"),)),
        _discards(view.discards, say),
    ]
    if view.offers:
        offers = tuple(_offer(offer, wording) for offer in view.offers)
        middle.append(Area("offers", say("medved-page-offers"), offers))
    return [
        Layout(
            say("medved-picture-turn", number=min(view.turn + 1, TURN_LIMIT)),
            tuple(middle),
            tuple(_seat(seat, player, seat == view.seat, say) for seat, player in enumerate(view.seats)),
            tuple(cue for event in events for cue in _cues(event, wording, view.seat)),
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
def _seat(seat: int, player: Player, is_own: bool, say: Catalogue) -> SeatLayout:
    parts = tuple(
        Piece(f"part-{seat}-{bear}", f"part_{bear}" if bear in player.parts else f"missing_{bear}", "")
        for bear in BEARS
    )
    found = say.listed([say(f"medved-part-{bear}") for bear in player.parts]) or "0"
    held = say("medved-page-cards", cards=player.hand_size)
    if is_own:
        hand = tuple(
            replace(_card(f"hand-{card}", card, say, copies), caption=cards.name(say, card))
            for card, copies in Counter(player.known).items()
        )
        area = Area("hand", say("medved-page-hand"), hand, "hand")
    else:
        hidden = [Piece(f"held-{seat}-{n}", "back", "") for n in range(player.hand_size - len(player.known))]
        known = [_card(f"known-{seat}-{n}", card, say) for n, card in enumerate(player.known)]
        area = Area(f"held-{seat}", held, (*hidden, *known), "stack")
    books = [cards.PARTS[bear] for bear in player.explored]
    explored = Tag(f"{cards.ICONS[Card.EXPLORER]}{''.join(books)}", say("medved-page-explored"))
    return SeatLayout(
        Area(f"score-{seat}", say("medved-page-parts", parts=found), parts, "tokens"),
        (area,),
        total=f"×{player.hand_size}",
        total_label=held,
        tags=(explored,) if books and not is_own else (),
    )


@lru_cache(maxsize=1024)
def _book(book: Book, say: Catalogue) -> Piece:
    odds = f"{cards.PIRATE} {say('picture-percent', percent=round(100 * book.pirate_odds))}" * bool(book.size)
    pages = tuple("pirate" if page is Page.PIRATE else f"part_{book.bear}" for page in book.pages or ())
    label = [say("medved-page-book", **cards.forms(say, book.bear))]
    if book.pirates_out:
        label.append(say("medved-page-pirates-out", count=book.pirates_out))
    if book.pages:
        odds = say("medved-page-on-top", page=cards.pages(book.bear, book.pages[:1]))
        label.append(say("medved-page-seen", pages=cards.pages(book.bear, book.pages)))
    return Piece(
        f"book-{book.bear}",
        f"book_{book.bear}",
        ". ".join(label),
        ("medved-topic-book", "medved-topic-pirate"),
        badge=f"×{book.size}",
        caption=odds,
        marker=pages[0] if pages else "",
        beside=("pirate",) * book.pirates_out,
        contents=pages,
    )


@lru_cache(maxsize=256)
def _discards(pile: tuple[Card, ...], say: Catalogue) -> Area:
    title, newest_first = say("medved-picture-discards"), pile[::-1]
    top = Piece("discards", "", title)
    if pile:
        label = f"{title}: {cards.tally(say, newest_first)}"
        top = replace(_card(top.id, pile[-1], say, len(pile)), label=label, contents=newest_first)
    return Area("discarded", title, (top,))


def _offer(offer: Offer, wording: Wording) -> Piece:
    """Equal cards share an id, since keeping either is the same move."""
    hidden = Piece(f"offer-{offer.seat}", "back", wording.say("medved-page-hidden"))
    piece = _card(f"offer-{offer.card}", offer.card, wording.say) if offer.card else hidden
    return replace(piece, caption=plain(wording.names[offer.seat]))


@lru_cache(maxsize=1024)
def _card(slot: str, card: Card, say: Catalogue, copies: int = 1) -> Piece:
    return Piece(
        slot, str(card), cards.name(say, card), (f"medved-card-{card}",), f"×{copies}" * (copies > 1)
    )


def _cues(event: Event, wording: Wording, viewer: int | None) -> Iterator[Flight | Moment]:
    def mood(gains: int | None = None, loses: int | None = None) -> Mood:
        if viewer is None or viewer not in (gains, loses):
            return "plain"
        return "good" if viewer == gains else "bad"

    def told() -> Rich:
        return rich(news([event], wording, viewer)[0])

    report = Report(wording, viewer)
    match event:
        case ev.Drew(seat, card):
            yield Flight(str(card or "back"), "deck", f"seat-{seat}")
        case ev.HandedInSet(seat, book):
            yield Flight(str(book), f"seat-{seat}", f"book-{book}")
        case ev.PlayedEdward(seat, book):
            yield Flight("edward", f"seat-{seat}", f"book-{book}")
        case ev.PlayedExplorer(seat, book):
            yield Flight("explorer", f"seat-{seat}", f"book-{book}")
        case ev.PlayedCorsair(seat, victim, card):
            yield Moment(str(card or "back"), told(), mood(seat, victim), marker="corsair")
            yield Flight(str(card or "back"), f"seat-{victim}", f"seat-{seat}")
        case ev.PlayedCrabson():
            yield Moment("crabson", told())
        case ev.PlayedSuppino():
            yield Moment("suppino", told())
        case ev.PlayedWarren(seat):
            yield Flight("warren", f"seat-{seat}", "discards")
        case ev.Offered(seat, to, card):
            yield Flight(str(card or "back"), f"seat-{seat}", f"seat-{to}")
        case ev.PlayedDigger(seat, card) | ev.PlayedPipp(seat, card):
            yield Flight(str(card), "discards", f"seat-{seat}")
        case ev.Paid(seat, card) | ev.Discarded(seat, card):
            yield Flight(str(card), f"seat-{seat}", "discards")
        case ev.FoundPart(seat, book, held):
            part = wording.say(f"medved-part-{book}.object")
            text = rich(report.tell("medved-page-part", seat, part=part, held=held))
            yield Moment(f"part_{book}", text, mood(gains=seat), cover=f"book_{book}")
            yield Flight(f"part_{book}", f"book-{book}", f"part-{seat}-{book}")
        case ev.FoundPirate(seat, book):
            text = rich(report.tell("medved-page-pirate", seat))
            yield Moment("pirate", text, mood(loses=seat), cover=f"book_{book}")
        case ev.Defended(seat):
            yield Moment("pirate", told(), mood(gains=seat), marker="knight")
        case ev.LostHand(seat, lost):
            yield from (Flight(str(card), f"seat-{seat}", "discards") for card in dict.fromkeys(lost))
