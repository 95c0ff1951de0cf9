"""Load on the table layer with its database."""

import os
import sqlite3
from contextlib import closing
from importlib import import_module

from benchmarks.load.crowd import crowd_at
from benchmarks.load.figures import megabytes

RATE = 120  # decisions a second
WARM_UP = 8  # people's decisions at each table before anything is measured


async def tables(folder, seconds):
    async with crowd_at(folder / "steady" / "brloh.db") as crowd:
        await crowd.open_tables(1000)
        ceiling = await crowd.play(1000 * WARM_UP)
        print(f"1,000 tables, flat out: {ceiling:.0f} decisions/s")
        run, cost = await crowd.measure(RATE, seconds)
        print(f"1,000 tables: {run}, {cost:.2f} ms of CPU a decision, {megabytes(os.getpid()):.0f} MB")
        await crowd.open_tables(100, "hard")
        run, _ = await crowd.measure(RATE, seconds)
        print(f"The same, with 100 more tables of `hard` (their taps not counted): {run}")


async def large(folder, seconds):
    database = folder / "data" / "brloh.db"  # where `restart` serves from
    async with crowd_at(database) as crowd:
        await crowd.open_tables(20)
        await crowd.play(2000)
    _copy_finished_games(database, 100_000)
    async with crowd_at(database) as crowd:
        crowd.skip_numbers(10**6)
        await crowd.open_tables(10_000)
        await crowd.play(10_000 * WARM_UP // 4)
        run, cost = await crowd.measure(RATE, seconds)
        size = database.stat().st_size / 1e6
        print(
            f"10,000 tables and 100,000 finished games ({size:.0f} MB on disk): {run}, {cost:.2f} ms of CPU"
        )
    await import_module("benchmarks.load.platforms").restart(folder)


def _copy_finished_games(database, count):
    """Real finished games under new keys and tags: playing that many would take hours."""
    with closing(sqlite3.connect(database)) as db, db:
        query = "SELECT key, body FROM documents WHERE kind = 'table' AND body ->> 'verdict' IS NOT NULL"
        games = db.execute(query).fetchall()
        tags = {
            key: [tag for (tag,) in db.execute("SELECT tag FROM tags WHERE key = ?", [key])]
            for key, _ in games
        }
        for number in range(count):
            key, body = games[number % len(games)]
            copy = os.urandom(7).hex()
            db.execute("INSERT INTO documents VALUES ('table', ?, NULL, ?)", (copy, body.replace(key, copy)))
            db.executemany(
                "INSERT INTO tags VALUES ('table', ?, ?)",
                [(f"{tag}-{number // 10}", copy) for tag in tags[key]],
            )
