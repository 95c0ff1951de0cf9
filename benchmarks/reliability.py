"""The long forms of the checks in tests/stress. A check that fails raises.

    python -m benchmarks.reliability crashes|faults|stops|secrecy|adapters|fuzz|install [COUNT]

`faults` and `install` mount a folder of their own, so they need root.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import asyncio
import itertools
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from brloh.chatbots.storage.database import FILE_NAME
from brloh.engine import GAMES
from tests.support.engine import fuzz as parsers
from tests.support.matrix.synapse import synapse
from tests.support.serving import environment
from tests.support.stress import audits, game_starts, leaks, random_inputs
from tests.support.stress.crashes import crash
from tests.support.stress.deployment import open_deployment
from tests.support.stress.faults import full_disk, outages, seconds_to_stop, stop_during_outage
from tests.support.stress.relay import FAULTS, SLOW
from tests.support.stress.wheel import ROOT, build_wheel, copy_source

STOP_SECONDS = 5
KILLS_A_ROUND = 50


async def crashes(folder: Path, kills: int = 500) -> None:
    games = list(GAMES)
    tables = [
        (game_starts.telegram_group, games),
        (game_starts.telegram_alone, games[::-1]),
        (game_starts.encrypted_room, games),
        (game_starts.across_chats, games[::-1]),
    ]
    total: Counter[str] = Counter()
    for seed, done in enumerate(range(0, kills, KILLS_A_ROUND)):
        async with deployment_in(folder / str(seed), partial(open_deployment, seed=seed)) as deployment:
            total += await crash(deployment, min(KILLS_A_ROUND, kills - done), tables, outage_every=30)
        show(total)


async def faults(folder: Path, seconds: int = 20) -> None:
    async with deployment_in(folder) as deployment:
        plan = list(itertools.product(deployment.relays, FAULTS))
        for (platform, fault), found in (await outages(deployment, plan, seconds=seconds, pause=1)).items():
            print(
                "{} {}: {} attempts, {} moves elsewhere, playing again after {:.0f} s".format(
                    platform, fault, *found
                )
            )
    (data := folder / "small" / "data").mkdir(parents=True)
    with mounted(data, "-t", "tmpfs", "-o", "size=16m,mode=700", "tmpfs"):
        async with deployment_in(data.parent) as deployment:
            await full_disk(deployment, filled)
    print("full disk: both moves refused in words, both games finished")


async def stops(folder: Path, times: int = 5) -> None:
    seconds: dict[str, float] = {}
    async with deployment_in(folder) as deployment:
        bot, playing = deployment.bot, []
        async with asyncio.TaskGroup() as tasks:
            for start_game in (game_starts.telegram_alone, game_starts.encrypted_room):
                tasks.create_task(
                    deployment.keep_playing(start_game, ["smecka"], lambda: len(playing) == times)
                )
            while len(playing) < times:
                await deployment.advance(3)
                playing.append(await seconds_to_stop(bot))
                await bot.start()
        seconds["in play"] = max(playing)
        for fault in ("down", SLOW):
            seconds[f"{fault}, serving"], seconds[f"{fault}, logging in"] = await stop_during_outage(
                deployment, fault
            )
        with patch.dict(os.environ, XDG_CACHE_HOME=str(folder / "cache")):
            await bot.stop()
            earlier = len(deployment.telegram.requests)
            await bot.start(wait=False)  # Matrix is ready only after the compile.
            [player] = deployment.private_chat("Eager")
            player.member.types("/new smecka 5")
            await player.until(
                lambda: "getUpdates" in [r.method for r in deployment.telegram.requests[earlier:]]
            )
            seconds["compiling, with a deal waiting"] = await seconds_to_stop(bot)
            assert "Compiling" in bot.log and not player.texts()
    for when, taken in seconds.items():
        print(f"SIGTERM {when}: {taken:.1f} s")
    assert max(seconds.values()) < STOP_SECONDS


async def secrecy(_: Path, games: int = 400) -> None:
    show(await audits.audit_games(games))


async def adapters(folder: Path, games: int = 20) -> None:
    setups = ("smecka 3", "medved 3", "smecka 4 teams", "smecka 5")
    async with deployment_in(folder, leaks.journaled_deployment) as deployment:
        for platform in deployment.relays:
            tally: Counter[str] = Counter()
            for number, setup in zip(range(games), itertools.cycle(setups)):
                tally += await leaks.check_game(deployment, platform, setup, pictures=number < 2)
            show(tally, platform)
        leaks.check_host(deployment)


async def fuzz(_: Path, inputs: int = 8000) -> None:
    show(random_inputs.fuzz(inputs))
    for name in parsers.PARSERS:
        print(f"engine's {name}: {parsers.fuzz(name, inputs):,} of {inputs:,} refused", flush=True)


async def install(folder: Path) -> None:
    os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
    os.environ.pop("PYTHONPATH", None)
    wheel = build_wheel(copy_source(folder / "source"), folder)
    for name, source in (("wheel", str(wheel)), ("git", f"git+{ROOT.as_uri()}")):
        venv, home = folder / name / "venv", folder / name
        run(sys.executable, "-m", "venv", venv)
        run(venv / "bin/pip", "install", "-c", ROOT / "constraints.txt", source)
        assert not list(venv.glob("lib/*/site-packages/torch*"))
        with (
            mounted(venv, "--bind", "-o", "ro", venv),
            patch("tests.support.serving.BRLOH", [venv / "bin/brloh"]),
        ):
            assert not os.access(venv, os.W_OK)
            for game in GAMES:
                env = environment(home / "data")
                assert "🏆" in run(venv / "bin/brloh", "play", game, input="1\n" * 3000, cwd=home, env=env)
            async with deployment_in(home) as deployment:
                game = await deployment.deal(
                    "smecka 3", deployment.group("Anna"), await deployment.room("Ben"), pictures=True
                )
                await game.play()
                game.check()
                assert any(message.photo for message in game.players[0].member.sees())
                await seconds_to_stop(deployment.bot)
        print(f"{name}: plays both games and serves both platforms, read-only and without torch", flush=True)


@asynccontextmanager
async def deployment_in(folder: Path, opening: Callable[..., Any] = open_deployment) -> AsyncIterator[Any]:
    (folder / "synapse").mkdir(parents=True)
    with synapse(folder / "synapse") as homeserver:
        async with opening(homeserver, folder) as deployment:
            yield deployment


@contextmanager
def mounted(folder: Path, *how: str | Path) -> Iterator[None]:
    run("mount", *how, folder)
    try:
        yield
    finally:
        run("umount", folder)


@contextmanager
def filled(bot: Any) -> Iterator[None]:
    filler = bot.data_dir / "filler"
    while (bot.data_dir / f"{FILE_NAME}-wal").stat().st_size:  # The bot will soon free the log's space.
        time.sleep(0.1)
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    yield
    filler.unlink()


def run(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return str(done.stdout)


def show(tally: Counter[str], title: str = "") -> None:
    print(title, *(f"  {name}: {count:,}" for name, count in sorted(tally.items())), sep="\n", flush=True)


def main() -> None:
    checks = {check.__name__: check for check in (crashes, faults, stops, secrecy, adapters, fuzz, install)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("count", type=int, nargs="?", help="of kills, seconds, stops, games or inputs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(checks[arguments.check](Path(folder), *filter(None, [arguments.count])))


if __name__ == "__main__":
    main()
