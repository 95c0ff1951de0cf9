"""Polls, the only thing that can be tapped: who gets one, and when it is removed.

A poll is removed rather than ended. Element draws an ended poll a second time, below the newest prompt,
and where it is encrypted that event wakes the player's phone.
"""

import contextlib
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import retry
from brloh.chatbots.delivery.tasks import Tasks
from brloh.chatbots.matrix import content
from brloh.chatbots.matrix.budget import TIDYING, Budget
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.http import Refused
from brloh.chatbots.matrix.client.rooms import Room

VOTES, UNKNOWN, TYPES = 0, 1, 3  # what a person does, by the number of polls offered since their last vote


def polls_key(room_id: str) -> str:
    return f"polls.v1 {room_id}"


class Habits:
    """Some apps, nheko among them, show nothing of a poll, and a rate-limited account cannot afford to ask
    everything twice. So each player gets a poll and a numbered menu at first, and then what they use."""

    def __init__(self, *, limited: bool) -> None:
        self._limited = limited
        self._offers: LRUCache[tuple[str, str], int] = LRUCache(10_000)  # by table and user

    def wants_poll(self, room: Room, message: Message) -> bool:
        fits = 0 < len(message.menu) <= content.POLL_OPTIONS
        return fits and (not self._limited or min(self._counts(room, message)) < TYPES)

    def wants_numbers(self, room: Room, message: Message) -> bool:
        return not self.wants_poll(room, message) or max(self._counts(room, message)) != VOTES

    def offered(self, room: Room, message: Message) -> None:
        for user in _asked(room, message) if message.table else ():
            self._offers[message.table, user] = self._offers.get((message.table, user), UNKNOWN) + 1

    def voted(self, table: str, user: str) -> None:
        if table:
            self._offers[table, user] = VOTES

    def _counts(self, room: Room, message: Message) -> list[int]:
        return [self._offers.get((message.table, user), UNKNOWN) for user in _asked(room, message)] or [
            UNKNOWN
        ]


@dataclass(slots=True)
class Poll:
    message: Message
    closed: bool = False  # which may happen before it is sent


class Polls:
    """A table has at most one open poll in a room. A note lists a room's polls until they are removed."""

    def __init__(self, client: Client, port: Port, tasks: Tasks, budget: Budget, clock: Clock) -> None:
        self._client, self._port, self._tasks, self._budget, self._clock = client, port, tasks, budget, clock
        self._open: LRUCache[str, dict[str, Poll]] = LRUCache(10_000)  # by table, then room
        self._listed: LRUCache[str, dict[str, str]] = LRUCache(10_000)  # by room: each event's table

    def open(self, room: Room, message: Message) -> Poll:
        poll = self._open.setdefault(message.table, {})[room.id] = Poll(message)
        return poll

    async def sent(self, room: Room, poll: Poll, event_id: str) -> None:
        await self._list(room.id, event_id, poll.message.table)
        if poll.closed:
            self._remove(room.id, event_id)

    async def on_answer(self, room: Room, table: str, user: str, data: str) -> None:
        """A poll is good for one answer, even a refused one: tapping the same option again sends nothing."""
        poll = self._open.get(table, {}).get(room.id)
        is_current = poll and data in [choice.data for choice in poll.message.menu]
        # An onlooker's vote leaves it open, and so does a vote on a board that is for the whole group.
        is_shared = poll and poll.message.role is Role.BOARD and not (poll.message.turn or room.only_reader)
        if poll and is_current and not is_shared and user in (_asked(room, poll.message) or [user]):
            await self.close(room.id, table)

    async def close_answered(self, table: str) -> None:
        """For a move that was typed by name or made by the AI, and a game that has ended."""
        for room_id, poll in list(self._open.get(table, {}).items()):
            if await self._port.is_outdated(poll.message) and not poll.closed:
                await self.close(room_id, table)

    async def close(self, room_id: str, table: str) -> None:
        """Remove a table's polls from a room, those from before a restart too."""
        if poll := self._open.get(table, {}).pop(room_id, None):
            poll.closed = True
        for event_id, its_table in (await self._in(room_id)).items():
            if its_table == table:
                self._remove(room_id, event_id)

    def _remove(self, room_id: str, event_id: str) -> None:
        what = f"remove the poll {event_id}"

        async def attempt() -> None:
            await self._budget.take(TIDYING)
            with contextlib.suppress(Refused):
                await self._client.redact(room_id, event_id)
            await self._list(room_id, event_id, None)

        self._tasks.start(what, partial(retry, what, attempt, self._clock))

    async def _in(self, room_id: str) -> dict[str, str]:
        if room_id not in self._listed:
            self._listed.setdefault(room_id, await self._note(room_id).read() or {})
        return self._listed[room_id]

    async def _list(self, room_id: str, event_id: str, table: str | None) -> None:
        listed = await self._in(room_id)
        if table is None:
            listed.pop(event_id, None)
        else:
            listed[event_id] = table
        await self._note(room_id).write(listed if listed and room_id in self._client.rooms.joined else None)

    def _note(self, room_id: str) -> Note[dict[str, str]]:
        return Note(self._port, polls_key(room_id), dict[str, str])


def _asked(room: Room, message: Message) -> list[str]:
    return [room.only_reader] if room.only_reader else content.called(message)
