"""Shows one of the table's messages in a chat, and retires the board that it replaces.

A board hands its news on to the next and is deleted, which the flood limits do not count. Only when
the news has piled up does a board stay behind, shrunk to that news. So the chat reads as a log in
paragraphs, with one live board at the bottom and few old pictures, which no edit can take out.
"""

import math
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import BadRequest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.telegram.boards import Board, Shelf
from brloh.chatbots.telegram.budget import TooLate
from brloh.chatbots.telegram.chats import Chat
from brloh.chatbots.telegram.client import REFUSALS, is_unchanged
from brloh.chatbots.telegram.layout import Post, as_html, fits, single_post, split_posts, with_earlier
from brloh.chatbots.telegram.posting import draw, edit, send, send_file

LOG_LINES = 12  # the most news that a board shows when some of it is from earlier boards
UPLOAD_SECONDS = 90  # then the text goes without its photo or file
NO_PHOTOS_SECONDS = 3600


class Delivery:
    def __init__(
        self, bot: Bot, port: Port, clock: Clock, chat: Chat, place: Place, queued: QueuedMessage
    ) -> None:
        self._bot, self._port, self._clock = bot, port, clock
        self._chat, self._place, self._parcel = chat, place, queued
        self._message = queued.message
        self._shelf = Shelf(port, place, queued.message.table, chat.boards)

    async def run(self) -> None:
        """Reports the queued delivered, or raises `TooLate` or Telegram's refusal of it."""
        is_board = self._message.role is not Role.NOTE
        old, forgotten = await self._shelf.load() if is_board else (None, None)
        if forgotten:
            await self._retire(forgotten)

        photo = await self._photo()
        new = await self._amend(old, photo) if old else None
        if new:
            old = None
        else:
            new, old = await self._replace(old, photo)
        if self._message.attachment:
            with suppress(TooLate, *REFUSALS):  # a group may forbid files
                upload = partial(send_file, self._bot, self._place, self._message.attachment)
                self._chat.saw((await self._chat.budget.write(upload, UPLOAD_SECONDS)).message_id)

        live = new if self._message.role is Role.BOARD else None
        if is_board:
            await self._shelf.save(live, retiring=old)
        await self._port.delivered(self._parcel)
        if old:
            await self._retire(old)
        if is_board:
            await self._shelf.settle(live)

    async def _photo(self) -> bytes | None:
        message = self._message
        if self._clock.now() < self._chat.no_photos_until:
            return None
        # A board is one message, which is replaced as a whole.
        if message.role is Role.BOARD and not fits(replace(message, news=()).full_text, photo=True):
            return None
        return await draw(self._port, message.scene)

    def _can_carry(self, old: Board, photo: bytes | None) -> bool:
        """Whether the new board has room for the old one's news too."""
        lines = sum(1 + news.count("\n") for news in old.log + self._message.news)
        few = not old.log or lines <= LOG_LINES
        return few and fits(with_earlier(old.log, self._message), photo=bool(photo))

    async def _amend(self, old: Board, photo: bytes | None) -> Board | None:
        """Edit the board in place, if that is allowed and works."""
        message, chat = self._message, self._chat
        nearby = old.is_nearby(chat.newest_message, time.time(), private=chat.is_private)
        if not (message.amends and nearby and old.has_photo == bool(photo) and self._can_carry(old, photo)):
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
        if old and message.role is Role.BOARD and self._can_carry(old, photo):
            earlier, old = old.log, replace(old, log=())
        text = with_earlier(earlier, message)
        if fits(text, photo=bool(photo)):
            posts, log = [single_post(text, message, photo)], earlier + message.news
        else:
            posts, log = split_posts(message, photo), ()
        new = None
        for post in posts:
            new = await self._send(post, log)
        return new, old

    async def _send(self, post: Post, log: tuple[str, ...]) -> Board | None:
        if not post.html and not post.photo:
            return None
        chat = self._chat
        request = partial(send, self._bot, self._place, post)
        try:
            sent = await chat.budget.write(request, UPLOAD_SECONDS if post.photo else math.inf)
        except (BadRequest, TooLate) as error:
            if not post.photo:
                raise
            board = await self._send(replace(post, photo=None), log)
            if isinstance(error, BadRequest):  # only the photo was refused
                chat.no_photos_until = self._clock.now() + NO_PHOTOS_SECONDS
            return board
        chatter = sent.message_id - chat.newest_message - 1 if chat.newest_message else 0
        chat.saw(sent.message_id)
        return Board(sent.message_id, log, bool(post.photo), time.time(), chatter)

    async def _retire(self, board: Board) -> None:
        bot, chat = self._bot, self._chat
        with suppress(TooLate, *REFUSALS):  # it is gone already, or out of the bot's reach
            if board.log:
                news = Post(as_html("\n".join(board.log)))
                await chat.budget.write(
                    partial(edit, bot, chat.id, board.id, news, has_photo=board.has_photo)
                )
                return
            try:
                await chat.budget.delete(partial(bot.delete_message, chat.id, board.id))
            except BadRequest as error:
                if "not found" not in str(error).lower():  # after two days it can only be edited
                    await chat.budget.write(partial(bot.edit_message_reply_markup, chat.id, board.id))
