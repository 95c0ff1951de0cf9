"""People name each other and the bot as their apps do, and write in threads."""

from urllib.parse import quote

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Chosen, Command, Typed
from brloh.chatbots.contract.outputs import Message
from tests.support.matrix.people import POLL, in_thread
from tests.support.matrix.scripted_port import prompt


def pill(user, label):
    return f'<a href="https://matrix.to/#/{quote(user.id)}">{label}</a>'


def mentions(*users):
    return {"m.mentions": {"user_ids": [user.id for user in users]}}


def reply_to(event_id):
    return {"m.relates_to": {"m.in_reply_to": {"event_id": event_id}}}


async def test_every_way_to_point_at_a_person_arrives_as_that_person(port, bot, people):
    alice, ben = await people("Alice", "Ben")
    room, person = await alice.open_room(ben, bot, encrypted=True), Person("matrix", ben.id)
    for body, fields, text in [
        (f"!kick [Ben \\[B\\]](https://matrix.to/#/{ben.id})", {}, "kick Ben [B]"),
        (f"!kick [Ben](matrix:u/{ben.id[1:]}?action=chat)", {}, "kick Ben"),
        (f"!kick https://matrix.to/#/{quote(ben.id)}?via=localhost", {}, f"kick {ben.id}"),
        ("!kick Benny", {"formatted_body": f"!kick {pill(ben, 'Benny')}"}, "kick Benny"),
        ("Brloh: !join with Ben", mentions(bot, ben), "join with Ben"),
    ]:
        await alice.say(room, body, **fields)
        command = await port.next_input()
        assert (command.text, command.mentions, command.replied_to) == (text, (person,), None)
    assert command.sender.handle == alice.id.partition(":")[0]

    said = await ben.say(room, "hello")
    await port.next_input()
    quoted = f"<mx-reply>{pill(ben, ben.id)} hello</mx-reply>!kick"
    await alice.say(room, "!kick", formatted_body=quoted, **reply_to(said), **mentions(ben))
    command = await port.next_input()
    assert (command.mentions, command.replied_to) == ((), person)
    await alice.say(room, "!kick " + "[" * 30_000, formatted_body=5, **{"m.mentions": {"user_ids": 5}})
    assert (await port.next_input()).mentions == ()


async def test_the_bot_answers_to_its_name_but_not_to_talk_about_it(port, bot, people):
    alice, ben = await people("Alice", "Ben")
    room = await alice.open_room(ben, bot)
    for body, fields in [
        *((text, {}) for text in ("brloh: help", "BRLOH, help", "!brloh help", "@brloh help", "!brloh")),
        (f"{bot.id} help", {}),
        (f"{bot.id}: !help", {}),
        (f"[Dealer](https://matrix.to/#/{bot.id}) help", {}),
        ("Dealer help", {"formatted_body": f"{pill(bot, 'Dealer')} help"}),
        ("Brloh: ", mentions(bot)),
        ("!help Brloh", mentions(bot)),
    ]:
        await alice.say(room, body, **fields)
        command = await port.next_input()
        assert (type(command), command.text, command.addressed, command.mentions) == (
            Command,
            "help",
            True,
            (),
        ), body
    for body, fields in [("Brloh is slow today", {}), ("brlohy: dva", {}), ("I like Brloh", mentions(bot))]:
        await alice.say(room, body, **fields)
        assert type(await port.next_input()) is Typed, body
    await alice.say(room, "!brlohy")
    assert not (await port.next_input()).addressed


async def test_a_thread_gets_its_answers_and_its_numbers_count(port, bot, people):
    alice, ben = await people("Alice", "Ben")
    room = await alice.open_room(ben, bot, encrypted=True)
    place, root = Place("matrix", room), await ben.say(room, "Cards, anyone?")
    await port.next_input()
    await alice.say(room, "!kick", **in_thread(root))
    command = await port.next_input()
    assert (command.sender.thread, command.sender.place, command.replied_to) == (root, place, None)

    await port.send(prompt(place, "ant", "bee", thread=root))
    text, poll = [await alice.reads(room, "bee") for _ in range(2)]
    assert poll.type == POLL and text.content["m.relates_to"] == poll.content["m.relates_to"]
    assert len((await alice.api("GET", f"../v1/rooms/{room}/relations/{root}/m.thread"))["chunk"]) == 3
    await alice.vote(poll, "ant")
    assert (await port.next_input()).sender.thread == root
    await alice.say(room, 2, **in_thread(root))
    chosen = await port.next_input()
    assert (type(chosen), chosen.data) == (Chosen, "t:bee")
    assert await port.send(Message(place, "From the old room", thread="$gone")) == "delivered"
