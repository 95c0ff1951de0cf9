"""Something that a person asked for, and the ways to answer it."""

from dataclasses import dataclass
from functools import cached_property

from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.outputs import Answer, Message, Rows
from brloh.chatbots.table.model import Chat, Seat, Spot, Stage, Table
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.catalogue import nearest_language
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import distinct_name, safe_text
from brloh.chatbots.text.speaker import Speaker


class Refusal(Exception):
    """Raised before anything has changed. The sender is told why."""

    def __init__(self, key: str, /, **values: str | float) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


@dataclass
class Request:
    step: Step
    sender: Sender
    admin: bool = False
    chosen: bool = False  # from a menu, not typed in words
    in_panel: bool = False
    table_key: str = ""  # the table that the menu belonged to

    @property
    def tapped(self) -> bool:
        """Whether it can be answered privately, on the spot and at no cost."""
        return self.chosen and self.sender.style.buttons

    @cached_property
    def chat(self) -> Chat:
        """The sender's chat. A new one is stored only by `keep_chat`, so that mere talk leaves no trace."""
        key, sender = self.sender.place.chat_key, self.sender
        chat = self.step.ledger.get(Chat, key)
        if chat is None:
            return Chat(key=key, style=sender.style, language=self._first_language())
        chat.style = sender.style
        return chat

    def _first_language(self) -> str:
        if self.sender.private and not self.sender.language:
            for table in self.step.tables_of(self.sender.person):
                return self.step.chat(table.spots[0]).language
        return nearest_language(self.sender.language)

    def keep_chat(self) -> None:
        self.step.ledger.add(self.chat)

    @property
    def say(self) -> Speaker:
        return Speaker(self.chat.language, self.sender.style, private=self.sender.private)

    def new_spot(self) -> Spot:
        self.keep_chat()
        return Spot(place=self.sender.place, owner=self.sender.person if self.sender.private else None)

    def new_seat(self, others: list[Seat]) -> Seat:
        name = safe_text(self.sender.name) or self.say("nameless")
        return Seat(
            name=distinct_name(name, (seat.name for seat in others)),
            person=self.sender.person,
            place=self.sender.place,
            ticket=max((seat.ticket for seat in others), default=0) + 1,
        )

    def table_here(self) -> Table | None:
        """The newest table in the sender's place."""
        table = self.step.table_at(self.sender.place)
        if self.table_key and (table is None or table.key != self.table_key):
            raise Refusal("stale")
        return table

    def live_table(self) -> Table:
        table = self.table_here()
        if table is None or table.stage is Stage.OVER:
            raise Refusal("stale" if self.table_key else "no-table")
        return table

    def game_table(self) -> Table:
        table = self.live_table()
        if table.stage is Stage.LOBBY:
            raise Refusal("not-dealt")
        return table

    def games(self) -> list[Table]:
        """The live games where the sender sits, anywhere."""
        return [table for table in self.step.tables_of(self.sender.person) if table.stage is Stage.PLAYING]

    def plays_only_elsewhere(self) -> bool:
        """Whether this is a private place without a game of its own, and the sender has one in a group."""
        here = self.table_here()
        return self.sender.private and bool(self.games()) and (here is None or here.stage is Stage.OVER)

    def seat_at(self, table: Table) -> int:
        index = table.seat_of(self.sender.person)
        if index is None:
            raise Refusal("not-in-lobby" if table.stage is Stage.LOBBY else "not-playing")
        return index

    def runs(self, table: Table) -> bool:
        """Whether the sender is the host, or an admin of the chat where the table began."""
        at_home = table.spots[0].place.chat_key == self.sender.place.chat_key
        return self.sender.person == table.host or (self.admin and at_home)

    def post(self, text: str, choices: Rows = ()) -> None:
        """Say something where the sender spoke, for everyone there."""
        self.step.send(Message(self.sender.place, text, choices=choices, language=self.chat.language))

    def reply(self, text: str) -> None:
        """Say something that only the sender needs, and anyone may read."""
        if self.tapped:
            self.step.answer = Answer(plain(text), alert=True)
        else:
            self.post(text)

    def whisper(self, text: str) -> None:
        """Say something that nobody else may read."""
        if self.tapped:
            self.step.answer = Answer(plain(text), alert=True)
        else:
            to = self.sender.place if self.sender.private else self.sender.person
            self.step.send(Message(to, text, secret=True, language=self.chat.language))
