import sqlite3
from contextlib import closing

from brloh.chatbots.storage.database import FILE_NAME
from brloh.chatbots.storage.health import FORMAT
from tests.support.serving import Served
from tests.support.stress.faults import full_disk, outages, stop_during_outage
from tests.support.stress.game_starts import telegram_group
from tests.support.stress.relay import FAULTS, SLOW


async def test_one_platform_plays_on_while_the_other_fails_and_recovers(deployment):
    plan = [(platform, fault) for fault in FAULTS for platform in deployment.relays]
    assert list(await outages(deployment, plan)) == plan


async def test_a_full_disk_refuses_the_move_and_says_so(deployment):
    await full_disk(deployment)


async def test_sigterm_does_not_wait_for_a_platform_that_hangs(deployment):
    await stop_during_outage(deployment, SLOW)


async def test_a_second_process_a_newer_database_and_a_damaged_game_harm_nothing(deployment):
    bot, database = deployment.bot, deployment.bot.data_dir / FILE_NAME

    async def refusal():
        other = Served(bot.folder, **bot.settings)
        await other.start(wait=False)
        assert await other.ended() == 1
        [sentence] = other.log.splitlines()
        return sentence

    def change(statement, *values):
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            connection.execute(statement, values)

    intact, damaged = await telegram_group(deployment, "smecka"), await telegram_group(deployment, "medved")
    async with intact.held():
        table = damaged.table()
        assert "Another Brloh" in await refusal()
        await bot.stop()
        change("UPDATE documents SET body = substr(body, 1, length(body) - 9) WHERE key = ?", table.key)
        change(f"PRAGMA user_version = {FORMAT + 1}")
        stored = database.read_bytes()
        assert "newer Brloh" in await refusal()
        assert database.read_bytes() == stored
        change(f"PRAGMA user_version = {FORMAT}")
        await bot.start()
        await damaged.players[0].say("new smecka 5")
        await damaged.players[0].reads("5 seats")
    assert "is damaged" in bot.log and str(table.game.record()["seed"]) not in bot.log
