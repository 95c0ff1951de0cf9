"""How far a person has come in a game's lessons. A course is no table, and changes none."""

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.model import Document, tag


class Course(Document):
    """A person has at most one. Its key stands for a table's in its messages and choices."""

    kind = "course"
    person: Person
    language: str = ""  # of the chat where they last asked for it
    game: str = ""  # empty until one is picked
    lesson: int = 0
    moves: list[str] = []  # the right ones made in this lesson
    decision: int = 0  # counts the positions shown, so that an old menu does nothing
    tables: dict[str, int] | None = None  # their games' decisions when it was shown; None if put aside
    unsent: Message | None = None  # It waits until they open a private room.

    def tags(self) -> set[str]:
        return {tag("names", self.person)}

    def begin(self, game: str, lesson: int) -> None:
        self.game, self.lesson, self.moves = game, lesson, []
        self.decision += 1

    def play(self, move: str) -> None:
        self.moves.append(move)
        self.decision += 1

    def put_aside(self) -> None:
        self.tables = None
