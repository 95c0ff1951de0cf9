"""What the features of every game share.

Features are computed from one seat's knowledge record and nothing else. Each game has a `Position` and a
`Candidate` (one legal move). Both are records of float32 fields, so the code uses names and the network
reads the same memory as a vector. docs/training.md says how to add a field and keep old weights.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, cast

import numpy as np
from numpy.typing import NDArray

from brloh.engine.jit import inner

Real = Annotated[float, np.float32]
Reals = NDArray[np.float32]

Ranges = Mapping[str, tuple[float, float]]  # by a field's name, or by the end of its path, as in `books.held`

real = cast(type[float], np.float32)  # Keeps a kernel's arithmetic in single precision.
_FLAGS = np.array([0, 1], np.float32)
ROUNDING = 1e-5  # how far past the end of its range a computed feature may land, as a share of that end


def column_names(record: np.dtype[np.void]) -> Iterator[str]:
    """The path of each column's field. The items of an array share one."""
    for name in record.names or ():
        kind = record[name]
        paths = [f"{name}.{path}" for path in column_names(kind.base)] or [name]
        yield from paths * (kind.itemsize // kind.base.itemsize)


def bounds_of(record: np.dtype[np.void], ranges: Ranges) -> tuple[Reals, Reals]:
    """The lowest and highest value of each column: the first of the ranges that fits, or else 0 and 1."""
    widened = {name: np.multiply(ends, 1 + ROUNDING) for name, ends in ranges.items()}
    columns = [
        next((ends for name, ends in widened.items() if f".{path}".endswith(f".{name}")), (0, 1))
        for path in column_names(record)
    ]
    low, high = np.array(columns, np.float32).T.copy()
    return low, high


@inner
def wrap(seat: int, seats: int) -> int:
    """`seat % seats` without the slow division, for a seat that is less than one round out of range."""
    return seat + seats * ((seat < 0) - (seat >= seats))


@inner
def flag(condition: int) -> float:
    """1.0 or 0.0. Converting a boolean would compile to a branch, which the cards make unpredictable."""
    value: float = _FLAGS[np.uint8(condition)]
    return value
