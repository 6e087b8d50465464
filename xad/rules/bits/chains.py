"""Follows chains of integer ops within one function, and tells their purpose from their shape.

A "word" is an integer that could hold part of a float, and a "step" is an op that computes one word
from others. The tests at the end recognise idioms by their constants: a shift by 52 shows that a
chain has the exponent of a double in mind, for example.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import and_, or_

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.floats import Format
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, constant_of, integer_of, producer
from xad.dialects.ops import BitcastOp, GEPOp, LLVMLoadOp, MemRefLoadOp, defining_op
from xad.dialects.types import bits, is_float, is_integer
from xad.graphs import reachable
from xad.ir.data_flow import forwarded_from, forwarded_to

SHIFTS = ("arith.shli", "arith.shrui", "arith.shrsi")
LOGIC = ("arith.andi", "arith.ori", "arith.xori")
COPIES = ("arith.bitcast", "llvm.freeze")
RESIZES = ("arith.trunci", "arith.extui", "arith.extsi")
EXTREMES = (
    *("arith.minsi", "arith.minui", "arith.maxsi", "arith.maxui"),
    *("llvm.smin", "llvm.umin", "llvm.smax", "llvm.umax"),
)
COUNTS = ("llvm.ctlz", "llvm.cttz", "llvm.ctpop", "math.ctlz", "math.cttz", "math.ctpop")
_INTRINSICS = (
    *EXTREMES,
    *COUNTS,
    "llvm.freeze",
    "llvm.abs",
    "llvm.fshl",
    "llvm.fshr",
    "llvm.usub.sat",
)
_SCALE_OR_CLAMP = (
    *("arith.addf", "arith.subf", "arith.mulf", "llvm.fmuladd", "math.fma", "llvm.fma"),
    *("arith.extf", "arith.truncf", "arith.minnumf", "arith.maxnumf", "llvm.minnum", "llvm.maxnum"),
)
_EXPONENT_STARTS = {20, 23, 52}
"""The first bit of the exponent: in the high word of a double, in a float, and in a double."""
_LEAST_SCALE = 2**19
"""A float is scaled by at least this much before its integer part is taken for a float's bits."""


def is_word(value: SSAValue) -> bool:
    """Returns whether it is an integer, or a vector of them, that could hold part of a float."""
    return is_integer(value.type) and bits(value.type) >= 8


def is_step(op: Operation) -> bool:
    """Returns whether the op computes one word from others."""
    name = canonical_name(op)
    is_arithmetic = name in _INTRINSICS or (name.startswith("arith.") and name != "arith.select")
    if not (is_arithmetic and op.operands and len(op.results) == 1):
        return False
    return is_word(op.results[0]) and is_word(op.operands[0])


def step_of(value: SSAValue) -> Operation | None:
    return value.op if isinstance(value, OpResult) and is_step(value.op) else None


def _before(value: SSAValue) -> Iterable[SSAValue]:
    if Mark.INTEGERS_ONLY in getattr(value.owner, "attributes", ()):
        return ()
    return filter(is_word, op.operands if (op := step_of(value)) else forwarded_from(value))


def _after(value: SSAValue) -> Iterator[SSAValue]:
    for use in value.uses:
        yield from use.operation.results if is_step(use.operation) else forwarded_to(use)


def upstream(values: Iterable[SSAValue]) -> Collection[SSAValue]:
    """Returns these integers, and those from which they are computed or chosen."""
    return reachable(values, _before)


def downstream(values: Iterable[SSAValue]) -> Collection[SSAValue]:
    """Returns these integers, and those that are computed or chosen from them."""
    return reachable(values, _after)


def steps(values: Iterable[SSAValue]) -> list[Operation]:
    return [op for value in values if (op := step_of(value))]


def float_behind(value: SSAValue) -> SSAValue | None:
    """Returns the float of which this integer is a cast, if it is one."""
    cast = defining_op(value, BitcastOp)
    return cast.input if cast and is_float(cast.input.type) else None


def unsigned(value: SSAValue) -> int | None:
    """Returns the bits of a constant, or of each lane of one, or None if it is not constant."""
    known = integer_of(value)
    return None if known is None else known % (1 << bits(value.type))


def possible_bits(value: SSAValue, depth: int = 16) -> int:
    """Returns a mask of the bits that may be set. `depth` limits how many ops are looked at."""
    everything = (1 << bits(value.type)) - 1
    if (known := unsigned(value)) is not None:
        return known
    if depth and (op := producer(value, "arith.addi", "arith.select", *EXTREMES)):
        either = reduce(or_, (possible_bits(x, depth // 2) for x in op.operands[-2:]))
        # A carry may set any bit above the lowest.
        return -(either & -either) & everything if canonical_name(op) == "arith.addi" else either
    op = producer(value, "arith.extui", "arith.trunci", "arith.shli", "arith.shrui", *LOGIC)
    if op is None or not depth:
        return everything
    if canonical_name(op) in SHIFTS:
        source, distance = possible_bits(op.operands[0], depth - 1), unsigned(op.operands[1])
        if distance is None or distance > bits(value.type):
            return everything
        shifted = source << distance if canonical_name(op) == "arith.shli" else source >> distance
        return shifted & everything
    parts = (possible_bits(x, depth // len(op.operands)) for x in op.operands)
    return reduce(and_ if canonical_name(op) == "arith.andi" else or_, parts) & everything


def is_byte_shift(op: Operation) -> bool:
    distance = integer_of(op.operands[1])
    return distance is not None and distance % 8 == 0


def cuts_floats(op: Operation, format: Format) -> bool:
    """Returns whether a constant mask does more than keep floats, blank them or set their sign."""
    mask, width = unsigned(op.operands[1]), 1 + format.exponent + format.fraction
    if mask is None:
        return False
    magnitude = (1 << (width - 1)) - 1
    lanes = {mask >> start & magnitude for start in range(0, bits(op.results[0].type), width)}
    return not lanes <= ({0} if canonical_name(op) == "arith.xori" else {0, magnitude})


def names_the_exponent(chain: Iterable[SSAValue], format: Format) -> bool:
    """Returns whether a chain shifts to or from this format's exponent, or adds to it."""

    def names_it(op: Operation, number: int) -> bool:
        if canonical_name(op) in SHIFTS:
            return number in _EXPONENT_STARTS & {format.fraction, format.fraction - 32}
        is_sum = canonical_name(op) in ("arith.addi", "arith.subi")
        return (
            is_sum and number != 0 and format.fraction > 16 and not number % (1 << format.fraction)
        )

    constants = ((op, integer_of(x)) for op in steps(chain) for x in op.operands)
    return any(names_it(op, number) for op, number in constants if number is not None)


def names_a_field(chain: Collection[SSAValue], format: Format) -> bool:
    """Returns whether some constant in a chain shows that it is meant for floats of this format."""
    fraction = (1 << format.fraction) - 1
    return names_the_exponent(chain, format) or any(
        (canonical_name(op) == "arith.andi" and number == fraction)
        or abs(number) > max(fraction, _LEAST_SCALE)
        for op in steps(chain)
        for number in map(integer_of, op.operands)
        if number is not None
    )


def is_scaled_up(conversion: Operation) -> bool:
    """Returns whether a float is made so large before it becomes an integer that it loses little.

    A fast exponential does that, and then takes the integer for the bits of its result.
    """

    def earlier(value: SSAValue) -> Iterable[SSAValue]:
        op = producer(value, *_SCALE_OR_CLAMP)
        return op.operands if op else forwarded_from(value)

    values = reachable(conversion.operands, earlier)
    return any(_LEAST_SCALE <= abs(constant_of(x) or 0) < 2.0**63 for x in values)


def is_scaled_down(conversion: Operation) -> bool:
    """Returns whether a float that is made from an integer is then divided by about as much."""
    return any(
        0 < abs(constant_of(x) or 0) < 1 / _LEAST_SCALE
        for use in conversion.results[0].uses
        if canonical_name(use.operation) in ("arith.mulf", "llvm.fmuladd")
        for x in use.operation.operands
    )


def rounds_to_whole(chain: Iterable[SSAValue], varied: Collection[object]) -> bool:
    """Returns whether a float is masked by a mask that its exponent chooses, as in `floor`."""

    def is_chosen(mask: SSAValue) -> bool:
        for value in upstream([mask]):
            # The mask is either a constant shifted by the exponent, or an entry of a table.
            shift, load = producer(value, *SHIFTS), defining_op(value, LLVMLoadOp)
            if shift and integer_of(shift.operands[0]) is not None and shift.operands[1] in varied:
                return True
            entry = defining_op(load.ptr, GEPOp) if load else None
            if entry and value not in varied and any(x in varied for x in entry.ssa_indices):
                return True
        return False

    masks = (op.operands for op in steps(chain) if canonical_name(op) == "arith.andi")
    return any(integer_of(pair[1]) is None and any(map(is_chosen, pair)) for pair in masks)


def takes_whole_part(shift: Operation) -> bool:
    """Returns whether a fraction, shifted by a distance from its exponent, becomes a whole number.

    The same shift also makes a subnormal float, which stays in the lowest bits.
    """
    later = downstream(shift.results)
    if any(bits(x.type) == 16 for x in later):
        return False
    distances = {
        integer_of(op.operands[1]) for op in steps(later) if canonical_name(op) == "arith.shli"
    }
    users = (use.operation for x in later for use in x.uses)
    makes_float = any(isinstance(op, BitcastOp) and is_float(op.result.type) for op in users)
    return bool(distances & _EXPONENT_STARTS) or not makes_float


def table_indices(value: SSAValue) -> list[SSAValue]:
    """Returns the indices of arrays that are computed from the same floats as this integer."""
    floats = filter(float_behind, upstream([value]))
    indexing = GEPOp, MemRefLoadOp
    return [
        x for x in downstream(floats) if any(isinstance(use.operation, indexing) for use in x.uses)
    ]
