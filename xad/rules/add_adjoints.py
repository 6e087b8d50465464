"""Writes the sum of two derivatives, even when they travel as the bits of an integer.

Compilers copy a struct of two floats as one i64, so its adjoint is an i64 too, and adding two of
those means adding the floats in them.
"""

from math import gcd

from xdsl.dialects.arith import FastMathFlagsAttr
from xdsl.dialects.builtin import IntegerType, VectorType
from xdsl.dialects.utils import FastMathFlag
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.call_graph import CallGraph
from xad.dialects.build import Builder
from xad.dialects.op_info import constant_of, piece_bits
from xad.dialects.types import bits, is_vector, total_bits
from xad.ir.generics import fill_value_of, whole, write

REORDERABLE = FastMathFlagsAttr(
    (FastMathFlag.REASSOC, FastMathFlag.ALLOW_CONTRACT, FastMathFlag.NO_SIGNED_ZEROS)
)
"""The flags of derivative arithmetic, whose order of summation no program has specified."""
UNTYPED = (
    "cannot add two derivatives, because nothing shows what type these bytes are",
    "copy them as what they are (with a loop over doubles, say), or compile with -g",
)


def add(b: Builder, x: SSAValue, y: SSAValue) -> SSAValue:
    """Adds two derivatives of a float type."""
    return b.arith("addf", x, y, fastmath=REORDERABLE)


def add_tensors(b: Builder, total: SSAValue, addend: SSAValue) -> SSAValue:
    """Adds two derivatives that are tensors. The result may take the place of `total`."""
    for zeros, other in ((total, addend), (addend, total)):
        if (number := fill_value_of(zeros)) and constant_of(number) == 0:
            return other
    return write(b, [whole(addend)], whole(total), lambda b, x, old: add(b, old, x)).results[0]


def as_lanes(b: Builder, value: SSAValue, lane: Attribute) -> SSAValue:
    """Returns the same bits as one value of type `lane`, or as a vector of them."""
    count = total_bits(value.type) // bits(lane)
    return b.bitcast(value, lane if count == 1 else VectorType(lane, [count]))


def add_as(b: Builder, unit: Attribute, x: SSAValue, y: SSAValue) -> SSAValue:
    """Adds the floats of type `unit` that are packed in two values.

    A lane of `x` is left exactly as it is where `y` is zero, since it may hold an integer.
    """
    total = add(b, as_lanes(b, x, unit), as_lanes(b, y, unit))
    old, extra, new = (as_lanes(b, value, IntegerType(bits(unit))) for value in (x, y, total))
    return b.bitcast(b.select(b.compare("eq", extra, 0), old, new), x.type)


def add_untyped(
    b: Builder, x: SSAValue, y: SSAValue, program: CallGraph, site: Operation
) -> SSAValue:
    """Adds floats of unknown type. The program stops unless one of each pair is zero."""
    size = gcd(total_bits(x.type), *map(piece_bits, site.results))
    # Compare in the narrowest float's width where possible, and never across separate pieces.
    word = IntegerType(next((width for width in (32, 8) if size % width == 0), size))
    clash = b.arith("andi", *(b.compare("ne", as_lanes(b, value, word), 0) for value in (x, y)))
    b.abort_if(any_lane(b, clash), program.describe(site, *UNTYPED))
    return b.arith("ori", x, y)


def any_lane(b: Builder, condition: SSAValue) -> SSAValue:
    """Returns whether a condition holds, or if it is a vector, whether any lane of it does."""
    if not is_vector(condition.type):
        return condition
    return b.compare("ne", b.bitcast(condition, IntegerType(total_bits(condition.type))), 0)
