"""Finds the limits that the branches around an access put on its index.

    int i = floor(x[k]);
    if (i >= 0 && i < n - 1) y[k] = table[i] + table[i + 1];

Nobody can foresee `i`, but the access lies between those for `i = 0` and for `i = n - 2`.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.op_info import canonical_name, integer_of, producer
from xad.dialects.ops import GEPOp, IfOp
from xad.dialects.types import is_integer
from xad.ir.conditions import Comparison, implied_comparisons

_SUMS = ("arith.addi", "arith.subi", "arith.extsi", "arith.extui")


class Limit(NamedTuple):
    """The value `base + offset`. With no base, it is the constant alone."""

    base: SSAValue | None
    offset: int


def checked_ranges(
    op: Operation, pointer: SSAValue, is_known: Callable[[SSAValue], bool]
) -> dict[SSAValue, tuple[Limit, Limit]]:
    """Returns the unknown indices that an address is linear in, with their known limits."""
    lowest, highest = dict[SSAValue, Limit](), dict[SSAValue, Limit]()
    for test in _tests_around(op):
        small, large = test.sides(lambda side: side)
        if is_known(large) and not is_known(small):
            for index, shift in _shifts(small):
                highest[index] = Limit(large, -test.least_gap - shift)
                if test.sign == "u":
                    lowest[index] = Limit(None, -shift)
        elif is_known(small) and not is_known(large) and test.sign == "s":
            lowest[large] = Limit(small, test.least_gap)
    checked = (x for x in highest if x in lowest and _degree(pointer, x, is_known) == 1)
    return {index: (lowest[index], highest[index]) for index in checked}


def _tests_around(op: Operation) -> Iterator[Comparison]:
    while parent := op.parent_op():
        if isinstance(parent, IfOp):
            tests = implied_comparisons(parent.condition, op.parent is parent.true_region.block)
            yield from (test for test in tests if test.sign and is_integer(test.lhs.type))
        op = parent


def _shifts(value: SSAValue) -> Iterator[tuple[SSAValue, int]]:
    """Yields each `x` and `c` for which a value is `x + c`, as in LLVM's test of `1 <= x <= n`."""
    yield value, 0
    total = producer(value, "arith.addi")
    if total and (shift := integer_of(total.operands[1])) is not None:
        yield total.operands[0], shift


def _degree(pointer: SSAValue, index: SSAValue, is_known: Callable[[SSAValue], bool]) -> int:
    """Returns 0 if an address is free of an index, 1 if it is linear in it, or else more."""

    @cache
    def degree(value: SSAValue) -> int:
        if value is index:
            return 1
        if not isinstance(value, OpResult) or is_known(value):
            return 0
        op, name = value.op, canonical_name(value.op)
        parts = [degree(x) for inner in op.walk() for x in inner.operands if x is not value]
        if name == "arith.muli" or (name == "arith.shli" and not parts[1]):
            return sum(parts)
        is_sum = isinstance(op, GEPOp) or name in _SUMS
        return max(parts, default=0) * (1 if is_sum else 2)

    return degree(pointer)
