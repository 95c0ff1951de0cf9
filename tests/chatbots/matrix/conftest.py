import pytest

from tests.support.matrix.proxy import proxy_to
from tests.support.matrix.running_bot import running_bot
from tests.support.matrix.scripted_port import ScriptedPort, settings_for


@pytest.fixture
async def bot(people):
    return await people.account()


@pytest.fixture
def settings(bot, tmp_path):
    return settings_for(bot, tmp_path)


@pytest.fixture
async def port(settings):
    """The adapter, running without tables."""
    async with ScriptedPort().serving(settings) as running:
        yield running


@pytest.fixture
async def proxy(homeserver):
    async with proxy_to(homeserver) as running:
        yield running


@pytest.fixture
async def brloh(bot, settings):
    """The adapter, running with real tables."""
    async with running_bot(bot, settings) as running:
        yield running
