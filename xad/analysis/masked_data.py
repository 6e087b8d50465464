"""Finds the products through which an infinity or a NaN in the data could spoil a derivative.

Programs use such numbers for a bound that is absent, or for an observation that is missing, and
then *mask* what they make of them:

    fmin(3 * x, upper * x)                                 // A minimum passes over it.
    erf(upper * x)                                         // The function has a finite limit.
    y[i] = x * observed[i]; ... if (has[i]) sum += y[i];   // A branch does not use it.

The masked value's adjoint is zero, and its partials are not finite, so their products need guards.
To guard every product would cost some kernels half their speed.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from math import isfinite

from xdsl.ir import Operation, SSAValue

from xad.analysis.activity import Activities
from xad.analysis.points_to import Node
from xad.dialects.functions import callee_name
from xad.dialects.op_info import canonical_name, constant_of
from xad.dialects.ops import IfOp, LoadOp, LoopOp, defining_op
from xad.dialects.types import holds_float, is_float
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.walk import operations

_HAS_FINITE_LIMIT = re.compile(r"(\w+\.)?(tanh|atan|erfc?|exp(2|10|m1)?)[fl]?")
_CHOOSES = re.compile(r"(\w+\.|f)(max|min)\w*|fdim[fl]?")


class MaskedData:
    """Answers which products of one request need a guard because of its data."""

    def __init__(self, facts: Activities) -> None:
        self._facts = facts
        data = list(self._data())
        self._from_data = facts.after(data)
        # Every value of a network comes from data and ends in `tanh` or the like. So a limit counts
        # only for formulas of the data, and not for what has been through memory or a loop's sum.
        self._formulas = reachable(data, self._uses_in_formulas)
        ops = facts.memory.program.owner
        self._passed_over = self._before(map(_passed_over_by, ops), self._from_data)
        self._saturated = self._before(map(_saturating_operands, ops), self._formulas)

    def may_mask(self, result: SSAValue, factor: SSAValue) -> bool:
        """Returns whether a result's adjoint may be zero while data makes a factor not finite."""
        if result in self._passed_over and factor in self._from_data:
            return True
        return result in self._saturated and factor in self._formulas

    def is_saturated(self, operand: SSAValue, op: Operation) -> bool:
        """Returns whether an op may meet an infinite tangent of this operand with a zero slope."""
        return operand in self._formulas and operand in _saturating_operands(op)

    def _before(
        self, masked: Iterable[Iterable[SSAValue]], at_risk: Collection[Node]
    ) -> Collection[Node]:
        active = self._facts.active
        return self._facts.before(x for xs in masked for x in xs if x in at_risk and x in active)

    def _uses_in_formulas(self, node: Node) -> Iterator[Node]:
        for later in self._facts.memory.successors.get(node, ()):
            if isinstance(later, SSAValue) and not defining_op(later, LoopOp):
                yield later

    def _data(self) -> Iterator[SSAValue]:
        """Yields the inactive floats that the request is given, loads, or spells as not finite."""
        program = self._facts.memory.program
        given = list[SSAValue](program.root.body.args)
        for op in program.owner:
            floats = (x for x in op.results if is_float(x.type))
            given += (
                x for x in floats if isinstance(op, LoadOp) or not isfinite(constant_of(x) or 0)
            )
        return (x for x in given if holds_float(x.type) and x not in self._facts.varied)


def _name(op: Operation) -> str:
    return callee_name(op) or canonical_name(op)


def _saturating_operands(op: Operation) -> Collection[SSAValue]:
    """Returns the operands that may be infinite while the result is finite."""
    if canonical_name(op) == "arith.divf":
        return op.operands[1:]
    return op.operands if _HAS_FINITE_LIMIT.fullmatch(_name(op)) else ()


def _passed_over_by(op: Operation) -> Iterable[SSAValue]:
    """Returns the values that an op may keep from having any effect."""
    if isinstance(op, IfOp):
        return _used_conditionally(op) if _is_mask(op) else ()
    return op.operands if _CHOOSES.fullmatch(_name(op)) else ()


def _is_mask(branch: IfOp) -> bool:
    """Returns whether a branch picks among values, and does not just test a loop's bounds."""
    arms = [region.block for region in branch.regions]
    if any(isinstance(op, LoopOp) for arm in arms for op in arm.ops):
        return False
    loop = loops.enclosing_loop(branch)
    if loop and loops.is_inside(branch.condition, loop):
        return True
    return not any(isinstance(op, LoopOp) for arm in arms for op in operations(arm))


def _used_conditionally(branch: IfOp) -> Iterator[SSAValue]:
    """Yields the values that were computed before a branch, and that an arm uses or loads."""
    inside = set[SSAValue]()
    for region in branch.regions:
        for op in operations(region.block):
            yield from (x for x in op.operands if x not in inside)
            inside.update(op.results)
            for nested in op.regions:
                inside.update(argument for block in nested.blocks for argument in block.args)
            if isinstance(op, LoadOp):
                yield op.result
