"""Nobody can use up the site's connections, or its time for drawing."""

import asyncio
import resource
from contextlib import ExitStack
from functools import partial
from socket import create_connection

import aiohttp
import pytest

from brloh.chatbots.table.play.changes.decisions import begin_next
from brloh.chatbots.table.play.rules.finding import table_at
from brloh.chatbots.web import sockets
from brloh.engine import load_deck, new_game
from tests.support.matrix.synapse import free_port
from tests.support.serving import Served
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.web.sockets import link_of, refused


async def test_pings_do_not_put_off_the_time_to_say_hello(chats, monkeypatch):
    monkeypatch.setattr(sockets, "HELLO_SECONDS", 0.2)
    socket = await chats.session.ws_connect(f"{chats.address}/socket", autoping=False)
    async with asyncio.timeout(10):
        while not socket.closed:
            await socket.ping()
            await socket.receive()


async def test_strangers_and_spectators_leave_room_for_a_player(chats, monkeypatch):
    room = chats.group("words")
    alice, _ = await room.start("medved")
    monkeypatch.setattr(sockets, "MOST_PAGES", 4)
    strangers = [await chats.session.ws_connect(f"{chats.address}/socket") for _ in range(8)]
    watch = partial(chats.open, {"code": room.table.watch_code})
    spectators = [await watch() for _ in range(3)]
    await refused(watch(), sockets.TOO_MANY)
    assert (await chats.open(await link_of(alice))).received
    assert not any(each.closed for each in (*strangers, *(page.socket for page in spectators)))


async def test_with_few_open_files_silent_connections_stop_neither_the_chats_nor_the_site(tmp_path):
    ports = [free_port(), free_port()]
    settings = {"web_url": f"http://127.0.0.1:{ports[0]}", "web_listen": ports[0], "metrics_listen": ports[1]}
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    async with Telegram() as server:
        bot = Served(tmp_path, telegram_token=TOKEN, telegram_api_url=server.url, **settings)
        bot.before = ["prlimit", "--nofile=1024"]
        async with bot, aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(20)) as session:
            with ExitStack() as silent:
                for port in ports * 1100:
                    silent.enter_context(await asyncio.to_thread(create_connection, ("127.0.0.1", port), 20))
                    assert "Too many open files" not in bot.log
                await (ann := server.private("Ann")).command("new smecka")
                await server.until(lambda: ann.board)
                for port in ports:
                    assert (await session.get(f"http://127.0.0.1:{port}/healthz")).status == 200
    assert "1,024 open files" in bot.log


@pytest.mark.parametrize("name", ["blue_77", "red_007", "blue_-0", "blue_6_heart_season_claw_trap"])
async def test_a_card_that_no_game_has_is_not_drawn(chats, name):
    assert (await chats.get(f"/art/smecka/{name}.png")).status == 404


async def test_a_game_that_was_dealt_from_another_deck_has_its_cards(chats):
    room = chats.group("words")
    await room.start("smecka")
    deck = load_deck().to_dict()
    deck["cards"][0] = {"colour": "blue", "value": 77}
    game = new_game("smecka", len(room.table.seats), deck=type(load_deck()).from_dict(deck))

    def swap(step):
        table_at(step, room.place).dealt = game
        begin_next(step, table_at(step, room.place))

    await chats.hub.apply(swap)
    await chats.open({"code": room.table.watch_code})
    assert (await chats.get("/art/smecka/blue_77.png")).status == 200
