"""The whole bot in this process: the real tables, AI and adapter, with injected time."""

import asyncio
from contextlib import asynccontextmanager, nullcontext
from unittest.mock import patch

from brloh.chatbots.hub.port import HubPort
from tests.support.serving import running_hub
from tests.support.telegram.bot_api import TIMEOUT
from tests.support.telegram.scripted_port import PNG, adapter

BUSY_TASKS = ("send to telegram", "read Telegram", "answer Telegram")  # how their names begin


class RunningBot:
    def __init__(self, telegram, hub):
        self.telegram, self.hub = telegram, hub

    async def settled(self):
        """Wait until the bot has nothing left to do or say."""
        async with asyncio.timeout(TIMEOUT):
            while True:
                await self.telegram.until(lambda: not self.telegram.updates)
                await self.hub.wait_for_jobs()
                if busy := [task for task in asyncio.all_tasks() if task.get_name().startswith(BUSY_TASKS)]:
                    await asyncio.wait(busy)
                elif self.hub.port("telegram").waiting():
                    await asyncio.sleep(0)  # the adapter has yet to start a task for it
                else:
                    return

    async def advance(self, seconds):
        """Let time pass, for the tables and for Telegram."""
        await self.settled()
        self.telegram.clock.advance(seconds)
        await self.hub.advance(seconds)
        await self.settled()


@asynccontextmanager
async def running_bot(telegram, seed=0, real_pictures=True):
    """Without `real_pictures` every scene is one cheap stand-in, and is sent as a photo all the same."""

    async def stand_in(self, scene):
        return PNG

    with nullcontext() if real_pictures else patch.object(HubPort, "draw", stand_in):
        async with running_hub(seed=seed) as hub, adapter(telegram, hub.port("telegram")):
            yield RunningBot(telegram, hub)
