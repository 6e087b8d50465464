"""The rules for float arithmetic, comparisons and conversions.

At a kink, such as a tie in `max`, the derivative is the one from the right of the first operand.
"""

from collections.abc import Callable

from xdsl.ir import Operation

from xad.analysis.points_to import Memory
from xad.dialects.floats import format_of
from xad.dialects.linalg.named import convert
from xad.rules.elementary import ElementaryRule, Partial, SelectPartial, rule
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward, Reverse, Rule
from xad.rules.terms import Term, libm

round_ = libm("round")


def _by_divisor(a: Term, b: Term, y: Term) -> Term:
    """Returns the partial of y = a / b by b, which is -y / b.

    For a constant dividend 1 / b is y / a, which saves a second division.
    """
    largest = 2.0 ** min(format_of(a.type).bias - 1, 1000)
    if a.known and 0.25 <= abs(a.known) <= 4:  # Only then does y * y overflow as the result does.
        return (y * y).times(-1 / a)
    if a.known and 1 / largest < abs(a.known) < largest:
        return -y * (y * (1 / a))
    return -y * (1 / b)


def choice(first_wins: Callable[[Term, Term], Term]) -> tuple[Partial, ...]:
    """Returns the partials of a function whose result is one of its two operands.

    The test must not involve the result, which may be saved while an operand is recomputed.
    """
    return (
        lambda a, b, y: SelectPartial(first_wins(a, b), 1, 0),
        lambda a, b, y: SelectPartial(first_wins(a, b), 0, 1),
    )


MAXIMUM = choice(lambda a, b: (a >= b) | b.is_nan())
MINIMUM = choice(lambda a, b: (a < b) | b.is_nan())
# The quotient is recovered from the result, since a / b may round to the other side of a whole
# number.
REMAINDER: tuple[Partial, ...] = lambda a, b, y: 1, lambda a, b, y: round_(y / b - a / b)
FUSED: tuple[Partial, ...] = lambda a, b, c, y: b, lambda a, b, c, y: a, lambda a, b, c, y: 1

rule("arith.addf", lambda a, b, y: 1, lambda a, b, y: 1)
rule("arith.subf", lambda a, b, y: 1, lambda a, b, y: -1)
rule("arith.negf", lambda x, y: -1)
rule("arith.mulf", lambda a, b, y: b, lambda a, b, y: a)
rule("arith.divf", lambda a, b, y: 1 / b, _by_divisor, poles=[1])
rule("arith.remf", *REMAINDER, poles=[1])
rule("arith.maximumf arith.maxnumf llvm.maximum llvm.maxnum llvm.maximumnum", *MAXIMUM)
rule("arith.minimumf arith.minnumf llvm.minimum llvm.minnum llvm.minimumnum", *MINIMUM)
rule("llvm.fmuladd", *FUSED)
rule("llvm.canonicalize llvm.arithmetic.fence", lambda x, y: 1)
rule("ad.strong_zero_mul", lambda a, b, y: b, lambda a, b, y: a, poles=[0, 1])
rule("ad.surrogate", None, lambda value, model, y: 1)
# These are piecewise constant.
RULES.add(
    ElementaryRule(()),
    "arith.cmpf arith.fptosi arith.fptoui llvm.fptosi.sat llvm.fptoui.sat llvm.is.fpclass",
    "math.isnan math.isinf math.isfinite math.isnormal",
)


class ConversionRule(Rule):
    """The rule for a conversion from one float type to another."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.compute(op.operands[0], op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.results[0]):
            s.shadows[op.results[0]] = s.b.like(op, [s.shadow(op.operands[0])]).results[0]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if adjoint := s.take_adjoint(op.results[0]):
            source = op.operands[0]
            s.add_adjoint(source, convert(s.b, adjoint, source.type))


RULES.add(ConversionRule(), "arith.extf arith.truncf")
