"""The bot's login, device and keys."""

import json
import logging
import shutil
import stat
from dataclasses import replace

import pytest
from signedjson.key import decode_verify_key_base64
from signedjson.sign import verify_signed_json

from brloh.chatbots import matrix
from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.inputs import Unreadable
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.contract.port import SetupError
from tests.support.matrix.people import PASSWORD
from tests.support.matrix.proxy import HANG_UP, proxy_to
from tests.support.matrix.scripted_port import InstantClock, ScriptedPort, settings_for


async def signed_devices(observer, bot):
    """The devices for which master key → self-signing key → device holds, as another account sees it."""
    keys = await observer.api("POST", "keys/query", {"device_keys": {bot.id: []}})
    master, self_signing = keys["master_keys"][bot.id], keys["self_signing_keys"][bot.id]

    def verifier(key):
        (public,) = key["keys"].values()
        return decode_verify_key_base64("ed25519", public, public)

    verify_signed_json(self_signing, bot.id, verifier(master))
    devices = keys["device_keys"][bot.id].values()
    signed = [
        device for device in devices if self_signing["keys"].keys() & device["signatures"][bot.id].keys()
    ]
    for device in signed:
        verify_signed_json(device, bot.id, verifier(self_signing))
    return [device["device_id"] for device in signed]


async def test_the_bot_logs_in_once_and_cross_signs_its_device(bot, people, proxy, tmp_path, caplog):
    (alice,) = await people("Alice")
    caplog.set_level(logging.DEBUG)
    as_typed = replace(bot, url=f"{proxy.url}/", id=bot.id.upper().removeprefix("@").partition(":")[0])
    for _ in range(2):
        async with ScriptedPort().serving(settings_for(as_typed, tmp_path)):
            assert len(await signed_devices(alice, bot)) == 1
    assert [path.rpartition("/")[2] for path in proxy.requests].count("login") == 1
    assert caplog.text.count("Matrix is ready") == 2
    assert PASSWORD not in caplog.text and "syt_" not in caplog.text  # how Synapse's tokens begin
    folder = tmp_path / "matrix"
    assert {stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())} == {0o700, 0o600}


@pytest.mark.parametrize(
    "lose",
    [lambda folder: (folder / "keys.db").write_text("damaged" * 100), shutil.rmtree],
    ids=["damaged keys", "whole folder"],
)
async def test_with_its_keys_lost_the_bot_starts_again_as_a_new_device(settings, bot, people, lose):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot, encrypted=True)
        (old,) = await signed_devices(alice, bot)
    await alice.say(room, "!for the old device")
    lose(settings.data_dir / "matrix")

    async with port.serving(settings):
        assert isinstance(await port.next_input(), Unreadable)
        (new,) = await signed_devices(alice, bot)
        assert new != old
        await port.send(Message(Place("matrix", room), "Say that again"))
        await alice.reads(room, "Say that again")
        await alice.say(room, "!again")
        assert (await port.next_input()).text == "again"


async def test_a_message_that_outruns_its_key_is_read_in_its_place(bot, people, proxy, tmp_path):
    (alice,) = await people("Alice")
    late = []

    def delay_keys(batch):
        late.extend(batch.pop("to_device", {}).get("events", ()))
        if not batch.get("rooms") and delay_keys.message_has_come:
            batch["to_device"] = {"events": [{"type": "m.room.encrypted", "content": {}}, *late]}
            late.clear()
        delay_keys.message_has_come |= "m.room.encrypted" in str(batch.get("rooms"))
        return batch

    delay_keys.message_has_come = False
    async with ScriptedPort().serving(settings_for(replace(bot, url=proxy.url), tmp_path)) as port:
        room = await alice.open_room(bot, encrypted=True)
        proxy.rewrite_sync = delay_keys
        await alice.say(room, "!first")
        await alice.api(
            "PUT", f"rooms/{room}/send/m.room.message/1", {"msgtype": "m.text", "body": "!second"}
        )
        assert [(await port.next_input()).text for _ in range(2)] == ["first", "second"]


async def test_a_session_that_was_ended_is_begun_again(port, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot)
    await people.token(bot, then="logout/all")
    assert await port.send(Message(Place("matrix", room), "Still here")) == "delivered"
    assert len(await signed_devices(alice, bot)) == 1


async def test_when_its_token_expires_the_bot_logs_in_again_as_the_same_device(bot, people, proxy, tmp_path):
    (alice,) = await people("Alice")
    settings, clock = settings_for(replace(bot, url=proxy.url), tmp_path), InstantClock()
    async with ScriptedPort().serving(settings, clock) as port:
        room, devices = await alice.open_room(bot, encrypted=True), await signed_devices(alice, bot)
        for number in range(8):
            await alice.say(room, f"!{number} before")
            await port.until(lambda n=number: port.inputs and port.inputs[-1].text == f"{n} before")
            clock.skipped += 3600
            expired_at = clock.skipped
            proxy.expired.add(f"Bearer {json.loads((tmp_path / 'matrix/login.json').read_text())['token']}")
            assert await port.send(Message(Place("matrix", room), f"Still here {number}")) == "delivered"
            await alice.reads(room, f"Still here {number}")
            assert await signed_devices(alice, bot) == devices
            assert clock.skipped - expired_at < 10, "each expiry is waited out for longer"


async def test_a_check_notices_a_wrong_password_and_leaves_the_serving_bot_alone(port, settings, bot, people):
    (alice,) = await people("Alice")
    room, devices = await alice.open_room(bot, encrypted=True), await signed_devices(alice, bot)
    with pytest.raises(SetupError, match=r"saved login still works, but .* rejects BRLOH_MATRIX_PASSWORD"):
        await matrix.check(settings_for(bot, settings.data_dir, matrix_password="hunter2"))
    assert await matrix.check(settings) == bot.id
    assert await port.send(Message(Place("matrix", room), "Still here")) == "delivered"
    assert await signed_devices(alice, bot) == devices


async def test_a_token_works_until_its_devices_keys_are_lost(bot, people, tmp_path):
    (alice,) = await people("Alice")
    settings = settings_for(bot, tmp_path, matrix_password=None, matrix_token=await people.token(bot))
    assert [await matrix.check(settings) for _ in range(2)] == [bot.id] * 2
    assert len(await signed_devices(alice, bot)) == 1
    with pytest.raises(SetupError, match=f"belongs to {bot.id}: set BRLOH_MATRIX_USER"):
        await matrix.check(settings.model_copy(update={"matrix_user": alice.id}))
    shutil.rmtree(tmp_path / "matrix")
    with pytest.raises(SetupError, match=r"keys are not in .* set BRLOH_MATRIX_PASSWORD"):
        await matrix.check(settings)


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"matrix_password": "hunter2"}, "did not let .* check BRLOH_MATRIX_USER and BRLOH_MATRIX_PASSWORD"),
        ({"matrix_user": "@nobody:localhost"}, "did not let @nobody:localhost log in"),
        ({"matrix_password": None, "matrix_token": "hunter2"}, "does not accept BRLOH_MATRIX_TOKEN"),
        ({"matrix_password": None, "matrix_token": "hunter2\nž"}, "does not accept BRLOH_MATRIX_TOKEN"),
    ],
)
async def test_a_bad_login_gets_one_sentence(bot, tmp_path, changes, sentence):
    with pytest.raises(SetupError, match=sentence) as refusal:
        await matrix.serve(ScriptedPort(), settings_for(bot, tmp_path, **changes))
    assert "hunter2" not in str(refusal.value) and "\n" not in str(refusal.value)


async def test_an_address_that_never_worked_is_refused_but_a_busy_homeserver_is_awaited(bot, proxy, tmp_path):
    settings = settings_for(replace(bot, url=proxy.url), tmp_path)
    for fault in ("html", "404", HANG_UP):
        proxy.faults = {"/": [fault] * 10}
        with pytest.raises(SetupError, match=f"No Matrix homeserver answers at {proxy.url}"):
            await matrix.serve(ScriptedPort(), settings, InstantClock())
    proxy.faults = {"/versions": ["5xx", "429"], "/login": ["429", "5xx"]}
    async with ScriptedPort().serving(settings):
        assert not any(proxy.faults.values())


async def test_a_reset_that_a_person_must_approve_fails_the_check_with_its_link(bot, proxy, tmp_path, caplog):
    settings = settings_for(replace(bot, url=proxy.url), tmp_path)
    link = "https://account.example.org/?action=org.matrix.cross_signing_reset"
    stages = "m.oauth", "org.matrix.cross_signing_reset"  # the second is the older name
    challenges = [{"flows": [{"stages": [stage]}], "params": {stage: {"url": link}}} for stage in stages]
    proxy.faults = {"/device_signing/upload": [(401, challenge) for challenge in challenges]}
    with pytest.raises(SetupError, match=r"approve.*run `brloh doctor` again") as refusal:
        await matrix.check(settings)
    assert link in str(refusal.value)
    async with ScriptedPort().serving(settings):
        assert link in caplog.text
        assert await matrix.check(settings) == bot.id


async def test_a_token_that_cannot_replace_an_identity_fails_the_check(bot, people, tmp_path):
    await matrix.check(settings_for(bot, tmp_path / "first"))
    settings = settings_for(bot, tmp_path, matrix_password=None, matrix_token=await people.token(bot))
    with pytest.raises(SetupError, match=r"cross-sign .* set BRLOH_MATRIX_PASSWORD"):
        await matrix.check(settings)


@pytest.mark.parametrize("other_pages", ["404", "html", "5xx"])
async def test_a_domain_leads_to_its_homeserver_even_after_a_move(bot, homeserver, tmp_path, other_pages):
    async with proxy_to(homeserver) as domain:
        settings = settings_for(replace(bot, url=domain.url), tmp_path)
        for _ in range(2):
            async with proxy_to(homeserver) as server:
                delegation = 200, {"m.homeserver": {"base_url": f"{server.url}/"}}
                domain.faults = {"/.well-known/matrix/client": [delegation], "/": [other_pages] * 10}
                assert await matrix.check(settings) == bot.id
                assert await matrix.check(settings) == bot.id  # while the domain's own pages are down
