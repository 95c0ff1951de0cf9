"""The image that `make test-container` has built, run by buildah against the loopback Bot API."""

import asyncio
import json
import subprocess
from unittest.mock import patch

import pytest

from tests.support.matrix.synapse import free_port
from tests.support.serving import Served
from tests.support.telegram.bot_api import TOKEN, Telegram

IMAGE, USER = "localhost/brloh-test", 10001


def buildah(*arguments):
    return subprocess.run(["buildah", *arguments], check=True, capture_output=True, text=True).stdout.strip()


@pytest.fixture
def container():
    name = buildah("from", "--pull-never", IMAGE)
    yield name
    buildah("rm", name)


async def test_it_serves_unprivileged_from_a_volume_without_compiling(container, tmp_path):
    config = json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]
    async with Telegram() as server:
        settings = {
            "TELEGRAM_TOKEN": f'"{TOKEN}"',
            "TELEGRAM_API_URL": server.url,
            "METRICS_LISTEN": free_port(),
        }
        run = ["buildah", "run", "--isolation", "chroot"]
        run += [*(f"--env=BRLOH_{name}={value}" for name, value in settings.items()), container, "--"]

        async def inside(*command):
            return await asyncio.to_thread(subprocess.run, [*run, *command], capture_output=True, text=True)

        cache = await inside("find", ".cache", "-type", "f", "-printf", "%p %T@\\n")
        health = config["Healthcheck"]["Test"][1:]
        assert (await inside(*health)).returncode == 1
        with patch("tests.support.serving.BRLOH", [*run, *config["Entrypoint"]]):
            async with Served(tmp_path, telegram_token=TOKEN) as bot:
                await (ann := server.private("Ann")).command("new smecka hard")
                await server.until(lambda: ann.board)
                assert (await inside(*health)).returncode == 0
        assert (
            (await inside("find", ".cache", "-type", "f", "-printf", "%p %T@\\n")).stdout
            == cache.stdout
            != ""
        )
        assert "No module named 'torch'" in (await inside("python", "-c", "import torch")).stderr
        assert (await inside("stat", "-c", "%u %m", "/data/brloh.db")).stdout == f"{USER} /data\n"
    assert list(config["Volumes"]) == ["/data"] and "Compiling" not in bot.log
