"""Something that a person asked for, the checks that commands share, and the ways to answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NoReturn

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.outputs import Answer, Message, Rows
from brloh.chatbots.table.audience import Audience, Secrets
from brloh.chatbots.table.choices import parse_data
from brloh.chatbots.table.course_lookup import course_of
from brloh.chatbots.table.model import Chat, Seat, Spot, Stage, Table, tag
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.table.step import Step
from brloh.chatbots.table.tournament.model import Tournament
from brloh.chatbots.text.catalogue import nearest_language
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import distinct_name, find_name, safe_text

# By the stage of the chat's tournament, for which the command was probably meant.
_NO_TABLE = {Stage.LOBBY: "no-table-sign-up", Stage.PLAYING: "no-table-tournament", Stage.OVER: "no-table"}


class Refusal(Exception):
    """Raised before anything has changed. The sender is told the catalogue's message `key`."""

    def __init__(self, key: str, /, choices: Rows = (), **values: str | float) -> None:
        super().__init__(key)
        self.key, self.choices = key, choices
        self.values = values


@dataclass
class Request:
    step: Step
    sender: Sender
    admin: bool = False
    chosen: bool = False  # picked from a menu, not typed in words
    in_panel: bool = False
    table_key: str = ""  # the table that the menu belonged to
    command: str = ""  # its name and words
    mentions: tuple[Person, ...] = ()
    replied_to: Person | None = None

    @cached_property
    def chat(self) -> Chat:
        """The sender's chat. A new one is stored only by `save_chat`, so that chatter leaves no trace."""
        key, sender = self.sender.place.chat_key, self.sender
        chat = self.step.store.get(Chat, key)
        if chat is None:
            return Chat(key=key, style=sender.style, language=self._first_language())
        chat.style = sender.style
        return chat

    def _first_language(self) -> str:
        if self.sender.private and not self.sender.language:
            for table in self.step.tables_of(self.sender.person):
                return self.step.audience(table.spots[0]).chat.language
            if (course := course_of(self.step, self.sender.person)) and course.language:
                return course.language
        return nearest_language(self.sender.language)

    def save_chat(self) -> None:
        self.step.store.add(self.chat)

    @property
    def audience(self) -> Audience:
        return Audience.of_page(self.chat) if self.sender.page else Audience(self.chat, self.sender.private)

    @property
    def tapped(self) -> bool:
        """Whether it can be answered privately, in the same place and without a message."""
        return self.chosen and self.audience.has_buttons

    @property
    def needs_tap(self) -> bool:
        """Whether a secret answer has to wait until the sender taps a button."""
        return self.audience.secrets is Secrets.ON_TAP and not self.tapped

    @property
    def name(self) -> str:
        return safe_text(self.sender.name) or self.say("nameless")

    def new_spot(self) -> Spot:
        self.save_chat()
        sender = self.sender
        return Spot(place=sender.place, owner=sender.person if sender.private else None, thread=sender.thread)

    def new_seat(self, others: list[Seat]) -> Seat:
        return Seat(
            name=distinct_name(self.name, (seat.name for seat in others)),
            person=self.sender.person,
            handle=self.sender.handle,
            place=self.sender.place,
            ticket=max((seat.ticket for seat in others), default=0) + 1,
        )

    def named_seat(self, seats: list[Seat], words: str) -> int | None:
        """The seat that the sender points at: by a mention, an id, a handle, a name, or with a reply."""
        people = [seat.person for seat in seats]
        if pointed_at := self.mentions or (() if words else (self.replied_to,)):
            return next((people.index(person) for person in pointed_at if person and person in people), None)
        for index, seat in enumerate(seats):
            if seat.person and words.casefold() in (seat.handle.casefold(), seat.person.id.casefold()):
                return index
        return find_name(words, [seat.name for seat in seats])

    # Finding the table that is meant

    def reaches(self, table: Table) -> bool:
        """Whether a table can be played from where the sender wrote."""
        sender, spot = self.sender, table.spot_at(self.sender.place)
        if spot and spot.current:
            return True
        is_private_player = table.personal_spot(sender.person) or not self.audience.has_buttons
        is_invited = any(seat.person == sender.person for seat in table.invited)
        return sender.private and (is_invited or bool(is_private_player and sender.person in table.people))

    def live_tables(self) -> list[Table]:
        """Those that can be played from here, or the one whose menu was used."""
        step, sender = self.step, self.sender
        if self.table_key:
            table = step.store.get(Table, self.table_key)
            if table is None or table.stage is Stage.OVER or not self.reaches(table):
                raise Refusal("stale")
            return [table]
        own = step.tables_of(sender.person) + self.invitations() if sender.private else []
        tables = {table.key: table for table in step.live_tables_at(sender.place) + own}
        return [table for table in tables.values() if self.reaches(table)]

    def invitations(self) -> list[Table]:
        return self.step.store.find(Table, tag("invites", self.sender.person))

    def own_tables(self) -> list[Table]:
        """The live tables here where the sender sits, is invited or waits."""
        person = self.sender.person
        return [
            table
            for table in self.live_tables()
            if any(s.person == person and s.in_game for s in table.listed)
        ]

    def has_live_table(self) -> bool:
        return bool(self.live_tables())

    def live_table(self) -> Table:
        """The sender's own table, or else the one that has the board. Of several of their own, they pick."""
        own = self.own_tables()
        tables = [table for table in own if self.sender.person in table.people] or own
        if len(tables) > 1:
            self.ask_which(tables)
        if not (tables := tables or self.live_tables()):
            newest = next(self.step.store.newest(Tournament, tag("in", self.chat.key)), None)
            raise Refusal(_NO_TABLE[newest.stage if newest else Stage.OVER])
        return tables[0]

    def ask_which(self, tables: list[Table]) -> NoReturn:
        choices = [[self.display(table).button(self.command, self.display(table).label)] for table in tables]
        fitting = all(parse_data(row[0].data) for row in choices)
        raise Refusal("which-table", choices=tuple(map(tuple, choices)) if fitting else ())

    def game_table(self) -> Table:
        table = self.live_table()
        if table.stage is Stage.LOBBY:
            raise Refusal("not-dealt")
        return table

    def past_games(self) -> Iterator[Table]:
        """The sender's finished games, the newest first: this chat's, or in private all of them."""
        sender = self.sender
        tags = [tag("names", sender.person), *([] if sender.private else [tag("in", sender.place.chat_key)])]
        for table in self.step.store.newest(Table, *tags):
            if table.stage is Stage.OVER and table.dealt and sender.person in table.people:
                yield table

    def finished_table(self, number: str = "") -> Table:
        """The game whose button was tapped, or has this number in `history`, or was the last one here."""
        place, step = self.sender.place, self.step
        if number:
            position = int(digits) if (digits := number.strip("#.")).isdecimal() else 0
            if not position or not (
                table := next(islice(self.past_games(), min(position, 9999) - 1, None), None)
            ):
                raise Refusal("history-unknown")
            return table
        table = step.store.get(Table, self.table_key) if self.table_key else step.table_at(place)
        if not self.table_key:
            table = next(self.past_games(), table)
        if table is None or table.stage is Stage.LOBBY:
            raise Refusal("no-last-game")
        if table.spot_at(place) is None and self.sender.person not in table.people:
            raise Refusal("no-last-game")
        if table.stage is Stage.PLAYING:
            raise Refusal("not-over")
        return table

    def games(self) -> list[Table]:
        """The live games where the sender sits, anywhere."""
        return [table for table in self.step.tables_of(self.sender.person) if table.stage is Stage.PLAYING]

    def plays_only_elsewhere(self) -> bool:
        """Whether this is a private place without a game of its own, and the sender has one in a group."""
        return not self.has_live_table() and self.sender.private and bool(self.games())

    def seat_at(self, table: Table) -> int:
        index = table.seat_of(self.sender.person)
        if index is None:
            raise Refusal("not-in-lobby" if table.stage is Stage.LOBBY else "not-playing")
        return index

    def active_seat_at(self, table: Table) -> int:
        index = self.seat_at(table)
        if table.seats[index].away:
            raise Refusal("has-conceded" if table.seats[index].conceded else "seat-held")
        return index

    def is_in_charge(self, table: Table) -> bool:
        """Whether the sender is the host, or an admin of the chat where the table began."""
        at_home = table.spots[0].place.chat_key == self.sender.place.chat_key
        return self.sender.person == table.host or (self.admin and at_home)

    # Answering

    def say(self, key: str, /, **values: str | float) -> str:
        return self.audience.say(key, **values)

    def display(self, table: Table) -> Display:
        return Display(table, self.audience, self.step.config.presenters)

    def message(self, text: str) -> Message:
        """A message to where the sender wrote."""
        sender = self.sender
        return Message(sender.page or sender.place, text, language=self.chat.language, thread=sender.thread)

    def post(self, text: str, choices: Rows = ()) -> None:
        """Answer where the sender wrote, for everyone there."""
        self.step.send(replace(self.message(text), choices=choices))

    def reply(self, text: str) -> None:
        """Answer with something that only the sender needs, and anyone may read."""
        if self.tapped:
            self.reply_privately(text)
        else:
            self.post(text)

    def reply_privately(self, text: str) -> None:
        """Answer with something that nobody else may read."""
        if self.tapped:
            self.step.answer = Answer(plain(text), alert=True)
        else:
            self.step.send(self.private_message(text))

    def private_message(self, text: str) -> Message:
        if self.sender.private or self.sender.page:
            return replace(self.message(text), secret=True)
        return Message(self.sender.person, text, secret=True, language=self.chat.language)

    def report_seated(self) -> None:
        """Lets the adapter prepare a way for the sender's cards."""
        self.step.answer = replace(
            self.step.answer, seated=not self.sender.private, language=self.chat.language
        )

    def ask_for_tap(self, table: Table, command: str) -> None:
        self.post(self.say("tap-to-see"), ((self.display(table).button(command),),))
