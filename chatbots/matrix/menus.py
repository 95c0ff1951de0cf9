"""Which menu a number answers.

Each of the bot's events carries its own menu, so the timeline is the record of what was asked, and when.
"""

import json
import re
from dataclasses import dataclass
from typing import Self

from cachetools import LRUCache

from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.contract.port import Port
from brloh.chatbots.matrix.client import Client, Json, Refused
from brloh.chatbots.matrix.encryption import Encryption

FIELD = "brloh.menu.v1"
_EVENT_ID = re.compile(r"\$[!-~]{1,254}")


def menu_key(room_id: str) -> str:
    return f"menu.v1 {room_id}"


@dataclass(frozen=True, slots=True)
class Menu:
    table: str = ""
    options: tuple[str, ...] = ()  # each one's `Choice.data`
    board: bool = False

    @classmethod
    def of(cls, message: Message) -> Self:
        options = tuple(choice.data for choice in message.menu)
        return cls(message.table, options, message.role is not Role.NOTE)

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        return cls(stored.get("table", ""), tuple(stored.get("options", ())), stored.get("board", False))

    def to_json(self) -> Json:
        return {"table": self.table, "options": self.options, "board": self.board}


class Menus:
    def __init__(self, client: Client, encryption: Encryption, port: Port) -> None:
        self._client, self._encryption, self._port = client, encryption, port
        self._by_event: LRUCache[tuple[str, str], Menu] = LRUCache(5000)

    def sent(self, room_id: str, event_id: str, menu: Menu) -> None:
        """Known from now on, even if someone deletes the event before it comes back in a sync."""
        self._by_event[room_id, event_id] = menu

    async def passed(self, room_id: str, event: Json) -> None:
        """The timeline has reached one of the bot's events."""
        menu = self._of(room_id, event)
        # A board that asks nothing ends its own table's menu, but not another table's.
        if menu.options or (menu.board and await self._is_ended_by(room_id, menu)):
            await self._port.write_note(menu_key(room_id), json.dumps(menu.to_json()))

    async def latest(self, room_id: str) -> Menu:
        return Menu.from_json(json.loads(await self._port.read_note(menu_key(room_id)) or "{}"))

    async def at(self, room_id: str, event_id: str) -> Menu | None:
        """The menu of an event, or None if the bot did not send it."""
        if menu := self._by_event.get((room_id, event_id)):
            return menu
        if not _EVENT_ID.fullmatch(event_id):
            return None
        try:
            event = await self._client.call("GET", "rooms", room_id, "event", event_id, needs="sender")
        except Refused:
            return None
        if event["sender"] != self._client.user_id:
            return None
        return self._of(room_id, self._encryption.decrypt(room_id, event))

    async def _is_ended_by(self, room_id: str, board: Menu) -> bool:
        latest = await self.latest(room_id)
        return latest != board and (latest.table == board.table or not latest.options)

    def _of(self, room_id: str, event: Json) -> Menu:
        known = self._by_event.get((room_id, event["event_id"]))
        return known or Menu.from_json(event["content"].get(FIELD, {}))
