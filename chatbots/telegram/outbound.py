"""Shows the table's messages in a chat, and retires the board that a new one replaces.

A new board repeats the old one's news, and the old one is deleted, which the flood limits do not count.
Only when the news has grown long does the old board stay, edited down to that news. So the chat reads as
a log in paragraphs, with one live board at the bottom and few old pictures, which no edit can remove.
"""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from telegram import Bot, InputFile
from telegram.error import BadRequest, ChatMigrated

from brloh.chatbots.contract.addresses import Address, Place
from brloh.chatbots.contract.inputs import Gone, Moved
from brloh.chatbots.contract.outputs import Attachment, Role
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.outbox import draw
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.telegram.boards import Board, StoredBoards, erase_boards, note_key
from brloh.chatbots.telegram.budget import TooLate
from brloh.chatbots.telegram.chats import NEARBY_MESSAGES, Chat, Chats
from brloh.chatbots.telegram.client import (
    PLATFORM,
    REFUSALS,
    Post,
    edit,
    is_forbidden,
    is_gone,
    is_unchanged,
    log,
    send,
    topic_id,
)
from brloh.chatbots.telegram.layout import as_html, fits, single_post, split_posts, with_earlier
from brloh.chatbots.text.catalogue import catalogue, nearest_language

SENDS_AT_ONCE = 200  # bounds the pictures in memory, and leaves some of the 256 connections to taps
LOG_LINES = 12  # the most news that a board shows when some of it is from earlier boards
UPLOAD_SECONDS = 90  # then the text goes without its photo or file
NO_PHOTOS_SECONDS = 3600
NEARBY_SECONDS = 300
DELETABLE_SECONDS = 47 * 3600  # Telegram allows 48 hours


class Outbound:
    def __init__(self, bot: Bot, port: Port, chats: Chats, clock: Clock) -> None:
        self._bot, self._port, self._chats, self._clock = bot, port, chats, clock
        self._slots = asyncio.Semaphore(SENDS_AT_ONCE)

    @asynccontextmanager
    async def turn(self, address: Address) -> AsyncIterator[None]:
        await self._chats[int(_place_of(address).chat)].budget.ready()
        async with self._slots:
            yield

    async def send(self, queued: QueuedMessage) -> bool:
        to = _place_of(queued.message.to)
        chat = self._chats[int(to.chat)]
        try:
            if chat.is_private or not queued.message.secret:
                await Delivery(self._bot, self._port, self._clock, chat, to, queued).run()
                return True
        except ChatMigrated as moved:
            await self._port.submit(Moved(PLATFORM, to.chat, str(moved.new_chat_id)))
            if await self._port.take(to) != queued:  # it has moved to the new chat's queue
                return False
        except (TooLate, *REFUSALS) as error:
            log.warning("Gave up a message for Telegram chat %s (%s).", to.chat, error)
            if to == queued.message.to and is_gone(error, to):
                await self._port.submit(Gone(to))
                await erase_boards(self._port, to)
        await self._port.failed(queued)
        return False


def _place_of(address: Address) -> Place:
    """A private chat has its person's id. Telegram refuses to post there until they have opened it."""
    return address if isinstance(address, Place) else Place(PLATFORM, address.id)


class Delivery:
    """The requests that show one queued message."""

    def __init__(
        self, bot: Bot, port: Port, clock: Clock, chat: Chat, place: Place, queued: QueuedMessage
    ) -> None:
        self._bot, self._port, self._clock = bot, port, clock
        self._chat, self._place, self._queued, self._message = chat, place, queued, queued.message

    async def run(self) -> None:
        """Reports the message as delivered, or raises `TooLate` or Telegram's refusal."""
        if self._message.role is Role.NOTE:
            await self._show(None)
            await self._port.delivered(self._queued)
            return
        key = note_key(self._place, self._message.table)
        note, cached = Note(self._port, key, StoredBoards), self._chat.boards.pop(key, None)
        before = StoredBoards(live=cached) if cached else await note.read() or StoredBoards()
        await self._retire(before.retiring)
        new, old = await self._show(before.live)
        live = new if self._message.role is Role.BOARD else None
        await note.write(StoredBoards(live=live, retiring=old) if live or old else None)
        await self._port.delivered(self._queued)
        await self._retire(old)
        if live:  # Not worth a second write: retiring the old board again after a restart is harmless.
            self._chat.boards[key] = live
        else:
            await note.write(None)

    async def _show(self, old: Board | None) -> tuple[Board | None, Board | None]:
        """Returns the message as a board, and the old board if it has to be retired."""
        photo = await self._photo()
        amended = await self._amend(old, photo) if old else None
        boards = (amended, None) if amended else await self._replace(old, photo)
        if self._message.attachment:
            await self._send_file(self._message.attachment)
        return boards

    async def _photo(self) -> bytes | None:
        message = self._message
        if self._clock.now() < self._chat.no_photos_until:
            return None
        # A board has to be one message, so one that is too long for a caption gets no photo.
        if message.role is Role.BOARD and not fits(replace(message, news=()).full_text, photo=True):
            return None
        return await draw(self._port, message.scene)

    def _can_carry(self, old: Board, photo: bytes | None) -> bool:
        """Whether the new board has room for the old one's news too."""
        lines = sum(1 + news.count("\n") for news in old.log + self._message.news)
        few = not old.log or lines <= LOG_LINES
        return few and fits(with_earlier(old.log, self._message), photo=bool(photo))

    def _age(self, board: Board) -> float:
        return self._clock.date() - board.sent_on

    def _is_nearby(self, board: Board) -> bool:
        """Whether people can still see a board without scrolling, as far as a bot can tell.

        Privacy mode hides chatter, which shows only afterwards, as a jump in a supergroup's ids.
        So one that was talking before this board is assumed to have gone on talking.
        """
        chat = self._chat
        if chat.is_private:
            return chat.newest_message == board.id
        if chat.counts_its_own_ids:
            below = max(chat.newest_message - board.id, board.chatter)
        else:
            below = sum(seen > board.id for seen in chat.recent)
        return below <= NEARBY_MESSAGES and self._age(board) <= NEARBY_SECONDS

    async def _amend(self, old: Board, photo: bytes | None) -> Board | None:
        """Edit the board in place, if that is allowed and works."""
        message, chat = self._message, self._chat
        same_kind = old.has_photo == bool(photo)
        if not (message.amends and self._is_nearby(old) and same_kind and self._can_carry(old, photo)):
            return None
        post = single_post(with_earlier(old.log, message), message, photo)
        request = partial(edit, self._bot, chat.id, old.id, post, has_photo=old.has_photo)
        try:
            await chat.budget.write(request, UPLOAD_SECONDS if photo else math.inf)
        except (BadRequest, TooLate) as error:
            if not is_unchanged(error):  # someone deleted it, most likely
                return None
        return replace(old, log=old.log + message.news)

    async def _replace(self, old: Board | None, photo: bytes | None) -> tuple[Board | None, Board | None]:
        """Send the message at the bottom. Returns it as a board, and the old one as it is to be left."""
        message = self._message
        earlier: tuple[str, ...] = ()
        deletable = old and self._age(old) < DELETABLE_SECONDS
        if old and deletable and message.role is Role.BOARD and self._can_carry(old, photo):
            earlier, old = old.log, replace(old, log=())
        text = with_earlier(earlier, message)
        if fits(text, photo=bool(photo)):
            posts, news = [single_post(text, message, photo)], earlier + message.news
        else:
            posts, news = split_posts(message, photo), ()
        new = None
        for post in posts:
            new = await self._send(post, news)
        return new, old

    async def _send(self, post: Post, news: tuple[str, ...]) -> Board | None:
        if not post.html and not post.photo:
            return None
        chat = self._chat
        request = partial(send, self._bot, self._place, post)
        try:
            sent = await chat.budget.write(request, UPLOAD_SECONDS if post.photo else math.inf)
        except (BadRequest, TooLate) as error:
            if not post.photo:
                raise
            board = await self._send(replace(post, photo=None), news)
            if is_forbidden(error):  # only photos are, since the text went
                chat.no_photos_until = self._clock.now() + NO_PHOTOS_SECONDS
            return board
        chatter = sent.message_id - chat.newest_message - 1 if chat.newest_message else 0
        chat.saw(sent.message_id)
        return Board(sent.message_id, news, bool(post.photo), self._clock.date(), chatter)

    async def _send_file(self, file: Attachment) -> None:
        document, topic = InputFile(file.text.encode(), file.name), topic_id(self._place)
        request = partial(
            self._bot.send_document,
            self._chat.id,
            document,
            message_thread_id=topic,
            disable_notification=True,
        )
        with suppress(TooLate, *REFUSALS):  # a group may forbid files
            self._chat.saw((await self._chat.budget.write(request, UPLOAD_SECONDS)).message_id)

    async def _retire(self, board: Board | None) -> None:
        if not board:
            return
        bot, chat = self._bot, self._chat
        with suppress(TooLate, *REFUSALS):  # it is gone already, or the bot may not change it
            if board.log or not await self._delete(board):
                say = catalogue(nearest_language(self._message.language))
                left = Post(as_html("\n".join(board.log) or say("telegram-old-board")))
                await chat.budget.write(
                    partial(edit, bot, chat.id, board.id, left, has_photo=board.has_photo)
                )

    async def _delete(self, board: Board) -> bool:
        """Whether the board is gone."""
        try:
            await self._chat.budget.delete(partial(self._bot.delete_message, self._chat.id, board.id))
        except BadRequest as error:
            return "not found" in str(error).lower()
        return True
