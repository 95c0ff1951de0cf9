"""A data folder that the second release left behind opens whole. `fixtures/release-2/make.py` made it."""

import asyncio

import aiohttp

from tests.stress.test_release import answer_old_menu, ask_again, wait_for_new
from tests.support.matrix.synapse import free_port
from tests.support.stress.deployment import DealtGame
from tests.support.stress.release import released_deployment, saved_by
from tests.support.telegram.players import button_for, moves_on
from tests.support.web.sockets import Socket, secrets_in

SAVED = saved_by(2)


async def test_everything_goes_on_from_where_the_release_stopped(tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    async with released_deployment(tmp_path, 2, web_url=url, web_listen=port) as (deployment, players):
        games = {
            name: DealtGame(deployment, [players[each] for each in names])
            for name, names in SAVED["games"].items()
        }
        for name in ("knockout", "league"):  # Their first fixture's result is not this game's.
            for player in games[name].players:
                player.skip_results()
        old_menus = {name: await players[name].next_menu() for name in SAVED["awaited"].values()}
        async with deployment.bot as bot, aiohttp.ClientSession() as session:
            await ask_again(players, SAVED["replies"])
            page = await Socket.open(session, url, secrets_in(SAVED["link"]) | {"returning": True})
            assert page.state["you"] == 0 and page.state["moves"]
            await press(players["Petra"], "resume", "Petra resumes")
            await finish_lesson(players["Ulrich"])
            for name, menu in old_menus.items():
                await answer_old_menu(players[name], menu, by_number=False)
            await asyncio.gather(*(game.play() for game in games.values()))
            for game in games.values():
                game.check()
            await players["Quido"].reads("Waiting for the next game: Quido")
            await games["knockout"].players[0].reads(r"2\. \w+ (1:0|0:1) \w+")
            await ask_for(games["league"].players[0], "tournament standings", "won 1 of 1")
            for command, answer in (("new smecka", "empty seats"), ("deal", "level 1 of 8 (auto")):
                await ask_for(players["Nina"], command, answer)  # She has lost her only game, at level 2.
            assert await bot.stop() == 0
    assert "WARNING" not in bot.log and "ERROR" not in bot.log, bot.log


async def press(player, command, answer):
    shown, board = wait_for_new(player, answer), player.member.board
    await player.member.press(board, button_for(board, command).data)
    await shown


async def ask_for(player, command, answer):
    shown = wait_for_new(player, answer)
    await player.say(command)
    await shown


async def finish_lesson(player):
    """Edward has been played, and his three bears are left to pay."""
    for answer in ("You pay with a Corsair", "You pay with a Knight", "Shall we play"):
        lesson = [message for message in player.member.sees() if moves_on(message)][-1]
        await player.member.press(lesson, moves_on(lesson)[0].data)
        await player.reads(answer)
