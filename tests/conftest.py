import gc
import os

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.support.matrix.fixtures import homeserver, people  # noqa: F401 (one Synapse for the whole run)

collect_ignore = ["interop", "container"]  # They need more than Python, and have their own make targets.

gc.set_threshold(50_000, 20, 20)  # as the brloh command does

# Each of these starts whole programs, trains, or plays whole games through Synapse.
SLOW = (
    "tests/stress/",
    "tests/ai/training/",
    "tests/ai/rl/",
    "tests/chatbots/cli/",
    "tests/chatbots/matrix/test_faults.py",
    "tests/chatbots/matrix/test_games.py",
    "tests/test_examples.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker("slow")
