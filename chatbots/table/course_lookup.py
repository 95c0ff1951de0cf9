"""Finds a person's course, tells whether their words mean it, and sends a lesson that could not arrive."""

from collections.abc import Callable
from itertools import islice

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.course import Course
from brloh.chatbots.table.model import Table, tag
from brloh.chatbots.table.step import Step


def course_of(step: Step, person: Person) -> Course | None:
    return next(iter(step.store.find(Course, tag("names", person))), None)


def mark_shown(step: Step, course: Course) -> None:
    course.tables = {table.key: table.decision for table in _games(step, course.person)}
    course.unsent = None


def is_newest(step: Step, course: Course, is_played_here: Callable[[Table], bool]) -> bool:
    """Whether it was shown after the last change to any of the person's games in the same chat."""
    games, seen = filter(is_played_here, _games(step, course.person)), course.tables or {}
    return all(seen.get(table.key) == table.decision for table in games)


def undeliverable(step: Step, message: Message) -> None:
    if isinstance(message.to, Person) and (course := step.store.get(Course, message.table)):
        course.unsent = message


def reachable(step: Step, person: Person) -> None:
    if (course := course_of(step, person)) and course.unsent:
        step.send(course.unsent)
        course.unsent = None


def _games(step: Step, person: Person) -> list[Table]:
    newest = islice(step.store.newest(Table, tag("names", person)), 1)  # It may have ended meanwhile.
    return [*step.tables_of(person), *newest]
