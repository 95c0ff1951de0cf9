"""`brloh doctor` and `brloh backup` beside a serving bot."""

import asyncio
import subprocess
import tarfile

from tests.support.serving import BRLOH, environment
from tests.support.stress.game_starts import encrypted_room
from tests.support.stress.players import TIMEOUT


async def brloh(bot, *arguments, **changes):
    env = environment(bot.data_dir, **bot.settings | changes)
    done = await asyncio.to_thread(
        subprocess.run,
        [*BRLOH, *arguments],
        env=env,
        cwd=bot.folder,
        capture_output=True,
        text=True,
        timeout=TIMEOUT,
    )
    assert not done.stderr
    return done.returncode, done.stdout


async def test_the_doctor_judges_both_logins_and_disturbs_no_game(deployment):
    async with (await encrypted_room(deployment, "smecka")).held():
        status, report = await brloh(deployment.bot, "doctor")
        assert status == 0 and "@brloh_bot" in report and deployment.account.id in report
        status, report = await brloh(
            deployment.bot,
            "doctor",
            telegram_token="7000:revoked",
            matrix_user="@nobody:localhost",
            matrix_password="hunter2",
        )
        [telegram, matrix] = [line for line in report.splitlines() if line.startswith("BAD")]
        assert status == 1 and "BRLOH_TELEGRAM_TOKEN" in telegram and "BRLOH_MATRIX_PASSWORD" in matrix
        assert "revoked" not in report and "hunter2" not in report


async def test_an_encrypted_game_goes_on_from_a_backup_taken_while_serving(deployment):
    bot, game = deployment.bot, await encrypted_room(deployment, "smecka")
    async with game.held() as (player, _):
        assert (await brloh(bot, "backup", "saved.tar.gz"))[0] == 0
        await bot.stop(kill=True)
        await player.say("rules river")  # Only the keys in the backup can read this.
        bot.data_dir = bot.folder / "restored"
        with tarfile.open(bot.folder / "saved.tar.gz") as archive:
            archive.extractall(bot.data_dir, filter="data")
        await bot.start()
        await player.reads("lie face up")
    assert all(post.encrypted for post in player.posts())
    assert len(list(player.user.client.device_store.active_user_devices(deployment.account.id))) == 1
