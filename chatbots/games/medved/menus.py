"""Medvěd's moves as buttons and menu entries, and the words for refusing one."""

from collections.abc import Iterable, Iterator

from brloh.chatbots.games.medved import cards
from brloh.chatbots.games.phrases import short_name
from brloh.chatbots.table.core.presenter import Menu, Option, Wording
from brloh.engine import IllegalMove, Move, Reason
from brloh.engine.medved.names import BEARS, CARDS, Card
from brloh.engine.medved.view import MedvedView

# Books come first and passing last. The cards that need no further choice share rows.
_GROUPS = ("set", "edward", "pay", "corsair", "explorer", "digger", "other", "pass")


def menu(view: MedvedView, wording: Wording) -> Menu:
    rows = _rows(view.moves, 2, set_width=1)
    return [[_option(move, "label", view, wording) for move in row] for row in rows]


def open_menu(view: MedvedView, wording: Wording) -> Menu:
    """The rows are wide and the labels short, since every possible move must fit under the board."""
    width = 4 if view.phase in ("play", "pay") else 3
    rows = _rows(_possible_moves(view), width, set_width=width)
    return [[_option(move, "short", view, wording) for move in row] for row in rows]


def warning(move: str, wording: Wording) -> Option | None:
    if move != "yield":
        return None
    return Option(move, wording.say("medved-warning-yield.label"), wording.say("medved-warning-yield"))


def refusal_values(error: IllegalMove, wording: Wording) -> dict[str, str]:
    details = {key: str(value) for key, value in error.details.items()}
    if card := details.get("card") or details.get("book"):
        details |= cards.forms(wording.say, Card(card))
    if error.reason is Reason.PART_ALREADY_HELD:
        details["part"] = wording.say(f"medved-part-{card}.object")
    if error.reason is Reason.EMPTY_HAND:
        details["name"] = wording.names[int(details["seat"])]
    if error.reason is Reason.WRONG_PHASE and details["phase"] == "play" and "pay" in details["move"]:
        details["phase"] = "before-pay"
    return details


def _possible_moves(view: MedvedView) -> Iterable[Move]:
    """The moves that public knowledge does not rule out."""
    if view.public_moves is not None:
        return view.public_moves
    if view.phase == "play":
        return _possible_plays(view)
    return [Move(view.phase, card) for card in (BEARS if view.phase == "pay" else CARDS)]


def _possible_plays(view: MedvedView) -> Iterator[Move]:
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


def _rows(moves: Iterable[Move], width: int, set_width: int) -> Iterator[list[Move]]:
    by_group: dict[str, list[Move]] = {group: [] for group in _GROUPS}
    for move in moves:
        by_group[move.verb if move.verb in by_group else "other"].append(move)
    for group, members in by_group.items():
        size = set_width if group == "set" else width
        yield from (members[at : at + size] for at in range(0, len(members), size))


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
