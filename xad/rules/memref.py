"""The `memref` dialect's allocations and copies. Its loads, stores and views are like any other."""

from collections.abc import Callable

from xdsl.dialects.builtin import i32
from xdsl.ir import Operation, SSAValue

from xad.analysis.cells import Origin
from xad.dialects.build import Builder, Values, array
from xad.dialects.symbols import Symbols
from xad.dialects.types import INDEX, contents, shape, stored_size
from xad.rules.allocation import Allocation, Release
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Forward


def dimensions(memref: SSAValue, b: Builder) -> list[SSAValue]:
    return [
        b.constant(size, INDEX)
        if size >= 0
        else b.value("memref.dim", (memref, b.constant(axis, INDEX)), INDEX)
        for axis, size in enumerate(shape(memref.type))
    ]


def for_each_index(
    b: Builder, sizes: Values, visit: Callable[[Builder, Values], object], outer: Values = ()
) -> None:
    if len(outer) == len(sizes):
        visit(b, outer)
    else:
        b.loop(sizes[len(outer)], lambda b, index: for_each_index(b, sizes, visit, (*outer, index)))


def clear_memref(memref: SSAValue, b: Builder) -> None:
    zero = b.zero(contents(memref.type))
    for_each_index(
        b, dimensions(memref, b), lambda b, at: b.op("memref.store", (zero, memref, *at))
    )


def _copy(source: SSAValue, target: SSAValue, sizes: Values, b: Builder) -> None:
    def copy_one(b: Builder, at: Values) -> None:
        b.op(
            "memref.store",
            (b.value("memref.load", (source, *at), contents(source.type)), target, *at),
        )

    for_each_index(b, sizes, copy_one)


class Buffer(Allocation):
    def factors(self, op: Operation) -> tuple[SSAValue | int, ...]:
        type = op.results[0].type
        return *op.operands, *(n for n in shape(type) if n >= 0), stored_size(contents(type))

    def extent(self, op: Operation, s: Forward) -> Values:
        return s.values(op.operands)

    def clear(self, memory: SSAValue, extent: Values, b: Builder) -> None:
        clear_memref(memory, b)


RULES.add(Buffer(Origin.HEAP), "memref.alloc")
RULES.add(Buffer(Origin.STACK), "memref.alloca")
RULES.add(Release(), "memref.dealloc")


@expands("memref.copy")
def _copy_elements(op: Operation, b: Builder, _: Symbols) -> Values:
    _copy(op.operands[0], op.operands[1], dimensions(op.operands[0], b), b)
    return []


@expands("memref.realloc")
def _reallocate(op: Operation, b: Builder, _: Symbols) -> Values:
    old, *sizes = op.operands
    new = b.value(
        "memref.alloc", sizes, op.results[0].type, operandSegmentSizes=array(i32, len(sizes), 0)
    )
    _copy(old, new, [b.arith("minsi", *dimensions(old, b), *dimensions(new, b))], b)
    b.op("memref.dealloc", (old,))
    return [new]
