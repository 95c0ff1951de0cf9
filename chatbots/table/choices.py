"""The data behind a button or a menu line. Each names its table, and a move names its decision too."""

import re
from dataclasses import dataclass

from brloh.chatbots.contract.outputs import Choice

BACK = "back"  # in place of a move: take the draft back
_MOVE = re.compile(r"\d+:\d*:[a-z]+( [a-z]+| \d)*")  # The engine would take looser spellings too.


@dataclass(frozen=True, slots=True)
class MoveData:
    table: str
    decision: int
    draft_length: int | None  # None on a public menu, which must not change with a private draft
    move: str

    def __str__(self) -> str:
        length = "" if self.draft_length is None else self.draft_length
        return f"m:{self.table}:{self.decision}:{length}:{self.move}"


@dataclass(frozen=True, slots=True)
class CommandData:
    table: str  # empty if the command is about no table
    text: str

    def __str__(self) -> str:
        return f"c:{self.table}:{self.text}"


def command_choice(label: str, text: str, table: str = "") -> Choice:
    return Choice(label, str(CommandData(table, text)))


def parse_data(data: str) -> MoveData | CommandData | None:
    if len(data) > 64 or not data.isascii():
        return None
    match data.split(":"):
        case ["c", table, text]:
            return CommandData(table, text)
        case ["m", table, decision, length, move] if _MOVE.fullmatch(f"{decision}:{length}:{move}"):
            return MoveData(table, int(decision), int(length) if length else None, move)
    return None
