"""Restarts, a full disk, faults and floods: what the hub promises."""

import asyncio
import shutil
import sqlite3
from dataclasses import replace
from pathlib import Path

import pytest

from brloh.ai import load_opponent
from brloh.chatbots.contract.inputs import Chosen, Moved
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.hub.config import build_config
from brloh.chatbots.settings import Settings
from brloh.chatbots.storage.outbox import MOST_REPLIES
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.play.commands import base
from brloh.chatbots.table.play.model import Stage
from brloh.engine import Game, new_game
from tests.support.serving import Time, running_hub, seeded_config
from tests.support.table.chats import FakeChats, moves_in


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "brloh.db"


def full():
    raise sqlite3.OperationalError("database or disk is full")


def seated_again(chats, chat="group", platform="buttons"):
    room = chats.group(platform, chat)
    return room, [room.player(name) for name in ("Alice", "Bob")]


async def test_a_restart_keeps_the_move_its_id_and_the_queued_messages(database):
    async with running_hub(database) as hub:
        room = FakeChats(hub).group()
        await room.start("smecka 6")
        mover = room.awaited[0]
        tap = Chosen(mover._sender(), moves_in(room.board.choices)[0].data)
        moves, seat = room.table.game.moves_played, mover.seat
        await hub.port("buttons").submit(tap)
    async with running_hub(database, seed=1) as hub:
        chats = FakeChats(hub)
        room, _ = seated_again(chats)
        assert (await chats.submit(tap)).text == ""
        assert room.table.game.record()["moves"][moves][0] == seat
        assert len(room.messages) == 1
        await room.play_until()
        assert "🏆" in room.last


async def test_the_message_in_flight_goes_again_unchanged(database):
    async with running_hub(database) as hub:
        chats = FakeChats(hub)
        room = chats.group()
        chats.held.add(room.place)
        await room.player("Alice").say("new smecka")
        in_flight = await hub.port("buttons").take(room.place)
    async with running_hub(database) as hub:
        chats = FakeChats(hub)
        chats.held.add(room.place)
        await chats.group().player("Bob").say("join")
        assert await hub.port("buttons").take(room.place) == in_flight


async def test_downtime_costs_nobody_a_turn(database):
    time = Time()
    async with running_hub(database, time=time) as hub:
        room = FakeChats(hub).group()
        await room.start("smecka")
        await room.chats.wait(60)
        moves = room.table.game.moves_played
    time.now += 600
    async with running_hub(database, time=time) as hub:
        room, _ = seated_again(FakeChats(hub))
        await room.chats.wait(59)
        assert room.table.game.moves_played == moves
        await room.chats.wait(1)
        assert room.table.game.moves_played > moves


async def test_a_game_that_would_expire_in_downtime_gets_another_day(database):
    time = Time()
    async with running_hub(database, time=time) as hub:
        await FakeChats(hub).group().start("smecka", "Alice")
    time.now += 30 * DAY
    async with running_hub(database, time=time) as hub:
        room, _ = seated_again(FakeChats(hub))
        await room.chats.wait(DAY - 1)
        assert room.table.stage is Stage.PLAYING
        await room.chats.wait(1)
        assert room.table.stage is Stage.OVER


async def test_a_full_disk_costs_nobody_a_turn(monkeypatch):
    async with running_hub() as hub:
        room = FakeChats(hub).group()
        await room.start("smecka")
        await room.chats.wait(60)
        moves = room.table.game.moves_played
        with monkeypatch.context() as patch:
            patch.setattr(hub.store, "save", full)
            await room.chats.wait(600)
        await room.chats.wait(59)
        assert room.table.game.moves_played == moves
        await room.chats.wait(1)
        assert room.table.game.moves_played > moves


async def test_forget_replays_no_finished_game(database, monkeypatch):
    async with running_hub(database) as hub:
        room = FakeChats(hub).group()
        await room.start("smecka")
        await room.play_until()
        record = room.table.game.record()
    async with running_hub(database) as hub:
        room, (alice, _) = seated_again(FakeChats(hub))
        with monkeypatch.context() as patch:
            patch.delattr(Game, "from_record")
            await alice.say("forget yes")
        assert "Alice" not in room.names
        assert room.table.game.record() == record


async def test_finished_games_do_not_stay_in_memory():
    async with running_hub() as hub:
        room = FakeChats(hub).group()
        alice, _ = await room.start("smecka")
        await room.play_until()
        await alice.say("rematch")
        assert [key for kind, key in hub.store._cache if kind == "table"] == [room.table.key]


async def test_a_hosts_own_weights_play_on_when_their_file_is_gone(tmp_path):
    path = shutil.copyfile(
        Path(__file__).parents[2] / "ai/fixtures/smecka-1.safetensors", tmp_path / "own.safetensors"
    )
    view = new_game("smecka", seed=1, first_seat=0).view(0)
    config, expected = build_config(Settings(), [path]), load_opponent(path).assess(view)
    with pytest.raises(SetupError, match="same game"):
        build_config(Settings(), [path, path])
    path.unlink()
    assert (
        config.opponent("smecka", "normal", 0).assess(view)
        == expected
        != load_opponent("normal").assess(view)
    )
    assert config.opponent("smecka", "easy", 0).assess(view) == load_opponent("easy").assess(view)


async def test_a_full_disk_refuses_the_move_and_says_so(database):
    async with running_hub(database) as hub:
        chats = FakeChats(hub)
        room = chats.group("words")
        await room.start("smecka")
        db, record = hub.store._db, room.table.game.record()
        db.execute("CREATE TABLE ballast (filler)")
        db.execute(
            "CREATE TRIGGER fill AFTER INSERT ON inputs BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
        )
        db.execute("PRAGMA max_page_count = 1")
        await room.awaited[0].type("deck")
        assert "cannot write to my disk" in room.last
        assert room.table.game.record() == record
        db.execute("PRAGMA max_page_count = 1000000")
        await room.awaited[0].type("deck")
        assert room.table.game.moves_played > len(record["moves"])


async def test_a_damaged_game_is_set_aside_and_harms_no_other(database, caplog):
    async with running_hub(database) as hub:
        chats = FakeChats(hub)
        await chats.group(chat="hurt").start("smecka no clock")
        await chats.group(chat="whole").start("smecka no clock")
        table = chats.group(chat="hurt").table
    with sqlite3.connect(database) as db:
        db.execute(
            """UPDATE documents SET body = replace(body, '"moves":[', '"moves":[7,') WHERE key = ?""",
            [table.key],
        )
    async with running_hub(database, seed=1) as hub:
        chats = FakeChats(hub)
        whole, (alice, _) = seated_again(chats, "whole")
        await alice.say("table")
        await whole.play_until()
        assert "🏆" in whole.last
        await chats.group(chat="hurt").start("medved")
        assert chats.group(chat="hurt").table.stage is Stage.PLAYING
        assert [row[1] for row in chats.stored() if row[0] == "damaged"] == [f"table {table.key}"]
    assert "is damaged" in caplog.text
    assert table.game.record()["seed"] not in caplog.text


async def test_an_exception_at_one_table_changes_nothing_and_harms_no_other(monkeypatch):
    async with running_hub() as hub:
        chats = FakeChats(hub)
        broken, whole = chats.group(chat="broken"), chats.group(chat="whole")
        await broken.start("medved")
        await whole.start("smecka no clock")
        stored = chats.stored()
        failing = replace(hub.config.presenters["medved"], board=lambda *_: 1 / 0)
        monkeypatch.setitem(hub.config.presenters, "medved", failing)
        assert "nothing has changed" in (await broken.awaited[0].move("pass")).text
        assert chats.stored() == stored
        await whole.play_until()
        monkeypatch.undo()
        await broken.play_until()
        assert "🏆" in whole.last and "🏆" in broken.last


async def test_an_ai_that_fails_is_asked_again_later():
    config, failing = seeded_config(), True

    def opponent(*args):
        if failing:
            raise OSError("the weights are being replaced")
        return config.opponent(*args)

    async with running_hub(config=replace(config, opponent=opponent)) as hub, asyncio.timeout(60):
        chats = FakeChats(hub)
        alice = chats.alone(platform="words")
        await alice.say("new medved")
        await alice.type("pass")
        assert alice.room.table.game.to_act == (1,)
        failing = False
        await chats.wait(60)
        assert alice.room.table.game.to_act == (0,)


async def test_a_flood_gets_one_notice_and_talk_is_not_counted():
    async with running_hub(user_rate=5) as hub:
        chats = FakeChats(hub)
        room = chats.group("words")
        alice = room.player("Alice")
        for _ in range(20):
            await alice.type("hello")
        for _ in range(20):
            await alice.say("top")
        assert len(room.messages) == 6
        assert "too many commands" in room.last
        await chats.wait(60)
        assert "Nobody here has finished" in await alice.say("top")


async def test_replies_cannot_bury_a_game():
    async with running_hub() as hub:
        chats = FakeChats(hub)
        room = chats.group()
        chats.held.add(room.place)
        for _ in range(3 * MOST_REPLIES):
            await room.player("Eve").say("top")
        await room.start("smecka")
        chats.held.clear()
        await chats.deliver()
        assert len(room.messages) == MOST_REPLIES + 2  # with the opening and the board
        assert moves_in(room.board.choices)


async def test_tables_in_all_have_a_limit(monkeypatch):
    monkeypatch.setattr(base, "TABLES_IN_ALL", 1)
    async with running_hub() as hub:
        chats = FakeChats(hub)
        await chats.alone("Alice").say("new smecka")
        assert "as many tables open as I can hold" in await chats.alone("Bob").say("new smecka")


async def test_allow_names_chats_people_and_servers():
    async with running_hub(config=seeded_config(allow="club, ann example.org")) as hub:
        chats = FakeChats(hub)
        street = chats.group("words", "street")
        assert "add this chat (street) to BRLOH_ALLOW" in await street.player("Eve", server="evil.org").say(
            "new"
        )
        assert chats.stored() == []
        await street.player("Ann").say("new medved")
        await street.player("Max", "@max:example.org", server="example.org").say("join")
        assert len(street.table.seats) == 2
        club = chats.group("words", "club")
        await club.start("medved")
        await chats.alone(club.awaited[0].name, "words").type("pass")
        assert club.table.game.moves_played == 1


async def test_a_flood_of_help_and_table_cannot_keep_the_board_from_going_out():
    async with running_hub() as hub:
        chats = FakeChats(hub)
        room, port = chats.group(), hub.port("buttons")
        chats.held.add(room.place)
        await room.start("smecka")
        sent = []
        for _ in range(8):
            for command in ("help", "help", "table"):
                await room.player("Eve").say(command)
            sent.append(await port.take(room.place))
            await port.delivered(sent[-1])
        assert sum(bool(queued.message.turn) for queued in sent) >= 2


async def test_a_tables_notes_and_hands_do_not_pile_up():
    async with running_hub() as hub:
        chats = FakeChats(hub)
        room = chats.group("words")
        alice, _ = await room.start("smecka")
        chats.held |= {room.place, alice.person}
        for command in ("hand", "leave", "join") * 10:
            await alice.say(command)
        before = chats.count()
        chats.held.clear()
        await chats.deliver()
        assert chats.count() - before <= 3
        assert room.transcript.count("Alice is back") == 10


async def test_a_delivery_that_the_disk_could_not_take_still_starts_the_clock(monkeypatch):
    async with running_hub() as hub:
        chats = FakeChats(hub)
        room = chats.group()
        chats.held.add(room.place)
        await room.start("smecka")
        chats.held.clear()
        monkeypatch.setattr(hub.store, "save", full)
        await chats.deliver()
        monkeypatch.undo()
        await chats.wait(0)
        await chats.wait(60)
        assert len(room.messages) == 3  # the opening, the board and the reminder
        assert "⏰" in room.last


async def test_a_game_can_be_finished_in_a_chat_that_is_no_longer_allowed():
    async with running_hub(config=seeded_config(allow="group")) as hub:
        chats = FakeChats(hub)
        await chats.group().start("medved")
        await chats.submit(Moved("buttons", "group", "supergroup"))
        room, (alice, _) = seated_again(chats, "supergroup")
        await room.play_until()
        assert "🏆" in room.last
        assert "This bot is private" in await alice.say("rematch")


async def test_a_chat_that_moves_while_the_disk_is_full_is_followed_later(monkeypatch):
    async with running_hub() as hub:
        chats = FakeChats(hub)
        await chats.group().start("smecka")
        monkeypatch.setattr(hub.store, "save", full)
        await chats.submit(Moved("buttons", "group", "supergroup"))
        monkeypatch.undo()
        await chats.wait(0)
        assert chats.group(chat="supergroup").table.stage is Stage.PLAYING


async def test_an_adapters_note_outlasts_a_full_disk(monkeypatch):
    async with running_hub() as hub:
        port = hub.port("words")
        await port.write_note("menu", "old")
        monkeypatch.setattr(hub.store, "save", full)
        await port.write_note("menu", "new")
        assert await port.read_note("menu") == "new"
        monkeypatch.undo()
        await hub.tick()
        assert hub.store.read_note("words", "menu") == "new"


async def test_an_adapter_learns_whether_its_notes_are_on_the_disk_and_can_list_them(monkeypatch):
    async with running_hub() as hub:
        port = hub.port("words")
        await hub.port("buttons").write_note("update 1", "another platform's")
        assert await port.write_notes({"update 2": "b", "update 3": "c", "updated": "another kind"})
        monkeypatch.setattr(hub.store, "save", full)
        assert not await port.write_notes({"update 3": None, "update 4": "d"})
        assert await port.read_notes("update ") == {"update 2": "b", "update 4": "d"}


async def test_a_step_that_meets_an_empty_iterator_fails_and_does_not_hang():
    async with running_hub() as hub:
        with pytest.raises(RuntimeError, match="iterator was empty"):
            await hub.apply(lambda step: next(iter(())))
