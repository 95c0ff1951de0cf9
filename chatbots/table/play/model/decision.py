"""All that belongs to one question to one seat, or to several that choose at once. The next replaces it."""

from enum import StrEnum

from pydantic import BaseModel, Field


class Half(StrEnum):
    FIRST = "first"
    SECOND = "second"  # after the reminder
    OVER = "over"  # The stand-in makes this move.


class Clock(BaseModel):
    half: Half = Half.FIRST
    started: float | None = None  # when the prompt, or its reminder, was delivered
    silent: bool = False  # The prompt was an edit of the board, and has notified nobody yet.
    restarted: bool = False  # They have had their cards again, with new time. That works once.


class Decision(BaseModel):
    number: int = 0  # Each choice names it, so that an old one does nothing.
    clocks: dict[int, Clock] = Field(default_factory=dict)  # for each seat that it began by awaiting
    drafts: dict[int, list[str]] = Field(default_factory=dict)  # first steps, which can still be taken back
    doubted: str = ""  # a move that its player has been asked to confirm
    continuing: bool = False  # The awaited person also made the last move.

    def draft(self, index: int) -> list[str]:
        return self.drafts.get(index, [])
