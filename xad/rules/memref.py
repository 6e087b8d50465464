"""The rules for the `memref` dialect's allocations and copies.

Its loads and stores are in `accesses.py`, and its views in `data_movement.py`.
"""

from xdsl.dialects.builtin import MemRefType, i32
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ObjectKind
from xad.dialects.build import Builder, Values, array
from xad.dialects.types import INDEX, contents, shape, stored_size
from xad.ir.arrays import Size, dimensions, for_each_index, load, multiply, slicing
from xad.ir.symbols import Symbols
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Forward


def clear_memref(memref: SSAValue, b: Builder) -> None:
    """Writes loops that zero every element."""
    zero = b.zero(contents(memref.type))
    for_each_index(
        b, dimensions(b, memref), lambda b, at: b.op("memref.store", (zero, memref, *at))
    )


def _copy(source: SSAValue, target: SSAValue, sizes: Values, b: Builder) -> None:
    """Writes loops that copy the elements within `sizes`."""

    def copy_one(b: Builder, at: Values) -> None:
        value = b.value("memref.load", (source, *at), contents(source.type))
        b.op("memref.store", (value, target, *at))

    for_each_index(b, sizes, copy_one)


class MemRefAllocationRule(AllocationRule):
    """The rule for a new memref, whose operands are its dynamic sizes."""

    def factors(self, op: Operation) -> tuple[SSAValue | int, ...]:
        type = op.results[0].type
        return *op.operands, *(n for n in shape(type) if n >= 0), stored_size(contents(type))

    def extent(self, op: Operation, s: Forward) -> Values:
        return s.values(op.operands)

    def clear(self, memory: SSAValue, extent: Values, b: Builder) -> None:
        clear_memref(memory, b)


RULES.add(MemRefAllocationRule(ObjectKind.HEAP), "memref.alloc")
RULES.add(MemRefAllocationRule(ObjectKind.STACK), "memref.alloca")
RULES.add(ReleaseRule(), "memref.dealloc")


@expands("memref.copy")
def _copy_elements(op: Operation, b: Builder, _: Symbols) -> Values:
    _copy(op.operands[0], op.operands[1], dimensions(b, op.operands[0]), b)
    return []


@expands("memref.realloc")
def _reallocate(op: Operation, b: Builder, _: Symbols) -> Values:
    """Expands into a new memref and a copy, since the reverse sweep may still want the old one."""
    old, *sizes = op.operands
    new = b.value(
        "memref.alloc", sizes, op.results[0].type, operandSegmentSizes=array(i32, len(sizes), 0)
    )
    _copy(old, new, [b.arith("minsi", *dimensions(b, old), *dimensions(b, new))], b)
    b.op("memref.dealloc", (old,))
    return [new]


@expands("memref.reshape")
def _reshape(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Expands into a view that takes its sizes as values rather than from memory.

    The view may be made again in the reverse sweep, when its list of sizes is long gone.
    """
    (source, listed), type = op.operands, op.results[0].type
    if not isinstance(type, MemRefType):
        return None
    axes = enumerate(shape(type))
    sizes = [n if n >= 0 else b.resize(load(b, listed, [axis]), INDEX) for axis, n in axes]
    strides: list[Size] = [1] * len(sizes)
    for axis in range(len(sizes) - 1, 0, -1):
        strides[axis - 1] = multiply(b, sizes[axis], strides[axis])
    return [slicing(b, "memref.reinterpret_cast", [source], [[0], sizes, strides], type)]
