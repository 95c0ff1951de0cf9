"""Joins the terminal adapter to a hub of its own, and picks up a game that was left unfinished."""

import asyncio
import getpass
import os
import sys
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from brloh.chatbots.hub.hub import Hub, open_hub
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.storage.database import InUse
from brloh.chatbots.table.core.step import Step, TableConfig
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.play.model import Stage
from brloh.chatbots.table.play.rules.finding import table_at
from brloh.chatbots.terminal import PLATFORM, Terminal
from brloh.chatbots.text.catalogue import nearest_language
from brloh.engine import InvalidInput, find_game


def _game_title(text: str) -> str | None:
    try:
        return find_game(text).title
    except InvalidInput:
        return None


def run_in_terminal(session: Awaitable[None]) -> None:
    with asyncio.Runner() as runner:
        runner.get_loop().set_exception_handler(_report_unless_interrupted)
        runner.get_loop().run_until_complete(session)  # Under `run`, Ctrl-C could not interrupt input().


def _report_unless_interrupted(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Ctrl-C ends whichever task was running, and that is no fault of the task's."""
    if not isinstance(context.get("exception"), KeyboardInterrupt):
        loop.default_exception_handler(context)


async def run_session(
    config: TableConfig, database: Path | None, command: str, topic: str, language: str | None
) -> None:
    """It begins with `command`. Each `topic` keeps its own unfinished game, which replaces a `new` one."""
    async with local_hub(database, config) as (hub, notices):
        await hub.run(_play(hub, ["terminal-how", *notices], command, topic, language))


@asynccontextmanager
async def local_hub(database: Path | None, config: TableConfig) -> AsyncIterator[tuple[Hub, list[str]]]:
    """In memory if another window has the database. The list has the key of the message that says so."""
    async with AsyncExitStack() as stack:
        try:
            hub, notices = await stack.enter_async_context(open_hub(database, config)), []
        except InUse:
            hub, notices = await stack.enter_async_context(open_hub(None, config)), ["terminal-not-kept"]
        yield hub, notices


async def _play(hub: Hub, notices: list[str], command: str, topic: str, language: str | None) -> None:
    async def catch_up() -> None:
        await hub.tick()
        await hub.wait_for_jobs()

    def arrive(step: Step) -> None:
        place, usual = sender.place, usual_language()
        chat = step.store.get(Chat, place.chat_key) or Chat(
            key=place.chat_key, style=sender.style, language=usual
        )
        terminal.language = chat.language = language or chat.language
        step.store.add(chat)
        if (table := table_at(step, place)) and table.stage is Stage.PLAYING and command.startswith("new"):
            notices.append("terminal-resumed")

    terminal = Terminal(
        HubPort(hub, PLATFORM), catch_up, name=login_name(), topic=topic, game_title=_game_title
    )
    sender = terminal.sender
    await catch_up()
    await hub.apply(arrive)
    await terminal.greet(notices)
    await terminal.enter("table" if "terminal-resumed" in notices else command)
    await terminal.read_lines(until_result=not sys.stdin.isatty())


def usual_language() -> str:
    return nearest_language(os.environ.get("LC_ALL") or os.environ.get("LANG", ""))


def login_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (KeyError, OSError):
        return ""
