"""Sweeps over the body of a generic op, which write into the body of another."""

from collections.abc import Callable

from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.decisions import STEERS
from xad.dialects.flags import allow
from xad.dialects.op_info import is_transcendental
from xad.dialects.types import holds_float
from xad.ir.generics import Generic, GenericBuilder
from xad.rules.sweeps import DiffContext, Forward, Reverse

Given = Callable[[SSAValue], SSAValue | None]
"""Reads a value of the primal body from an operand, unless it has to be worked out."""


def relax(primal: Generic, op: Operation, context: DiffContext, is_seen: bool) -> None:
    """Frees the maths of a copy of the primal op, unless a branch may turn on its last bits."""
    decides = any(
        any(map(holds_float, inner.operand_types)) and not holds_float(inner.results[0].type)
        for inner in primal.inner
    )
    if context.options.strict_fp or decides:
        return
    if not is_seen and is_transcendental(op) and STEERS not in op.attributes:
        allow(op, "afn")


class Tangents(Forward):
    def __init__(self, outer: Forward, g: Generic, sketch: GenericBuilder, given: Given) -> None:
        super().__init__(outer.context, sketch.b)
        self.g, self.given = g, given

    def copy(self, op: Operation) -> Operation:
        new = super().copy(op)
        relax(self.g, new, self.context, is_seen=False)
        if known := self.given(op.results[0]):
            self.primals[op.results[0]] = known
        return new


class Adjoints(Reverse):
    """It works out again the primal values that it needs."""

    def __init__(self, outer: Reverse, g: Generic, sketch: GenericBuilder, given: Given) -> None:
        super().__init__(outer.first, sketch.b, outer.tape)
        self.g, self.given, self._known = g, given, dict[SSAValue, SSAValue]()

    def value(self, primal: SSAValue) -> SSAValue:
        if known := self._known.get(primal) or self.given(primal):
            return known
        assert isinstance(primal, OpResult)
        again = self.b.like(primal.op, self.values(primal.op.operands))
        relax(self.g, again, self.context, is_seen=False)
        self._known |= zip(primal.op.results, again.results, strict=True)
        return self._known[primal]

    def of(self, argument: SSAValue, seed: SSAValue) -> SSAValue:
        """The adjoint of an argument of the body, from that of what it yields."""
        self.add_adjoint(self.g.yielded[0], seed)
        for op in reversed(self.g.inner):
            self.context.rule(op).adjoint(op, self)
        return self.take_or_zero(argument)
