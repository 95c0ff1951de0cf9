import pytest

from tests.stress.venue import open_venue


@pytest.fixture
async def venue(homeserver, tmp_path):
    async with open_venue(homeserver, tmp_path) as opened:
        yield opened
    print(opened.bot.log)
