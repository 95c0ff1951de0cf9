"""How a room is asked for a move: the form of a prompt, the menu that a number answers, and edits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from cachetools import LRUCache
from pydantic import BaseModel

from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.http import Json
from brloh.chatbots.matrix.content import POLL_OPTIONS

FIELD = "brloh.menu.v1"
VOTES, UNKNOWN, TYPES = 0, 1, 3  # what a person does, by the number of polls offered since their last vote
MISSED_LINES = 15
IN_SIGHT = 6  # events after which nobody would notice an edit


def menu_key(room_id: str) -> str:
    return f"menu.v1 {room_id}"


def lone_poll_key(room_id: str) -> str:
    return f"lone poll {room_id}"


class Prompts:
    """What reading and sending share about the bot's own events."""

    def __init__(self, client: Client, port: Port, *, limited: bool) -> None:
        self.menus, self.forms, self.edits = Menus(client, port), Forms(port, limited=limited), Edits()


class Menu(BaseModel, frozen=True):
    table: str = ""
    options: tuple[str, ...] = ()  # each one's `Choice.data`
    board: bool = False

    @classmethod
    def of(cls, message: Message) -> Self:
        options = tuple(choice.data for choice in message.menu)
        return cls(table=message.table, options=options, board=message.role is not Role.NOTE)


class Menus:
    """Each of the bot's events carries its menu in `FIELD`, so the timeline records what was asked when."""

    def __init__(self, client: Client, port: Port) -> None:
        self._client, self._port = client, port
        self._by_event: LRUCache[tuple[str, str], Menu] = LRUCache(5000)

    def sent(self, room_id: str, event_id: str, menu: Menu) -> None:
        """Remember a menu, in case someone deletes its event before that comes back in a sync."""
        self._by_event[room_id, event_id] = menu

    async def on_own_event(self, room_id: str, event: Json) -> None:
        """A menu becomes the room's latest when the timeline reaches it, and not when it is sent."""
        menu = self._of(room_id, event)
        if menu.options or (menu.board and await self._ends_latest(room_id, menu)):
            await Note(self._port, menu_key(room_id), Menu).write(menu)

    async def latest(self, room_id: str) -> Menu:
        return await Note(self._port, menu_key(room_id), Menu).read() or Menu()

    async def at(self, room_id: str, event_id: str) -> Menu | None:
        """The menu of an event, or None if the bot did not send it."""
        if menu := self._by_event.get((room_id, event_id)):
            return menu
        event = await self._client.get_event(room_id, event_id)
        if not event or event["sender"] != self._client.user_id:
            return None
        return self._of(room_id, self._client.crypto.decrypt(room_id, event))

    async def _ends_latest(self, room_id: str, board: Menu) -> bool:
        """A board that asks nothing ends its own table's menu, but not another table's."""
        latest = await self.latest(room_id)
        return latest != board and (latest.table == board.table or not latest.options)

    def _of(self, room_id: str, event: Json) -> Menu:
        known = self._by_event.get((room_id, event["event_id"]))
        return known or Menu.model_validate(event["content"].get(FIELD, {}))


@dataclass(frozen=True, slots=True)
class Form:
    text: bool
    menu: bool  # in the text
    poll: bool


class Forms:
    """Whether a prompt goes out as text, as a poll, or as both.

    Some apps, nheko among them, show nothing of a poll, and a rate-limited account cannot afford to say
    everything twice. So each player gets both at first, and then whichever they use.
    """

    def __init__(self, port: Port, *, limited: bool) -> None:
        self._port, self._limited = port, limited
        self._offers: LRUCache[tuple[str, str], int] = LRUCache(10_000)
        self._told_in_polls: LRUCache[tuple[str, str], tuple[str, ...]] = LRUCache(1000)

    async def choose(self, room_id: str, queued: QueuedMessage, asked: Sequence[str]) -> Form:
        """A lone poll is noted, or after a crash the same board would also be sent as text."""
        form, key = self._preferred(queued.message, asked), lone_poll_key(room_id)
        if not form.text:
            await self._port.write_note(key, queued.id)
        elif form.poll and await self._port.read_note(key) == queued.id:
            return Form(text=False, menu=False, poll=True)
        return form

    def with_missed_news(self, room_id: str, message: Message, form: Form) -> Message:
        """A prompt for someone who may not see polls repeats the news that only polls have told."""
        if not (form.text and message.turn):
            return message
        return replace(message, news=self._told_in_polls.get((room_id, message.table), ()) + message.news)

    def delivered(self, room_id: str, message: Message, asked: Sequence[str], form: Form) -> None:
        for user in asked if form.poll else ():
            self._offers[message.table, user] = self._offers.get((message.table, user), UNKNOWN) + 1
        key = room_id, message.table
        if not form.text:
            self._told_in_polls[key] = (self._told_in_polls.get(key, ()) + message.news)[-MISSED_LINES:]
        elif message.turn:
            self._told_in_polls.pop(key, None)

    def voted(self, table: str, user: str) -> None:
        self._offers[table, user] = VOTES

    def _preferred(self, message: Message, asked: Sequence[str]) -> Form:
        if not 0 < len(message.menu) <= POLL_OPTIONS:
            return Form(text=True, menu=True, poll=False)
        offers = [self._offers.get((message.table, user), UNKNOWN) for user in asked] or [UNKNOWN]
        if max(offers) == VOTES:
            return Form(text=not self._limited, menu=False, poll=True)
        return Form(text=True, menu=True, poll=not self._limited or min(offers) < TYPES)


@dataclass(slots=True)
class _Editable:
    table: str
    event_id: str
    events_since: int = 0


class Edits:
    """Which message in a room, such as a lobby, can be edited instead of being posted again."""

    def __init__(self) -> None:
        self._editable: LRUCache[str, _Editable] = LRUCache(10_000)

    def target(self, room_id: str, message: Message) -> str | None:
        last = self._editable.get(room_id)
        if last and last.table == message.table and message.amends and _is_editable(message):
            return last.event_id
        return None

    def posted(self, room_id: str, message: Message, event_id: str) -> None:
        if _is_editable(message):
            self._editable[room_id] = _Editable(message.table, event_id)
        else:
            self._editable.pop(room_id, None)

    def on_other_event(self, room_id: str, event: Json) -> None:
        """Someone else's event may have deleted the message, or pushed it out of sight."""
        if last := self._editable.get(room_id):
            last.events_since += 1
            if last.events_since > IN_SIGHT or event["type"] == "m.room.redaction":
                del self._editable[room_id]


def _is_editable(message: Message) -> bool:
    """An edit notifies nobody, erases the news that it replaces, and would renumber a menu in use."""
    return message.role is Role.BOARD and not (
        message.news or message.calls or message.choices or message.scene
    )
