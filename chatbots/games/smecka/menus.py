"""Smečka's moves as buttons and menu entries: a row for each place that cards can come from."""

from itertools import groupby

from brloh.chatbots.games.phrases import short_name
from brloh.chatbots.games.smecka import cards
from brloh.chatbots.table.presenter import Menu, Option, Voice
from brloh.chatbots.text.markup import plain
from brloh.engine import Move
from brloh.engine.smecka.deck import ForestCard
from brloh.engine.smecka.view import SmeckaView


def open_menu(view: SmeckaView, voice: Voice) -> Menu:
    """Everyone knows the moves. A card in a hand is named only if the view shows it."""
    places = groupby(view.public_moves, lambda move: (move.verb, move.word, move.seat))
    return [[_option(move, view, voice) for move in moves] for _, moves in places]


def menu(view: SmeckaView, voice: Voice) -> Menu:
    return open_menu(view, voice) if view.moves else []


def _option(move: Move, view: SmeckaView, voice: Voice) -> Option:
    if move.seat == view.to_act[0]:
        kind = "own" if move.verb == "take" else "claw-own"
    else:
        kind = f"{move.verb}-{move.word}" if move.word else move.verb
    card, name = plain(_card(move, view)), "" if move.seat is None else voice.names[move.seat]
    return Option(
        str(move),
        voice.say(f"smecka-move-{kind}.label", name=short_name(name), card=card),
        voice.say(f"smecka-move-{kind}", name=name, card=card),
    )


def _card(move: Move, view: SmeckaView) -> str:
    def face_up(card: ForestCard | None) -> str:
        return cards.face(card, card.colour if card and view.deck.backs_show_colour else None)

    match move:
        case Move("deck"):
            return cards.face(view.clawed[0] if len(view.clawed) == view.deck_size else None, view.top_back)
        case Move("take", seat=int(seat), slot=int(slot)):
            held = view.seats[seat].hand[slot]
            known = f" {cards.face(held.card, held.back)}" if held and (held.card or held.back) else ""
            return cards.SLOTS[slot] + known
        case Move(seat=int(seat), slot=int(slot)):
            return face_up(view.seats[seat].laid[slot])
        case Move(slot=int(slot)):
            return face_up(view.river[slot])
    return ""
