"""What is stored about a game night."""

from pydantic import BaseModel

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table.club.meeting import Meeting
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.play.model import Setup


class Guest(BaseModel):
    person: Person
    played: int = 0
    won: int = 0
    met: dict[str, int] = {}  # by a person's key, how much they have played together tonight


class Evening(BaseModel):
    """Between games it gathers whoever is ready. During them it has tables."""

    due: float
    games: int = 0  # how many have been dealt
    expected: list[Person] = []
    ready: list[Person] = []
    tables: list[str] = []
    guests: dict[str, Guest] = {}  # by a person's key


class GameNight(Document):
    """A chat has at most one."""

    kind = "night"
    place: Place
    host: Person | None
    setup: Setup
    weekly: bool = False
    meeting: Meeting = Meeting()
    evening: Evening | None = None
    regulars: list[Person] = []  # who played last week, and so is asked
    missed: int = 0  # weeks in a row in which too few came

    def due_at(self) -> float | None:
        return self.evening.due if self.evening else self.meeting.due

    def tags(self) -> set[str]:
        evening = self.evening or Evening(due=0)
        guests = (guest.person for guest in evening.guests.values())
        people = {self.host, *self.regulars, *self.meeting.people, *evening.expected, *evening.ready, *guests}
        return {tag("run by", self.place.chat_key), *(tag("names", person) for person in people if person)}
