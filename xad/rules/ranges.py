"""Helpers that keep derivative formulas within the range of their float type.

`lower_bound` proves that an operand stays clear of a pole at zero, as in `sqrt(x * x + 1)`.
`Scaled` lets a formula square its operands without overflow or underflow.
"""

from math import inf, sqrt

from xdsl.ir import SSAValue

from xad.dialects.floats import format_of
from xad.dialects.op_info import canonical_name, constant_of, producer
from xad.rules.terms import Term, libm

_ROOTS = ("math.sqrt", "llvm.sqrt")
_NEVER_NEGATIVE = ("math.exp", "llvm.exp", "math.absf", "llvm.fabs")

fabs = libm("fabs")


def lower_bound(value: SSAValue, depth: int = 12) -> float | None:
    """Returns a lower bound for a sum of constants, squares and other non-negative values.

    Returns None for anything that may be negative.
    """
    if (known := constant_of(value)) is not None:
        return known if 0 <= known < inf else None
    if producer(value, *_NEVER_NEGATIVE):
        return 0
    op = producer(value, "arith.addf", "arith.mulf", "llvm.fmuladd", *_ROOTS)
    if op is None or not depth:
        return None
    if canonical_name(op) in _ROOTS:
        inner = lower_bound(op.operands[0], depth - 1)
        return None if inner is None else sqrt(inner)
    if canonical_name(op) == "arith.addf":
        addends = op.operands
    else:  # A product counts only if it is a square, which adds at least zero.
        first, second, *addends = op.operands
        if first is not second:
            return None
    bounds = [lower_bound(x, depth - 1) for x in addends]
    return None if None in bounds else sum(filter(None, bounds))


class Scaled:
    """Two floats times a power of two, chosen so that the sum of their squares is in range.

    The power is 1 for numbers of ordinary size, and otherwise an even power. Choosing it takes
    two comparisons, and no division or branch.
    """

    def __init__(self, x: Term, y: Term) -> None:
        format = format_of(x.type)
        # A square is in range while the exponent is within half of the bias. The margins leave room
        # for the sum, and `_up` is enough to bring up the least subnormal number.
        half = format.bias // 2
        smallest = half - 4
        self._down = -(half + 3)
        self._up = (smallest + min(format.fraction + 8, smallest) + 1) // 2 * 2
        size = fabs(x) + fabs(y)
        self._is_large = size > x.power_of_two(half - 1)
        self.is_small = size < x.power_of_two(-smallest)
        self._like = x
        self.factor = self.power(1)
        self.x, self.y = x * self.factor, y * self.factor
        self.squares = self.x * self.x + self.y * self.y

    def _choose(self, large: Term, small: Term, otherwise: float) -> Term:
        return large.where(self._is_large, small.where(self.is_small, otherwise))

    def power(self, n: float) -> Term:
        """Returns the factor to the power `n`."""
        large, small = (self._like.power_of_two(int(e * n)) for e in (self._down, self._up))
        return self._choose(large, small, 1)

    def exponent(self) -> Term:
        """Returns the binary logarithm of the factor."""
        return self._choose(self._like.like(self._down), self._like.like(self._up), 0)
