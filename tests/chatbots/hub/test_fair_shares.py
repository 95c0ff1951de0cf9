"""Whose search goes next."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing
from dataclasses import replace

from brloh.chatbots.hub.jobs import urgency
from brloh.chatbots.hub.search_process import SearchProcess
from brloh.chatbots.table.core.step import Job, Urgency
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats


class HeldSearch(SearchProcess):
    """Notes each search in place of running it. The first lasts until it is released."""

    def __init__(self):
        super().__init__()
        self.order, self.begun, self.released = [], threading.Event(), threading.Event()

    def run_once(self, seconds, search, /, *arguments):
        self.order.append(search)
        self.begun.set()
        assert self.released.wait(60)

    async def until_waiting(self, count):
        async with asyncio.timeout(60):
            while len(self._turns._waiting) < count:  # noqa: ASYNC110 (it changes on other threads)
                await asyncio.sleep(0.001)


@asynccontextmanager
async def searching():
    with closing(HeldSearch()) as search:
        async with running_hub() as hub:

            async def ask(name, urgency, owner):
                def work():
                    search.run(name)
                    return lambda step: None

                job = Job("", name, work, slow=True, urgency=urgency, owner=owner)
                await hub.apply(lambda step: step.jobs.append(job))
                await asyncio.to_thread(search.begun.wait, 60)

            try:
                yield search, ask
            finally:
                search.released.set()
                await hub.wait_for_jobs()


async def test_moves_go_first_then_hints_then_reviews_and_people_take_turns():
    async with searching() as (search, ask):
        for number in range(1, 31):
            await ask(f"Eve's review {number}", Urgency.REVIEW, "Eve")
        await ask("Ann's review", Urgency.REVIEW, "Ann")
        await ask("Eve's hint", Urgency.HINT, "Eve")
        await ask("a move", Urgency.MOVE, "")
        await search.until_waiting(3)
    assert search.order[:5] == ["Eve's review 1", "a move", "Eve's hint", "Ann's review", "Eve's review 2"]
    assert len(search.order) == 33


async def test_a_crowd_of_reviewers_leaves_a_thread_for_a_move():
    async with searching() as (search, ask):
        for number in range(40):
            await ask(f"review {number}", Urgency.REVIEW, str(number))
        await ask("a move", Urgency.MOVE, "")
        await search.until_waiting(16)
    assert search.order[1] == "a move"


async def test_each_search_of_a_game_says_how_urgent_it_is():
    seen = []

    def search(work, *arguments):
        seen.append(urgency.get())
        return work(*arguments)

    async with running_hub(config=replace(seeded_config(), search=search)) as hub:
        alice = FakeChats(hub).alone()
        await alice.say("new smecka hard")
        await alice.say("hint yes")
        assert seen[-1] is Urgency.HINT
        await alice.room.play_until()
        assert seen[-1] is Urgency.MOVE
        await alice.say("review")
        assert seen[-1] is Urgency.REVIEW
