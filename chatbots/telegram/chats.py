"""What the adapter knows about each chat that is in use. All of it can be lost without harm."""

import asyncio
import math
from collections import OrderedDict
from dataclasses import dataclass, field

from brloh.chatbots.contract.outputs import Panel
from brloh.chatbots.delivery.pacing import Clock, Pulse
from brloh.chatbots.telegram.boards import Board
from brloh.chatbots.telegram.budget import Budget, overall_window

FORGET_AFTER = 24 * 3600


@dataclass(slots=True)
class OpenPanel:
    id: int
    panel: Panel
    sent_at: float


@dataclass(slots=True)
class Chat:
    id: int
    budget: Budget
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)  # keeps its updates in order
    used_at: float = 0.0
    newest_message: int = 0  # the highest id seen; 0 for none yet
    added_on: float = 0.0  # when the bot was last added, as a Unix time
    no_photos_until: float = -math.inf
    boards: dict[str, Board] = field(default_factory=dict)  # the `Shelf`'s
    # Whether a panel stays private here, and as of which `Chats.outages`.
    panels_proof: tuple[bool, int] | None = None
    panels: dict[tuple[str, str], OpenPanel] = field(default_factory=dict)  # by person and topic
    panel_work: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_private(self) -> bool:
        return self.id > 0

    def saw(self, message_id: int) -> None:
        self.newest_message = max(self.newest_message, message_id)


class Chats:
    def __init__(self, per_minute: int, clock: Clock) -> None:
        self.outages = 0  # the server that comes back after one may be another release
        self._per_minute, self._clock = per_minute, clock
        self._overall, self._writes = overall_window(clock), Pulse()
        self._chats: OrderedDict[int, Chat] = OrderedDict()

    def __getitem__(self, chat_id: int) -> Chat:
        if chat_id not in self._chats:
            budget = Budget(self._per_minute, chat_id < 0, self._overall, self._writes, self._clock)
            self._chats[chat_id] = Chat(chat_id, budget)
        chat = self._chats[chat_id]
        chat.used_at = self._clock.now()
        self._chats.move_to_end(chat_id)
        while next(iter(self._chats.values())).used_at < chat.used_at - FORGET_AFTER:
            self._chats.popitem(last=False)
        return chat
