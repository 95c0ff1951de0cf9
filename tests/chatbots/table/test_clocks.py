import pytest

from brloh.chatbots.contract.inputs import Chosen, Left, Moved, Reachable, Unreadable
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.play.model import Stage, Status
from brloh.chatbots.table.play.model.table import GAME_LIFE, LOBBY_LIFE
from tests.support.table.chats import moves_in, text_of


async def miss(chats):
    await chats.wait(60)
    await chats.wait(60)


async def test_one_reminder_and_then_the_ai_makes_that_move(room):
    chats = room.chats
    await room.start("smecka 3")
    player, moves, said = room.awaited[0], room.table.game.moves_played, len(room.messages)
    await chats.wait(59)
    assert len(room.messages) == said
    await chats.wait(1)
    await chats.wait(59)
    assert [message.calls for message in room.messages[said:]] == [(player.person,)]
    assert "You have 1 min left" in room.last
    await chats.wait(1)
    assert f"a stand-in moves for {player.name}" in room.last
    assert room.table.game.record()["moves"][moves][0] == player.seat
    assert room.table.seats[player.seat].active


async def test_the_clock_starts_when_the_prompt_is_delivered(room):
    chats = room.chats
    chats.held |= {room.place, room.player("Alice").person, room.player("Bob").person}
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    await chats.wait(3600)
    chats.held.clear()
    await chats.deliver()
    await chats.wait(59)
    assert "⏰" not in room.transcript
    assert room.table.game.moves_played == moves


async def test_nobody_loses_a_turn_while_the_platform_is_down(room):
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    room.chats.held.add(room.place)
    for _ in range(5):
        await miss(room.chats)
    assert room.table.game.moves_played == moves


async def test_nor_when_it_goes_down_after_the_reminder(room):
    chats, port = room.chats, room.chats.hub.port(room.place.platform)
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    await chats.wait(60)
    port.report_reading(False)
    await miss(chats)
    port.report_reading(True)
    await chats.wait(59)
    port.report_reading(True)
    assert room.table.game.moves_played == moves
    await chats.wait(1)
    assert room.table.game.moves_played > moves


async def test_a_shaky_connection_does_not_hold_a_clock_for_ever(room):
    chats, port = room.chats, room.chats.hub.port(room.place.platform)
    await room.player("Alice").say("settings clock 1 hour", admin=True)
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    for failing in (60, 5) * 10:
        port.report_reading(False)
        await chats.wait(failing)
        port.report_reading(True)
        await chats.wait(210)
    assert room.table.game.moves_played > moves


async def test_a_player_is_no_longer_called_unreachable_once_a_message_arrives(chats):
    room = chats.group("words")
    chats.broken.add(room.player("Alice").person)
    alice, _ = await room.start("smecka 3")
    assert room.table.seats[alice.seat].status is Status.CUT_OFF
    chats.broken.clear()
    await room.play_until(lambda table: table.game.view(None).round == 1)
    assert room.table.seats[alice.seat].status is Status.HERE


async def test_a_move_in_time_forgives_a_miss(room):
    await room.start("smecka 3")
    player = room.awaited[0]
    await miss(room.chats)
    await room.play_until(lambda table: table.game.to_act == (player.seat,))
    await player.move()
    await room.play_until(lambda table: table.game.to_act == (player.seat,))
    await miss(room.chats)
    assert room.table.seats[player.seat].active


async def test_a_tap_that_races_the_clock_makes_one_move(chats):
    room = chats.group()
    await room.start("smecka 3", "Alice", "Bob", "Cid")
    player, choice = room.awaited[0], moves_in(room.board.choices)[0]
    await chats.wait(60)
    chats.hub.time.now += 60
    await chats.hub.tick()
    moves = room.table.game.record()["moves"]
    await chats.submit(Chosen(player._sender(), choice.data))
    assert room.table.game.record()["moves"] == moves != []


async def test_no_clock_runs_for_one_person(room):
    await room.start("smecka 3", "Alice")
    said = room.chats.count()
    await miss(room.chats)
    assert room.chats.count() == said


@pytest.mark.parametrize(
    ("words", "seconds"), [("30s", 30), ("5 min", 300), ("1,5 h", 5400), ("1 den", DAY), ("OFF", 30)]
)
async def test_admins_lengthen_the_clock_of_a_live_game(room, words, seconds):
    await room.player("Alice").say("settings clock 30 s", admin=True)
    alice, bob = await room.start("smecka 3")
    assert "Only a chat admin" in await bob.say(f"settings clock {words}")
    await alice.say(f"settings clock {words}", admin=True)
    assert room.table.clock_limit == seconds


@pytest.mark.parametrize("words", ["29 s", "2 days", "soon", "", "5", "9" * 150 + "s"])
async def test_a_clock_out_of_range_is_refused(chats, words):
    assert "from 30 seconds to a day" in await chats.alone().say(f"settings clock {words}")


async def test_lobbies_and_forgotten_games_expire(chats):
    lobby, game = chats.group(chat="lobby"), chats.group(chat="game")
    await lobby.player("Cid").say("new")
    (alice,) = await game.start("smecka", "Alice")
    await chats.wait(LOBBY_LIFE)
    assert "Nobody dealt for an hour" in lobby.last
    await chats.wait(GAME_LIFE)
    assert (game.table.stage, game.board.amends) == (Stage.OVER, True)
    assert "Nobody has moved for two weeks" in game.last
    assert "not finished a game" in await alice.say("stats")


@pytest.mark.parametrize(
    ("setup", "phase"),
    [("medved 3", "offer"), ("medved 3", "defend"), ("medved 3", "discard"), ("smecka 3", "claw")],
)
async def test_the_awaited_player_may_leave_in_any_phase(room, setup, phase):
    await room.start(setup, "Alice", "Bob", "Cid")
    player = await room.reach(lambda view: view.phase == phase)
    moves, seat = room.table.game.moves_played, player.seat
    await room.chats.submit(Left(player.person, room.place))
    assert f"{player.name} left, so the AI holds the seat" in room.transcript
    assert room.table.game.record()["moves"][moves][0] == seat
    await room.play_until()
    assert "🏆" in room.last


async def test_the_host_role_passes_on_and_a_seat_can_be_taken_back(room):
    alice, bob = await room.start("medved 3")
    assert "Only the host, Alice" in await bob.say("kick alice")
    await alice.say("leave")
    assert "Bob is now the host" in room.transcript
    await alice.say("join")
    assert room.table.seats[alice.seat].active
    assert "Only the host, Bob" in await alice.say("kick bob")


async def test_a_kicked_player_is_shut_out(room):
    alice, bob = await room.start("medved 3")
    await bob.say("leave")
    assert "Say whom to remove" in await alice.say("kick bruno")
    await room.player("Admin").say("kick BOB", admin=True)
    assert "You were removed" in await bob.say("join")
    private_messages = len(bob.private_messages)
    await room.play_until()
    assert len(bob.private_messages) == private_messages


async def test_a_chat_that_moves_takes_its_game_settings_and_scores(room):
    chats = room.chats
    alice, _ = await room.start("smecka 3")
    await alice.say("settings clock 5 min", admin=True)
    await room.play_until()
    await room.rematch()
    key, moves = room.table.key, room.table.game.moves_played
    for _ in range(2):
        await chats.submit(Moved(room.place.platform, "group", "supergroup"))
    new = chats.group(room.place.platform, "supergroup")
    alice, _ = new.player("Alice"), new.player("Bob")
    assert (room.table, new.table.key, new.table.game.moves_played, len(new.messages)) == (
        None,
        key,
        moves,
        1,
    )
    assert "5 min" in await alice.say("settings")
    await new.play_until()
    assert "Played 2" in await alice.say("stats")


async def test_a_game_waits_while_the_bot_may_not_post(room):
    chats = room.chats
    alice, _ = await room.start("smecka 3")
    chats.broken.add(room.place)
    await room.awaited[0].move()
    moves = room.table.game.moves_played
    for _ in range(3):
        await miss(chats)
    assert room.table.game.moves_played == moves
    chats.broken.clear()
    said = len(room.messages)
    await alice.say("table")
    assert len(room.messages) == said + 1
    await room.play_until()
    assert "🏆" in room.last


async def test_a_player_who_has_never_had_their_cards_is_told_so_and_has_no_clock(chats):
    room = chats.group("words")
    chats.broken |= {room.player(name).person for name in ("Alice", "Bob")}
    await room.start("medved")
    player = room.awaited[0]
    assert f"{player.name}: accept my invitation" in room.last
    await miss(chats)
    assert room.table.game.moves_played == 0
    assert not any(message.secret for message in room.messages)
    chats.broken.clear()
    await chats.submit(Reachable(room.awaited[0].person))
    assert room.awaited[0].private_messages[-1].choices


async def test_messages_that_cannot_be_decrypted_get_one_reply(chats):
    room = chats.group("words")
    for _ in range(3):
        await chats.submit(Unreadable(room.player("Alice")._sender()))
    assert ["cannot decrypt" in text_of(message) for message in room.messages] == [True]


async def test_a_game_with_nobody_left_to_come_back_ends(room):
    alice, bob = await room.start("smecka 4")
    await alice.say("leave")
    await room.player("Admin").say("kick alice", admin=True)
    assert "Only the host, Bob" in await alice.say("kick bob")
    await bob.say("concede")
    assert room.table.stage is Stage.OVER


async def test_no_hand_is_sent_to_a_private_room_that_its_owner_has_left(chats):
    alice = chats.alone(platform="words")
    await alice.say("new medved")
    said = chats.count()
    await chats.submit(Left(alice.person, alice.room.place))
    assert (chats.count(), alice.room.table.running) == (said, False)


async def test_a_reminder_that_was_still_queued_is_dropped_by_the_move(chats):
    room = chats.group("words")
    await room.start("smecka")
    chats.held.add(room.place)
    await chats.wait(60)
    await room.awaited[0].move()
    chats.held.clear()
    await chats.deliver()
    assert "⏰" not in room.transcript


async def test_a_private_room_that_moves_gets_no_hand_until_its_owner_speaks(chats):
    await chats.alone(platform="words").say("new medved")
    await chats.submit(Moved("words", "with Alice", "with Bob"))
    bob = chats.alone("Bob", "words")
    await bob.say("table")
    assert bob.room.messages and not any(message.secret for message in bob.room.messages)
