"""Shows the table's messages in a chat, and retires the board that a new one replaces.

A board is edited in place, or else posted anew and the old one deleted, which the flood limits do not count.
It keeps the news of the boards before it. When that has grown long it moves to the log, a text message above
the board that grows by edits. So the chat reads as a log with one live board, and no old picture.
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
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.outbox import draw
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.telegram.boards import Board, Log, StoredBoards, erase_boards, note_key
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
from brloh.chatbots.telegram.layout import as_html, fits, single_post, split_marked, split_posts, with_earlier
from brloh.chatbots.telegram.panels import Panels
from brloh.chatbots.telegram.progress import Progress
from brloh.chatbots.text.catalogue import catalogue, nearest_language

SENDS_AT_ONCE = 200  # bounds the pictures in memory, and leaves some of the 256 connections to taps
BOARD_LINES = 12  # the most news that a board shows when some of it is from earlier boards
LOG_SECONDS = 3600  # An older log is far up the chat, so a new one begins.
UPLOAD_SECONDS = 90  # then the text goes without its photo or file
NO_PHOTOS_SECONDS = 3600
NEARBY_SECONDS = 300
DELETABLE_SECONDS = 47 * 3600  # Telegram allows 48 hours


class Outbound:
    def __init__(self, bot: Bot, port: Port, chats: Chats, panels: Panels, clock: Clock) -> None:
        self._bot, self._port, self._chats, self._panels, self._clock = bot, port, chats, panels, clock
        self._slots = asyncio.Semaphore(SENDS_AT_ONCE)

    @asynccontextmanager
    async def turn(self, address: Address) -> AsyncIterator[None]:
        await self._chats[int(_place_of(address).chat)].budget.ready()
        async with self._slots:
            yield

    async def send(self, queued: QueuedMessage) -> bool:
        progress = await Progress.read(self._port, queued)
        is_delivered = await self._deliver(queued, progress)
        await progress.erase()
        return is_delivered

    async def _deliver(self, queued: QueuedMessage, progress: Progress) -> bool:
        to = _place_of(queued.message.to)
        chat = self._chats[int(to.chat)]
        try:
            if chat.is_private or not queued.message.secret:
                await Delivery(self._bot, self._port, self._clock, chat, to, queued, progress).run()
                await self._panels.offer(chat, to, queued.message)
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
        self,
        bot: Bot,
        port: Port,
        clock: Clock,
        chat: Chat,
        place: Place,
        queued: QueuedMessage,
        progress: Progress,
    ) -> None:
        self._bot, self._port, self._clock, self._progress = bot, port, clock, progress
        self._chat, self._place, self._queued, self._message = chat, place, queued, queued.message

    async def run(self) -> None:
        """Reports the message as delivered, or raises `TooLate` or Telegram's refusal."""
        if self._message.role is Role.NOTE:
            await self._post((), await self._photo())
            await self._send_file()
            await self._port.delivered(self._queued)
            return
        key = note_key(self._place, self._message.table)
        note, cached = Note(self._port, key, StoredBoards), self._chat.boards.pop(key, None)
        boards = cached or await note.read() or StoredBoards()
        if boards.shown != self._queued.id:
            await self._retire(boards.retiring)
            boards = await self._show_board(boards)
            await self._send_file()
            if self._message.role is Role.FINAL:
                boards = StoredBoards(retiring=boards.retiring)
            await note.write(boards := replace(boards, shown=self._queued.id))
        await self._port.delivered(self._queued)
        await self._retire(boards.retiring)
        if boards.live:  # Not worth a second write: retiring the old board again after a restart is harmless.
            self._chat.boards[key] = replace(boards, retiring=None)
        else:
            await note.write(None)

    async def _show_board(self, before: StoredBoards) -> StoredBoards:
        photo, old, log = await self._photo(), before.live, before.log
        earlier: tuple[str, ...] = ()
        if old and self._age(old) < DELETABLE_SECONDS:
            earlier, old = old.log, replace(old, log=())
        elif old:  # It stays in the chat with its news, and later news must come below that.
            log = None
        if not self._has_room(earlier, photo):
            log, earlier = await self._add_to_log(log, earlier + self._take_surplus_news(photo)), ()
        is_below_log = old and (log is None or log.id < old.id)
        if old and is_below_log and (amended := await self._amend(old, earlier, photo)):
            return StoredBoards(live=amended, log=log)
        return StoredBoards(live=await self._post(earlier, photo), retiring=old, log=log)

    async def _photo(self) -> bytes | None:
        """With a photo, the message loses the text that the photo shows."""
        message = self._message
        if self._clock.now() < self._chat.no_photos_until:
            return None
        if message.caption is not None:
            message = replace(message, text=message.caption)
        # A board has to be one message, so one that is too long for a caption gets no photo.
        if message.role is Role.BOARD and not fits(replace(message, news=()).full_text, photo=True):
            return None
        if photo := await draw(self._port, message.scene):
            self._message = message
        return photo

    def _has_room(self, earlier: tuple[str, ...], photo: bytes | None) -> bool:
        """Whether the board can show its own news, and the earlier too."""
        lines = sum(bool(line) for news in earlier + self._message.news for line in news.split("\n"))
        few = not earlier or lines <= BOARD_LINES or self._message.role is Role.FINAL
        return few and fits(with_earlier(earlier, self._message), photo=bool(photo))

    def _take_surplus_news(self, photo: bytes | None) -> tuple[str, ...]:
        """Take the oldest of the message's own news off it, until the rest fits."""
        news = self._message.news
        while self._message.news and not self._has_room((), photo):
            self._message = replace(self._message, news=self._message.news[1:])
        return news[: len(news) - len(self._message.news)]

    async def _add_to_log(self, log: Log | None, news: tuple[str, ...]) -> Log | None:
        """Returns the log, which is a new one if the old is full, far up the chat, or deleted."""
        text = "\n".join(news)
        if log and news:
            longer = replace(log, text=f"{log.text}\n{text}")
            if self._progress.sent_earlier(longer.text):
                return longer
            suits = self._clock.date() - log.sent_on < LOG_SECONDS and fits(longer.text, photo=False)
            if suits and await self._edit(log.id, Post(as_html(longer.text))):
                self._progress.add(longer.text, log.id)
                return longer
        for part in split_marked(text):
            if sent := await self._send(Post(as_html(part)), ()):
                log = Log(sent.id, part, sent.sent_on)
        return log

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

    async def _amend(self, old: Board, earlier: tuple[str, ...], photo: bytes | None) -> Board | None:
        """Edit the board in place, if that is allowed and works."""
        message, text = self._message, with_earlier(earlier, self._message)
        suits = old.has_photo == bool(photo) and fits(text, photo=bool(photo))
        if not (message.amends and suits and self._is_nearby(old)):
            return None
        is_edited = await self._edit(old.id, single_post(text, message, photo))
        return replace(old, log=earlier + message.news) if is_edited else None

    async def _edit(self, message_id: int, post: Post) -> bool:
        request = partial(edit, self._bot, self._chat.id, message_id, post, has_photo=bool(post.photo))
        await self._progress.save()
        try:
            await self._chat.budget.write(request, UPLOAD_SECONDS if post.photo else math.inf)
        except (BadRequest, TooLate) as error:
            return is_unchanged(error)  # Otherwise someone deleted it, most likely.
        return True

    async def _post(self, earlier: tuple[str, ...], photo: bytes | None) -> Board | None:
        """Send the message at the bottom, and return it as a board."""
        message = self._message
        text, whole = with_earlier(earlier, message), replace(message, text=self._queued.message.text)
        if fits(text, photo=bool(photo)):
            alone = as_html(with_earlier(earlier, whole), message.calls)
            posts, news = [replace(single_post(text, message, photo), alone=alone)], earlier + message.news
        else:
            posts, news = split_posts(whole, photo), ()
        new = None
        for post in posts:
            new = await self._send(post, news)
        return new

    async def _send(self, post: Post, news: tuple[str, ...]) -> Board | None:
        if not post.html and not post.photo:
            return None
        if earlier := self._progress.sent_earlier(post.html):
            return Board(earlier.id, news, earlier.has_photo, self._clock.date())
        await self._progress.save()
        if board := await self._send_now(post, news):
            self._progress.add(post.html, board.id, has_photo=board.has_photo)
        return board

    async def _send_now(self, post: Post, news: tuple[str, ...]) -> Board | None:
        chat, request = self._chat, partial(send, self._bot, self._place, post)
        try:
            sent = await chat.budget.write(request, UPLOAD_SECONDS if post.photo else math.inf)
        except (BadRequest, TooLate) as error:
            if not post.photo:
                raise
            text = replace(post, html=post.alone or post.html, photo=None)
            board = await self._send_now(text, news) if text.html else None
            if is_forbidden(error):  # only photos are, since the text went
                chat.no_photos_until = self._clock.now() + NO_PHOTOS_SECONDS
            return board
        chatter = sent.message_id - chat.newest_message - 1 if chat.newest_message else 0
        chat.saw(sent.message_id)
        return Board(sent.message_id, news, bool(post.photo), self._clock.date(), chatter)

    async def _send_file(self) -> None:
        if not (file := self._message.attachment):
            return
        document, topic = InputFile(file.text.encode(), file.name), topic_id(self._place)
        request = partial(
            self._bot.send_document,
            self._chat.id,
            document,
            message_thread_id=topic,
            disable_notification=True,
        )
        await self._progress.save()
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
