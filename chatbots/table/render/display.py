"""What every renderer starts from: one table, and the audience that will read about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from brloh.chatbots.contract.outputs import Choice, Scene
from brloh.chatbots.table.audience import Audience, Secrets
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.model import Spot, Table
from brloh.chatbots.table.presenter import Presenter, Wording
from brloh.chatbots.text.markup import plain
from brloh.engine import Event, View


@dataclass(frozen=True)
class Display:
    table: Table
    audience: Audience
    presenters: Mapping[str, Presenter]

    @property
    def presenter(self) -> Presenter:
        return self.presenters[self.table.setup.game]

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.audience.catalogue, tuple(seat.name for seat in self.table.seats))

    @property
    def label(self) -> str:
        """Plain words that tell this table from others."""
        table = self.table
        title = plain(self.presenter.title(self.audience.catalogue)) if table.setup.game else ""
        return f"{title} {', '.join(seat.name for seat in table.seats if seat.person)}".strip()

    @property
    def has_secret_menu(self) -> bool:
        return self.presenter.has_secret_menu(self.table.game.view(None))

    @property
    def has_keyboard(self) -> bool:
        """Whether secret moves are made on a public keyboard, in place of private panels."""
        return self.audience.secrets is Secrets.ON_TAP and (
            self.table.keyboard or self.audience.chat.keyboard
        )

    def say(self, key: str, /, **values: str | float) -> str:
        return self.audience.say(key, **values)

    def button(self, command: str, label: str = "") -> Choice:
        """The button for a command at this table. Its usual label is the message `button-COMMAND`."""
        return command_choice(label or self.say(f"button-{command}"), command, self.table.key)

    def names(self, seats: Sequence[int]) -> str:
        return self.audience.catalogue.listed([self.table.seats[index].name for index in seats])

    def new_events(self, spot: Spot) -> list[Event]:
        """What has happened since a place was last told, as its readers may know it."""
        return self.table.game.events(self.table.seat_of(spot.owner), spot.told)

    def news(self, spot: Spot, events: Sequence[Event]) -> tuple[str, ...]:
        return (*spot.notes, *self.presenter.news(events, self.wording, self.table.seat_of(spot.owner)))

    def scene(self, view: View, events: Sequence[Event]) -> Scene | None:
        chat = self.audience.chat
        if not chat.shows_pictures:
            return None
        return Scene(self.table.setup.game, chat.language, self.presenter.scene(view, events, self.wording))
