"""Smečka's moves as buttons and menu entries: a row for each place that cards can come from."""

from itertools import groupby

from brloh.chatbots.games.phrases import short_name
from brloh.chatbots.games.smecka import cards
from brloh.chatbots.table.core.presenter import Menu, Option, Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import plain
from brloh.engine import Move
from brloh.engine.smecka.deck import Colour, ForestCard, Symbol
from brloh.engine.smecka.view import SmeckaView


def open_menu(view: SmeckaView, wording: Wording) -> Menu:
    """The legal moves are public. A card in a hand is named only if the view shows it."""
    places = groupby(view.public_moves, lambda move: (move.verb, move.word, move.seat))
    return [[_option(move, view, wording) for move in moves] for _, moves in places]


def menu(view: SmeckaView, wording: Wording) -> Menu:
    return open_menu(view, wording) if view.moves else []


def _option(move: Move, view: SmeckaView, wording: Wording) -> Option:
    if move.seat == view.to_act[0]:
        kind = "own" if move.verb == "take" else "claw-own"
    else:
        kind = f"{move.verb}-{move.word}" if move.word else move.verb
    card, back = _target(move, view)
    shown = plain(cards.face(card, back))
    if move.verb == "take" and move.slot is not None:
        shown = cards.SLOTS[move.slot] + (f" {shown}" if card or back else "")
    name = "" if move.seat is None else wording.names[move.seat]
    effects = _effects(card, view, wording.say) if move.verb in ("take", "river") else ""
    return Option(
        str(move),
        wording.say(f"smecka-move-{kind}.label", name=short_name(name), card=shown),
        wording.say(f"smecka-move-{kind}", name=name, card=shown) + effects,
    )


def _target(move: Move, view: SmeckaView) -> tuple[ForestCard | None, Colour | None]:
    """The card that a move points at and the colour of its back, as far as the view shows them."""
    if move.slot is None:
        return view.clawed[0] if 0 < view.deck_size == len(view.clawed) else None, view.top_back
    if move.verb == "take" and move.seat is not None and (held := view.seats[move.seat].hand[move.slot]):
        return held.card, held.back
    card = (view.river if move.seat is None else view.seats[move.seat].laid)[move.slot]
    return card, card.colour if card and view.deck.backs_show_colour else None


def _effects(card: ForestCard | None, view: SmeckaView, say: Catalogue) -> str:
    if card is None or not card.symbols:
        return ""
    laid = view.seats[view.to_act[0]].laid
    if sum(Symbol.HEART in each.symbols for each in (card, *laid) if each) > 1:
        return f" – {say('smecka-symbol-heart.second')}"
    acting = [symbol for symbol in card.symbols if symbol is not Symbol.HEART or not any(laid)]
    return " – " * bool(acting) + ", ".join(say(f"smecka-symbol-{symbol}.does") for symbol in acting)
