"""Whose event goes next on an account with Synapse's default limit, in injected time."""

import asyncio
import itertools
from collections import defaultdict

import pytest

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.matrix.budget import TICK, TIDYING, Budget
from tests.support.matrix.scripted_port import ScriptedPort
from tests.support.telegram.clock import VirtualClock


class Account:
    def __init__(self):
        self.port, self.clock, self.tasks = ScriptedPort(), VirtualClock(), []
        self.budget, self.sent = Budget(self.port, 12, self.clock), defaultdict(list)
        self.start(self.budget.run())

    def start(self, work):
        self.tasks.append(asyncio.create_task(work))

    async def send(self, message, *, events=1, asked=False):
        queued = self.port.post(message)
        if asked:
            self.budget.hurry(message.to)
        async with self.budget.turn(message.to):
            for _ in range(events):
                await self.budget.take(message.to)
                self.sent[message.text].append(self.clock.now())
            await self.port.delivered(queued)

    def keep_sending(self, message, **options):
        async def forever():
            while True:
                await self.send(message, **options)

        self.start(forever())

    async def wait(self, seconds):
        for _ in range(int(seconds / TICK)):
            for _ in range(5):
                await asyncio.sleep(0)
            self.clock.advance(TICK)

    def longest_silence(self, text):
        return max(b - a for a, b in itertools.pairwise([0, *self.sent[text], self.clock.now()]))


@pytest.fixture
async def account():
    yield (made := Account())
    for task in made.tasks:
        task.cancel()


def turn_of(name):
    return Message(Person("matrix", name), name, table=name, calls=(Person("matrix", name),))


def answer(room):
    return Message(Place("matrix", room), "answer")


async def test_lively_tables_starve_no_room_and_delay_no_answer(account):
    for name in ("ann", "ben"):
        account.keep_sending(turn_of(name), events=2)
        account.keep_sending(Message(Place("matrix", name), f"{name}'s room", table=name, role=Role.BOARD))
    for _ in range(10):
        await account.wait(47)
        asked = account.clock.now()
        account.start(account.send(answer("other"), asked=True))
        await account.wait(13)
        assert account.sent["answer"][-1] == asked
    assert max(account.longest_silence(f"{name}'s room") for name in ("ann", "ben")) <= 60
    assert abs(len(account.sent["ann"]) - len(account.sent["ben"])) <= 10  # One had the first burst.
    assert len(account.sent["ann"]) > len(account.sent["ann's room"])
    times = sorted(itertools.chain(*account.sent.values()))
    assert len(times) > 120 and all(time >= 5 * (count - 10) for count, time in enumerate(times, 1))


async def test_a_flood_of_commands_leaves_a_game_its_share(account):
    account.keep_sending(answer("noisy"), asked=True)
    account.keep_sending(turn_of("ann"))
    await account.wait(600)
    assert account.longest_silence("ann") <= 30


async def test_tidying_waits_for_a_lull_and_an_unused_turn_costs_nothing(account):
    for _ in range(20):
        await account.send(turn_of("ann"), events=0)
    assert not account.budget.is_short
    account.start(account.send(turn_of("ann"), events=20))
    account.start(account.budget.take(TIDYING))
    await account.wait(65)
    assert len(account.sent["ann"]) == 20 and not account.tasks[-1].done()
    await account.wait(30)
    assert account.tasks[-1].done()
