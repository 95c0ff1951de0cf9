"""Who may have a hint, and what it costs."""

import pytest

from tests.support.table.chats import text_of


async def advice(player):
    """The hint as it reaches a player in a group, where it costs nothing."""
    if player.sender.style.buttons:
        return (await player.tap("Hint")).text
    await player.say("hint")
    return text_of(player.private_messages[-1])


@pytest.mark.parametrize("platform", ["buttons", "words"])
@pytest.mark.parametrize("words", ["hint", "hint ANO"])
async def test_against_the_ai_a_hint_needs_no_warning(chats, platform, words):
    alice = chats.alone(platform=platform)
    await alice.say("new smecka")
    await alice.move()
    assert "type it alone" in await alice.say("hint please")
    assert "%" in await alice.say(words)
    assert alice.table.hints == 1


async def test_a_typed_yes_in_a_group_with_buttons_waits_for_a_tap(chats):
    (alice,) = await chats.group().start("smecka", "Alice")
    assert "%" not in await alice.say("hint yes")
    assert not alice.table.hints


@pytest.mark.parametrize("words", ["hints", "s radami", "unrated with hints"])
async def test_a_table_with_hints_says_so_and_gives_them_to_anyone_in_private(room, words):
    alice, bob = room.player("Alice"), room.player("Bob")
    await alice.say(f"new smecka {words}")
    assert "unrated" in room.last and "Anyone may ask for a hint" in room.last
    await bob.say("join")
    await alice.say("deal")
    assert "hint –" in await bob.say("help")
    asked = set()
    while len(asked) < 2:
        (player,) = room.awaited
        posted = len(room.messages)
        assert "%" in await advice(player)
        assert len(room.messages) == posted
        asked.add(player.name)
        await player.move()
    await room.play_until()
    assert "It was unrated" in room.last  # and not that somebody took a hint
    await alice.say("rematch")
    assert "Anyone may ask for a hint" in room.last


async def test_a_rated_table_never_has_hints_for_all(room):
    alice = room.player("Alice")
    assert "contradicts" in await alice.say("new smecka rated hints")
    for words, rated in [("rated", True), ("no hints", False), ("bez rad", False)]:
        await alice.say("new smecka hints")
        await alice.say(f"new {words}")
        assert (room.table.setup.rated, room.table.setup.hints) == (rated, False)


async def test_the_host_turns_hints_on_and_off_with_a_button(chats):
    room = chats.group()
    alice = room.player("Alice")
    await alice.say("new smecka unrated")
    await alice.tap("Options")
    for expected in (True, False):
        await alice.tap("Hints")
        assert room.table.setup.hints is expected


async def test_hints_survive_the_question_of_which_game(chats):
    alice = chats.alone()
    await alice.say("new hints")
    await alice.tap("Smečka", alice.room.messages[-1])
    assert alice.table.setup.hints


async def test_an_unrated_table_has_no_hints_among_people_unless_it_said_so(room):
    await room.start("smecka unrated")
    assert "only for a game against the AI" in await room.awaited[0].say("hint")


async def test_a_hint_for_the_only_move_is_no_help(chats):
    alice = chats.alone()
    await alice.say("new medved")
    await alice.room.reach(lambda view: len(view.moves) == 1)
    assert "would play" in await alice.say("hint")
    assert alice.table.hints == 0
