"""What speaks for and against a move in Medvěd, from the seat's view. locales/en.ftl has the sentences."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import perm
from typing import Any

from brloh.ai.claims import Claim, claim, percent
from brloh.engine import Move
from brloh.engine.medved.names import BEARS, CARDS, Card, Page
from brloh.engine.medved.state import COPIES, HAND_LIMIT, PIRATES, SET_SIZE
from brloh.engine.medved.view import Book, MedvedView

PAIR = SET_SIZE - 1
_OPENING, _GIVING = ("set", "edward"), ("pay", "offer", "discard")
TWO_SIDED = dict.fromkeys(("last-part", "knight-covers", "part-odds", "clears-pirate"), ("risks-hand",))


def merits(view: MedvedView, move: Move) -> Iterator[Claim]:
    choice = _Choice(view, move)
    match move.verb:
        case "set" | "edward":
            yield from _opening(choice)
        case "defend" | "yield":
            yield from _defending(choice)
        case "digger" | "pipp" | "keep":
            yield from _gaining(choice)
        case "pay" | "offer" | "discard":
            yield from _giving(choice)
        case "corsair":
            yield from _stealing(choice)
        case "suppino":
            yield from _demanding(choice)
        case "explorer":
            yield from _looking(choice)
        case "crabson":
            yield from _returning_pirates(choice)
        case "warren":
            yield from _drawing(choice)
    risks = [_Choice(view, other).risk for other in view.moves if other.verb in _OPENING]
    if move.verb not in _OPENING and min(risks, default=0):
        yield replace(claim("waits", percent=percent(min(risks))), is_minor=True)
    if move.verb != "pass" or 0 not in risks:  # No card that is kept explains passing up a certain part.
        yield from (replace(kept, is_minor=True) for kept in _keeping(choice))


def drawbacks(view: MedvedView, move: Move) -> Iterator[Claim]:
    choice = _Choice(view, move)
    hand, after, gained = choice.hand, choice.after, choice.gained
    if move.verb in _OPENING:
        if risk := choice.risk:
            yield claim("risks-hand", percent=percent(risk)).on("risk", risk)
        return
    if move.verb == "yield":
        yield claim("loses-hand")
        return
    is_certain = move.verb not in ("corsair", "suppino", "warren")  # These bring an unknown card.
    for book in choice.wanted:
        if is_certain and after[book] < hand[book] and hand[book] in (PAIR, SET_SIZE):
            yield claim("breaks-up", book=book, bears=hand[book]).on("breaks", hand[book])
    if hand[Card.KNIGHT] and not after[Card.KNIGHT] and move.verb in _GIVING:
        yield claim("loses-knight")
    if is_certain and _can_pay_edward(hand) and not _can_pay_edward(after):
        yield claim("loses-edward")
    if move.verb == "offer" and choice.card in choice.lacks(view.current):
        yield claim("helps-rival", seat=view.current, book=choice.card)
    if move.verb == "crabson":
        for book in choice.wanted:
            if _odds_after_crabson(choice.book(book)) > choice.book(book).pirate_odds:
                yield claim("own-pirates", book=book)
    if move.verb == "explorer" and choice.card not in choice.wanted:
        yield claim("idle-look", book=choice.card)
    if gained in BEARS and gained not in choice.wanted and gained != Card.KNIGHT:
        yield claim("gains-spare", book=gained)


def in_english(facts: Mapping[str, Any]) -> dict[str, str]:
    titles = {card: card.title() for card in CARDS} | {Card.DIGGER: "Gold Digger"}
    words = {"book": titles[facts["book"]]} if "book" in facts else {}
    if card := facts.get("card"):
        article = "an " if card is Card.EXPLORER else "a " if card in BEARS else ""
        words |= {"card": article + titles[card], "kind": str(card)}
    return words


def effort(view: MedvedView, move: Move) -> int:
    """Passing is simplest. Edward and Suppino need more choices after this one."""
    return (move.verb != "pass") + (move.verb in ("edward", "suppino"))


class _Choice:
    """One move, and the hand before and `after` it. That leaves out unknown cards and Edward's price."""

    def __init__(self, view: MedvedView, move: Move) -> None:
        assert view.seat is not None
        self.view, self.move, self.seat = view, move, view.seat
        self.rivals = [seat for seat in range(view.players) if seat != view.seat]
        self.rivals.sort(key=lambda seat: len(self.lacks(seat)))
        opened = view.opening if view.phase == "pay" else None
        self.wanted = [book for book in self.lacks(view.seat) if book != opened]
        self.gained: Card | None = None
        if move.verb in ("digger", "keep", "pipp"):
            self.gained = view.discards[-1] if move.verb == "pipp" else self.card
        self.hand = Counter(view.hand)
        self.after = self.hand - Counter(self._spent()) + Counter([self.gained] if self.gained else [])

    def _spent(self) -> list[Card]:
        match self.move.verb:
            case "pass" | "keep":
                return []
            case "set":
                return [self.card] * SET_SIZE
            case "defend":
                return [Card.KNIGHT]
            case "yield":
                return list(self.view.hand)
        return [self.card if self.move.verb in _GIVING else Card(self.move.verb)]

    @property
    def card(self) -> Card:
        """The card or book that the move names."""
        return Card(str(self.move.word))

    def book(self, bear: Card) -> Book:
        return self.view.books[BEARS.index(bear)]

    def lacks(self, seat: int) -> list[Card]:
        return [bear for bear in BEARS if bear not in self.view.seats[seat].parts]

    @property
    def is_for_last_part(self) -> bool:
        return len(self.lacks(self.seat)) == 1

    @property
    def knights(self) -> int:
        """How many can be left to defend."""
        owed = SET_SIZE if self.move.verb == "edward" else self.view.owed - (self.move.verb == "pay")
        return min(self.after[Card.KNIGHT], _bears(self.after) - owed)

    @property
    def risk(self) -> float:
        """That the book which is being opened takes the hand, and gives no part."""
        book, turned = self.book(self.view.opening or self.card), self.knights + 1
        if book.pages:
            return float(Page.PART not in book.pages[:turned])
        pirates = PIRATES - book.pirates_out
        return perm(pirates, turned) / perm(book.size, turned) if turned <= pirates else 0.0

    def unseen(self) -> Counter[Card]:
        known = [card for seat in self.view.seats for card in seat.known]
        return Counter(dict(zip(CARDS, COPIES, strict=True))) - Counter([*known, *self.view.discards])


def _bears(hand: Counter[Card]) -> int:
    return sum(hand[bear] for bear in BEARS)


def _can_pay_edward(hand: Counter[Card]) -> bool:
    return hand[Card.EDWARD] > 0 and _bears(hand) >= SET_SIZE


def _odds_after_crabson(book: Book) -> float:
    return PIRATES / (book.size + book.pirates_out) if book.pirates_out else book.pirate_odds


def _opening(choice: _Choice) -> Iterator[Claim]:
    bear, book, chance = choice.card, choice.book(choice.card), 1 - choice.risk
    pirates = PIRATES - book.pirates_out
    if not chance:
        yield claim("clears-pirate", book=bear)
        return
    if choice.is_for_last_part:
        found = replace(claim("last-part", percent=percent(chance)), wins=chance == 1, least_chance=chance)
    elif not pirates:
        found = claim("no-pirates", book=bear)
    elif book.pages and book.pages[0] is Page.PART:
        found = claim("seen-part", book=bear)
    elif choice.knights:
        found = _covered(choice)
    else:
        found = claim("part-odds", pirates=pirates, cards=book.size, percent=percent(chance))
    yield found.on("part", chance)
    if choice.move.verb == "set" and choice.hand[Card.EDWARD] and len(choice.wanted) > 1:
        yield claim("saves-edward")
    fewest = min(choice.hand[other] for other in choice.wanted)
    if choice.move.verb == "edward" and choice.hand[bear] == fewest < SET_SIZE:
        yield claim("furthest-book", book=bear, bears=SET_SIZE - fewest)


def _covered(choice: _Choice) -> Claim:
    pirates, chance = PIRATES - choice.book(choice.view.opening or choice.card).pirates_out, 1 - choice.risk
    found = claim("knight-covers", knights=min(choice.knights, pirates), percent=percent(chance))
    return replace(found, least_chance=chance * choice.is_for_last_part)


def _defending(choice: _Choice) -> Iterator[Claim]:
    chance = 1 - _Choice(choice.view, Move("defend")).risk
    if choice.move.verb == "defend" and chance:
        yield replace(
            claim("defends", percent=percent(chance)), least_chance=chance * choice.is_for_last_part
        )
    elif not chance:
        yield claim("second-pirate" if choice.move.verb == "yield" else "clears-book")


def _gaining(choice: _Choice) -> Iterator[Claim]:
    card, hand, after = choice.gained, choice.hand, choice.after
    if card is None or after[card] == hand[card]:
        return
    if card in choice.wanted and after[card] == SET_SIZE:
        yield claim("completes-set", book=card).on("set", SET_SIZE)
    if _can_pay_edward(after) and not _can_pay_edward(hand):
        yield claim("readies-edward")
    if card in choice.wanted and after[card] == PAIR:
        yield claim("makes-pair", book=card).on("set", PAIR)
    if card is Card.KNIGHT and after[card] <= PIRATES:
        yield claim("gains-knight")
    for seat in choice.rivals:
        if choice.lacks(seat) == [card] and choice.move.verb != "keep":
            yield claim("denies-bear", seat=seat, book=card)
    if card in choice.wanted and after[card] == 1:
        yield claim("starts-set", book=card).on("set", 1)
    yield claim("gains-card", card=card).on(f"gains {card}")


def _giving(choice: _Choice) -> Iterator[Claim]:
    view, card = choice.view, choice.card
    if choice.move.verb == "pay":
        if _bears(choice.hand) == view.owed:
            yield claim("pays-all").on(f"pays {card}")
            return
        if choice.knights and card is not Card.KNIGHT and choice.book(view.opening or card).pirate_odds:
            yield _covered(choice)
    if card in BEARS and card is not Card.KNIGHT:
        is_spare = card in view.seats[choice.seat].parts
        if choice.move.verb == "offer" and card not in choice.lacks(view.current):
            yield claim("useless-offer", seat=view.current, book=card).on("spare", 1 + is_spare)
        if is_spare:
            yield claim("spare-bear", book=card).on("spare", 1)
        elif choice.move.verb == "pay" and card is view.opening:
            yield claim("opened-bear", card=card).on("spare", 1)
    if card in choice.wanted and choice.hand[card] > SET_SIZE:
        yield claim("surplus-bear", book=card).on("spare", 1)
    if card is Card.KNIGHT and card not in choice.wanted and choice.knights >= PIRATES:
        yield claim("surplus-knight").on("spare", 1)
    if card is Card.CRABSON and not any(book.pirates_out for book in view.books):
        yield claim("idle-crabson").on("spare", 1)
    if choice.after[card] and card not in choice.wanted and choice.move.verb != "pay":
        yield claim("has-another", card=card, held=choice.hand[card]).on("spare", 0.5)


def _stealing(choice: _Choice) -> Iterator[Claim]:
    seat = choice.move.seat
    assert seat is not None
    victim, lacks = choice.view.seats[seat], choice.lacks(seat)
    known, size = Counter(victim.known), victim.hand_size
    for book in lacks:
        if known[book] >= PAIR:
            yield claim("robs-set", seat=seat, book=book, bears=known[book]).on("robs", 2 - len(lacks) / 4)
    if len(lacks) == 1:
        yield claim("robs-leader", seat=seat, book=lacks[0], cards=size).on("robs", 1)
    for book in choice.wanted:
        if known[book] and choice.after[book] == PAIR:
            yield claim("steals-third", seat=seat, card=book, percent=percent(known[book] / size))
    if known[Card.EDWARD]:
        yield claim("steals-edward", seat=seat, percent=percent(known[Card.EDWARD] / size))
    if all(len(lacks) < len(choice.lacks(other)) for other in range(choice.view.players) if other != seat):
        yield claim("robs-first", seat=seat, parts=len(victim.parts))
    if Card.CORSAIR not in choice.wanted:
        yield claim("spare-corsair", seat=seat)
    yield claim("steals", seat=seat, cards=size - 1)


def _demanding(choice: _Choice) -> Iterator[Claim]:
    givers = [seat for seat in choice.rivals if choice.view.seats[seat].hand_size]
    if len(lacks := choice.lacks(givers[0])) == 1:
        size = choice.view.seats[givers[0]].hand_size
        yield claim("robs-leader", seat=givers[0], book=lacks[0], cards=size).on("robs", 1)
    yield claim("demands", rivals=len(givers))


def _looking(choice: _Choice) -> Iterator[Claim]:
    bear, book = choice.card, choice.book(choice.card)
    if bear in choice.wanted and not book.pages and book.pirate_odds:
        bears = SET_SIZE if _can_pay_edward(choice.after) else min(SET_SIZE, choice.after[bear])
        kind = "looks-first" if bears == SET_SIZE else "looks"
        yield claim(kind, book=bear, percent=percent(book.pirate_odds)).on("looks", bears + book.pirate_odds)
    if choice.hand.total() > HAND_LIMIT:
        yield claim("sheds")
    if Card.EXPLORER not in choice.wanted:
        yield claim("spare-bear", book=Card.EXPLORER)


def _returning_pirates(choice: _Choice) -> Iterator[Claim]:
    books = [book for book in choice.view.books if book.pirates_out]
    books.sort(key=lambda book: (book.bear in choice.wanted, book.pirate_odds - _odds_after_crabson(book)))
    for seat in choice.rivals:
        for book in (book for book in books if book.bear in choice.lacks(seat)):
            before, after = percent(book.pirate_odds), percent(_odds_after_crabson(book))
            if after > before:
                yield claim("raises-risk", seat=seat, book=book.bear, before=before, percent=after)
            if book.bear in choice.view.seats[seat].explored:
                yield claim("spoils-look", seat=seat, book=book.bear)
    for book in books:
        if book.bear in choice.wanted and book.pages and book.pages[0] is Page.PIRATE:
            yield claim("shuffles-pirate", book=book.bear)
    if choice.hand.total() > HAND_LIMIT:
        yield claim("sheds")


def _drawing(choice: _Choice) -> Iterator[Claim]:
    unseen = choice.unseen()
    outs = sum(unseen[book] for book in choice.wanted if choice.hand[book] == PAIR)
    if outs and choice.view.deck_size >= 2:
        yield claim("draws-for-set", good=outs, cards=unseen.total())
    if choice.view.deck_size + len(choice.view.discards) >= 2:
        yield claim("draws")


def _keeping(choice: _Choice) -> Iterator[Claim]:
    """What stays in the hand. It tells only against a move that would spend it."""
    view, kept = choice.view, choice.hand & choice.after
    if choice.move.verb in ("edward", "defend", "yield") or _bears(choice.hand) == view.owed > 0:
        return
    still_owed = max(0, view.owed - 1)
    for book in sorted(choice.wanted, key=lambda book: -kept[book]):
        bears = min(SET_SIZE, kept[book])
        if bears >= PAIR and _bears(kept) - bears >= still_owed:
            yield claim("keeps-bears", book=book, bears=bears).on(f"keeps {book}", bears)
    if kept[Card.EDWARD]:
        bears = min(SET_SIZE, _bears(kept) - still_owed)
        yield _still(choice, Card.EDWARD, claim("keeps-edward", bears=bears).on("keeps edward", bears))
    if kept[Card.KNIGHT] and _bears(kept) > still_owed:
        yield _still(choice, Card.KNIGHT, claim("keeps-knight"))
    if view.phase == "play":
        if kept[Card.DIGGER] and not set(view.discards) & set(choice.wanted) - {Card.DIGGER}:
            yield claim("keeps-digger")
        if kept[Card.PIPP] and view.discards and view.discards[-1] not in (*choice.wanted, Card.EDWARD):
            yield claim("keeps-pipp")
        for book in choice.wanted:
            if kept[Card.CRABSON] and _odds_after_crabson(choice.book(book)) > choice.book(book).pirate_odds:
                yield claim("keeps-pirates-out", book=book)
    if still_owed:  # A single bear that is kept now may well be the next payment.
        return
    for book in choice.wanted:
        if kept[book] == 1:
            yield _still(choice, book, claim("keeps-bear", card=book).on(f"keeps {book}", 1))
    for card in (
        Card.WARREN,
        Card.SUPPINO,
        Card.CORSAIR,
        Card.DIGGER,
        Card.PIPP,
        Card.CRABSON,
        Card.EXPLORER,
    ):
        if kept[card]:
            yield _still(choice, card, claim("keeps-card", card=card).on(f"has {card}", kept[card]))


def _still(choice: _Choice, card: Card, kept: Claim) -> Claim:
    """Without its count, "you keep a Knight" makes no sense of a move that spends one."""
    if choice.after[card] >= choice.hand[card]:
        return kept
    return claim("has-another", card=card, held=choice.hand[card]).on(kept.topic, kept.strength)
