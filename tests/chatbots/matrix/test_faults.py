"""What people do to a game, with the real tables behind the adapter."""

import asyncio
import re

from brloh.chatbots.matrix.prompts import menu_key
from brloh.chatbots.text.catalogue import catalogue
from brloh.chatbots.text.markup import plain
from tests.support.matrix.people import POLL

HAND = "Your hand|Cards in hand"


def last_poll(user, room=None):
    return [post for post in user.sees(room) if post.type == POLL][-1]


async def test_a_game_and_its_settings_follow_a_room_that_is_upgraded_in_mid_turn(brloh, bot, people):
    alice, bob = await people("Alice", "Bob")
    group = await brloh.sit_down("smecka 3", alice, bob)
    await alice.say(group.room, "!settings clock 7 min")
    await group.settled()
    key, before = (await group.table()).key, await group.moves_played()

    old = group.room
    group.room = (await alice.api("POST", f"rooms/{old}/upgrade", {"new_version": "12"}))["replacement_room"]
    await alice.invite(group.room, bob)
    await bob.leave(old)
    await alice.invite(group.room, bot)
    await alice.reads(group.room, "Round 1")
    await alice.meets(group.room, bob, bot)
    (awaited,) = await group.awaited()
    await awaited.user.say(group.room, "deck")
    await alice.say(group.room, "!settings")
    await group.settled()

    after = await group.table()
    assert after.key == key and after.game.moves_played > before
    assert group.said("7 min") and sum(seat.active for seat in after.seats) == 2


async def test_one_person_plays_in_two_rooms_and_alone_all_at_once(brloh, bot, people):
    alice, bob = await people("Alice", "Bob")
    direct = await alice.open_room(bot, direct=True)
    groups = [await brloh.sit_down("medved 2 no clock", alice, bob) for _ in range(2)]
    prompts = []
    for group in groups:
        await group.skip_to("pass", not_for=bob.id)
        prompts.append(await group.prompt_of(group.players[alice]))
    assert {prompt.room for prompt in prompts} == {direct}
    before = [await group.moves_played() for group in groups]

    await alice.reply(prompts[0], prompts[0].number("pass"))
    await groups[0].settled(room=direct)
    assert [await group.moves_played() for group in groups] == [before[0] + 1, before[1]]
    await alice.say(groups[1].room, "Pass")
    await groups[1].settled()
    assert [await group.moves_played() for group in groups] == [before[0] + 1, before[1] + 1]

    await alice.say(direct, "!new amarok")
    await alice.reads(direct, "Round 1", where=lambda post: post.calls)


async def test_the_game_goes_on_whenever_the_awaited_player_leaves(brloh, people):
    alice, bob = await people("Alice", "Bob")
    group = None
    for game, verbs in (("medved 2", ("offer", "defend", "discard")), ("smecka 3", ("claw",))):
        if group:
            await alice.say(group.room, "!concede")
        group = await brloh.sit_down(game, alice, bob, room=group and group.room)
        for verb in verbs:
            await group.skip_to(verb, not_for=alice.id)
            before, told = await group.moves_played(), group.said("Bob left, so the AI holds the seat")
            await bob.leave(group.room)
            await group.settled()
            assert await group.moves_played() > before
            assert group.said("Bob left, so the AI holds the seat") == told + 1
            await alice.invite(group.room, bob)
            await alice.meets(group.room, bob)
            await bob.say(group.room, "!join")


async def test_a_poll_counts_once_and_only_for_its_own_turn_and_game(brloh, people):
    alice, bob, carol = await people("Alice", "Bob", "Carol")
    group = await brloh.sit_down("smecka 3", alice, bob, carol)
    (first,) = await group.awaited()
    await group.settled(first.user)
    poll = last_poll(first.user)
    await first.user.vote(poll, 1)
    await first.user.vote(poll, 2)
    await first.user.reads(poll.room, "out of date")
    await group.settled()
    assert await group.moves_played() == 1

    (second,) = await group.awaited()
    await group.wait(60)
    assert group.said(f"⏰ {second.user.name}, it is your move") == 1
    await group.settled(second.user)
    await asyncio.gather(second.user.vote(late := last_poll(second.user), 1), brloh.hub.advance(60))
    await group.settled(second.user, late.room)
    assert await group.moves_played() == 2

    for command in ("!stop yes", "!rematch"):
        for player in (alice, bob, carol):
            await player.say(group.room, command)
    await group.settled()
    await first.user.vote(poll, 1)
    await group.settled(first.user, poll.room)
    assert await group.moves_played() == 0


async def test_offers_made_at_the_same_moment_each_count_once_and_are_acknowledged(brloh, bot, people):
    users = await people("Alice", "Bob", "Carol")
    group = await brloh.sit_down("medved 3", *users)
    await group.skip_to("offer")
    before, givers = await group.moves_played(), await group.awaited()
    prompts = [await group.prompt_of(giver) for giver in givers]
    await asyncio.gather(*(giver.answer(prompt) for giver, prompt in zip(givers, prompts, strict=True)))
    for giver, prompt in zip(givers, prompts, strict=True):
        await giver.user.reads(prompt.room, "✓ Offer")
    assert len(givers) == 2 and await group.moves_played() == before + 2
    assert not group.said("✓") and not group.said("Your hand")


async def test_cards_wait_for_a_player_who_ignores_leaves_or_shares_the_private_room(brloh, bot, people):
    alice, bob = await people("Alice", "Bob")
    bob.accepts_invites = False
    room = await alice.open_room(bot)
    await alice.invite(room, bob)
    await bob.join(room)
    group = await brloh.sit_down("medved 2", alice, bob, room=room)
    await group.skip_to("pass", not_for=alice.id)
    await group.settled()
    assert group.said("Bob: accept my invitation")
    before = await group.moves_played()
    for _ in range(2):
        await group.wait(60)
    assert await group.moves_played() == before  # He has never had his cards, so no clock runs.

    async def accept_invite(count):
        await bob.say(room, "!hand")
        await bob.until(lambda: len(bob.invites) == count, "an invite")
        await bob.join(bob.invites[-1])
        await bob.reads(bob.invites[-1], HAND)
        return bob.invites[-1]

    await bob.leave(await accept_invite(2))
    shared = await accept_invite(3)
    await bob.invite(shared, alice)
    await bob.meets(shared, alice)
    await accept_invite(4)
    await group.settled()
    assert not alice.sees(shared, by=bot) and not group.said("Your hand")


async def test_forget_ends_the_private_room_after_saying_so_there(brloh, bot, people):
    (alice,) = await people("Alice")
    direct = await alice.open_room(bot, direct=True)
    await alice.say(direct, "!new")
    await alice.reads(direct, where=lambda post: post.menu)
    await alice.say(direct, "!forget")
    await alice.reads(direct, "cannot be undone")
    assert await brloh.hub.port("matrix").read_note(menu_key(direct))

    await alice.say(direct, "!forget yes")
    await alice.reads(direct, plain(catalogue("en")("forgotten"))[:12])
    await alice.until(lambda: bot.id not in alice.members(direct))
    (as_bot,) = await people.log_in(bot)
    assert await as_bot.api("GET", f"user/{bot.id}/account_data/m.direct") == {}
    assert not await brloh.hub.port("matrix").read_note(menu_key(direct))


async def test_names_stay_text_call_nobody_and_tell_people_apart(brloh, bot, people):
    names = ("<b>@room</b> **x**", "שלום\u202e", "\u2800\u200b", "🤖 Bruno", "🤖 Bruno")
    users = await people(*names)
    group = await brloh.sit_down("smecka 6", *users)
    assert len((await group.table()).people) == 5
    for post in users[0].sees(group.room, by=bot):
        assert "room" not in post.content["m.mentions"] and len(post.calls) <= max(1, post.text.count("✉️"))
        assert "@room" not in post.text and "\u202e" not in post.text
        assert "<b>＠room" not in post.content.get("formatted_body", "")
    assert group.said("<b>＠room<∕b> **x**") and group.said("Bruno (2)")


async def test_a_game_outlives_a_deleted_board_a_muted_bot_and_a_removed_one(brloh, bot, people):
    alice, bob = await people("Alice", "Bob")
    group = await brloh.sit_down("smecka 3", alice, bob)
    room = group.room

    async def move():
        before, (player,) = await group.moves_played(), await group.awaited()
        await player.answer(prompt := await group.prompt_of(player))
        await group.settled(player.user, prompt.room)
        assert await group.moves_played() > before

    for post in alice.sees(room, by=bot)[-1:]:
        await alice.client.room_redact(room, post.id)
    await move()

    levels = {"users": {bob.id: 10}}
    await alice.client.room_put_state(room, "m.room.power_levels", levels | {"events_default": 10})
    await move()
    before = await group.moves_played()
    await brloh.hub.advance(600)
    assert await group.moves_played() == before  # nobody loses a turn that they could not see
    await alice.client.room_put_state(room, "m.room.power_levels", levels)
    await alice.say(room, "!table")
    await group.settled()
    await move()

    await alice.client.room_kick(room, bot.id)
    await alice.say(room, "!stop")
    await alice.invite(room, bot)
    await alice.until(lambda: alice.sees(room)[-1].text == "!stop")
    await alice.meets(room, bot)
    await alice.say(room, "!table")
    await group.settled()
    await move()


async def test_onlookers_add_nothing_and_only_an_admin_overrules_the_host(brloh, bot, people):
    admin, alice, eve = await people("Admin", "Alice", "Eve")
    room = await admin.open_room(alice, eve, bot, encrypted=True)
    await admin.say(room, "!settings pictures off")
    group = await brloh.sit_down("smecka 3", alice, room=room)
    await group.settled(eve)
    before = len(eve.sees(room, by=bot)), await group.moves_played()
    await eve.reply(eve.sees(room, by=bot)[-1], 1)
    for text in ("1", "99", "deck", "good luck!", "!weather Brno", "!!!", "/new"):
        await eve.say(room, text)
    await group.settled(eve)
    assert (len(eve.sees(room, by=bot)), await group.moves_played()) == before
    assert eve.invites == [room]

    locked = {"algorithm": "m.megolm.v1.aes-sha2", "session_id": "lost", "ciphertext": "AAAA"}
    for attempt in range(2):
        await eve.api("PUT", f"rooms/{room}/send/m.room.encrypted/{attempt}", locked)
    await eve.say(room, "!stop")
    await admin.say(room, "!stop yes")
    await group.settled()
    assert [group.said(text) for text in ("cannot decrypt", "Only its players", "Admin stopped")] == [1, 1, 1]


async def test_a_player_who_cannot_read_their_cards_gets_them_by_asking(brloh, people):
    alice, bob = await people("Alice", "Bob")
    group = await brloh.sit_down("smecka 3", alice, bob)
    (player,) = await group.awaited()
    user, prompt = player.user, await group.prompt_of(player)
    await user.reads(prompt.room, where=lambda post: post.type == POLL)
    for store in (user.client.olm.session_store, user.client.olm.inbound_group_store):
        store._entries.clear()
    await user.say(group.room, "!hand")
    assert (await user.reads(prompt.room)).menu == prompt.menu

    for room, help_text in ((prompt.room, "number-unknown"), (group.room, "number-private")):
        await user.say(room, 99)
        await user.reads(room, re.escape(plain(catalogue("en")(help_text))[:20]))


async def test_a_poll_goes_when_the_ai_moves_for_its_player_or_the_game_is_stopped(brloh, people):
    alice, bob = await people("Alice", "Bob")
    group = await brloh.sit_down("smecka 3", alice, bob)

    async def out_of_time():
        for _ in range(2):
            await group.wait(60)

    for end_turn in (out_of_time, lambda: alice.say(group.room, "!pause")):
        (player,) = await group.awaited()
        await group.settled(user := player.user)
        poll = last_poll(user)
        assert poll.id not in user.closed
        await end_turn()
        await user.until(lambda user=user, poll=poll: poll.id in user.closed, "the poll to close")
