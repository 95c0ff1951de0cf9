"""How long level 8 takes to move while other people have asked for many reviews."""

import asyncio
import random
import time
from contextlib import closing
from functools import partial

from benchmarks.load.figures import Run
from brloh.ai import load_opponent, warm_up
from brloh.ai.review import Analysis
from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.hub.jobs import JobThreads
from brloh.chatbots.hub.search_process import SearchProcess
from brloh.chatbots.table.core.step import Job, Urgency
from brloh.engine import GAMES, new_game

REVIEWS_EACH, REVIEWERS = 30, 3


async def reviews(_folder, seconds):
    games = [_played(list(GAMES)[seed % len(GAMES)], seed) for seed in range(REVIEWS_EACH)]
    views = [view for _, views in games for view in views]
    threads = JobThreads()
    with closing(threads), closing(SearchProcess()) as search:
        for name in GAMES:
            search.run(warm_up, name)

        def review(record):
            analysis = Analysis(record, load_opponent("normal", 0), search.run)
            return analysis.chances(), analysis.review(0)

        async def moves():
            chance, start, waits = random.Random(0), time.perf_counter(), []
            while (began := time.perf_counter()) < start + seconds:
                move = partial(search.run, load_opponent("hard", 0).choose, chance.choice(views))
                await threads.run(Job("", "", move, slow=True))
                waits.append(time.perf_counter() - began)
                await asyncio.sleep(chance.uniform(0, 0.1))
            return Run(len(waits), time.perf_counter() - start, waits)

        print(f"Level 8's moves alone: {await moves()}")
        asked = [
            Job(
                "", "", partial(review, record), slow=True, urgency=Urgency.REVIEW, owner=Person("", str(who))
            )
            for who in range(REVIEWERS)
            for record, _ in games
        ]
        tasks = [asyncio.create_task(threads.run(job)) for job in asked]
        run = await moves()
        print(f"Beside {len(tasks)} reviews, of which {sum(task.done() for task in tasks)} ended: {run}")
        for task in tasks:
            task.cancel()


def _played(name, seed):
    """A finished game's record, and the views in which there was a choice."""
    game, player, views = new_game(name, 4, seed=seed), load_opponent("normal", seed), []
    while not game.over:
        views.append(view := game.view(game.to_act[0]))
        game.play(view.seat, player.choose(view))
    return game.record(), [view for view in views if len(view.moves) > 1]
