"""Submits a tap, and answers it: with a toast, an alert in pages, or a panel.

An ephemeral command is answered in the same way, with an ephemeral message in place of the alert.
"""

import asyncio
import math
from dataclasses import replace
from functools import partial

from cachetools import LRUCache
from telegram import Bot, CallbackQuery

from brloh.chatbots.contract.inputs import Chosen, Command, Sender
from brloh.chatbots.contract.outputs import Answer, Choice, Panel
from brloh.chatbots.contract.port import AdminCheck, Port
from brloh.chatbots.delivery.tasks import Tasks
from brloh.chatbots.telegram.client import REFUSALS, log
from brloh.chatbots.telegram.layout import ALERT_LIMIT, split_plain, units
from brloh.chatbots.telegram.panels import SEND_SECONDS, NotNow, NotPrivate, Panels, Tap
from brloh.chatbots.text.catalogue import Catalogue, catalogue, nearest_language


class Taps:
    def __init__(self, bot: Bot, port: Port, panels: Panels, tasks: Tasks) -> None:
        self._bot, self._port, self._panels, self._tasks = bot, port, panels, tasks
        self._next_pages: LRUCache[int, tuple[str, int]] = LRUCache(1000)  # of each person's long alert

    async def read(self, query: CallbackQuery, sender: Sender, is_admin: AdminCheck) -> None:
        """Returns once the tap is stored. Answering it is left to the background."""
        tap = self._panels.tap(sender, query)
        tap.chat.topics[tap.user] = sender.place.topic
        answer = await self._port.submit(Chosen(sender, query.data or "", tap.in_panel), is_admin)
        self._tasks.start(
            f"answer Telegram tap {query.id}", partial(self._respond, tap, query, sender, answer)
        )

    async def read_ephemeral(self, command: Command, command_id: int, is_admin: AdminCheck) -> None:
        tap = self._panels.tap(command.sender, command_id=command_id)
        answer = await self._port.submit(replace(command, unseen=True), is_admin)
        name = f"answer Telegram command {command.sender.input_id}"
        self._tasks.start(name, partial(self._respond_to_command, tap, command, answer))

    def dismiss(self, query: CallbackQuery) -> None:
        self._tasks.start(f"answer Telegram tap {query.id}", partial(self._answer, query, Answer()))

    async def _respond_to_command(self, tap: Tap, command: Command, answer: Answer) -> None:
        """If that fails, it is taken as an ordinary command, which the group is answered with a button."""
        answer = await _awaited(tap, answer)
        try:
            if answer.panel:
                await self._panels.show(tap, answer.panel)
            elif answer.url:
                link = Choice(_catalogue(tap.language)("button-open-chat"), "", url=answer.url)
                await self._panels.tell(tap, "✉️", ((link,),))
            elif answer.text:
                await self._panels.tell(tap, answer.text)
        except (NotNow, NotPrivate):
            await self._port.submit(replace(command, sender=_again(command.sender)))

    async def _respond(self, tap: Tap, query: CallbackQuery, sender: Sender, answer: Answer) -> None:
        answer = await _awaited(tap, answer)
        if tap.in_panel:
            # An edit has no deadline and may wait for budget, so the tap is answered without waiting for it.
            answering = self._answer(query, answer)
            editing = self._show(tap, sender, answer.panel) if answer.panel else self._panels.close(tap)
            await asyncio.gather(editing, answering)
        else:
            instead = await self._show(tap, sender, answer.panel) if answer.panel else None
            await self._answer(query, instead or answer)

    async def _show(self, tap: Tap, sender: Sender, panel: Panel) -> Answer | None:
        """None if the panel was shown, or else what to answer in its place."""
        try:
            await self._panels.show(tap, panel)
        except NotNow as why:
            seconds = max(1, math.ceil(why.seconds))
            return Answer(_catalogue(tap.language)(why.key, seconds=seconds), alert=True)
        except NotPrivate:
            return await self._port.submit(Chosen(_again(sender), panel.fallback))
        return None

    async def _answer(self, query: CallbackQuery, answer: Answer) -> None:
        text, alert = answer.text, answer.alert
        if units(text) > ALERT_LIMIT:
            text, alert = self._next_page(query, text), True
        try:
            await self._bot.answer_callback_query(
                query.id, text or None, show_alert=alert, url=answer.url or None
            )
        except REFUSALS as error:  # such as a tap that expired during a restart
            log.debug("Telegram refused the answer to a tap (%s).", error)
        except Exception as error:  # not worth a retry: the person can tap again sooner
            log.warning("Could not answer a tap on Telegram (%s).", error)

    def _next_page(self, query: CallbackQuery, text: str) -> str:
        say = _catalogue(query.from_user.language_code or "")
        room = ALERT_LIMIT - units("\n" + say("telegram-page", page=10, pages=99))
        pages = split_plain(text, room)
        last_text, page = self._next_pages.get(query.from_user.id, ("", 0))
        page = page % len(pages) if last_text == text else 0
        self._next_pages[query.from_user.id] = text, page + 1
        key = "telegram-page" if page + 1 < len(pages) else "telegram-last-page"
        return f"{pages[page]}\n{say(key, page=page + 1, pages=len(pages))}"


async def _awaited(tap: Tap, answer: Answer) -> Answer:
    try:
        return await asyncio.wait_for(answer.later(), SEND_SECONDS) if answer.later else answer
    except TimeoutError:
        return Answer(_catalogue(tap.language)("telegram-too-slow"), alert=True)


def _again(sender: Sender) -> Sender:
    return replace(sender, input_id=f"{sender.input_id} fallback")


def _catalogue(language: str) -> Catalogue:
    return catalogue(nearest_language(language))
