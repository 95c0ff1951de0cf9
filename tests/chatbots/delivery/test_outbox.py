"""The sending loop."""

import asyncio
from contextlib import nullcontext
from unittest.mock import AsyncMock

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.delivery.outbox import Outbox
from tests.support.telegram.clock import VirtualClock
from tests.support.telegram.scripted_port import ScriptedPort


async def test_a_message_that_always_hits_a_bug_is_given_up_and_the_next_one_goes():
    port, clock, attempts = ScriptedPort(), VirtualClock(), []
    clock.sleep = AsyncMock()

    class Outbound:
        turn = nullcontext

        async def send(self, queued):
            attempts.append(queued.message.text)
            if queued.message.text == "bad":
                raise KeyError
            await port.delivered(queued)
            return True

    outcomes = [port.post(Message(Place("test", "1"), text)) for text in ("bad", "good")]
    running = asyncio.create_task(Outbox(port, Outbound(), clock).run())
    assert await asyncio.gather(*outcomes) == [False, True]
    assert attempts == ["bad"] * 5 + ["good"]
    running.cancel()
    await asyncio.wait([running])
