"""The training loop: play a wave of games, learn from it, and now and then evaluate and save."""

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import numpy as np
import torch

from brloh.ai.network import keep_freed_memory
from brloh.ai.own import class_name
from brloh.ai.training.chart import draw_chart
from brloh.ai.training.checkpoints import reserved, save
from brloh.ai.training.experience import Experience, play_wave
from brloh.ai.training.log import Log
from brloh.ai.training.muon import Map
from brloh.ai.training.ppo import learn
from brloh.ai.training.reports import evaluate, evaluation_is_due
from brloh.ai.training.run import Run
from brloh.ai.weights import is_plausible
from brloh.engine import InvalidInput

SAVE_EVERY = 20.0  # seconds
DRAW_EVERY = 30.0  # at most, since a chart takes a second
MAX_WAVE_GROWTH = 4  # how many times as many games a wave may have as the one before it


def train(run: Run, threads: int = 1, on_wave: Callable[[Run], object] = lambda run: None) -> None:
    """Train to the end. Ctrl-C or an error saves first, and a kill loses about `SAVE_EVERY` seconds."""
    _set_up_thread()
    keep_freed_memory()
    with reserved(run.out), ThreadPoolExecutor(threads, initializer=_set_up_thread) as pool:
        save(run)
        log = Log(run)
        if not run.progress.curve:
            evaluate(run)  # This also compiles the kernels before the clock starts.
        saved_at = drawn_at = run.progress.seconds
        while run.done < 1:
            tensors, progress = run.tensors(), deepcopy(run.progress)
            try:
                figures = _play_and_learn(run, pool.map if threads > 1 else map, threads)
                win_rates = evaluate(run) if evaluation_is_due(run) else {}
                log.add(figures, win_rates)
                if win_rates and run.progress.seconds >= drawn_at + DRAW_EVERY:
                    draw_chart(run, log.rows)
                    drawn_at = run.progress.seconds
                on_wave(run)
            except (Exception, KeyboardInterrupt, SystemExit):
                pool.shutdown(cancel_futures=True)  # A thread may still be changing the weights.
                run.load(tensors, with_optimiser=True)  # Half a wave could not be resumed exactly.
                run.progress = progress
                save(run)
                raise
            if run.done == 1 or run.progress.seconds >= saved_at + SAVE_EVERY:
                save(run)
                saved_at = run.progress.seconds
        draw_chart(run, log.rows)


def _set_up_thread() -> None:
    torch.set_num_threads(1)  # PyTorch's own threads would make the rounding depend on their number.
    torch.set_flush_denormal(True)  # An idle unit's momentum decays into denormals, which are slow.


def _play_and_learn(run: Run, each: Map, threads: int) -> dict[str, float]:
    """One wave. Returns its figures for the log."""
    started, cpu_started = time.monotonic(), time.process_time()
    recipe, progress = run.recipe, run.progress
    rng = np.random.default_rng([recipe.seed, progress.waves])  # Seeded anew, so a checkpoint stores none.
    parts = recipe.wave_parts if recipe.repeats else threads
    games_each = math.ceil(progress.wave_games / parts)

    # A user's class need not be thread-safe.
    is_against_class = recipe.against and class_name(recipe.against)
    wave = _play(run, map if is_against_class else each, parts, games_each, rng)
    figures = learn(recipe, run.model, run.optimiser, wave, run.done, rng, each)
    if not is_plausible(run.model.network().weights):
        raise InvalidInput("The weights have grown out of all bounds; resume with a lower learning_rate.")

    decisions, seconds, cpu = len(wave.actions), time.monotonic() - started, time.process_time() - cpu_started
    progress.decisions += decisions
    progress.waves += 1
    progress.seconds += seconds
    progress.cpu_seconds += cpu
    # The next wave gets as many games as should make `wave_size` decisions, or those that are left.
    left = (recipe.decisions or 0) - progress.decisions
    wanted = min(recipe.wave_size, left + recipe.wave_size / 16) if left > 0 else recipe.wave_size
    progress.wave_games = math.ceil(games_each * parts * min(wanted / decisions, MAX_WAVE_GROWTH))
    return figures | {
        "decisions_per_second": decisions / max(seconds, 1e-6),
        "decisions_per_cpu_second": decisions / max(cpu, 1e-6),
    }


def _play(run: Run, each: Map, parts: int, games_each: int, rng: np.random.Generator) -> Experience:
    network = run.model.network()

    def play_part(rng: np.random.Generator) -> Experience:
        return play_wave(run.recipe, network, run.opponents.rivals(rng), games_each, rng)

    return Experience.joined(list(each(play_part, rng.spawn(parts))))
