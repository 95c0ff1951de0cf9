"""Medvěd's moves as buttons and menu entries."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from brloh.chatbots.games.medved import cards
from brloh.chatbots.games.phrases import in_rows, short_name
from brloh.chatbots.table.presenter import Menu, Option, Wording
from brloh.engine import Move
from brloh.engine.medved.names import BEARS, CARDS, Card
from brloh.engine.medved.view import MedvedView

# Books come first and passing last. The cards that need no further choice share rows.
_GROUPS = ("set", "edward", "pay", "corsair", "explorer", "digger", "other", "pass")


def menu(view: MedvedView, wording: Wording) -> Menu:
    return [
        row
        for group, moves in _grouped(view.moves)
        for row in in_rows(
            [_option(move, "label", view, wording) for move in moves], 1 if group == "set" else 2
        )
    ]


def open_menu(view: MedvedView, wording: Wording) -> Menu:
    """The rows are wide and the labels short, since all that is possible must fit under the board."""
    width = 4 if view.phase in ("play", "pay") else 3
    return [
        row
        for _, moves in _grouped(_conceivable(view))
        for row in in_rows([_option(move, "short", view, wording) for move in moves], width)
    ]


def warning(move: str, wording: Wording) -> Option | None:
    if move != "yield":
        return None
    return Option(move, wording.say("medved-warning-yield.label"), wording.say("medved-warning-yield"))


def _conceivable(view: MedvedView) -> Iterable[Move]:
    """The moves that public knowledge does not rule out."""
    if view.public_moves is not None:
        return view.public_moves
    if view.phase == "play":
        return _conceivable_plays(view)
    return [Move(view.phase, card) for card in (BEARS if view.phase == "pay" else CARDS)]


def _conceivable_plays(view: MedvedView) -> Iterator[Move]:
    lacking = [bear for bear in BEARS if bear not in view.seats[view.current].parts]
    victims = [seat for seat, player in enumerate(view.seats) if seat != view.current and player.hand_size]
    yield from (Move(verb, bear) for verb in ("set", "edward") for bear in lacking)
    yield from (Move("pay", bear) for bear in BEARS)
    yield from (Move("corsair", seat=seat) for seat in victims)
    yield from (Move("explorer", book.bear) for book in view.books if book.size)
    yield from (Move("digger", bear) for bear in BEARS if bear in view.discards)
    possible = {
        "crabson": any(book.pirates_out for book in view.books),
        "pipp": view.discards,
        "suppino": victims,
        "warren": True,
        "pass": True,
    }
    yield from (Move(verb) for verb, has_effect in possible.items() if has_effect)


def _grouped(moves: Iterable[Move]) -> Iterator[tuple[str, Iterator[Move]]]:
    def group(move: Move) -> str:
        return move.verb if move.verb in _GROUPS else "other"

    return groupby(sorted(moves, key=lambda move: _GROUPS.index(group(move))), group)


def _option(move: Move, label: str, view: MedvedView, wording: Wording) -> Option:
    say = wording.say
    card = view.discards[-1] if move.verb == "pipp" else move.word
    forms = cards.forms(say, Card(card)) if card else {}
    name = "" if move.seat is None else wording.names[move.seat]
    return Option(
        str(move),
        say(f"medved-move-{move.verb}.{label}", name=short_name(name), **forms),
        say(f"medved-move-{move.verb}", name=name, **forms),
    )
