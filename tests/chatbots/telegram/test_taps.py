"""Answers to taps: toasts, alerts in pages, and private panels."""

import asyncio
from dataclasses import replace

import pytest

from brloh.chatbots.contract.outputs import Answer, Scene
from brloh.chatbots.telegram import taps
from tests.support.telegram.scripted_port import HAND, PNG, board, place
from tests.support.telegram.validation import Refusal


@pytest.fixture
async def table(port, anna):
    port.answers |= {
        "go": Answer(panel=HAND),
        "step": Answer(panel=replace(HAND, text="Secret step")),
        "fallback": Answer("Use the buttons"),
    }
    await port.show(board(anna))
    return port


def leaked_to(member):
    return [text for text in member.ever_read() if "Secret" in text]


async def test_a_long_alert_comes_in_pages(table, anna, ben):
    lines = [f"{number} " + "🐻" * 30 for number in range(5)]
    table.answers["go"] = Answer("\n".join(lines), alert=True)
    pages = [(await anna.tap("Go")).text.splitlines() for _ in range(4)]
    assert [line for page in pages[:3] for line in page[:-1]] == lines
    assert [page[-1][:3] for page in pages] == ["1/3", "2/3", "3/3", "1/3"]
    assert (await ben.tap("Go")).text.splitlines() == pages[0]
    table.answers["go"] = Answer("\n".join(reversed(lines)), alert=True)
    assert (await anna.tap("Go")).text.startswith(lines[-1])


async def test_an_answer_that_takes_a_search_is_waited_for_while_telegram_allows(table, anna, monkeypatch):
    found = asyncio.Future()
    table.answers["go"] = Answer(later=lambda: asyncio.shield(found))
    with monkeypatch.context() as patch:
        patch.setattr(taps, "SEND_SECONDS", 0)
        assert "Tap again" in (await anna.tap("Go")).text
    found.set_result(Answer("Take the river", alert=True))
    assert (await anna.tap("Go")).text == "Take the river"


async def test_a_panel_is_opened_edited_and_closed_in_private(telegram, table, anna, ben):
    await anna.tap("Go")
    assert anna.panel.text == "Secret hand"
    await anna.tap("Step")
    assert await anna.reads("Secret step") is anna.panel and table.inputs[-1].in_panel
    await anna.tap("Finish")
    await telegram.until(lambda: not anna.panel)
    assert leaked_to(anna) and not leaked_to(ben)


async def test_only_a_chats_first_panel_is_tried_with_harmless_text(table, anna, ben):
    await anna.tap("Go")
    await ben.tap("Go")
    assert ["Secret" in version for version in anna.panel.versions] == [False, True]
    assert ["Secret" in version for version in ben.panel.versions] == [True]


async def test_a_person_has_one_panel_however_often_they_tap(telegram, table, anna):
    await anna.tap("Go")
    first = anna.panel
    await anna.tap("Go")
    assert anna.panel is first
    telegram.clock.advance(20)
    await anna.tap("Go")
    assert first.deleted and anna.panel.text == "Secret hand"


@pytest.mark.parametrize("mode", ["rejected", "ignored"])
async def test_a_server_without_panels_never_gets_a_hand(telegram, table, anna, ben, mode):
    telegram.api.ephemeral = mode
    for _ in range(2):
        assert mode == "ignored" or "Tap again" in (await anna.tap("Go")).text
        assert (await anna.tap("Go")).text == "Use the buttons"
    assert len({event.sender.input_id for event in table.inputs}) == (4 if mode == "ignored" else 6)
    assert not leaked_to(anna) and ben.sees() == [ben.board]
    assert len(anna.chat.messages) == (2 if mode == "ignored" else 1)


@pytest.mark.parametrize("method", ["sendMessage", "editEphemeral"])
async def test_an_unexpected_refusal_now_and_then_does_not_end_panels(telegram, table, anna, ben, method):
    for failing in (method, "sendMessage"):
        telegram.fail(Refusal(400, "Bad Request: SOMETHING_NEW"), method=failing)
        telegram.clock.advance(20)
        assert "Tap again" in (await anna.tap("Go")).text
        await anna.tap("Go")
        assert anna.panel.text == "Secret hand"
    assert {event.data for event in table.inputs} == {"go"}


async def test_a_closed_topic_does_not_end_panels(table, anna):
    await anna.set_topic_closed(True)
    for _ in range(3):
        assert "may not write here" in (await anna.tap("Go")).text
    await anna.set_topic_closed(False)
    await anna.tap("Go")
    assert anna.panel and "fallback" not in [getattr(event, "data", "") for event in table.inputs]


async def test_a_tap_on_a_board_too_old_to_be_quoted_is_still_in_its_topic(telegram, port):
    anna = telegram.member(telegram.group(forum=True), "Anna", topic=7)
    await port.show(board(anna.in_topic(5), table="other"), board(anna))
    telegram.clock.advance(49 * 3600)
    await anna.tap("Go")
    assert port.inputs[0].sender.place == place(anna)


async def test_a_server_that_was_away_has_to_prove_panels_again(telegram, table, anna, ben):
    await anna.tap("Go")
    telegram.fail(502, method="getUpdates")
    anna.types("/help@brloh_bot")
    await telegram.clock.someone_sleeps()
    telegram.api.ephemeral = "ignored"
    telegram.clock.advance(6)
    assert (await anna.tap("Go")).text == "Use the buttons"
    assert not leaked_to(ben)


async def test_a_tap_that_waited_too_long_does_not_end_panels(telegram, table, anna):
    anna.presses(anna.board, "go").at -= 100
    await telegram.until(lambda: any(r.method == "answerCallbackQuery" for r in telegram.requests))
    await anna.tap("Go")
    assert anna.panel and [event.data for event in table.inputs] == ["go", "go"]


async def test_a_panel_that_has_expired_is_opened_anew(table, anna):
    await anna.tap("Go")
    expired = anna.panel
    expired.deleted = True
    await anna.press(expired, "step")
    assert (await anna.reads("Secret step")).only_for is anna.user


async def test_a_panel_can_have_a_picture(telegram, table, anna, ben):
    await ben.tap("Go")
    for data in ("go", "step"):
        table.answers[data] = Answer(panel=replace(HAND, scene=Scene("hand", "en", {"name": data})))
    await anna.tap("Go")
    assert anna.panel.photo == PNG + b"go"
    await anna.tap("Step")
    await telegram.until(lambda: anna.panel.photo == PNG + b"step")
    assert not any(message.photo for message in ben.sees())
