"""Rewrites tests for an exact value, so that the rest of the package sees an ordinary equality.

`bits(x) == 0x3ff0000000000000` becomes `x == 1.0 && bits(x) == 0x3ff0000000000000`. In
`x > 0 ? a : x < 0 ? b : c`, the second test becomes `x != 0`. Any other test that singles out a
point, as `isnormal(x)` does, keeps its outcome, but has the opposite one on the general path.
"""

import struct
from collections.abc import Hashable
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue, Use

from xad.analysis.decisions import identity
from xad.dialects.build import Builder, integer
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, integer_of, integer_property, is_pure, producer
from xad.dialects.ops import (
    FLOAT_PREDICATES,
    BitcastOp,
    CmpFOp,
    CmpIOp,
    IfOp,
    SelectOp,
    defining_op,
)
from xad.dialects.types import bits
from xad.ir.signed_sums import holds_at_tie
from xad.transforms.shortcuts.agreement import is_one_float
from xad.transforms.shortcuts.equalities import value_when_equal

# Masks of `llvm.is.fpclass`.
_ZEROS = 0x60
_NORMALS = 0x108


def _float_with_bits(word: SSAValue) -> SSAValue | None:
    if bitcast := defining_op(word, BitcastOp):
        numbers = [bitcast.input]
    else:  # The float may have been loaded as an integer.
        users = (use.operation for use in word.uses)
        numbers = [user.result for user in users if isinstance(user, BitcastOp)]
    return next(filter(is_one_float, numbers), None)


def float_compared_by_bits(op: Operation) -> SSAValue | None:
    """Returns the float whose bits an op compares for equality with a constant, if it does."""
    if not isinstance(op, CmpIOp) or op.predicate_name not in ("eq", "ne"):
        return None
    if integer_of(op.rhs) is None:
        return None
    return _float_with_bits(op.lhs)


def expose_equality(test: CmpIOp, number: SSAValue) -> SSAValue:
    """Makes a test of a number's bits depend on a comparison of floats too, and returns that.

    The outcome does not change. The comparison counts a NaN as equal, and leaves it to the bits.
    """
    b = Builder.after(test)
    uses = list(test.result.uses)
    constant = b.bitcast(test.rhs, number.type)
    if not defining_op(test.lhs, BitcastOp):  # The cast that was found may come after the test.
        number = b.bitcast(test.lhs, number.type)
    if test.predicate_name == "eq":
        equality = b.compare("ueq", number, constant)
        both = b.arith("andi", equality, test.result)
    else:
        equality = b.compare("one", number, constant)
        both = b.arith("ori", equality, test.result)
    for use in uses:
        use.operation.operands[use.index] = both
    return equality


def _strict_order(test: CmpFOp) -> tuple[Hashable, Hashable, bool] | None:
    """Returns two numbers, and the outcome of an ordering that shows the first to be greater."""
    left, right = identity(test.lhs), identity(test.rhs)
    orders = {
        "ogt": (left, right, True),
        "ule": (left, right, False),
        "olt": (right, left, True),
        "uge": (right, left, False),
    }
    return orders.get(test.predicate_name)


def is_last_of_three_ways(op: Operation) -> bool:
    """Returns whether an op tests `a < b`, and matters only where `a > b` has failed."""
    order = _strict_order(op) if isinstance(op, CmpFOp) else None
    if order is None:
        return False
    upper, lower, _ = order

    def rules_out_opposite(condition: SSAValue, outcome: bool) -> bool:
        test = defining_op(condition, CmpFOp)
        return test is not None and _strict_order(test) == (lower, upper, not outcome)

    def is_sheltered(use: Use, depth: int) -> bool:
        user = inner = use.operation
        is_chosen = isinstance(user, SelectOp) and use.index > 0
        if is_chosen and rules_out_opposite(user.operands[0], use.index == 1):
            return True
        while isinstance(branch := inner.parent_op(), IfOp):
            if rules_out_opposite(branch.condition, inner.parent_region() is branch.true_region):
                return True
            inner = branch
        later = [each for result in user.results for each in result.uses]
        is_formula = depth > 0 and is_pure(user) and bool(later)
        return is_formula and all(is_sheltered(each, depth - 1) for each in later)

    return all(is_sheltered(use, depth=2) for use in op.results[0].uses)


def expose_inequality(test: CmpFOp) -> None:
    """Turns a test that `is_last_of_three_ways` into one for equality."""
    predicate = "one" if test.predicate_name in ("ogt", "olt") else "ueq"
    test.properties["predicate"] = integer(FLOAT_PREDICATES.index(predicate))


class PointTest(NamedTuple):
    """A test that is no equality, and whose outcome where `lhs == rhs` a trial may overturn."""

    result: SSAValue
    lhs: SSAValue
    rhs: SSAValue | float
    holds_at_point: bool

    def expose(self) -> list[SSAValue]:
        """Makes the test depend on an equality, which it returns if a guard can have it."""
        b = Builder.after(cast(Operation, self.result.owner))
        uses = list(self.result.uses)
        lhs = self.lhs
        bitcast = defining_op(lhs, BitcastOp)
        if bitcast and isinstance(self.result.owner, CmpIOp):  # The cast may come after the test.
            lhs = b.bitcast(bitcast.input, lhs.type)
        # Only the first of the two comparisons is overridden, and they cancel unless it is.
        is_equal, is_unequal = (b.compare(each, lhs, self.rhs) for each in ("oeq", "une"))
        if self.holds_at_point:
            equality = is_equal
            outcome = b.arith("andi", self.result, b.arith("ori", equality, is_unequal))
        else:
            equality = is_unequal
            outcome = b.arith("ori", self.result, b.arith("andi", equality, is_equal))
        for use in uses:
            use.operation.operands[use.index] = outcome
        comparison = cast(Operation, equality.owner)
        comparison.attributes[Mark.CONTRARY] = UnitAttr()  # It counts even if it is of a minimum.
        return [equality] if value_when_equal(comparison) is not None else []


def _bits_at(value: SSAValue, number: float) -> tuple[SSAValue, int] | None:
    """Returns the float whose bits are masked and offset to give `value`, and that at `number`."""
    if source := _float_with_bits(value):
        code = {32: "<f", 64: "<d"}.get(bits(value.type))
        return (source, int.from_bytes(struct.pack(code, number), "little")) if code else None
    op = producer(value, "arith.andi", "arith.addi")
    constant = integer_of(op.operands[1]) if op else None
    if op is None or constant is None or not (found := _bits_at(op.operands[0], number)):
        return None
    source, word = found
    word = word & constant if canonical_name(op) == "arith.andi" else word + constant
    return source, word % 2 ** bits(value.type)


def _class_test_on_bits(test: CmpIOp) -> PointTest | None:
    """Recognises a test of the exponent that tells zero from all normal numbers, as Rust's do."""
    bound = integer_of(test.rhs)
    found = _bits_at(test.lhs, 0) if bound is not None else None
    if bound is None or found is None or test.predicate_name not in ("eq", "ne", "ult", "ugt"):
        return None
    width = bits(test.lhs.type)
    bound %= 2**width

    def outcome(number: float) -> bool:
        _, word = cast(tuple[SSAValue, int], _bits_at(test.lhs, number))
        outcomes = {"eq": word == bound, "ne": word != bound, "ult": word < bound}
        return outcomes.get(test.predicate_name, word > bound)

    least = 2.0**-1022 if width == 64 else 2.0**-126
    at_zero = outcome(0.0)
    is_apart = all(outcome(x) != at_zero for x in (least, -least, 1.0, -1.0))
    is_class = is_apart and outcome(-0.0) == at_zero
    return PointTest(test.result, found[0], 0, at_zero) if is_class else None


def as_point_test(op: Operation) -> PointTest | None:
    """Recognises a contrary ordering, and a test of a float's class that singles out zero."""
    if isinstance(op, CmpFOp):
        if Mark.CONTRARY not in op.attributes or value_when_equal(op) is not None:
            return None
        return PointTest(op.result, op.lhs, op.rhs, holds_at_tie(op))
    if isinstance(op, CmpIOp):
        return _class_test_on_bits(op)
    if canonical_name(op) != "llvm.is.fpclass":
        return None
    mask = integer_of(op.operands[1]) if op.operands[1:] else integer_property(op, "bit")
    classes = (mask or 0) & (_ZEROS | _NORMALS)
    if classes not in (_ZEROS, _NORMALS):
        return None
    return PointTest(op.results[0], op.operands[0], 0, classes == _ZEROS)
