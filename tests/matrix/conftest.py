import pytest

from tests.matrix.desk import Desk, settings_for
from tests.matrix.party import open_den
from tests.matrix.proxy import proxy_to


@pytest.fixture
async def bot(people):
    return await people.account()


@pytest.fixture
def settings(bot, tmp_path):
    return settings_for(bot, tmp_path)


@pytest.fixture
async def desk(settings):
    """The adapter, running without tables."""
    async with Desk().serving(settings) as running:
        yield running


@pytest.fixture
async def proxy(homeserver):
    async with proxy_to(homeserver) as running:
        yield running


@pytest.fixture
async def den(bot, settings):
    """The adapter, running with real tables."""
    async with open_den(bot, settings) as running:
        yield running
