"""From Telegram's updates to the table's inputs."""

import pytest

from brloh.chatbots.contract.addresses import Place, Style
from brloh.chatbots.contract.inputs import Command, Left, Moved, Reachable, Typed
from tests.support.telegram.scripted_port import ScriptedPort, adapter, board, person, place


def texts(port):
    return [event.text for event in port.inputs if isinstance(event, Command)]


async def test_a_command_says_who_sent_it_and_where(telegram, port):
    jana = telegram.member(telegram.group(forum=True), "Jana", language="cs", topic=7)
    await jana.say("/NEW@Brloh_Bot  Smečka\n4")
    (command,) = port.inputs
    assert (command.text, command.addressed) == ("NEW  Smečka\n4", True)
    sender = command.sender
    assert (sender.person, sender.name, sender.language) == (person(jana), "Jana", "cs")
    assert sender.place == Place("telegram", str(jana.chat.id), "7")
    assert sender.style == Style(
        "/",
        buttons=True,
        pictures=True,
        suffix="@brloh_bot",
        start_link="https://t.me/brloh_bot?start=",
        share_link="https://t.me/share/url?url=",
    )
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
    assert {event for event in port.inputs if not isinstance(event, Reachable)} == {
        left,
        Moved("telegram", str(old.id), str(new.id)),
    }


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


@pytest.mark.parametrize("text", ["@brloh_bot help", "@Brloh_Bot, /help", "@brloh_bot", "/help @brloh_bot"])
async def test_the_bot_may_be_addressed_by_its_name(port, anna, text):
    anna.chat.privacy_mode = False
    await port.show(board(anna))
    for chatter in ("@brloh_bot2 help", "ask @brloh_bot", "@brloh_bot /help@other_bot"):
        await anna.say(chatter)
    await anna.say(text)
    assert [(event.text, event.addressed) for event in port.inputs] == [("help", True)]


async def test_a_command_says_whom_it_points_at(telegram, port):
    anna = telegram.member(telegram.group(forum=True), "Anna", topic=7)
    ben = telegram.member(anna.chat, "Ben", topic=7, username="BenB")
    await port.show(board(anna))
    await ben.command(f"kick 🐻 [Annie]({anna.user.id})")
    await anna.command("kick", reply_to=anna.chat.messages[-1])
    await anna.command("kick", reply_to=anna.board)
    assert [(event.sender.handle, event.mentions, event.replied_to) for event in port.inputs] == [
        ("@BenB", (person(anna),), None),
        ("", (), person(ben)),
        ("", (), None),
    ]


async def test_the_last_known_admins_stand_in_when_telegram_cannot_be_asked(telegram, port):
    await telegram.member(telegram.group(), "Anna", admin=True).command("stop")
    telegram.fail(502, method="getChatAdministrators")
    assert [await port.admin_checks[0](), await port.admin_checks[0]()] == [False, True]
    telegram.fail(502, method="getChatAdministrators")
    assert await port.admin_checks[0]()
