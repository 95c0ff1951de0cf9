"""What the engine raises. Each error is one English sentence, with a code and details to translate it by."""

from enum import StrEnum
from typing import NamedTuple


class Reason(StrEnum):
    """Why a move was refused. The comments name the keys of `IllegalMove.details`, beside `move`.

    These codes are public and never change. A new game may use any, or a StrEnum of its own.
    """

    INVALID_NOTATION = "invalid-notation"  # the text is no move of this game
    NO_SUCH_SEAT = "no-such-seat"  # seat, players
    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"  # to_act
    WRONG_PHASE = "wrong-phase"  # phase
    CARD_NOT_HELD = "card-not-held"  # card
    SET_TOO_SMALL = "set-too-small"  # card, held
    TOO_FEW_BEARS = "too-few-bears"  # held
    NOT_OFFERED = "not-offered"  # card
    PART_ALREADY_HELD = "part-already-held"  # book
    KNIGHT_ALONE = "knight-alone"
    OWN_SEAT = "own-seat"
    EMPTY_HAND = "empty-hand"  # seat
    ALL_HANDS_EMPTY = "all-hands-empty"
    EMPTY_BOOK = "empty-book"  # book
    NOT_IN_DISCARDS = "not-in-discards"  # card
    NO_DISCARDS = "no-discards"
    NO_PIRATES = "no-pirates"
    EMPTY_SLOT = "empty-slot"
    EMPTY_DECK = "empty-deck"
    CLAW_ITSELF = "claw-itself"


class Refusal(NamedTuple):
    reason: StrEnum
    cause: str  # the first half of a sentence
    details: dict[str, object]
    private: bool = False  # whether the reason depends on cards that others cannot see


def refuse(reason: StrEnum, cause: str, **details: object) -> Refusal:
    return Refusal(reason, cause, details)


class IllegalMove(ValueError):
    """A move was refused, and nothing changed. The message lists the seat's legal moves: keep it private."""

    def __init__(
        self, message: str, reason: StrEnum, details: dict[str, object], private: bool = False
    ) -> None:
        super().__init__(message, reason, details)
        self.reason = reason
        self.details = details
        self.private = private  # whether even the reason depends on cards that others cannot see

    def __str__(self) -> str:
        return str(self.args[0])


class InvalidMove(IllegalMove):
    """The text is not a move of this game in any position."""


class InvalidInput(ValueError):
    """A game's name or options, a deck or a record is wrong."""


def quoted(value: object) -> str:
    """A user's value, shortened to one line for an error message."""
    if isinstance(value, list | tuple | dict):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = repr(value[:50] if isinstance(value, str) else value)
    return text if len(text) <= 40 else text[:39] + "…"
