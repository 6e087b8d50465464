"""Turns a test of all of a float's bits into a test that has a comparison of floats in it.

`bits(x) == 0x3ff0000000000000` becomes `x == 1.0 && bits(x) == 0x3ff0000000000000`, so that the
rest of the package sees an ordinary equality.
"""

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import integer_of
from xad.dialects.ops import BitcastOp, CmpIOp, defining_op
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
