import sqlite3
from contextlib import closing

from brloh.chatbots.storage.database import FILE_NAME, FORMAT
from tests.serving import Served
from tests.stress.faults import full_disk, outages, stop_during_outage
from tests.stress.gate import FAULTS, SLOW
from tests.stress.seatings import telegram_group


async def test_one_platform_plays_on_while_the_other_fails_and_recovers(venue):
    plan = [(platform, fault) for fault in FAULTS for platform in venue.gates]
    assert list(await outages(venue, plan)) == plan


async def test_a_full_disk_refuses_the_move_and_says_so(venue):
    await full_disk(venue)


async def test_sigterm_does_not_wait_for_a_platform_that_hangs(venue):
    await stop_during_outage(venue, SLOW)


async def test_a_second_process_a_newer_database_and_a_damaged_game_harm_nothing(venue):
    bot, database = venue.bot, venue.bot.data_dir / FILE_NAME

    async def refusal():
        other = Served(bot.folder, **bot.settings)
        await other.start(wait=False)
        assert await other.ended() == 1
        [sentence] = other.log.splitlines()
        return sentence

    def change(statement, *values):
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            connection.execute(statement, values)

    sound, doomed = await telegram_group(venue, "smecka"), await telegram_group(venue, "medved")
    async with sound.halted():
        table = doomed.table()
        assert "Another Brloh" in await refusal()
        await bot.stop()
        change("UPDATE documents SET body = substr(body, 1, length(body) - 9) WHERE key = ?", table.key)
        change(f"PRAGMA user_version = {FORMAT + 1}")
        stored = database.read_bytes()
        assert "newer Brloh" in await refusal()
        assert database.read_bytes() == stored
        change(f"PRAGMA user_version = {FORMAT}")
        await bot.start()
        await doomed.guests[0].say("new smecka 5")
        await doomed.guests[0].reads("5 seats")
    assert "is damaged" in bot.log and str(table.game.record()["seed"]) not in bot.log
