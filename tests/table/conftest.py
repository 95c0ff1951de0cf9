from dataclasses import replace

import pytest

from brloh.ai import load_opponent
from tests.serving import running_hub, seeded_house
from tests.table.night import Night


@pytest.fixture
async def night(caplog):
    # The scripted player, so that new weights do not change these games.
    house = replace(seeded_house(), opponent=lambda game, level, seed: load_opponent("scripted", seed))
    async with running_hub(house=house) as hub:
        yield Night(hub)
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture(params=["buttons", "words"])
def room(request, night):
    """A group, on a platform with buttons and on one without."""
    return night.group(request.param)
