import asyncio


async def test_pairs_split_between_telegram_and_matrix_play_through_a_restart(deployment):
    anna, ben = deployment.group("Anna", "Ben")
    cyril, dana = await deployment.room("Cyril", "Dana")
    game = await deployment.deal("smecka 4 teams", [anna, ben], [cyril, dana])

    async def restart():
        await deployment.until(lambda: game.moves >= 5)
        assert await deployment.bot.stop() == 0
        assert not game.over
        await deployment.bot.start()

    await asyncio.gather(game.play(), restart())
    table = game.check()
    pairs = {frozenset(table.seats[seat].person for seat in side) for side in table.game.sides}
    assert pairs == {frozenset({anna.person, cyril.person}), frozenset({ben.person, dana.person})}
    assert all(player.sent for player in game.players)
    assert "Traceback" not in deployment.bot.log
