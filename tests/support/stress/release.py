"""Opens a release's fixture: the bot's data folder, and both platforms as they were."""

import json
import random
import sys
import tarfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from unittest.mock import patch

from tests.support.matrix.people import Account
from tests.support.matrix.synapse import synapse
from tests.support.serving import Served
from tests.support.stress.deployment import Deployment
from tests.support.stress.players import TIMEOUT, MatrixPlayer, TelegramPlayer
from tests.support.stress.snapshot import RestoredUser, restore_chats
from tests.support.telegram.bot_api import TOKEN, Telegram

FIXTURES = Path(__file__).parents[2] / "stress/fixtures"


def saved_by(release):
    return json.loads((FIXTURES / f"release-{release}/chats.json").read_text(encoding="utf-8"))


_WITH_CLOCK_SET_BACK = """
import time
real_time = time.time
time.time = lambda: real_time() - {seconds}
from brloh.chatbots.cli import main
main()
"""


@asynccontextmanager
async def released_deployment(folder, release, **settings):
    """Gives the deployment, whose bot is not started yet, and the players by name.

    The bot's clock goes on from the moment that the release stopped, or its lobby would have expired.
    """
    matrix, chance = folder / "matrix", random.Random(0)
    fixture, saved = FIXTURES / f"release-{release}", saved_by(release)
    _unpack(fixture / "matrix.tar.xz", matrix)
    program = _WITH_CLOCK_SET_BACK.format(seconds=time.time() - saved["stopped_at"])
    async with AsyncExitStack() as stack:
        stack.enter_context(patch("tests.support.serving.BRLOH", [sys.executable, "-c", program]))
        homeserver = stack.enter_context(synapse(matrix, database=matrix / "synapse.db"))
        telegram = await stack.enter_async_context(Telegram())
        account = Account(homeserver.url, saved["bot"], "Brloh")
        bot = Served(folder, telegram_token=TOKEN, telegram_api_url=telegram.url, **account.login | settings)
        _unpack(fixture / "backup.tar.gz", bot.data_dir)
        login = bot.data_dir / "matrix/login.json"  # It names the homeserver, which now has another port.
        login.write_text(login.read_text().replace(saved["homeserver"], homeserver.url))

        members = restore_chats(telegram, saved["telegram"])
        players = {name: TelegramPlayer(member, chance) for name, member in members.items()}
        for device in saved["devices"]:
            name = device["name"]
            user = RestoredUser(Account(homeserver.url, device["id"], name), device, matrix)
            players[name] = MatrixPlayer(user, saved["players"][name]["chat"], account, chance)
            user.timeout = TIMEOUT
            user.start_syncing()
            stack.push_async_callback(user.close)
            await user.until(lambda user=user: user.posts)
        for name, player in saved["players"].items():
            players[name].sent = list(player["sent"])
            players[name].answered = set(map(tuple, player["answered"]))
        yield Deployment(bot, telegram, None, {}, account, chance), players


def _unpack(file, folder):
    with tarfile.open(file) as archive:
        archive.extractall(folder, filter="data")
