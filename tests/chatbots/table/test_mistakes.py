"""People name each other and the commands as they are used to, and mistype."""

import pytest

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Command

BEN = Person("words", "@ben:example.org")
WAYS_TO_NAME_BEN = [
    ("Ben", {"mentions": (BEN,)}),  # The first seat of that name is another person's.
    ("", {"mentions": (BEN,)}),
    ("", {"replied_to": BEN}),
    ("@Ben:example.org", {}),
    ("@BENNY", {}),
    ("ben (2)", {"replied_to": Person("words", "alice")}),
]


@pytest.fixture
async def alice(chats):
    room = chats.group("words")
    alice = room.player("Alice")
    await alice.say("new smecka teams")
    await room.player("Ben").say("join")
    await room.player("Ben", BEN.id, handle="@benny").say("join")
    return alice


@pytest.mark.parametrize(("words", "pointing"), WAYS_TO_NAME_BEN)
async def test_every_way_to_name_a_person_works_in_every_command(alice, words, pointing):
    await alice.chats.submit(Command(alice.sender, f"join with {words}", **pointing))
    assert "Alice (host) 🤝 Ben (2)" in alice.room.last
    await alice.chats.submit(Command(alice.sender, f"kick {words}", **pointing))
    assert alice.room.table.barred == [BEN]


async def test_a_mention_of_an_onlooker_does_not_hit_a_player_of_that_name(alice):
    await alice.chats.submit(Command(alice.sender, "kick Ben", mentions=(Person("words", "onlooker"),)))
    assert "Say whom to remove" in alice.room.last


async def test_a_join_that_happens_to_be_a_reply_picks_no_partner(alice):
    await alice.chats.submit(Command(alice.room.player("Cid").sender, "join", replied_to=BEN))
    assert "Cid 🤝 any partner" in alice.room.last


async def test_a_misspelt_command_gets_the_right_name(chats):
    assert await chats.group("words").player("Alice").say("hlep") == "Did you mean !help?"


@pytest.mark.parametrize("text", ["play despacito", "weather", "coin", "news", "99"])
async def test_what_may_be_for_another_bot_gets_no_answer(chats, text):
    assert await chats.group("words").player("Alice").say(text) == ""


async def test_a_wrong_number_gets_help_only_for_the_player_whose_turn_it_is(room):
    players = await room.start("smecka")
    awaited, said = room.awaited[0], room.chats.count()
    await next(player for player in players if player is not awaited).type("99")
    assert room.chats.count() == said
    await awaited.type("99")
    assert ("with the buttons" if awaited.sender.style.buttons else "in our private room") in room.last


async def test_a_wrong_number_under_a_private_menu_is_told_the_true_reason(chats):
    room = chats.group("words")
    for player in await room.start("medved"):
        private = chats.alone(player.name, "words")
        await private.type("22")
        assert ("not on the menu" if player in room.awaited else "not your turn") in private.room.last


async def test_an_unknown_command_at_a_table_does_not_advise_a_new_one(room):
    alice, _ = await room.start("smecka")
    assert "table shows the table" in await alice.say("frobnicate", addressed=True)


@pytest.mark.parametrize("platform", ["buttons", "words"])
async def test_in_private_a_commands_name_needs_no_prefix(chats, platform):
    alice = chats.alone("Alice", platform)
    await alice.say("new smecka")
    await alice.type("Pauza")
    assert alice.table.pause
    await alice.type("resume")
    await alice.type("stop the clock")
    assert not alice.table.pause and "I don't know" in alice.room.last


async def test_in_a_group_a_commands_name_is_chatter(room):
    alice, _ = await room.start("smecka")
    said = room.chats.count()
    await alice.type("pause")
    assert room.chats.count() == said


async def test_a_tables_command_during_a_tournament_is_pointed_to_the_tournaments(room):
    alice, bob = room.player("Alice"), room.player("Bob")
    await alice.say("tournament medved")
    assert "tournament join signs you up" in await bob.say("join")
    for player, words in ((alice, "join"), (bob, "join"), (alice, "start")):
        await player.say(f"tournament {words}")
    assert "tournament ready calls" in await bob.say("ready", addressed=True)


async def test_help_leaves_out_what_would_be_refused(room):
    alice, _ = await room.start("smecka")
    said = await alice.say("help")
    assert "pause –" in said and "resume –" not in said and "hint –" not in said
    await alice.say("pause")
    assert "resume –" in await alice.say("help")


async def test_in_private_the_coachs_commands_need_no_prefix_with_their_words(chats):
    alice = chats.alone(platform="words")
    await alice.type("learn smecka")
    assert "Lesson 1" in alice.room.last
    await alice.type("úroveň 3")
    await alice.tap("Smečka", alice.room.messages[-1])
    assert alice.table.level == "level3"
    await alice.type("rada ano")
    assert "would play" in alice.room.last


async def test_a_bare_answer_to_a_question_is_told_its_command(chats):
    alice = chats.alone(platform="words")
    await alice.say("learn")
    await alice.type("Smečka")
    assert alice.room.last == "Did you mean !new smecka or !learn smecka?"
    await alice.say("new smecka")
    await alice.type("Yes")
    assert "!stop yes" in alice.room.last and alice.table.running
