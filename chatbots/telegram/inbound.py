"""Turns Telegram's updates into the table's inputs."""

import asyncio
import re
from dataclasses import replace
from functools import partial

from telegram import Bot, CallbackQuery, ChatMember, ChatMemberUpdated, Message, Update, User

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Added, Command, Left, Moved, Reachable, Sender, Typed
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.telegram.boards import find_topic
from brloh.chatbots.telegram.chats import Chat, Chats
from brloh.chatbots.telegram.client import PLATFORM, log
from brloh.chatbots.telegram.panels import ADMIN_CHECK_SECONDS, ephemeral_id
from brloh.chatbots.telegram.taps import Taps

COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)
TOO_OLD_SECONDS = 3600
ADDING_SECONDS = 5  # what comes with the bot's invitation may be dated just before it


class Reader:
    def __init__(self, bot: Bot, port: Port, chats: Chats, taps: Taps, clock: Clock) -> None:
        self._bot, self._port, self._chats, self._taps, self._clock = bot, port, chats, taps, clock
        self._style = Style(
            prefix="/",
            buttons=True,
            pictures=True,
            suffix=f"@{bot.username}",
            start_link=f"{bot.link}?start=",
            app_link=f"{bot.link}?startapp=" if bot.bot.has_main_web_app else "",
            share_link="https://t.me/share/url?url=",
        )
        self._name_first = re.compile(rf"{bot.name}\b[\s:,]*/?(.*)", re.IGNORECASE | re.DOTALL)
        self._name_last = re.compile(rf"(/.*)\s{bot.name}", re.IGNORECASE | re.DOTALL)

    def notice(self, update: Update) -> bool:
        """Note what an update shows about its chat, and say whether it has to be read as well.

        A whole batch is noticed before any of it is read, because commands from before the bot came are void.
        """
        if change := update.my_chat_member:
            self._chats[change.chat.id].bot_is_admin = (
                change.new_chat_member.status == ChatMember.ADMINISTRATOR
            )
        if change and _has_joined(change):
            self._chats[change.chat.id].added_on = change.date.timestamp()
        if not (message := update.message):
            return bool(change or update.chat_member or update.callback_query)
        chat = self._chats[message.chat.id]
        chat.saw(message.message_id)
        if message.migrate_from_chat_id:
            chat.upgraded_on = message.date.timestamp()
        return bool(_event_in(message) or self._text_in(message))

    async def read(self, update: Update) -> None:
        if not update.effective_chat:
            if update.callback_query:
                self._taps.dismiss(update.callback_query)
            return
        chat = self._chats[update.effective_chat.id]
        if message := update.message:
            await self._read_message(chat, message)
        elif update.callback_query:
            await self._read_tap(chat, update.callback_query)
        elif change := update.chat_member or update.my_chat_member:
            await self._read_membership(chat, change)

    async def _read_message(self, chat: Chat, message: Message) -> None:
        sent = message.date.timestamp()
        age = self._clock.date() - sent
        if event := _event_in(message):
            await self._port.submit(event)
        elif age > TOO_OLD_SECONDS or sent < chat.added_on - ADDING_SECONDS:
            log.info("Skipped an old Telegram message, sent %.0f minutes ago by this host's clock.", age / 60)
        elif (text := self._text_in(message)) and message.from_user:
            sender = replace(text.sender, age=max(0.0, age))
            speaks_for = message.sender_chat.id if message.sender_chat else None
            is_admin = partial(self._is_admin, chat, message.from_user, speaks_for)
            if isinstance(text, Command) and (command_id := ephemeral_id(message)) is not None:
                await self._taps.read_ephemeral(replace(text, sender=sender), command_id, is_admin)
            else:
                await self._port.submit(replace(text, sender=sender), is_admin)

    def _text_in(self, message: Message) -> Command | Typed | None:
        """None for a group's chatter, another bot's command, and whatever a person did not type."""
        user, text, chat = message.from_user, (message.text or "").strip(), self._chats[message.chat.id]
        if not text or message.forward_origin or not user or (user.is_bot and not message.sender_chat):
            return None
        if named := self._name_first.fullmatch(text):
            text = f"/{named[1] or 'help'}"
        elif named := self._name_last.fullmatch(text):
            text = named[1].rstrip()
        number, topic = str(message.message_id), _topic_of(message)
        if (command_id := ephemeral_id(message)) is not None:  # It may come without its topic.
            number, topic = f"{user.id}:{command_id}", topic or chat.topics.get(user.id, "")
        sender = self._sender(chat, user, topic, f"{chat.id} {number} {message.date.timestamp():.0f}")
        sender = replace(sender, anonymous=message.sender_chat is not None)
        if not (command := COMMAND.fullmatch(text)):
            return Typed(sender, text) if chat.is_private else None
        if command["bot"] and command["bot"].lower() != self._bot.username.lower():
            return None
        quoted = _quoted_user(message)
        return Command(
            sender,
            command["name"] + command["rest"],
            addressed=bool(chat.is_private or named or command["bot"] or quoted == self._bot.bot),
            mentions=tuple(_person(entity.user) for entity in message.entities if entity.user),
            replied_to=_person(quoted) if quoted and not quoted.is_bot else None,
        )

    async def _read_tap(self, chat: Chat, query: CallbackQuery) -> None:
        if isinstance(query.message, Message) and query.message.is_accessible:
            topic = _topic_of(query.message)
        else:  # Of an old message, Telegram gives only the id.
            topic = await find_topic(self._port, chat.id, query.message.message_id if query.message else 0)
        sender = self._sender(chat, query.from_user, topic, f"tap {query.id}")
        await self._taps.read(query, sender, partial(self._is_admin, chat, query.from_user))

    async def _read_membership(self, chat: Chat, change: ChatMemberUpdated) -> None:
        member, place, date = change.new_chat_member, Place(PLATFORM, str(chat.id)), change.date.timestamp()
        if not _is_present(member):
            # In a private chat the member who goes is the bot, when the person blocks it.
            if not (user := change.from_user if chat.is_private else member.user).is_bot:
                await self._port.submit(Left(_person(user), place))
        elif member.user == self._bot.bot and getattr(member, "can_send_messages", True):
            is_group = change.chat.type in (change.chat.GROUP, change.chat.SUPERGROUP)
            # To Telegram, the bot is new in a group that has just become a supergroup.
            if is_group and _has_joined(change) and abs(date - chat.upgraded_on) > ADDING_SECONDS:
                sender = self._sender(chat, change.from_user, "", f"added {chat.id} {date:.0f}")
                await self._port.submit(Added(sender))
            await self._port.submit(Reachable(place))

    def _sender(self, chat: Chat, user: User, topic: str, input_id: str) -> Sender:
        return Sender(
            _person(user),
            user.full_name,
            Place(PLATFORM, str(chat.id), topic),
            self._style,
            input_id=input_id,
            language=user.language_code or "",
            private=chat.is_private,
            handle=f"@{user.username}" if user.username else "",
        )

    async def _is_admin(self, chat: Chat, user: User, speaks_for: int | None = None) -> bool:
        if speaks_for is not None:
            return speaks_for == chat.id  # only admins write as the group; anyone may write as a channel
        if chat.is_private:
            return True
        try:
            async with asyncio.timeout(ADMIN_CHECK_SECONDS):
                # Asking about one member is sure to work only for a bot that is an admin itself.
                admins = await self._bot.get_chat_administrators(chat.id)
            chat.admins = frozenset(admin.user.id for admin in admins)
        except Exception as error:
            log.warning("Cannot ask Telegram who is an admin (%r), so its last answer stands.", error)
        return user.id in chat.admins


def _event_in(message: Message) -> Moved | Left | Reachable | None:
    """What a service message says."""
    place = Place(PLATFORM, str(message.chat.id))
    if message.migrate_to_chat_id:
        return Moved(PLATFORM, place.chat, str(message.migrate_to_chat_id))
    if message.migrate_from_chat_id:
        return Moved(PLATFORM, str(message.migrate_from_chat_id), place.chat)
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return Left(_person(message.left_chat_member), place)
    if message.forum_topic_reopened:
        return Reachable(replace(place, topic=_topic_of(message)))
    return None


def _topic_of(message: Message) -> str:
    """A reply outside a forum has a thread id too, and that is no topic."""
    return str(message.message_thread_id or "") if message.is_topic_message else ""


def _quoted_user(message: Message) -> User | None:
    """In a topic, a message that answers nothing counts as a reply to the one that opened the topic."""
    quoted = message.reply_to_message
    return quoted.from_user if quoted and not quoted.forum_topic_created else None


def _person(user: User) -> Person:
    return Person(PLATFORM, str(user.id))


def _has_joined(change: ChatMemberUpdated) -> bool:
    return _is_present(change.new_chat_member) and not _is_present(change.old_chat_member)


def _is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)  # a restricted person may have left too
