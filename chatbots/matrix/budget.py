"""The whole account has one rate limit, so this chooses which event goes next."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Address
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock, TokenBucket

BURST = 10  # events that Synapse lets an account send at once
SENDS_AT_ONCE = 16
TICK = 0.25  # seconds between two looks at what is waiting


@dataclass(frozen=True, slots=True)
class Priority:
    spare: int  # events of the burst that it leaves for what is more urgent
    patience: (
        float  # seconds after which it counts as a prompt; news counts them from the table's last message
    )


ANSWER = Priority(spare=0, patience=-math.inf)
PROMPT = Priority(spare=2, patience=0)
NEWS = Priority(spare=4, patience=30)
TIDYING = Priority(spare=6, patience=math.inf)


@dataclass(eq=False, slots=True)
class _Request:
    what: Address | Priority  # An address has the priority of its next message, which may change.
    since: float
    granted: asyncio.Event = field(default_factory=asyncio.Event)


class Budget:
    """Answers go first, and the rest by when they are due. So no room starves."""

    def __init__(self, port: Port, per_minute: float, clock: Clock) -> None:
        self._port, self._clock = port, clock
        self._events = TokenBucket(per_minute, BURST, clock)
        self._answers = TokenBucket(per_minute / 2, BURST // 2, clock)  # or a flood would stop every game
        self._slots = asyncio.Semaphore(SENDS_AT_ONCE)
        self._waiting: list[_Request] = []
        self._any_waiting = asyncio.Event()
        self._asked: set[Address] = set()  # where a command's answer is among the queued messages
        self._began: dict[Address, float] = {}  # when the message that is being sent began to wait
        self._last_sent: LRUCache[Address | Priority, float] = LRUCache(10_000)
        self._prepaid: set[Address] = set()

    @property
    def is_short(self) -> bool:
        """Whether a prompt would have to wait."""
        return self._events.delay(PROMPT.spare) > 0

    def hurry(self, address: Address) -> None:
        """Treat what is queued for an address as the answer to a command."""
        if self._port.peek(address):
            self._asked.add(address)

    def empty_for(self, seconds: float) -> None:
        self._events.empty_for(seconds)

    @asynccontextmanager
    async def turn(self, address: Address) -> AsyncIterator[None]:
        """Wait until a message's first event may go. It costs nothing if none is sent."""
        self._began[address] = self._clock.now()
        await self.prepay(address)
        if (message := self._port.peek(address)) and message.table:
            self._last_sent[address] = self._clock.now()
        try:
            async with self._slots:
                yield
        finally:
            del self._began[address]
            if address in self._prepaid:
                self._prepaid.remove(address)
                self._events.refund()
            if not self._port.peek(address):
                self._asked.discard(address)

    async def prepay(self, address: Address) -> None:
        """Wait for the address's next event now, and decide afterwards whether to send it."""
        await self.take(address)
        self._prepaid.add(address)

    async def take(self, what: Address | Priority) -> None:
        """Wait until one event may go: one of an address whose turn it is, or one that is no message."""
        if isinstance(what, Priority):
            request = _Request(what, self._clock.now())
        elif what in self._prepaid:
            self._prepaid.remove(what)
            return
        else:
            request = _Request(what, self._began[what])
        self._waiting.append(request)
        self._grant()
        self._any_waiting.set()
        await request.granted.wait()

    async def run(self) -> None:
        while await self._any_waiting.wait():
            if self._waiting:
                await self._clock.sleep(max(TICK, self._events.delay()))
                self._grant()
            else:
                self._any_waiting.clear()

    def _grant(self) -> None:
        while not self._events.delay():
            priorities = {request: self._priority(request) for request in self._waiting}
            due = {request: self._due(request, each) for request, each in priorities.items()}
            ready = [request for request in due if self._is_affordable(priorities[request], due[request])]
            if not ready:
                return
            chosen = min(ready, key=due.__getitem__)
            self._events.spend()
            if priorities[chosen] is ANSWER:
                self._answers.spend()
            self._waiting.remove(chosen)
            chosen.granted.set()

    def _due(self, request: _Request, priority: Priority) -> float:
        since = self._last_sent.get(request.what, request.since) if priority is NEWS else request.since
        return since + priority.patience

    def _is_affordable(self, priority: Priority, due: float) -> bool:
        spare = min(priority.spare, PROMPT.spare) if self._clock.now() >= due else priority.spare
        return not self._events.delay(spare)

    def _priority(self, request: _Request) -> Priority:
        if isinstance(request.what, Priority):
            return request.what
        asked, message = request.what in self._asked, self._port.peek(request.what)
        if asked and not self._answers.delay():
            return ANSWER
        if asked or not message or not message.table or message.calls or message.role is Role.FINAL:
            return PROMPT
        return NEWS
