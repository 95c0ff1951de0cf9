from tests.support.stress.audits import audit_games
from tests.support.stress.leaks import check_game, check_host, journaled_deployment


async def test_people_receive_only_what_was_addressed_to_them_and_move_only_for_themselves(
    homeserver, tmp_path
):
    async with journaled_deployment(homeserver, tmp_path) as deployment:
        tallies = [
            await check_game(deployment, "telegram", "medved 3", pictures=False),
            await check_game(deployment, "matrix", "smecka 3", pictures=True),
        ]
        check_host(deployment)
    assert all(tally["lines"] and tally["data"] for tally in tallies) and tallies[1]["pictures"]


async def test_the_long_audit_runs():
    assert (await audit_games(2))["audiences"]
