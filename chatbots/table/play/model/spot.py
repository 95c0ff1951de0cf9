"""One of the places where a table is shown."""

from enum import StrEnum

from pydantic import BaseModel, Field

from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.table.play.model.seat import Told


class Showing(StrEnum):
    BOARD = "board"  # The table has the place's board.
    ASIDE = "aside"  # Another table has it.
    PERSONAL = "personal"  # It goes to the owner by private message. The place is only where they sat down.
    NO_MORE = "no more"  # A newer table has taken the place, or the place has left the table.


class Spot(BaseModel):
    place: Place
    owner: Person | None = None  # the only person who can read it, if it is private
    thread: str = ""  # where the table was opened, if that was in a thread
    showing: Showing = Showing.BOARD
    muted: bool = False  # The bot cannot post there.
    told: Told = Field(default_factory=Told)

    @property
    def is_personal(self) -> bool:
        return self.showing is Showing.PERSONAL

    @property
    def is_current(self) -> bool:
        return self.showing is not Showing.NO_MORE

    @property
    def address(self) -> Address:
        return self.owner if self.is_personal and self.owner else self.place

    @property
    def gets_boards(self) -> bool:
        """A group's limits feed only one board, so of other tables it gets the lobby, start and result."""
        return self.owner is not None or self.showing is not Showing.ASIDE
