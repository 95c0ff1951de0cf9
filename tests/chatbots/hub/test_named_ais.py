"""The AIs that a host offers by name."""

import asyncio
import os
import shutil
import threading
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

import pytest

from brloh.ai.weights import shipped
from brloh.chatbots.hub import jobs
from brloh.chatbots.hub import named_ais as module
from brloh.chatbots.hub.named_ais import name_for_file, named_ais, read_sources
from brloh.chatbots.hub.search_process import SearchProcess
from brloh.chatbots.table.core.step import Job
from brloh.chatbots.table.play.model import Stage
from brloh.engine import new_game
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats

BOT = """
import os, pathlib, signal
class Bot:
    def choose(self, view):
        fault = pathlib.Path(__file__).with_name("fault")
        if fault.exists():
            code = fault.read_text()
            fault.unlink()
            return eval(code)
        return view.moves[-1]
"""


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "bot.py").write_text(BOT)
    return f"{tmp_path}/bot.py:Bot"


@asynccontextmanager
async def hosting(setting, database=None):
    with named_ais(read_sources(setting)) as named:
        async with running_hub(database, config=replace(seeded_config(), named=named)) as hub:
            yield FakeChats(hub)


async def test_a_class_is_picked_in_a_lobby_and_plays_its_seats(bot):
    async with hosting(f" Žofka = {bot} ,") as chats:
        room = chats.group()
        alice = room.player("Alice")
        await alice.say("new smecka")
        await alice.tap("Options")
        await alice.tap("Žofka")
        assert "AI (Žofka)" in room.last
        await alice.say("deal")
        await room.play_until()
        game, person = room.table.game, alice.seat
        replay = type(game).from_record(game.record() | {"moves": []})
        for seat, move in game.record()["moves"]:
            assert seat == person or move == str(replay.view(seat).moves[-1])
            replay.play(seat, move)


async def test_weights_are_offered_only_in_their_game(tmp_path):
    async with hosting(f"Box={shutil.copy(shipped('smecka'), tmp_path)}") as chats:
        room = chats.group("words")
        alice = room.player("Alice")
        assert "Box does not play Medvěd" in await alice.say("new medved box")
        assert "auto or Box" in await alice.say("new bux")
        assert "can also be Box" in await alice.say("new BOX")
        assert (room.table.setup.game, room.table.setup.level) == ("smecka", "Box")
        assert "Box" not in await alice.say("new medved")


def test_each_fault_costs_one_move_and_shows_no_card(bot, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(module, "SECONDS_TO_MOVE", 2)
    view = new_game("medved", seed=1, first_seat=0).view(0)
    faults = {
        "int(str(view.hand))": "raised ValueError in line 1",
        "exit()": "raised SystemExit",
        "'defend'": "an illegal move",
        "os._exit(1)": "crashed",
        "signal.pause()": "more than 2 seconds",
    }
    with named_ais({"Rex": bot}) as named, closing(SearchProcess()) as search:
        searcher = search.run(os.getpid)
        for code, words in faults.items():
            (tmp_path / "fault").write_text(code)
            assert named["Rex"].choose(view, 0) is None
            assert words in caplog.messages[-1]
            assert named["Rex"].choose(view, 0) == view.moves[-1]
        assert search.run(os.getpid) == searcher
    assert not any(str(card) in caplog.text for card in view.hand)


async def test_one_that_hangs_holds_up_no_search_and_then_the_table_goes_on(monkeypatch):
    class Stuck:
        games, slow = ("smecka",), True

        def choose(self, view, seed):
            asked.set()
            given_up.wait()

    asked, given_up = threading.Event(), threading.Event()
    monkeypatch.setattr(jobs, "THREADS", 1)
    async with running_hub(config=replace(seeded_config(), named={"Rex": Stuck()})) as hub:
        alice = FakeChats(hub).alone()

        async def play():
            await alice.say("new smecka rex")
            await alice.room.play_until()

        playing = asyncio.create_task(play())
        await asyncio.to_thread(asked.wait)
        searched = asyncio.Event()
        search = Job("", "search", lambda: lambda step: loop.call_soon_threadsafe(searched.set), slow=True)
        loop = asyncio.get_running_loop()
        try:
            await hub.apply(lambda step: step.jobs.append(search))
            await asyncio.wait_for(searched.wait(), 60)
        finally:
            given_up.set()
        await playing
        assert "🏆" in alice.room.last


async def test_a_game_goes_on_after_its_ai_is_removed(tmp_path):
    async with hosting(f"Box={shipped('smecka')}", tmp_path / "db") as chats:
        await chats.alone().say("new smecka box")
    async with hosting("", tmp_path / "db") as chats:
        alice = chats.alone()
        await alice.say("table")
        await alice.room.play_until()
        assert alice.room.table.game.over and alice.room.table.level == "Box"
        await alice.say("rematch")
        assert (alice.room.table.stage, alice.room.table.setup.level) == (Stage.PLAYING, "auto")


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("bot.py:Bot", "write NAME="),
        *(
            (f"{name}=x", "cannot name")
            for name in ("Těžká", "amarok", "a b", "<b>", "x" * 17, "4", "level3")
        ),
        ("Rex=x, rex=y", "cannot name"),
        (",".join(f"a{number}=x" for number in range(7)), "at most 6"),
        ("Rex=none.safetensors", "check its path"),
        ("Rex=none.py:Bot", "cannot be loaded"),
    ],
)
def test_a_wrong_setting_is_refused_at_the_start(setting, words):
    with pytest.raises(ValueError, match=words), named_ais(read_sources(setting)):
        pass


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("runs/my-box.safetensors", "MyBox"),
        ("smecka.safetensors", "SmeckaFile"),
        ("level7", "Level7File"),
        ("2026.safetensors", "File2026"),
        ("žlutý vlk.safetensors", "ŽlutýVlk"),
        ("a-very-long-name-for-weights", "AVeryLongNameFor"),
        ("狼.safetensors", "File"),
    ],
)
def test_a_weights_file_gives_a_name_that_a_table_can_use(file, name):
    assert name_for_file(Path(file)) == name
