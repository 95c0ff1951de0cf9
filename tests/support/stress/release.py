"""Opens `tests/stress/fixtures/release-1`: the bot's data folder, and both platforms as they were."""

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

FIXTURE = Path(__file__).parents[2] / "stress/fixtures/release-1"
BACKUP = FIXTURE / "backup.tar.gz"
SAVED = json.loads((FIXTURE / "chats.json").read_text(encoding="utf-8"))

_WITH_CLOCK_SET_BACK = """
import time
real_time = time.time
time.time = lambda: real_time() - {seconds}
from brloh.chatbots.cli import main
main()
"""


@asynccontextmanager
async def released_deployment(folder):
    """Gives the deployment, whose bot is not started yet, and the players by name.

    The bot's clock goes on from the moment that the release stopped, or its lobby would have expired.
    """
    matrix, chance = folder / "matrix", random.Random(0)
    _unpack(FIXTURE / "matrix.tar.xz", matrix)
    program = _WITH_CLOCK_SET_BACK.format(seconds=time.time() - SAVED["stopped_at"])
    async with AsyncExitStack() as stack:
        stack.enter_context(patch("tests.support.serving.BRLOH", [sys.executable, "-c", program]))
        homeserver = stack.enter_context(synapse(matrix, database=matrix / "synapse.db"))
        telegram = await stack.enter_async_context(Telegram())
        account = Account(homeserver.url, SAVED["bot"], "Brloh")
        bot = Served(folder, telegram_token=TOKEN, telegram_api_url=telegram.url, **account.login)
        _unpack(BACKUP, bot.data_dir)
        login = bot.data_dir / "matrix/login.json"  # It names the homeserver, which now has another port.
        login.write_text(login.read_text().replace(SAVED["homeserver"], homeserver.url))

        members = restore_chats(telegram, SAVED["telegram"])
        players = {name: TelegramPlayer(member, chance) for name, member in members.items()}
        for device in SAVED["devices"]:
            name = device["name"]
            user = RestoredUser(Account(homeserver.url, device["id"], name), device, matrix)
            players[name] = MatrixPlayer(user, SAVED["players"][name]["chat"], account, chance)
            user.timeout = TIMEOUT
            user.start_syncing()
            stack.push_async_callback(user.close)
            await user.until(lambda user=user: user.posts)
        for name, saved in SAVED["players"].items():
            players[name].sent = list(saved["sent"])
            players[name].answered = set(map(tuple, saved["answered"]))
        yield Deployment(bot, telegram, None, {}, account, chance), players


def _unpack(file, folder):
    with tarfile.open(file) as archive:
        archive.extractall(folder, filter="data")
