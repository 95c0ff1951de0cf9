"""`brloh play --web`: the page for one person on this machine, with a hub of its own."""

import asyncio
import os
import sys
import webbrowser
from dataclasses import replace
from pathlib import Path

from brloh.chatbots.cli.terminal_session import local_hub, login_name, usual_language
from brloh.chatbots.contract.addresses import Style
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.live import PLATFORM
from brloh.chatbots.hub.hub import Hub
from brloh.chatbots.hub.live import HubLivePort
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.settings import Listen
from brloh.chatbots.table.core.commands import Words
from brloh.chatbots.table.core.step import Step, TableConfig
from brloh.chatbots.table.page import access
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import lobbies, turns
from brloh.chatbots.table.play.commands import New
from brloh.chatbots.table.play.handlers.lobby import open_table
from brloh.chatbots.table.play.model import Setup, Stage
from brloh.chatbots.table.play.rules.finding import table_at
from brloh.chatbots.text.catalogue import catalogue
from brloh.chatbots.web import open_site

STYLE = Style(prefix="/", buttons=True, has_other_people=False)


async def run_session(
    config: TableConfig, database: Path | None, words: str, topic: str, language: str | None, port: int
) -> None:
    """`words` follow `new`. Each `topic` keeps its own unfinished game."""
    async with local_hub(database, replace(config, web_url="local")) as (hub, notices):
        site = open_site(HubPort(hub, PLATFORM), HubLivePort(hub), Listen("127.0.0.1", port))
        async with site as number:
            secrets = await _sit_down(hub, words, topic, language or usual_language())
            address = f"http://127.0.0.1:{number}/#{secrets}"
            say = catalogue(language or usual_language())
            print(*map(say, notices), say("page-open", link=address), sep="\n", flush=True)
            if sys.stdout.isatty() and (os.environ.get("DISPLAY") or sys.platform != "linux"):
                await asyncio.to_thread(webbrowser.open, address)
            await hub.run(hub.keep_ticking())


async def _sit_down(hub: Hub, words: str, topic: str, language: str) -> str:
    """Returns the secret part of the page's address. Without `words`, it opens at the home."""
    sender = Sender(
        access.LOCAL, login_name(), replace(access.home_place(access.LOCAL), topic=topic), STYLE, private=True
    )
    secrets = []

    def sit_down(step: Step) -> None:
        request, table = Request(step, sender), table_at(step, sender.place)
        request.chat.language = language
        request.save()
        say, named = catalogue(language), step.config.named
        if words:
            if table is None or table.stage is Stage.OVER:
                table = open_table(request, New.read(Words(words, say, named)).applied(Setup(), say, named))
                if table.setup.game:
                    lobbies.start(step, table)
            secrets.append(f"code={turns.watch_code(step, table)}")
        secrets.append(f"key={access.issue_key(request)}")

    await hub.apply(sit_down)
    return "&".join(secrets)
