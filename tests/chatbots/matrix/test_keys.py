"""Encryption when keys run out, get lost, or come back from a backup."""

import shutil
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import peewee
import pytest

from brloh.chatbots import matrix
from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.inputs import Unreadable
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.matrix.client.device_keys import take_room_keys
from brloh.chatbots.matrix.client.http import Http
from brloh.chatbots.matrix.client.key_database import KeyDatabase
from brloh.chatbots.matrix.client.store import KEYS
from tests.support.matrix.people import POLL
from tests.support.matrix.scripted_port import (
    InstantClock,
    PatientClock,
    ScriptedPort,
    hand,
    prompt,
    settings_for,
)


@contextmanager
def opened_stores():
    stores, load = [], KeyDatabase.load_account
    with patch.object(KeyDatabase, "load_account", lambda store: stores.append(store) or load(store)):
        yield stores


async def direct_chat(port, user, bot):
    room = await user.open_room(bot, encrypted=True, direct=True)
    await port.next_input()
    return room


async def test_cards_wait_until_a_device_that_ran_out_of_keys_has_new_ones(settings, bot, people):
    (alice,) = await people("Alice")
    await alice.use_up_keys(alice)
    async with ScriptedPort().serving(settings, PatientClock()) as port:
        room = await direct_chat(port, alice, bot)
        held = port.post(hand(alice))
        assert not (await alice.reads(room, "none of your devices")).encrypted
        assert held.id not in port.outcomes
        await alice.upload_new_keys()
        assert (await alice.reads(room)).text == "Your cards"


async def test_cards_that_no_device_can_read_are_given_up_and_tried_afresh_later(port, bot, people):
    (alice,) = await people("Alice")
    await alice.use_up_keys(alice)
    room = await direct_chat(port, alice, bot)
    assert [await port.send(hand(alice)) for _ in range(2)] == ["no key"] * 2
    await alice.upload_new_keys()
    assert await port.send(hand(alice, "At last")) == "delivered"
    await alice.reads(room, "At last")
    assert [post.encrypted for post in alice.sees(by=bot)] == [False, True]


async def test_the_group_is_told_the_true_reason_why_cards_were_given_up(brloh, people):
    alice, bob = await people("Alice", "Bob")
    await bob.use_up_keys(bob)
    group = await brloh.sit_down("smecka", alice, bob)
    assert group.said("Bob: none of your devices can decrypt your cards")
    assert not group.said("accept my invitation")


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("/keys/claim", (200, {"one_time_keys": {}, "failures": {"localhost": {"status": 503}}})),
        ("/keys/claim", (403, {"errcode": "M_FORBIDDEN"})),
        ("/keys/query", (200, {"device_keys": {}, "failures": {"localhost": {"status": 503}}})),
    ],
)
async def test_a_failed_request_for_keys_is_made_again(bot, people, proxy, tmp_path, path, answer):
    (alice,) = await people("Alice")
    async with ScriptedPort().serving(settings_for(replace(bot, url=proxy.url), tmp_path)) as port:
        room = await direct_chat(port, alice, bot)
        proxy.faults = {path: [answer] * 2}
        assert await port.send(hand(alice)) == "delivered"
        assert (await alice.reads(room)).text == "Your cards"


async def test_a_device_without_keys_holds_up_nobody_and_is_tried_again(settings, bot, people):
    alice, bob = await people("Alice", "Bob")
    await bob.use_up_keys(bob)
    async with ScriptedPort().serving(settings, clock := InstantClock()) as port:
        room = await alice.open_room(bob, bot, encrypted=True)
        await port.send(Message(Place("matrix", room), "First"))
        await bob.upload_new_keys()
        clock.skipped += 61
        await port.send(Message(Place("matrix", room), "Second"))
        assert [(await alice.reads(room)).text for _ in range(2)] == ["First", "Second"]
        assert [(await bob.reads(room)).text for _ in range(2)] == ["(cannot decrypt)", "Second"]


async def test_asking_again_reaches_a_device_that_has_lost_every_session(port, bot, people):
    (alice,) = await people("Alice")
    room = await direct_chat(port, alice, bot)
    await port.send(hand(alice))
    await alice.reads(room, "Your cards")
    for store in (alice.client.olm.session_store, alice.client.olm.inbound_group_store):
        store._entries.clear()
    await port.send(hand(alice, "Lost"))
    await port.send(hand(alice, "Again", asked_again=True))
    assert [(await alice.reads(room)).text for _ in range(2)] == ["(cannot decrypt)", "Again"]


async def test_the_bot_can_be_written_to_after_its_keys_ran_out_in_downtime(settings, bot, people):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot, encrypted=True)
    assert await alice.use_up_keys(bot)
    await alice.say(room, "!hello")
    async with port.serving(settings):
        assert (await port.next_input()).text == "hello"


@pytest.mark.parametrize("login", ["password", "token"])
async def test_after_a_restore_the_bot_reads_and_writes_in_old_and_new_rooms(bot, people, tmp_path, login):
    (alice,) = await people("Alice")
    by_token = {"matrix_password": None, "matrix_token": await people.token(bot)} if login == "token" else {}
    settings, folder = settings_for(bot, tmp_path, **by_token), tmp_path / "matrix"

    async def talk(port, room, text):
        await port.send(Message(Place("matrix", room), text))
        assert (await alice.reads(room)).text == text
        await alice.say(room, f"!{text}")
        await port.until(lambda: text in [getattr(event, "text", "") for event in port.inputs])

    async with (port := ScriptedPort()).serving(settings):
        old = await alice.open_room(bot, encrypted=True)
        await port.send(prompt(Place("matrix", old), "ant", "bee"))
        poll = await alice.reads(old, where=lambda post: post.type == POLL)
        await talk(port, old, "before the backup")
    shutil.copytree(folder, tmp_path / "backup")
    notes = dict(port.notes)
    async with port.serving(settings):
        new = await alice.open_room(bot, encrypted=True)
        for text in ("after the backup", "and once more"):
            await talk(port, new, text)
    shutil.copytree(tmp_path / "backup", folder, dirs_exist_ok=True)
    (port := ScriptedPort()).notes = notes
    await alice.say(old, "!while it was down")

    saved = (folder / "login.json").read_text()
    await matrix.check(settings)  # It may be run on a copy, beside a bot that is serving.
    assert (folder / "login.json").read_text() == saved
    async with port.serving(settings):
        await port.until(lambda: any(isinstance(event, Unreadable) for event in port.inputs))
        await port.until(lambda: "while it was down" in [getattr(each, "text", "") for each in port.inputs])
        for room in (new, old):
            await talk(port, room, f"restored in {room}")
        await alice.vote(poll, "bee")
        await port.until(lambda: "t:bee" in [getattr(event, "data", "") for event in port.inputs])


async def test_someone_whose_app_cannot_decrypt_may_open_a_chat_without_encryption(port, bot, people):
    (alice,) = await people("Alice")
    await alice.use_up_keys(alice)
    await direct_chat(port, alice, bot)
    plain = await alice.open_room(bot, direct=True)
    await port.next_input()
    assert await port.send(hand(alice)) == "delivered"
    await alice.reads(plain, "Your cards")


@pytest.mark.parametrize("failing", ["statement", "commit"])
async def test_a_key_that_comes_to_a_full_disk_is_used_and_saved_later(settings, bot, people, failing):
    (alice,) = await people("Alice")
    with opened_stores() as stores:
        async with (port := ScriptedPort()).serving(settings):
            room = await alice.open_room(bot, encrypted=True)
            full = peewee.OperationalError("database or disk is full")
            with patch.object(stores[-1].database, "commit", side_effect=full):
                stores[-1].database.pragma("query_only", int(failing == "statement"))
                await alice.say(room, "!full")
                assert (await port.next_input()).text == "full"
            stores[-1].database.pragma("query_only", 0)
            for text in ("!room", "!again"):
                await alice.say(room, text)
                await port.next_input()
    await alice.say(room, "!restarted")
    async with port.serving(settings):
        await port.until(lambda: "restarted" in [event.text for event in port.inputs])


@pytest.mark.parametrize("earlier_rooms", [0, 1], ids=["a new session", "a session in use"])
async def test_a_kill_at_any_write_loses_no_room_key(bot, people, proxy, tmp_path, earlier_rooms):
    (alice,) = await people("Alice")
    settings, batches, crashed = settings_for(replace(bot, url=proxy.url), tmp_path / "data"), [], []

    def copy_as_a_kill_leaves_it(_statement):
        crashed.append(shutil.copytree(settings.data_dir / "matrix", tmp_path / str(len(crashed))))

    with opened_stores() as stores:
        async with ScriptedPort().serving(settings) as port:
            for _ in range(earlier_rooms):
                await alice.say(await alice.open_room(bot, encrypted=True), "!earlier")
                await port.next_input()
            room = await alice.open_room(bot, encrypted=True)
            proxy.rewrite_sync = lambda batch: batches.append(batch) or batch
            stores[-1].database.connection().set_trace_callback(copy_as_a_kill_leaves_it)
            await alice.say(room, "!hello")
            await port.next_input()

    assert len(crashed) > 3
    for folder in crashed:
        http = Http(bot.url, str(folder), KEYS)
        http.restore_login(bot.id, stores[-1].device_id, "unused")
        for batch in batches:  # The homeserver sends again what was not confirmed.
            take_room_keys(http, batch)
        await http.close()
        assert http.olm.inbound_group_store[room], f"lost before statement {folder.name}"
