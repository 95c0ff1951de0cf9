from tests.stress.crashes import crash
from tests.stress.seatings import encrypted_room, telegram_group


async def test_kills_at_random_moments_lose_no_move_and_repeat_none(venue):
    tally = await crash(venue, 3, [(telegram_group, ["medved"]), (encrypted_room, ["smecka"])])
    assert tally["kills"] == 3 and tally["telegram moves"] and tally["matrix moves"]


async def test_an_invitation_to_a_private_room_outlives_a_kill(venue):
    guests, gate = await venue.room("Cyril", "Dana"), venue.gates["matrix"]
    gate.unanswered = b"/createRoom"
    await venue.deal("medved 2", guests)
    await guests[0].reads("accept my invitation")
    await venue.bot.stop(kill=True)
    gate.unanswered = None
    await venue.bot.start()
    [awaited] = venue.tables()[0].game.to_act
    [guest] = [guest for guest in guests if venue.tables()[0].seat_of(guest.person) == awaited]
    assert await guest.next_menu()
