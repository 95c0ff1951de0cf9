"""Two browsers and a Telegram player at one table of `brloh serve`, through every kind of interruption."""

import asyncio
import random
from urllib.parse import quote

import aiohttp

from brloh.chatbots.table.play.model import Stage
from tests.support.matrix.synapse import free_port
from tests.support.serving import Served
from tests.support.stress.deployment import Deployment
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.web.browser import Visitor
from tests.support.web.sockets import init_data

ODD_NAME = "<img src=x>"


async def test_a_game_of_pairs_outlasts_a_reload_a_second_tab_a_lost_connection_and_a_kill(browser, tmp_path):
    port, metrics = free_port(), free_port()
    url = f"http://127.0.0.1:{port}"
    async with Telegram() as telegram:
        telegram.api.has_main_web_app = True
        settings = {"web_url": url, "web_listen": str(port), "metrics_listen": str(metrics)}
        async with Served(tmp_path, telegram_token=TOKEN, telegram_api_url=telegram.url, **settings) as bot:
            deployment = Deployment(bot, telegram, None, {}, None, random.Random(0))
            anna, ben, cyril = players = deployment.group("Anna", ODD_NAME, "Cyril")
            game = await deployment.deal("smecka teams", players)
            button = await anna.until(lambda: next((b for b in anna.member.board.buttons if b.url), None))
            code = button.url.removeprefix("https://t.me/brloh_bot?startapp=")

            # One comes through the Mini App, one by a personal link, and one watches.
            first = await Visitor.at(
                browser, f"{url}/#tgWebAppData={quote(init_data(anna.member.user.id, code))}", 1
            )
            await ben.member.in_private().command("start")
            await ben.say("web")
            link = (
                await ben.until(lambda: [m for m in ben.member.in_private().sees() if "#code" in m.text])
            )[0].text.split()[-1]
            second, spectator = (
                await Visitor.at(browser, link, 2),
                await Visitor.at(browser, f"{url}/#code={code}"),
            )

            async def with_faults():
                await first.play(1)
                await first.is_asked()
                await first.page.reload()
                await first.play(1)
                await first.is_asked()
                await bot.restart(kill=True)
                await first.page.locator(".status").wait_for(state="detached")
                await first.play()

            async def with_two_tabs():
                tab = await Visitor.at(browser, link, 3)
                await tab.play(1)
                await tab.page.evaluate("window.sockets.at(-1).onmessage = null")  # as a phone that has slept
                await second.page.reload()
                await second.play()
                await tab.page.locator(".result").wait_for()

            async with asyncio.TaskGroup() as tasks:
                for part in (with_faults(), with_two_tabs(), cyril.play(lambda *_: asyncio.sleep(0))):
                    tasks.create_task(part)

            assert not await spectator.is_asked()
            assert (
                ODD_NAME in await spectator.text(".table")
                and not await spectator.page.locator("[src=x]").count()
            )
            table = game.table()
            assert table.stage is Stage.OVER and table.game.over and not table.stand_ins
            async with aiohttp.ClientSession() as session:
                figures = await (await session.get(f"http://127.0.0.1:{metrics}/metrics")).text()
                assert await (await session.get(f"{url}/healthz")).json() == {"telegram": True}
    assert "brloh_step_seconds_count" in figures and "Anna" not in figures
    assert code not in bot.log and link.rpartition("=")[2] not in bot.log and "ERROR" not in bot.log
    assert not first.errors + second.errors + spectator.errors
