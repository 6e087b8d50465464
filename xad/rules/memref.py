"""The `memref` dialect's allocations and copies. Its loads, stores and views are like any other."""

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
    zero = b.zero(contents(memref.type))
    for_each_index(
        b, dimensions(b, memref), lambda b, at: b.op("memref.store", (zero, memref, *at))
    )


def _copy(source: SSAValue, target: SSAValue, sizes: Values, b: Builder) -> None:
    def copy_one(b: Builder, at: Values) -> None:
        b.op(
            "memref.store",
            (b.value("memref.load", (source, *at), contents(source.type)), target, *at),
        )

    for_each_index(b, sizes, copy_one)


class MemRefAllocationRule(AllocationRule):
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
    old, *sizes = op.operands
    new = b.value(
        "memref.alloc", sizes, op.results[0].type, operandSegmentSizes=array(i32, len(sizes), 0)
    )
    _copy(old, new, [b.arith("minsi", *dimensions(b, old), *dimensions(b, new))], b)
    b.op("memref.dealloc", (old,))
    return [new]


@expands("memref.reshape")
def _reshape(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """A view may be made again in the reverse sweep, when its list of sizes is long gone."""
    (source, listed), type = op.operands, op.results[0].type
    if not isinstance(type, MemRefType):
        return None
    axes = enumerate(shape(type))
    sizes = [n if n >= 0 else b.resize(load(b, listed, [axis]), INDEX) for axis, n in axes]
    strides: list[Size] = [1] * len(sizes)
    for axis in range(len(sizes) - 1, 0, -1):
        strides[axis - 1] = multiply(b, sizes[axis], strides[axis])
    return [slicing(b, "memref.reinterpret_cast", [source], [[0], sizes, strides], type)]
