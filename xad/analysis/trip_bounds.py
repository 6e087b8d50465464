"""Bounds the trip count of a loop that counts, but that floats may end early.

    for (i = 0; i < n; i++) {
      if (d[i] == 0) return i;      // This makes it an `scf.while`, whose count is unknown.
      ...                           // But it repeats at most `n - 1` times.
    }

The bound comes from a comparison of integers that must hold for the loop to go on.
"""

from typing import NamedTuple

from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.ops import WhileOp
from xad.dialects.types import POINTER, holds_float
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.conditions import Comparison, implied_comparisons
from xad.ir.slices import slice_operands


class TripBound(NamedTuple):
    """The last iteration that a loop can have, counting from 0. If negative, it says nothing."""

    last: Polynomial
    atoms: dict[int, SSAValue]
    """The value of each of its atoms, which is from outside the loop."""


def trip_bound(loop: Operation) -> TripBound | None:
    """Returns the bound of an `scf.while` whose exit depends on floats, if it has one."""
    if not isinstance(loop, WhileOp):
        return None
    (again,) = loops.control(loop)

    def operands(value: SSAValue) -> list[SSAValue]:
        if isinstance(value, OpResult) and loops.is_inside(value, loop):
            return list(slice_operands(value))
        return []

    if not any(holds_float(value.type) for value in reachable([again], operands)):
        return None
    evolution = ScalarEvolution()
    # The test of the count usually comes last, after those for an early exit.
    for test in reversed(list(implied_comparisons(again, True))):
        if (last := _last_iteration(test, loop, evolution)) is not None:
            atoms = {atom: evolution.definitions[atom] for atom in last.atoms}
            if not any(loops.is_inside(x, loop) or x.type == POINTER for x in atoms.values()):
                return TripBound(last, atoms)
    return None


def _last_iteration(
    test: Comparison, loop: Operation, evolution: ScalarEvolution
) -> Polynomial | None:
    """Returns the first iteration in which a test of a value that steps by one fails."""
    gap = evolution[test.rhs] - evolution[test.lhs]
    iteration = evolution.induction_atom(loop)
    slope = gap.slope(iteration)
    if slope is None or slope.constant not in (-1, 1):
        return None
    rises = slope.constant == -1
    distance = gap.at(iteration, 0) * (1 if rises else -1)
    if test.relation in ("ne", "lt" if rises else "gt"):
        return distance
    return distance + 1 if test.relation == ("le" if rises else "ge") else None
