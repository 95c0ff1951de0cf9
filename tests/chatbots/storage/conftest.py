import pytest

from tests.support.serving import running_hub
from tests.support.table.chats import FakeChats


@pytest.fixture
async def database(tmp_path):
    """A closed database with one live game."""
    path = tmp_path / "data" / "brloh.db"
    async with running_hub(path) as hub:
        await FakeChats(hub).group().start("smecka")
    return path
