"""A prompt as Element shows it: a message, then a short poll that shrinks to its answer."""

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message, Role, Turn
from tests.support.matrix.people import POLL, TEXT
from tests.support.matrix.scripted_port import ScriptedPort, prompt, settings_for

TURN = Turn(1, (0,))


async def ask(port, room, user, labels=("ant", "bee"), turn=TURN, **fields):
    """The posts that a prompt becomes."""
    place, before = Place("matrix", room), len(user.sees(room))
    await port.send(prompt(place, *labels, calls=(Person("matrix", user.id),), turn=turn, **fields))
    await port.send(Message(place, f"Over {before}"))
    over = await user.reads(room, f"Over {before}")
    return [
        post for post in user.sees(room)[before:] if post.sender == over.sender and "Over" not in post.text
    ]


async def closed(user, poll):
    await user.until(lambda: poll.id in user.closed, "the poll to close")
    return [answer[TEXT] for answer in user.closed[poll.id].content["m.new_content"][POLL]["answers"]]


async def test_the_board_is_always_text_and_a_player_gets_the_menu_that_they_use(bot, people, tmp_path):
    alice, bob = await people("Alice", "Bob")
    async with ScriptedPort().serving(settings_for(bot, tmp_path, matrix_rate=12)) as port:
        room = await alice.open_room(bob, bot)
        text, poll = await ask(port, room, alice, news=("First",))
        assert text.menu == poll.menu == {1: "ant", 2: "bee"}
        await alice.vote(poll, "bee")
        await port.next_input()

        text, poll = await ask(port, room, alice, news=("Second",))
        assert (text.text, text.content["msgtype"]) == ("Which?\n\nSecond\n\nThe board", "m.text")
        assert (text.calls, poll.calls, poll.content[POLL]["question"][TEXT]) == (
            [alice.id],
            [],
            "Tap your choice",
        )
        (long,) = await ask(port, room, alice, [f"option {n}" for n in range(21)])
        assert len(long.menu) == 21
        assert [len(await ask(port, room, bob)) for _ in range(3)] == [2, 2, 1]
        assert sum("Second" in post.text for post in bob.sees(room)) == 1


async def test_a_poll_is_closed_when_it_is_answered_replaced_or_overtaken(port, bot, people):
    alice, eve = await people("Alice", "Eve")
    room, other = await alice.open_room(eve, bot, encrypted=True), await alice.open_room(bot)
    _, poll = await ask(port, room, alice)
    await eve.vote(await eve.reads(room, where=lambda post: post.id == poll.id), "ant")
    await port.next_input()
    _, other_tables = await ask(port, room, alice, table="other", turn=Turn(7, (0,)))
    assert not alice.closed
    await alice.vote(poll, "ant")
    assert await closed(alice, poll) == ["ant"]

    _, poll = await ask(port, room, alice)
    await alice.say(room, 2)
    assert await closed(alice, poll) == ["bee"]

    _, replaced = await ask(port, room, alice)
    _, poll = await ask(port, room, alice)
    assert await closed(alice, replaced) == ["–"]
    assert poll.id not in alice.closed
    port.answered.add(TURN)
    await port.send(Message(Place("matrix", other), "The AI moved for her", table="t", role=Role.BOARD))
    await closed(alice, poll)
    assert other_tables.id not in alice.closed
    assert not alice.deleted and all(edit.encrypted for edit in alice.closed.values())


async def test_a_secret_polls_answer_is_not_shown_to_someone_who_has_joined_since(port, bot, people):
    alice, eve = await people("Alice", "Eve")
    room = await alice.open_room(bot)
    _, poll = await ask(port, room, alice, secret=True)
    await alice.invite(room, eve)
    await alice.vote(poll, "ant")
    assert await closed(alice, poll) == ["–"]


async def test_a_poll_from_before_a_restart_is_closed_too(settings, bot, people):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot)
        _, poll = await ask(port, room, alice)
    async with port.serving(settings):
        await ask(port, room, alice)
        await closed(alice, poll)


async def test_of_a_prompt_that_was_answered_while_it_waited_only_the_news_is_sent(port, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot)
    port.answered.add(TURN)
    assert await ask(port, room, alice) == []
    (news,) = await ask(port, room, alice, news=("You saw a claw.",))
    assert (news.text, news.calls) == ("You saw a claw.", [])


async def test_no_poll_follows_a_text_that_has_been_answered(port, bot, people):
    (alice,) = await people("Alice")
    room, answers = await alice.open_room(bot), iter([False, True])

    async def is_outdated(message):
        return bool(message.turn) and next(answers, True)

    port.is_outdated = is_outdated
    (text,) = await ask(port, room, alice)
    assert text.menu
