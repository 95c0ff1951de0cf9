"""The account's one queue: whose message goes next."""

import asyncio
import itertools
from collections import Counter, defaultdict
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock, Patience, Pulse, TokenBucket
from brloh.chatbots.matrix.client import Limited, MatrixError, SignedOut, log, pause_after
from brloh.chatbots.matrix.courier import Courier

CANDIDATES = 64  # the longest waiting; choosing costs the same however many tables there are
TRIES = 5  # for a message that fails in a way that no outage explains, and would hold its table up
PATIENCE = 2  # times that a message is passed over before it is urgent: a prompt may be waiting behind it


class Dispatcher:
    def __init__(self, courier: Courier, budget: TokenBucket, port: Port, clock: Clock) -> None:
        self._courier, self._budget, self._port, self._clock = courier, budget, port, clock
        self._busy: set[Address] = set()  # being sent to, or resting after a failure
        self._deliveries = Pulse()
        self._patience: dict[Address, Patience] = defaultdict(partial(Patience, self._deliveries, clock))
        self._faults: Counter[Address] = Counter()
        self._passed_over: Counter[Address] = Counter()
        self._last_served: LRUCache[object, int] = LRUCache(10_000)
        self._sends = itertools.count(1)
        self._wake = asyncio.Event()

    async def run(self, at_once: int) -> None:
        async with asyncio.TaskGroup() as tasks:
            for _ in range(at_once):
                tasks.create_task(self._work(tasks))
            while True:
                await self._port.wait_for_messages()
                self._wake.set()

    async def _work(self, tasks: asyncio.TaskGroup) -> None:
        while True:
            await self._clock.sleep(self._budget.delay())  # boards collapse into the newest meanwhile
            if (address := self._choose()) is None:
                self._wake.clear()
                await self._wake.wait()
                continue
            self._busy.add(address)
            try:
                if (queued := await self._port.take(address)) and await self._courier.deliver(queued):
                    self._deliveries.beat()
            except SignedOut:
                raise
            except Exception as error:
                pause = pause_after("send on Matrix", error, self._patience[address])
                if self._is_hopeless(address, error) and (queued := await self._port.take(address)):
                    log.warning("Gave up a message to %s, which keeps failing.", address)
                    self._start_afresh(address)
                    await self._port.failed(queued)
                tasks.create_task(self._rest(address, pause))
            else:
                self._start_afresh(address)
                self._busy.discard(address)

    def _is_hopeless(self, address: Address, error: Exception) -> bool:
        if isinstance(error, MatrixError):
            return not isinstance(error, Limited) and self._patience[address].is_spent()
        self._faults[address] += 1
        return self._faults[address] >= TRIES

    def _start_afresh(self, address: Address) -> None:
        del self._faults[address]
        self._patience.pop(address, None)

    async def _rest(self, address: Address, seconds: float) -> None:
        await self._clock.sleep(seconds)
        self._busy.discard(address)
        self._wake.set()

    def _choose(self) -> Address | None:
        free = (address for address in self._port.waiting() if address not in self._busy)
        heads = [
            message for address in itertools.islice(free, CANDIDATES) if (message := self._port.peek(address))
        ]
        if not heads:
            return None
        called = {person for message in heads for person in message.calls}
        chosen = min(heads, key=partial(self._rank, called))
        self._last_served[chosen.table or chosen.to] = next(self._sends)
        self._passed_over = Counter({m.to: self._passed_over[m.to] + 1 for m in heads if m is not chosen})
        return chosen.to

    def _rank(self, called: set[Person], message: Message) -> tuple[bool, int, bool]:
        """Prompts before the rest, then tables in turn, and a player's cards before the call to play them."""
        cards_needed = message.to in called
        urgent = message.turn or cards_needed or self._passed_over[message.to] >= PATIENCE
        return not urgent, self._last_served.get(message.table or message.to, 0), not cards_needed
