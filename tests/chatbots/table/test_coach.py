"""How hints and reviews reach people."""

import asyncio
import re
import threading
from dataclasses import replace
from functools import partial

import pytest

from brloh.ai import Advice, load_opponent
from brloh.ai.advice import partners_reasons
from brloh.ai.review import Analysis, Comparison, Review, Swing
from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.inputs import Chosen, Command
from brloh.chatbots.contract.live import PLATFORM, Viewer
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.table.page.pages import Page
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.commands import Hint
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.text.catalogue import catalogue
from brloh.engine import Game
from tests.support.table.chats import link_in, text_of


def search_with(chats, search):
    chats.hub.config = replace(chats.hub.config, search=search)


def broken(*_):
    raise ChildProcessError("killed")


async def hint_of(player):
    if player.sender.style.buttons:
        return (await player.tap("Hint")).text
    await player.say("hint")
    assert player.private_messages[-1].secret
    return text_of(player.private_messages[-1])


@pytest.mark.parametrize("game", ["medved", "smecka"])
async def test_a_hint_is_the_librarys_advice_with_names(room, game):
    (alice,) = await room.start(f"{game} unrated", "Alice")
    table, posted = room.table, len(room.messages)
    advice = load_opponent("normal", table.decision.number).explain(alice.view)
    why = re.sub(r"seat (\d)", lambda seat: room.names[int(seat[1])], str(advice).split("): ", 1)[1])
    hint = await hint_of(alice)
    assert re.sub(r"\[.*?]", "", f"\nWhy: {why}\n") in re.sub(r"\[.*?]", "", hint)
    assert len(room.messages) == posted


async def test_a_hint_names_the_other_move_of_a_close_call_and_says_certain_only_of_a_proof(room):
    (alice,) = await room.start("smecka unrated", "Alice")
    first, *_, last = alice.view.moves
    search_with(room.chats, lambda explain, view: Advice("smecka", first, 0.9999, "search", {}, last, True))
    hint = await hint_of(alice)
    assert "99% to win" in hint and "close call. About as good: " in hint and "deck" in hint.splitlines()[-1]
    search_with(room.chats, lambda explain, view: Advice("smecka", first, 1.0, "proved", {}))
    hint = await hint_of(alice)
    assert "yours for certain" in hint and "close call" not in hint


async def test_an_ai_partner_says_once_why_it_took_its_persons_card(room):
    await room.start("smecka 2v2", "Alice")
    game = (await room.play_until() or room.table).game
    seat = next(index for index, each in enumerate(room.table.seats) if each.person)
    replay, rounds = Game.from_record(game.record() | {"moves": []}), set()
    for mover, move in game.record()["moves"]:
        if mover == (seat + 2) % 4 and move.split()[1:2] == [str(seat)] and not move.startswith("river"):
            rounds.add(replay.view(None).round + 1)
        replay.play(mover, move)
    said = re.findall(
        r"💬 .*?: In round (\d+) I (?:took|clawed) your", "\n".join(map(text_of, room.messages))
    )
    assert rounds and list(map(int, said)) == sorted(rounds)
    for text in map(text_of, room.messages):
        assert not re.search(
            r"Round (\d+) is dealt.*💬", text.partition("wins round")[2].partition("wins round")[0], re.DOTALL
        )
    assert await rounds_explained_on_a_new_page(room, room.table.seats[seat].person) == said


async def test_an_ai_does_not_speak_for_the_person_whose_seat_it_got(room):
    people = await room.start("smecka 2v2", "Alice", "Bob", "Cyril", "Dana")
    await room.play_until()
    leaving = [seat.person for seat in room.table.seats[:2]]
    for each in (each for each in people if each.person in leaving):
        await each.say("forget yes")
    assert any(partners_reasons(room.table.game, seat, None) for seat in (2, 3))
    for seat in room.table.seats[2:]:
        assert await rounds_explained_on_a_new_page(room, seat.person) == []


async def rounds_explained_on_a_new_page(room, person):
    key, hub = room.table.key, room.chats.hub
    await hub.apply(lambda step: turns.watch_code(step, step.store.get(Table, key)))
    page = Page(Viewer(room.table.watch_code, person), Place(PLATFORM, "page"), {}, set())
    log = (await hub.read(partial(page.update, news=[]))).log
    assert log
    return re.findall(r"In round (\d+) I (?:took|clawed) your", str(log))


async def test_the_game_goes_on_during_a_hints_search_and_its_late_answer_names_no_move(room):
    (alice,) = await room.start("smecka unrated", "Alice")
    chats, may_end, table = room.chats, threading.Event(), room.table
    (move, *_), _ = await alice.menu()
    search_with(chats, lambda explain, view: may_end.wait(60) and explain(view))
    port, has_buttons = chats.hub.port("buttons"), alice.sender.style.buttons
    asking = Chosen(alice.sender, Hint().data(table.key))
    answer = await port.submit(asking if has_buttons else Command(alice.sender, "hint"))
    await port.submit(Chosen(alice.sender, move.data))
    may_end.set()
    await chats.deliver()
    said = (await answer.later()).text if has_buttons else text_of(alice.private_messages[-1])
    assert "moved on" in said and "would play" not in said


async def test_a_tap_that_stops_waiting_does_not_end_the_search_for_the_next(chats):
    (alice,) = await chats.group().start("smecka unrated", "Alice")
    may_end, port = threading.Event(), chats.hub.port("buttons")
    search_with(chats, lambda explain, view: may_end.wait(60) and explain(view))
    tap = Chosen(alice.sender, Hint().data(alice.table.key))
    first, second = await port.submit(tap), await port.submit(tap)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(first.later(), 0)
    may_end.set()
    assert "would play" in (await second.later()).text


async def test_a_hint_or_a_review_that_fails_says_so(room, caplog):
    (alice,) = await room.start("smecka unrated", "Alice")
    search_with(room.chats, broken)
    assert "could not work out a hint" in await hint_of(alice)
    await room.play_until()
    assert "could not finish the review" in await alice.say("review share")
    assert caplog.text.count("killed") >= 2
    caplog.clear()


@pytest.fixture
def judged(monkeypatch):
    """Calls the first three decisions mistakes and praises the fourth, whatever the weights."""

    def review(analysis, seat, skipped):
        def compared(decision, chance):
            other = next(move for move in decision.view.moves if move != decision.played)
            return Comparison(decision, other, chance, 0.5, 0.01)

        decisions.extend(analysis._decisions(seat))
        mistakes = [compared(each, 0.2 + rank / 10) for rank, each in enumerate(decisions[:3])]
        return Review(mistakes, compared(decisions[3], 0.7), Swing(decisions[-1], 0.8, 0), False)

    decisions = []
    monkeypatch.setattr(Analysis, "review", review)
    monkeypatch.setattr(Analysis, "chances", lambda _: [[0.3] * 6] * 9)
    return decisions


@pytest.mark.parametrize(("game", "unit"), [("medved", "Turn"), ("smecka", "Round")])
async def test_a_review_pictures_each_moment_as_the_player_saw_it(chats, judged, game, unit):
    alice = chats.alone()
    await alice.say("settings pictures on")
    await alice.say(f"new {game}")
    await alice.room.play_until()
    await alice.say("review")
    first, *moments = alice.room.messages[-5:]
    assert re.search(rf"These 3 .*\n🎲 Luck decided. {unit} \d+: .* 80% .* to 0%", text_of(first))
    assert len(first.scene.data["marks"]) == 3
    for rank, message in enumerate(moments[:3], 1):
        played = rf"You played: .+ \({rank + 1}0% to win the game\)"
        lines = rf"{rank}\. {unit} \d+\n{played}\n(But .+\n)?Better: .+\nWhy: .+\."
        assert re.fullmatch(lines, text_of(message))
    assert "easy to miss" in text_of(moments[3]) and "Tempting" in text_of(moments[3])
    for decision, message in zip(judged, moments, strict=False):
        scene = chats.hub.config.presenters[game].scene(decision.view, [], alice_wording(alice))
        marks = {key: message.scene.data[key] for key in ("mark", "moves")}
        assert message.scene.data == scene | marks and message.follows
        played, other = marks["moves"]
        assert played["pieces"] == chats.hub.config.presenters[game].taps(decision.played, decision.view)
        assert played["good"] is not other["good"] and played["good"] is (message is moments[3])
        assert decision.view.seat == alice.seat and len(text_of(message)) < 1024  # a Telegram caption
        assert (await chats.hub.port("buttons").draw(message.scene)).startswith(b"\x89PNG")


def alice_wording(alice):
    return Wording(catalogue("en"), tuple(alice.room.names))


async def test_without_pictures_a_review_is_one_message_with_the_tables_in_words(chats, judged):
    alice = chats.alone(platform="words")
    await alice.say("settings language cs")
    await alice.say("new smecka")
    await alice.room.play_until()
    posted = len(alice.room.messages)
    said = await alice.say("review")
    assert len(alice.room.messages) == posted + 1
    assert (said.count("Karty v rukou"), said.count("Lepší tah"), said.count("Proč:")) == (4, 3, 4)


async def test_a_review_goes_to_its_player_who_may_share_it(room, judged):
    chats, platform = room.chats, room.place.platform
    (alice,) = await room.start("medved", "Alice")
    await room.play_until()
    chats.hub.config = replace(chats.hub.config, allowed=frozenset({room.place.chat}))
    posted, private = len(room.messages), chats.alone("Alice", platform)
    assert "private" in await alice.say("review")
    if platform == "buttons":
        word = link_in(room.messages[-1])
        assert (await alice.tap("Review")).url.endswith(f"?start={word}")
        assert "Only someone who played" in await chats.alone("Zoe").say(f"start {word}")
        await private.say(f"start {word}")
    own = (private.room.messages if platform == "buttons" else alice.private_messages)[-1]
    assert own.secret and "Review for Alice" in own.text and len(room.messages) == posted + 1

    await (private.tap("Share", own) if platform == "buttons" else alice.say("review sdílet"))
    assert room.messages[-1].text == own.text and not room.messages[-1].choices


async def test_a_spectator_gets_the_chart_and_nobodys_cards(room):
    await room.start("smecka", "Alice")
    zoe = room.player("Zoe")
    assert "until the game is over" in await zoe.say("review")
    await room.play_until()
    posted, game = len(room.messages), room.table.game
    await zoe.say("review")
    (chart,) = room.messages[posted:]
    assert "spectator" in chart.text and chart.scene.data["marks"] == []
    assert chart.scene.data["chances"][-1] == [float(side == game.winners) for side in game.sides]


async def test_a_game_that_was_given_up_or_never_dealt_has_a_plain_answer(chats):
    room = chats.group()
    alice = room.player("Alice")
    await alice.say("new smecka")
    await alice.say("stop")
    assert "could not" not in await alice.say("review")
    alice = chats.alone()
    await alice.say("new medved")
    await alice.say("stop yes")
    said = await alice.say("review")
    assert "No decision of yours" in said and "Luck" not in said
