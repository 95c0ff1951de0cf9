"""A scratch array on a kernel's stack. Allocating one for each position would slow `Batch` down."""

# mypy: allow-untyped-calls

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic
from numba.np.arrayobj import make_array, populate_array
from numpy.typing import NDArray


def stack_zeros(rows: int, columns: int) -> Callable[[], NDArray[np.float64]]:
    """A function for kernels that gives a zeroed table. It is freed with its caller, so never return it."""
    kind = types.Array(types.float64, 2, "C")

    def build(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        size = 8
        cells = cgutils.alloca_once(builder, context.get_data_type(kind.dtype), rows * columns)
        cgutils.memset(builder, cells, cgutils.intp_t(rows * columns * size), 0)
        table = make_array(kind)(context, builder)
        shape, strides = ([*map(cgutils.intp_t, pair)] for pair in ((rows, columns), (columns * size, size)))
        populate_array(table, cells, shape, strides, itemsize=size, meminfo=None)
        return table._getvalue()

    return cast(Callable[[], NDArray[np.float64]], intrinsic(lambda _typing: (kind(), build)))
