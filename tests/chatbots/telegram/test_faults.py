"""What people do in real groups, and other bots get wrong. The whole bot runs, on injected time."""

import asyncio
import re

import pytest

from tests.support.telegram.players import Players, button_for, live_boards, move_of, moves_on, said, sit_down
from tests.support.telegram.running_bot import running_bot

# Any deal would do, but with this one the first player holds Suppino.
EARLY_SUPPINO = 11


@pytest.fixture
def cyril(telegram, anna):
    return telegram.member(anna.chat, "Cyril")


@pytest.mark.parametrize("announced", [True, False])
async def test_a_game_with_its_settings_and_scores_follows_a_group_that_is_upgraded(
    telegram, brloh, announced
):
    group = telegram.group(basic=True)
    anna, ben = telegram.member(group, "Anna", admin=True), telegram.member(group, "Ben")
    await anna.command("settings clock 10 min")
    await sit_down("smecka 3", anna, ben)
    for member in (anna, ben):
        await member.command("concede")
    await brloh.settled()
    players = await sit_down("smecka 3", anna, ben)
    await brloh.settled()
    await telegram.upgrade(group, announced=announced)
    if not announced:
        await brloh.advance(301)  # the reminder is what fails to be sent
    await brloh.settled()
    assert anna.chat.kind == "supergroup" and len(anna.sees()) == len(live_boards(anna)) == 1
    await players.play(moves=2)
    await anna.command("settings")
    await anna.command("stats")
    await brloh.settled()
    assert said(anna, "clock: 10 min") and said(anna, "Played 1, won 0")


async def test_one_person_plays_in_two_topics_at_once(telegram, brloh):
    anna = telegram.member(telegram.group(forum=True), "Anna", topic=5)
    ben = telegram.member(anna.chat, "Ben", topic=9)
    medved, smecka = await sit_down("medved 2", anna), await sit_down("smecka 3", ben, anna.in_topic(9))
    for _ in range(3):
        await asyncio.gather(smecka.play(moves=2), medved.play(moves=1))
    await brloh.settled()
    assert len(live_boards(anna)) == len(live_boards(ben)) == 1
    assert (
        said(anna, "Medvěd") and said(ben, "Smečka") and not said(anna, "Smečka") and not said(ben, "Medvěd")
    )
    assert {message.topic for message in anna.chat.messages} == {5, 9}


@pytest.mark.parametrize(
    ("game", "seed", "verb", "prefer"),
    [
        ("medved", EARLY_SUPPINO, "offer", ["suppino", "pass"]),
        ("medved", 0, "defend", ["set", "edward", "pay", "discard corsair", "pass"]),
        ("medved", 0, "discard", ["pass"]),
        ("smecka", 0, "claw", []),
    ],
)
async def test_the_game_goes_on_when_the_awaited_player_leaves(brloh, anna, ben, cyril, game, verb, prefer):
    players = await sit_down(f"{game} 3", anna, ben, cyril)
    leaver = await players.reach(verb, prefer)
    await leaver.leave()
    players.members.remove(leaver)
    await players.play(moves=3)
    await brloh.settled()
    assert said(players.members[0], f"{leaver.user.name} left, so the AI holds the seat") == 1
    assert players.result or players.called()


async def test_a_button_works_once_and_only_for_its_own_turn_and_game(telegram, brloh, anna, ben):
    players = await sit_down("smecka 3", anna, ben)
    member = await players.next_up()
    board, deck = member.board, next(b.data for b in member.board.buttons if move_of(b) == "deck")
    first, second = member.presses(board, deck), member.presses(board, deck)
    await brloh.settled()
    assert first.text.startswith("✓") and "out of date" in second.text
    assert said(anna, f"{member.user.name} draws") == 1

    for member in (anna, ben):
        await member.command("stop yes")
    await sit_down("smecka 3", anna, ben)
    await brloh.settled()
    before = anna.screen()
    assert "out of date" in (await member.press(board, deck)).text
    await brloh.settled()
    assert anna.screen() == before


async def test_a_double_tap_in_a_panel_moves_once_and_keeps_the_panel(brloh, anna, ben):
    players = await sit_down("medved 2", anna, ben)
    member = await players.reach("discard", ["pass"])
    await players.move(member)
    member = await players.reach("pass")  # with a full hand, so a discard will follow
    panel = member.panel
    data = button_for(panel, "pass").data
    member.presses(panel, data), member.presses(panel, data)
    await brloh.settled()
    assert member.panel is panel and {move_of(button)[:7] for button in moves_on(panel)} == {"discard"}


@pytest.mark.parametrize("first", ["tap", "clock"])
async def test_a_tap_that_races_the_clock_makes_one_move(brloh, anna, ben, cyril, first):
    players = await sit_down("smecka 3", anna, ben, cyril)
    member = await players.next_up()
    board, deck = member.board, button_for(member.board, "deck").data
    await brloh.advance(61)
    assert (await member.reads("⏰")).notified == {member.user.id}
    if first == "clock":
        await brloh.advance(61)
    tap, _ = await asyncio.gather(member.press(board, deck), brloh.hub.advance(61 if first == "tap" else 0))
    await brloh.settled()
    assert said(anna, f"{member.user.name} (?:takes|draws|lays) ") == 1
    assert said(anna, "Time is up") == (0 if tap.text.startswith("✓") else 1)


@pytest.mark.parametrize("seed", [EARLY_SUPPINO])
async def test_offers_made_at_the_same_moment_each_count_once(telegram, brloh, anna, ben, cyril):
    dana = telegram.member(anna.chat, "Dana")
    players = await sit_down("medved 4", anna, ben, cyril, dana)
    await players.reach("offer", ["suppino", "pass"])
    givers = players.called()
    panels = [await players.menu(member) for member in givers]
    taps = [m.presses(panel, panel.buttons[0].data) for m, panel in zip(givers, panels, strict=True)]
    await brloh.settled()
    assert len(taps) == 3 and all("offer" in tap.text.lower() for tap in taps)
    assert [said(anna, f"{member.user.name} offers") for member in givers] == [1, 1, 1]
    assert await players.reach("keep") not in givers


async def test_nothing_old_is_run_when_the_bot_is_added_again(telegram, anna):
    anna.types("/new@brloh_bot smecka", age=600)
    telegram.set_bot_present(anna.chat, False)
    anna.types("/new@brloh_bot medved", age=300)
    telegram.set_bot_present(anna.chat, True)
    async with running_bot(telegram) as brloh:
        await brloh.settled()
        (greeting,) = anna.sees()
        assert not button_for(greeting, "deal")
        await anna.command("new")
        await anna.reads("which game")


async def test_names_stay_text_and_tell_people_apart(telegram, brloh):
    group = telegram.group()
    names = ["<b>A</b> & <a", "@everyone /stop", "\u202eשלום", "\u3164\u200b", "🤖 Bruno", "🤖 Bruno"]
    people = [telegram.member(group, name) for name in names]
    players = await sit_down("smecka 6", *people)
    await players.play(moves=6)
    await brloh.settled()
    text = people[0].board.text
    assert all(name in text for name in ("<b>A<∕b> & <a", "\u2068שלום\u2069", "Player", "Bruno (2)"))
    assert not re.search("@|/stop|\u202e|🤖", text)
    assert {member for member, _ in players.moves} > {people[0]}
    assert all(len(message.notified) <= 1 for message in group.messages)


async def test_an_anonymous_admin_gets_no_seat_but_can_tap_and_stop(brloh, anna, ben):
    await anna.command("new smecka", anonymously=True)
    await ben.command("new smecka")
    await anna.command("join", anonymously=True)
    await brloh.settled()
    assert said(anna, "anonymously") == 2 and "Group" not in anna.board.text
    await anna.tap("🙋")
    await anna.reads("👤 Anna")
    await anna.command("stop", as_channel=True)
    await anna.reads("Only the host")
    await anna.command("stop", anonymously=True)
    await brloh.settled()
    assert not live_boards(anna)


@pytest.mark.parametrize("mended_by", ["table", "the clock"])
async def test_a_deleted_board_comes_back(brloh, anna, ben, mended_by):
    players = await sit_down("smecka 3", anna, ben)
    await brloh.settled()
    anna.board.deleted = True
    if mended_by == "table":
        await anna.command("table")
    else:
        await brloh.advance(61)
        await brloh.advance(61)
    await brloh.settled()
    assert len(live_boards(anna)) == 1
    await players.play(moves=2)


async def test_a_game_waits_while_the_bot_may_not_post(telegram, brloh, anna, ben):
    players = await sit_down("smecka 3", anna, ben)
    await brloh.settled()
    anna.chat.bot_may_post = False
    await players.move(await players.next_up())
    await brloh.settled()
    attempts = telegram.tally(anna.chat)["writes"]
    for _ in range(4):
        await brloh.advance(600)
    assert telegram.tally(anna.chat)["writes"] == attempts
    anna.chat.bot_may_post = True
    await anna.command("table")
    await brloh.settled()
    assert len(live_boards(anna)) == 1 and not said(anna, "Time is up")
    await players.play(moves=1)
    await anna.reads("Ready to play on")  # The other has waited for too long to be taken for granted.


@pytest.mark.parametrize("game", ["medved", "smecka"])
async def test_onlookers_and_chatter_add_nothing_to_the_group(telegram, brloh, anna, ben, cyril, game):
    anna.chat.privacy_mode = False
    await sit_down(f"{game} 3", anna, ben)
    await brloh.settled()
    before = telegram.tally(anna.chat)
    for button in cyril.board.buttons:
        assert button.data.endswith(":join") or (await cyril.press(cyril.board, button.data)).alert
    for member in (anna, cyril):
        for text in ("pass", "1", "nice one", "/weather", "/new@other_bot", "/help@other_bot"):
            await member.say(text)
        await member.say("deck", reply_to=member.board)
    await brloh.settled()
    assert telegram.tally(anna.chat) == before


@pytest.mark.parametrize("mode", ["rejected", "ignored"])
async def test_medved_goes_on_without_panels_on_a_keyboard_that_shows_no_hand(
    telegram, brloh, anna, ben, mode
):
    telegram.api.ephemeral = mode
    players = await sit_down("medved 2", anna, ben)
    for _ in range(2 if mode == "rejected" else 1):
        assert await players.menu(await players.next_up()) is None
    await brloh.settled()
    keyboards = set()
    while len(players.moves) < 8:
        member = await players.next_up()
        if "pass" in (moves := tuple(map(move_of, moves_on(member.board)))):
            keyboards.add((member, moves))
        await players.move(member, ["pass", "discard"])
        await brloh.settled()
    assert len(keyboards) == 2 and said(anna, "passes") >= 6
    assert not any("Your hand" in version for message in anna.chat.messages for version in message.versions)


async def test_a_private_chat_starts_a_game_at_once_in_its_language(telegram, brloh):
    jana = telegram.private("Jana", language="cs")
    players = Players(jana)
    await jana.say("/start")
    await jana.tap("Smečka")
    assert "vyhr" in (await players.play()).text
