"""Going through the lessons, beside whatever else a person has going on."""

from dataclasses import replace

import pytest

from brloh.chatbots.contract.inputs import Reachable
from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.telegram.layout import fits
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats, link_in, moves_in, text_of
from tests.support.table.choices import parse_data


def shown(player):
    return player.room.messages[-1]


@pytest.mark.parametrize(("platform", "language"), [("buttons", "cs"), ("words", "en")])
@pytest.mark.parametrize("game", PRESENTERS)
async def test_a_newcomer_who_tries_every_wrong_move_gets_from_the_welcome_to_a_game(
    chats, game, platform, language
):
    alice = chats.alone(platform=platform)
    alice.sender = replace(alice.sender, language=language)
    assert "learn" in await alice.say("start")
    await alice.tap("🎓", shown(alice))
    await alice.choose(shown(alice).menu[list(PRESENTERS).index(game)])
    for lesson in PRESENTERS[game].lessons:
        for task in lesson.tasks:
            menu = {parse_data(choice.data).move: choice for choice in moves_in(shown(alice).choices)}
            for wrong in (move for move in menu if move not in task.right):
                await alice.choose(menu[wrong])
                assert "🤔" in alice.room.last and shown(alice).menu == list(menu.values())
            await alice.choose(next(menu[move] for move in menu if move in task.right))
        assert "✅" in alice.room.last
        last = shown(alice)
        await alice.choose(last.menu[0])
    assert last.role is Role.FINAL
    assert (alice.table.setup.game, alice.table.running) == (game, True)
    assert all(
        fits(message.full_text, photo=True) for message in alice.room.messages if message.table == last.table
    )
    assert "course" not in [kind for kind, *_ in chats.stored()]


async def test_moves_and_commands_can_be_typed(chats):
    alice = chats.alone(platform="words")
    await alice.say("learn Medvěd 6")
    for words, answer in [
        ("set knight", "takes 3 Knights"),
        ("explorer", "Name a book"),
        ("explorer knight", "cannot open that book yet"),
        ("hint", "Try this: Explorer: look into the Corsair book"),
        ("9", "lesson's menu"),
        ("Explorer corsair", "Good thing you looked"),
        ("undo", "Find out first"),
        ("rules", "Be the first to hold all four parts"),
        ("next", "Lesson 7"),
        ("rob bruno", "Just in time"),
        ("pass", "This lesson is done"),
        ("stop", "lessons can wait"),
        ("pass", "I don't know"),
        ("learn", "Lesson 8"),
        ("next", "the last lesson"),
    ]:
        await alice.type(words)
        assert answer in alice.room.last, words


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("chess", "/learn medved or /learn smecka"),
        ("3", "Name one of my games"),
        ("smecka 8", "lessons 1 to 7"),
        ("medved 0", "lessons 1 to 8"),
    ],
)
async def test_a_lesson_that_does_not_exist_is_refused(chats, words, answer):
    assert answer in await chats.alone().say(f"learn {words}")
    assert not chats.stored()


async def test_an_old_menu_and_somebody_elses_do_nothing(chats):
    alice, bob = chats.alone(), chats.alone("Bob")
    await alice.say("learn medved")
    right = shown(alice).menu[0]
    assert "out of date" in (await bob.choose(right)).text
    await alice.choose(right)
    before = chats.stored()
    assert "out of date" in (await alice.choose(right)).text
    assert chats.stored() == before


async def test_a_game_in_the_same_chat_is_left_alone_until_it_is_shown_again(chats):
    alice = chats.alone()
    await alice.say("new smecka unrated")
    await alice.move()
    table = alice.table.model_dump_json()
    await alice.say("learn smecka 7")
    for words in ("deck", "hint", "undo", "stop", "learn", "take bruno 1"):
        await alice.type(words)
        assert alice.table.model_dump_json() == table
    await alice.tap("Back to my game", shown(alice))
    for way_back in (alice.say("table"), alice.move()):
        await alice.say("learn smecka")
        await way_back
        played = alice.table.game.moves_played
        await alice.type("claw none" if alice.view.phase == "claw" else "deck")
        assert alice.table.game.moves_played > played


async def test_a_move_in_a_group_does_not_turn_stop_against_the_private_game(chats):
    alice, room = chats.alone(), chats.group()
    await alice.say("new smecka")
    await alice.move()
    await room.start("smecka", "Alice", "Bob")
    await alice.say("learn smecka")
    await room.awaited[0].move()
    solo = alice.room.table.model_dump_json()
    await alice.say("stop")
    assert alice.room.table.model_dump_json() == solo


async def test_words_go_to_the_message_that_they_answer(chats):
    room = chats.group("words")
    await room.start("smecka")
    player = chats.alone(room.awaited[0].name, "words")
    await player.say("learn smecka")
    lesson, played = shown(player).table, room.table.game.moves_played
    await player.type("deck", room.table.key)
    assert room.table.game.moves_played > played
    await player.type("deck", lesson)
    assert "gamble" in player.room.last


async def test_a_group_with_links_gets_one_line_and_keeps_its_game(chats):
    room = chats.group()
    await room.start("smecka")
    before, posted = room.table.model_dump_json(), len(room.messages)
    await room.player("Cyril").say("learn medved")
    assert (
        room.table.model_dump_json() == before
        and len(room.messages) == posted + 1
        and not any(choice.data for choice in room.messages[-1].menu)
    )
    assert "Lesson 1 of 8" in await chats.alone("Cyril").say(f"start {link_in(room.messages[-1])}")


async def test_a_lesson_asked_for_in_a_group_waits_for_the_private_room_and_keeps_the_language(chats):
    room = chats.group("words")
    cyril = room.player("Cyril", language="cs")
    chats.broken.add(cyril.person)
    assert "soukromé místnosti" in await cyril.say("learn smecka")
    assert len(room.messages) == 1 and not room.messages[0].choices
    chats.broken.clear()
    for _ in range(2):
        await chats.submit(Reachable(cyril.person))
    (lesson,) = cyril.private_messages
    assert "Lekce 1/7" in text_of(lesson)
    in_private = chats.alone("Cyril", "words")
    await in_private.type("řeka 2", lesson.table)
    assert "Vyhráváš" in in_private.room.last


async def test_a_member_of_an_allowed_group_may_learn_in_private_and_a_stranger_may_not():
    async with running_hub(config=replace(seeded_config(), allowed=frozenset({"group"}))) as hub:
        chats = FakeChats(hub)
        alice = chats.alone()
        assert "This bot is private" in await alice.say("learn")
        await chats.group().player("Alice").say("learn")
        assert "Which game" in await alice.say("start learn")
        await alice.tap("Smečka", shown(alice))
        assert "Try this" in await alice.say("hint")
        assert "This bot is private" in await alice.say("new smecka")


async def test_a_lesson_goes_on_after_a_restart_and_is_forgotten_on_request(tmp_path):
    async with running_hub(tmp_path / "brloh.db") as hub:
        alice = FakeChats(hub).alone()
        await alice.say("learn smecka 6")
        await alice.tap("🐾", shown(alice))
        claws = shown(alice)
    async with running_hub(tmp_path / "brloh.db") as hub:
        alice = FakeChats(hub).alone()
        assert "hurt the leader" in await alice.say("learn")
        await alice.tap("[11]", claws)
        assert "✅" in alice.room.last
        await alice.say("forget yes")
        assert not alice.chats.stored()
