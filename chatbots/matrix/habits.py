"""Whether a prompt goes out as text, as a poll, or as both.

Some apps, nheko among them, show nothing at all of a poll, and a rate-limited account cannot afford
to say everything twice. So each player gets both at first, and then whichever they use.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cachetools import LRUCache

from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.matrix import content

_TAPS, _UNKNOWN, _TYPES = 0, 1, 3  # on the scale of polls offered since someone's last vote
_MISSED_LINES = 15


@dataclass(frozen=True, slots=True)
class Form:
    text: bool
    menu: bool  # in the text
    poll: bool


class Habits:
    def __init__(self, *, thrifty: bool) -> None:
        self._thrifty = thrifty
        self._offers: LRUCache[tuple[str, str], int] = LRUCache(10_000)
        self._told_in_polls: LRUCache[tuple[str, str], tuple[str, ...]] = LRUCache(1000)

    def form(self, message: Message, asked: Sequence[str]) -> Form:
        if not 0 < len(message.menu) <= content.POLL_OPTIONS:
            return Form(text=True, menu=True, poll=False)
        offers = [self._offers.get((message.table, user), _UNKNOWN) for user in asked] or [_UNKNOWN]
        if max(offers) == _TAPS:
            return Form(text=not self._thrifty, menu=False, poll=True)
        return Form(text=True, menu=True, poll=not self._thrifty or min(offers) < _TYPES)

    def with_missed_news(self, room_id: str, message: Message, form: Form) -> Message:
        """A prompt for someone who may not see polls repeats the news that only polls have told."""
        if not (form.text and message.turn):
            return message
        return replace(message, news=self._told_in_polls.get((room_id, message.table), ()) + message.news)

    def delivered(self, room_id: str, message: Message, asked: Sequence[str], form: Form) -> None:
        for user in asked if form.poll else ():
            self._offers[message.table, user] = self._offers.get((message.table, user), _UNKNOWN) + 1
        key = room_id, message.table
        if not form.text:
            self._told_in_polls[key] = (self._told_in_polls.get(key, ()) + message.news)[-_MISSED_LINES:]
        elif message.turn:
            self._told_in_polls.pop(key, None)

    def voted(self, table: str, user: str) -> None:
        self._offers[table, user] = _TAPS
