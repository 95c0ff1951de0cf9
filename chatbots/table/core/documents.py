"""Stored things. The field names of each kind of `Document` are the database's format."""

from typing import ClassVar, Literal

from pydantic import BaseModel

from brloh.chatbots.contract.addresses import Person, Place

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60

Relation = Literal[
    "at",  # a place that has this table's board
    "beside",  # a place that has another table's board, and where this live one began
    "in",  # a chat where it was ever shown
    "run by",  # the home chat of something live
    "seats",  # a person who has a seat in something live
    "queues",  # a person who waits at a live table for its next game
    "names",  # a person about whom the document holds anything
    "watched by",  # the code of a table's page
    "watches",  # a chat whose new tables a person wants to hear of
    "awaits",  # a puzzle that is being searched for
    "code",  # a lobby's invitation code
]


def tag(relation: Relation, target: Place | Person | str) -> str:
    return f"{relation} {target if isinstance(target, str) else target.key}"


class Document(BaseModel):
    """One stored thing, found by its key or by any of its tags."""

    kind: ClassVar[str]
    key: str

    def tags(self) -> set[str]:
        return set()

    def due_at(self) -> float | None:
        """When it next needs a tick."""
        return None

    def is_history(self) -> bool:
        """Whether it is seldom needed again, and so not worth keeping in memory."""
        return False
