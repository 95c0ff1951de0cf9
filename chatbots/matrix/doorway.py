"""Entering rooms: accepting invites and following upgrades."""

import json
from functools import partial

from brloh.chatbots.contract.inputs import Moved
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.matrix.chores import Chores
from brloh.chatbots.matrix.client import PLATFORM, Client, Json, Outage, Refused, log, patiently
from brloh.chatbots.matrix.private_rooms import PrivateRooms
from brloh.chatbots.matrix.rooms import MEMBER, Room, Rooms

_KEY = "joining.v1"


class Doorway:
    def __init__(
        self, client: Client, rooms: Rooms, private: PrivateRooms, port: Port, chores: Chores, clock: Clock
    ) -> None:
        self._client, self._rooms, self._private = client, rooms, private
        self._port, self._chores, self._clock = port, chores, clock
        self._joining: dict[str, Json] = {}  # stored, because a sync names an invite only once

    async def resume(self) -> None:
        self._joining = json.loads(await self._port.read_note(_KEY) or "{}")
        for room_id in self._joining:
            self._start(room_id)

    async def invited(self, room_id: str, invite_state: list[Json]) -> None:
        for event in invite_state:
            if event.get("type") == MEMBER and event.get("state_key") == self._client.user_id:
                content = event.get("content")  # Another server wrote this, in whatever shape it liked.
                direct = isinstance(content, dict) and content.get("is_direct") is True
                await self._join(room_id, str(event.get("sender", "")), direct=direct)

    async def upgraded(self, old: Room, by: str) -> None:
        if new := self._rooms.joined.get(old.successor or ""):
            await self.entered(new)
        elif old.successor:
            await self._join(old.successor, by, direct=False)  # a closed room needs an invite as well

    async def entered(self, new: Room) -> None:
        # Both rooms must name each other, or anyone could make a room that takes another's game.
        old = self._rooms.joined.get(new.predecessor or "")
        if old and old.successor == new.id:
            await self._port.submit(Moved(PLATFORM, old.id, new.id))

    async def _join(self, room_id: str, host: str, *, direct: bool) -> None:
        self._joining[room_id] = {"host": host, "direct": direct}
        await self._port.write_note(_KEY, json.dumps(self._joining))
        self._start(room_id)

    def _start(self, room_id: str) -> None:
        self._chores.start(f"join {room_id}", partial(self._keep_trying, room_id))

    async def _keep_trying(self, room_id: str) -> None:
        while reason := self._joining.get(room_id):
            try:
                await patiently(partial(self._enter, room_id, reason), self._clock, tries=20)
            except (Outage, Refused) as error:
                log.info("Could not join %s (%s): it needs a new invite.", room_id, error)
            if self._joining[room_id] is reason:  # or else an invite came meanwhile
                del self._joining[room_id]
                await self._port.write_note(_KEY, json.dumps(self._joining))

    async def _enter(self, room_id: str, reason: Json) -> None:
        server = reason["host"].partition(":")[2]
        await self._client.call(
            "POST", "join", room_id, body={}, needs="room_id", via=server, server_name=server
        )
        if reason["direct"]:
            await self._private.adopt(reason["host"], room_id)
