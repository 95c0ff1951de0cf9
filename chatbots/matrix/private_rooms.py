"""Each person's one private room, where their cards go."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Reachable
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock, TokenBucket
from brloh.chatbots.matrix.chores import Chores
from brloh.chatbots.matrix.client import PLATFORM, Client, Json, Refused, log, patiently
from brloh.chatbots.matrix.rooms import ENCRYPTION, HISTORY, Room, Rooms
from brloh.chatbots.text.catalogue import catalogue, nearest_language

INVITES_AT_ONCE, INVITES_A_MINUTE = 3, 0.1  # to one person: inside Synapse's limit, and short of pestering
_OWED = "owed invites.v1"


class PrivateRooms:
    def __init__(
        self, client: Client, rooms: Rooms, budget: TokenBucket, port: Port, chores: Chores, clock: Clock
    ) -> None:
        self._client, self._rooms, self._port, self._chores, self._clock = client, rooms, port, chores, clock
        self._budget = budget
        self._invites: LRUCache[str, TokenBucket] = LRUCache(10_000)
        self._directory = asyncio.Lock()
        self._owed: dict[str, str] = {}  # with their languages; stored, because the table asks only once

    async def resume(self) -> None:
        self._owed = json.loads(await self._port.read_note(_OWED) or "{}")
        for user in self._owed:
            self._start(user)

    async def find(self, user: str, language: str) -> Room | None:
        """The room, checked just now. If there is none, an invite is waiting or on its way."""
        room = await self._current(user)
        if room is None:
            self._owed[user] = language
            await self._store_owed()
            self._start(user)
        return room if room and room.has(user) else None

    async def adopt(self, user: str, room_id: str) -> None:
        """Use a direct chat that someone opened, unless they already have a room that works."""
        current, offered = await self._current(user), await self._rooms.fetch(room_id)
        if offered and offered.confidant == user and not (current and current.has(user)):
            await self._settle(user, room_id)
            await self._port.submit(Reachable(Person(PLATFORM, user)))

    async def announce(self, user: str, room_id: str | None = None) -> None:
        """Tell the table if someone is in their private room by now. `room_id` is one that they joined."""
        own = await self.id_of(user)
        room = self._rooms.joined.get(own or "")
        if room and room_id in (None, own) and room.confidant == user and room.has(user):
            await self._port.submit(Reachable(Person(PLATFORM, user)))

    async def id_of(self, user: str) -> str | None:
        return await self._port.read_note(self._key(user))

    async def unlist(self, user: str, room_id: str) -> None:
        async with self._direct_chats() as direct:
            if direct.get(user) == [room_id]:
                del direct[user]

    async def give_up(self, user: str) -> None:
        await self._port.write_note(self._key(user), None)

    def _key(self, user: str) -> str:
        return f"private {user}"

    async def _current(self, user: str) -> Room | None:
        if not (room_id := await self.id_of(user)):
            return None
        room = await self._rooms.fetch(room_id)
        if room and room.confidant == user and not room.successor:
            return room
        if await self.id_of(user) == room_id:
            await self.give_up(user)
        if room and not room.others:
            with contextlib.suppress(Refused):
                await self._client.call("POST", "rooms", room_id, "leave", body={})
        return None

    def _start(self, user: str) -> None:
        self._chores.start(f"invite {user} to a private room", partial(self._pay, user))

    async def _pay(self, user: str) -> None:
        if (language := self._owed.get(user)) is None:
            return
        try:
            await self._open(user, language)
        except Refused as error:
            log.warning("Could not invite %s to a private room (%s).", user, error)
        del self._owed[user]
        await self._store_owed()

    async def _store_owed(self) -> None:
        await self._port.write_note(_OWED, json.dumps(self._owed) if self._owed else None)

    async def _open(self, user: str, language: str) -> None:
        invites = self._invites.setdefault(user, TokenBucket(INVITES_A_MINUTE, INVITES_AT_ONCE, self._clock))
        await invites.take()

        async def create() -> None:
            if not await self._current(user):  # they may have opened a direct chat meanwhile
                await self._budget.take()  # Synapse counts a new room as a message too
                made = await self._client.call(
                    "POST", "createRoom", body=_plan(user, language), needs="room_id"
                )
                await self._settle(user, made["room_id"])

        # Not for ever: a try that fails at the guest's server leaves an empty room behind. It stays owed.
        await patiently(create, self._clock, tries=40)
        await self.announce(user)  # an app that accepts invites by itself can be quicker than we are

    async def _settle(self, user: str, room_id: str) -> None:
        await self._port.write_note(self._key(user), room_id)
        self._chores.start(f"list {room_id} as a direct chat", partial(self._list_as_direct, user, room_id))

    async def _list_as_direct(self, user: str, room_id: str) -> None:
        async with self._direct_chats() as direct:
            direct[user] = [room_id]

    @contextlib.asynccontextmanager
    async def _direct_chats(self) -> AsyncIterator[Json]:
        """The account's list of them, to be changed in place."""
        path = ("user", self._client.user_id, "account_data", "m.direct")
        async with self._directory:
            direct: Json = {}
            with contextlib.suppress(Refused):
                direct = await self._client.call("GET", *path)
            yield direct
            await self._client.call("PUT", *path, body=direct)


def _plan(user: str, language: str) -> Json:
    words = catalogue(nearest_language(language))
    return {
        "preset": "private_chat",
        "is_direct": True,
        "invite": [user],
        "name": words("matrix-room-name"),
        "topic": words("matrix-room-topic"),
        "initial_state": [
            {"type": ENCRYPTION, "content": {"algorithm": "m.megolm.v1.aes-sha2"}},
            {"type": "m.room.guest_access", "content": {"guest_access": "forbidden"}},
            {"type": HISTORY, "content": {"history_visibility": "joined"}},  # no past for a later guest
        ],
    }
