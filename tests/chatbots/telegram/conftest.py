import pytest

from tests.support.telegram.bot_api import Telegram
from tests.support.telegram.clock import VirtualClock
from tests.support.telegram.running_bot import running_bot
from tests.support.telegram.scripted_port import ScriptedPort, adapter


@pytest.fixture
async def telegram():
    async with Telegram(clock=VirtualClock()) as server:
        yield server


@pytest.fixture
async def port(telegram):
    """A scripted port, with the adapter serving it."""
    scripted = ScriptedPort()
    async with adapter(telegram, scripted):
        yield scripted


@pytest.fixture
def seed():
    return 0


@pytest.fixture
async def brloh(telegram, seed):
    """The whole bot."""
    async with running_bot(telegram, seed, real_pictures=False) as running:
        yield running


@pytest.fixture
def anna(telegram):
    return telegram.member(telegram.group(), "Anna")


@pytest.fixture
def ben(telegram, anna):
    return telegram.member(anna.chat, "Ben")
