"""Rewrites tests for an exact value, so that the rest of the package sees an ordinary equality.

`bits(x) == 0x3ff0000000000000` becomes `x == 1.0 && bits(x) == 0x3ff0000000000000`. In
`x > 0 ? a : x < 0 ? b : c`, the second test becomes `x != 0`.
"""

from collections.abc import Hashable

from xdsl.ir import Operation, SSAValue, Use

from xad.analysis.decisions import identity
from xad.dialects.build import Builder, integer
from xad.dialects.op_info import integer_of, is_pure
from xad.dialects.ops import (
    FLOAT_PREDICATES,
    BitcastOp,
    CmpFOp,
    CmpIOp,
    IfOp,
    SelectOp,
    defining_op,
)
from xad.transforms.shortcuts.agreement import is_one_float


def float_compared_by_bits(op: Operation) -> SSAValue | None:
    """Returns the float whose bits an op compares for equality with a constant, if it does."""
    if not isinstance(op, CmpIOp) or op.predicate_name not in ("eq", "ne"):
        return None
    if integer_of(op.rhs) is None:
        return None
    if cast := defining_op(op.lhs, BitcastOp):
        numbers = [cast.input]
    else:  # The float may have been loaded as an integer.
        users = (use.operation for use in op.lhs.uses)
        numbers = [user.result for user in users if isinstance(user, BitcastOp)]
    return next(filter(is_one_float, numbers), None)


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
