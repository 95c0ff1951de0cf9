"""A person's home, and all that can be begun there with no chat at all."""

import json
import re
from dataclasses import replace

import pytest

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.table.coach.course import course_of
from brloh.chatbots.table.people.audience import without_commands
from brloh.chatbots.table.play.model.table import PAGE_SECONDS
from tests.support.table.chats import text_of
from tests.support.web.sockets import init_data, link_of, refused, secrets_in, text_in

HOME = "o:home::"


async def newcomer(chats, user=7, code=""):
    """Opens the Mini App from the bot's profile, and has never written to the bot."""
    return await chats.open({"init_data": init_data(user, code)})


def shelf(page, title):
    shelves = page.state["current"] + page.state["past"]
    return next((each["entries"] for each in shelves if title in each["title"]), [])


def settings(page):
    return {each["title"]: each["values"] for each in page.state["settings"]}


async def set_up(page, game="Smečka"):
    await page.press("Set up", next(each for each in page.state["games"] if game in each["cover"]["title"]))
    await page.showing(lambda state: state["kind"] == "lobby")


async def test_looking_stores_nothing_and_a_game_of_each_kind_can_run_at_once(chats):
    page = await newcomer(chats)
    assert (page.state["greeting"], chats.stored()) == ("Hello, Žofie & <b>!", [])
    for offer in page.state["games"]:
        await page.press("Play", offer)
        await page.showing(lambda state: state["kind"] == "table" and state["moves"])
        assert page.state["guide"]["game"] == offer["cover"]["game"]
        await page.open_screen(page.state["back"])
    assert [(each["detail"][:9], each["is_urgent"]) for each in shelf(page, "Your tables")] == [
        ("Your turn", True)
    ] * 2


async def test_web_without_a_table_leads_home_where_past_games_and_standings_are(room):
    alice, bob = await room.start("medved")
    await bob.say("concede")
    page = await room.chats.open(await link_of(alice))
    assert page.state["at"] == HOME
    [game], [chat] = shelf(page, "Past games"), shelf(page, "Standings")
    assert (game["title"], game["detail"], chat["title"]) == (
        "🐻 Medvěd WRR",
        "Won · today · Bob",
        "Alice, Bob",
    )
    said = room.chats.count()
    await page.choose(chat["data"])
    assert "Bob" in text_in((await page.showing(lambda state: "reply" in state))["reply"]["text"])
    assert (await page.open_screen(game["data"]))["result"]["headline"] == "You win!"
    await room.chats.deliver()
    assert room.chats.count() == said


async def test_a_rung_of_the_ladder_deals_at_its_level(chats):
    page = await newcomer(chats)
    await page.choose(page.state["games"][0]["ladder"][4]["data"])
    assert "level 5 of 8" in str((await page.showing(lambda state: "log" in state))["log"])


async def test_the_home_speaks_the_other_language_from_then_on(chats):
    page = await newcomer(chats)
    await page.press("🌐")
    await page.showing(lambda state: state["language"] == "cs")
    assert (await newcomer(chats)).state["games"][0]["buttons"][0]["label"] == "▶️ Hrát"


async def test_the_set_up_offers_only_what_applies_and_is_dropped_when_it_is_left(chats):
    page = await newcomer(chats)
    await set_up(page, "Medvěd")
    assert list(settings(page)) == ["Seats", "The AI's level", "Length"]
    await page.press("Invite")
    await page.showing(lambda state: state["link"])
    assert list(settings(page))[3:] == ["Time for a move", "Stakes"]
    await page.open_screen(HOME)
    await set_up(page)
    await page.press("Pairs")
    await page.showing(lambda state: len(state["chairs"]) == 4)
    assert [value["label"] for value in settings(page)["Seats"]] == ["4", "6"]
    await page.open_screen(HOME)
    await page.showing(lambda _: [each["title"] for each in shelf(page, "Your tables")] == ["🐻 Medvěd WRR"])


async def invitation(chats):
    host = await newcomer(chats)
    await set_up(host)
    await host.press("Invite")
    return host, secrets_in((await host.showing(lambda state: state["link"]))["link"])


async def test_a_friend_in_telegram_and_a_guest_follow_an_invitation(chats):
    host, link = await invitation(chats)
    friend, guest = await newcomer(chats, 8, link["code"]), await chats.open(link)
    assert (friend.state["asks_name"], guest.state["asks_name"]) == (False, True)
    assert not [value for values in settings(friend).values() for value in values if value["data"]]
    await friend.press("Join")
    await guest.socket.send_json({"guest_name": " Babička\u202e "})
    key = (await guest.showing(lambda state: "session" in state))["session"]["guest_key"]
    await host.showing(lambda state: state["chairs"][2]["name"] == "Babička")
    await host.press("Deal")
    pages = [host, friend, guest]
    assert {(await page.showing(lambda state: state["kind"] == "table"))["you"] for page in pages} == {
        0,
        1,
        2,
    }
    await refused(chats.open(link))

    again = await chats.open(link | {"key": key})
    assert len(shelf(again, "Your tables")) == 1
    await again.press("Erase")
    await again.showing(lambda state: "reply" in state)
    await again.socket.send_json({"data": again.state["reply"]["choices"][0][0]["data"]})
    await refused(again.until(lambda _: False))
    assert not re.search("Babička|guest-", str(chats.stored()))


async def test_a_turn_that_waits_on_a_closed_page_is_told_in_the_private_chat(chats):
    alice, port = chats.alone("Alice", "words"), chats.hub.port("words")
    host = await chats.open(secrets_in(await alice.say("web")))
    await set_up(host, "Medvěd")
    await host.press("Invite")
    friend = await newcomer(
        chats, 8, secrets_in((await host.showing(lambda state: state["link"]))["link"])["code"]
    )
    await friend.press("Join")
    await host.press("Deal")
    await friend.showing(lambda state: state["kind"] == "table")
    await friend.choose(friend.state["moves"][-1]["data"] if friend.state["moves"] else "")
    await host.showing(lambda state: state.get("moves"))
    assert not port.waiting()
    await chats.hub.advance(PAGE_SECONDS)
    while not port.waiting():
        await port.wait_for_messages()
    await chats.deliver()
    assert re.search(r"your turn on the page: 🐻.*\n!web opens it", text_of(alice.private_messages[-1]))


async def test_only_an_invitation_admits_a_guest_and_only_where_the_host_allows_it(chats):
    _, link = await invitation(chats)
    room = chats.group()
    await room.start("medved")
    chats.hub.config = replace(chats.hub.config, allowed=frozenset(["7", "group"]))
    for hello in ({"code": room.table.watch_code}, link):
        page, before = await chats.open(hello), chats.stored()
        await page.socket.send_json({"guest_name": "Eve"})
        assert (await page.showing(lambda state: "session" in state))["session"]["guest_key"] == ""
        assert chats.stored() == before


@pytest.mark.parametrize("game", PRESENTERS)
async def test_every_lesson_is_played_on_the_page_and_leads_to_a_game(chats, game):
    page = await newcomer(chats)
    await page.press("Learn", next(each for each in page.state["games"] if each["cover"]["game"] == game))
    for number, lesson in enumerate(PRESENTERS[game].lessons, 1):
        await page.showing(lambda state, number=number: f"Lesson {number} of" in state.get("subtitle", ""))
        for task in lesson.tasks:
            moves = {move["data"].rpartition(":")[2]: move["data"] for move in page.state["moves"]}
            if wrong := sorted(moves.keys() - set(task.right)):
                assert (await page.choose(moves[wrong[0]]))["text"]
            before = page.state["moves"]
            await page.choose(next(data for move, data in moves.items() if move in task.right))
            await page.showing(lambda state, before=before: state["moves"] != before)
        assert text_in(page.state["coach"]).startswith("✅")
        await page.choose(page.state["main"][0]["data"])
    await page.showing(lambda state: state["at"].startswith("o:table") and state["moves"])
    assert page.state["coach"], "A first game teaches as it goes."
    assert chats.read(lambda step: course_of(step, Person("telegram", "7"))).tables is None
    assert not re.search(r"[ >\"][/!][a-z]{3}", json.dumps(page.received))


async def test_a_review_is_a_replay_with_the_better_move_marked(chats, slip):
    room = chats.group()
    alice, _ = await room.start("smecka")
    page = await chats.open(await link_of(alice))
    await alice.say("table")
    await room.play_until()
    await page.showing(lambda state: state["result"])
    await page.press("Review")
    end = dict(await page.showing(lambda state: state.get("chances")))
    assert end["step"] == end["steps"] == room.table.game.moves_played
    assert end["chances"][-1] == (alice.seat in room.table.game.winners) and "Review for Alice" in text_in(
        end["text"]
    )
    step = end["highlights"][0]["step"]
    shown = await page.open_screen(f"{end['seek']}{step}")
    assert shown["played"] and shown["better"] and shown["played"] != shown["better"]
    assert shown["players"][alice.seat]["to_act"]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (
            "That choice is out of date: use the newest message, or type /table.",
            "That choice is out of date.",
        ),
        ("Bob left, so the AI holds the seat. !join takes it back.", "Bob left, so the AI holds the seat."),
        (
            "Round 1: Ann\nType /stop@bot yes.\nSee https://x.example/a",
            "Round 1: Ann\nSee https://x.example/a",
        ),
        ("You win! 3/4 agree.", "You win! 3/4 agree."),
    ],
)
def test_a_clause_that_names_a_command_is_left_out(text, left):
    assert without_commands(text) == left
