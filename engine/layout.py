"""Turns a Protocol into a NumPy record type, so that its fields are written once for mypy and Numba."""

import struct
from collections.abc import Callable
from typing import Annotated, Any, Protocol, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.int8]
Counts = NDArray[np.int16]
Mask = NDArray[np.bool_]
Generator = NDArray[np.uint64]
Reader = Callable[[bytes], tuple[int, ...]]

NONE = -1  # no card, no seat
UNKNOWN = -2  # a card that the seat cannot see
SPECTATOR = -1  # the seat of someone who is not playing

LOG_ROWS = 56  # the most rows that one move may log
ITEM = -1  # the code of a log row that adds one number to the event above it


class Log(Protocol):
    """What the last move did, secrets included. A row is an event's code and three numbers."""

    size: int
    rows: Annotated[NDArray[np.int16], np.int16, LOG_ROWS, 4]


class Record(np.void):  # type: ignore[misc]
    """A NumPy record that is quick to pass to a kernel."""

    @property
    def data(self) -> Any:
        # Numba reads `data` only to find the bytes. NumPy's version first spends 10 µs describing the fields.
        return self


def dtype_of(record: type) -> np.dtype[np.void]:
    """An `int` is one byte, `Annotated[T, dtype, *shape]` says more, and a Protocol is a nested record."""
    return np.dtype((Record, _aligned(record)))


def _aligned(record: type) -> np.dtype[np.void]:
    fields: list[tuple[Any, ...]] = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        if get_origin(hint) is Annotated:
            _, dtype, *shape = get_args(hint)
            fields.append((name, dtype, tuple(shape)))
        else:
            fields.append((name, np.int8 if hint is int else _aligned(hint)))
    return np.dtype(fields, align=True)


def blank(dtype: np.dtype[np.void]) -> Any:
    """One zeroed record, which kernels change in place."""
    return np.frombuffer(bytearray(dtype.itemsize), dtype)[0]


def copied(record: np.void) -> Any:
    """A copy, made faster than by NumPy's `copy`, which goes field by field."""
    return np.frombuffer(bytearray(record.tobytes()), record.dtype)[0]


def scalar_fields(dtype: np.dtype[np.void], start: int = 0) -> dict[str, tuple[int, np.dtype[Any]]]:
    """The offset and type of each, nested ones too."""
    found: dict[str, tuple[int, np.dtype[Any]]] = {}
    for name, (kind, offset, *_) in (dtype.fields or {}).items():
        if kind.fields:
            found |= scalar_fields(kind, start + offset)
        elif not kind.shape:
            found[name] = start + offset, kind
    return found


def reader(dtype: np.dtype[np.void], names: list[str]) -> Reader:
    """Reads scalar fields from a record's bytes, faster than NumPy. Name them in the record's order."""
    layout = "="
    for offset, kind in map(scalar_fields(dtype).__getitem__, names):
        layout += f"{offset - struct.calcsize(layout)}x{kind.char}"
    return struct.Struct(layout).unpack_from
