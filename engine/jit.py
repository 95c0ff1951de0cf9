"""Compiles the kernels of the engine and the AI with Numba, and caches them in the user's cache folder.

Each use of Numba's internals says why it is here. They are why pyproject.toml pins Numba's minor version.
"""

# mypy: allow-untyped-calls

import hashlib
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.core import types
from numba.core.caching import CompileResultCacheImpl, FunctionCache, UserProvidedCacheLocator
from numba.core.registry import CPUDispatcher
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

# Without `_nrt`, no reference is counted. Counting is atomic, so threads would fight over each shared array.
_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
_INNER_OPTIONS = {"fastmath": {"arcp", "contract"}, "no_cpython_wrapper": True}
_IMPORT = re.compile(r"^(?:from (brloh[\w.]*) import (\([^)]*\)|.*)|import (brloh[\w.]*))", re.MULTILINE)


def kernel(function: F, *, makes_arrays: bool = False) -> F:
    """Compile a function on first use, for Python and other kernels to call. It releases the GIL."""
    compiled: Any = _Dispatcher(function, targetoptions=_OPTIONS | {"_nrt": makes_arrays})
    with suppress(OSError):  # Without a writable cache folder, each process compiles for itself.
        compiled._cache = _Cache(function)
    return cast(F, compiled)


def inner(function: F) -> F:
    """Like `kernel`, for a function that only kernels may call. It is cached as part of its callers."""
    return cast(F, _Inner(function, targetoptions=_OPTIONS | _INNER_OPTIONS))


def is_compiled(compiled: Any) -> bool:
    """Whether a kernel is in memory or in the cache, so that calling it will not compile it."""
    folder = compiled.stats.cache_path
    return bool(compiled.signatures or (folder and any(Path(folder).glob("*.nbc"))))


class _Dispatcher(CPUDispatcher):
    """Passes every integer as an int64. Numba would compile a callee anew for each constant and width.

    So a kernel has one version, which `is_compiled` relies on, and the first start is a third shorter.
    """

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template([_widened(arg) for arg in args], kws)


class _Inner(_Dispatcher):
    """Has no wrapper for Python, which would take a fifth of the time to compile."""

    def __call__(self, *_: Any) -> Any:
        raise TypeError(f"Only a kernel can call {self.py_func.__name__}.")


def _widened(kind: Any) -> Any:
    kind = types.unliteral(kind)
    return types.int64 if kind in types.signed_domain or isinstance(kind, types.IntEnumMember) else kind


class _Locator(UserProvidedCacheLocator):
    """Numba's own would name the folder after the source's path, so that each install compiled anew."""

    def __init__(self, function: Callable[..., Any], source: str) -> None:
        super().__init__(function, source)
        self._cache_path = str(_cache_folder(function))

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> Any:
        locator = cls(function, source)
        locator.ensure_cache_path()  # Its OSError is for `kernel`.
        return locator


class _Files(CompileResultCacheImpl):
    _locator_classes = [_Locator]


class _Cache(FunctionCache):
    """Gives the warm start. `cache=True` would not do, for two reasons.

    It misses an edit to a callee in another file, so here the folder is named after all the sources.
    It also raises on a damaged file or a full disk, which here only cost a compilation.
    """

    _impl_class = _Files

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)


def _record_symbol(record: Any) -> tuple[str, tuple[str]]:
    return "Record", ("r" + hashlib.sha256(record.name.encode()).hexdigest()[:16],)


# Numba names a record type in machine code by the order in which the process met it. Kernels that separate
# processes cached for different games could then share a name, and one game would run the other's code.
types.Record.mangling_args = property(_record_symbol)  # type: ignore[assignment,method-assign]


def _cache_folder(function: Callable[..., Any]) -> Path:
    """A kernel's sources are its own module, any modules in its closure, and all that those import."""
    enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
    modules = [function.__module__, *(each.__name__ for each in enclosed if isinstance(each, ModuleType))]
    digest = hashlib.sha256(repr((sys.version, numba.__version__, modules)).encode())
    for module in sorted(_with_imports(modules)):
        digest.update(_source(module).encode())
    name = f"{function.__module__}.{function.__name__}-{digest.hexdigest()[:16]}"
    return user_cache_path("brloh") / "kernels" / name


def _with_imports(modules: Iterable[str]) -> set[str]:
    return {each for module in modules for each in (module, *_imports(module))}


@cache
def _imports(module: str) -> set[str]:
    """The Brloh modules that a loaded module imports, directly or not. Packages hold no kernels."""
    names = []
    for parent, members, whole in _IMPORT.findall(_source(module)):
        names += [whole or parent, *(f"{parent}.{member}" for member in re.findall(r"\w+", members))]
    return _with_imports(n for n in names if n in sys.modules and not hasattr(sys.modules[n], "__path__"))


@cache
def _source(module: str) -> str:
    return Path(sys.modules[module].__file__ or "").read_text(encoding="utf-8")
