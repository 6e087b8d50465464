"""Bounds the trip count of a loop that counts, but that floats may end early.

for (i = 0; i < n; i++) {
  if (d[i] == 0) return i;      // This makes it an `scf.while`, whose count is unknown.
  ...                           // But it repeats at most `n - 1` times.
}
"""

from collections.abc import Iterator
from typing import NamedTuple

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.op_info import OPPOSITE_RELATIONS, integer_of, producer
from xad.dialects.ops import CmpIOp, IfOp, PoisonOp, SelectOp, WhileOp, defining_op
from xad.dialects.types import POINTER, holds_float
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import forwarded_from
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
    for test, outcome in _necessary_tests(again, True):
        if (last := _last_iteration(test, outcome, loop, evolution)) is not None:
            atoms = {atom: evolution.definitions[atom] for atom in last.atoms}
            if not any(loops.is_inside(x, loop) or x.type == POINTER for x in atoms.values()):
                return TripBound(last, atoms)
    return None


def _necessary_tests(condition: SSAValue, outcome: bool) -> Iterator[tuple[CmpIOp, bool]]:
    """Yields the comparisons of integers whose outcomes follow from that of a condition."""
    if test := defining_op(condition, CmpIOp):
        yield test, outcome
    elif (flip := producer(condition, "arith.xori")) and integer_of(flip.operands[1]) == -1:
        yield from _necessary_tests(flip.operands[0], not outcome)
    elif both := producer(condition, "arith.andi" if outcome else "arith.ori"):
        for part in both.operands:
            yield from _necessary_tests(part, outcome)
    elif choice := defining_op(condition, IfOp) or defining_op(condition, SelectOp):
        sides = zip(forwarded_from(condition), (True, False), strict=True)
        possible = [(arm, side) for arm, side in sides if _may_be(arm, outcome)]
        if len(possible) == 1 and choice.condition.type == i1:
            ((arm, side),) = possible
            yield from _necessary_tests(arm, outcome)
            yield from _necessary_tests(choice.condition, side)


def _may_be(condition: SSAValue, outcome: bool) -> bool:
    known = integer_of(condition)
    return not defining_op(condition, PoisonOp) and (known is None or bool(known) == outcome)


def _last_iteration(
    test: CmpIOp, outcome: bool, loop: Operation, evolution: ScalarEvolution
) -> Polynomial | None:
    """Returns the first iteration in which a test of a value that steps by one fails."""
    relation = test.predicate_name[-2:] if outcome else OPPOSITE_RELATIONS[test.predicate_name[-2:]]
    gap, counter = evolution[test.rhs] - evolution[test.lhs], evolution.induction_atom(loop)
    slope = gap.slope(counter)
    if slope is None or slope.constant not in (-1, 1):
        return None
    rises = slope.constant == -1
    distance = gap.at(counter, 0) * (1 if rises else -1)
    if relation in ("ne", "lt" if rises else "gt"):
        return distance
    return distance + 1 if relation == ("le" if rises else "ge") else None
