"""A simulated club's season through each real adapter."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

from brloh.chatbots import matrix
from brloh.chatbots.contract.addresses import Person
from tests.support.matrix.scripted_port import InstantClock, settings_for
from tests.support.stress.club import NAMES, Club
from tests.support.telegram.bot_api import Telegram
from tests.support.telegram.clock import VirtualClock
from tests.support.telegram.scripted_port import adapter


async def check_season(club):
    figures = club.figures(await club.play_season())
    print(figures)
    assert figures["played"] >= 0.9 * figures["willing"] and figures["restarts"] > 1
    assert figures["unearned"] == figures["rung at night"] == 0
    assert figures["most posts in a day"] <= 3


async def test_a_season_on_telegram(tmp_path):
    async def write(member, text, private):
        await (member.in_private() if private else member).command(text)

    async with (
        Telegram(clock=VirtualClock()) as telegram,
        telegram.clock.skipping(telegram),
        Club(tmp_path, "telegram", partial(adapter, telegram)) as club,
    ):
        group = telegram.group()
        for name in NAMES:
            member = telegram.member(group, name)
            club.enrol(name, Person("telegram", str(member.user.id)), partial(write, member))
        await check_season(club)


async def test_a_season_on_matrix(tmp_path, people):
    bot, users = await people.account(), await people(*NAMES)

    @asynccontextmanager
    async def serving(port):
        task = asyncio.create_task(matrix.serve(port, settings_for(bot, tmp_path), InstantClock()))
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def write(user, text, private):
        await user.say(await user.room_with(bot) if private else room, f"!{text}")

    async with Club(tmp_path, "matrix", serving) as club:
        room = await users[0].open_room(*users[1:], bot)
        for user in users:
            club.enrol(user.name, Person("matrix", user.id), partial(write, user))
        await check_season(club)
