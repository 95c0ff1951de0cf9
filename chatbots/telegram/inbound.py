"""Fetches Telegram's updates, and turns them into the table's inputs."""

import asyncio
import re
import time
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Bot, CallbackQuery, ChatMember, ChatMemberUpdated, Message, Update, User
from telegram.error import Conflict

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Command, Left, Moved, Sender, Typed
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import log_failure, retry
from brloh.chatbots.telegram.chats import Chat, Chats
from brloh.chatbots.telegram.client import PLATFORM, call, log
from brloh.chatbots.telegram.taps import Taps

UPDATE_KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]
POLL_SECONDS = 25
SLOW_UPDATE_SECONDS = 0.05  # after this, fetch more while an update is still being applied
COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)
TOO_OLD_SECONDS = 3600
ADDING_SECONDS = 5  # a command that comes with the invitation may be dated just before it
ADMIN_CHECK_SECONDS = 5


class Reader:
    def __init__(self, bot: Bot, port: Port, chats: Chats, taps: Taps) -> None:
        self._bot, self._port, self._chats, self._taps = bot, port, chats, taps
        self._style = Style(prefix="/", buttons=True, pictures=True, suffix=f"@{bot.username}")

    def note_if_added(self, update: Update) -> None:
        """Called for a whole batch before any is read, because commands from before the bot came are void."""
        change = update.my_chat_member
        if change and _is_present(change.new_chat_member) and not _is_present(change.old_chat_member):
            self._chats[change.chat.id].added_on = change.date.timestamp()

    async def read(self, update: Update) -> None:
        if not update.effective_chat:
            if update.callback_query:
                self._taps.dismiss(update.callback_query)
            return
        chat = self._chats[update.effective_chat.id]
        async with chat.reading:
            if update.message:
                await self._read_message(chat, update.message)
            elif update.callback_query:
                await self._read_tap(chat, update.callback_query)
            elif change := update.chat_member or update.my_chat_member:
                await self._read_membership(chat, change)

    async def _read_message(self, chat: Chat, message: Message) -> None:
        chat.saw(message.message_id)
        if message.migrate_to_chat_id:
            await self._port.submit(Moved(PLATFORM, str(chat.id), str(message.migrate_to_chat_id)))
        elif message.migrate_from_chat_id:
            await self._port.submit(Moved(PLATFORM, str(message.migrate_from_chat_id), str(chat.id)))
        elif message.left_chat_member:
            await self._left(chat, message.left_chat_member)
        elif message.text and not message.forward_origin:
            await self._read_text(chat, message, message.text.strip())

    async def _read_text(self, chat: Chat, message: Message, text: str) -> None:
        user, command = message.from_user, COMMAND.fullmatch(text)
        if not user or (user.is_bot and not message.sender_chat) or not (command or chat.is_private):
            return
        if command and command["bot"] and command["bot"].lower() != self._bot.username.lower():
            return
        sent = message.date.timestamp()
        age = max(0.0, time.time() - sent)
        if age > TOO_OLD_SECONDS or sent < chat.added_on - ADDING_SECONDS:
            log.info("Skipped an old Telegram message, sent %.0f minutes ago by this host's clock.", age / 60)
            return
        sender = self._sender(chat, user, message, f"{chat.id} {message.message_id} {sent:.0f}")
        sender = replace(sender, age=age, anonymous=message.sender_chat is not None)
        if not command:
            await self._port.submit(Typed(sender, text))
            return
        quoted = message.reply_to_message
        replies_to_bot = bool(quoted and quoted.from_user and quoted.from_user.id == self._bot.id)
        addressed = chat.is_private or bool(command["bot"]) or replies_to_bot
        speaks_for = message.sender_chat.id if message.sender_chat else None
        await self._port.submit(
            Command(sender, command["name"] + command["rest"], addressed),
            partial(self._is_admin, chat, user, speaks_for),
        )

    async def _read_tap(self, chat: Chat, query: CallbackQuery) -> None:
        message = query.message if isinstance(query.message, Message) else None
        sender = self._sender(chat, query.from_user, message, f"tap {query.id}")
        await self._taps.read(query, sender, partial(self._is_admin, chat, query.from_user))

    async def _read_membership(self, chat: Chat, change: ChatMemberUpdated) -> None:
        if not _is_present(change.new_chat_member):
            # In a private chat the member who goes is the bot, when the person blocks it.
            await self._left(chat, change.from_user if chat.is_private else change.new_chat_member.user)

    async def _left(self, chat: Chat, user: User) -> None:
        if not user.is_bot:
            await self._port.submit(Left(Person(PLATFORM, str(user.id)), Place(PLATFORM, str(chat.id))))

    def _sender(self, chat: Chat, user: User, message: Message | None, input_id: str) -> Sender:
        # A reply outside a forum has a thread id too, and that is no topic.
        topic = message.message_thread_id if message and message.is_topic_message else None
        return Sender(
            Person(PLATFORM, str(user.id)),
            user.full_name,
            Place(PLATFORM, str(chat.id), str(topic or "")),
            self._style,
            input_id=input_id,
            language=user.language_code or "",
            private=chat.is_private,
        )

    async def _is_admin(self, chat: Chat, user: User, speaks_for: int | None = None) -> bool:
        if speaks_for is not None:
            return speaks_for == chat.id  # only admins write as the group; anyone may write as a channel
        if chat.is_private:
            return True
        try:
            async with asyncio.timeout(ADMIN_CHECK_SECONDS):
                member = await self._bot.get_chat_member(chat.id, user.id)
            return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        except Exception as error:
            log.warning("Cannot ask Telegram who is an admin (%r).", error)
            return False


class Poller:
    """Confirms an update only after applying it. The library's updater confirms first, which can lose it."""

    def __init__(self, bot: Bot, port: Port, reader: Reader, chats: Chats, clock: Clock) -> None:
        self._bot, self._port, self._reader, self._chats, self._clock = bot, port, reader, chats, clock
        self._working = False

    async def run(self) -> None:
        unconfirmed: dict[int, asyncio.Task[None]] = {}
        offset = None
        async with asyncio.TaskGroup() as tasks:
            while True:
                fetch = partial(call, partial(self._fetch, offset), final=())
                for update_id, raw in await retry("read from Telegram", fetch, self._clock):
                    if update_id not in unconfirmed:
                        unconfirmed[update_id] = tasks.create_task(self._apply(self._parse(raw)))
                offset = None  # an old offset would hide new updates, as ids restart after a quiet week
                if unconfirmed:
                    await asyncio.wait(unconfirmed.values(), timeout=SLOW_UPDATE_SECONDS)
                else:
                    await asyncio.sleep(SLOW_UPDATE_SECONDS)  # in case the server does not hold polls open
                for update_id, task in list(unconfirmed.items()):
                    if not task.done():
                        break
                    del unconfirmed[update_id]
                    offset = update_id + 1

    async def _fetch(self, offset: int | None) -> list[tuple[int, dict[str, Any]]]:
        """Raw updates, because `Bot.get_updates` fails a whole batch for one that it cannot parse."""
        timeout = POLL_SECONDS if self._working else 0  # so that the end of an outage shows at once
        fields = {"offset": offset, "timeout": timeout, "allowed_updates": UPDATE_KINDS}
        try:
            batch = await self._bot.do_api_request("getUpdates", fields, read_timeout=POLL_SECONDS + 10)
            updates = [(int(raw["update_id"]), raw) for raw in batch]
        except Exception as error:
            self._report(working=False)
            self._chats.outages += 1
            if isinstance(error, Conflict) and "webhook" in str(error).lower():
                await self._bot.delete_webhook()
            raise
        self._report(working=True)
        return updates

    def _report(self, *, working: bool) -> None:
        self._working = working
        self._port.report_reading(working)

    def _parse(self, raw: dict[str, Any]) -> Update | None:
        try:
            update = Update.de_json(raw, self._bot)
            self._reader.note_if_added(update)
        except Exception as error:
            log.warning("Skipped a Telegram update that cannot be read (%r).", error)
            return None
        return update

    async def _apply(self, update: Update | None) -> None:
        try:
            if update:
                await self._reader.read(update)
        except Exception as error:  # it would fail again after a restart, and block every update behind it
            log_failure("apply a Telegram update, and skipped it", error)


def _is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)  # a restricted person may have left too
