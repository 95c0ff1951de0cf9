"""The weights file: safetensors, stamped with what it was made for. Nothing in it is ever executed."""

import hashlib
import json
import os
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from brloh.ai.decisions import width
from brloh.ai.games import SPECS
from brloh.ai.network import Network, layer_sizes
from brloh.ai.spec import Spec
from brloh.engine import GAMES

FORMAT = 1
MAX_BYTES = 64 * 2**20

Tensors = Mapping[str, NDArray[Any]]


class OpponentError(ValueError):
    """A level or a weights file cannot be used. The message is one sentence."""


def shipped(game: str) -> Path:
    return Path(str(files("brloh.models"))) / f"{game}.safetensors"


@cache
def shipped_network(game: str) -> Network:
    return load_network(shipped(game))


def load_network(path: Path) -> Network:
    """Read a weights file, or reuse it if it has not changed since it was last read."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        raise OpponentError(f"The weights file {path} cannot be read; check its path.") from None
    return _load_network(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def _load_network(path: Path, _version: object) -> Network:
    spec, tensors, _ = read(path, "weights")
    return network_from(spec, tensors, path)


def network_from(spec: Spec, tensors: Tensors, path: Path) -> Network:
    hidden, per_move = (np.size(tensors.get(f"{name}.bias", ())) for name in ("position", "move"))
    shapes: dict[str, tuple[int, ...]] = {}
    for name, size in layer_sizes(spec, hidden, per_move).items():
        shapes |= {f"{name}.weight": size, f"{name}.bias": size[:1]}
    if {name: tensor.shape for name, tensor in tensors.items()} != shapes:
        raise _damaged(path, "its layers do not fit together")
    if not is_plausible(tensors):
        raise _damaged(path, "it holds numbers that no training gives")
    return Network(spec, tensors)


def is_plausible(tensors: Tensors) -> bool:
    return all(tensor.dtype == np.float32 and (np.abs(tensor) < 1e4).all() for tensor in tensors.values())


def write(path: Path, kind: str, spec: Spec, tensors: Tensors, notes: Mapping[str, object]) -> None:
    """Replace the file in one step, so that a kill leaves either the old one or the new."""
    stamp = {"kind": kind, "game": spec.name, **_versions(spec), "digest": digest(tensors), "notes": notes}
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        file.write(save(dict(tensors), {"brloh": json.dumps(stamp)}))
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)


def read(path: Path, kind: str) -> tuple[Spec, Tensors, dict[str, Any]]:
    """A stamped file's game, tensors and notes."""
    try:
        if not path.is_file():
            raise OpponentError(f"{path} is not a file; give a {kind} file that `brloh train` wrote.")
        if path.stat().st_size > MAX_BYTES:
            raise OpponentError(f"{path} is too big; a {kind} file has at most {MAX_BYTES // 2**20} MB.")
        with safe_open(path, "np") as file:
            stamp = _stamp(file.metadata() or {}, path)
            spec = _check(stamp, path, kind)
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except OSError:
        raise OpponentError(f"The {kind} file {path} cannot be read; check its permissions.") from None
    except (SafetensorError, TypeError, AttributeError):  # The last two mean a dtype that NumPy lacks.
        raise _damaged(path, "it is not a whole safetensors file") from None
    if stamp.get("digest") != digest(tensors) or not isinstance(stamp.get("notes"), dict):
        raise _damaged(path, "its checksum does not match")
    if stamp["features"] == 1:
        tensors = {name: _with_history(spec, name, tensor) for name, tensor in tensors.items()}
    return spec, tensors, stamp["notes"]


def _with_history(spec: Spec, name: str, tensor: NDArray[Any]) -> NDArray[Any]:
    """Version 2 added the history's columns. They get zero weight, and so does the optimiser's state."""
    for layer, history in (("position.weight", spec.history), ("move.weight", spec.move_history)):
        if name.endswith(layer) and tensor.ndim == 2:
            return np.pad(tensor, ((0, 0), (0, width(history))))
    return tensor


def _versions(spec: Spec) -> dict[str, int]:
    return {"format": FORMAT, "rules": GAMES[spec.name].rules_version, "features": spec.features_version}


def _stamp(metadata: Mapping[str, str], path: Path) -> dict[str, Any]:
    try:
        stamp = json.loads(metadata["brloh"])
    except (KeyError, ValueError, RecursionError):
        stamp = None
    if not isinstance(stamp, dict):
        raise OpponentError(f"{path} was not made by Brloh; give a file that `brloh train` wrote.")
    return stamp


def _check(stamp: Mapping[str, Any], path: Path, kind: str) -> Spec:
    spec = SPECS.get(str(stamp.get("game")))
    if spec is None:
        raise OpponentError(f"{path} is for a game that this release does not know; upgrade Brloh to use it.")
    for name, ours in _versions(spec).items():
        theirs = stamp.get(name)
        if type(theirs) is not int:
            raise _damaged(path, f"its stamp has no {name} version")
        if theirs > ours:
            raise OpponentError(
                f"{path} has a newer {name} version than this release; upgrade Brloh to use it."
            )
        if theirs < (1 if name == "features" else ours):
            raise OpponentError(f"{path} has an older {name} version than this release; train it again.")
    if stamp.get("kind") != kind:
        raise OpponentError(
            f"{path} is not a {kind} file; `brloh train` writes weights as FILE, beside FILE.checkpoint."
        )
    return spec


def digest(tensors: Tensors) -> str:
    hashed = hashlib.sha256()
    for name in sorted(tensors):
        hashed.update(name.encode() + tensors[name].tobytes())
    return hashed.hexdigest()


def _damaged(path: Path, cause: str) -> OpponentError:
    return OpponentError(f"{path} is damaged ({cause}); copy it again or train a new one.")
