import asyncio
from dataclasses import replace

import pytest

from brloh.chatbots.contract.inputs import Chosen
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.table.play.model import Stage
from tests.support.table.chats import STYLES, flat, moves_in, text_of
from tests.support.table.choices import MoveData


def edward(view):
    return next((str(move) for move in view.moves if move.verb == "edward"), None)


def other(players, player):
    return next(someone for someone in players if someone is not player)


@pytest.mark.parametrize("setup", ["medved 3", "smecka 5", "smecka 4 teams"])
async def test_a_game_reaches_one_result(room, setup):
    await room.start(setup)
    await room.play_until()
    assert room.transcript.count("🏆") == 1
    assert room.board.role is Role.FINAL
    assert all(len(choice.data) <= 64 for message in room.messages for choice in flat(message.choices))


async def test_a_run_of_ai_moves_is_one_board_that_calls_the_next_person(room):
    await room.start("smecka 6")
    for _ in range(8):
        before = len(room.messages)
        await room.awaited[0].move()
        assert len(room.messages) == before + 1
        player = room.awaited[0]
        prompts = [room.board, *player.private_messages[-1:]]
        assert [person for prompt in prompts for person in prompt.calls] == [player.person]
        assert room.awaited[0].name in room.board.question


async def test_queued_boards_collapse_and_keep_all_the_news(chats):
    room = chats.group("words")
    await room.start("smecka 3", "Alice", "Bob", "Cid")
    chats.held.add(room.place)
    before = len(room.messages)
    movers = []
    for _ in range(3):
        movers.append(room.awaited[0])
        await movers[-1].type("claw none" if movers[-1].view.phase == "claw" else "deck")
    chats.held.clear()
    await chats.deliver()
    assert len(room.messages) == before + 1
    assert all(any(mover.name in line for line in room.board.news) for mover in movers)


async def test_wrong_taps_change_nothing_and_add_nothing_to_the_group(chats):
    room = chats.group()
    players = await room.start("smecka 3")
    used = moves_in(room.board.choices)[0]
    mover = room.awaited[0]
    await mover.choose(used)
    mover, table = room.awaited[0], room.table
    stored, said = chats.stored(), chats.count()
    current = moves_in(room.board.choices)[0]
    assert "out of date" in (await mover.choose(used)).text
    assert f"{mover.name} is to move" in (await other(players, mover).choose(current)).text
    assert "not in this game" in (await room.player("Eve").choose(current)).text
    for button in ("My cards", "Rules"):
        assert (await room.player("Eve").tap(button)).alert
    for forged in (
        "",
        "m:::",
        "c::frobnicate",
        "é",
        str(MoveData(table.key, table.decision.number, None, "take 9 9")),
    ):
        assert (await mover.choose(forged)).alert
    assert (chats.stored(), chats.count()) == (stored, said)


async def test_talk_gets_no_answer_and_leaves_no_trace(chats):
    room = chats.group("words")
    await room.start("smecka 3")
    stored, said, eve = chats.stored(), chats.count(), room.player("Eve")
    await eve.type("deck")
    await eve.say("weather prague")
    await eve.choose((await room.awaited[0].menu())[0][0])
    await room.awaited[0].type("what a nice deck")
    await chats.group("words", "elsewhere").player("Eve").type("hello")
    assert (chats.stored(), chats.count()) == (stored, said)


async def test_a_redelivered_input_is_applied_once(chats):
    alice = chats.alone(platform="words")
    await alice.say("new medved")
    await alice.type("pass", input_id="once")
    moves = alice.room.table.game.moves_played
    said = chats.count()
    await alice.type("pass", input_id="once")
    assert (alice.room.table.game.moves_played, chats.count()) == (moves, said)


async def test_a_move_typed_before_the_turn_began_is_not_played(chats):
    alice = chats.alone(platform="words")
    await alice.say("new medved")
    stored = chats.stored()
    await alice.type("pass", age=60)
    assert "before this turn began" in alice.room.last
    assert chats.stored() == stored


async def test_a_refusal_that_depends_on_a_hand_is_private(chats):
    room = chats.group("words")
    await room.start("medved")
    player = await room.reach(lambda view: view.phase == "play" and "warren" not in view.hand)
    said, stored = len(room.messages), chats.stored()
    await player.type("warren")
    assert "Warren" in text_of(player.private_messages[-1])
    assert (len(room.messages), chats.stored()) == (said, stored)


async def test_a_move_by_name_in_the_private_room_goes_to_the_table_that_waits(chats):
    room = chats.group("words")
    await room.start("medved")
    player = room.awaited[0]
    await chats.alone(player.name, "words").type("PASS")
    assert room.table.game.moves_played == 1


async def test_a_dead_hand_is_not_passed_for_its_holder(room):
    await room.start("medved")
    player = await room.reach(lambda view: [str(move) for move in view.moves] == ["pass"])
    assert player.name in room.board.question
    assert len((await player.menu())[0]) == 1


async def test_edward_can_be_backed_out_of_and_nobody_hears_of_it(room):
    await room.start("medved")
    player = await room.reach(edward)
    record, said = room.table.game.record(), len(room.messages)
    await player.move(edward(player.view))
    await player.move(str(player.view.moves[0]))
    await player.move("back")
    assert (room.table.game.record(), len(room.messages), player.view.phase) == (record, said, "play")
    await player.move(edward(player.view))
    for _ in range(3):
        await player.move()
    played = room.table.game.record()["moves"][len(record["moves"]) :]
    assert [move.split()[0] for _, move in played[:4]] == ["edward", "pay", "pay", "pay"]


async def test_the_open_keyboard_plays_a_whole_game_of_medved(chats):
    room = chats.group()
    alice, _ = await room.start("medved 3")
    await alice.tap("not showing")
    player = await room.reach(edward)
    said = chats.count()
    assert (await player.move(edward(player.view))).alert
    assert chats.count() == said
    await player.choose(
        next(choice for choice in moves_in(room.board.choices) if choice.data.endswith("pass"))
    )
    assert room.table.game.record()["moves"].count([player.seat, "pass"]) >= 1
    assert not room.table.decision.draft(player.seat)
    await room.play_until()
    assert "🏆" in room.last


async def test_yield_asks_twice_and_a_double_tap_is_not_an_answer(room):
    await room.start("medved")
    player = await room.reach(lambda view: view.phase == "defend")
    moves = room.table.game.moves_played
    first = next(choice for choice in (await player.menu())[0] if choice.data.endswith("yield"))
    await player.choose(first)
    await player.choose(first)
    assert room.table.game.moves_played == moves
    await player.move("yield")
    assert room.table.game.record()["moves"][moves] == [player.seat, "yield"]


async def test_simultaneous_offers_each_count_once_and_are_acknowledged(room):
    await room.start("medved 4", "Alice", "Bob", "Cid", "Dan")
    await room.reach(lambda view: len(view.to_act) == 3)
    givers, moves = room.awaited, room.table.game.moves_played
    menus = [await giver.menu() for giver in givers]
    taps = [
        Chosen(giver._sender(), menu[0].data, panel)
        for giver, (menu, panel) in zip(givers, menus, strict=True)
    ]
    answers = await asyncio.gather(*map(room.chats.hub.port("buttons").submit, taps))
    await room.chats.deliver()
    await givers[0].choose(menus[0][0][-1])
    assert room.table.game.moves_played == moves + 3
    for giver, answer in zip(givers, answers, strict=True):
        assert answer.text or any("✓" in text_of(message) for message in giver.private_messages[-2:])


async def test_a_second_tap_in_a_panel_brings_the_current_one(chats):
    room = chats.group()
    await room.start("medved")
    player = await room.reach(lambda view: view.phase == "play" and len(view.hand) > 5)
    passing = next(choice for choice in (await player.menu())[0] if choice.data.endswith("pass"))
    said = chats.count()
    first, second = [await player.choose(passing, in_panel=True) for _ in range(2)]
    assert first.panel.choices == second.panel.choices
    assert "discard" in flat(first.panel.choices)[0].data
    assert chats.count() == said


async def test_without_buttons_the_cards_and_the_menu_of_smecka_are_in_one_private_message(chats):
    room = chats.group("words")
    await room.start("smecka 4")
    prompt = room.awaited[0].private_messages[-1]
    assert "You: ①" in text_of(prompt)
    assert len(moves_in(prompt.choices)) == len(room.awaited[0].view.moves)
    await room.play_until()
    assert not any(message.choices or message.calls for message in room.messages[:-1])
    assert room.messages[-1].calls  # The result fetches the players back from their private rooms.


async def test_smecka_goes_on_in_the_group_for_a_player_who_cannot_be_reached(chats):
    room = chats.group("words")
    chats.broken |= {room.player(name).person for name in ("Alice", "Bob")}
    await room.start("smecka")
    assert room.board.calls == (room.awaited[0].person,)
    assert not await room.play_until()


async def test_a_hand_never_goes_to_a_group(room):
    alice, _ = await room.start("medved")
    await alice.say("hand")
    assert not any(message.secret for message in room.messages)
    if alice.sender.style.buttons:
        answer = await alice.tap("My cards", room.messages[-1])
        assert answer.panel if alice in room.awaited else answer.alert
    else:
        assert alice.private_messages[-1].secret


async def test_a_private_room_that_gains_a_member_goes_on_as_a_group(chats):
    alice = chats.alone(platform="words")
    await alice.say("new medved")
    seen = len(alice.room.messages)
    await alice.say("table", private=False)
    assert alice.room.table.stage is Stage.PLAYING
    assert not any(message.secret for message in alice.room.messages[seen:])
    assert alice.private_messages[-1].choices


async def test_tips_come_once_each_and_only_in_a_first_game(room):
    alice, _ = await room.start("smecka")
    await room.play_until()
    tips = [line for message in room.messages for line in message.question.splitlines() if "💡" in line]
    assert len(tips) == len(set(tips)) > 2
    room.messages.clear()
    await alice.say("rematch")
    await room.play_until()
    assert "💡" not in room.transcript


async def test_a_first_game_has_tips_where_its_players_move(chats):
    room = chats.group("words")
    alice, _ = await room.start("smecka")
    await room.play_until()
    lines = [line for message in alice.private_messages for line in message.question.splitlines()]
    tips = [line for line in lines if "💡" in line]
    assert len(tips) == len(set(tips)) > 2


@pytest.mark.parametrize("thrifty", [False, True])
async def test_a_mover_is_told_in_private_what_their_move_did_if_messages_are_free(
    chats, monkeypatch, thrifty
):
    monkeypatch.setitem(STYLES, "words", replace(STYLES["words"], thrifty=thrifty))
    room = chats.group("words")
    await room.start("medved")
    (mover,) = room.awaited
    before = len(mover.private_messages)
    await mover.move("pass")
    told = [(message.news[0], message.calls) for message in mover.private_messages[before:]]
    assert told == ([] if thrifty else [("You pass.", ())])
    await room.play_until(lambda table: room.awaited == [mover])
    assert sum("You pass." in message.news for message in mover.private_messages) == 1


async def test_the_private_room_explains_that_the_game_is_elsewhere(chats):
    await chats.group().start("smecka")
    private = chats.alone("Alice")
    await private.type("9")
    assert "your game is in another" in private.room.last
    assert "Cards in hand" in await private.say("table")


async def test_a_reply_to_one_table_is_never_played_at_another(chats):
    first, second = chats.group("words", "first"), chats.group("words", "second")
    for room, seat in ((first, 1), (second, 0)):
        await room.start("medved")
        await room.play_until(lambda table, seat=seat: table.game.to_act == (seat,))
    stored, alice = chats.stored(), chats.alone("Alice", "words")
    await alice.type("pass", table=first.table.key)
    assert "Bob is to move" in alice.room.last
    assert chats.stored() == stored


async def test_start_does_not_replace_a_games_menu(room):
    await room.start("smecka")
    await room.player("Eve").say("start")
    assert not room.messages[-1].choices
