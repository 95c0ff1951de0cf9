"""Makes a run from files, and saves it as a weights file and a checkpoint.

A run replaces a file only if it is still the one that the run last read or wrote.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from brloh.ai import weights
from brloh.ai.opponents import load_opponent
from brloh.ai.own import class_name
from brloh.ai.training.recipe import FINE_TUNING_RATE, Recipe
from brloh.ai.training.run import Progress, Run
from brloh.engine import InvalidInput
from brloh.engine.errors import quoted


def checkpoint_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


def beside(out: Path, suffix: str) -> Path:
    """The path of the run's log, chart or lock."""
    return out.with_name(out.name.removesuffix(".safetensors") + suffix)


@contextmanager
def reserved(out: Path) -> Iterator[None]:
    """Keeps every other run away from these files."""
    with ExitStack() as stack:
        with writing(out):
            out.parent.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(beside(out, ".train.lock"), timeout=0))
            except Timeout:
                raise InvalidInput(f"Another run is training {out}; choose another --out.") from None
        yield


def save(run: Run) -> None:
    """If something else has replaced one of the files, save under a new name and raise InvalidInput."""
    out = run.out
    with writing(out):
        found = _fingerprints(out)
        if not (foreign := [path for path, seen in found.items() if seen not in (None, run.files.get(path))]):
            return _write(run)
        if not run.files:
            raise InvalidInput(f"{foreign[0]} exists already; add --resume, or choose another --out.")
        spares = (beside(out, f"-{number}.safetensors") for number in count(2))
        run.out = next(spare for spare in spares if not any(_fingerprints(spare).values()))
        _write(run)
    raise InvalidInput(
        f"Something else has replaced {foreign[0]}, so the run was saved beside it; "
        f"go on with --out {run.out} --resume."
    )


def start_from(source: str, out: Path, device: str, game: str, settings: Mapping[str, Any]) -> Run:
    """A new run that begins with the policy of a level or a weights file."""
    opponent = None if class_name(source) else load_opponent(source, game=game)
    if opponent is None or opponent.level in ("random", "scripted"):
        raise InvalidInput(f"{quoted(source)} has no weights; give --from a weights file, or normal.")
    tensors = opponent.network(game).weights
    widths = {"hidden": len(tensors["position.bias"]), "per_move": len(tensors["move.bias"])}
    gentle = {"learning_rate": FINE_TUNING_RATE, "entropy": Recipe.for_game(game).final_entropy}
    recipe = Recipe.for_game(game, start=opponent.level, **widths | gentle)
    run = Run(_changed(recipe, settings), out, device)
    run.load(tensors)
    return run


def resume(
    out: Path,
    device: str = "cpu",
    *,
    more_minutes: float | None = None,
    more_decisions: int | None = None,
    against: str | None = None,
    **settings: Any,
) -> Run:
    """The run in the checkpoint or, without one, in the weights file, with a fresh optimiser.

    `against` only confirms a class that the file names, since reading a file must never run code.
    """
    path, kind = (checkpoint_of(out), "checkpoint") if checkpoint_of(out).exists() else (out, "weights")
    if not path.exists():
        raise InvalidInput(
            f"There is no checkpoint or weights file {out}; start without --resume, or check --out."
        )
    with writing(out):
        files = _fingerprints(out)
    _, tensors, notes = weights.read(path, kind)
    # A kill between the two writes leaves the weights that the checkpoint was about to replace.
    if kind == "checkpoint" and files[out] not in (None, notes.get("replaces")):
        _check_same_weights(out, tensors)
    try:
        recipe, progress = Recipe.from_json(notes["recipe"]), Progress.from_json(notes["progress"])
        if recipe.against and class_name(recipe.against) and against != recipe.against:
            raise InvalidInput(f"{out} trains against code; add --against {recipe.against} to run it.")
        if more_minutes is not None:
            progress = progress.with_times()
            recipe = replace(recipe, minutes=progress.seconds / 60 + more_minutes, decisions=None, waves=None)
        if more_decisions is not None:
            recipe = replace(recipe, decisions=progress.decisions + more_decisions, waves=None)
        if kind == "weights":  # A weights file is often copied without its rivals' files.
            recipe = replace(recipe, rivals=(), against_rivals=Recipe.for_game(recipe.game).against_rivals)
        run = Run(_changed(recipe, settings), out, device)
        run.load(tensors, with_optimiser=kind == "checkpoint")
    except (KeyError, TypeError, RuntimeError):
        raise InvalidInput(f"{path} does not fit this release; start a new run.") from None
    run.progress, run.files = progress, files
    return run


def _changed(recipe: Recipe, settings: Mapping[str, Any]) -> Recipe:
    """For a run that has its weights already."""
    for name in ("hidden", "per_move"):
        if settings.get(name, width := getattr(recipe, name)) != width:
            raise InvalidInput(f"These weights have {name}={width}; only a new network can have another.")
    return recipe.changed(**settings)


def _check_same_weights(out: Path, checkpoint: weights.Tensors) -> None:
    try:
        stored = weights.read(out, "weights")[1]
    except weights.OpponentError:
        stored = {}
    if not stored or weights.digest(stored) != weights.digest(
        {n: checkpoint[n] for n in stored if n in checkpoint}
    ):
        raise InvalidInput(
            f"{out} is not the file that {checkpoint_of(out)} was saved with; "
            "move away the one that you do not want to go on from."
        )


def _write(run: Run) -> None:
    out, recipe = run.out, asdict(run.recipe)
    out.parent.mkdir(parents=True, exist_ok=True)
    notes = {"recipe": recipe, "progress": asdict(run.progress), "replaces": _fingerprints(out)[out]}
    weights.write(checkpoint_of(out), "checkpoint", run.spec, run.tensors(), notes)
    # Without its times, a run that repeats gives the same file to the last byte.
    progress = run.progress.without_times() if run.recipe.repeats else run.progress
    notes = {"recipe": recipe, "progress": asdict(progress)}
    weights.write(out, "weights", run.spec, run.model.network().weights, notes)
    run.files = _fingerprints(out)


def _fingerprints(out: Path) -> dict[Path, str | None]:
    """None for a file that is missing or empty."""
    found: dict[Path, str | None] = dict.fromkeys((out, checkpoint_of(out)))
    for path in found:
        if path.exists() and path.stat().st_size:
            with path.open("rb") as file:
                found[path] = hashlib.file_digest(file, "sha256").hexdigest()
    return found


@contextmanager
def writing(out: Path) -> Iterator[None]:
    """Turns a failure of the disk into one sentence."""
    try:
        yield
    except OSError as error:
        raise InvalidInput(f"{out} cannot be written ({error.strerror}); choose another --out.") from None
