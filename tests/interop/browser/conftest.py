import pytest

from tests.support.web.browser import open_browser


@pytest.fixture
async def browser():
    async with open_browser() as opened:
        yield opened
