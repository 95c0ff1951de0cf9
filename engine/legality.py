"""Turns a seat's move into an action for the kernels, or says why it cannot be played."""

from brloh.engine.catalogue import GAMES
from brloh.engine.errors import IllegalMove, InvalidMove, Reason, Refusal, quoted, refuse
from brloh.engine.moves import Move
from brloh.engine.view import BaseView
from brloh.engine.words import fold

MAX_NOTATION = 100


def action_for(view: BaseView, move: Move | str) -> int:
    """The action that a move means for this view's seat. Raises IllegalMove."""
    assert view.seat is not None
    rules = GAMES[view.game].rules
    numbering = rules.numberings(view.players)[view.seat]
    action = numbering.get(move) if isinstance(move, Move) else None
    if action is None:
        move = _parsed(view, move)
        action = numbering.get(move)
    if action is not None and view.mask[action]:
        return action
    refusal = _refusal(view, _parsed(view, move))
    details = {"move": str(move), **refusal.details}
    raise IllegalMove(f"{refusal.cause}; {_advice(view)}.", refusal.reason, details, refusal.private)


def no_such_seat(seat: object, players: int) -> Refusal:
    return refuse(Reason.NO_SUCH_SEAT, f"There is no seat {quoted(seat)}", seat=seat, players=players)


def _parsed(view: BaseView, move: object) -> Move:
    game = GAMES[view.game]
    text = str(move)[: MAX_NOTATION + 1] if isinstance(move, Move | str) else ""
    found = game.rules.notation.get(text) or game.rules.notation.get(fold(text))
    if found and len(text) <= MAX_NOTATION:
        return found
    message = f"{quoted(text or move)} is not a move of {game.title}; {_advice(view)}."
    raise InvalidMove(message, Reason.INVALID_NOTATION, {"move": text})


def _refusal(view: BaseView, move: Move) -> Refusal:
    if view.over:
        return refuse(Reason.GAME_OVER, "The game is over")
    if view.seat not in view.to_act:
        return refuse(Reason.NOT_YOUR_TURN, f"It is not seat {view.seat}'s turn", to_act=view.to_act)
    if move.seat is not None and move.seat >= view.players:
        return no_such_seat(move.seat, view.players)
    return GAMES[view.game].rules.refusal(view, move)


def _advice(view: BaseView) -> str:
    if view.over:
        return "start a new game to play on"
    if not view.moves:
        return "wait for " + " and ".join(f"seat {seat}" for seat in view.to_act)
    return "you can play " + ", ".join(f"'{move}'" for move in view.moves)
