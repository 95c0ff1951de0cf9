"""Long polling that confirms an update only after it has been applied.

The library's own updater confirms on arrival, so a crash would lose moves.
"""

import asyncio
from contextlib import suppress
from typing import Any

from telegram import Bot, Update
from telegram.error import Conflict, EndPointNotFound

from brloh.chatbots.pacing import Backoff, Clock
from brloh.chatbots.telegram.chats import Chats
from brloh.chatbots.telegram.client import log, pause_after
from brloh.chatbots.telegram.reader import Reader

KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]
POLL_SECONDS = 25
STRAGGLER_SECONDS = 0.05  # after this, fetch more while a slow update is still being applied


class Poller:
    def __init__(self, bot: Bot, reader: Reader, chats: Chats, clock: Clock) -> None:
        self._bot, self._reader, self._chats, self._clock = bot, reader, chats, clock

    async def run(self) -> None:
        unconfirmed: dict[int, asyncio.Task[None]] = {}
        offset = None
        async with asyncio.TaskGroup() as tasks:
            while True:
                for update_id, raw in await self._fetch(offset):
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
        asking = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": KINDS}
        backoff = Backoff()
        while True:
            try:
                batch = await self._bot.do_api_request("getUpdates", asking, read_timeout=POLL_SECONDS + 10)
                return [(int(raw["update_id"]), raw) for raw in batch]
            except Exception as error:
                self._chats.outages += 1
                pause = pause_after(error, backoff)
                log.warning("Cannot read from Telegram (%s); trying again in %.0f s.", _cause(error), pause)
                if isinstance(error, Conflict) and "webhook" in str(error).lower():
                    with suppress(Exception):  # if this fails too, the next attempt tries it again
                        await self._bot.delete_webhook()
                await self._clock.sleep(pause)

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


def _cause(error: Exception) -> str:
    if isinstance(error, Conflict):
        return "another program uses this token; stop it, or give each its own"
    if isinstance(error, EndPointNotFound):
        return "BRLOH_TELEGRAM_TOKEN is no longer accepted; set the current one and restart"
    return str(error)
