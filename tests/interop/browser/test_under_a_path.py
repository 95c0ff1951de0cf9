import random
from urllib.parse import quote

from tests.support.matrix.synapse import free_port
from tests.support.serving import Served
from tests.support.stress.deployment import Deployment
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.web.browser import Visitor
from tests.support.web.sockets import init_data


async def test_the_mini_app_plays_at_an_address_with_a_path_and_no_last_slash(browser, tmp_path):
    url = f"http://127.0.0.1:{(port := free_port())}/cards"
    async with Telegram() as telegram:
        settings = {"telegram_api_url": telegram.url, "web_url": url, "web_listen": port}
        async with Served(tmp_path, telegram_token=TOKEN, **settings) as bot:
            deployment = Deployment(bot, telegram, None, {}, None, random.Random(0))
            [anna] = deployment.private_chat("Anna")
            await deployment.deal("smecka", [anna])
            await anna.until(lambda: anna.member.board)
            launch = quote(init_data(anna.member.user.id, ""))
            visitor = await Visitor.at(browser, f"{url}#tgWebAppData={launch}")
            await visitor.press("Your turn")
            await visitor.play(1)
            await visitor.page.reload()
            await visitor.is_asked()
            assert visitor.page.url.startswith(f"{url}/") and not visitor.errors
