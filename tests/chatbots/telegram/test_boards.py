"""One live board, under a log of what happened."""

import asyncio
from unittest.mock import AsyncMock, patch

import pytest

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Gone
from brloh.chatbots.contract.outputs import Attachment, Message, Role, Scene
from brloh.chatbots.text.markup import bold, mention, plain
from tests.support.telegram.scripted_port import PNG, ScriptedPort, adapter, board, person, place
from tests.support.telegram.validation import Refusal


def screen(member):
    """Each message's text, and whether it has buttons."""
    return [(message.text, bool(message.rows)) for message in member.sees()]


def scene(name):
    return Scene("table", "en", {"name": name})


@pytest.mark.parametrize("pictures", [False, True])
async def test_old_news_goes_to_one_log_and_no_old_picture_stays(port, anna, pictures):
    lines = [f"Move {number}" for number in range(27)]
    await port.show(*(board(anna, news=(line,), scene=scene(line) if pictures else None) for line in lines))
    assert screen(anna) == [
        ("\n".join(lines[:24]), False),
        ("Move 24\nMove 25\n\nMove 26\n\nThe board", True),
    ]
    assert [m.photo for m in anna.sees()] == [None, PNG + b"Move 26" if pictures else None]


@pytest.mark.parametrize("cause", ["full", "old", "deleted"])
async def test_a_new_log_begins_above_the_board(telegram, port, anna, cause):
    first, second, third = ((letter * (3000 if cause == "full" else 9),) for letter in "abc")
    first, second, third = (news + ("-",) * 6 for news in (first, second, third))
    await port.show(board(anna, news=first), board(anna, news=second, amends=True))
    anna.sees()[0].deleted = cause == "deleted"
    telegram.clock.advance(3601 * (cause == "old"))
    await port.show(board(anna, news=third, amends=True))
    assert [message.text[0] for message in anna.sees()] == list("bc" if cause == "deleted" else "abc")


async def test_an_amendment_that_has_to_be_posted_makes_no_sound(port, anna):
    await port.show(board(anna, mention(person(anna), "Anna"), calls=(person(anna),), amends=True))
    assert anna.board.mentions and not anna.board.has_sound


async def test_news_that_is_handed_on_notifies_nobody_again(port, anna):
    calling = {"calls": (person(anna),)}
    await port.show(board(anna, news=(mention(person(anna), "Anna"),), **calling), board(anna, **calling))
    assert (anna.board.html, anna.board.notified) == ("<i>Anna</i>\n\nThe board", set())


async def test_a_final_message_retires_the_board_and_stays(port, anna):
    await port.show(board(anna), board(anna, "Result", role=Role.FINAL))
    assert not port.notes
    await port.show(board(anna, "Next"))
    assert screen(anna) == [("Result", True), ("Next", True)]


async def test_only_those_called_are_notified(port, anna, ben):
    far = Person("matrix", "@eva:localhost")
    names = f"{mention(person(anna), '<b>A&A')} {mention(person(ben), 'Ben')} {mention(far, 'Eva')}"
    await port.show(board(anna, names, calls=(person(anna), far)))
    assert (anna.board.text, anna.board.notified) == ("<b>A&A Ben Eva", {anna.user.id})


async def test_an_amended_board_stays_in_place_and_keeps_its_news(telegram, port, anna):
    second = board(anna, "Two", news=("B moved",), amends=True)
    await port.show(board(anna, "One", news=("A moved",)), second)
    assert screen(anna) == [("A moved\n\nB moved\n\nTwo", True)]
    assert telegram.tally(anna.chat)["writes"] == 2
    await port.show(board(anna, "Result", role=Role.FINAL))
    assert screen(anna) == [("A moved\nB moved\n\nResult", True)]


async def test_an_amendment_that_changes_nothing_is_harmless(port, anna):
    assert await port.show(board(anna), board(anna, amends=True))
    assert [message.id for message in anna.sees()] == [1]


@pytest.mark.parametrize("revealed_by", ["a command", "the board's own id"])
async def test_a_board_that_chatter_pushes_away_comes_back_to_the_bottom(port, anna, revealed_by):
    await port.show(board(anna, "One"))
    for _ in range(8):
        await anna.say("chat that privacy mode hides")
    await (anna.command("help") if revealed_by == "a command" else port.show(board(anna, "Two")))
    await anna.say("more of it")
    await port.show(board(anna, "Three", amends=True))
    assert screen(anna) == [("Three", True)] and anna.chat.messages[-1] is anna.board


@pytest.mark.parametrize("kind", ["basic group", "private chat"])
async def test_other_chats_messages_do_not_count_as_chatter(telegram, port, kind):
    anna = telegram.member(telegram.group(basic=True), "Anna")
    anna, other = anna.in_private() if kind == "private chat" else anna, telegram.private("Ben")
    for text in ("One", "Two"):
        for _ in range(8):
            await other.say("hello")
        await port.show(board(anna, text))
    two = anna.board
    await port.show(board(anna, "Three", amends=True))
    assert anna.board is two
    for _ in range(5):
        await anna.command("help")
    await port.show(board(anna, "Four", amends=True))
    assert anna.chat.messages[-1] is anna.board


@pytest.mark.parametrize(("news", "left"), [(("A moved",), "A moved"), ((), "This board is out of date.")])
async def test_a_board_too_old_to_delete_is_edited_down_and_no_news_is_told_twice(
    telegram, port, anna, news, left
):
    await port.show(board(anna, "One", news=news))
    telegram.clock.advance(49 * 3600)
    await port.show(board(anna, "Two", amends=True))
    assert screen(anna) == [(left, False), ("Two", True)]


async def test_one_refused_picture_does_not_stop_the_next(telegram, port, anna):
    telegram.fail(Refusal(400, "Bad Request: SOMETHING_NEW"), method="sendPhoto")
    await port.show(board(anna, scene=scene("one")), board(anna, scene=scene("two")))
    assert anna.board.photo


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_deleted_topic_is_gone_and_a_closed_one_is_not(telegram, port, deleted):
    anna = telegram.member(telegram.group(forum=True), "Anna", topic=7)
    await port.show(board(anna, scene=scene("one")))
    anna.chat.delete_topic(7) if deleted else await anna.set_topic_closed(True)
    assert not await port.post(board(anna, scene=scene("two"), amends=deleted))
    assert port.inputs == [Gone(place(anna))] * deleted and bool(port.notes) != deleted


async def test_a_deleted_board_is_sent_again(port, anna):
    await port.show(board(anna, "One", news=("A moved",)))
    anna.board.deleted = True
    assert await port.show(board(anna, "Two", amends=True))
    assert screen(anna) == [("A moved\n\nTwo", True)]


async def test_a_board_is_retired_after_a_restart_even_one_that_interrupted_that(telegram, anna):
    port = ScriptedPort()
    async with adapter(telegram, port):
        await port.show(board(anna, "One"))
        telegram.fail(502, method="delete")
        await port.post(board(anna, "Two"))
        await telegram.clock.someone_sleeps()
    async with adapter(telegram, port):
        await port.show(board(anna, "Three"))
    assert screen(anna) == [("Three", True)]


MANY_POSTS = {
    "a log and a board": {"news": tuple(f"Move {number}" for number in range(12))},
    "a long result and its file": {
        "text": "x " * 5000,
        "role": Role.FINAL,
        "attachment": Attachment("a", "b"),
    },
    "a long reply": {"text": "x " * 5000, "role": Role.NOTE, "table": ""},
}


@pytest.mark.parametrize("posts_before_fault", [1, 2])
@pytest.mark.parametrize("kind", MANY_POSTS)
async def test_a_restart_repeats_no_post_that_went_out(telegram, anna, kind, posts_before_fault):
    port, undisturbed, no_wait = ScriptedPort(), telegram.member(telegram.group(), "Ben"), asyncio.Event()
    no_wait.set()
    async with adapter(telegram, port):
        for member in (undisturbed, anna):
            await port.show(board(member, news=("Earlier",)))
        await port.show(board(undisturbed, **MANY_POSTS[kind]), board(undisturbed, "Next"))
        telegram.fail(no_wait, method="send", times=posts_before_fault)
        telegram.fail(502, method="send")
        port.post(board(anna, **MANY_POSTS[kind]))
        port.post(board(anna, "Next"))
        await telegram.clock.someone_sleeps()
    async with adapter(telegram, port):
        await port.show(Message(place(anna), ""))
    assert screen(anna) == screen(undisturbed)
    assert not [key for key in port.notes if key.startswith("sending")]


async def test_a_text_that_went_in_place_of_its_photo_is_not_followed_by_the_photo(telegram, anna):
    port = ScriptedPort()
    async with adapter(telegram, port):
        telegram.fail(Refusal(400, "Bad Request: SOMETHING_NEW"), method="sendPhoto")
        telegram.fail(502, method="sendDocument")
        port.post(board(anna, "Whole", caption="Short", scene=scene("one"), attachment=Attachment("a", "b")))
        await telegram.clock.someone_sleeps()
    async with adapter(telegram, port):
        await port.show(Message(place(anna), ""))
    assert [message.text for message in anna.chat.messages] == ["Whole", ""]


async def test_news_that_reached_the_log_is_not_told_again_after_a_long_outage(telegram, anna):
    port, (first, second, third) = ScriptedPort(), ((letter,) * 8 for letter in "abc")
    async with adapter(telegram, port):
        await port.show(board(anna, news=first), board(anna, news=second))
        telegram.fail(502, method="send")
        port.post(board(anna, news=third))
        await telegram.clock.someone_sleeps()
    telegram.clock.advance(2 * 3600)
    async with adapter(telegram, port):
        await port.show(Message(place(anna), ""))
    assert [message.text for message in anna.sees()][:-1] == ["\n".join(first + second)]


async def test_a_message_that_is_given_up_half_way_leaves_no_note(telegram, port, anna):
    (no_wait := asyncio.Event()).set()
    telegram.fail(no_wait, method="send")
    telegram.fail(Refusal(400, "Bad Request: SOMETHING_NEW"), method="send")
    assert not await port.show(Message(place(anna), "x " * 5000))
    assert len(anna.sees()) == 1 and not port.notes


@pytest.mark.parametrize("role", [Role.BOARD, Role.FINAL])
async def test_a_board_that_was_shown_but_not_reported_is_not_shown_again(telegram, anna, role):
    port, is_reporting = ScriptedPort(), asyncio.Event()

    async def die(queued):
        is_reporting.set()
        await asyncio.Future()

    with patch.object(port, "delivered", die):
        async with adapter(telegram, port):
            port.post(board(anna, news=("A moved",), role=role))
            await is_reporting.wait()
    async with adapter(telegram, port):
        await port.show(Message(place(anna), ""))
    assert [message.text for message in anna.chat.messages] == ["A moved\n\nThe board"]


async def test_a_board_is_one_stored_write_and_a_restart_leaves_the_log_as_it_was(telegram, anna):
    port, news = ScriptedPort(), tuple(f"Move {number}" for number in range(12))
    port.write_note = AsyncMock(side_effect=port.write_note)
    async with adapter(telegram, port):
        await port.show(board(anna, "One", news=news), board(anna, "Two", news=("Later",)))
    assert sum(call.args[0].startswith("board") for call in port.write_note.await_args_list) == 2
    async with adapter(telegram, port):
        await port.show(board(anna, "Three"))
    assert screen(anna) == [("\n".join(news), False), ("Later\n\nThree", True)]


async def test_long_text_is_split_and_never_cut(port, anna):
    news = tuple(bold(f"{number} 🐻 <&> " + "word " * 30) for number in range(60))
    message = board(anna, bold("🐺" * 3000), news=news, question="Who next?")
    await port.show(message)
    *first, last = anna.sees()
    assert "".join("".join(m.text for m in anna.sees()).split()) == "".join(plain(message.full_text).split())
    assert last.rows and not any(message.rows for message in first)
    assert all(message.html.startswith("<b>") for message in anna.sees())


async def test_an_amended_photo_board_gets_the_new_picture(port, anna):
    await port.show(board(anna, scene=scene("one")), board(anna, scene=scene("two"), amends=True))
    assert [(message.id, message.photo) for message in anna.sees()] == [(1, PNG + b"two")]


async def test_news_that_is_too_long_for_a_caption_goes_first(port, anna):
    await port.show(board(anna, news=("x" * 1020,), scene=scene("one")))
    assert screen(anna) == [("x" * 1020, False), ("The board", True)] and anna.board.photo


@pytest.mark.parametrize("cause", ["no right to post media", "drawing fails", "too long"])
async def test_the_text_is_complete_without_its_picture(port, anna, cause):
    anna.chat.bot_may_post_media = cause != "no right to post media"
    picture = Scene("table", "en", {}) if cause == "drawing fails" else scene("one")
    text = "x" * (1500 if cause == "too long" else 10)
    assert await port.show(board(anna, text, scene=picture))
    assert screen(anna) == [(text, True)] and not anna.board.photo


async def test_an_attachment_is_a_document(port, anna):
    await port.show(Message(place(anna), "The record", attachment=Attachment("game.json", "{ě}")))
    assert [(m.text, m.document) for m in anna.sees()] == [
        ("The record", None),
        ("", ("game.json", "{ě}".encode())),
    ]


async def test_a_secret_goes_to_a_private_chat_or_nowhere(port, anna):
    assert not await port.post(Message(place(anna), "Secret", secret=True))
    assert not await port.post(Message(person(anna), "Secret", secret=True))  # She has not opened the bot.
    assert await port.post(Message(place(anna.in_private()), "Secret", secret=True))
    assert screen(anna) == [] and screen(anna.in_private()) == [("Secret", False)]


async def test_a_send_error_that_names_a_new_chat_moves_the_message_there(telegram, port):
    anna = telegram.member(telegram.group(basic=True), "Anna")
    message = board(anna)
    await telegram.upgrade(anna.chat, announced=False)
    assert await port.post(message)
    assert anna.chat.kind == "supergroup" and screen(anna) == [("The board", True)]


@pytest.mark.parametrize("right", ["bot_may_post", "has_bot"])
async def test_a_message_that_may_not_be_posted_is_given_up(port, anna, right):
    setattr(anna.chat, right, False)
    assert not await port.post(board(anna, scene=scene("one")))
    setattr(anna.chat, right, True)
    assert await port.post(board(anna, scene=scene("two")))
    assert anna.board.photo


async def test_stopping_lets_the_message_in_flight_land(telegram, anna):
    port, slow = ScriptedPort(), asyncio.Event()
    telegram.fail(slow, method="sendMessage")
    async with adapter(telegram, port) as task:
        delivered = port.post(board(anna))
        await telegram.until(lambda: telegram.held)
        task.cancel()
        slow.set()
        await asyncio.wait([task])
    assert delivered.result()
