"""Cuts a large generic op on memrefs into parts, which the cores share.

A part is a span of one loop. Where the op sums along that loop, each part has sums of its own, and
they are added up afterwards:

    scf.parallel (%part) { for i in span(%part): for j: y[i, j] = ...; sums[%part, j] += ... }
    for part: for j: total[j] += sums[part, j]

The number of parts follows from the op's sizes alone, so its result is the same on any number of
threads. `runtime/bodies/workers.h` runs them.
"""

from collections.abc import Callable, Sequence
from math import prod
from typing import cast

from xdsl.dialects.builtin import MemRefType, UnitAttr, i32
from xdsl.ir import Operation, Region, SSAValue

from xad.analysis.reductions import additions_to
from xad.dialects.affine_maps import plain_axes, projection
from xad.dialects.build import Builder, array, erase
from xad.dialects.flags import allows
from xad.dialects.functions import enclosing_function
from xad.dialects.names import PARTS
from xad.dialects.op_info import is_transcendental
from xad.dialects.ops import StructuredOp
from xad.dialects.types import INDEX, contents, is_array, shape
from xad.ir.arrays import Size, allocate, as_index, multiply
from xad.ir.generics import Generic, Operand, assign, new_generic, whole, write
from xad.ir.linalg_to_loops import Span, write_nest
from xad.transforms.arrays.buffers import subview
from xad.transforms.arrays.fusion import is_matrix_product

_MOST_PARTS = 64
"""This agrees with runtime/bodies/workers.h."""
_LEAST_WORK = 1 << 20
"""The least work in a part, in ops on one element. In vector code that is about 10 microseconds."""
_ACCESS_WORK, _MATHS_WORK = 4, 40
_FEWEST_TRIPS, _FEWEST_INNER_TRIPS = 4, 1024
"""The lengths from which an outer loop, and the innermost, are worth cutting."""
_LARGEST_SHARE_OF_SUMS = 1 / 16
"""The most elements that the parts' own sums may have, for each iteration of the op."""

WritePart = Callable[[Builder, Generic, Span | None], None]


def share_among_threads(
    b: Builder, generic: Generic, loops: Sequence[int], write_part: WritePart
) -> None:
    """Builds an op with `write_part`, and cuts it along one of `loops` if that pays.

    `loops` are listed from the outside in.
    """
    trips = generic.trips(b)
    loop = _loop_to_cut(generic, loops, trips)
    count = 1 if loop is None else _count_of_parts(b, generic, trips, loop)
    if loop is None or count == 1:
        write_part(b, generic, None)
        return

    sums = {out: _cleared_sums(b, out, cast(int, count)) for out in _summed_along(generic, loop)}
    inner = b.nested([INDEX])
    (part,) = inner.block.args
    outs = [out.at(_row(inner, sums[out], part)) if out in sums else out for out in generic.outs]
    own = new_generic(inner, generic.ins, outs, generic.op.regions[0].clone())
    write_part(inner, Generic(own), _span(inner, loop, trips[loop], part, count))
    erase(own)
    inner.op("scf.reduce")
    bounds = [as_index(b, n) for n in (0, count, 1)]
    sizes = array(i32, 1, 1, 1, 0)
    team = b.op("scf.parallel", bounds, (), [Region(inner.block)], operandSegmentSizes=sizes)
    team.attributes[PARTS] = UnitAttr()
    for out, rows in sums.items():
        rank = len(shape(rows.type))
        total = Operand(out.value, projection(rank, range(1, rank)))
        _as_loops(write(b, [whole(rows)], total, lambda b, x, old: b.arith("addf", old, x)))
        b.op("memref.dealloc", [rows])


def _loop_to_cut(generic: Generic, loops: Sequence[int], trips: Sequence[Size]) -> int | None:
    """Returns the outermost loop whose iterations can be shared out, if any."""
    if not _is_free_to_fork(generic):
        return None
    is_static = all(isinstance(size, int) for size in trips)
    for loop in loops:
        size = trips[loop]
        is_innermost = len(loops) == generic.rank and loop == loops[-1]
        fewest = _FEWEST_INNER_TRIPS if is_innermost else _FEWEST_TRIPS
        if isinstance(size, int) and size < fewest:
            continue
        summed = _summed_along(generic, loop)
        if not summed or (is_static and all(_can_sum_in_parts(generic, x, trips) for x in summed)):
            return loop
    return None


def _is_free_to_fork(generic: Generic) -> bool:
    """Returns whether an op has no effects but its outputs, and is in no parallel region yet."""
    around = generic.op.parent_op()
    while isinstance(around, StructuredOp):
        around = around.parent_op()
    is_serial = around is enclosing_function(generic.op)
    return is_serial and generic.is_pure and not generic.has_recurrence


def _summed_along(generic: Generic, loop: int) -> list[Operand]:
    """Returns the outputs of which several iterations of `loop` may write one element."""
    return [out for out in generic.outs if loop not in plain_axes(out.map)]


def _can_sum_in_parts(generic: Generic, out: Operand, trips: Sequence[Size]) -> bool:
    adding = additions_to(generic, generic.outs.index(out))
    sizes = shape(out.value.type)
    room = prod(cast(Sequence[int], trips)) * _LARGEST_SHARE_OF_SUMS
    fits = min(sizes, default=1) > 0 and prod(sizes) * _MOST_PARTS <= room
    return fits and bool(adding) and all(allows(op, "reassoc") for op in adding)


def _count_of_parts(b: Builder, generic: Generic, trips: Sequence[Size], loop: int) -> Size:
    work: Size = _work_of_iteration(generic)
    if all(isinstance(size, int) for size in trips):
        work *= prod(cast(Sequence[int], trips))
        most = min(max(work // _LEAST_WORK, 1), cast(int, trips[loop]), _MOST_PARTS)
        # A power of two is shared evenly by the usual numbers of cores.
        return 1 << most.bit_length() - 1
    # In a loop, an op of unknown size may be so small that even asking for workers would show.
    if isinstance(generic.op.parent_op(), StructuredOp) or not generic.inner:
        return 1
    for size in trips:
        work = multiply(b, work, size)
    repaid = b.arith("divui", as_index(b, work), _LEAST_WORK)
    return b.arith("minui", b.arith("maxui", repaid, 1), _MOST_PARTS)


def _work_of_iteration(generic: Generic) -> int:
    if is_matrix_product(generic):
        return 1
    arrays = [operand for operand in generic.operands if is_array(operand.value.type)]
    computing = (op for op in generic.inner if op.operands)
    return _ACCESS_WORK * len(arrays) + sum(
        _MATHS_WORK if is_transcendental(op) else 1 for op in computing
    )


def _span(b: Builder, loop: int, trips: Size, part: SSAValue, count: Size) -> Span:
    """Builds the iterations of one part. Their number is a constant, if it can be."""
    if isinstance(trips, int) and isinstance(count, int) and trips % count == 0:
        length = as_index(b, trips // count)
        return Span(loop, b.exact("muli", part, length), length)
    start, end = (
        b.arith("divui", b.exact("muli", number, as_index(b, trips)), as_index(b, count))
        for number in (part, b.exact("addi", part, 1))
    )
    return Span(loop, start, b.exact("subi", end, start))


def _cleared_sums(b: Builder, out: Operand, count: int) -> SSAValue:
    """Builds a buffer with a zeroed row for each part. Each row has the shape of an output."""
    sizes = [count, *shape(out.value.type)]
    rows = allocate(b, MemRefType(out.scalar, sizes), sizes)
    _as_loops(assign(b, b.constant(-0.0, out.scalar), rows))
    return rows


def _row(b: Builder, rows: SSAValue, part: SSAValue) -> SSAValue:
    _, *sizes = shape(rows.type)
    window = [[part, *[0] * len(sizes)], [1, *sizes], [1] * (1 + len(sizes))]
    return subview(b, rows, window, MemRefType(contents(rows.type), sizes))


def _as_loops(op: Operation) -> None:
    generic = Generic(op)
    write_nest(generic, Builder.at(op), range(generic.rank))
    erase(op)
