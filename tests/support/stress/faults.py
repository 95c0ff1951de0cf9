"""Things that go wrong around a serving bot. Each function asserts that the games come through."""

import asyncio
import resource
import time
from contextlib import AsyncExitStack, contextmanager

from tests.support.stress.players import TelegramGuest
from tests.support.stress.relay import SLOW
from tests.support.stress.seatings import encrypted_room, telegram_group

MOVES_MEANWHILE = 3


async def outages(deployment, plan, *, seconds=0, pause=0):
    """Spoil each (platform, fault) in turn, for at least `seconds`. People think for `pause` seconds.

    Returns, for each, the bot's attempts, the moves on the other platform, and the seconds to recover.
    """
    found, resting = {}, set()

    async def think(guest, _):
        await deployment.until(lambda: guest.person.platform not in resting)
        await asyncio.sleep(pause)

    async def advance(platform, rest_afterwards=True):
        """Only the platform that is being watched plays, or a fast one would use up the machine."""
        resting.discard(platform)
        await deployment.stir()
        await deployment.advance(MOVES_MEANWHILE, platform)
        resting.update([platform] * rest_afterwards)

    async def spoil(platform, fault):
        relay, [other] = deployment.relays[platform], set(deployment.relays) - {platform}
        async with relay.failing(fault):
            before = deployment.moves(other)
            resting.clear()
            lasting = relay.tried(1 if fault == SLOW else 2), asyncio.sleep(seconds)
            await asyncio.gather(advance(other, rest_afterwards=not seconds), *lasting)
            meanwhile = deployment.moves(other) - before
            resting.add(other)
        ended = time.monotonic()
        await advance(platform)
        found[platform, fault] = relay.attempts, meanwhile, time.monotonic() - ended

    async with asyncio.TaskGroup() as tasks:
        for sit_down in (telegram_group, encrypted_room):
            tasks.create_task(
                deployment.keep_playing(sit_down, ["smecka"], lambda: len(found) == len(plan), think)
            )
        await asyncio.gather(*map(advance, deployment.relays))
        for step in plan:
            await spoil(*step)
        resting.clear()
        await deployment.stir()
    for sitting in deployment.sittings:
        sitting.check()
    assert "Traceback" not in deployment.bot.log
    return found


@contextmanager
def no_more_writes(bot):
    """To the process this is much like a full disk, and it takes no privileges."""
    usual = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, usual)


async def full_disk(deployment, filled=no_more_writes):
    """On each platform a move is refused in words, changes nothing, and can be made once there is room."""
    sittings = [await sit_down(deployment, "smecka") for sit_down in (telegram_group, encrypted_room)]

    def moves_stored():
        return [sitting.table().game.moves_played for sitting in sittings]

    async with AsyncExitStack() as stack:
        awaited = [await stack.enter_async_context(sitting.halted()) for sitting in sittings]
        before = moves_stored()
        with filled(deployment.bot):
            for guest, menu in awaited:
                await guest.choose(menu[0])
                await guest.until(lambda guest=guest: "cannot write to my disk" in "".join(_told(guest)))
        assert moves_stored() == before


def _told(guest):
    return guest.member.ever_read() if isinstance(guest, TelegramGuest) else guest.texts()


async def seconds_to_stop(bot):
    began = time.monotonic()
    assert await bot.stop() == 0, bot.log
    seconds = time.monotonic() - began
    assert bot.log.endswith("Every game is saved.\n") and "Traceback" not in bot.log, bot.log
    return seconds


async def stop_during_outage(deployment, fault):
    """SIGTERM with a message for each platform that cannot be sent, then again while it tries to log in."""
    sittings = [await sit_down(deployment, "smecka") for sit_down in (telegram_group, encrypted_room)]
    async with AsyncExitStack() as games:
        for sitting in sittings:
            await games.enter_async_context(sitting.halted())
        for sitting in sittings:
            await sitting.guests[0].say("rules")
        async with deployment.relays["telegram"].failing(fault), deployment.relays["matrix"].failing(fault):
            await asyncio.gather(*(relay.tried(1) for relay in deployment.relays.values()))
            serving = await seconds_to_stop(deployment.bot)
            await deployment.bot.start(wait=False)
            await asyncio.gather(*(relay.tried(relay.attempts + 1) for relay in deployment.relays.values()))
            starting = await seconds_to_stop(deployment.bot)
        await deployment.bot.start()
    return serving, starting
