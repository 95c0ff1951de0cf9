"""How far a person has come in a game's lessons. A course is no table, and changes none."""

from itertools import islice

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.rules import finding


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

    def mark_shown(self, step: Step) -> None:
        self.tables = {table.key: table.decision.number for table in _games(step, self.person)}
        self.unsent = None

    def put_aside(self) -> None:
        self.tables = None


def course_of(step: Step, person: Person) -> Course | None:
    return next(iter(step.store.find(Course, tag("names", person))), None)


def shown_course(request: Request, answered: str = "") -> Course | None:
    """The sender's course, if that is what they are answering.

    Some platforms say what they answer. Elsewhere it is whichever was shown last: the lesson or a game.
    """
    course = course_of(request.step, request.person) if request.sender.private else None
    if course is None or not course.game or course.tables is None:
        return None
    games = (table for table in _games(request.step, course.person) if finding.reaches(request, table))
    is_newest = all(course.tables.get(table.key) == table.decision.number for table in games)
    return course if (answered == course.key if answered else is_newest) else None


def undeliverable(step: Step, message: Message) -> None:
    if isinstance(message.to, Person) and (course := step.store.get(Course, message.table)):
        course.unsent = message


def reachable(step: Step, person: Person) -> None:
    if (course := course_of(step, person)) and course.unsent:
        step.send(course.unsent)
        course.unsent = None


def _games(step: Step, person: Person) -> list[Table]:
    newest = islice(step.store.newest(Table, tag("names", person)), 1)  # It may have ended meanwhile.
    return [*finding.tables_of(step, person), *newest]
