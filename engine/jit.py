"""Compiles the kernels of the engine and the AI, and keeps them in the user's cache folder.

Numba's own cache misses an edit to a callee in another file, and a reinstall deletes it. So each module's
kernels are kept under a hash of that module and of all that it imports from Brloh, directly or not.
"""

# mypy: allow-untyped-calls

import hashlib
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import config, types
from numba.core.caching import FunctionCache
from numba.core.registry import CPUDispatcher
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_IMPORT = re.compile(r"^(?:from (brloh[\w.]*) import (\([^)]*\)|.*)|import (brloh[\w.]*))", re.MULTILINE)


class _Kernel(CPUDispatcher):
    def get_call_template(self, args: Any, kws: Any) -> Any:
        # Numba would compile a callee anew for each constant, enum and width of integer passed to it.
        return super().get_call_template([_widened(arg) for arg in args], kws)


class _Inner(_Kernel):
    def __call__(self, *args: Any) -> Any:
        return self.py_func(*args)  # There is no compiled entry from Python.


class _ForgivingCache(FunctionCache):
    """A damaged cache or a full disk costs a compilation, and nothing more."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            found = super().load_overload(sig, target_context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None
        # Two processes that save at once can leave one signature's code under another's entry.
        return found if found and tuple(found.signature.args) == tuple(sig) else None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)


def _record_symbol(record: Any) -> tuple[str, tuple[str]]:
    return "Record", ("r" + hashlib.sha256(record.name.encode()).hexdigest()[:16],)


# Numba names a record type in machine code by the order in which the process met it. A kernel that was cached
# for each game by a process of its own could then get one name twice, and run the wrong game's code.
types.Record.mangling_args = property(_record_symbol)  # type: ignore[assignment,method-assign]


def _widened(kind: Any) -> Any:
    kind = types.unliteral(kind)
    return types.int64 if kind in types.signed_domain or isinstance(kind, types.IntEnumMember) else kind


def kernel(function: F, **options: Any) -> F:
    """Compile a function on first use, for Python and other kernels to call. It releases the GIL."""
    compiled: Any = _Kernel(function, targetoptions=_OPTIONS | options)
    folder = _cache_folder(function.__module__)
    if folder and _writable(folder):
        settings: Any = config
        usual, settings.CACHE_DIR = settings.CACHE_DIR, str(folder)
        try:
            compiled._cache = _ForgivingCache(function)
        finally:
            settings.CACHE_DIR = usual
    return cast(F, compiled)


def inner(function: F) -> F:
    """Like `kernel`, for a function that only kernels call. It compiles in about half the time."""
    options = _OPTIONS | {"no_cpython_wrapper": True, "fastmath": {"arcp", "contract"}}
    return cast(F, _Inner(function, targetoptions=options))


def must_compile(*modules: str) -> bool:
    """Whether any of these modules, such as "brloh.engine.medved.rules", has no kernel in the cache yet."""
    folders = (_cache_folder(module) for module in modules)
    return not all(folder and any(folder.glob("*/*.nbc")) for folder in folders)


@cache
def _cache_folder(module: str) -> Path | None:
    sources: dict[Path, str] = {}
    _collect(module, sources)
    if not sources:
        return None
    digest = hashlib.sha256(repr((sys.version, numba.__version__, sorted(sources.items()))).encode())
    return user_cache_path("brloh") / "kernels" / f"{module}-{digest.hexdigest()[:16]}"


def _collect(module: str, sources: dict[Path, str]) -> None:
    """Add a module's source and, in turn, that of each Brloh module it imports. Packages hold no kernels."""
    path = _source_file(module)
    if path is None or path in sources:
        return
    sources[path] = path.read_text(encoding="utf-8")
    for parent, names, plain in _IMPORT.findall(sources[path]):
        for imported in [plain or parent, *(f"{parent}.{name}" for name in re.findall(r"\w+", names))]:
            _collect(imported, sources)


@cache
def _source_file(module: str) -> Path | None:
    parts = module.split(".")
    if parts[0] != "brloh" or len(parts) < 3:
        return None
    package = find_spec(".".join(parts[:2]))
    folders = package.submodule_search_locations if package else None
    paths = (Path(folder, *parts[2:]).with_suffix(".py") for folder in folders or ())
    return next((path.resolve() for path in paths if path.is_file()), None)


@cache
def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
