"""A training run: waves of play and learning, with evaluations and checkpoints along the way."""

import math
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

import numpy as np
import torch

from brloh.ai import weights
from brloh.ai.arena import play_match
from brloh.ai.games import SPECS
from brloh.ai.network import keep_freed_memory
from brloh.ai.opponents import load_opponent
from brloh.ai.players import Policy
from brloh.ai.tables import Player
from brloh.ai.training.experience import Experience, play_wave
from brloh.ai.training.model import Model
from brloh.ai.training.muon import Optimiser
from brloh.ai.training.ppo import learn
from brloh.ai.training.recipe import Recipe
from brloh.engine import Deck, InvalidInput
from brloh.engine.options import checked_options

SAVE_EVERY = 20.0  # seconds
EVALUATIONS = 20  # in a run, unless it is short
SHORTEST_GAP = 30.0  # seconds between evaluations
FIRST_WAVE = 16  # games; an untrained policy's can be very long


@dataclass
class Progress:
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    waves: int = 0
    decisions: int = 0
    wave_games: int = FIRST_WAVE
    # At each evaluation: the minutes so far, and the win rate against each yardstick.
    curve: list[tuple[float, dict[str, float]]] = field(default_factory=list)


def checkpoint_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


class Run:
    def __init__(self, recipe: Recipe, out: Path, device: str = "cpu") -> None:
        self.recipe, self.out = recipe, out
        self.spec = SPECS[recipe.game]
        torch.set_num_threads(1)  # The rounding of the first weights would depend on it.
        self.model = Model(self.spec, recipe.hidden, recipe.per_move, recipe.seed % 2**63).to(_device(device))
        self.optimiser = Optimiser(self.model)
        self.progress = Progress()
        players, teams = recipe.mode or (4, False)
        deck = Deck.from_dict(recipe.deck) if recipe.deck else None
        self.yardstick = checked_options(recipe.game, players, teams, None, deck, recipe.seed)
        self._sparring = [_against(rival, recipe, out) for rival in recipe.rivals]
        self._opponents = {  # Read once, so that the run outlives their files.
            each.against: load_opponent(each.against, game=recipe.game)
            for each in (recipe, *self._sparring)
            if each.against
        }

    @classmethod
    def resume(
        cls, out: Path, device: str = "cpu", more_minutes: float | None = None, rivals: tuple[str, ...] = ()
    ) -> Self:
        """From the checkpoint or, without one, from the weights with a fresh optimiser."""
        path, kind = (checkpoint_of(out), "checkpoint") if checkpoint_of(out).exists() else (out, "weights")
        if not path.exists():
            raise InvalidInput(
                f"There is no checkpoint or weights file {out}; start without --resume, or check --out."
            )
        _, tensors, notes = weights.read(path, kind)
        try:
            recipe, progress = Recipe.from_json(notes["recipe"]), Progress(**notes["progress"])
            if more_minutes is not None:
                recipe = replace(recipe, minutes=progress.seconds / 60 + more_minutes)
            if rivals or kind == "weights":  # Weights travel without their rivals' files.
                recipe = replace(recipe, rivals=rivals)
            run = cls(recipe, out, device)
            for name, tensor in (run._tensors() if kind == "checkpoint" else run.model.state_dict()).items():
                tensor.copy_(torch.from_numpy(tensors[name]))
        except (KeyError, TypeError, RuntimeError):
            raise InvalidInput(f"{path} does not fit this release; start a new run.") from None
        run.progress = progress
        return run

    @property
    def done(self) -> float:
        """From 0 to 1."""
        recipe, progress = self.recipe, self.progress
        return min(
            progress.waves / recipe.waves if recipe.waves else progress.seconds / 60 / recipe.minutes, 1
        )

    def train(self, threads: int = 1, on_wave: Callable[[Self], object] = lambda run: None) -> None:
        """Run to the end. Ctrl-C saves before it is passed on; a kill loses `SAVE_EVERY` seconds at most."""
        torch.set_num_threads(threads)
        # An idle unit's momentum decays into numbers that are slow to multiply.
        torch.set_flush_denormal(True)
        keep_freed_memory()
        self.save()
        saved = self.progress.seconds
        try:
            with ThreadPoolExecutor(threads) as pool:
                if not self.progress.curve:
                    self._evaluate()  # which also compiles, before the clock starts
                while self.done < 1:
                    started, cpu_started = time.monotonic(), time.process_time()
                    self._wave(pool, threads)
                    self.progress.seconds += time.monotonic() - started
                    self.progress.cpu_seconds += time.process_time() - cpu_started
                    gap = max(self.recipe.minutes * 60 / EVALUATIONS, SHORTEST_GAP)
                    if self.done == 1 or self.progress.seconds >= self.progress.curve[-1][0] * 60 + gap:
                        self._evaluate()
                    if self.progress.seconds >= saved + SAVE_EVERY:
                        self.save()
                        saved = self.progress.seconds
                    on_wave(self)
        except KeyboardInterrupt:
            self.save()
            raise
        self.save()

    def save(self) -> None:
        notes = {"recipe": asdict(self.recipe), "progress": asdict(self.progress)}
        everything = {name: tensor.cpu().numpy() for name, tensor in self._tensors().items()}
        try:
            self.out.parent.mkdir(parents=True, exist_ok=True)
            weights.write(checkpoint_of(self.out), "checkpoint", self.spec, everything, notes)
            weights.write(self.out, "weights", self.spec, self.model.network().weights, notes)
        except OSError as error:
            raise InvalidInput(
                f"{self.out} cannot be written ({error.strerror}); choose another --out."
            ) from None

    def _tensors(self) -> dict[str, torch.Tensor]:
        return self.model.state_dict() | self.optimiser.state

    def _wave(self, pool: ThreadPoolExecutor, threads: int) -> None:
        recipe, progress, network = self.recipe, self.progress, self.model.network()
        rng = np.random.default_rng([recipe.seed, progress.waves])  # so a checkpoint needs no generator
        games = math.ceil(progress.wave_games / threads)

        sparred = recipe.against_rivals if self._sparring else 0
        parts = [(recipe, 1 - sparred), *((each, sparred / len(self._sparring)) for each in self._sparring)]

        def play(part: tuple[Recipe, float], rng: np.random.Generator) -> Experience:
            how, share = part
            rival = self._rival(how.against, rng) if how.against else None
            return play_wave(how, network, rival, math.ceil(share * games), rng)

        wave = Experience.joined(list(pool.map(play, parts * threads, rng.spawn(len(parts) * threads))))
        learn(recipe, self.model, self.optimiser, wave, self.done, rng)
        size = len(wave.actions)
        progress.wave_games = math.ceil(games * threads * min(recipe.wave_size / size, 4))
        progress.decisions += size
        progress.waves += 1

    def _evaluate(self) -> None:
        rates = {}
        # The shipped policy still tells progress when the others no longer do. A new game has none yet.
        levels = ["random", "scripted", *["normal"] * weights.shipped(self.recipe.game).exists()]
        for name in [self.recipe.against] if self.recipe.against else levels:
            rng = np.random.default_rng(0)
            players: list[Player] = [Policy(rng, self.model.network()), self._rival(name, rng)]
            rates[name] = play_match(self.yardstick, players, self.recipe.evaluation_games, rng).win_rate
        self.progress.curve.append((self.progress.seconds / 60, rates))

    def _rival(self, name: str, rng: np.random.Generator) -> Player:
        player = (self._opponents.get(name) or load_opponent(name)).player(self.recipe.game)
        player.rng = np.random.default_rng(rng.integers(2**63))
        return player


def _against(rival: str, recipe: Recipe, out: Path) -> Recipe:
    """How the games against one rival are played: in the run's one mode, or else in the rival's."""
    path = os.path.realpath(os.path.expanduser(rival))  # noqa: PTH111 (Path's methods can raise)
    if recipe.against:
        raise InvalidInput("A run --against one opponent has no games left for a --rival; leave one out.")
    if path == os.path.realpath(out):
        raise InvalidInput(f"{out} cannot be its own rival, since the run overwrites it; name a copy.")
    if not os.path.isfile(path):  # noqa: PTH113
        raise InvalidInput(
            f"The rival {path} is not a file; give --rival a weights file, not a level. "
            "A run that is resumed without its checkpoint needs none."
        )
    spec, _, notes = weights.read(Path(path), "weights")
    against = replace(recipe, against=path)
    match notes:
        case {"recipe": {"mode": [int(players), bool(teams)]}} if (players, teams) in spec.modes:
            return replace(against, mode=recipe.mode or (players, teams))
    return against


def _device(name: str) -> torch.device:
    try:
        device = torch.device(name.strip().lower())
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError):
        raise InvalidInput(f"PyTorch cannot use the device {name!r} here; use --device cpu.") from None
    return device
