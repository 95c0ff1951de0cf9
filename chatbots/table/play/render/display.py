"""What every renderer starts from: one table, and the audience that will read about it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from brloh.ai.advice import partners_reasons
from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.outputs import Choice, Scene
from brloh.chatbots.table.core.commands import Command
from brloh.chatbots.table.core.presenter import Presenter, Remarks, Wording, news_with_remarks
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience, Secrets
from brloh.chatbots.table.people.model import Reach, profile_of
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import TableCommand
from brloh.chatbots.table.play.model import Spot, Status, Table
from brloh.chatbots.table.play.rules.finding import audience_at
from brloh.chatbots.table.play.rules.seating import names_of
from brloh.chatbots.text.markup import mention, plain
from brloh.chatbots.text.names import AI_MARK
from brloh.engine import Event, Game, View


@dataclass(frozen=True)
class Display:
    step: Step
    table: Table
    audience: Audience

    @classmethod
    def at(cls, step: Step, table: Table, spot: Spot) -> "Display":
        return cls(step, table, audience_at(step, spot))

    @classmethod
    def answering(cls, request: Request, table: Table) -> "Display":
        return cls(request.step, table, request.audience)

    def detached(self) -> "Display":
        """A copy with the names looked up, for a job on a thread that must not touch stored things."""
        audience = replace(self.audience, chat=self.audience.chat.model_copy())
        copy = Display(self.step, self.table.model_copy(deep=True), audience)
        vars(copy)["own_names"] = self.own_names
        return copy

    @property
    def presenter(self) -> Presenter[Any]:
        return self.step.config.presenters[self.table.setup.game]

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

    # Names

    @cached_property
    def own_names(self) -> list[str]:
        """Of the seats' people and AIs, and then of the queue."""
        return names_of(self.step, self.table.seats + self.table.queue, self.audience.catalogue)

    @cached_property
    def wording(self) -> Wording:
        """With the seats' names, in which each stand-in is marked."""
        table = self.table
        is_played = table.running or bool(table.verdict and table.dealt and table.game.over)
        names = (
            f"{AI_MARK} {name}" if is_played and seat.person and not seat.active else name
            for seat, name in zip(table.seats, self.own_names, strict=False)
        )
        return Wording(self.audience.catalogue, tuple(names))

    def names(self, seats: Iterable[int]) -> str:
        return self.audience.catalogue.listed([self.wording.names[index] for index in seats])

    def people(self, seats: Iterable[int], *, calling: Spot | None = None) -> str:
        """Their own names. Those who are asked at the spot `calling` are mentioned."""
        names = [
            self.mention(index) if self.table.spot_of(index) is calling else self.own_names[index]
            for index in seats
        ]
        return self.audience.catalogue.listed(names)

    def mention(self, index: int) -> str:
        person, name = self.table.seats[index].person, self.own_names[index]
        return mention(person, name) if person else name

    @property
    def host_name(self) -> str:
        return "" if (host := self.table.seat_of(self.table.host)) is None else self.own_names[host]

    @property
    def queue_lines(self) -> list[str]:
        names = self.own_names[len(self.table.seats) :]
        return [self.say("queue-next", names=self.audience.catalogue.listed(names))] if names else []

    @property
    def label(self) -> str:
        """Plain words that tell this table from others."""
        title = plain(self.presenter.title(self.audience.catalogue)) if self.table.setup.game else ""
        names = (name for seat, name in zip(self.table.seats, self.own_names, strict=False) if seat.person)
        return f"{title} {', '.join(names)}".strip()

    def reach(self, index: int) -> Reach:
        person = self.table.seats[index].person
        return profile_of(self.step, person).reach if person else Reach.ARRIVED

    # Buttons

    def button(self, command: Command, label: str = "") -> Choice:
        """For a command at this table. Its usual label is the message `button-NAME`."""
        return command.button(label or self.say(f"button-{command.name}"), self.table.key)

    def offer(
        self, command: TableCommand, label: str = "", *, to: Iterable[Person] | None = None
    ) -> list[Choice]:
        """Its button, if the command is possible for one of these people, or else for one at the table."""
        place, style, private = self.table.spots[0].place, self.audience.chat.style, self.audience.private
        senders = (Sender(each, "", place, style, private=private) for each in to or self.table.people)
        is_possible = any(command.refusal(Request(self.step, each), self.table) is None for each in senders)
        return [self.button(command, label)] if is_possible else []

    # News

    def new_events(self, spot: Spot) -> list[Event]:
        """What has happened since a place was last told, as its readers may know it."""
        return self.table.game.events(self.table.seat_of(spot.owner), spot.told.moves)

    def news(self, spot: Spot, events: Sequence[Event]) -> tuple[str, ...]:
        """Someone whose time has run out keeps their seat, but the move is a stand-in's."""
        seats = zip(self.table.seats, self.wording.names, strict=True)
        names = tuple(f"{AI_MARK} {name}" if seat.status is Status.MISSED else name for seat, name in seats)
        here = [index for index in range(len(self.table.seats)) if self.table.spot_of(index) is spot]
        remarks = self.partners_words(here, self.table.game, spot.told.moves)
        wording, reader = Wording(self.audience.catalogue, names), self.table.seat_of(spot.owner)
        return (*spot.told.notes, *news_with_remarks(self.presenter, events, wording, reader, remarks))

    def partners_words(self, seats: Iterable[int | None], game: Game, since: int | None) -> Remarks:
        """Why an AI partner took these people's cards, in each round that has ended since that move."""
        found, table = [], self.table
        for index in (index for index in seats if index is not None and table.seats[index].person):
            for partner in (seat for seat in table.side_of(index) if not table.seats[seat].person):
                for ended, why in partners_reasons(
                    game, index, since, table.seats[partner].last_move
                ).items():
                    reason = self.presenter.reason(why.kind, why.facts, self.wording)
                    found.append(
                        (ended, self.say("partner-explains", name=self.wording.names[partner], reason=reason))
                    )
        return found

    def scene(self, view: View, events: Sequence[Event]) -> Scene | None:
        chat = self.audience.chat
        if not chat.shows_pictures:
            return None
        return Scene(self.table.setup.game, chat.language, self.presenter.scene(view, events, self.wording))
