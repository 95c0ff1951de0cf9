"""The process that searches."""

import os
import signal
import subprocess
import sys
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import replace

import pytest

from brloh.ai import load_opponent
from brloh.chatbots.hub import search_process
from brloh.chatbots.hub.search_process import SearchProcess
from brloh.engine import new_game
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats


@pytest.fixture
def search():
    with closing(SearchProcess()) as process:
        yield process


async def test_it_plays_and_reviews_as_a_search_in_this_process_does(search):
    view = new_game("smecka", 4, teams=True, seed=3, first_seat=0).view(0)
    assert search.run(load_opponent("hard", 1).assess, view) == load_opponent("hard", 1).assess(view)
    async with running_hub(config=replace(seeded_config(), search=search.run)) as hub:
        alice = FakeChats(hub).alone()
        await alice.say("new smecka hard")
        await alice.room.play_until()
        assert "🏆" in alice.room.last
        await alice.say("review")
        assert "Review for Alice" in alice.room.last


def test_a_search_that_is_killed_is_repeated_at_once(search, tmp_path):
    marker = str(tmp_path / "killed once")
    script = f"import os\nif not os.path.exists({marker!r}): os.mkdir({marker!r}); os.kill(os.getpid(), 9)"
    first = search.run(os.getpid)
    search.run(exec, script, {})
    assert search.run(os.getpid) != first


def test_a_process_that_dies_is_replaced_until_it_is_closed(search):
    first = search.run(os.getpid)
    with pytest.raises(BrokenProcessPool):
        search.run(os._exit, 1)
    second = search.run(os.getpid)
    os.kill(second, signal.SIGKILL)
    assert len({os.getpid(), first, second, search.run(os.getpid)}) == 4
    search.close()
    with pytest.raises(ChildProcessError):
        search.run(os.getpid)


def test_a_search_that_hangs_is_ended(search, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr(search_process, "LONGEST_SEARCH", 0)
        search.run(signal.pause)
    assert search.run(abs, -1) == 1


def test_a_killed_bot_leaves_no_process():
    bot = f"from {search_process.__name__} import *; import os; SearchProcess().run(os.getpid); os._exit(9)"
    # The processes share the pipe for errors, so it closes only when all of them have ended.
    ended = subprocess.run([sys.executable, "-c", bot], capture_output=True, timeout=120)
    assert ended.returncode == 9 and b"Traceback" not in ended.stderr


def test_a_killed_bot_leaves_no_process_that_hangs_in_native_code():
    hang = "import ctypes, os; os.kill(os.getppid(), 9); ctypes.PyDLL(None).sleep(600)"  # holds the GIL
    bot = f"from {search_process.__name__} import *; SearchProcess().run(exec, {hang!r})"
    assert subprocess.run([sys.executable, "-c", bot], capture_output=True, timeout=30).returncode == -9


def test_it_obeys_sigterm_and_is_no_nicer_than_the_bot(search):
    assert search.run(signal.getsignal, signal.SIGTERM) == signal.SIG_DFL
    assert search.run(os.nice, 0) == os.nice(0)
