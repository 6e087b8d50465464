"""Prefetches the next row of each array, while a vector loop goes along the current one.

    for (k = rows - 1; k >= 0; k--)
      for (j = 0; j < n; j += 8) { prefetch(&a[k - 1][j]); ... a[k][j : j + 8] ... }

The processor follows a few long runs of addresses. It loses track of rows that are short, or that
each rise but follow each other downwards, and a derivative has twice the primal's arrays. The next
row is taken to be as far from this one as this is from the last, which serves for row pointers and
the frames of a tape too.
"""

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.polynomials import Polynomial
from xad.dialects.build import Builder, integer
from xad.dialects.ops import AccessOp
from xad.ir import loops
from xad.ir.runtime_calls import scratch
from xad.ir.slices import SliceCloner, Slicer
from xad.transforms.vectorise.shapes import Layout, LoopShapes

_FARTHEST = 1 << 16
"""In bytes. A longer jump is likely to be to another array, and to foretell an address that is not
mapped. Each prefetch of that would walk the page tables."""


def row_distances(shapes: LoopShapes, b: Builder) -> dict[AccessOp, SSAValue]:
    """Writes, for one access to each row that moves, the bytes from there to the next row."""
    loop, evolution = shapes.loop, shapes.evolution
    outer = loops.enclosing_loop(loop)
    if outer is None or not shapes.memory.is_innermost:
        return {}
    index = loops.induction_variable(loop)
    from_index = Slicer.out_of(loop, [index]).can_compute
    rows = dict[Polynomial, AccessOp]()
    for access in shapes.memory.accesses:
        address = evolution[access.ptr]
        moves = evolution.varies_in(address.at(evolution.induction_atom(loop), 0), outer)
        if moves and shapes.layout(access) is Layout.ASCENDING and from_index(access.ptr):
            rows.setdefault(address - address.offset, access)

    def is_new(start: Polynomial) -> bool:
        """Of the rows of a stencil, only the one in front is not in the cache already."""
        step = evolution.step(start, outer)
        return step is None or start + step - step.offset not in rows.keys() - {start}

    at_start = SliceCloner.out_of(loop, b, {index: b.constant(0)})
    return {x: _since_last(b, loop, at_start(x.ptr)) for start, x in rows.items() if is_new(start)}


def _since_last(b: Builder, loop: Operation, pointer: SSAValue) -> SSAValue:
    """Writes how far a pointer has moved since this code last ran, or zero if it has jumped."""
    cell = scratch(Builder.at(loop), 8)
    start = Builder.after_value(cell)
    start.store(start.constant(0), cell)
    address = b.value("llvm.freeze", [b.resize(pointer, i64)])
    distance = b.arith("subi", address, b.load(cell, i64))
    b.store(address, cell)
    is_near = b.compare("ult", b.arith("addi", distance, _FARTHEST), 2 * _FARTHEST)
    return b.select(is_near, distance, b.constant(0))


def prefetch(b: Builder, pointer: SSAValue, distance: SSAValue) -> None:
    read, into_every_level, data = (integer(code, i32) for code in (0, 3, 1))
    ahead = b.displace(pointer, distance)
    b.op("llvm.intr.prefetch", [ahead], rw=read, hint=into_every_level, cache=data)
