"""Submits a tap, and answers it: with a toast, an alert in pages, or a panel."""

import asyncio
import math
from dataclasses import replace
from functools import partial

from cachetools import LRUCache
from telegram import Bot, CallbackQuery

from brloh.chatbots.contract.inputs import Chosen, Sender
from brloh.chatbots.contract.outputs import Answer, Panel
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
        tap = self._panels.tap(query, sender)
        answer = await self._port.submit(Chosen(sender, query.data or "", tap.in_panel), is_admin)
        self._tasks.start(f"answer Telegram tap {query.id}", partial(self._respond, tap, answer))

    def dismiss(self, query: CallbackQuery) -> None:
        self._tasks.start(f"answer Telegram tap {query.id}", partial(self._answer, query, Answer()))

    async def _respond(self, tap: Tap, answer: Answer) -> None:
        if answer.later:
            try:
                answer = await asyncio.wait_for(answer.later(), SEND_SECONDS)
            except TimeoutError:
                answer = Answer(_catalogue(tap.query)("telegram-too-slow"), alert=True)
        if tap.in_panel:
            # An edit has no deadline and may wait for budget, so the tap is answered without waiting for it.
            answering = self._answer(tap.query, answer)
            editing = self._show(tap, answer.panel) if answer.panel else self._panels.close(tap)
            await asyncio.gather(editing, answering)
        else:
            instead = await self._show(tap, answer.panel) if answer.panel else None
            await self._answer(tap.query, instead or answer)

    async def _show(self, tap: Tap, panel: Panel) -> Answer | None:
        """None if the panel was shown, or else what to answer in its place."""
        try:
            await self._panels.show(tap, panel)
        except NotNow as why:
            seconds = max(1, math.ceil(why.seconds))
            return Answer(_catalogue(tap.query)(why.key, seconds=seconds), alert=True)
        except NotPrivate:
            sender = replace(tap.sender, input_id=f"{tap.sender.input_id} fallback")
            return await self._port.submit(Chosen(sender, panel.fallback))
        return None

    async def _answer(self, query: CallbackQuery, answer: Answer) -> None:
        text, alert = answer.text, answer.alert
        if units(text) > ALERT_LIMIT:
            text, alert = self._next_page(query, text), True
        try:
            await self._bot.answer_callback_query(query.id, text or None, show_alert=alert)
        except REFUSALS as error:  # such as a tap that expired during a restart
            log.debug("Telegram refused the answer to a tap (%s).", error)
        except Exception as error:  # not worth a retry: the person can tap again sooner
            log.warning("Could not answer a tap on Telegram (%s).", error)

    def _next_page(self, query: CallbackQuery, text: str) -> str:
        say = _catalogue(query)
        room = ALERT_LIMIT - units("\n" + say("telegram-page", page=10, pages=99))
        pages = split_plain(text, room)
        last_text, page = self._next_pages.get(query.from_user.id, ("", 0))
        page = page % len(pages) if last_text == text else 0
        self._next_pages[query.from_user.id] = text, page + 1
        key = "telegram-page" if page + 1 < len(pages) else "telegram-last-page"
        return f"{pages[page]}\n{say(key, page=page + 1, pages=len(pages))}"


def _catalogue(query: CallbackQuery) -> Catalogue:
    return catalogue(nearest_language(query.from_user.language_code or ""))
