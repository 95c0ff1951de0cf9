"""Medvěd's moves by name, and the reasons for refusing one. Only the kernels decide what is legal."""

from functools import cache

from brloh.engine.errors import Reason, Refusal, refuse
from brloh.engine.medved.names import BEARS, CARDS, Card
from brloh.engine.medved.state import MAX_PLAYERS, SET_SIZE
from brloh.engine.medved.view import MedvedView
from brloh.engine.moves import Move

_PHASE_OF = {
    "pay": "pay",
    "defend": "defend",
    "yield": "defend",
    "offer": "offer",
    "keep": "keep",
    "discard": "discard",
}


@cache
def moves(players: int, seat: int) -> tuple[Move | None, ...]:
    """In the order of `Action`."""
    return (
        Move("pass"),
        *(Move(verb, bear) for verb in ("set", "edward", "pay") for bear in BEARS),
        *(
            Move("corsair", seat=(seat + away) % players) if away < players else None
            for away in range(MAX_PLAYERS)
        ),
        *(Move(verb, bear) for verb in ("explorer", "digger") for bear in BEARS),
        *map(Move, ("crabson", "pipp", "suppino", "warren", "defend", "yield")),
        *(Move(verb, card) for verb in ("offer", "keep", "discard") for card in CARDS),
    )


NOTATION = {str(move): move for move in (*moves(MAX_PLAYERS, 0), Move("knight")) if move}


def refusal(view: MedvedView, move: Move) -> Refusal:
    """Reasons that anyone could work out come first, so that they tell nothing about the hand."""
    if _PHASE_OF.get(move.verb, "play") != view.phase:
        return refuse(
            Reason.WRONG_PHASE, f"'{move}' does not belong to the {view.phase} step", phase=view.phase
        )
    return _public_refusal(view, move) or _private_refusal(view, move)._replace(private=True)


def _public_refusal(view: MedvedView, move: Move) -> Refusal | None:
    assert view.seat is not None
    others = (player for seat, player in enumerate(view.seats) if seat != view.seat)
    match move:
        case Move("knight"):
            return refuse(Reason.KNIGHT_ALONE, "A Knight is not played alone: it defends against a pirate")
        case Move("set" | "edward", book) if book in view.seats[view.seat].parts:
            return refuse(Reason.PART_ALREADY_HELD, f"You have the {book} book's part already", book=book)
        case Move("corsair", seat=seat) if seat == view.seat:
            return refuse(Reason.OWN_SEAT, "Corsair cannot rob his own player")
        case Move("corsair", seat=int(seat)) if not view.seats[seat].hand_size:
            return refuse(Reason.EMPTY_HAND, f"Seat {seat} has no card to take", seat=seat)
        case Move("explorer", str(book)) if not view.books[BEARS.index(Card(book))].size:
            return refuse(Reason.EMPTY_BOOK, f"The {book} book is empty", book=book)
        case Move("digger", card) if card not in view.discards:
            return refuse(Reason.NOT_IN_DISCARDS, f"The discard pile has no {card}", card=card)
        case Move("pipp") if not view.discards:
            return refuse(Reason.NO_DISCARDS, "The discard pile is empty")
        case Move("crabson") if not any(book.pirates_out for book in view.books):
            return refuse(Reason.NO_PIRATES, "No pirate is out")
        case Move("suppino") if not any(player.hand_size for player in others):
            return refuse(Reason.ALL_HANDS_EMPTY, "No opponent has a card to offer")
    return None


def _private_refusal(view: MedvedView, move: Move) -> Refusal:
    if move.verb == "keep":
        return refuse(Reason.NOT_OFFERED, f"Nobody offered a {move.word} card", card=move.word)
    if move.verb == "set":
        held = view.hand.count(move.word)
        cause = f"A set is {SET_SIZE} {move.word} cards, and you hold {held}"
        return refuse(Reason.SET_TOO_SMALL, cause, card=move.word, held=held)
    if move.verb == "edward" and Card.EDWARD in view.hand:
        held = sum(card in BEARS for card in view.hand)
        return refuse(Reason.TOO_FEW_BEARS, f"Edward costs {SET_SIZE} bears, and you hold {held}", held=held)
    card = Card(move.verb) if view.phase == "play" else move.word
    return refuse(Reason.CARD_NOT_HELD, f"You hold no {card} card", card=card)
