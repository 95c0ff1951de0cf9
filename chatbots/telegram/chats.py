"""What the adapter keeps in memory about each chat that is in use. All of it can be lost without harm."""

import asyncio
import math
from dataclasses import dataclass, field

from cachetools import TTLCache

from brloh.chatbots.contract.outputs import Panel
from brloh.chatbots.delivery.pacing import Clock, Window
from brloh.chatbots.delivery.retries import Successes
from brloh.chatbots.telegram.boards import StoredBoards
from brloh.chatbots.telegram.budget import Budget

FORGET_AFTER = 24 * 3600
NEARBY_MESSAGES = 4  # a board with more than this under it is off a phone's screen
SUPERGROUP_IDS = -(10**12)  # and below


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
    recent: list[int] = field(default_factory=list)  # the highest ids of messages seen, in order
    admins: frozenset[int] = frozenset()  # as last fetched
    bot_is_admin: bool | None = None  # None until Telegram has said
    topics: dict[int, str] = field(default_factory=dict)  # where each person last tapped
    added_on: float = 0.0  # when the bot was last added, as a Unix time
    upgraded_on: float = 0.0  # when it became a supergroup
    no_photos_until: float = -math.inf
    boards: dict[str, StoredBoards] = field(default_factory=dict)  # by note key, with nothing to retire
    panels_private: tuple[bool, int] | None = None  # as tested, with `Chats.outages` at that time
    panels: dict[tuple[str, str], OpenPanel] = field(default_factory=dict)  # by person and topic
    panel_refused: set[int] = field(default_factory=set)  # the people whose last panel Telegram refused
    panel_lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_private(self) -> bool:
        return self.id > 0

    @property
    def counts_its_own_ids(self) -> bool:
        """Only a supergroup does. All other chats take their messages' ids from one count."""
        return self.id <= SUPERGROUP_IDS

    @property
    def newest_message(self) -> int:
        return max(self.recent, default=0)

    def saw(self, message_id: int) -> None:
        self.recent = sorted({*self.recent, message_id})[-NEARBY_MESSAGES - 1 :]


class Chats:
    def __init__(self, per_minute: int, clock: Clock) -> None:
        self.outages = 0  # counted because the server that comes back may be another release
        self._per_minute, self._clock = per_minute, clock
        # 30 a second for all chats together, with a margin because requests overtake each other.
        self._overall, self._writes = Window(30, 1.1, clock), Successes()
        self._chats: TTLCache[int, Chat] = TTLCache(math.inf, FORGET_AFTER, clock.now)

    def __getitem__(self, chat_id: int) -> Chat:
        chat = self._chats.get(chat_id) or Chat(
            chat_id, Budget(self._per_minute, chat_id < 0, self._overall, self._writes, self._clock)
        )
        self._chats[chat_id] = chat  # storing it again restarts its time
        return chat
