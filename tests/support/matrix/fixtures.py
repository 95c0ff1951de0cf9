"""Fixtures for any test that needs Matrix."""

import pytest

from tests.support.matrix.people import People
from tests.support.matrix.synapse import synapse


@pytest.fixture(scope="session")
def homeserver(tmp_path_factory):
    with synapse(tmp_path_factory.mktemp("synapse")) as server:
        yield server


@pytest.fixture
async def people(homeserver):
    async with People(homeserver) as made:
        yield made
