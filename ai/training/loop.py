"""The training loop: play a wave of games, learn from it, and now and then evaluate and save."""

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch

from brloh.ai.network import keep_freed_memory
from brloh.ai.training.checkpoints import save
from brloh.ai.training.experience import Experience, play_wave
from brloh.ai.training.ppo import learn
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.reports import evaluate, evaluation_is_due
from brloh.ai.training.run import Run

SAVE_EVERY = 20.0  # seconds
MAX_WAVE_GROWTH = 4  # how many times as many games a wave may have as the one before it


def train(run: Run, threads: int = 1, on_wave: Callable[[Run], object] = lambda run: None) -> None:
    """Train to the end. Ctrl-C saves before it is passed on, and a kill loses about `SAVE_EVERY` seconds."""
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)  # An idle unit's momentum decays into denormals, which are slow.
    keep_freed_memory()
    progress = run.progress
    save(run)
    saved_at = progress.seconds
    try:
        with ThreadPoolExecutor(threads) as pool:
            if not progress.curve:
                evaluate(run)  # This also compiles the kernels before the clock starts.
            while run.done < 1:
                _play_and_learn(run, pool, threads)
                if evaluation_is_due(run):
                    evaluate(run)
                if progress.seconds >= saved_at + SAVE_EVERY:
                    save(run)
                    saved_at = progress.seconds
                on_wave(run)
    except KeyboardInterrupt:
        save(run)
        raise
    save(run)


def _play_and_learn(run: Run, pool: ThreadPoolExecutor, threads: int) -> None:
    started, cpu_started = time.monotonic(), time.process_time()
    recipe, progress = run.recipe, run.progress
    rng = np.random.default_rng([recipe.seed, progress.waves])  # Seeded anew, so a checkpoint stores none.
    games_each = math.ceil(progress.wave_games / threads)

    wave = _play(run, pool, threads, games_each, rng)
    learn(recipe, run.model, run.optimiser, wave, run.done, rng)

    # The next wave gets as many games as should make `wave_size` decisions.
    growth = min(recipe.wave_size / len(wave.actions), MAX_WAVE_GROWTH)
    progress.wave_games = math.ceil(games_each * threads * growth)
    progress.decisions += len(wave.actions)
    progress.waves += 1
    progress.seconds += time.monotonic() - started
    progress.cpu_seconds += time.process_time() - cpu_started


def _play(
    run: Run, pool: ThreadPoolExecutor, threads: int, games_each: int, rng: np.random.Generator
) -> Experience:
    """Each thread plays `games_each` games, shared between self-play and the rivals."""
    network = run.model.network()

    def play_part(part: tuple[Recipe, float], rng: np.random.Generator) -> Experience:
        recipe, share = part
        rival = run.opponents.player(recipe.against, rng) if recipe.against else None
        return play_wave(recipe, network, rival, math.ceil(share * games_each), rng)

    parts = run.opponents.shares * threads
    return Experience.joined(list(pool.map(play_part, parts, rng.spawn(len(parts)))))
