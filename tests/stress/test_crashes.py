from tests.support.stress.crashes import crash
from tests.support.stress.game_starts import encrypted_room, telegram_group


async def test_kills_at_random_moments_lose_no_move_and_repeat_none(deployment):
    tally = await crash(deployment, 3, [(telegram_group, ["medved"]), (encrypted_room, ["smecka"])])
    assert tally["kills"] == 3 and tally["telegram moves"] and tally["matrix moves"]


async def test_an_invitation_to_a_private_room_outlives_a_kill(deployment):
    players, relay = await deployment.room("Cyril", "Dana"), deployment.relays["matrix"]
    relay.unanswered = b"/createRoom"
    await deployment.deal("medved 2", players)
    await players[0].reads("accept my invitation")
    await deployment.bot.stop(kill=True)
    relay.unanswered = None
    await deployment.bot.start()
    [awaited] = deployment.tables()[0].game.to_act
    [player] = [player for player in players if deployment.tables()[0].seat_of(player.person) == awaited]
    assert await player.next_menu()
