"""What is stored: each day's position, and each chat's answers and streaks. A day is its date's ordinal."""

from typing import Any

from pydantic import BaseModel

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.core.step import Step


class Puzzle(Document):
    """Stored, so that new weights cannot change it between its post and its answer."""

    kind = "puzzle"
    day: int
    game: str
    record: dict[str, Any]
    options: list[str]  # the moves on offer, in the menu's order
    best: int  # of the options
    chance: float
    next_chance: float  # after the second best move
    reasons: dict[str, str]  # by language
    expires_at: float

    def due_at(self) -> float:
        return self.expires_at


class Solver(BaseModel):
    person: Person
    seen_on: int  # when they last answered, or asked for the puzzle
    answer: int | None = None  # to the open one
    streak: int = 0


class Subscription(Document):
    """A chat has one for as long as its puzzle is on."""

    kind = "subscription"
    place: Place
    owner: Person | None = None  # whose private chat it is
    day: int = 0  # of the open puzzle; 0 before the first
    answered_on: int  # or when it was turned on
    next_at: float
    awaits: int = 0  # the day whose puzzle is being searched for
    solvers: list[Solver] = []

    def tags(self) -> set[str]:
        people = filter(None, [self.owner, *(solver.person for solver in self.solvers)])
        awaited = {tag("awaits", puzzle_key(self.awaits))} if self.awaits else set()
        return {tag("names", person) for person in people} | awaited

    def due_at(self) -> float:
        return self.next_at

    def solver(self, person: Person) -> Solver:
        """Adds them if they are new."""
        if (found := next((each for each in self.solvers if each.person == person), None)) is None:
            self.solvers.append(found := Solver(person=person, seen_on=self.day))
        found.seen_on = self.day
        return found

    def erase(self, person: Person) -> None:
        self.solvers = [solver for solver in self.solvers if solver.person != person]


def puzzle_key(day: int) -> str:
    return f"puzzle {day}"


def subscription_key(chat_key: str) -> str:
    return f"puzzles {chat_key}"


def puzzle_of(step: Step, day: int) -> Puzzle | None:
    return step.store.get(Puzzle, puzzle_key(day))


def subscription_at(step: Step, place: Place) -> Subscription | None:
    return step.store.get(Subscription, subscription_key(place.chat_key))


def subscriptions_of(step: Step, person: Person) -> list[Subscription]:
    return step.store.find(Subscription, tag("names", person))
