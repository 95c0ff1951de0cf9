"""Flood limits, a server that misbehaves, and the set-up."""

import asyncio
import logging
import traceback
from itertools import pairwise

import pytest

from brloh.chatbots.contract.outputs import Answer, Message
from brloh.chatbots.contract.port import CommandScope, SetupError
from brloh.chatbots.table.catalogue import MENUS
from brloh.chatbots.telegram import check, serve
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.telegram.clock import VirtualClock
from tests.support.telegram.players import sit_down
from tests.support.telegram.running_bot import running_bot
from tests.support.telegram.scripted_port import HAND, ScriptedPort, adapter, board, place, settings_for
from tests.support.telegram.validation import too_many_requests


@pytest.fixture
async def telegram():
    async with Telegram(flood_limits=True, clock=VirtualClock()) as server:
        yield server


def notes(port, member, count):
    return asyncio.gather(*(port.post(Message(place(member), f"Note {number}")) for number in range(count)))


def statuses(telegram):
    return {request.status for request in telegram.requests}


async def test_the_topics_of_a_group_share_its_budget(telegram, port):
    anna = telegram.member(telegram.group(forum=True), "Anna", topic=1)
    async with telegram.clock.skipping(telegram):
        await asyncio.gather(notes(port, anna, 15), notes(port, anna.in_topic(2), 15))
    assert statuses(telegram) == {200}
    assert 60 < telegram.clock.now() < 100


async def test_all_chats_share_thirty_a_second(telegram, port):
    people = [telegram.private(f"P{number}") for number in range(35)]
    everything = asyncio.gather(*(notes(port, member, 1) for member in people))
    await telegram.until(lambda: sum(request.is_write for request in telegram.requests) >= 28)
    telegram.clock.advance(1.1)
    await everything
    assert statuses(telegram) == {200}


async def test_a_panel_overtakes_a_long_queue(telegram, port, anna):
    port.answers["go"] = Answer(panel=HAND)
    async with telegram.clock.skipping(telegram):
        await port.post(board(anna))
        await notes(port, anna, 17)
    queue = notes(port, anna, 5)
    tap = anna.presses(anna.board, "go")
    async with telegram.clock.skipping(telegram):
        await queue
    assert tap.answered and anna.sees()[18] is anna.panel and anna.panel.text == HAND.text
    assert statuses(telegram) == {200}


async def test_a_429_delays_only_its_chat(telegram, port, anna):
    port.answers["go"] = Answer(panel=HAND)
    await port.post(board(anna))
    telegram.clock.advance(1)
    telegram.fail(429, chat=anna.chat)
    delayed = notes(port, anna, 1)
    await telegram.clock.someone_sleeps()
    await notes(port, telegram.member(telegram.group(), "Cyril"), 1)
    assert "again in 30 s" in (await anna.tap("Go")).text
    assert not delayed.done() and telegram.tally(anna.chat)["writes"] == 2
    telegram.clock.advance(30)
    assert await delayed == [True]


async def test_a_send_that_hangs_delays_no_tap(telegram, port, anna):
    await port.post(board(anna))
    telegram.clock.advance(1)
    telegram.fail(hanging := asyncio.Event(), chat=anna.chat)
    delayed = notes(port, anna, 1)
    await telegram.until(lambda: telegram.held)
    await anna.tap("Go")
    await notes(port, telegram.private("Cyril"), 1)
    hanging.set()
    assert await delayed == [True]


@pytest.mark.parametrize("token", [TOKEN, f"bot{TOKEN}"])
async def test_a_failing_server_is_outlasted_and_no_error_quotes_the_token(telegram, anna, caplog, token):
    caplog.set_level(logging.DEBUG)
    for method in ("getMe", "getUpdates", "setMyCommands", "sendMessage"):
        for how in (502, 403, 429, "<html>", "[]", '{"ok": true, "result": [7]}'):
            telegram.fail(how, method=method)
    telegram.fail(404, method="sendMessage")
    port = ScriptedPort()
    async with adapter(telegram, port, telegram_token=token), telegram.clock.skipping(telegram):
        await notes(port, anna, 1)
        await anna.command("help")
    assert [message.text for message in anna.sees()] == ["Note 0"] and len(port.inputs) == 1
    assert port.reading_reports[:7] == [False] * 7 and port.reading_reports[-1]
    assert "status 502" in caplog.text and TOKEN.partition(":")[2] not in caplog.text
    assert [record.levelname for record in caplog.records].count("INFO") == 1


async def test_a_message_is_given_up_only_after_ten_minutes_in_which_others_went(telegram, port, anna):
    async def a_minute_passes():
        await telegram.clock.someone_sleeps()
        telegram.clock.advance(60)
        tries = telegram.tally(anna.chat)["writes"]
        await telegram.until(lambda: telegram.tally(anna.chat)["writes"] > tries)

    telegram.fail(500, chat=anna.chat, times=100)
    outcome = port.post(Message(place(anna), "Stuck"))
    for _ in range(30):
        await a_minute_passes()
    for number in range(10):
        await telegram.clock.someone_sleeps()
        assert not outcome.done()
        await notes(port, telegram.private(f"P{number}"), 1)
        await a_minute_passes()
    assert await outcome is False


async def test_a_webhook_that_was_left_behind_is_removed(telegram, anna):
    telegram.webhook = True
    async with adapter(telegram, port := ScriptedPort()), telegram.clock.skipping(telegram):
        await anna.command("help")
    assert len(port.inputs) == 1


async def test_menus_and_descriptions_are_set_in_each_language_unless_the_host_wrote_one(telegram):
    menus, descriptions = telegram.api.menus, telegram.api.descriptions
    descriptions["short", ""] = "The host's own"
    async with adapter(telegram, ScriptedPort()):
        await telegram.until(lambda: len(menus) == 6 and len(descriptions) == 4)
    for name, scope in [
        ("default", CommandScope.GROUP),
        ("all_chat_administrators", CommandScope.ADMINS),
        ("all_private_chats", CommandScope.PRIVATE),
    ]:
        assert tuple(menus[name, ""]) == tuple(menus[name, "cs"]) == tuple(MENUS[scope])
        assert menus[name, ""]["new"] != menus[name, "cs"]["new"]
    assert descriptions["short", ""] == "The host's own" and len(set(descriptions.values())) == 4


@pytest.mark.parametrize("seconds", [-1, 0])
@pytest.mark.parametrize("method", ["getMe", "getUpdates", "setMyCommands", "sendMessage", "deleteMessage"])
async def test_every_retry_pauses_whatever_a_429_asks_for(telegram, anna, method, seconds):
    def tries():
        return [request.at for request in telegram.requests if request.method == method][:4]

    telegram.fail(too_many_requests(seconds), method=method, times=4)
    async with adapter(telegram, port := ScriptedPort()), telegram.clock.skipping(telegram):
        await port.show(board(anna), board(anna))
        await telegram.until(lambda: len(tries()) == 4)
    assert min(later - earlier for earlier, later in pairwise(tries())) >= 0.5


@pytest.mark.parametrize("token", ["7000:revoked", "7000:two words", "žeton/../x"])
async def test_a_bad_token_gets_one_sentence(telegram, token):
    with pytest.raises(SetupError, match=r"BRLOH_TELEGRAM_TOKEN.*@BotFather") as raised:
        await serve(ScriptedPort(), settings_for(telegram, telegram_token=token))
    assert token not in str(raised.value)


async def test_a_check_names_the_bot_or_the_trouble(telegram):
    assert await check(settings_for(telegram)) == "@brloh_bot"
    telegram.fail(502)
    with pytest.raises(SetupError, match="No Bot API answers at http://127") as raised:
        await check(settings_for(telegram, telegram_token=f"bot{TOKEN}"))
    assert TOKEN.partition(":")[2] not in "".join(traceback.format_exception(raised.value))
    assert {request.method for request in telegram.requests} == {"getMe"}


@pytest.mark.parametrize(("words", "moves", "most"), [("smecka 5", None, 2), ("medved 3", 25, 3)])
async def test_a_game_draws_no_429_and_keeps_to_its_writes(telegram, anna, ben, words, moves, most):
    async with running_bot(telegram, real_pictures=False) as brloh, telegram.clock.skipping(telegram):
        players = await sit_down(words, anna, ben)
        await players.play(moves)
        await brloh.settled()
    tally = telegram.tally(anna.chat)
    assert tally["too_many"] == 0 and tally["writes"] <= most * len(players.moves)
