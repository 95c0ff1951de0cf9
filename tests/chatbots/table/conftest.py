from dataclasses import replace

import pytest

from brloh.ai import load_opponent
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats


@pytest.fixture
async def chats(caplog):
    # The scripted player, so that new weights do not change these games.
    config = replace(seeded_config(), opponent=lambda game, level, seed: load_opponent("scripted", seed))
    async with running_hub(config=config) as hub:
        yield FakeChats(hub)
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture(params=["buttons", "words"])
def room(request, chats):
    """A group, on a platform with buttons and on one without."""
    return chats.group(request.param)
