"""Polls, the only thing that can be tapped: who gets one, and when it is closed.

A poll is closed by an edit that leaves only its answer. If it were removed, Element X would show a line that
says so. If it were ended, Element would draw it again below the newest prompt, and wake the player's phone.
"""

import contextlib
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.outputs import Choice, Message, Role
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
    event_id: str = ""
    answer: Choice | None = None


class Polls:
    """A table has at most one open poll in a room. A note lists a room's polls until they are closed."""

    def __init__(self, client: Client, port: Port, tasks: Tasks, budget: Budget, clock: Clock) -> None:
        self._client, self._port, self._tasks, self._budget, self._clock = client, port, tasks, budget, clock
        self._open: LRUCache[str, dict[str, Poll]] = LRUCache(10_000)  # by table, then room
        self._listed: LRUCache[str, dict[str, str]] = LRUCache(10_000)  # by room: each event's table

    def open(self, room: Room, message: Message) -> Poll:
        poll = self._open.setdefault(message.table, {})[room.id] = Poll(message)
        return poll

    async def sent(self, room: Room, poll: Poll, event_id: str) -> None:
        poll.event_id = event_id
        await self._list(room.id, event_id, poll.message.table)
        if poll.closed:
            self._shrink(room.id, event_id, poll.message.language, poll)

    async def on_answer(self, room: Room, table: str, user: str, data: str) -> None:
        """A poll is good for one answer, even a refused one: tapping the same option again sends nothing."""
        poll = self._open.get(table, {}).get(room.id)
        answer = poll and next((choice for choice in poll.message.menu if choice.data == data), None)
        # An onlooker's vote leaves it open, and so does a vote on a board that is for the whole group.
        is_shared = poll and poll.message.role is Role.BOARD and not (poll.message.turn or room.only_reader)
        if poll and answer and not is_shared and user in (_asked(room, poll.message) or [user]):
            poll.answer = answer
            await self.close(room.id, table, poll.message.language)

    async def close_answered(self, table: str) -> None:
        """For a move that was typed by name or made by the AI, and a game that has ended."""
        for room_id, poll in list(self._open.get(table, {}).items()):
            if await self._port.is_outdated(poll.message) and not poll.closed:
                await self.close(room_id, table, poll.message.language)

    async def close(self, room_id: str, table: str, language: str) -> None:
        """Close a table's polls in a room, those from before a restart too."""
        if poll := self._open.get(table, {}).pop(room_id, None):
            poll.closed = True
        for event_id, its_table in (await self._in(room_id)).items():
            if its_table == table:
                self._shrink(
                    room_id, event_id, language, poll if poll and poll.event_id == event_id else None
                )

    def _shrink(self, room_id: str, event_id: str, language: str, poll: Poll | None) -> None:
        what = f"close the poll {event_id}"

        async def attempt() -> None:
            await self._budget.take(TIDYING)
            if room := await self._client.rooms.fetch(room_id):
                may_tell = poll and (room.only_reader or not poll.message.secret)  # Someone may have joined.
                edit = content.closed_poll(event_id, language, poll.answer if poll and may_tell else None)
                with contextlib.suppress(Refused):
                    await self._client.send_event(room, content.POLL, edit, f"close.{event_id}")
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
