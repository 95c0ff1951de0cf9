"""Sends the queued messages, with one task for each address so that a failing one holds up no other."""

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from brloh.chatbots.contract.addresses import Address
from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import Backoff, SignedOut, Successes, log_failure

STOP_SECONDS = 1  # for a message in flight to finish, or it would be sent again after the restart


class Outbound(Protocol):
    """A platform's part in sending."""

    def turn(self, address: Address) -> AbstractAsyncContextManager[None]:
        """Wait until the limits allow a message. Meanwhile a newer board can replace a queued one."""

    async def send(self, queued: QueuedMessage) -> bool:
        """Report the message to the port as delivered (True) or failed. Raise to have it tried again."""


class Outbox:
    def __init__(self, port: Port, outbound: Outbound, clock: Clock) -> None:
        self._port, self._outbound, self._clock = port, outbound, clock
        self._tasks: dict[Address, asyncio.Task[None]] = {}
        self._deliveries = Successes()
        self._stopping = False

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            try:
                while True:
                    for address in self._port.waiting():
                        if address not in self._tasks:
                            name = f"send to {address.key}"
                            self._tasks[address] = group.create_task(self._empty(address), name=name)
                    await self._port.wait_for_messages()
            finally:
                self._stopping = True
                if self._tasks:
                    await asyncio.wait(self._tasks.values(), timeout=STOP_SECONDS)

    async def _empty(self, address: Address) -> None:
        while not self._stopping and self._port.peek(address):
            await self._send_next(address)
        del self._tasks[address]

    async def _send_next(self, address: Address) -> None:
        what, backoff = f"send to {address.key.strip()}", Backoff(self._clock, self._deliveries)
        while True:
            queued = None
            try:
                async with self._outbound.turn(address):
                    queued = None if self._stopping else await self._port.take(address)
                    if queued and await self._outbound.send(queued):
                        self._deliveries.count += 1
                return
            except SignedOut:
                raise
            except Exception as error:
                if queued and backoff.should_give_up(error):
                    log_failure(f"{what}, and gave the message up", error)
                    await self._port.failed(queued)
                    return
                await self._clock.sleep(backoff.pause_after(what, error))


async def draw(port: Port, scene: Scene | None) -> bytes | None:
    """The picture, or None if drawing fails: a message's text is complete without it."""
    try:
        return await port.draw(scene) if scene else None
    except Exception as error:
        log_failure("draw a picture", error)
        return None
