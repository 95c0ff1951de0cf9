"""Which rooms the bot is in: invites, upgrades, and leaving the rooms that everyone else has left."""

from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Gone, Left, Moved
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import Outage, retry
from brloh.chatbots.delivery.tasks import StoredTasks, Tasks
from brloh.chatbots.matrix.budget import TIDYING, Budget
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.http import Json, Refused, dig, log
from brloh.chatbots.matrix.client.rooms import (
    TOMBSTONE,
    Room,
    earlier_membership,
    is_join,
    membership,
)
from brloh.chatbots.matrix.content import PLATFORM
from brloh.chatbots.matrix.private_rooms import PrivateRooms, leave_for_good


@dataclass(frozen=True, slots=True)
class Invite:
    host: str  # who invited the bot, or upgraded the room
    direct: bool


class Membership:
    """Accepts invites, follows upgrades, and tells the table who has come or gone."""

    def __init__(
        self, client: Client, port: Port, tasks: Tasks, private: PrivateRooms, budget: Budget, clock: Clock
    ) -> None:
        self._client, self._port, self.private, self._clock = client, port, private, clock
        self._tasks, self._budget = tasks, budget
        self._inviters: LRUCache[str, str] = LRUCache(1000)  # by room
        # Stored, because a sync names an invite only once.
        self.joins = StoredTasks(tasks, Note(port, "joining.v1", dict[str, Invite]), "join", self._join)

    async def on_state_event(self, room: Room, event: Json) -> None:
        user = event["state_key"]
        if event["type"] == TOMBSTONE:
            if successor := self._client.rooms.joined.get(room.successor or ""):
                await self._report_if_upgrade(successor)
            elif room.successor:  # For a closed room this fails, and an invite has to follow.
                await self.joins.add(room.successor, Invite(event["sender"], direct=False))
        elif is_join(event, self._client.user_id) or membership(event, self._client.user_id) == "invite":
            await self._report_if_upgrade(room)  # At the invite too: the messages after it are read.
        elif is_join(event, user):
            await self.private.report_if_joined(user, room.id)
        elif membership(event, user) in ("leave", "ban") and not room.has(user):  # They may be back already.
            if not room.successor:  # Otherwise they have moved to the room that replaces this one.
                await self._port.submit(Left(Person(PLATFORM, user), Place(PLATFORM, room.id)))
            self.leave_if_empty(room)

    def inviter(self, room: Room, event: Json) -> str | None:
        """Who asked the bot in, if with this event it joins a room that is new to it."""
        if not is_join(event, self._client.user_id) or earlier_membership(event) != "invite":
            return None
        inviter = self._inviters.pop(room.id, None) or dig(event, "unsigned", "prev_sender")
        return inviter if isinstance(inviter, str) and not self._predecessor(room) else None

    def leave_if_empty(self, room: Room) -> None:
        """An upgraded room is kept until its game has moved on."""
        if room.is_deserted and (not room.successor or room.successor in self._client.rooms.joined):
            what = f"leave the empty room {room.id}"
            self._tasks.start(what, partial(retry, what, partial(self._leave_empty, room.id), self._clock))

    async def _leave_empty(self, room_id: str) -> None:
        await self._budget.take(TIDYING)
        room = await self._client.rooms.fetch(room_id)
        if room and room.is_deserted:  # Someone may have come back meanwhile.
            if successor := self._client.rooms.joined.get(room.successor or ""):
                await self._report_if_upgrade(successor)  # The sync may not have got that far.
            await self._port.submit(Gone(Place(PLATFORM, room_id)))
            await leave_for_good(self._client, self._port, room_id)

    async def _report_if_upgrade(self, new: Room) -> None:
        if old := self._predecessor(new):
            await self._port.submit(Moved(PLATFORM, old.id, new.id))

    def _predecessor(self, new: Room) -> Room | None:
        # Both rooms must name each other, or anyone could make a room that takes another's game.
        old = self._client.rooms.joined.get(new.predecessor or "")
        return old if old and old.successor == new.id else None

    async def _join(self, room_id: str, invite: Invite) -> None:
        self._inviters[room_id] = invite.host

        async def attempt() -> None:
            await self._client.rooms.join(room_id, via=invite.host.partition(":")[2])
            if invite.direct:
                await self.private.adopt(invite.host, room_id)

        try:
            await retry(f"join {room_id}", attempt, self._clock, tries=20)
        except (Outage, Refused) as error:
            log.info("Could not join %s (%s): it needs a new invite.", room_id, error)
