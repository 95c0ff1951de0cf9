import pytest

from brloh.chatbots.inputs import Chosen, Left, Moved, Reachable, Unreadable
from brloh.chatbots.table.model import DAY, GAME_LIFE, LOBBY_LIFE, Stage
from tests.table.night import moves_in, text_of


async def miss(night):
    await night.wait(60)
    await night.wait(60)


async def test_one_reminder_and_then_the_ai_makes_that_move(room):
    night = room.night
    await room.start("smecka 3")
    player, moves, said = room.awaited[0], room.table.game.moves_played, len(room.mail)
    await night.wait(59)
    assert len(room.mail) == said
    await night.wait(1)
    await night.wait(59)
    assert [message.calls for message in room.mail[said:]] == [(player.person,)]
    assert "In 1 min the AI makes it" in room.last
    await night.wait(1)
    assert f"the AI moves for {player.name}" in room.last
    assert room.table.game.record()["moves"][moves][0] == player.seat
    assert room.table.seats[player.seat].active


async def test_the_clock_starts_when_the_prompt_is_delivered(room):
    night = room.night
    night.held.add(room.place)
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    await night.wait(3600)
    night.held.clear()
    await night.deliver()
    await night.wait(59)
    assert "⏰" not in room.transcript
    assert room.table.game.moves_played == moves


async def test_nobody_loses_a_turn_while_the_platform_is_down(room):
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    room.night.held.add(room.place)
    for _ in range(5):
        await miss(room.night)
    assert room.table.game.moves_played == moves


async def test_nor_when_it_goes_down_after_the_reminder(room):
    night, port = room.night, room.night.hub.port(room.place.platform)
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    await night.wait(60)
    port.hears(False)
    await miss(night)
    port.hears(True)
    await night.wait(59)
    port.hears(True)
    assert room.table.game.moves_played == moves
    await night.wait(1)
    assert room.table.game.moves_played > moves


async def test_a_shaky_connection_does_not_hold_a_clock_for_ever(room):
    night, port = room.night, room.night.hub.port(room.place.platform)
    await room.player("Alice").say("settings clock 1 hour", admin=True)
    await room.start("smecka 3")
    moves = room.table.game.moves_played
    for failing in (60, 5) * 10:
        port.hears(False)
        await night.wait(failing)
        port.hears(True)
        await night.wait(210)
    assert room.table.game.moves_played > moves


async def test_a_player_is_no_longer_called_unreachable_once_a_message_arrives(night):
    room = night.group("words")
    night.broken.add(room.player("Alice").person)
    alice, _ = await room.start("smecka 3")
    assert room.table.seats[alice.seat].unreachable
    night.broken.clear()
    await room.play_until(lambda table: table.game.view(None).round == 1)
    assert not room.table.seats[alice.seat].unreachable


async def test_with_everyone_gone_the_game_pauses_and_says_no_more(room):
    night = room.night
    _alice, bob = await room.start("smecka 3")
    for _ in range(4):
        await miss(night)
    assert room.transcript.count("missed two moves") == 2
    assert "the game is paused" in room.last
    said, moves = night.count(), room.table.game.moves_played
    await night.wait(DAY)
    assert (night.count(), room.table.game.moves_played) == (said, moves)
    await bob.say("join")
    assert room.table.host == bob.person
    await room.play_until()
    assert "🏆" in room.last


async def test_a_move_in_time_forgives_a_miss(room):
    await room.start("smecka 3")
    player = room.awaited[0]
    await miss(room.night)
    await room.play_until(lambda table: table.game.to_act == (player.seat,))
    await player.move()
    await room.play_until(lambda table: table.game.to_act == (player.seat,))
    await miss(room.night)
    assert room.table.seats[player.seat].active


async def test_a_tap_that_races_the_clock_makes_one_move(night):
    room = night.group()
    await room.start("smecka 3", "Alice", "Bob", "Cid")
    player, choice = room.awaited[0], moves_in(room.board.choices)[0]
    await night.wait(60)
    night.hub.time.now += 60
    await night.hub.tick()
    await night.submit(Chosen(player._sender(), choice.data))
    assert room.table.game.moves_played == 1


async def test_no_clock_runs_for_one_person(room):
    await room.start("smecka 3", "Alice")
    said = room.night.count()
    await miss(room.night)
    assert room.night.count() == said


@pytest.mark.parametrize(
    ("words", "seconds"), [("30s", 30), ("5 min", 300), ("1,5 h", 5400), ("1 den", DAY), ("OFF", 0)]
)
async def test_admins_set_the_clock_of_a_live_game(room, words, seconds):
    alice, _ = await room.start("smecka 3")
    assert "Only a chat admin" in await alice.say(f"settings clock {words}")
    await alice.say(f"settings clock {words}", admin=True)
    assert room.table.clock_limit == seconds


@pytest.mark.parametrize("words", ["29 s", "2 days", "soon", "", "5", "9" * 150 + "s"])
async def test_a_clock_out_of_range_is_refused(night, words):
    assert "from 30 seconds to a day" in await night.alone().say(f"settings clock {words}")


async def test_lobbies_and_forgotten_games_expire(night):
    lobby, game = night.group(chat="lobby"), night.group(chat="game")
    await lobby.player("Cid").say("new")
    (alice,) = await game.start("smecka", "Alice")
    await night.wait(LOBBY_LIFE)
    assert "Nobody dealt for an hour" in lobby.last
    said = night.count()
    await night.wait(GAME_LIFE)
    assert (game.table.stage, night.count()) == (Stage.OVER, said)
    assert "Played 0, won 0, abandoned 1" in await alice.say("stats")


@pytest.mark.parametrize(
    ("setup", "phase"),
    [("medved 3", "offer"), ("medved 3", "defend"), ("medved 3", "discard"), ("smecka 3", "claw")],
)
async def test_the_awaited_player_may_leave_in_any_phase(room, setup, phase):
    await room.start(setup, "Alice", "Bob", "Cid")
    player = await room.reach(lambda view: view.phase == phase)
    moves, seat = room.table.game.moves_played, player.seat
    await room.night.submit(Left(player.person, room.place))
    assert f"{player.name} left, so the AI holds the seat" in room.transcript
    assert room.table.game.record()["moves"][moves][0] == seat
    await room.play_until()
    assert "🏆" in room.last


async def test_the_host_role_passes_on_and_a_seat_can_be_taken_back(room):
    alice, bob = await room.start("medved 3")
    assert "Only the host, Alice" in await bob.say("stop")
    await alice.say("leave")
    assert "Bob is now the host" in room.transcript
    await alice.say("join")
    assert room.table.seats[alice.seat].active
    assert "Only the host, Bob" in await alice.say("kick bob")


async def test_a_kicked_player_is_shut_out(room):
    alice, bob = await room.start("medved 3")
    assert "Say whom to remove" in await alice.say("kick bruno")
    await room.player("Admin").say("kick BOB", admin=True)
    assert "You were removed" in await bob.say("join")
    whispers = len(bob.whispers)
    assert "not in this game" in await bob.say("hand")
    await room.play_until()
    assert len(bob.whispers) == whispers


async def test_a_chat_that_moves_takes_its_game_settings_and_scores(room):
    night = room.night
    alice, _ = await room.start("smecka 3")
    await alice.say("settings clock 5 min", admin=True)
    await room.play_until()
    await alice.say("rematch")
    key, moves = room.table.key, room.table.game.moves_played
    for _ in range(2):
        await night.submit(Moved(room.place.platform, "group", "supergroup"))
    new = night.group(room.place.platform, "supergroup")
    alice, _ = new.player("Alice"), new.player("Bob")
    assert (room.table, new.table.key, new.table.game.moves_played, len(new.mail)) == (None, key, moves, 1)
    assert "5 min" in await alice.say("settings")
    await new.play_until()
    assert "Played 2" in await alice.say("stats")


async def test_a_game_waits_while_the_bot_may_not_post(room):
    night = room.night
    alice, _ = await room.start("smecka 3")
    night.broken.add(room.place)
    await room.awaited[0].move()
    moves = room.table.game.moves_played
    for _ in range(3):
        await miss(night)
    assert room.table.game.moves_played == moves
    night.broken.clear()
    said = len(room.mail)
    await alice.say("table")
    assert len(room.mail) == said + 1
    await room.play_until()
    assert "🏆" in room.last


async def test_a_player_out_of_reach_is_told_once_and_holds_nobody_up(night):
    room = night.group("words")
    night.broken |= {room.player(name).person for name in ("Alice", "Bob")}
    await room.start("medved")
    player = room.awaited[0]
    assert f"{player.name}: accept my invitation" in room.last
    await miss(night)
    assert room.table.game.moves_played == 1
    assert not any(message.secret for message in room.mail)
    night.broken.clear()
    await night.submit(Reachable(room.awaited[0].person))
    assert room.awaited[0].whispers[-1].choices


async def test_messages_that_cannot_be_decrypted_get_one_reply(night):
    room = night.group("words")
    for _ in range(3):
        await night.submit(Unreadable(room.player("Alice")._sender()))
    assert ["cannot decrypt" in text_of(message) for message in room.mail] == [True]


async def test_a_kicked_host_has_no_powers_and_a_table_with_nobody_left_closes(room):
    alice, bob = await room.start("smecka")
    await bob.say("leave")
    admin = room.player("Admin")
    await admin.say("kick alice", admin=True)
    assert "Only the host, Bob" in await alice.say("kick bob")
    assert "table is closed" in await admin.say("kick bob", admin=True)
    assert room.table is None


async def test_no_hand_is_sent_to_a_private_room_that_its_owner_has_left(night):
    alice = night.alone(platform="words")
    await alice.say("new medved")
    said = night.count()
    await night.submit(Left(alice.person, alice.room.place))
    assert (night.count(), alice.room.table.paused) == (said, True)


async def test_a_reminder_that_was_still_queued_is_dropped_by_the_move(night):
    room = night.group("words")
    await room.start("smecka")
    night.held.add(room.place)
    await night.wait(60)
    await room.awaited[0].move()
    night.held.clear()
    await night.deliver()
    assert "⏰" not in room.transcript


async def test_a_private_room_that_moves_gets_no_hand_until_its_owner_speaks(night):
    await night.alone(platform="words").say("new medved")
    await night.submit(Moved("words", "with Alice", "with Bob"))
    bob = night.alone("Bob", "words")
    await bob.say("table")
    assert bob.room.mail and not any(message.secret for message in bob.room.mail)
