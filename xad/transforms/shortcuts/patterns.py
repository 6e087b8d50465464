"""Tests of whether a float has certain bits, which are equalities in disguise."""

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name, integer_of, integer_property, producer
from xad.dialects.types import is_float, is_vector

_EQUAL, _UNEQUAL = 0, 1


def float_compared_by_bits(op: Operation) -> SSAValue | None:
    """The float whose bits the op compares for equality with a constant, if it does."""
    if canonical_name(op) != "arith.cmpi" or integer_property(op, "predicate") not in (
        _EQUAL,
        _UNEQUAL,
    ):
        return None
    word, constant = op.operands
    if integer_of(constant) is None:
        return None
    if cast := producer(word, "arith.bitcast"):
        numbers = cast.operands
    else:  # It may have been loaded as an integer.
        users = (use.operation for use in word.uses)
        numbers = [user.results[0] for user in users if canonical_name(user) == "arith.bitcast"]
    return next((x for x in numbers if is_float(x.type) and not is_vector(x.type)), None)


def expose_equality(op: Operation, number: SSAValue) -> SSAValue:
    """Has the test of a number's bits also depend on a comparison of floats, and gives that.

    The outcome is the same. The comparison holds for a NaN, which only its bits can tell.
    """
    b, test = Builder.after(op), op.results[0]
    uses, constant = list(test.uses), b.bitcast(op.operands[1], number.type)
    if not producer(op.operands[0], "arith.bitcast"):
        number = b.bitcast(op.operands[0], number.type)
    if integer_property(op, "predicate") == _EQUAL:
        equality = b.compare("ueq", number, constant)
        both = b.arith("andi", equality, test)
    else:
        equality = b.compare("one", number, constant)
        both = b.arith("ori", equality, test)
    for use in uses:
        use.operation.operands[use.index] = both
    return equality
