"""Makes plain arrays that lie in memory as a traced array would, so that NumPy can tell its views.

A `template` gives the strides, and None stands for C's order.
"""

from itertools import pairwise
from math import prod

import numpy as np
from numpy.lib.stride_tricks import as_strided

from xad.api.signatures.signature import Array, DType, Shape


def _steps(array: Array) -> list[tuple[int, int]]:
    """Returns the absolute stride and the size of each dimension that has several elements."""
    pairs = zip(array.strides, array.shape, strict=True)
    return [(abs(stride), size) for stride, size in pairs if size > 1]


def is_row_major(array: Array) -> bool:
    """Returns whether what NumPy computes from such arrays alone is in C's order."""
    if array.flags.c_contiguous:
        return True
    return all(outer > inner > 0 for (outer, _), (inner, _) in pairwise(_steps(array)))


def blank(shape: Shape, dtype: DType, template: Array | None) -> Array:
    """Returns an array of zeros whose dimensions are nested as those of `template` are."""
    if template is None or not template.size:
        return np.zeros(shape, dtype)
    repeats_nothing = tuple(slice(None) if stride else slice(1) for stride in template.strides)
    return np.broadcast_to(np.zeros_like(template[repeats_nothing], dtype), shape)


def _is_writable_layout(template: Array) -> bool:
    """Returns whether each element has memory of its own, unlike in a sliding window."""
    extent = template.itemsize
    for stride, size in sorted(_steps(template)):
        if stride < extent or stride % template.itemsize:
            return False
        extent += stride * (size - 1)
    return True


def positions(shape: Shape, template: Array | None) -> Array:
    """Returns the position of each element in C's order, in an array laid out as `template` is."""
    numbers = np.arange(prod(shape)).reshape(shape)
    if template is None or template.flags.c_contiguous:
        return numbers
    if _is_writable_layout(template):
        strides = [stride // template.itemsize for stride in template.strides]
        spans = [stride * (size - 1) for stride, size in zip(strides, shape, strict=True)]
        room = np.empty(1 + sum(map(abs, spans)), numbers.dtype)
        start = -sum(span for span in spans if span < 0)
        found = as_strided(room[start:], shape, [stride * room.itemsize for stride in strides])
    else:  # With a gap after each element, it is not contiguous either.
        found = np.empty((*shape, 2), numbers.dtype)[..., 0]
    found[...] = numbers
    return found
