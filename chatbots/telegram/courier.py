"""Empties the table's outbox: one worker for each address that has mail, so none waits for another."""

import asyncio
from functools import partial

from telegram import Bot
from telegram.error import ChatMigrated

from brloh.chatbots.contract.addresses import Address, Place
from brloh.chatbots.contract.inputs import Moved
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.pacing import Backoff, Clock, retry
from brloh.chatbots.telegram.budget import TooLate
from brloh.chatbots.telegram.chats import Chat, Chats
from brloh.chatbots.telegram.client import PLATFORM, REFUSALS, log
from brloh.chatbots.telegram.delivery import Delivery

AT_ONCE = 200  # bounds the pictures in memory, and leaves some of the connections to taps
GRACE_SECONDS = 1  # on stopping, for a message in flight: cut off, it would be sent again


class Courier:
    def __init__(self, bot: Bot, port: Port, chats: Chats, clock: Clock) -> None:
        self._bot, self._port, self._chats, self._clock = bot, port, chats, clock
        self._workers: dict[Address, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._stopping = False

    async def run(self) -> None:
        try:
            while True:
                for address in self._port.waiting():
                    if address not in self._workers:
                        self._workers[address] = asyncio.create_task(
                            self._work(address), name="telegram mail"
                        )
                await self._port.wait_for_messages()
        finally:
            await self._stop()

    async def _stop(self) -> None:
        self._stopping = True
        if workers := list(self._workers.values()):
            try:
                await asyncio.wait(workers, timeout=GRACE_SECONDS)
            finally:
                for worker in workers:
                    worker.cancel()
                await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, address: Address) -> None:
        try:
            while not self._stopping and self._port.peek(address):
                await retry(partial(self._deliver_next, address), _pause_after_own_fault, self._clock)
        finally:
            del self._workers[address]

    async def _deliver_next(self, address: Address) -> None:
        if not isinstance(address, Place):  # a bot cannot open a private chat
            if queued := await self._port.take(address):
                await self._port.failed(queued)
            return
        chat = self._chats[int(address.chat)]
        await chat.budget.ready()
        async with self._slots:
            if not self._stopping and (queued := await self._port.take(address)):
                await self._deliver(chat, address, queued)

    async def _deliver(self, chat: Chat, address: Place, queued: QueuedMessage) -> None:
        if queued.message.secret and not chat.is_private:
            await self._port.failed(queued)
            return
        try:
            await Delivery(self._bot, self._port, self._clock, chat, address, queued).run()
        except ChatMigrated as moved:
            await self._port.submit(Moved(PLATFORM, address.chat, str(moved.new_chat_id)))
            if await self._port.take(address) == queued:  # it did not move with the chat
                await self._port.failed(queued)
        except TooLate:
            log.warning(
                "Gave up a message for Telegram chat %s, which fails while others work.", address.chat
            )
            await self._port.failed(queued)
        except REFUSALS as error:
            log.warning("Telegram refused a message for chat %s (%s).", address.chat, error)
            await self._port.failed(queued)


def _pause_after_own_fault(error: Exception, backoff: Backoff) -> float:
    log.error("Could not deliver a message on Telegram.", exc_info=error)
    return backoff.next()
