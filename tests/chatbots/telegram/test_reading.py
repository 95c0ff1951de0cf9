"""From Telegram's updates to the table's inputs."""

import asyncio

import pytest

from brloh.chatbots.contract.addresses import Place, Style
from brloh.chatbots.contract.inputs import Command, Left, Moved, Typed
from tests.support.telegram.scripted_port import ScriptedPort, adapter, board, person, place


def texts(port):
    return [event.text for event in port.inputs]


async def test_a_command_says_who_sent_it_and_where(telegram, port):
    jana = telegram.member(telegram.group(forum=True), "Jana", language="cs", topic=7)
    await jana.say("/NEW@Brloh_Bot  Smečka\n4")
    (command,) = port.inputs
    assert (command.text, command.addressed) == ("NEW  Smečka\n4", True)
    sender = command.sender
    assert (sender.person, sender.name, sender.language) == (person(jana), "Jana", "cs")
    assert sender.place == Place("telegram", str(jana.chat.id), "7")
    assert sender.style == Style("/", buttons=True, pictures=True, suffix="@brloh_bot")
    assert not sender.private and not sender.anonymous


async def test_a_reply_outside_a_forum_is_in_no_topic(port, anna):
    await port.show(board(anna))
    await anna.say("/table", reply_to=anna.board)
    assert (port.inputs[0].sender.place.topic, port.inputs[0].addressed) == ("", True)


async def test_only_this_bots_commands_are_read_in_a_group(telegram, port, anna):
    anna.chat.privacy_mode = False
    await anna.say("pass")
    await anna.say("/new@other_bot")
    await anna.say("/stop", forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "X"})
    telegram.push(edited_message=anna.chat.add(anna.user, text="/deal").json())
    await anna.say("/help")
    assert [(event.text, event.addressed) for event in port.inputs] == [("help", False)]


async def test_a_private_chat_takes_typed_moves(telegram, port):
    await telegram.private("Anna").say("pass")
    assert [(type(event), event.sender.private) for event in port.inputs] == [(Typed, True)]


@pytest.mark.parametrize(
    ("admin", "how", "anonymous", "runs_the_chat"),
    [
        (False, {}, False, False),
        (True, {}, False, True),
        (False, {"anonymously": True}, True, True),
        (False, {"as_channel": True}, True, False),
    ],
)
async def test_who_runs_the_chat(telegram, port, admin, how, anonymous, runs_the_chat):
    await telegram.member(telegram.group(), "Anna", admin=admin).command("stop", **how)
    assert port.inputs[0].sender.anonymous == anonymous
    assert await port.admin_checks[0]() == runs_the_chat


async def test_leaving_and_upgrading_are_passed_on(telegram, port):
    old = telegram.group(basic=True)
    anna, _ = telegram.member(old, "Anna"), telegram.member(old, "Ben")
    left = Left(person(anna), place(anna))
    await anna.leave()
    new = await telegram.upgrade(old)
    assert set(port.inputs) == {left, Moved("telegram", str(old.id), str(new.id))}


async def test_old_commands_are_not_run(telegram, anna, ben):
    elsewhere = telegram.member(telegram.group(), "Cyril")
    elsewhere.types("/hours@brloh_bot", age=3 * 3600)
    elsewhere.types("/minutes@brloh_bot", age=120)
    anna.types("/before@brloh_bot", age=120)
    telegram.set_bot_present(anna.chat, False)
    telegram.set_bot_present(anna.chat, True)
    async with adapter(telegram, port := ScriptedPort()):
        await ben.command("after")
    assert sorted(texts(port)) == ["after", "minutes"]


async def test_an_update_is_confirmed_only_once_applied_and_holds_up_no_other_chat(telegram, anna):
    port = ScriptedPort()
    port.held["slow"] = asyncio.Event()
    async with adapter(telegram, port):
        slow = anna.types("/slow@brloh_bot")
        anna.types("/behind@brloh_bot")
        telegram.member(telegram.group(), "Cyril").types("/elsewhere@brloh_bot")
        await telegram.until(lambda: sum(r.method == "getUpdates" for r in telegram.requests) > 2)
        assert texts(port) == ["elsewhere"] and slow in telegram.updates
    async with adapter(telegram, again := ScriptedPort()):
        await telegram.until(lambda: not telegram.updates)
    assert [text for text in texts(again) if text != "elsewhere"] == ["slow", "behind"]
    assert port.inputs[0].sender.input_id in {event.sender.input_id for event in again.inputs}


async def test_update_ids_may_start_again(telegram, port, anna):
    await anna.command("first")
    telegram.next_update_id = 3
    await anna.command("second")
    assert texts(port) == ["first", "second"]


async def test_an_unreadable_update_blocks_nothing(telegram, port, anna):
    telegram.push(message={"message_id": "?", "chat": 5})
    await anna.command("help")
    assert [type(event) for event in port.inputs] == [Command]
