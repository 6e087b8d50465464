"""Vectorises the allocation of memory of which each lane has its own.

One block, N times as large, serves all lanes, unless they must be freed apart.
"""

from math import prod
from typing import cast

from xdsl.dialects.builtin import i8, i64
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.memory_model import ObjectKind
from xad.dialects.ad.internal import TapeDeferOp
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.op_info import canonical_name, integer_of, integer_property
from xad.dialects.ops import FuncOp
from xad.dialects.types import POINTER, contents, is_memref, is_plain_memref, shape
from xad.engine.batch.shape_analysis import Unvectorisable, VectorisationUnit
from xad.engine.batch.writer import Writer
from xad.ir.descriptors import bytes_of, data_of, memref_at, sizes_of
from xad.ir.lanes import VectorShape, WideValue
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import zeroed_global
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.sweeps import Forward

CACHE_LINE = 64
_MALLOC_ALIGNMENT = 16
_MOST_ON_STACK = 1 << 15
"""In bytes. A larger block comes from the heap, since N times the primal's stack may not fit."""


def write_allocation(w: Writer, op: Operation) -> bool:
    """Writes the op if it makes, names or frees one block for all lanes. Returns whether it did."""
    if name := w.unit.own_global(op):
        return _global(w, op, name)
    if rule := w.unit.own_allocation(op):
        if w.layout.shape(op.results[0]) is VectorShape.VARYING:
            return _allocate_apart(w, op, rule)
        return _allocate(w, op, rule)
    rule = w.unit.rule(op)
    if isinstance(rule, ReleaseRule) and w.layout.size(pointer := op.operands[rule.pointer]):
        (memory,) = w.wide(pointer).parts
        if isinstance(op, TapeDeferOp):
            w.b.like(op, [w.value(op.tape), memory])
        else:
            free(w.b, w.unit, data_of(w.b, memory) if is_memref(memory.type) else memory)
        return True
    return False


def allocate(
    b: Builder, unit: VectorisationUnit, size: SSAValue, alignment: int = CACHE_LINE
) -> SSAValue:
    """Writes an allocation on the heap, which stops the program if it fails."""
    arguments = b.constant(alignment), _round(b, size, alignment)
    (memory,) = call_runtime(b, unit.symbols, "aligned_alloc", arguments, POINTER)
    is_lost = b.arith("andi", b.compare("eq", memory, b.zero(POINTER)), b.compare("ne", size, 0))
    b.abort_if(is_lost, f"error: there is no memory left for {unit.width} lanes")
    return memory


def allocate_lines(
    b: Builder, unit: VectorisationUnit, size: SSAValue
) -> tuple[SSAValue, SSAValue]:
    """Writes an allocation, and returns the block to free and the first cache line in it.

    If asked for more than its usual alignment, glibc is slow, and does not reuse the block.
    """
    block = allocate(b, unit, b.exact("addi", size, CACHE_LINE), _MALLOC_ALIGNMENT)
    negated = b.arith("subi", b.constant(0), b.resize(block, i64))
    return block, b.offset(block, b.arith("andi", negated, CACHE_LINE - 1))


def free(b: Builder, unit: VectorisationUnit, memory: SSAValue) -> None:
    call_runtime(b, unit.symbols, "free", [memory])


def _known_size(size: SSAValue) -> int | None:
    """Returns the value of a product of constants, or else None."""
    if (number := integer_of(size)) is not None or not isinstance(size, OpResult):
        return number
    if canonical_name(size.op) not in ("arith.muli", "arith.extui", "arith.index_cast"):
        return None
    factors = [_known_size(x) for x in size.op.operands]
    return None if None in factors else prod(cast(list[int], factors))


def _rounded(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def _round(b: Builder, size: SSAValue, alignment: int) -> SSAValue:
    """Writes a size rounded up to a multiple of `alignment`."""
    if (known := _known_size(size)) is not None:
        return b.constant(_rounded(known, alignment))
    return b.arith("andi", b.arith("addi", size, alignment - 1), -alignment)


def _define(w: Writer, result: SSAValue, memory: SSAValue, sizes: Values, stride: SSAValue) -> bool:
    """Makes `result` a block whose lanes are interleaved, or else `stride` bytes apart."""
    first = memref_at(w.b, memory, result.type, sizes) if is_memref(result.type) else memory
    shape = w.layout.shape(result)
    parts = [first, stride] if shape is VectorShape.STRIDED else [first]
    w.define(result, WideValue(result.type, shape, parts))
    return True


def _allocate_apart(w: Writer, op: Operation, rule: AllocationRule) -> bool:
    """Writes a stack allocation once for each lane, since a loop would give them all one slot."""
    if rule.origin is not ObjectKind.STACK or any(map(w.layout.shape, op.operands)):
        return False
    made = [w.b.like(op, w.values(op.operands)) for _ in range(w.unit.width)]
    w.define(op.results[0], w.lanes.gather(w.b, [each.results[0] for each in made]))
    return True


def _allocate(w: Writer, op: Operation, rule: AllocationRule) -> bool:
    """Writes the allocation of one block for all lanes."""
    b = w.b
    (result,) = op.results
    sizes: list[SSAValue] = []
    extent = rule.extent(op, cast(Forward, w))
    if is_memref(result.type):
        if not is_plain_memref(result.type):
            raise Unvectorisable(op, "allocates a memref that has a layout")
        sizes = sizes_of(b, result.type, extent)
        extent = [bytes_of(b, result.type, sizes)]
    alignment = max(rule.alignment(op), CACHE_LINE)
    stride = _round(b, extent[0], rule.alignment(op))
    total = _round(b, b.arith("muli", stride, w.unit.width), alignment)
    known = integer_of(total)
    is_outermost = isinstance(op.parent_op(), FuncOp)
    is_large = is_outermost and (known is None or known > _MOST_ON_STACK)
    if rule.origin is ObjectKind.TAPE:
        operands = w.value(op.operands[0]), total
        memory = b.value("ad.tape_alloc", operands, POINTER, alignment=integer(alignment))
    elif rule.origin is ObjectKind.STACK and not is_large:
        memory = b.alloca(total, alignment)
    else:
        memory = allocate(b, w.unit, total, alignment)
        if rule.origin is ObjectKind.STACK:
            w.heap.append(memory)
        else:
            b.clear(memory, total)  # The allocator that this stands for may zero.
    return _define(w, result, memory, sizes, stride)


def _global(w: Writer, op: Operation, name: str) -> bool:
    """Writes the address of a global that has room for all lanes, and makes that if need be."""
    b = w.b
    symbols = w.unit.symbols
    (result,) = op.results
    if w.layout.shape(result) is VectorShape.VARYING:
        raise Unvectorisable(op, "keeps a derivative in a global, inside another derivative")
    if name in w.unit.lane_arrays:
        return _define(w, result, b.address(name), [], b.constant(w.unit.lane_arrays[name]))
    variable = symbols[name]
    if is_memref(result.type):
        size = prod(shape(result.type)) * size_of(contents(result.type))
    else:
        size = size_of(variable.properties["global_type"])
    alignment = max(integer_property(variable, "alignment"), CACHE_LINE)
    stride = _rounded(size, alignment)
    wide = f"{name}_lanes"
    if wide not in symbols:
        kept = {n: value for n, value in variable.properties.items() if n == "thread_local_"}
        type = LLVMArrayType(stride * w.unit.width, i8)
        symbols.add(zeroed_global(wide, type, alignment=integer(alignment), **kept))
    sizes = sizes_of(b, result.type, ()) if is_memref(result.type) else []
    return _define(w, result, b.address(wide), sizes, b.constant(stride))
