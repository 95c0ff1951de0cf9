"""Background tasks."""

import asyncio
from unittest.mock import AsyncMock

from brloh.chatbots.delivery.notes import Note
from brloh.chatbots.delivery.retries import Outage
from brloh.chatbots.delivery.tasks import StoredTasks, Tasks
from tests.support.telegram.scripted_port import ScriptedPort


async def test_the_same_work_runs_once_at_a_time_and_its_failure_is_only_logged(caplog):
    work = AsyncMock(side_effect=Outage("status 502"))
    async with asyncio.TaskGroup() as group:
        tasks = Tasks(group)
        tasks.start("join", work)
        tasks.start("join", work)
    assert work.await_count == 1 and caplog.messages == ["Could not join (status 502)."]


async def test_a_stored_task_that_did_not_finish_runs_after_a_restart():
    note, work = Note(ScriptedPort(), "joins", dict[str, int]), AsyncMock(side_effect=[Outage(), None])
    async with asyncio.TaskGroup() as group:
        await StoredTasks(Tasks(group), note, "join", work).add("room", 1)
    assert await note.read() == {"room": 1}
    async with asyncio.TaskGroup() as group:
        await StoredTasks(Tasks(group), note, "join", work).resume()
    assert work.await_count == 2 and await note.read() is None


async def test_a_value_that_comes_while_its_task_runs_is_not_lost():
    note, done = Note(ScriptedPort(), "joins", dict[str, int]), []

    async def work(key, value):
        done.append(value)
        if value == 1:
            await joins.add(key, 2)

    async with asyncio.TaskGroup() as group:
        joins = StoredTasks(Tasks(group), note, "join", work)
        await joins.add("room", 1)
    assert done == [1, 2]
