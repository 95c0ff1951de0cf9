"""Saves a run as a weights file and a checkpoint, and resumes it from either."""

from dataclasses import asdict, replace
from pathlib import Path

import torch

from brloh.ai import weights
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.run import Progress, Run
from brloh.engine import InvalidInput


def checkpoint_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


def save(run: Run) -> None:
    notes = {"recipe": asdict(run.recipe), "progress": asdict(run.progress)}
    everything = {name: tensor.cpu().numpy() for name, tensor in _all_tensors(run).items()}
    try:
        run.out.parent.mkdir(parents=True, exist_ok=True)
        weights.write(checkpoint_of(run.out), "checkpoint", run.spec, everything, notes)
        weights.write(run.out, "weights", run.spec, run.model.network().weights, notes)
    except OSError as error:
        raise InvalidInput(f"{run.out} cannot be written ({error.strerror}); choose another --out.") from None


def resume(
    out: Path, device: str = "cpu", more_minutes: float | None = None, rivals: tuple[str, ...] = ()
) -> Run:
    """The run in the checkpoint or, without one, in the weights file, with a fresh optimiser."""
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
        if rivals or kind == "weights":  # A weights file is often copied without its rivals' files.
            recipe = replace(recipe, rivals=rivals)
        run = Run(recipe, out, device)
        for name, tensor in (_all_tensors(run) if kind == "checkpoint" else run.model.state_dict()).items():
            tensor.copy_(torch.from_numpy(tensors[name]))
    except (KeyError, TypeError, RuntimeError):
        raise InvalidInput(f"{path} does not fit this release; start a new run.") from None
    run.progress = progress
    return run


def _all_tensors(run: Run) -> dict[str, torch.Tensor]:
    return run.model.state_dict() | run.optimiser.state
