"""A scratch array on a kernel's stack. Kernels cannot allocate, since they count no references."""

# mypy: allow-untyped-calls

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic
from numba.np.arrayobj import make_array, populate_array
from numpy.typing import NDArray


def stack_zeros(dtype: type[np.generic], *shape: int) -> Callable[[], NDArray[Any]]:
    """A function for kernels that gives a zeroed array. It is freed with its caller, so never return it."""
    like = np.zeros(shape, dtype)
    kind: types.Array = numba.typeof(like)

    def build(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        cells = cgutils.alloca_once(builder, context.get_data_type(kind.dtype), like.size)
        cgutils.memset(builder, cells, cgutils.intp_t(like.nbytes), 0)
        array = make_array(kind)(context, builder)
        sizes, strides = ([*map(cgutils.intp_t, numbers)] for numbers in (shape, like.strides))
        populate_array(array, cells, sizes, strides, itemsize=like.itemsize, meminfo=None)
        return array._getvalue()

    return cast(Callable[[], NDArray[Any]], intrinsic(lambda _typing: (kind(), build)))
