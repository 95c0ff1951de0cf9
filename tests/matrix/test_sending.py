"""What the table says, as people receive it."""

import io
from dataclasses import replace

from PIL import Image

from brloh.chatbots.addresses import Person, Place
from brloh.chatbots.inputs import Left, Reachable
from brloh.chatbots.outputs import Attachment, Message, Role, Scene, Turn
from brloh.chatbots.text.markup import bold, mention
from tests.matrix.desk import Desk, HastyClock, prompt, settings_for
from tests.matrix.people import POLL, TEXT
from tests.matrix.proxy import FAULTS, HANG_UP

TURN = Turn(1, (0,))


def hand(user, text="Your cards"):
    return Message(Person("matrix", user.id), text, secret=True)


async def test_only_a_call_notifies_and_text_stays_text(desk, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot)
    place, person = Place("matrix", room), Person("matrix", alice.id)
    await desk.send(Message(place, f"{bold('<i>@room</i>')}\nplays"))
    assert (await alice.hears(room)).content.items() >= {
        "msgtype": "m.notice",
        "body": "<i>@room</i>\nplays",
        "formatted_body": "<b>&lt;i&gt;@room&lt;/i&gt;</b><br>plays",
        "m.mentions": {},
    }.items()

    await desk.send(Message(place, mention(person, "Alice"), calls=(person, Person("telegram", "7"))))
    call = await alice.hears(room)
    assert (call.content["msgtype"], call.calls) == ("m.text", [alice.id])
    assert call.content["formatted_body"] == f'<a href="https://matrix.to/#/{alice.id}">Alice</a>'


async def test_a_lobby_is_edited_while_it_is_in_sight(desk, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot, encrypted=True)

    async def show(text):
        await desk.send(Message(Place("matrix", room), text, role=Role.BOARD, table="t", amends=True))
        post = await alice.hears(room, text)
        return post, post.content.get("m.relates_to", {}).get("event_id")

    async def say(text):
        await alice.say(room, text)
        await desk.next_input()

    first, _ = await show("One seat")
    second, replaced = await show("Two seats")
    assert (replaced, second.content["m.new_content"]["body"]) == (first.id, "Two seats")
    await alice.client.room_redact(room, first.id)
    await say("oops")
    assert (await show("Three seats"))[1] is None
    for _ in range(7):
        await say("chat")
    assert (await show("Four seats"))[1] is None


async def test_pictures_and_files_are_encrypted_where_the_room_is(desk, bot, people):
    (alice,) = await people("Alice")
    for encrypted in (False, True):
        room = await alice.open_room(bot, encrypted=encrypted)
        scene, file = Scene("smecka", "en", {"colour": "red"}), Attachment("game.json", '"Smečka"')
        await desk.send(Message(Place("matrix", room), "Look", scene=scene, attachment=file))
        picture, text, record = [await alice.hears(room) for _ in range(3)]
        assert {post.encrypted for post in (picture, text, record)} == {encrypted}
        assert ("url" not in picture.content) == encrypted
        assert Image.open(io.BytesIO(await alice.download(picture))).size == (30, 20)
        assert (await alice.download(record)).decode() == file.text

    undrawable = Message(Place("matrix", room), "The text is enough", scene=Scene("smecka", "en", {}))
    assert await desk.send(undrawable) == "delivered"
    assert (await alice.hears(room)).text == undrawable.text


async def test_on_a_limited_account_a_prompt_becomes_one_event_of_the_kind_its_player_uses(
    bot, people, tmp_path
):
    alice, bob = await people("Alice", "Bob")
    async with Desk().serving(settings_for(bot, tmp_path, matrix_rate=12)) as desk:
        room = await alice.open_room(bob, bot)
        place = Place("matrix", room)

        async def ask(user, news, labels=("ant", "bee")):
            before = len(alice.sees(room, by=bot))
            await desk.send(
                prompt(place, *labels, news=(news,), calls=(Person("matrix", user.id),), turn=TURN)
            )
            await desk.send(Message(place, "Over"))
            await alice.hears(room, "Over")
            return alice.sees(room, by=bot)[before:-1]

        text, poll = await ask(alice, "First")
        assert text.menu == poll.menu == {1: "ant", 2: "bee"}
        assert (text.calls, poll.calls) == ([alice.id], [])
        await alice.vote(poll, "bee")
        await desk.next_input()

        assert [len(await ask(bob, "Bob never votes")) for _ in range(3)] == [2, 2, 1]
        (poll,) = await ask(alice, "Second")
        assert poll.content[POLL]["question"][TEXT] == "Second\n\nThe board\n\nWhich?"
        assert poll.content[TEXT].startswith("Second\n\nThe board\n\nWhich?\n1. ant\n2. bee")
        assert poll.calls == [alice.id]
        (text,) = await ask(bob, "Third")
        assert text.type != POLL and text.text.startswith("Second\nThird\n\nThe board")

        (long,) = await ask(alice, "Too many for a poll", [f"option {n}" for n in range(21)])
        assert long.type != POLL and len(long.menu) == 21


async def test_the_queue_keeps_its_rate_and_serves_prompts_first_and_tables_in_turn(bot, people, tmp_path):
    (alice,) = await people("Alice")
    clock = HastyClock()
    async with Desk().serving(settings_for(bot, tmp_path, matrix_rate=1), clock) as desk:
        busy, quiet, chatty = [Place("matrix", await alice.open_room(bot)) for _ in range(3)]
        started = clock.now()
        note = desk.post(Message(chatty, "A note"))
        many = [desk.post(Message(busy, "Your turn", table="busy", turn=TURN)) for _ in range(10)]
        few = [desk.post(Message(quiet, "Your turn", table="quiet", turn=TURN)) for _ in range(2)]
        await desk.until(lambda: not desk.queue)
    order = [many[0], few[0], note, many[1], few[1], *many[2:]]
    assert list(desk.outcomes) == [parcel.id for parcel in order]
    assert clock.now() - started >= (13 - 10) * 60


async def test_a_private_room_is_made_once_and_replaced_when_it_stops_being_private(desk, bot, people):
    alice, bob = await people("Alice", "Bob")
    alice.accepts_invites = False
    assert [await desk.send(hand(alice)) for _ in range(3)] == ["failed"] * 3
    (first,) = await alice.until(lambda: alice.invites)
    await alice.join(first)
    assert await desk.next_input() == Reachable(Person("matrix", alice.id))
    assert await desk.send(hand(alice, "First hand")) == "delivered"
    assert (await alice.hears(first, "First hand")).encrypted

    await alice.invite(first, bob)
    assert await desk.send(hand(alice, "Second hand")) == "failed"
    await alice.until(lambda: len(alice.invites) == 2)
    await alice.join(second := alice.invites[1])
    assert await desk.send(hand(alice, "Second hand")) == "delivered"
    await alice.hears(second, "Second hand")
    await bob.meets(first)
    assert bob.sees(by=bot) == []

    await alice.leave(second)
    await desk.until(lambda: Left(Person("matrix", alice.id), Place("matrix", second)) in desk.inputs)
    assert await desk.send(hand(alice)) == "failed"
    await alice.until(lambda: len(alice.invites) == 3)


async def test_an_invite_that_a_restart_interrupted_is_still_sent(bot, people, proxy, tmp_path):
    (alice,) = await people("Alice")
    settings = settings_for(replace(bot, url=proxy.url), tmp_path)
    proxy.faults = {"/createRoom": ["5xx"] * 1000}
    async with (desk := Desk()).serving(settings):
        assert await desk.send(hand(alice)) == "failed"
    proxy.faults = {}
    async with desk.serving(settings):
        assert await desk.next_input() == Reachable(Person("matrix", alice.id))


async def test_a_direct_chat_that_a_person_opened_is_their_private_room(desk, bot, people):
    (alice,) = await people("Alice")
    await alice.open_room(bot, name="Friends come later")
    direct = await alice.open_room(bot, direct=True)
    assert await desk.next_input() == Reachable(Person("matrix", alice.id))
    assert await desk.send(hand(alice)) == "delivered"
    await alice.hears(direct, "Your cards")
    assert alice.invites == []

    (as_bot,) = await people.log_in(bot)
    assert await as_bot.api("GET", f"user/{bot.id}/account_data/m.direct") == {alice.id: [direct]}


async def test_a_room_that_forbids_the_bot_fails_only_its_own_messages(desk, bot, people):
    (alice,) = await people("Alice")
    room = await alice.open_room(bot)
    place = Place("matrix", room)
    await alice.client.room_put_state(room, "m.room.power_levels", {"events": {POLL: 50}})
    assert await desk.send(prompt(place, "ant")) == "delivered"
    assert (await alice.hears(room)).menu == {1: "ant"}
    await alice.client.room_put_state(room, "m.room.power_levels", {"events_default": 50})
    assert await desk.send(Message(place, "Muted")) == "failed"
    assert await desk.send(Message(Place("matrix", "!unknown:localhost"), "Nowhere")) == "failed"


async def test_every_kind_of_outage_is_outlasted_and_nothing_is_shown_twice(bot, people, proxy, tmp_path):
    (alice,) = await people("Alice")
    settings = settings_for(replace(bot, url=proxy.url), tmp_path)
    async with (desk := Desk()).serving(settings):
        room = await alice.open_room(bot, encrypted=True, direct=True)
        await desk.next_input()

    parts = ("/whoami", "/sync", "/send/", "/state")
    proxy.faults = {part: [*FAULTS, HANG_UP] for part in parts}
    proxy.faults |= {part: ["5xx", "html", "429"] for part in ("/keys/query", "/keys/claim", "/sendToDevice")}
    async with desk.serving(settings):
        assert await desk.send(hand(alice)) == "delivered"
        await alice.say(room, "!table")
        assert (await desk.next_input()).text == "table"
        interrupted = desk.post(hand(alice, "Sent just before a crash"))
        await desk.until(lambda: not desk.queue)
    assert not any(proxy.faults.values())

    desk.queue.append(interrupted)
    async with desk.serving(settings):
        await desk.send(hand(alice, "Last"))
    await alice.hears(room, "Last")
    assert [post.text for post in alice.sees(by=bot)] == ["Your cards", "Sent just before a crash", "Last"]


async def test_a_message_is_given_up_only_after_ten_minutes_in_which_others_went(
    bot, people, proxy, tmp_path
):
    (alice,) = await people("Alice")
    async with Desk().serving(settings_for(replace(bot, url=proxy.url), tmp_path)) as desk:
        broken, sound = [Place("matrix", await alice.open_room(bot)) for _ in range(2)]
        proxy.faults = {"/send/": ["5xx"] * 60}  # half an hour of pauses
        assert await desk.send(Message(broken, "Late")) == "delivered"

        proxy.faults = {f"{broken.chat}/send/": ["5xx"] * 10_000}
        stuck, others = desk.post(Message(broken, "Stuck")), 0
        while stuck.id not in desk.outcomes and others < 200:
            others += await desk.send(Message(sound, "Fine")) == "delivered"
        assert desk.outcomes[stuck.id] == "failed" and others >= 10


async def test_a_board_that_went_as_a_poll_is_not_repeated_as_text_after_a_crash(bot, people, tmp_path):
    (alice,) = await people("Alice")
    desk, settings = Desk(), settings_for(bot, tmp_path, matrix_rate=12)
    async with desk.serving(settings):
        room = await alice.open_room(bot)
        board = prompt(Place("matrix", room), "ant", "bee", turn=TURN)
        await desk.send(board)
        await alice.vote(await alice.hears(room, "bee", where=lambda post: post.type == POLL), "bee")
        await desk.next_input()
        parcel = desk.post(board)
        await desk.until(lambda: desk.outcomes.pop(parcel.id, None))
    desk.queue.append(parcel)
    async with desk.serving(settings):
        await desk.send(Message(board.to, "Over"))
        await alice.hears(room, "Over")
    assert [post.type == POLL for post in alice.sees(room, by=bot)] == [False, True, True, False]
