"""Sweeps over the body of a generic op, which write its derivative into the body of another.

A body is scalar arithmetic, so the ordinary rules apply to it. There is no tape inside one: the
reverse sweep recomputes what it needs from the operands.
"""

from collections.abc import Callable

from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.decisions import STEERS
from xad.dialects.build import Builder
from xad.dialects.flags import allow
from xad.dialects.op_info import is_transcendental
from xad.dialects.types import holds_float
from xad.ir.generics import Generic, GenericBuilder
from xad.rules.add_adjoints import REORDERABLE, add
from xad.rules.sweeps import DiffContext, Forward, Reverse

Given = Callable[[SSAValue], SSAValue | None]
"""Reads a value of the primal body from an operand, or returns None if it must be recomputed."""


def has_costly_result(generic: Generic) -> bool:
    """Returns whether it is cheaper to read the op's output than to recompute it."""
    source = generic.yielded[0].owner
    return not generic.reduced and isinstance(source, Operation) and is_transcendental(source)


def add_product(b: Builder, x: SSAValue, y: SSAValue, total: SSAValue) -> SSAValue:
    """Writes the body of a contraction of derivatives."""
    return add(b, total, b.arith("mulf", x, y, fastmath=REORDERABLE))


def relax(primal: Generic, op: Operation, context: DiffContext, is_observed: bool) -> None:
    """Lets LLVM approximate a maths op, unless its last bits are observed or decide a test."""
    decides = any(
        any(map(holds_float, inner.operand_types)) and not holds_float(inner.results[0].type)
        for inner in primal.inner
    )
    if context.options.strict_fp or decides:
        return
    if not is_observed and is_transcendental(op) and STEERS not in op.attributes:
        allow(op, "afn")


class TangentSweep(Forward):
    """The forward-mode sweep over a body."""

    def __init__(
        self, outer: Forward, generic: Generic, nest: GenericBuilder, given: Given
    ) -> None:
        super().__init__(outer.context, nest.b)
        self.generic, self.given = generic, given

    def copy(self, op: Operation) -> Operation:
        new = super().copy(op)
        relax(self.generic, new, self.context, is_observed=False)
        if known := self.given(op.results[0]):
            self.primals[op.results[0]] = known
        return new


class AdjointSweep(Reverse):
    """The reverse sweep over a body, which recomputes the primal values that it needs."""

    def __init__(
        self, outer: Reverse, generic: Generic, nest: GenericBuilder, given: Given
    ) -> None:
        super().__init__(outer.first, nest.b, outer.tape)
        self.generic = generic
        self.given = given
        self._known: dict[SSAValue, SSAValue] = {}

    def value(self, primal: SSAValue) -> SSAValue:
        if known := self._known.get(primal) or self.given(primal):
            return known
        assert isinstance(primal, OpResult)
        again = self.b.like(primal.op, self.values(primal.op.operands))
        relax(self.generic, again, self.context, is_observed=False)
        self._known |= zip(primal.op.results, again.results, strict=True)
        return self._known[primal]

    def of(self, argument: SSAValue, seed: SSAValue) -> SSAValue:
        """Returns the adjoint of an argument of the body, given that of what it yields."""
        self.add_adjoint(self.generic.yielded[0], seed)
        for op in reversed(self.generic.inner):
            self.context.rule(op).adjoint(op, self)
        return self.take_or_zero(argument)
