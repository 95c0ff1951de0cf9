"""Which rooms the bot is in: invites, upgrades, each person's private room, and leaving after `forget`."""

import contextlib
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Left, Moved, Reachable
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.pacing import Clock, TokenBucket
from brloh.chatbots.delivery.retries import Outage, retry
from brloh.chatbots.delivery.tasks import StoredTasks, Tasks
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.http import Json, Refused, log
from brloh.chatbots.matrix.client.rooms import MEMBER, TOMBSTONE, Room, is_join
from brloh.chatbots.matrix.content import PLATFORM
from brloh.chatbots.matrix.prompts import lone_poll_key, menu_key
from brloh.chatbots.text.catalogue import catalogue, nearest_language

INVITES_AT_ONCE, INVITES_A_MINUTE = 3, 0.1  # to one person: within Synapse's limit, and not a nuisance


class PrivateRooms:
    """Each person's one private room, where their cards go."""

    def __init__(self, client: Client, port: Port, tasks: Tasks, budget: TokenBucket, clock: Clock) -> None:
        self._rooms, self._port, self._tasks = client.rooms, port, tasks
        self._budget, self._clock = budget, clock
        self._invite_limits: LRUCache[str, TokenBucket] = LRUCache(10_000)
        # The invites to send, with each person's language. Stored, because the table asks only once.
        note = Note(port, "owed invites.v1", dict[str, str])
        self.invites = StoredTasks(tasks, note, "open a private room for", self._invite)

    async def id_of(self, user: str) -> str | None:
        return await self._port.read_note(f"private {user}")

    async def set_id(self, user: str, room_id: str | None) -> None:
        await self._port.write_note(f"private {user}", room_id)
        if room_id:
            self._tasks.start(f"list {room_id} as direct", partial(self._rooms.add_direct, user, room_id))

    async def find(self, user: str, language: str) -> Room | None:
        """The room, checked just now. If there is none, an invite is waiting or on its way."""
        room = await self._current(user)
        if room is None:  # An invite that is already pending keeps its value, so that it runs only once.
            await self.invites.add(user, self.invites.pending.get(user, language))
        return room if room and room.has(user) else None

    async def adopt(self, user: str, room_id: str) -> None:
        """Use a direct chat that someone opened, unless they already have a room that works."""
        current, offered = await self._current(user), await self._rooms.fetch(room_id)
        if offered and offered.only_reader == user and not (current and current.has(user)):
            await self.set_id(user, room_id)
            await self._port.submit(Reachable(Person(PLATFORM, user)))

    async def report_if_joined(self, user: str, room_id: str | None = None) -> None:
        """Tell the table if someone is in their private room by now. `room_id` is one that they joined."""
        own = await self.id_of(user)
        room = self._rooms.joined.get(own or "")
        if room and room_id in (None, own) and room.only_reader == user and room.has(user):
            await self._port.submit(Reachable(Person(PLATFORM, user)))

    def close(self, user: str, room_id: str) -> None:
        """Leave the room of someone who asked to be forgotten, and erase the notes about it."""

        async def when_answered() -> None:
            while self._port.peek(Place(PLATFORM, room_id)):  # the answer, if that is where they asked
                await self._clock.sleep(1)
            await retry(f"leave {room_id}", partial(self._leave, user, room_id), self._clock)

        self._tasks.start(f"leave {room_id}", when_answered)

    async def _leave(self, user: str, room_id: str) -> None:
        await self._rooms.remove_direct(user, room_id)
        if room := await self._rooms.fetch(room_id):
            if room.others - {user}:  # a group uses it now
                return
            await self._rooms.leave(room_id)
        for key in (menu_key(room_id), lone_poll_key(room_id)):
            await self._port.write_note(key, None)
        await self._rooms.forget(room_id)

    async def _current(self, user: str) -> Room | None:
        """The person's room if it is still private. One that is not is dropped."""
        if not (room_id := await self.id_of(user)):
            return None
        room = await self._rooms.fetch(room_id)
        if room and room.only_reader == user and not room.successor:
            return room
        if await self.id_of(user) == room_id:  # a new one may have been set during the fetch
            await self.set_id(user, None)
        if room and not room.others:
            with contextlib.suppress(Refused):
                await self._rooms.leave(room_id)
        return None

    async def _invite(self, user: str, language: str) -> None:
        limit = TokenBucket(INVITES_A_MINUTE, INVITES_AT_ONCE, self._clock)
        await self._invite_limits.setdefault(user, limit).take()
        try:
            # The tries are limited, because each that fails at the person's server leaves an empty room.
            await retry(f"invite {user}", partial(self._create, user, language), self._clock, tries=40)
        except Refused as error:
            log.warning("Could not invite %s to a private room (%s).", user, error)
        else:
            await self.report_if_joined(user)  # an app may accept the invite before the room's id is stored

    async def _create(self, user: str, language: str) -> None:
        if not await self._current(user):  # they may have opened a direct chat meanwhile
            await self._budget.take()  # Synapse counts a new room as a message too
            say = catalogue(nearest_language(language))
            room_id = await self._rooms.create_direct(user, say("matrix-room-name"), say("matrix-room-topic"))
            await self.set_id(user, room_id)


@dataclass(frozen=True, slots=True)
class Invite:
    host: str  # who invited the bot, or upgraded the room
    direct: bool


class Membership:
    """Accepts invites, follows upgrades, and tells the table who has come or gone."""

    def __init__(self, client: Client, port: Port, tasks: Tasks, private: PrivateRooms, clock: Clock) -> None:
        self._client, self._port, self.private, self._clock = client, port, private, clock
        # Stored, because a sync names an invite only once.
        self.joins = StoredTasks(tasks, Note(port, "joining.v1", dict[str, Invite]), "join", self._join)

    async def on_state_event(self, room: Room, event: Json) -> None:
        user = event["state_key"]
        if event["type"] == TOMBSTONE:
            if successor := self._client.rooms.joined.get(room.successor or ""):
                await self._report_if_upgrade(successor)
            elif room.successor:  # For a closed room this fails, and an invite has to follow.
                await self.joins.add(room.successor, Invite(event["sender"], direct=False))
        elif is_join(event, self._client.user_id):
            await self._report_if_upgrade(room)
        elif is_join(event, user):
            await self.private.report_if_joined(user, room.id)
        elif event["type"] == MEMBER and _has_left(room, event):
            await self._port.submit(Left(Person(PLATFORM, user), Place(PLATFORM, room.id)))

    async def _report_if_upgrade(self, new: Room) -> None:
        # Both rooms must name each other, or anyone could make a room that takes another's game.
        old = self._client.rooms.joined.get(new.predecessor or "")
        if old and old.successor == new.id:
            await self._port.submit(Moved(PLATFORM, old.id, new.id))

    async def _join(self, room_id: str, invite: Invite) -> None:
        async def attempt() -> None:
            await self._client.rooms.join(room_id, via=invite.host.partition(":")[2])
            if invite.direct:
                await self.private.adopt(invite.host, room_id)

        try:
            await retry(f"join {room_id}", attempt, self._clock, tries=20)
        except (Outage, Refused) as error:
            log.info("Could not join %s (%s): it needs a new invite.", room_id, error)


def _has_left(room: Room, event: Json) -> bool:
    """Not true of someone who is back already, or who has moved to the room that replaces this one."""
    gone = event["content"].get("membership") in ("leave", "ban")
    return gone and not room.has(event["state_key"]) and not room.successor
