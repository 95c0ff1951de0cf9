"""No update is lost, none overtakes another in its chat, and none holds up another chat."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from brloh.chatbots.contract.inputs import Command
from tests.support.serving import running_hub
from tests.support.telegram.running_bot import RunningBot
from tests.support.telegram.scripted_port import ScriptedPort, adapter, board


def texts(port):
    return [event.text for event in port.inputs]


@pytest.fixture
def slow_port():
    port = ScriptedPort()
    port.held["slow"] = asyncio.Event()
    return port


async def test_a_slow_update_holds_up_only_its_chat_and_is_erased_once_handled(telegram, slow_port, anna):
    async with adapter(telegram, slow_port):
        await anna.command("slow")
        await anna.command("behind")
        await telegram.member(telegram.group(), "Cyril").command("elsewhere")
        assert texts(slow_port) == ["elsewhere"] and len(slow_port.notes) == 2
        slow_port.held["slow"].set()
        await anna.command("last")
        assert texts(slow_port) == ["elsewhere", "slow", "behind", "last"] and not slow_port.notes


@pytest.mark.parametrize("confirmed", [True, False])
async def test_stored_updates_come_once_and_in_order_after_a_crash(telegram, slow_port, anna, confirmed):
    telegram.next_update_id = 997  # as text, these ids would sort wrongly
    updates = [anna.types(f"/{name}@brloh_bot") for name in ("slow", "second", "third")]
    async with adapter(telegram, slow_port):
        await telegram.until(lambda: not telegram.updates)
    telegram.updates += [] if confirmed else updates
    slow_port.held.clear()
    anna.types("/fourth@brloh_bot")
    async with adapter(telegram, slow_port):
        await anna.command("fifth")
    assert texts(slow_port) == ["slow", "second", "third", "fourth", "fifth"] and not slow_port.notes


async def test_an_update_that_cannot_be_stored_is_not_confirmed_until_it_is_handled(
    telegram, slow_port, anna
):
    tried = asyncio.Event()
    slow_port.write_notes = AsyncMock(side_effect=lambda notes: slow_port.notes.update(notes) or tried.set())
    async with adapter(telegram, slow_port):
        update = anna.types("/slow@brloh_bot")
        await tried.wait()
        await slow_port.show(board(anna), board(anna))  # time enough for a poll
        assert update in telegram.updates
        slow_port.held["slow"].set()
        await telegram.until(lambda: not telegram.updates)
    assert texts(slow_port) == ["slow"]


async def test_chatter_and_quick_updates_are_never_stored(telegram, slow_port, anna):
    anna.chat.privacy_mode = False
    slow_port.write_notes = AsyncMock(side_effect=slow_port.write_notes)
    async with adapter(telegram, slow_port):
        await anna.command("quick")
        await anna.command("slow")
        for text in ("nice one", "/new@other_bot"):
            await anna.say(text)
    assert slow_port.write_notes.await_count == 1


async def test_forget_leaves_nothing_of_a_stored_update(telegram, anna, tmp_path):
    anna.user.name = "Annabella"
    telegram.fail(admins := asyncio.Event(), method="getChatAdministrators")
    async with running_hub(tmp_path / "brloh.db") as hub, adapter(telegram, hub.port("telegram")):

        async def is_on_disk():
            await hub.tick()
            return any(b"Annabella" in file.read_bytes() for file in tmp_path.iterdir())

        await anna.command("stop")
        await anna.command("forget yes")
        assert await is_on_disk()
        admins.set()
        await RunningBot(telegram, hub).settled()
        assert not await is_on_disk()


async def test_update_ids_may_start_again(telegram, port, anna):
    await anna.command("first")
    telegram.next_update_id = 3
    await anna.command("second")
    assert texts(port) == ["first", "second"]


async def test_an_unreadable_update_blocks_nothing(telegram, anna):
    port = ScriptedPort()
    port.notes |= {"update 1 101": "damaged", "update 2 101": '{"update_id": 2, "message": 5}'}
    telegram.push(message={"message_id": "?", "chat": 5})
    async with adapter(telegram, port):
        await anna.command("help")
    assert [type(event) for event in port.inputs] == [Command] and not port.notes
