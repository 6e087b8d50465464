"""Adding derivatives, also when they travel as the bits of an integer."""

from math import gcd

from xdsl.dialects.arith import FastMathFlagsAttr
from xdsl.dialects.builtin import IntegerType, VectorType
from xdsl.dialects.utils import FastMathFlag
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.call_graph import CallGraph
from xad.dialects.build import Builder
from xad.dialects.op_info import piece_bits
from xad.dialects.types import bits, is_vector, total_bits

REORDERABLE = FastMathFlagsAttr(
    (FastMathFlag.REASSOC, FastMathFlag.ALLOW_CONTRACT, FastMathFlag.NO_SIGNED_ZEROS)
)
"""The flags of derivative arithmetic."""
UNTYPED = (
    "cannot add two derivatives, because nothing shows what type these bytes are",
    "copy them as what they are (with a loop over doubles, say), or compile with -g",
)


def add(b: Builder, x: SSAValue, y: SSAValue) -> SSAValue:
    return b.arith("addf", x, y, fastmath=REORDERABLE)


def as_lanes(b: Builder, value: SSAValue, lane: Attribute) -> SSAValue:
    """The same bits as one `lane`, or as a vector of them."""
    count = total_bits(value.type) // bits(lane)
    return b.bitcast(value, lane if count == 1 else VectorType(lane, [count]))


def add_as(b: Builder, unit: Attribute, x: SSAValue, y: SSAValue) -> SSAValue:
    """Adds the floats in two values. Where `y` is zero, the bits of `x` need not be a float's."""
    total = add(b, as_lanes(b, x, unit), as_lanes(b, y, unit))
    old, extra, new = (as_lanes(b, value, IntegerType(bits(unit))) for value in (x, y, total))
    return b.bitcast(b.select(b.compare("eq", extra, 0), old, new), x.type)


def add_untyped(
    b: Builder, x: SSAValue, y: SSAValue, program: CallGraph, site: Operation
) -> SSAValue:
    """Adds floats of unknown type, which can be done only where one of the two is zero."""
    size = gcd(total_bits(x.type), *map(piece_bits, site.results))
    word = IntegerType(32 if size % 32 == 0 else 8 if size % 8 == 0 else size)
    clash = b.arith("andi", *(b.compare("ne", as_lanes(b, value, word), 0) for value in (x, y)))
    if is_vector(clash.type):
        clash = b.compare("ne", b.bitcast(clash, IntegerType(total_bits(clash.type))), 0)
    b.abort_if(clash, program.describe(site, *UNTYPED))
    return b.arith("ori", x, y)
