"""What is stored about a tournament. These field names are the database's format."""

from enum import StrEnum

from pydantic import BaseModel

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table.club.meeting import Meeting
from brloh.chatbots.table.core.documents import MINUTE, Document, tag
from brloh.chatbots.table.play.model import Seat, Setup, Stage

MOST_PEOPLE = 32
CALL_SECONDS = 15 * MINUTE  # to come to a game at an agreed time
DEADLINE_HOUR = 21


class Format(StrEnum):
    KNOCKOUT = "knockout"
    LEAGUE = "league"
    SWISS = "swiss"


class Decided(StrEnum):
    NOT_YET = ""
    PLAYED = "played"
    BYE = "bye"
    WALKOVER = "walkover"  # a withdrawal or a no-show
    UNPLAYED = "unplayed"  # Its deadline has passed, and neither side is more to blame.
    CORRECTED = "corrected"


class Entrant(BaseModel):
    """One player, or a pair."""

    members: list[Seat]
    name: str = ""  # Without one it goes by its members' names.
    withdrawn: bool = False
    here_until: float = 0.0  # for how long it has agreed to be at a knockout's evening

    @property
    def people(self) -> list[Person]:
        return [member.person for member in self.members if member.person]


class Fixture(BaseModel):
    """One game, or a best of 3 or 5, between two entrants."""

    round: int  # from 0
    sides: list[int | None]  # entrants; None is a bye, or the winner of a fixture that is still to be played
    wins: list[int] = [0, 0]
    winner: int | None = None  # an entrant. It stays None if nobody has earned it.
    decided: Decided = Decided.NOT_YET
    table: str = ""  # of its newest game
    meeting: Meeting | None = None
    agreed_until: float = 0.0  # Until then, a side that does not answer a call is a no-show.

    @property
    def entrants(self) -> list[int]:
        return [side for side in self.sides if side is not None]

    @property
    def is_open(self) -> bool:
        return not self.decided and None not in self.sides


class Tournament(Document):
    kind = "tournament"
    place: Place
    organiser: Person | None
    format: Format
    setup: Setup
    stage: Stage = Stage.LOBBY
    entrants: list[Entrant] = []  # from the start on, in the order of the draw
    reserves: list[Seat] = []
    fixtures: list[Fixture] = []
    start: Meeting = Meeting()
    by_turns: bool = False  # Each round's games are dealt at once, on a long clock.
    round_days: int = 7
    round: int = 0
    deadline: float | None = None  # of that round; a knockout has none
    check_at: float | None = None  # when fixtures whose deadline has passed are looked at again
    champion: int | None = None
    changed_at: float

    @property
    def members(self) -> list[Seat]:
        return [member for entrant in self.entrants for member in entrant.members]

    def entrant_of(self, person: Person) -> int | None:
        return next((index for index, entrant in enumerate(self.entrants) if person in entrant.people), None)

    def open_fixtures(self, entrant: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.is_open and entrant in fixture.sides]

    def number_of(self, fixture: Fixture) -> int:
        """As people see it: from 1, and without the byes."""
        return next(number for number, each in enumerate(self.real_fixtures, 1) if each is fixture)

    @property
    def real_fixtures(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.decided is not Decided.BYE]

    @property
    def meetings(self) -> list[Meeting]:
        return [self.start, *(fixture.meeting for fixture in self.fixtures if fixture.meeting)]

    def due_at(self) -> float | None:
        if self.stage is not Stage.PLAYING:
            return self.start.due if self.stage is Stage.LOBBY else None
        dues = (fixture.meeting.due for fixture in self.fixtures if fixture.meeting and fixture.is_open)
        return min(filter(None, [self.deadline, self.check_at, *dues]), default=None)

    def is_history(self) -> bool:
        return self.stage is Stage.OVER

    def tags(self) -> set[str]:
        people = [self.organiser, *(seat.person for seat in self.members + self.reserves)]
        people += [person for meeting in self.meetings for person in meeting.people]
        tags = {tag("in", self.place.chat_key), *(tag("names", person) for person in people if person)}
        if self.stage is not Stage.OVER:
            tags.add(tag("run by", self.place.chat_key))
            tags |= {tag("seats", seat.person) for seat in self.members if seat.person}
        return tags
