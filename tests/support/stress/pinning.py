"""Makes a release's fixture, with the `brloh` command that is the script's argument. It writes three files:

    backup.tar.gz   the data folder, as the release's `brloh backup` wrote it
    chats.json      Telegram's chats, the Matrix logins, and the moves that each player has sent
    matrix.tar.xz   Synapse's database and signing key, and the players' encryption keys

The keys and passwords in them belong to the test servers only. The deals are random, so each run differs.
"""

import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from tests.support.matrix.synapse import synapse
from tests.support.serving import environment
from tests.support.stress.deployment import open_deployment
from tests.support.stress.players import TIMEOUT, MatrixPlayer
from tests.support.stress.snapshot import save_chats, save_device


async def play_until(game, condition):
    """Leave the game at a decision where `condition(menu)` holds. Returns False if it ends first."""
    reached = asyncio.Future()

    async def hold(player, menu):
        # Several players offer to Suppino at once, so another's offer might still be on its way.
        if not reached.done() and condition(menu) and not menu[0].move.startswith("offer"):
            reached.set_result(player)
        if reached.done():
            await asyncio.Future()

    for player in game.players:
        player.ways = ["vote"]
    playing = asyncio.create_task(game.play(hold))
    await asyncio.wait([reached, playing], return_when=asyncio.FIRST_COMPLETED)
    if playing.done():
        playing.result()
        return False
    playing.cancel()
    game.awaited = reached.result()
    return True


async def after_moves(deployment, moves, setup, players, visitors=(), pictures=False):
    game = await deployment.deal(setup, players, visitors, pictures=pictures)
    assert await play_until(game, lambda _: game.moves >= moves), "the game ended early: run this again"
    return game


async def in_a_draft(deployment):
    """A Medvěd game whose panel shows Edward's second or third bear."""
    for attempt in range(1, 20):
        game = await deployment.deal("medved 2", deployment.group(f"Anna{attempt}", f"Ben{attempt}"))
        if await play_until(game, lambda menu: (menu[0].draft_length or 0) > 1):
            return game
    raise AssertionError("nobody played Edward")


async def finished(deployment, setup, players):
    game = await deployment.deal(setup, players)
    await game.play()
    return game


async def reply_to(player, command, pattern):
    def replies():
        return [text for text in player.texts() if pattern in text]

    before = len(replies())
    await player.say(command)
    return (await player.until(lambda: replies()[before:]))[0]


async def stored(deployment, query, count=1):
    """Wait until a query of the bot's database gives so many rows."""
    async with asyncio.timeout(TIMEOUT):
        while True:
            with closing(sqlite3.connect(deployment.bot.data_dir / "brloh.db")) as database:
                if len(database.execute(query).fetchall()) >= count:
                    return
            await asyncio.sleep(0.1)


def _save_player(player):
    saved = {"platform": player.person.platform, "chat": player.chat}
    return saved | {"sent": player.sent, "answered": sorted(player.answered)}


async def _make(folder, fixture, fill, settings):
    matrix = folder / "matrix"
    matrix.mkdir()
    with synapse(folder, database=folder / "synapse.db") as homeserver:
        async with open_deployment(homeserver, folder, **settings) as deployment:
            games, others, facts = await fill(deployment)
            assert await deployment.bot.stop() == 0 and "Traceback" not in deployment.bot.log
            players = [player for game in deployment.games for player in game.players] + others
            users = [player.user for player in players if isinstance(player, MatrixPlayer)]
            saved = facts | {
                "stopped_at": time.time(),
                "homeserver": deployment.bot.settings["matrix_homeserver"],
                "bot": deployment.account.id,
                "games": {name: [player.name for player in game.players] for name, game in games.items()},
                "players": {player.name: _save_player(player) for player in players},
                "devices": [save_device(user, matrix) for user in dict.fromkeys(users)],
                "telegram": save_chats(deployment.telegram),
            }
    (fixture / "chats.json").write_text(json.dumps(saved, ensure_ascii=False) + "\n", encoding="utf-8")

    with closing(sqlite3.connect(folder / "synapse.db")) as database:
        database.execute("VACUUM INTO ?", [str(matrix / "synapse.db")])
    shutil.copy(folder / "signing.key", matrix)
    with tarfile.open(fixture / "matrix.tar.xz", "w:xz") as archive:
        for file in sorted(matrix.iterdir()):
            archive.add(file, file.name)
    return deployment.bot.data_dir


def pin(fixture, fill, **settings):
    """`fill` returns the games by name, the other players, and more facts for chats.json."""
    brloh = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as folder, patch("tests.support.serving.BRLOH", [brloh]):
        data_dir = asyncio.run(_make(Path(folder), fixture, fill, settings))
        (fixture / "backup.tar.gz").unlink(missing_ok=True)
        command = [brloh, "backup", fixture / "backup.tar.gz"]
        subprocess.run(command, cwd=folder, env=environment(data_dir), check=True)
