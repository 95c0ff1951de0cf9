"""A move's button data, read and written apart from the product: old buttons hold it, so it is a format."""

from dataclasses import dataclass

BACK = "back"


@dataclass(frozen=True)
class MoveData:
    table: str
    decision: int
    draft_length: int | None
    move: str

    def __str__(self):
        length = "" if self.draft_length is None else self.draft_length
        return f"m:{self.table}:{self.decision}:{length}:{self.move}"


def parse_data(data):
    """None for a command's button."""
    if not data.startswith("m:"):
        return None
    _, table, decision, length, move = data.split(":")
    return MoveData(table, int(decision), int(length) if length else None, move)
