"""Whatever the chat tells or asks a person reaches the screen that they have open."""

import json
import re
from dataclasses import replace

from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.coach.puzzle.model import subscriptions_of
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.page.routes import Route
from brloh.chatbots.table.scores.handlers import Top
from tests.support.table.event import Event
from tests.support.table.puzzles import planted
from tests.support.web.sockets import buttons_in, link_of, secrets_in, text_in


async def page_of(player):
    return await player.chats.open(await link_of(player))


async def tournament(room, setup, *names):
    players = [room.player(name) for name in names]
    await players[0].say(f"tournament {setup}")
    for player in players:
        await player.say("tournament join")
    await players[0].say("tournament start")
    return players


async def test_a_knockout_entrant_who_is_watching_is_called_and_told_who_won(room):
    players = await tournament(room, "knockout medved", "Alice", "Bob", "Cyril")
    pages = {player.name: await page_of(player) for player in players}
    for page in pages.values():
        await page.press("knockout")
        await page.showing(lambda state: state["kind"] == "tournament")
    [semi] = (tie for tie in page.state["rounds"][0]["ties"] if not tie["remark"])
    first, second = (next(each for each in players if each.name == side["name"]) for side in semi["sides"])
    [third] = set(players) - {first, second}

    await pages[first.name].press("Ready")
    await pages[second.name].press("Ready", await pages[second.name].note("tournament game is called"))
    await pages[second.name].showing(lambda state: state["kind"] == "table" and not state["asks"])
    watching = pages[third.name]
    await watching.showing(lambda state: "Show" in str(state["rounds"]))
    await watching.press("Show")
    assert (await watching.showing(lambda state: state["kind"] == "table"))["you"] is None

    await second.say("concede")
    await first.say("tournament ready")
    call = await watching.note("tournament game is called")
    assert watching.state["result"], "The result stays."
    assert (await room.chats.open(await link_of(third) | {"at": watching.state["at"]})).state["asks"] == [
        call
    ]
    await third.say("tournament ready")
    await third.say("concede")
    over = await pages[first.name].note(f"knockout\n🏆 {first.name}")
    assert "The tournament is over" in text_in(over["text"])
    await pages[first.name].press("Show", over)
    final = (
        await pages[first.name].showing(lambda state: state["kind"] == "tournament" and state["is_over"])
    )["rounds"][-1]
    assert [side["name"] for side in final["ties"][0]["sides"] if side["won"]] == [first.name]
    assert not re.search(r"[ \"][/!][a-z]{3}", json.dumps([page.received for page in pages.values()]))


async def test_a_league_is_a_table_that_outsiders_cannot_open(room):
    alice, *_ = await tournament(room, "league medved", "Alice", "Bob", "Cyril")
    page = await page_of(alice)
    await page.press("league")
    await page.showing(lambda state: state["kind"] == "tournament")
    assert [row["cells"][1] for row in page.state["rows"] if row["is_own"]] == ["Alice"]
    assert len(page.state["rows"]) == sum(len(each["ties"]) for each in page.state["rounds"]) == 3
    outsider = room.chats.group(chat="other").player("Eve")
    assert (await room.chats.open(await link_of(outsider) | {"at": page.state["at"]})).state["kind"] == "home"


async def test_a_rematch_is_asked_over_the_result_and_a_spectator_is_led_on(room):
    alice, bob = await room.start("medved")
    page, first = await page_of(alice), room.table
    spectator = await room.chats.open({"code": first.watch_code})
    await bob.say("concede")
    await bob.say("rematch")
    question = await page.note("a rematch? Ready: Bob")
    assert page.state["table"] == first.key and page.state["result"]
    await page.press("Ready", question)
    await page.showing(lambda state: state["table"] == room.table.key != first.key and not state["asks"])
    await spectator.showing(lambda state: "Next game" in str(state["main"]))
    await spectator.press("Next game")
    await spectator.showing(lambda state: state["table"] == room.table.key and state["kind"] == "table")


async def test_a_time_out_is_not_told_as_the_players_own_move(room):
    await room.start("medved 40s")
    player = room.awaited[0]
    link = await link_of(player)
    page = await room.chats.open(link)
    for _ in range(2):
        await room.chats.wait(20)
    assert room.table.stand_ins
    frames = (await page.until(lambda message: message.get("frames")))["frames"]
    line = text_in(frames[0]["news"][0])
    assert f"🤖 {player.name}" in line
    assert line in map(text_in, (await room.chats.open(link)).state["log"])
    assert any(message.get("remarks") for message in page.received)


async def test_an_offer_a_latecomer_and_a_turn_elsewhere_reach_another_screen(room):
    alice, bob = await room.start("smecka 3")
    page = await page_of(alice)
    await page.open_screen("o:home::")
    await page.press("Learn")
    await bob.say("stop yes")
    await page.press("Play on", await page.note("call the game off: Bob"))
    assert not room.table.offers
    await room.player("Cyril").say("join")
    await page.press("Cyril for", await page.note("Cyril"))
    assert "Cyril" in room.names
    await alice.say("table")
    await room.play_until(lambda table: alice.seat in table.game.to_act)
    await page.note("It is your turn")
    assert page.state["at"] == "o:lesson::"


async def test_any_message_that_calls_a_person_is_shown_and_its_choice_acts_in_its_chat(room):
    alice, bob = await room.start("medved")
    await bob.say("concede")
    pages = [await page_of(player) for player in (alice, bob)]
    text = "Game night begins. Type !night to come."
    call = Message(room.place, text, choices=((Top().button("Top"),),), calls=(alice.person,))
    await room.chats.hub.apply(lambda step: step.send(call))
    note = await pages[0].note("Game night")
    assert text_in(note["text"]) == "Game night begins."
    await pages[0].press("Top", note)
    assert "Bob" in text_in((await pages[0].showing(lambda state: "reply" in state))["reply"]["text"])
    await pages[1].press("Learn")
    await pages[1].showing(lambda state: state["kind"] == "table")
    assert "Game night" not in json.dumps(pages[1].received)


async def reply_to(page, label, within=None):
    """Press a button, and return the message with choices that answers it."""
    seen = len(page.received)
    await page.press(label, within)
    while not (replies := [each for each in page.received[seen:] if "reply" in each and buttons_in(each)]):
        await page.receive()
    return replies[-1]


async def test_a_fixtures_time_is_agreed_on_the_page(room):
    event = await Event.begun(room, "league medved", 2)
    await room.start("smecka", "Anna", "Ben")
    anna, ben = [await page_of(player) for player in event.players]
    await anna.open_screen(Route("tournament", event.stored.key).data)
    reply = None
    for label in ("Agree a time", "Offer a time", "Mon", "20:00"):
        reply = await reply_to(anna, label, reply)
    await ben.press("Mon", await ben.note("Mon 18 Jan 20:00"))
    assert event.stored.fixtures[0].meeting.fixed


async def test_a_game_night_calls_whoever_is_on_the_page(room):
    alice, bob = await room.start("smecka no clock")
    page = await page_of(bob)
    for player, words in ((alice, "settings zone UTC"), (alice, "night medved 9:00"), (bob, "night join")):
        await player.say(words, admin=True)
    await room.chats.wait(3600)
    await alice.say("night join")
    await page.press("I'm here", await page.note("Game 1 of 3"))
    assert (await page.showing(lambda state: state["table"] != room.table.key))["screen"]


async def test_the_daily_puzzle_is_answered_from_the_home(chats):
    chats.hub.config, alice = replace(chats.hub.config, search=planted), chats.alone()
    await chats.wait(DAY)  # to a day of Smečka, whose first position has several moves
    for words in ("settings zone UTC", "puzzle on", "web"):
        await alice.say(words)
    page = await chats.open(secrets_in(alice.room.last))
    puzzle = await reply_to(page, "Today’s puzzle")
    assert "Your answer" in (await page.choose(buttons_in(puzzle)[0]["data"]))["text"]
    [subscription] = chats.read(lambda step: subscriptions_of(step, alice.person))
    assert subscription.solver(alice.person).answer == 0
