"""Finds a constant that divides an integer, such as 8 for `(n << 3)` or for `size & -8`.

The points-to analysis asks this of every index, to keep the fields of an array's elements apart. So
it looks at a few ops only, and builds none of the polynomials of scalar evolution.
"""

from xdsl.ir import Operation, SSAValue

from xad.dialects.op_info import canonical_name, integer_of, producer
from xad.dialects.ops import BinaryOp, PtrToIntOp, defining_op

_LARGEST_FACTOR = 4096
"""A larger factor is more likely part of a hash than the size of an element."""


def divisor_of(value: SSAValue) -> int:
    """Returns a number that divides `value`, which is 1 if nothing better is known."""
    if extension := producer(value, "arith.extsi", "arith.extui"):
        return divisor_of(extension.operands[0])
    op = defining_op(value, BinaryOp)
    if op is None:
        return 1
    known = integer_of(op.rhs) or 0
    match canonical_name(op):
        case "arith.subi" if all(defining_op(end, PtrToIntOp) for end in op.operands):
            # The bytes between two pointers into an array are also divided, to count its elements.
            return max((_exact_divisor(use.operation) for use in value.uses), default=1)
        case "arith.andi":
            lowest_bit = known & -known
            return min(max(lowest_bit, 1), 16)
        case "arith.shli":
            factor = 1 << known
        case "arith.muli":
            factor = abs(known) or divisor_of(op.rhs)
        case _:
            return 1
    return factor * divisor_of(op.lhs) if factor <= _LARGEST_FACTOR else 1


def _exact_divisor(op: Operation) -> int:
    """Returns what an op divides by, if it promises that there is no remainder, or else 1."""
    known = integer_of(op.rhs) if isinstance(op, BinaryOp) and "isExact" in op.properties else None
    if known is None:
        return 1
    divisor = 1 << known if canonical_name(op) in ("arith.shrsi", "arith.shrui") else known
    return divisor if 0 < divisor <= _LARGEST_FACTOR else 1
