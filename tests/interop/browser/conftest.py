from urllib.parse import urlencode

import pytest

from tests.support.web.browser import Visitor, open_browser
from tests.support.web.site import chats, slip
from tests.support.web.sockets import link_of

__all__ = ["chats", "slip"]


@pytest.fixture
async def browser():
    async with open_browser() as opened:
        yield opened


@pytest.fixture
async def visit(browser, chats):
    """`await visit(player)` opens the link that `web` gives them."""
    visitors = []

    async def visit(player, **options):
        link = urlencode(await link_of(player))
        visitors.append(await Visitor.at(browser, f"{chats.address}/#{link}", **options))
        return visitors[-1]

    yield visit
    assert not [error for visitor in visitors for error in visitor.errors]
