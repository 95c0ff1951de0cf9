"""A host that sleeps, and a clock that jumps."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from brloh.chatbots.hub.clock import SteadyClock
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.play.model import Stage
from tests.support.serving import Time, running_hub
from tests.support.table.chats import FakeChats


@asynccontextmanager
async def ticking_by_itself(hub):
    task = asyncio.create_task(hub.keep_ticking())
    await asyncio.sleep(0)
    try:
        yield
    finally:
        task.cancel()


@pytest.mark.parametrize("gap", [16 * 60, 30 * DAY])
async def test_a_gap_between_ticks_costs_nobody_a_turn_or_a_game(gap):
    async with running_hub() as hub, ticking_by_itself(hub):
        room = FakeChats(hub).group()
        await room.start("smecka")
        moves = room.table.game.moves_played
        for _ in range(2):  # The first would bring the reminder, and the second the AI's move.
            await room.chats.wait(gap)
        assert (room.table.stage, room.table.game.moves_played) == (Stage.PLAYING, moves)
        for _ in range(25):
            await room.chats.wait(5)
        assert room.table.game.moves_played == moves and "the game sleeps" in room.last
        for name in ("Alice", "Bob"):
            await room.player(name).say("resume")
        assert room.table.running


async def test_an_input_that_comes_before_the_first_tick_sees_the_gap_too():
    async with running_hub() as hub, ticking_by_itself(hub):
        hub.time.now += 600
        assert (await hub.apply(lambda step: None)).up_since == hub.time.now


def test_a_clock_that_is_set_back_delays_nothing_by_more_than_a_ninth_and_is_rejoined(caplog):
    wall, elapsed = Time(), Time(0)
    clock = SteadyClock(wall, elapsed)

    def after(seconds):
        wall.now, elapsed.now = wall.now + seconds, elapsed.now + seconds
        return clock()

    start = after(5)
    assert start == wall.now
    wall.now -= 2 * 3600
    assert after(100) == start + 90
    assert after(20 * 3600) == wall.now
    assert caplog.text.count("set back by 7200 s") == 1
