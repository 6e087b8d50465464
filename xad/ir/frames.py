"""Lays values of any type out in a block of memory, each on an 8-byte boundary."""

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
    """Returns the offset of each value, and last that of the end."""
    return list(accumulate(map(slot_size, types), initial=start))
