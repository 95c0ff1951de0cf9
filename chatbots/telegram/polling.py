"""Fetches Telegram's updates, and has each chat's read in order.

An update is confirmed only when a crash can no longer lose it. Most are applied at once. The others are
stored in notes first, because Telegram shows nothing behind an update that is left unconfirmed.
"""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from telegram import Bot, Update
from telegram.error import Conflict

from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import FIRST_PAUSE, log_failure, retry
from brloh.chatbots.telegram.chats import Chats
from brloh.chatbots.telegram.client import call, log
from brloh.chatbots.telegram.inbound import Reader

Batch = dict[int, dict[str, Any]]  # raw updates by id

UPDATE_KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]
POLL_SECONDS = 25
QUICK_SECONDS = 0.2  # an update that takes longer is stored; any less would add writes when the host is busy
MOST_WAITING = 2000  # beyond this, updates are left with Telegram
NOTE_PREFIX = "update "


@dataclass(slots=True)
class Waiting:
    update: Update
    note: str = ""  # its key, once the update is stored


class Poller:
    def __init__(self, bot: Bot, port: Port, reader: Reader, chats: Chats, clock: Clock) -> None:
        self._bot, self._port, self._reader, self._chats, self._clock = bot, port, reader, chats, clock
        self._working = False
        self._waiting: dict[asyncio.Task[None], Waiting] = {}

    async def run(self) -> None:
        stored, notes = await self._read_stored()
        offset = None
        async with asyncio.TaskGroup() as group:
            while True:
                fetch = partial(call, partial(self._fetch, offset), final=())
                batch = await retry("read from Telegram", fetch, self._clock)
                # After a crash, an update may be both stored and unconfirmed.
                started = self._start(stored | batch, notes, group)
                stored, notes = {}, {}
                await self._make_safe(started, batch)
                while len(self._waiting) > MOST_WAITING:
                    await asyncio.wait(self._waiting, return_when=asyncio.FIRST_COMPLETED)
                # An offset is not kept, as it would hide new updates when ids restart after a quiet week.
                offset = max(batch) + 1 if batch else None

    async def _read_stored(self) -> tuple[Batch, dict[int, str]]:
        """The updates that the last run left, and the keys of their notes."""
        stored, keys = {}, {}
        for key, value in (await self._port.read_notes(NOTE_PREFIX)).items():
            with suppress(ValueError):
                update_id, raw = int(key.split(" ")[1]), json.loads(value)
                if self._parse(raw):
                    stored[update_id], keys[update_id] = raw, key
                    continue
            await self._port.write_note(key, None)
        return stored, keys

    def _start(
        self, batch: Batch, notes: dict[int, str], group: asyncio.TaskGroup
    ) -> list[asyncio.Task[None]]:
        started = []
        for update_id in sorted(batch):
            if update := self._parse(batch[update_id]):
                waiting = Waiting(update, notes.get(update_id, ""))
                task = group.create_task(self._read(waiting), name="read Telegram")
                task.add_done_callback(self._waiting.pop)
                self._waiting[task] = waiting
                started.append(task)
        return started

    async def _make_safe(self, started: list[asyncio.Task[None]], batch: Batch) -> None:
        """Return once each of these updates is applied or on the disk."""
        if not started:
            return
        await asyncio.wait(started, timeout=QUICK_SECONDS)
        notes = {}
        for waiting in (self._waiting[task] for task in started if not task.done()):
            if not waiting.note:
                update, user = waiting.update, waiting.update.effective_user
                waiting.note = f"{NOTE_PREFIX}{update.update_id} {user.id if user else ''}"  # for `forget`
                notes[waiting.note] = json.dumps(batch[update.update_id])
        if notes and not await self._port.write_notes(notes):
            await asyncio.wait(started)

    async def _read(self, waiting: Waiting) -> None:
        chat = waiting.update.effective_chat
        async with self._chats[chat.id if chat else 0].reading:
            try:
                await self._reader.read(waiting.update)
            except Exception as error:  # it would fail again after a restart
                log_failure("apply a Telegram update, and skipped it", error)
            if waiting.note:
                await self._port.write_note(waiting.note, None)

    def _parse(self, raw: dict[str, Any]) -> Update | None:
        """None for an update that needs no reading, such as chatter."""
        try:
            update = Update.de_json(raw, self._bot)
            return update if self._reader.notice(update) else None
        except Exception as error:
            log.warning("Skipped a Telegram update that cannot be read (%r).", error)
            return None

    async def _fetch(self, offset: int | None) -> Batch:
        """Raw updates, because `Bot.get_updates` fails a whole batch for one that it cannot parse."""
        timeout = POLL_SECONDS if self._working else 0  # so that the end of an outage shows at once
        fields = {"offset": offset, "timeout": timeout, "allowed_updates": UPDATE_KINDS}
        began = time.monotonic()
        try:
            answer = await self._bot.do_api_request("getUpdates", fields, read_timeout=POLL_SECONDS + 10)
            batch = {int(raw["update_id"]): raw for raw in answer}
        except Exception as error:
            self._report(working=False)
            self._chats.outages += 1
            if isinstance(error, Conflict) and "webhook" in str(error).lower():
                await self._bot.delete_webhook()
            raise
        self._report(working=True)
        if timeout and not batch:  # in case the server does not hold polls open
            await asyncio.sleep(began + FIRST_PAUSE - time.monotonic())
        return batch

    def _report(self, *, working: bool) -> None:
        self._working = working
        self._port.report_reading(working)
