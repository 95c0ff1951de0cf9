"""The desk's order of work, and the process that searches."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from brloh.ai import load_opponent
from brloh.chatbots.hub import database_thread as desk_module
from brloh.chatbots.hub import search_process as study_module
from brloh.chatbots.hub.database_thread import Desk
from brloh.chatbots.hub.search_process import Study
from brloh.engine import new_game
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats


@pytest.mark.parametrize(("head_start", "order"), [(1000, ["tap", "mail"]), (0, ["mail", "tap"])])
async def test_a_tap_overtakes_other_work_by_its_head_start_and_no_more(monkeypatch, head_start, order):
    monkeypatch.setattr(desk_module, "HEAD_START", head_start)
    desk, busy, done = Desk(), threading.Event(), []
    errands = [
        asyncio.create_task(errand)
        for errand in (
            desk.do(busy.wait, urgent=True),
            desk.do(lambda: done.append("mail")),
            desk.do(lambda: done.append("tap"), urgent=True),
        )
    ]
    asyncio.get_running_loop().call_soon(busy.set)
    await asyncio.gather(*errands)
    with pytest.raises(ZeroDivisionError):
        await desk.do(lambda: 1 / 0)
    with pytest.raises(RuntimeError):
        await desk.do(lambda: next(iter(())))
    desk.close()
    assert done == order


async def test_search_in_the_study_plays_and_reviews_as_it_does_in_process():
    view = new_game("smecka", 4, teams=True, seed=3, first_seat=0).view(0)
    with Study() as study:
        assert study.run(load_opponent("hard", 1).assess, view) == load_opponent("hard", 1).assess(view)
        async with running_hub(config=replace(seeded_config(), offload=study.run)) as hub:
            alice = FakeChats(hub).alone()
            await alice.say("new smecka hard")
            await alice.room.play_until()
            assert "🏆" in alice.room.last
            await alice.say("review")
            assert alice.room.mail[-1].scene.kind == "chances"


def test_a_study_whose_process_dies_starts_another_until_it_is_closed():
    with Study() as study:
        first = study.run(os.getpid)
        with pytest.raises(ChildProcessError):
            study.run(os._exit, 1)
        second = study.run(os.getpid)
        os.kill(second, signal.SIGKILL)
        os.waitid(os.P_PID, second, os.WEXITED | os.WNOWAIT)
        assert len({os.getpid(), first, second, study.run(os.getpid)}) == 4
    with pytest.raises(ChildProcessError):
        study.run(os.getpid)


def test_a_study_that_hangs_is_ended(monkeypatch):
    with Study() as study:
        with monkeypatch.context() as patch, pytest.raises(ChildProcessError):
            patch.setattr(study_module, "LONGEST_WORK", 0)
            study.run(signal.pause)
        assert study.run(abs, -1) == 1


def test_a_killed_bot_leaves_no_process():
    bot = "import os; from brloh.chatbots.hub.search_process import Study; s = Study(); s.run(os.getpid); os._exit(9)"
    # The pipe for errors is shared, and so closes only when both processes have ended.
    ended = subprocess.run([sys.executable, "-c", bot], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (9, b"")
