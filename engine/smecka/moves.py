"""Smečka's moves by name, and the reasons for refusing one. Only the kernels decide what is legal."""

from functools import cache

from brloh.engine.errors import Reason, Refusal, refuse
from brloh.engine.moves import Move
from brloh.engine.smecka.state import MAX_PLAYERS, SLOTS
from brloh.engine.smecka.view import SmeckaView


@cache
def moves(players: int, seat: int) -> tuple[Move | None, ...]:
    """In the order of `Action`."""

    def at_each_seat(verb: str) -> list[Move | None]:
        return [
            Move(verb, seat=(seat + away) % players, slot=slot) if away < players else None
            for away in range(MAX_PLAYERS)
            for slot in range(SLOTS)
        ]

    return (
        *at_each_seat("take"),
        *(Move("river", slot=slot) for slot in range(SLOTS)),
        Move("deck"),
        *at_each_seat("claw"),
        *(Move("claw", "river", slot=slot) for slot in range(SLOTS)),
        Move("claw", "none"),
    )


NOTATION = {str(move): move for move in moves(MAX_PLAYERS, 0) if move}


def refusal(view: SmeckaView, move: Move) -> Refusal:
    if (move.verb == "claw") != (view.phase == "claw"):
        cause = "Your Claw acts first" if view.phase == "claw" else "No Claw is acting"
        return refuse(Reason.WRONG_PHASE, cause, phase=view.phase)
    if move.verb == "deck":
        return refuse(Reason.EMPTY_DECK, "The deck is empty")
    if move == Move("claw", seat=view.seat, slot=view.claw_slot):
        return refuse(Reason.CLAW_ITSELF, "A Claw cannot remove its own card")
    return refuse(Reason.EMPTY_SLOT, f"'{move}' points at an empty slot")
