"""Prefetches the next row of each array, where a reverse sweep takes the rows in descending order.

    for (k = rows - 1; k >= 0; k--)
      for (j = 0; j < n; j += 8) { prefetch(&a[k - 1][j]); ... a[k][j : j + 8] ... }

The processor follows addresses that rise, or that fall. It loses track of rows that each rise but
follow each other downwards, and then a long body waits for one array after another. It also
cannot follow all the arrays of a fused loop, which has those of both sweeps.
"""

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import SSAValue

from xad.analysis.polynomials import Polynomial
from xad.dialects.build import Builder, integer
from xad.dialects.marks import Mark
from xad.dialects.ops import AccessOp
from xad.ir import loops
from xad.ir.slices import SliceCloner, Slicer
from xad.transforms.loop_versioning import ConditionWriter
from xad.transforms.vectorise.shapes import Layout, LoopShapes

_SHORTEST_BODY = 60
"""In ops. A shorter loop would feel the prefetches, and takes its groups in descending order."""


def row_distances(shapes: LoopShapes, b: Builder) -> dict[AccessOp, SSAValue]:
    """Writes, for one access to each row that needs it, the bytes from there to the next row."""
    loop, evolution = shapes.loop, shapes.evolution
    outer = loops.enclosing_loop(loop)
    if outer is None or not shapes.memory.is_innermost or len(shapes.memory.ops) < _SHORTEST_BODY:
        return {}
    is_known, ahead = Slicer.out_of(loop).can_compute, SliceCloner.out_of(loop, b)
    writer = ConditionWriter(b, lambda atom: b.resize(ahead(evolution.definitions[atom]), i64))
    rows = dict[Polynomial, tuple[AccessOp, Polynomial]]()
    from_index = Slicer.out_of(loop, [loops.induction_variable(loop)]).can_compute
    for access in shapes.memory.accesses:
        address = evolution[access.ptr]
        step = evolution.step(address, outer)
        if not (step and step.terms and shapes.layout(access) is Layout.ASCENDING):
            continue
        if step.leading_term[1] > 0 and Mark.FUSED not in outer.attributes:
            continue
        if from_index(access.ptr) and all(is_known(evolution.definitions[x]) for x in step.atoms):
            rows.setdefault(address - address.offset, (access, step))
    # Of the rows of a stencil, only the one in front is new.
    starts = set(rows)
    return {
        access: writer.polynomial(step)
        for start, (access, step) in rows.items()
        if start + step - step.offset not in starts - {start}
    }


def prefetch(b: Builder, pointer: SSAValue, distance: SSAValue) -> None:
    read, into_every_level, data = (integer(code, i32) for code in (0, 3, 1))
    ahead = b.displace(pointer, distance)
    b.op("llvm.intr.prefetch", [ahead], rw=read, hint=into_every_level, cache=data)
