"""What people send, as the table receives it."""

import asyncio
from dataclasses import replace

import pytest

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Chosen, Command, Left, Moved, Typed
from brloh.chatbots.contract.outputs import Message, Role
from tests.support.matrix.people import POLL, VOTE
from tests.support.matrix.scripted_port import InstantClock, ScriptedPort, prompt, settings_for


def said(event):
    return type(event), event.data if isinstance(event, Chosen) else event.text


async def test_commands_and_chat_arrive_and_notices_edits_and_rubbish_do_not(port, bot, people):
    alice, bob = await people("Alice", "Bob")
    room = await alice.open_room(bob, bot)
    first = await alice.say(room, "  !New smečka ")
    command = await port.next_input()
    assert (said(command), command.addressed) == ((Command, "New smečka"), False)
    sender = command.sender
    assert (sender.person, sender.name, sender.place) == (
        Person("matrix", alice.id),
        "Alice",
        Place("matrix", room),
    )
    assert sender.server == alice.id.partition(":")[2] != ""
    assert (port.reading_reports[0], port.reading_reports[-1]) == (False, True)
    assert (sender.input_id, sender.private, sender.style.buttons) == (first, False, False)

    await alice.say(room, "!stop", msgtype="m.notice")
    await alice.say(room, "!stop", **{"m.relates_to": {"rel_type": "m.replace", "event_id": first}})
    await alice.send(room, VOTE, {VOTE: {"answers": ["x"]}, "m.relates_to": {"event_id": first}})
    await alice.send(room, VOTE, {VOTE: {"answers": 5}, "m.relates_to": {"event_id": []}})
    await alice.send(room, VOTE, {VOTE: {"answers": ["x"]}, "m.relates_to": {"event_id": "$" * 30_000}})
    await port.send(Message(Place("matrix", room), "!stop", calls=(sender.person,)))
    await bob.say(room, "Brloh: !help")
    command = await port.next_input()
    assert (said(command), command.addressed) == ((Command, "help"), True)
    await bob.say(room, "> wise words\n\n!nice")
    assert said(await port.next_input()) == (Typed, "> wise words\n\n!nice")
    assert port.admins == [True, False, False]


async def test_a_number_or_a_vote_answers_the_right_prompt(port, bot, people):
    alice, bob = await people("Alice", "Bob")
    room = await alice.open_room(bob, bot)
    place = Place("matrix", room)
    await port.send(prompt(place, "ant", "bee", table="old"))
    old = await alice.reads(room, "bee", where=lambda post: post.type == POLL)
    await port.send(prompt(place, "cat", "dog"))
    await port.send(Message(place, "A reminder", table="t"))
    await port.send(Message(place, "Another table's board", table="other", role=Role.BOARD))
    reminder = await alice.reads(room, "reminder")

    for text in ("2", " 2. ", "2)", "!2", "2️⃣", "２"):
        await alice.say(room, text)
        assert said(await port.next_input()) == (Chosen, "t:dog")
    await alice.reply(reminder, 1)
    assert said(await port.next_input()) == (Chosen, "t:cat")
    await alice.reply(old, 1)
    assert said(await port.next_input()) == (Chosen, "old:ant")
    await alice.vote(old, "bee")
    assert said(await port.next_input()) == (Chosen, "old:bee")

    for text in ("3", "0", "take the dog"):
        await alice.say(room, text)
        assert await port.until(lambda: port.inputs) and port.inputs[0].table == "t"
        assert said(await port.next_input()) == (Typed, text)
    await alice.reply(old, "bee")
    assert (await port.next_input()).table == "old"
    for text in (1, "pass"):  # said to a person
        await alice.reply(alice.sees(room, by=alice)[0], text)
    await alice.say(room, "next")
    assert said(await port.next_input()) == (Typed, "next")

    await port.send(Message(place, "A board that asks nothing", table="t", role=Role.BOARD))
    await alice.say(room, 1)
    assert said(await port.next_input()) == (Typed, "1")


async def test_all_that_was_said_during_downtime_arrives_in_order(settings, bot, people):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot, encrypted=True)
        await port.send(prompt(Place("matrix", room), "ant", "bee"))
        poll = await alice.reads(room, where=lambda post: post.type == POLL)
    await alice.say(room, 2)
    for count in range(30):
        await alice.say(room, f"!say {count}")
    await alice.vote(poll, "ant")
    port.post(prompt(Place("matrix", room), "cat", "dog"))

    async with port.serving(settings):
        await port.until(lambda: len(port.inputs) >= 32)
    commands = [(Command, f"say {count}") for count in range(30)]
    assert [said(event) for event in port.inputs] == [(Chosen, "t:bee"), *commands, (Chosen, "t:ant")]


@pytest.mark.parametrize("mends", [True, False])
async def test_a_gap_that_cannot_be_filled_holds_up_only_its_own_room(bot, people, proxy, tmp_path, mends):
    (alice,) = await people("Alice")
    settings, clock = settings_for(replace(bot, url=proxy.url), tmp_path), InstantClock()
    async with (port := ScriptedPort()).serving(settings):
        broken, sound = [await alice.open_room(bot) for _ in range(2)]
        await alice.say(sound, "!hello")
        await port.next_input()
        await alice.say(sound, "!by now the last sync is stored")
        await port.next_input()
    for count in range(22):
        await alice.say(broken, f"!{count}th")
    proxy.faults = {"/messages": ["5xx"] * 100}

    def heard(room):
        return [event.text for event in port.inputs if event.sender.place.chat == room]

    async def a_minute_passes(minute):
        clock.skipped += 60
        await alice.say(sound, f"!minute {minute}")
        await port.until(lambda: f"minute {minute}" in heard(sound))

    async with port.serving(settings, clock):
        for minute in range(9):
            await a_minute_passes(minute)
        assert heard(broken) == []
        if mends:
            proxy.faults = {}
        await a_minute_passes(9)
        await port.until(lambda: "21th" in heard(broken))
    assert heard(broken) == [f"{count}th" for count in range(0 if mends else 2, 22)]


async def test_an_input_is_confirmed_only_once_the_table_has_it(settings, bot, people):
    (alice,) = await people("Alice")
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot)
        port.open.clear()
        await alice.say(room, "!deal")
        interrupted = await port.next_input()
    port.open.set()
    async with port.serving(settings):
        assert (await port.next_input()).sender.input_id == interrupted.sender.input_id


async def test_nothing_from_before_the_bots_latest_join_is_run(settings, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room()
    await alice.say(room, "!before the first join")
    async with (port := ScriptedPort()).serving(settings):
        await alice.invite(room, bot)
        await alice.meets(room, bot)
        await alice.say(room, "!one")
        assert (await port.next_input()).text == "one"
    await alice.say(room, "!before the kick")
    await alice.client.room_kick(room, bot.id)
    await alice.say(room, "!while it was out")
    await alice.invite(room, bot)
    async with port.serving(settings):
        await alice.meets(room, bot)
        await alice.say(room, "!two")
        assert (await port.next_input()).text == "two"


async def test_a_place_is_private_only_if_nobody_else_could_read_it(port, bot, people):
    alice, bob = await people("Alice", "Bob")
    bob.accepts_invites = False
    exposures = [
        lambda room: alice.invite(room, bob),
        lambda room: alice.client.room_put_state(room, "m.room.join_rules", {"join_rule": "public"}),
        lambda room: alice.client.room_put_state(
            room, "m.room.history_visibility", {"history_visibility": "world_readable"}
        ),
    ]
    for expose in exposures:
        room = await alice.open_room(bot)
        secret = Message(Place("matrix", room), "Your cards", secret=True)
        await alice.say(room, "!hand")
        assert (await port.next_input()).sender.private
        assert await port.send(secret) == "delivered"
        await expose(room)
        assert await port.send(secret) == "failed"
        await alice.say(room, "!hand")
        assert not (await port.next_input()).sender.private


async def test_leaving_is_reported_and_a_room_cannot_claim_anothers_game(port, bot, people):
    alice, bob = await people("Alice", "Bob")
    room = await alice.open_room(bob, bot)
    claim = {"creation_content": {"predecessor": {"room_id": room}}, "invite": [bot.id]}
    await bob.meets((await bob.api("POST", "createRoom", claim))["room_id"], bot)
    await bob.leave(room)
    assert await port.next_input() == Left(Person("matrix", bob.id), Place("matrix", room))

    await alice.client.room_put_state(room, "m.room.join_rules", {"join_rule": "public"})
    new = (await alice.api("POST", f"rooms/{room}/upgrade", {"new_version": "12"}))["replacement_room"]
    assert await port.next_input() == Moved("matrix", room, new)


async def test_the_adapter_stops_at_once_when_cancelled(settings):
    async with asyncio.timeout(None) as limit, ScriptedPort().serving(settings):
        limit.reschedule(asyncio.get_running_loop().time() + 10)  # a sync would hold on for 30 s
    assert not limit.expired()
