"""Lays out a *frame*: a block of memory that holds values of any type, each on an 8-byte boundary.

The tape saves values in frames, and outlined code gets its arguments from one. A *slot* here is the
place of one value in a frame, and not a push with its pop.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import symbol_name
from xad.dialects.layout import size_of
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.symbols import Symbols, inherit_tuning, internal_llvm_function

WORD = 8


def slot_size(type: Attribute) -> int:
    """Returns the bytes that a value takes, rounded up to whole words."""
    return (size_of(storable(type)) + WORD - 1) // WORD * WORD


def slot_offsets(types: Iterable[Attribute], start: int = 0) -> list[int]:
    """Returns the offset of each value, from `start` on, and then the offset of the frame's end."""
    return list(accumulate(map(slot_size, types), initial=start))


def frame_size(values: Values) -> int:
    return slot_offsets(value.type for value in values)[-1]


def store_frame(b: Builder, frame: SSAValue, values: Values) -> None:
    """Writes the stores that fill a frame."""
    for value, offset in zip(values, slot_offsets(x.type for x in values), strict=False):
        b.store(to_storable(b, value), b.offset(frame, offset), WORD)


def add_thunk(
    b: Builder, callee: Operation, leading: Values, types: Sequence[Attribute], symbols: Symbols
) -> str:
    """Adds a function that calls `callee` on values from a frame, and returns its name.

    The block of `b` becomes its body, and the last argument of that block is the frame, which holds
    values of these `types`. The `leading` arguments come before them.
    """
    arguments = list(leading)
    for type, offset in zip(types, slot_offsets(types), strict=False):
        stored = b.load(b.offset(b.block.args[-1], offset), storable(type), WORD)
        arguments.append(from_storable(b, stored, type))
    b.call(callee, arguments)
    b.op("llvm.return")
    name = symbols.unused(f"{symbol_name(callee)}_thunk")
    inherit_tuning(callee, symbols.add(internal_llvm_function(name, b.block)))
    return name
