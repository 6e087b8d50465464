"""Views a float, or the two sides of an ordering, as values that are added and subtracted.

So `t + h > T` and `T - t < h` are both seen to test whether `t + h - T` is positive.
"""

from collections import Counter

from xdsl.ir import SSAValue

from xad.dialects.op_info import canonical_name, producer
from xad.dialects.ops import CmpFOp

SignedSum = Counter[SSAValue]
"""How many times each value is added. The counts may be negative or zero."""
_DEEPEST_SUM = 4


def as_sum(value: SSAValue, sign: int = 1, depth: int = _DEEPEST_SUM) -> SignedSum:
    """Returns the terms of `sign * value`."""
    op = producer(value, "arith.addf", "arith.subf") if depth else None
    if op is None:
        return Counter({value: sign})
    left, right = op.operands
    total = as_sum(left, sign, depth - 1)
    total.update(as_sum(right, sign if canonical_name(op) == "arith.addf" else -sign, depth - 1))
    return total


def excess_of(test: CmpFOp) -> SignedSum:
    """Returns the sum that is positive where an ordering holds, or nothing for another test."""
    sign = {"gt": 1, "ge": 1, "lt": -1, "le": -1}.get(test.predicate_name[1:])
    if sign is None:
        return Counter()
    total = as_sum(test.lhs, sign)
    total.update(as_sum(test.rhs, -sign))
    return total


def holds_at_tie(test: CmpFOp) -> bool:
    """Returns whether an ordering holds for two equal numbers."""
    return test.predicate_name[1:] in ("ge", "le")
