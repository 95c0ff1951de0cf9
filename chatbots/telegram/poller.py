"""Long polling that confirms an update only after it has been applied.

The library's own updater confirms on arrival, so a crash would lose moves.
"""

import asyncio
from functools import partial
from typing import Any

from telegram import Bot, Update
from telegram.error import Conflict

from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock, retry
from brloh.chatbots.telegram.chats import Chats
from brloh.chatbots.telegram.client import call, log, pause_after
from brloh.chatbots.telegram.reader import Reader

KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]
POLL_SECONDS = 25
STRAGGLER_SECONDS = 0.05  # after this, fetch more while a slow update is still being applied


class Poller:
    def __init__(self, bot: Bot, port: Port, reader: Reader, chats: Chats, clock: Clock) -> None:
        self._bot, self._port, self._reader, self._chats, self._clock = bot, port, reader, chats, clock
        self._worked = False  # Until then a poll is not held open, so that recovery shows at once.

    async def run(self) -> None:
        unconfirmed: dict[int, asyncio.Task[None]] = {}
        offset = None
        async with asyncio.TaskGroup() as tasks:
            while True:
                fetch = partial(self._fetch, offset)
                for update_id, raw in await retry(
                    fetch, partial(pause_after, "read from Telegram"), self._clock
                ):
                    if update_id not in unconfirmed:
                        unconfirmed[update_id] = tasks.create_task(self._apply(self._parse(raw)))
                # The offset has done its work. Kept, it would swallow ids that restart after a quiet week.
                offset = None
                if unconfirmed:
                    await asyncio.wait(unconfirmed.values(), timeout=STRAGGLER_SECONDS)
                else:
                    await asyncio.sleep(STRAGGLER_SECONDS)  # in case the server does not hold polls open
                for update_id, task in list(unconfirmed.items()):
                    if not task.done():
                        break
                    del unconfirmed[update_id]
                    offset = update_id + 1

    async def _fetch(self, offset: int | None) -> list[tuple[int, dict[str, Any]]]:
        """Raw updates, because `Bot.get_updates` fails a whole batch for one that it cannot parse."""
        asking = {"offset": offset, "timeout": POLL_SECONDS * self._worked, "allowed_updates": KINDS}
        try:
            batch = await call(self._bot, "getUpdates", asking, read_timeout=POLL_SECONDS + 10)
            updates = [(int(raw["update_id"]), raw) for raw in batch]
        except Exception as error:
            self._note(working=False)
            self._chats.outages += 1
            if isinstance(error, Conflict) and "webhook" in str(error).lower():
                await self._bot.delete_webhook()
            raise
        self._note(working=True)
        return updates

    def _note(self, *, working: bool) -> None:
        self._worked = working
        self._port.report_reading(working)

    def _parse(self, raw: dict[str, Any]) -> Update | None:
        try:
            update = Update.de_json(raw, self._bot)
            self._reader.preview(update)
        except Exception as error:
            log.warning("Skipped a Telegram update that cannot be read (%r).", error)
            return None
        return update

    async def _apply(self, update: Update | None) -> None:
        try:
            if update:
                await self._reader.read(update)
        except Exception:  # it would fail again after a restart, and block every update behind it
            log.exception("Skipped a Telegram update that could not be applied.")
