"""Each person's one private room, where their cards go."""

import contextlib
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Reachable
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.pacing import Clock, TokenBucket
from brloh.chatbots.delivery.retries import retry
from brloh.chatbots.delivery.tasks import StoredTasks, Tasks
from brloh.chatbots.matrix.budget import PROMPT, Budget
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.http import Refused, log
from brloh.chatbots.matrix.client.rooms import Room
from brloh.chatbots.matrix.content import PLATFORM
from brloh.chatbots.matrix.polls import polls_key
from brloh.chatbots.matrix.prompts import menu_key
from brloh.chatbots.text.catalogue import catalogue, nearest_language

INVITES_AT_ONCE, INVITES_A_MINUTE = 3, 0.1  # to one person: within Synapse's limit, and not a nuisance


class PrivateRooms:
    def __init__(self, client: Client, port: Port, tasks: Tasks, budget: Budget, clock: Clock) -> None:
        self._client, self._rooms, self._port, self._tasks = client, client.rooms, port, tasks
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
        if room is None:
            await self._queue_invite(user, language)
        return room if room and room.has(user) else None

    async def open(self, user: str, language: str) -> None:
        """Invite someone ahead of their first secret, if the last sync shows no room for them."""
        room = self._rooms.joined.get(await self.id_of(user) or "")
        if not (room and room.only_reader == user):
            await self._queue_invite(user, language)

    async def adopt(self, user: str, room_id: str) -> None:
        """Use a direct chat that someone opened, unless they already have a room that works."""
        current, offered = await self._current(user), await self._rooms.fetch(room_id)
        if not (offered and offered.only_reader == user):
            return
        if not (current and current.has(user) and await self._client.crypto.reaches(current)):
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
        room = await self._rooms.fetch(room_id)
        if not (room and room.others - {user}):  # Otherwise a group uses it now.
            await leave_for_good(self._client, self._port, room_id)

    async def _current(self, user: str) -> Room | None:
        """The person's room if it is still private. One that is not is dropped."""
        if not (room_id := await self.id_of(user)):
            return None
        room = await self._rooms.fetch(room_id)
        if room and room.only_reader == user and not room.successor:
            return room
        if await self.id_of(user) == room_id:  # a new one may have been set during the fetch
            await self.set_id(user, None)
        return None

    async def _queue_invite(self, user: str, language: str) -> None:
        # An invite that is already pending keeps its value, so that it runs only once.
        await self.invites.add(user, self.invites.pending.get(user, language))

    async def _invite(self, user: str, language: str) -> None:
        if await retry(f"invite {user}", partial(self._current, user), self._clock):
            return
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
            await self._budget.take(PROMPT)  # Synapse counts a new room as a message too
            say = catalogue(nearest_language(language))
            room_id = await self._rooms.create_direct(user, say("matrix-room-name"), say("matrix-room-topic"))
            await self.set_id(user, room_id)


async def leave_for_good(client: Client, port: Port, room_id: str) -> None:
    """Leave a room, if the bot is still in it, and erase the notes about it."""
    with contextlib.suppress(Refused):
        await client.rooms.leave(room_id)
    for key in (menu_key(room_id), polls_key(room_id)):
        await port.write_note(key, None)
    with contextlib.suppress(Refused):
        await client.rooms.forget(room_id)
