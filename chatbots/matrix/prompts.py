"""What a room has been asked: the menu that a number answers, and the board that may be edited."""

from dataclasses import dataclass
from typing import Self

from cachetools import LRUCache
from pydantic import BaseModel

from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.http import Json
from brloh.chatbots.matrix.polls import Habits, Polls

FIELD = "brloh.menu.v1"
IN_SIGHT = 6  # events after which nobody would notice an edit


def menu_key(room_id: str) -> str:
    return f"menu.v1 {room_id}"


class Prompts:
    """What reading and sending share about the bot's own events."""

    def __init__(self, client: Client, port: Port, polls: Polls, *, limited: bool) -> None:
        self.menus, self.edits = Menus(client, port), Edits()
        self.polls, self.habits = polls, Habits(limited=limited)


class Menu(BaseModel, frozen=True):
    table: str = ""
    options: tuple[str, ...] = ()  # each one's `Choice.data`
    board: bool = False
    thread: str = ""

    @classmethod
    def of(cls, message: Message) -> Self:
        options = tuple(choice.data for choice in message.menu)
        return cls(
            table=message.table, options=options, board=message.role is not Role.NOTE, thread=message.thread
        )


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

    async def latest(self, room_id: str, thread: str = "") -> Menu:
        """A thread that was started on a prompt answers that one, unless the room's latest is in it."""
        latest = await Note(self._port, menu_key(room_id), Menu).read() or Menu()
        root = await self.at(room_id, thread) if thread not in ("", latest.thread) else None
        return root if root and root.table and root.options else latest

    async def at(self, room_id: str, event_id: str) -> Menu | None:
        """The menu of an event, or None if the bot did not send it."""
        if menu := self._by_event.get((room_id, event_id)):
            return menu
        event = await self._client.get_event(room_id, event_id)
        if not event or event["sender"] != self._client.user_id:
            return None
        return self._of(room_id, self._client.crypto.decrypt(room_id, event))

    async def _ends_latest(self, room_id: str, board: Menu) -> bool:
        """A board that asks nothing ends its own table's menu and one of no table, but no other."""
        latest = await self.latest(room_id)
        return latest != board and (latest.table in (board.table, "") or not latest.options)

    def _of(self, room_id: str, event: Json) -> Menu:
        known = self._by_event.get((room_id, event["event_id"]))
        return known or Menu.model_validate(event["content"].get(FIELD, {}))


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
