"""What each event in a room means to the bot."""

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Command, Left
from brloh.chatbots.contract.port import Port
from brloh.chatbots.matrix.client import PLATFORM, Json
from brloh.chatbots.matrix.doorway import Doorway
from brloh.chatbots.matrix.edits import Edits
from brloh.chatbots.matrix.farewells import Farewells
from brloh.chatbots.matrix.menus import Menus
from brloh.chatbots.matrix.private_rooms import PrivateRooms
from brloh.chatbots.matrix.reader import Reader
from brloh.chatbots.matrix.rooms import MEMBER, TOMBSTONE, Room
from brloh.chatbots.matrix.sync import is_arrival


class Listener:
    def __init__(
        self,
        bot: str,
        reader: Reader,
        menus: Menus,
        edits: Edits,
        doorway: Doorway,
        private: PrivateRooms,
        farewells: Farewells,
        port: Port,
    ) -> None:
        self._bot, self._reader, self._menus, self._edits = bot, reader, menus, edits
        self._doorway, self._private, self._farewells, self._port = doorway, private, farewells, port

    async def handle(self, room: Room, event: Json) -> None:
        user = event["sender"]
        if user != self._bot:
            self._edits.passed(room.id, event)
        if "state_key" in event:
            await self._state_changed(room, event)
        elif user == self._bot:
            await self._menus.passed(room.id, event)
        elif said := await self._reader.read(room, event):

            async def is_admin() -> bool:
                return room.confidant == user or room.is_admin(user)

            # Asked beforehand, because `forget` erases the note that names it.
            private_room = await self._private.id_of(user) if isinstance(said, Command) else None
            if (await self._port.submit(said, is_admin)).forgot and private_room:
                self._farewells.begin(user, private_room)

    async def _state_changed(self, room: Room, event: Json) -> None:
        user = event["state_key"]
        if event["type"] == TOMBSTONE:
            await self._doorway.upgraded(room, by=event["sender"])
        elif is_arrival(event, self._bot):
            await self._doorway.entered(room)
        elif is_arrival(event, user):
            await self._private.announce(user, room.id)
        elif event["type"] == MEMBER and _has_gone(room, event):
            await self._port.submit(Left(Person(PLATFORM, user), Place(PLATFORM, room.id)))


def _has_gone(room: Room, event: Json) -> bool:
    """Not someone who is back already, or who has only moved on to the room that replaces this one."""
    gone = event["content"].get("membership") in ("leave", "ban")
    return gone and not room.has(event["state_key"]) and not room.successor
