"""The site and its WebSocket, with people in fake chats at the same tables."""

import json
import re
from types import SimpleNamespace

import pytest

from brloh.chatbots import games
from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Message, Scene
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.settings import Settings
from brloh.chatbots.table.page.access import LINK_LIFE
from brloh.chatbots.table.play.model import Stage
from brloh.chatbots.table.play.model.table import PAGE_SECONDS
from brloh.chatbots.web import check, sockets
from tests.support.table.chats import moves_in, text_of
from tests.support.web.sockets import link_of, refused, secrets_in


async def page_of(player):
    return await player.chats.open(await link_of(player))


async def move_on_page(room, pages):
    page, table = pages[room.awaited[0].name], room.table
    prefix = f"m:{table.key}:{table.decision.number}:{len(table.decision.draft(room.awaited[0].seat))}:"
    while not (
        moves := [m for m in page.state["moves"] if m["data"].startswith(prefix) and "back" not in m["data"]]
    ):
        await page.receive()
    await page.choose(room.chats.rng.choice(moves)["data"])
    await room.chats.deliver()


@pytest.mark.parametrize("game", ["smecka 4", "medved 3"])
async def test_while_all_are_on_the_page_the_chat_gets_only_the_result(room, game):
    players = await room.start(game)
    pages = {player.name: await page_of(player) for player in players}
    said = room.chats.count()
    while room.table.stage is Stage.PLAYING:
        await move_on_page(room, pages)
    assert room.chats.count() - said == 2
    assert "played on the page" in text_of(room.messages[-2]) and "🏆" in room.last
    page = pages["Alice"]
    while not page.state["result"]:
        await page.receive()
    frames = [frame for message in page.received for frame in message.get("frames", ())]
    assert {frame["seat"] for frame in frames} == set(range(len(room.table.seats)))
    layouts = json.dumps([frame["layout"] for frame in frames])
    for art in set(re.findall(r'"(?:art|marker|cover)": "([^"]+)"', layouts)):
        assert (await room.chats.get(f"/art/{room.table.setup.game}/{art}.png")).content_type == "image/png"
    for message in page.received:
        pieces = json.dumps(message.get("layout"))
        taps = (tap for move in message.get("moves", ()) for tap in move["taps"])
        assert all(tap.startswith("seat-") or f'"id": "{tap}"' in pieces for tap in taps)


async def test_a_player_changes_over_in_mid_turn_and_a_quiet_one_is_asked_in_the_chat(room):
    await room.start("smecka 3 no clock")
    pages = {player.name: await page_of(player) for player in room.chats.players.values()}
    await move_on_page(room, pages)
    player = room.awaited[0]
    await player.say("table")
    await player.move()
    await room.awaited[0].say("table")
    for _ in range(6):
        await move_on_page(room, pages)
    player, said = room.awaited[0], len(room.messages)
    await room.chats.wait(PAGE_SECONDS)
    prompt = (player.private_messages if not player.sender.style.buttons else room.messages[said:])[-1]
    assert prompt.calls == (player.person,) and moves_in(prompt.choices)


async def test_the_clock_runs_on_the_page_and_its_reminder_comes_to_the_chat(room):
    players = await room.start("smecka 3 40s")
    pages = {player.name: await page_of(player) for player in players}
    await move_on_page(room, pages)
    page = await room.chats.open({"code": room.table.watch_code})
    assert page.state["players"][room.awaited[0].seat]["deadline"] == room.chats.hub.time.now + 40
    await room.chats.wait(20)
    assert "You have 20 s left" in room.transcript


async def test_a_move_from_two_tabs_counts_once(chats):
    room = chats.group("words")
    await room.start("smecka 3")
    link = await link_of(room.awaited[0])
    first, second = await chats.open(link), await chats.open(link)
    data, before = first.state["moves"][0]["data"], room.table.game.record()["moves"]
    await first.choose(data)
    after = room.table.game.record()["moves"]
    assert "out of date" in (await second.choose(data))["text"]
    assert room.table.game.record()["moves"] == after != before


async def test_nobody_moves_for_another_and_a_spectator_gets_no_moves_or_ids(chats):
    room = chats.group("words")
    players = await room.start("medved")
    mover = await page_of(room.awaited[0])
    other = await page_of(next(player for player in players if player is not room.awaited[0]))
    spectator = await chats.open(secrets_in(room.transcript))
    for page in (other, spectator):
        await page.choose(mover.state["moves"][0]["data"])
    await spectator.choose(f"b:{room.table.key}:concede")
    assert (room.table.stage, room.table.game.moves_played) == (Stage.PLAYING, 0)
    assert (spectator.state["you"], spectator.state["moves"]) == (None, [])
    assert "Your hand" not in str(spectator.state["layout"])
    assert not re.search("alice|bob", json.dumps(spectator.received))


async def test_a_draft_sends_the_others_nothing(chats):
    room = chats.group("words")
    await room.start("medved")
    player = await room.reach(lambda view: any(move.verb == "edward" for move in view.moves))
    page, spectator = await page_of(player), await chats.open({"code": room.table.watch_code})
    await page.choose(next(move["data"] for move in page.state["moves"] if "edward" in move["data"]))
    assert room.table.decision.draft(player.seat)
    await player.say("pause")
    assert "paused" in json.dumps((await spectator.receive())["question"])


async def test_a_link_is_private_and_ends_when_it_is_replaced_expires_or_is_forgotten(room):
    chats = room.chats
    alice, bob = await room.start("medved no clock")
    old = await link_of(alice)
    page = await chats.open(old)
    new = await link_of(alice)
    await refused(page.until(lambda _: False))
    await refused(chats.open(old))
    assert new["key"] not in room.transcript + "".join(chats.hub.store._db.iterdump())
    await refused(chats.open(new | {"key": new["key"][::-1]}))
    await refused(chats.open({"code": "0" * 32}))
    await refused(chats.open({}))
    await chats.open(new)
    await chats.wait(LINK_LIFE)
    await refused(chats.open(new))
    page = await page_of(bob)
    await bob.say("forget yes")
    await refused(page.until(lambda _: False))


async def test_a_kicked_player_is_offered_no_way_back(room):
    alice, bob, _ = await room.start("medved", "Alice", "Bob", "Cyril")
    page = await page_of(bob)
    await bob.say("leave")
    [back] = (await page.showing(lambda state: state["main"]))["main"]
    await alice.say("kick bob")
    await page.showing(lambda state: not (state["main"] or state["moves"]))
    await page.choose(back["data"])
    assert [seat.active for seat in room.table.seats if seat.person == bob.person] == [False]


async def test_the_page_names_the_level_and_its_result_offers_another(room):
    [alice] = await room.start("medved", "Alice")
    page = await page_of(alice)
    await alice.say("concede")
    result = await page.until(lambda message: message.get("result"))
    await page.choose(next(choice["data"] for choice in result["main"] if "Harder" in choice["label"]))
    assert "level 3 of 8" in str((await page.until(lambda message: "log" in message))["log"])


async def test_sizes_and_connections_have_limits(chats, monkeypatch):
    room = chats.group("words")
    alice, _ = await room.start("medved")
    link = await link_of(alice)
    pages = [await chats.open(link) for _ in range(sockets.PAGES_FOR_A_PERSON)]
    await refused(chats.open(link), sockets.TOO_MANY)
    await refused(pages[0].choose("x" * sockets.LONGEST_MESSAGE), 1009)
    await refused(pages[1].choose(["not", "text"]), sockets.BAD_MESSAGE)
    await refused(chats.open({"code": ["not text"]}), sockets.BAD_MESSAGE)
    monkeypatch.setattr(sockets, "MOST_PAGES", 1)
    await refused(chats.open(link), sockets.TOO_MANY)


@pytest.mark.parametrize(
    "path",
    [
        "/art/smecka/blue_9999.png",
        "/art/chess/back.png",
        "/art/medved/book_pipp.png",
        "/..%2fserver.py",
        "/metrics",
    ],
)
async def test_nothing_else_is_served(chats, path):
    assert (await chats.get(path)).status == 404


async def test_the_page_has_a_strict_policy_and_no_referrer(chats):
    headers = (await chats.get("/")).headers
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


async def test_healthz_says_whether_each_platform_is_read(chats):
    for working, status in ((False, 503), (True, 200)):
        chats.hub.port("words").report_reading(working)
        response = await chats.get("/healthz")
        assert (response.status, await response.json()) == (status, {"words": working})


async def test_doctor_checks_the_address_and_its_websocket(chats):
    listen = chats.address.removeprefix("http://")
    assert "reaches" in await check(Settings(web_url=chats.address, web_listen=listen))
    assert "is free" in await check(Settings(web_url="cards.example", web_listen="0"))
    with pytest.raises(SetupError, match="answers 404"):
        await check(Settings(web_url=f"{chats.address}/elsewhere", web_listen=listen))


@pytest.mark.parametrize("command", ["forget:1", "web", "settings:cs", "kick:bob", "tournament:medved"])
async def test_a_link_gives_only_the_choices_that_its_page_offers(room, command):
    alice, _ = await room.start("medved")
    page = await page_of(alice)
    before = room.chats.stored()
    await page.choose(f"b::{command}")
    assert room.chats.stored() == before


async def test_a_reply_that_cannot_be_drawn_stops_no_later_one(chats, monkeypatch, caplog):
    def fail(scene):
        raise OSError("no font")

    alice, _ = await chats.group().start("smecka")
    link, place = await link_of(alice), Place("web", "0" * 24)
    monkeypatch.setattr(sockets, "secrets", SimpleNamespace(token_hex=lambda _: place.chat))
    page = await chats.open(link)
    monkeypatch.setattr(games, "draw", fail)
    messages = [Message(place, text, scene=Scene("chances", "en", {})) for text in ("one", "two")]
    await chats.hub.apply(lambda step: step.messages.extend(messages))
    for text in ("one", "two"):
        reply = (await page.until(lambda message: "reply" in message))["reply"]
        assert (reply["text"], reply["picture"]) == ([[text]], "")
    assert "no font" in caplog.text
    caplog.clear()


async def test_a_seeded_deal_does_not_make_a_link_guessable(chats):
    room = chats.group()
    alice, _ = await room.start("medved")
    state, first = chats.hub.config.rng.getstate(), await link_of(alice)
    chats.hub.config.rng.setstate(state)
    assert await link_of(alice) != first
