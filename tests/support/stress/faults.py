"""Things that go wrong around a serving bot. Each function asserts that the games still finish."""

import asyncio
import resource
import time
from contextlib import AsyncExitStack, contextmanager

from tests.support.stress.game_starts import encrypted_room, telegram_group
from tests.support.stress.players import TelegramPlayer
from tests.support.stress.relay import SLOW

MOVES_MEANWHILE = 3


async def outages(deployment, plan, *, seconds=0, pause=0):
    """Cause each (platform, fault) in turn, for at least `seconds`. People think for `pause` seconds.

    Returns, for each, the bot's attempts, the moves on the other platform, and the seconds to recover.
    """
    found, idle = {}, set()

    async def think(player, _):
        await deployment.until(lambda: player.person.platform not in idle)
        await asyncio.sleep(pause)

    async def advance(platform, idle_afterwards=True):
        """Only this platform plays meanwhile, or the other would take all the CPU."""
        idle.discard(platform)
        await deployment.notify()
        await deployment.advance(MOVES_MEANWHILE, platform)
        idle.update([platform] * idle_afterwards)

    async def cause(platform, fault):
        relay, [other] = deployment.relays[platform], set(deployment.relays) - {platform}
        async with relay.failing(fault):
            before = deployment.moves(other)
            idle.clear()
            lasting = relay.tried(1 if fault == SLOW else 2), asyncio.sleep(seconds)
            await asyncio.gather(advance(other, idle_afterwards=not seconds), *lasting)
            meanwhile = deployment.moves(other) - before
            idle.add(other)
        ended = time.monotonic()
        await advance(platform)
        found[platform, fault] = relay.attempts, meanwhile, time.monotonic() - ended

    async with asyncio.TaskGroup() as tasks:
        for start_game in (telegram_group, encrypted_room):
            tasks.create_task(
                deployment.keep_playing(start_game, ["smecka"], lambda: len(found) == len(plan), think)
            )
        await asyncio.gather(*map(advance, deployment.relays))
        for step in plan:
            await cause(*step)
        idle.clear()
        await deployment.notify()
    for game in deployment.games:
        game.check()
    assert "Traceback" not in deployment.bot.log
    return found


@contextmanager
def no_more_writes(bot):
    """Imitates a full disk by limiting the process's file size, which needs no privileges."""
    usual = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, usual)


async def full_disk(deployment, filled=no_more_writes):
    """On each platform a move is refused in words, changes nothing, and can be made once there is room."""
    games = [await start_game(deployment, "smecka") for start_game in (telegram_group, encrypted_room)]

    def moves_stored():
        return [game.table().game.moves_played for game in games]

    async with AsyncExitStack() as stack:
        awaited = [await stack.enter_async_context(game.held()) for game in games]
        before = moves_stored()
        with filled(deployment.bot):
            for player, menu in awaited:
                await player.choose(menu[0])
                await player.until(
                    lambda player=player: "cannot write to my disk" in "".join(_texts_read(player))
                )
        assert moves_stored() == before


def _texts_read(player):
    if isinstance(player, TelegramPlayer):
        return player.member.ever_read()
    return [post.text for post in player.posts()]


async def seconds_to_stop(bot):
    began = time.monotonic()
    assert await bot.stop() == 0, bot.log
    seconds = time.monotonic() - began
    assert bot.log.endswith("Every game is saved.\n") and "Traceback" not in bot.log, bot.log
    return seconds


async def stop_during_outage(deployment, fault):
    """SIGTERM with a message for each platform that cannot be sent, then again while it tries to log in."""
    games = [await start_game(deployment, "smecka") for start_game in (telegram_group, encrypted_room)]
    async with AsyncExitStack() as stack:
        for game in games:
            await stack.enter_async_context(game.held())
        for game in games:
            await game.players[0].say("rules")
        async with deployment.relays["telegram"].failing(fault), deployment.relays["matrix"].failing(fault):
            await asyncio.gather(*(relay.tried(1) for relay in deployment.relays.values()))
            serving = await seconds_to_stop(deployment.bot)
            await deployment.bot.start(wait=False)
            await asyncio.gather(*(relay.tried(relay.attempts + 1) for relay in deployment.relays.values()))
            starting = await seconds_to_stop(deployment.bot)
        await deployment.bot.start()
    return serving, starting
