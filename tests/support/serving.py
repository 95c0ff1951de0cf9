"""Two ways to run the bot in a test: the real `brloh serve` process, or a real hub in this one."""

import asyncio
import contextlib
import itertools
import os
import random
import sys
from dataclasses import replace
from functools import partial

from brloh.chatbots.hub.config import build_config
from brloh.chatbots.hub.hub import open_hub
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.settings import Settings

START_SECONDS = 180  # a cold start compiles
BRLOH = [sys.executable, "-c", "from brloh.chatbots.cli import main; main()"]
NO_LIMITS = {"telegram_rate": 0, "matrix_rate": 0, "user_rate": 0}


def environment(data_dir, **settings):
    """This process's environment, with exactly these settings, such as telegram_token="…"."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("BRLOH_")}
    settings = {"data_dir": data_dir, **NO_LIMITS, **settings}
    return (
        env
        | {"LC_ALL": "C.UTF-8"}
        | {f"BRLOH_{name.upper()}": str(value) for name, value in settings.items()}
    )


class Served:
    """`async with Served(tmp_path, telegram_token=…, telegram_api_url=…) as bot:` with send limits lifted."""

    def __init__(self, folder, **settings):
        self.folder, self.settings = folder, settings
        self.data_dir = folder / "data"
        self.log = ""
        self.before = []  # a command that runs it

    async def start(self, wait=True):
        self._log_start, self._grew = len(self.log), asyncio.Event()
        self.process = await asyncio.create_subprocess_exec(
            *self.before,
            *BRLOH,
            "serve",
            cwd=self.folder,
            env=environment(self.data_dir, **self.settings),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read())
        if wait:
            await self.ready()

    async def ready(self):
        platforms = ("telegram_token" in self.settings) + ("matrix_user" in self.settings)
        async with asyncio.timeout(START_SECONDS):
            while self.log[self._log_start :].count("is ready") < platforms:
                assert not self._reader.done(), f"brloh serve ended:\n{self.log}"
                await self._grew.wait()
                self._grew.clear()

    async def ended(self):
        """Its exit status."""
        async with asyncio.timeout(START_SECONDS):
            await asyncio.shield(self._reader)
            return await self.process.wait()

    async def stop(self, kill=False):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill() if kill else self.process.terminate()
        return await self.ended()

    async def restart(self, kill=False):
        await self.stop(kill)
        await self.start()

    async def _read(self):
        while chunk := await self.process.stdout.read(4096):
            self.log += chunk.decode(errors="replace")
            self._grew.set()
        self._grew.set()

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.stop(kill=True)
            raise
        return self

    async def __aexit__(self, kind, *_):
        await self.stop(kill=kind is not None)
        if kind is not None:
            print(self.log)


class Time:
    """The tables' clock, which moves only when told to."""

    def __init__(self, now=1_800_000_000.0):
        self.now = now

    def __call__(self):
        return self.now


def seeded_config(seed=0, **settings):
    """The real games and AI. The tables get the deals of `seed`, `seed + 1` and so on."""
    config = build_config(Settings(**settings))
    return replace(config, deal_seed=itertools.count(seed).__next__, rng=random.Random(seed))


@contextlib.asynccontextmanager
async def running_hub(database=None, *, seed=0, time=None, config=None, user_rate=0):
    """Give `hub.port("telegram")` to an adapter. `await hub.advance(seconds)` moves the clocks."""
    time = time or Time()
    async with open_hub(database, config or seeded_config(seed), user_rate=user_rate, clock=time) as hub:

        async def advance(seconds):
            time.now += seconds
            await hub.tick()
            await hub.wait_for_jobs()

        hub.advance, hub.time, hub.port = advance, time, partial(HubPort, hub)
        await hub.tick()  # Picks up an AI that was thinking when the last hub stopped.
        yield hub
