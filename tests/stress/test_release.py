"""A data folder that the first release left behind opens whole. `fixtures/release-1/make.py` made it."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.stress.deployment import DealtGame
from tests.support.stress.players import WAYS, MatrixPlayer
from tests.support.stress.release import released_deployment, saved_by
from tests.support.telegram.players import button_for

SAVED = saved_by(1)
# A board is queued too, and its game cannot go on without it.
QUEUED = {"Lída": "lie face up", "Nina": "lie face up", "Eva": "Your hand"}


@pytest.fixture
async def release(tmp_path):
    async with released_deployment(tmp_path, 1) as opened:
        yield opened


async def test_everything_goes_on_from_where_the_release_stopped(release):
    deployment, players = release
    bot, observer = deployment.bot, players["Eva"].user
    games = {
        name: DealtGame(deployment, [players[player] for player in names])
        for name, names in SAVED["games"].items()
    }
    old_menus = {name: await players[player].next_menu() for name, player in SAVED["awaited"].items()}
    [old_lobby] = [message for message in players["Oto"].member.sees() if button_for(message, "deal")]
    on_telegram = ("telegram medved", "telegram smecka", "two chats", "queued board")
    old_boards = [old_lobby, *(games[name].players[0].member.board for name in on_telegram)]
    old_devices = await devices_of_bot(observer)
    assert old_menus["telegram medved"][0].draft_length and all(board.buttons for board in old_boards)
    queued = [wait_for_new(players[name], text) for name, text in QUEUED.items()]
    missed = wait_for_new(players["Olga"], "🤝 Pairs")
    await players["Olga"].say("rules pairs")  # The bot finds this only by its stored sync position.

    replies = [
        reply | {"text": with_todays_ratings(reply["text"], bot.data_dir)} for reply in SAVED["replies"]
    ]

    async with bot:
        await asyncio.gather(*queued, missed)
        await ask_again(players, replies)
        for name, menu in old_menus.items():
            await answer_old_menu(players[SAVED["awaited"][name]], menu, by_number=name == "matrix smecka")
        games["match"] = await next_game_of_match(deployment, players)
        games["lobby"] = await deal_old_lobby(deployment, players, old_lobby)
        await asyncio.gather(*(game.play() for game in games.values()))
        for game in games.values():
            game.check()
        assert await devices_of_bot(observer) == old_devices
        assert await bot.stop() == 0

    assert all(board.deleted or not board.buttons for board in old_boards)
    assert any(message.photo for message in players["Karel"].member.chat.messages if message.versions)
    assert all(post.encrypted for post in players["Eva"].posts())
    for player in players.values():
        assert "(cannot decrypt)" not in player.texts()
    assert "WARNING" not in bot.log and "ERROR" not in bot.log, bot.log


async def ask_again(players, replies):
    """For ratings and settings, which must be those that the release showed. A new one has no place."""
    for reply in replies:
        text = re.sub(
            r"^\d\. |, place \d of \d", "", reply["text"].partition("\n\nA rating with")[0], flags=re.M
        )
        shown = [wait_for_new(players[reply["player"]], line) for line in text.splitlines() if line]
        await players[reply["player"]].say(reply["command"])
        await asyncio.gather(*shown)


def with_todays_ratings(text, folder):
    """The release showed μ - 3σ, with no mark on a provisional rating and no shared places.

    It also had ⚙️ for 🌐, and names for the levels.
    """
    with closing(sqlite3.connect(folder / "brloh.db")) as database:
        rows = database.execute("SELECT body FROM documents WHERE kind = 'ladder'").fetchall()
    standings = [standing for (body,) in rows for standing in json.loads(body)["standings"].values()]
    today = {round(1000 + 40 * (s["mu"] - 3 * s["sigma"])): round(40 * s["mu"]) for s in standings}
    text = re.sub(r"\b\d{3,4}\b", lambda shown: f"{today[int(shown[0])]}?", text)
    text = text.replace("(normal)", "(level 7)").replace("(lehká)", "(úroveň 2)")
    return text.replace("⚙️", "🌐")


def wait_for_new(player, text):
    """Returns what waits until the player, in any of their rooms, has read the text once more than now."""

    def times_read():
        texts = [post.text for post in player.posts()] if isinstance(player, MatrixPlayer) else player.texts()
        return sum(text in each for each in texts)

    before = times_read()
    return player.until(lambda: times_read() > before)


async def devices_of_bot(user):
    found = await user.api("POST", "keys/query", {"device_keys": {SAVED["bot"]: []}})
    [(device, published)] = found["device_keys"][SAVED["bot"]].items()
    return device, published["keys"], found["master_keys"]


async def answer_old_menu(player, menu, by_number):
    player.ways = ["number" if by_number else "vote"]
    await player.answer(menu)
    player.ways = WAYS


async def next_game_of_match(deployment, players):
    lida, milan = players["Lída"], players["Milan"]
    for player in (lida, milan):
        player.sent = []
    [result] = [message for message in lida.member.sees() if button_for(message, "rematch")]
    await lida.member.press(result, button_for(result, "rematch").data)
    await lida.reads("Game 2 of a best of 3")
    await milan.say("join")
    return DealtGame(deployment, [lida, milan])


async def deal_old_lobby(deployment, players, lobby):
    """A visitor joins by the old code, from a room whose invitation the release had yet to accept."""
    oto, nina, room = players["Oto"], players["Nina"].user, SAVED["unjoined_room"]
    await nina.meets(room, deployment.account)
    deal = button_for(lobby, "deal")
    visitor = MatrixPlayer(nina, room, deployment.account, deployment.chance)
    await visitor.say("settings pictures off")
    await visitor.say(f"join {SAVED['code']}")
    await oto.reads("Nina")
    await oto.member.press(lobby, deal.data)
    return DealtGame(deployment, [oto, visitor])
