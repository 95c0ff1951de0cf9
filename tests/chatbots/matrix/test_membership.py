"""From the invite to the first move, and on to the room that everyone has left."""

import io

import pytest
from PIL import Image

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Gone, Left
from brloh.chatbots.contract.outputs import Message
from tests.support.matrix.people import POLL
from tests.support.matrix.player import Player
from tests.support.matrix.scripted_port import PatientClock, ScriptedPort, prompt, settings_for


async def test_five_steps_lead_from_the_invite_to_a_first_move_in_pairs(brloh, bot, people):
    alice, *others = users = await people("Alice", "Bob", "Carol", "Dan")
    room = await alice.open_room(*others, encrypted=True)
    await alice.invite(room, bot)
    greeting = await alice.reads(room, where=lambda post: post.type == POLL)
    await alice.vote(greeting, "pairs")
    await alice.reads(room, "!join")
    for user in others:
        await user.say(room, "!join")
    private = [await user.room_with(bot) for user in users]  # before the deal
    for user, own in zip(users, private, strict=True):
        await user.meets(own)
    await alice.say(room, "!deal")
    board = await alice.reads(room, "private room")
    [(first, own)] = [
        pair for pair in zip(users, private, strict=True) if pair[0].name in board.text.splitlines()[0]
    ]
    turn = await first.until((player := Player(first)).prompt)
    assert turn.room == own and "Cards in hand" in turn.text
    await player.answer(turn, "deck")
    await alice.reads(room, f"{first.name} draws")
    assert greeting.id in alice.closed and not any("invitation" in post.text for post in alice.sees(room))


@pytest.mark.parametrize("chatter", [0, 25])
async def test_what_is_said_between_the_invite_and_the_join_is_run(settings, bot, people, chatter):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(encrypted=not chatter)
    await alice.say(room, "!before the invite")
    await alice.invite(room, bot)
    await alice.until(lambda: bot.id in alice.client.rooms[room].users)
    for text in ("!new", *["hello"] * chatter):
        await alice.say(room, text)
    async with port.serving(settings):
        (added,) = await port.until(lambda: port.greetings)
    assert [event.text for event in port.inputs] == ["new", *["hello"] * chatter]
    assert (added.sender.person.id, added.sender.place.chat) == (alice.id, room)


async def test_an_emptied_room_is_left_and_its_notes_erased(port, bot, people):
    alice, bob = await people("Alice", "Bob")
    place = Place("matrix", room := await alice.open_room(bob, bot))
    await port.send(prompt(place, "ant"))
    for user in (alice, bob):
        await user.leave(room)
        assert await port.next_input() == Left(Person("matrix", user.id), place)
    assert await port.next_input() == Gone(place)
    await port.until(lambda: not any(room in key and value for key, value in port.notes.items()))
    (as_bot,) = await people.log_in(bot)
    assert await as_bot.api("GET", "joined_rooms") == {"joined_rooms": []}


async def test_the_bot_gets_an_avatar_unless_it_has_one(settings, bot, people):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot)
        url = await alice.until(lambda: alice.client.rooms[room].avatar_url(bot.id))
    assert Image.open(io.BytesIO((await alice.client.download(url)).body)).format == "PNG"
    async with port.serving(settings):
        await port.send(Message(Place("matrix", room), "Back"))
    assert (await alice.api("GET", f"profile/{bot.id}"))["avatar_url"] == url


async def test_a_command_is_marked_as_read_while_the_budget_is_short(bot, people, tmp_path):
    (alice,) = await people("Alice")
    async with ScriptedPort().serving(settings_for(bot, tmp_path, matrix_rate=1), PatientClock()) as port:
        room = await alice.open_room(bot)
        for _ in range(12):
            port.post(Message(Place("matrix", room), "Busy"))
        await port.until(lambda: len(port.outcomes) >= 7)
        command = await alice.say(room, "!rules")
        read = await alice.until(lambda: alice.client.rooms[room].read_receipts.get(bot.id), "a receipt")
        assert read.event_id == command and port.queue


async def test_a_private_room_is_named_in_the_language_of_the_game(brloh, bot, people):
    alice, bob = await people("Alice", "Bob")
    room = await alice.open_room(bob, bot)
    await alice.say(room, "!settings language cs")
    await alice.say(room, "!new smecka")
    private = await alice.room_with(bot)
    assert await alice.until(lambda: alice.client.rooms[private].name) == "Brloh: tvoje karty"


async def test_a_table_asked_for_before_the_bot_joins_a_direct_chat_takes_the_greetings_place(
    brloh, bot, people
):
    (alice,) = await people("Alice")
    brloh.hub.ready.clear()  # The bot stands still, and so does not join.
    room = await alice.open_room(encrypted=True)
    await alice.invite(room, bot)
    await alice.until(lambda: bot.id in alice.client.rooms[room].users)
    await alice.say(room, "!new smecka")
    assert bot.id not in alice.members(room)
    brloh.hub.ready.set()
    await alice.reads(room, "Smečka")
    await alice.say(room, "!rules river")
    await alice.reads(room, "lie face up")
    assert not any("Welcome" in post.text for post in alice.sees(room))
