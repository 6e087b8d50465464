"""Finds the loads of elements that are final, in an array that is still being written.

A factorisation in place reads the rows that it has finished while it writes the others. The
points-to graph sees only that the matrix is written after it is read. The dependence test shows
that no store is to an element that such a load has read, so the reverse sweep can load it again.
"""

from collections.abc import Iterator, Sequence
from typing import cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.dependences import (
    DEPENDENT,
    Dependence,
    Dependences,
    Reference,
    references,
    union,
)
from xad.analysis.memory_model import Access
from xad.analysis.overwrites import MOST_WRITES
from xad.analysis.program_view import RequestView
from xad.dialects.ops import LoadOp
from xad.ir import loops


def overwritten_elements(
    dependences: Dependences, read: Access, writes: Sequence[Access], site: Operation | None
) -> Dependence:
    """Returns whether one of these writes may overwrite what a load has read.

    Writes count only until `site` allocates the memory anew.
    """
    view, evolution = cast(RequestView, dependences.view), dependences.evolution
    load, program = read.op, view.memory.program
    if not (isinstance(load, LoadOp) and view.loops_around(load)) or len(writes) > MOST_WRITES:
        return DEPENDENT
    runs_once = len(program.root.sites) == 1 and not program.is_concurrent
    if view.outermost_block(load) is not program.root.body or not runs_once or view.is_forked(load):
        return DEPENDENT
    fixed = view.loops_around(site) if site else ()
    source = Reference(load, load.ptr, load.indices, cast(int, read.size), writes=False)

    def is_repeated(store: Operation, pointer: SSAValue) -> bool:
        """Returns whether the outermost loop round both accesses goes over the same elements again.

        Most arrays are refilled by each step of such a loop, which takes no solver to see.
        """
        common = dependences.common_loops(load, store) or ()
        addresses = [evolution[source.pointer], evolution[pointer]]
        counts = (evolution[x] for loop in view.loops_around(load)[1:] for x in loops.control(loop))
        parts = [*addresses, *counts]
        free = [evolution.induction_atom(loop) for loop in common if loop not in fixed]
        return bool(free) and not any(free[0] in part.atoms for part in parts)

    def answers() -> Iterator[Dependence]:
        for write in writes:
            targets = [each for each in references(write.op) or () if each.writes]
            if not targets or view.is_forked(write.op) or is_repeated(write.op, targets[0].pointer):
                yield DEPENDENT
            else:
                yield dependences.later(source, targets[0], fixed)

    return union(answers())
