"""What the table says, as people receive it."""

import io
from dataclasses import replace

from PIL import Image

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Left, Reachable
from brloh.chatbots.contract.outputs import Attachment, Message, Role, Scene, Turn
from brloh.chatbots.text.markup import bold, mention
from tests.support.matrix.people import POLL
from tests.support.matrix.proxy import FAULTS, HANG_UP
from tests.support.matrix.scripted_port import ScriptedPort, hand, prompt, settings_for


async def test_only_a_call_notifies_and_text_stays_text(port, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot)
    place, person = Place("matrix", room), Person("matrix", alice.id)
    await port.send(Message(place, f"{bold('<i>@room</i>')}\nplays"))
    assert (await alice.reads(room)).content.items() >= {
        "msgtype": "m.notice",
        "body": "<i>@room</i>\nplays",
        "formatted_body": "<b>&lt;i&gt;@room&lt;/i&gt;</b><br>plays",
        "m.mentions": {},
    }.items()

    await port.send(Message(place, mention(person, "Alice"), calls=(person, Person("telegram", "7"))))
    call = await alice.reads(room)
    assert (call.content["msgtype"], call.calls) == ("m.text", [alice.id])
    assert call.content["formatted_body"] == f'<a href="https://matrix.to/#/{alice.id}">Alice</a>'


async def test_a_lobby_is_edited_while_it_is_in_sight(port, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot, encrypted=True)

    async def show(text):
        await port.send(Message(Place("matrix", room), text, role=Role.BOARD, table="t", amends=True))
        post = await alice.reads(room, text)
        return post, post.content.get("m.relates_to", {}).get("event_id")

    async def say(text):
        await alice.say(room, text)
        await port.next_input()

    first, _ = await show("One seat")
    second, replaced = await show("Two seats")
    assert (replaced, second.content["m.new_content"]["body"]) == (first.id, "Two seats")
    await alice.client.room_redact(room, first.id)
    await say("oops")
    assert (await show("Three seats"))[1] is None
    for _ in range(7):
        await say("chat")
    assert (await show("Four seats"))[1] is None


async def test_pictures_and_files_are_encrypted_where_the_room_is(port, bot, people):
    (alice,) = await people("Alice")
    for encrypted in (False, True):
        room = await alice.open_room(bot, encrypted=encrypted)
        scene, file = Scene("smecka", "en", {"colour": "red"}), Attachment("game.json", '"Smečka"')
        await port.send(Message(Place("matrix", room), "Look", scene=scene, attachment=file))
        picture, text, record = [await alice.reads(room) for _ in range(3)]
        assert {post.encrypted for post in (picture, text, record)} == {encrypted}
        assert ("url" not in picture.content) == encrypted
        assert Image.open(io.BytesIO(await alice.download(picture))).size == (30, 20)
        assert (await alice.download(record)).decode() == file.text

    undrawable = Message(Place("matrix", room), "The text is enough", scene=Scene("smecka", "en", {}))
    assert await port.send(undrawable) == "delivered"
    assert (await alice.reads(room)).text == undrawable.text


async def test_a_turn_notifies_once_and_any_other_board_never(port, bot, people):
    (alice,) = await people("Alice")
    room, scene = await alice.open_room(bot), Scene("smecka", "en", {"colour": "red"})
    place, calls = Place("matrix", room), (Person("matrix", alice.id),)

    async def kinds(role=Role.BOARD, turn=Turn(1, ()), **fields):  # noqa: B008 (it is frozen)
        await port.send(
            Message(place, "The board", (), "Your turn", role=role, table="t", turn=turn, **fields)
        )
        posts = [await alice.reads(room)]
        while "The board" not in posts[-1].text:
            posts.append(await alice.reads(room))
        return [(post.content.get("msgtype", post.type), post.text.partition("\n")[0]) for post in posts]

    notice = "m.notice", "Your turn"
    assert await kinds(scene=scene, calls=calls) == [("m.image", "Your turn"), notice]
    assert await kinds(Role.FINAL, scene=scene, calls=calls) == [("m.image", "The game is over"), notice]
    assert await kinds(scene=Scene("smecka", "en", {}), calls=calls) == [("m.text", "Your turn")]
    for quiet in ({}, {"calls": calls, "amends": True}):
        assert await kinds(scene=scene, **quiet) == [notice]
    for wanted in ({"asked_again": True}, {"turn": None}):  # The second is a lesson.
        assert (await kinds(scene=scene, **wanted))[0] == ("m.image", "smecka.png")


async def test_the_table_comes_with_its_picture_when_someone_asks(brloh, people):
    alice, bob = await people("Alice", "Bob")
    group = await brloh.sit_down("smecka", alice, bob)
    for command in ("!settings pictures on", "!table"):
        await alice.say(group.room, command)
    await bob.reads(group.room, where=lambda post: post.content.get("msgtype") == "m.image")


async def test_a_private_room_is_made_once_and_replaced_when_it_stops_being_private(port, bot, people):
    alice, bob = await people("Alice", "Bob")
    alice.accepts_invites = False
    assert [await port.send(hand(alice)) for _ in range(3)] == ["failed"] * 3
    (first,) = await alice.until(lambda: alice.invites)
    await alice.join(first)
    assert await port.next_input() == Reachable(Person("matrix", alice.id))
    assert await port.send(hand(alice, "First hand")) == "delivered"
    assert (await alice.reads(first, "First hand")).encrypted

    await alice.invite(first, bob)
    assert await port.send(hand(alice, "Second hand")) == "failed"
    await alice.until(lambda: len(alice.invites) == 2)
    await alice.join(second := alice.invites[1])
    assert await port.send(hand(alice, "Second hand")) == "delivered"
    await alice.reads(second, "Second hand")
    await bob.meets(first)
    assert bob.sees(by=bot) == []

    await alice.leave(second)
    await port.until(lambda: Left(Person("matrix", alice.id), Place("matrix", second)) in port.inputs)
    assert await port.send(hand(alice)) == "failed"
    await alice.until(lambda: len(alice.invites) == 3)


async def test_an_invite_that_a_restart_interrupted_is_still_sent(bot, people, proxy, tmp_path):
    (alice,) = await people("Alice")
    settings = settings_for(replace(bot, url=proxy.url), tmp_path)
    proxy.faults = {"/createRoom": ["5xx"] * 1000}
    async with (port := ScriptedPort()).serving(settings):
        assert await port.send(hand(alice)) == "failed"
    proxy.faults = {}
    async with port.serving(settings):
        assert await port.next_input() == Reachable(Person("matrix", alice.id))


async def test_a_direct_chat_that_a_person_opened_is_their_private_room(port, bot, people):
    (alice,) = await people("Alice")
    await alice.open_room(bot, name="Friends come later")
    direct = await alice.open_room(bot, direct=True)
    assert await port.next_input() == Reachable(Person("matrix", alice.id))
    assert await port.send(hand(alice)) == "delivered"
    await alice.reads(direct, "Your cards")
    assert alice.invites == []

    (as_bot,) = await people.log_in(bot)
    assert await as_bot.api("GET", f"user/{bot.id}/account_data/m.direct") == {alice.id: [direct]}


async def test_a_room_that_forbids_the_bot_fails_only_its_own_messages(port, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot)
    place = Place("matrix", room)
    await alice.client.room_put_state(room, "m.room.power_levels", {"events": {POLL: 50}})
    assert await port.send(prompt(place, "ant")) == "delivered"
    assert (await alice.reads(room)).menu == {1: "ant"}
    await alice.client.room_put_state(room, "m.room.power_levels", {"events_default": 50})
    assert await port.send(Message(place, "Muted")) == "failed"
    assert await port.send(Message(Place("matrix", "!unknown:localhost"), "Nowhere")) == "failed"


async def test_every_kind_of_outage_is_outlasted_and_nothing_is_shown_twice(bot, people, proxy, tmp_path):
    (alice,) = await people("Alice")
    settings = settings_for(replace(bot, url=proxy.url), tmp_path)
    async with (port := ScriptedPort()).serving(settings):
        room = await alice.open_room(bot, encrypted=True, direct=True)
        await port.next_input()

    parts = ("/whoami", "/sync", "/send/", "/state")
    proxy.faults = {part: [*FAULTS, HANG_UP] for part in parts}
    proxy.faults |= {part: ["5xx", "html", "429"] for part in ("/keys/query", "/keys/claim", "/sendToDevice")}
    async with port.serving(settings):
        assert await port.send(hand(alice)) == "delivered"
        await alice.say(room, "!table")
        assert (await port.next_input()).text == "table"
        interrupted = port.post(hand(alice, "Sent just before a crash"))
        await port.until(lambda: not port.queue)
    assert not any(proxy.faults.values())

    port.queue.append(interrupted)
    async with port.serving(settings):
        await port.send(hand(alice, "Last"))
    await alice.reads(room, "Last")
    assert [post.text for post in alice.sees(by=bot)] == ["Your cards", "Sent just before a crash", "Last"]


async def test_a_message_is_given_up_only_after_ten_minutes_in_which_others_went(
    bot, people, proxy, tmp_path
):
    (alice,) = await people("Alice")
    async with ScriptedPort().serving(settings_for(replace(bot, url=proxy.url), tmp_path)) as port:
        broken, sound = [Place("matrix", await alice.open_room(bot)) for _ in range(2)]
        proxy.faults = {"/send/": ["5xx"] * 60}  # half an hour of pauses
        assert await port.send(Message(broken, "Late")) == "delivered"

        proxy.faults = {f"{broken.chat}/send/": ["5xx"] * 10_000}
        stuck, others = port.post(Message(broken, "Stuck")), 0
        while stuck.id not in port.outcomes and others < 200:
            others += await port.send(Message(sound, "Fine")) == "delivered"
        assert port.outcomes[stuck.id] == "failed" and others >= 10
