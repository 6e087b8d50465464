"""Lays out a *frame*: a block of memory that holds values of any type, each on an 8-byte boundary.

The tape saves values in frames, and outlined code gets its arguments from one. A *slot* here is the
place of one value in a frame, and not a push with its pop.
"""

from collections.abc import Iterable
from itertools import accumulate

from xdsl.ir import Attribute

from xad.dialects.layout import size_of
from xad.ir.descriptors import storable

WORD = 8


def slot_size(type: Attribute) -> int:
    """Returns the bytes that a value takes, rounded up to whole words."""
    return (size_of(storable(type)) + WORD - 1) // WORD * WORD


def slot_offsets(types: Iterable[Attribute], start: int = 0) -> list[int]:
    """Returns the offset of each value, from `start` on, and then the offset of the frame's end."""
    return list(accumulate(map(slot_size, types), initial=start))
