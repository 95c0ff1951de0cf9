"""What `forget` leaves to the adapter: the person's private room, and the notes about it."""

from functools import partial

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.matrix.chores import Chores
from brloh.chatbots.matrix.client import PLATFORM, Client, patiently
from brloh.chatbots.matrix.courier import lone_poll_key
from brloh.chatbots.matrix.menus import menu_key
from brloh.chatbots.matrix.private_rooms import PrivateRooms
from brloh.chatbots.matrix.rooms import Rooms


class Farewells:
    def __init__(
        self, client: Client, rooms: Rooms, private: PrivateRooms, port: Port, chores: Chores, clock: Clock
    ) -> None:
        self._client, self._rooms, self._private = client, rooms, private
        self._port, self._chores, self._clock = port, chores, clock

    def begin(self, user: str, room_id: str) -> None:
        self._chores.start(f"clear up {room_id}", partial(self._clear_up, user, room_id))

    async def _clear_up(self, user: str, room_id: str) -> None:
        while self._port.peek(Place(PLATFORM, room_id)):  # the answer, if that is where they asked
            await self._clock.sleep(1)
        await patiently(partial(self._private.unlist, user, room_id), self._clock)
        await patiently(partial(self._leave, user, room_id), self._clock)

    async def _leave(self, user: str, room_id: str) -> None:
        if room := await self._rooms.fetch(room_id):
            if room.others - {user}:  # it has become a group's
                return
            await self._client.call("POST", "rooms", room_id, "leave", body={})
        for key in (menu_key(room_id), lone_poll_key(room_id)):
            await self._port.write_note(key, None)
        await self._client.call("POST", "rooms", room_id, "forget", body={})
