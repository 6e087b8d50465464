"""Plain arrays that lie in memory as a traced array would, so that NumPy can tell its views.

A `twin` gives the strides, and None stands for C's.
"""

from itertools import pairwise
from math import prod

import numpy as np
from numpy.lib.stride_tricks import as_strided

from xad.api.signatures.signature import Array, DType, Shape


def _steps(array: Array) -> list[tuple[int, int]]:
    """The absolute stride and the size of each dimension that has several elements."""
    pairs = zip(array.strides, array.shape, strict=True)
    return [(abs(stride), size) for stride, size in pairs if size > 1]


def is_row_major(array: Array) -> bool:
    """Whether what NumPy computes from such arrays alone is in C's order."""
    if array.flags.c_contiguous:
        return True
    return all(outer > inner > 0 for (outer, _), (inner, _) in pairwise(_steps(array)))


def blank(shape: Shape, dtype: DType, twin: Array | None) -> Array:
    """An array of zeros, whose dimensions are nested as those of `twin` are."""
    if twin is None or not twin.size:
        return np.zeros(shape, dtype)
    repeats_nothing = tuple(slice(None) if stride else slice(1) for stride in twin.strides)
    return np.broadcast_to(np.zeros_like(twin[repeats_nothing], dtype), shape)


def _is_writable_layout(twin: Array) -> bool:
    """Whether each element has whole words of its own, as it has not in a sliding window."""
    extent = twin.itemsize
    for stride, size in sorted(_steps(twin)):
        if stride < extent or stride % twin.itemsize:
            return False
        extent += stride * (size - 1)
    return True


def positions(shape: Shape, twin: Array | None) -> Array:
    """The position of each element in C's order."""
    numbers = np.arange(prod(shape)).reshape(shape)
    if twin is None or twin.flags.c_contiguous:
        return numbers
    if _is_writable_layout(twin):
        strides = [stride // twin.itemsize for stride in twin.strides]
        spans = [stride * (size - 1) for stride, size in zip(strides, shape, strict=True)]
        room = np.empty(1 + sum(map(abs, spans)), numbers.dtype)
        start = -sum(span for span in spans if span < 0)
        found = as_strided(room[start:], shape, [stride * room.itemsize for stride in strides])
    else:  # With a gap after each element, it is not contiguous either.
        found = np.empty((*shape, 2), numbers.dtype)[..., 0]
    found[...] = numbers
    return found
