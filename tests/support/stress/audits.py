"""The twin audit of `tests.support.table.secrecy` over many games, at a few decisions of each."""

import itertools
import random
from collections import Counter
from functools import partial

from brloh.ai import load_opponent
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.model import Stage
from brloh.chatbots.table.play.rules.finding import table_at
from tests.support.serving import running_hub
from tests.support.table.chats import STYLES, FakeChats
from tests.support.table.secrecy import leaks

SETUPS = ("medved 2", "smecka 3", "medved 3", "smecka 4 teams", "medved 4", "smecka 5", "smecka 6 teams")
NAMES = ("Anna", "Ben", "Cyril", "Dana", "Eva", "Filip")
SAMPLES = 2


async def audit_games(games):
    """Every seat is a person's. Between the samples the engine plays by itself, which costs far less."""
    tally, chance = Counter(), random.Random(0)
    for seed, setup in zip(range(games), itertools.cycle(SETUPS)):
        async with running_hub(seed=seed) as hub:
            room = FakeChats(hub, seed).group(chance.choice(list(STYLES)))
            onlooker = room.player("Olga")
            await onlooker.say("settings pictures on", admin=True)
            await onlooker.say(f"settings language {chance.choice(['en', 'cs'])}", admin=True)
            players = await room.start(setup, *NAMES[: int(setup.split()[1])])
            moves = _played_out(room.table.game.copy(), seed)
            for stop in sorted(chance.sample(range(len(moves)), SAMPLES)):
                await hub.apply(partial(_skip, place=room.place, moves=moves, stop=stop))
                if (table := room.table).stage is Stage.PLAYING:
                    for audience in {chance.choice(room.awaited), chance.choice([*players, onlooker])}:
                        assert not leaks(room.chats, table, audience), (seed, stop, audience.name)
                        tally["audiences"] += 1
                    tally["decisions"] += 1
        tally["games"] += 1
    return tally


def _played_out(game, seed):
    """Half by the scripted player, so that the game ends, and half at random, so that all is tried."""
    opponents, chance = [load_opponent(level, seed) for level in ("scripted", "random")], random.Random(seed)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, chance.choice(opponents).choose(game.view(seat)))
    return game.record()["moves"]


def _skip(step, place, moves, stop):
    table = table_at(step, place)
    for seat, move in moves[table.game.moves_played : stop]:
        turns.play(step, table, seat, [move])
