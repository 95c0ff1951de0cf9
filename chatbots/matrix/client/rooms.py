"""Rooms: their state, joining and leaving them, and the account's list of direct chats."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable
from typing import Any

from brloh.chatbots.delivery.retries import Outage
from brloh.chatbots.matrix.client.http import Http, Json, Refused, dig

MEMBER, CREATE, TOMBSTONE = "m.room.member", "m.room.create", "m.room.tombstone"
ENCRYPTION, POWER = "m.room.encryption", "m.room.power_levels"
HISTORY, JOIN_RULES = "m.room.history_visibility", "m.room.join_rules"
STATE_TYPES = (MEMBER, CREATE, TOMBSTONE, ENCRYPTION, POWER, HISTORY, JOIN_RULES)
_VERSIONS_THAT_LIST_CREATORS = {str(version) for version in range(1, 12)}  # in their power levels


def is_join(event: Json, user: str) -> bool:
    """Whether the user joins with this event. A new name or avatar is an event of the same type."""
    return bool(membership(event, user) == "join" and earlier_membership(event) != "join")


def membership(event: Json, user: str) -> Any:
    """What the event makes of the user, such as "invite", or None if it is about something else."""
    is_theirs = event["type"] == MEMBER and event.get("state_key") == user
    return event["content"].get("membership") if is_theirs else None


def earlier_membership(event: Json) -> Any:
    return dig(event, "unsigned", "prev_content", "membership")


class Room:
    def __init__(self, room_id: str, bot: str, events: Iterable[Json] = ()) -> None:
        self.id, self._bot = room_id, bot
        self._members: dict[str, Json] = {}  # joined or invited
        self._ever: set[str] = set()  # everyone who has ever had a membership
        self._state: dict[str, Json] = {}
        self.update(events)

    def update(self, events: Iterable[Json]) -> None:
        for event in events:
            kind, key = event["type"], event.get("state_key")
            if kind == MEMBER and key:
                self._members.pop(key, None)
                if event["content"].get("membership") in ("join", "invite"):
                    self._members[key] = event["content"]
                self._ever.add(key)
            elif kind in STATE_TYPES and key == "":
                self._state[kind] = event

    @property
    def is_whole(self) -> bool:
        """False for one made of only the latest changes, which would seem unencrypted and nearly empty."""
        return CREATE in self._state and self.has(self._bot)

    def has(self, user: str) -> bool:
        return self._members.get(user, {}).get("membership") == "join"

    @property
    def others(self) -> set[str]:
        """Everyone but the bot who has joined or is invited."""
        return self._members.keys() - {self._bot}

    @property
    def is_deserted(self) -> bool:
        """Not true of a new room whose first invite is still on its way."""
        return len(self._ever) > 1 and not self.others

    def name_of(self, user: str) -> str:
        name = self._members.get(user, {}).get("displayname")
        return name if isinstance(name, str) and name else user[1:].partition(":")[0]

    @property
    def only_reader(self) -> str | None:
        """The one person who can read this room, or can once they accept their invite.

        A room that has had anyone else never counts: what is queued for it may be meant for them.
        """
        closed = self._setting(JOIN_RULES, "join_rule", "invite") in ("invite", "knock")
        hidden = self._setting(HISTORY, "history_visibility") != "world_readable"
        if closed and hidden and len(self._members) == len(self._ever) == 2 and self.has(self._bot):
            return self.others.pop()
        return None

    @property
    def encrypted(self) -> bool:
        return ENCRYPTION in self._state

    @property
    def successor(self) -> str | None:
        successor = self._setting(TOMBSTONE, "replacement_room")
        return successor if isinstance(successor, str) else None

    @property
    def predecessor(self) -> str | None:
        link = self._setting(CREATE, "predecessor")
        predecessor = link.get("room_id") if isinstance(link, dict) else None
        return predecessor if isinstance(predecessor, str) else None

    def is_admin(self, user: str) -> bool:
        """Whether someone may remove people from the room."""
        version = self._setting(CREATE, "room_version", "1")
        if version not in _VERSIONS_THAT_LIST_CREATORS or POWER not in self._state:
            founder = self._state.get(CREATE, {}).get("sender")
            if user == founder or user in self._setting(CREATE, "additional_creators", ()):
                return True
        level = self._setting(POWER, "users", {}).get(user, self._setting(POWER, "users_default", 0))
        return int(level) >= int(self._setting(POWER, "kick", 50))  # old rooms allow "50"

    def _setting(self, kind: str, key: str, default: Any = None) -> Any:
        return self._state.get(kind, {}).get("content", {}).get(key, default)


class Rooms:
    def __init__(self, http: Http) -> None:
        self._http = http
        self._direct_lock = asyncio.Lock()
        self.joined: dict[str, Room] = {}  # as of the last sync; only those whose whole state is known

    async def fetch(self, room_id: str) -> Room | None:
        """A room as the homeserver has it this moment, if the bot is in it."""
        try:
            events = await self._http.call("GET", "rooms", room_id, "state")
        except Refused:
            return None
        if not isinstance(events, list) or not events:
            raise Outage("a room without state")
        room = Room(room_id, self._http.user_id, events)
        return room if room.is_whole else None

    async def list_joined(self) -> list[str]:
        return list((await self._http.call("GET", "joined_rooms", needs="joined_rooms"))["joined_rooms"])

    async def join(self, room_id: str, via: str) -> None:
        await self._http.call("POST", "join", room_id, body={}, needs="room_id", via=via, server_name=via)

    async def leave(self, room_id: str) -> None:
        await self._http.call("POST", "rooms", room_id, "leave", body={})

    async def forget(self, room_id: str) -> None:
        await self._http.call("POST", "rooms", room_id, "forget", body={})

    async def create_direct(self, user: str, name: str, topic: str) -> str:
        """Invite a user to a new encrypted room, whose past nobody who joins later can read."""
        room = {
            "preset": "private_chat",
            "is_direct": True,
            "invite": [user],
            "name": name,
            "topic": topic,
            "initial_state": [
                {"type": ENCRYPTION, "content": {"algorithm": "m.megolm.v1.aes-sha2"}},
                {"type": "m.room.guest_access", "content": {"guest_access": "forbidden"}},
                {"type": HISTORY, "content": {"history_visibility": "joined"}},
            ],
        }
        return str((await self._http.call("POST", "createRoom", body=room, needs="room_id"))["room_id"])

    async def add_direct(self, user: str, room_id: str) -> None:
        async with self._direct_chats() as direct:
            direct[user] = [room_id]

    async def remove_direct(self, user: str, room_id: str) -> None:
        async with self._direct_chats() as direct:
            if direct.get(user) == [room_id]:
                del direct[user]

    @contextlib.asynccontextmanager
    async def _direct_chats(self) -> AsyncIterator[Json]:
        """The account's `m.direct`, to be changed in place."""
        path = ("user", self._http.user_id, "account_data", "m.direct")
        async with self._direct_lock:
            direct: Json = {}
            with contextlib.suppress(Refused):  # a new account has none
                direct = await self._http.call("GET", *path)
            yield direct
            await self._http.call("PUT", *path, body=direct)
