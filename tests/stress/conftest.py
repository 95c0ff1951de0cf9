import pytest

from tests.support.stress.deployment import open_deployment


@pytest.fixture
async def deployment(homeserver, tmp_path):
    async with open_deployment(homeserver, tmp_path) as opened:
        yield opened
    print(opened.bot.log)
