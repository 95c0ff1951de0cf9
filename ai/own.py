"""Opponents that users wrote: any object with `choose(view)`, or its class named as FILE.py:CLASS."""

import hashlib
import pickle
import re
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol, Self

import numpy as np

from brloh.ai.decisions import Decisions
from brloh.ai.kernels import Floats, Indices
from brloh.ai.players import StochasticPlayer
from brloh.ai.weights import OpponentError
from brloh.engine import GAMES, IllegalMove, Move, View, find_game
from brloh.engine.errors import quoted
from brloh.engine.legality import action_for
from brloh.engine.options import is_whole

_SOURCE = re.compile(r"(.+\.py|[^\W\d]\w*(?:\.\w+)*):(\w+)")
_code_run: dict[str, bytes] = {}  # by the name of the file's module


class Chooser(Protocol):
    def choose(self, view: View) -> Move | str: ...


def class_name(text: str) -> str | None:
    """The CLASS of FILE.py:CLASS or MODULE:CLASS. None for any other text."""
    found = _SOURCE.fullmatch(text.strip())
    return found[2] if found else None


@dataclass(frozen=True)
class Own:
    """A user's object, whose moves are checked."""

    chooser: Chooser
    source: str | None = None  # FILE.py:CLASS or MODULE:CLASS, if it was loaded from one

    def __post_init__(self) -> None:
        if isinstance(self.chooser, type) or not callable(getattr(self.chooser, "choose", None)):
            raise OpponentError(
                f"{quoted(self.chooser)} cannot play; give a level, a file or an object with choose(view)."
            )

    @classmethod
    def load(cls, source: str) -> Self:
        """Run the user's code, and make its class without arguments."""
        module, _, name = source.strip().rpartition(":")
        try:
            where = str(Path(module).expanduser().resolve()) if module.endswith(".py") else module
            names = vars(_import(where))
            chooser = names[name]() if name in names else None
        except (Exception, SystemExit) as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            needs_none = "it must be a class that needs no arguments"
            advice = needs_none if isinstance(error, TypeError) else "mend that first"
            raise OpponentError(f"{source} cannot be loaded ({cause}); {advice}.") from error
        if chooser is None:
            raise OpponentError(f"{module} has nothing called {name}; name a class with choose(view).")
        return cls(chooser, f"{where}:{name}")

    @property
    def name(self) -> str:
        return type(self.chooser).__name__

    @property
    def games(self) -> tuple[str, ...]:
        """Every game, unless the object has a `brloh_games` that lists fewer."""
        listed = getattr(self.chooser, "brloh_games", GAMES)
        return tuple(find_game(name).name for name in ([listed] if isinstance(listed, str) else listed))

    def action(self, view: View) -> int:
        move = self.chooser.choose(view)
        try:
            return action_for(view, move)
        except IllegalMove as error:
            hint = " (action N is view.moves[view.actions.index(N)])" * is_whole(move)
            raise OpponentError(f"{self.name} did not choose one of view.moves{hint}: {error}") from None

    def __reduce__(self) -> tuple[Any, ...]:
        if self.source is None:
            return type(self), (self.chooser,)
        try:
            return _unpickled, (self.source, pickle.dumps(self.chooser))
        except (pickle.PicklingError, TypeError, AttributeError):
            return self.load, (self.source,)  # It holds a lock or the like, so it is made anew.


class OneByOne(StochasticPlayer):
    """Asks a user's object about each decision in turn."""

    def __init__(self, rng: np.random.Generator, own: Own) -> None:
        super().__init__(rng)
        self.own = own

    def act(self, decisions: Decisions) -> Indices:
        return np.array([self.own.action(decisions.view(row)) for row in range(len(decisions))], np.int64)

    def probabilities(self, decisions: Decisions) -> Floats:
        return np.eye(decisions.spec.actions, dtype=np.float32)[self.act(decisions)]


def _unpickled(source: str, chooser: bytes) -> Own:
    _import(source.rpartition(":")[0])  # Pickle looks the class up in `sys.modules`.
    return Own(pickle.loads(chooser), source)


def _import(where: str) -> ModuleType:
    """A module, or a file's, which may import its neighbours. A file runs again only if it has changed."""
    is_file = where.endswith(".py")
    if (folder := str(Path(where).parent if is_file else Path.cwd())) not in sys.path:
        sys.path.append(folder)
    if not is_file:
        return import_module(where)
    name, code = f"own_{hashlib.sha256(where.encode()).hexdigest()[:12]}", Path(where).read_bytes()
    if _code_run.get(name) != code:
        sys.modules[name] = module = ModuleType(name)
        module.__file__ = where
        exec(compile(code, where, "exec"), vars(module))
        _code_run[name] = code
    return sys.modules[name]
