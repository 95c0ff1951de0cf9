"""Whole tournaments through each real adapter, with a kill on the way."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from brloh.chatbots.storage.database import FILE_NAME
from brloh.chatbots.table.club.model import Decided, Tournament
from brloh.chatbots.table.play.model import Showing, Stage
from tests.support.stress.players import TelegramPlayer, options_of

KILLED_AT_MOVE = 60
PAIRS = ("Vlci", "Lišky", "Rysi", "Sovy", "Jezevci", "Kuny", "Bobři", "Vydry")


@pytest.mark.parametrize("platform", ["telegram", "matrix"])
@pytest.mark.parametrize(("form", "pairs", "games"), [("knockout", 8, 7), ("league", 5, 10)])
async def test_a_tournament_is_played_to_its_end_across_a_kill(deployment, platform, form, pairs, games):
    names = [f"{pair} {letter}" for pair in PAIRS[:pairs] for letter in "AB"]
    players = deployment.group(*names) if platform == "telegram" else await deployment.room(*names)
    organiser = players[0]
    await organiser.say("settings pictures off")
    await organiser.say(f"tournament {form} smecka pairs no clock")
    for player in players:
        if platform == "telegram":
            await player.member.in_private().command("start")
        await player.say(f"tournament join {player.name.split()[0]}")
    await organiser.say("tournament start")
    await organiser.reads("The draw is made")

    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(keep_moving(deployment, player)) for player in players]
        tasks.create_task(kill_once(deployment, players))
        while (tournament := stored(deployment)).stage is Stage.PLAYING:
            await play_round(deployment, tournament, players)
        for task in playing:
            task.cancel()

    champion = tournament.entrants[tournament.champion].name
    await organiser.reads(f"🏆 {champion} \\({champion} A and {champion} B\\)")
    tables = deployment.tables()
    assert [fixture.decided for fixture in tournament.fixtures] == [Decided.PLAYED] * games
    assert all(table.game.over and not table.stand_ins for table in tables) and len(tables) == games
    assert any(table.spots[0].showing is Showing.ASIDE for table in tables)
    assert deployment.bot.log.count("is ready") == 4 and "ERROR" not in deployment.bot.log


def stored(deployment):
    with closing(sqlite3.connect(deployment.bot.data_dir / FILE_NAME)) as database:
        [(body,)] = database.execute("SELECT body FROM documents WHERE kind = 'tournament'")
    return Tournament.model_validate_json(body)


async def play_round(deployment, tournament, players):
    """Its fixtures all at once, until the group has read each result."""
    first = next(fixture for fixture in tournament.fixtures if fixture.is_open)
    fixtures = [fixture for fixture in tournament.fixtures if fixture.round == first.round]
    sides = [[tournament.entrants[side].name for side in fixture.sides] for fixture in fixtures]
    for one, other in sides:
        for own, opponent in ((one, other), (other, one)):
            for player in (player for player in players if player.name.startswith(own)):
                await player.say(f"tournament ready {opponent}")
    for one, other in sides:
        await players[0].reads(f"{one} [01]:[01] {other}")


async def kill_once(deployment, players):
    await deployment.until(lambda: sum(len(player.sent) for player in players) >= KILLED_AT_MOVE)
    await deployment.bot.restart(kill=True)


async def keep_moving(deployment, player):
    """Answer each prompt once, in the group or in private. A lost move would stall its game."""
    while True:
        try:
            player.prompt, menu = await player.until(lambda: next(prompts(player), None))
        except AssertionError:  # A side that is out gets no prompt. `play_round` notices a stalled game.
            continue
        await player.answer(menu)
        await deployment.notify()


def prompts(player):
    if isinstance(player, TelegramPlayer):
        boards = [each for each in player.member.sees() if f"{player.name}’s turn" in each.text]
        shown = [
            (each, [button.data for button in each.buttons])
            for each in boards + player.member.in_private().sees()
        ]
    else:
        shown = [(post, options_of(post)) for post in player.posts()[-12:] if post.room != player.chat]
    return ((message, menu) for message, options in reversed(shown) if (menu := player.unanswered(options)))
