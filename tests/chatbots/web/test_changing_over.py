"""Between the page and the chat, and from one table to the next."""

import json

from brloh.chatbots.table.play.model import Channel, Stage
from brloh.chatbots.table.play.model.table import PAGE_SECONDS
from tests.chatbots.web.test_site import link_of, move_on_page, page_of
from tests.support.web.sockets import secrets_in


async def test_someone_who_opens_the_page_late_is_not_called_to_the_chat_again(room):
    await room.start("smecka 3 no clock")
    link = await link_of(room.awaited[0])
    await room.chats.wait(PAGE_SECONDS)
    said = room.chats.count()
    for _ in range(2):
        await room.chats.open(link)
        await room.chats.wait(1)
    assert room.chats.count() == said


async def test_a_forgotten_tab_that_reconnects_does_not_silence_the_chat(room):
    players = await room.start("smecka 3 no clock")
    other = next(player for player in players if player is not room.awaited[0])
    await room.chats.open(await link_of(other) | {"returning": True})
    assert room.table.seats[other.seat].channel is Channel.CHAT


async def test_the_chat_cannot_tell_that_a_draft_was_begun_on_the_page(room):
    await room.start("medved no clock")
    player = await room.reach(lambda view: any(move.verb == "edward" for move in view.moves))
    page = await page_of(player)
    await player.say("table")
    said = room.chats.count()
    await page.choose(next(move["data"] for move in page.state["moves"] if "edward" in move["data"]))
    await room.chats.wait(PAGE_SECONDS)
    assert room.table.decision.draft(player.seat) and room.chats.count() == said


async def test_a_reload_comes_back_to_its_screen_but_to_nobody_elses(room):
    alice, bob = await room.start("medved")
    link = await link_of(alice)
    await alice.say("concede")
    await room.rematch()
    await bob.say("concede")
    page = await room.chats.open(link | {"at": f"o:table:{room.table.key}:"})
    assert "Bob concedes" in json.dumps(page.state["result"])
    [cyril] = await room.chats.group(chat="other").start("smecka", "Cyril")
    page = await room.chats.open(link | {"at": f"o:table:{cyril.table.key}:"})
    assert "Alice concedes" in json.dumps(page.state["result"])


async def test_web_works_in_private_for_a_game_in_a_group(room):
    alice, _ = await room.start("medved")
    text = await room.chats.alone("Alice", room.place.platform).say("web")
    assert (await room.chats.open(secrets_in(text))).state["you"] == alice.seat


async def test_a_latecomer_gets_the_seat_and_gives_it_to_the_ai_and_takes_it_back(room):
    alice, _ = await room.start("medved 3")
    cyril = room.player("Cyril")
    await cyril.say("join")
    await alice.say("accept cyril")
    page = await page_of(cyril)
    assert page.state["you"] == cyril.seat is not None
    await cyril.say("leave")
    await page.until(lambda message: message.get("main"))
    await page.choose(page.state["main"][0]["data"])
    assert room.table.seats[cyril.seat].active


async def test_two_friends_in_private_chats_go_on_to_a_rematch(chats):
    alice, bob = chats.alone("Alice"), chats.alone("Bob", "words")
    await alice.say("invite medved")
    await bob.say(f"join {alice.table.code}")
    if alice.table.stage is Stage.LOBBY:
        await alice.say("deal")
    first = alice.table.key
    pages = [await chats.open(secrets_in(await each.say("web"))) for each in (alice, bob)]
    assert {page.state["you"] for page in pages} == {0, 1}
    await bob.say("concede")
    for page in pages:
        await page.until(lambda message: message.get("result"))
        await page.choose(page.state["main"][0]["data"])
    for page in pages:
        assert (await page.until(lambda message: "log" in message))["table"] == alice.table.key != first


async def test_the_page_follows_to_a_tournaments_next_game(room):
    alice, bob = room.player("Alice"), room.player("Bob")
    await alice.say("tournament knockout medved bo3")
    for player in (alice, bob):
        await player.say("tournament join")
    await alice.say("tournament start")
    for player in (alice, bob):
        await player.say("tournament ready")
    page, first = await page_of(alice), alice.table.key
    await room.play_until()
    await page.showing(lambda state: state["result"])
    assert page.state["subtitle"] in ("Match 1:0", "Match 0:1")
    await page.press("Next game")
    await bob.say("tournament ready")
    assert (await page.until(lambda message: "log" in message))["table"] == alice.table.key != first


async def test_a_second_table_in_the_chat_has_its_own_page(room):
    alice, _ = await room.start("medved")
    cyril, dana = room.player("Cyril"), room.player("Dana")
    await cyril.say("new another smecka")
    await dana.say("join")
    await cyril.say("deal")
    pages = [await page_of(player) for player in (alice, cyril)]
    assert [(page.state["table"], page.state["guide"]["game"]) for page in pages] == [
        (alice.table.key, "medved"),
        (cyril.table.key, "smecka"),
    ]


async def test_a_hint_names_its_move_and_a_move_is_taken_back(room):
    (alice,) = await room.start("smecka", "Alice")
    page = await page_of(alice)
    await page.choose(page.state["hint"]["data"])
    [[advised]] = (await page.showing(lambda state: "reply" in state))["reply"]["choices"]
    assert advised["data"] in [move["data"] for move in page.state["moves"]]
    layout = page.state["layout"]
    await page.choose(page.state["moves"][0]["data"])
    while not (page.state["moves"] and page.state["undo"]):
        await page.receive()
    assert "takes a move back" in (await page.choose(page.state["undo"]["data"]))["text"]
    while page.state["undo"]:
        await page.receive()
    assert page.state["layout"] == layout


async def test_a_rematch_that_is_begun_in_the_chat_is_played_in_the_chat(room):
    players = await room.start("smecka")
    pages = {player.name: await page_of(player) for player in players}
    while room.table.stage is Stage.PLAYING:
        await move_on_page(room, pages)
    for page in pages.values():
        await page.socket.close()
    await room.rematch()
    assert "played on the page" not in room.last
    assert (await room.awaited[0].menu())[0]
