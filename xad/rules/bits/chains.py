"""Chains of integer ops within one function, and what their shapes say of their purpose."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import and_, or_

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.floats import Format
from xad.dialects.op_info import canonical_name, constant_of, integer_of, producer
from xad.dialects.types import bits, is_float, is_integer
from xad.graphs import reachable
from xad.ir.data_flow import forwarded_from, forwarded_to

SHIFTS = ("arith.shli", "arith.shrui", "arith.shrsi")
LOGIC = ("arith.andi", "arith.ori", "arith.xori")
COPIES = ("arith.bitcast", "llvm.freeze")
RESIZES = ("arith.trunci", "arith.extui", "arith.extsi")
EXTREMES = tuple(
    name for x in ("min", "max") for s in "su" for name in (f"arith.{x}{s}i", f"llvm.{s}{x}")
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
"""In the high word of a double, in a float, and in a double."""
_LEAST_SCALE = 2**19
"""A float is scaled by at least this much before its integer part is taken for a float's bits."""


def is_word(value: SSAValue) -> bool:
    """Whether it is an integer, or a vector of them, wide enough to hold part of a float."""
    return is_integer(value.type) and bits(value.type) >= 8


def is_step(op: Operation) -> bool:
    """Whether the op computes one integer from others."""
    name = canonical_name(op)
    is_arithmetic = name in _INTRINSICS or (name.startswith("arith.") and name != "arith.select")
    if not (is_arithmetic and op.operands and len(op.results) == 1):
        return False
    return is_word(op.results[0]) and is_word(op.operands[0])


def step_of(value: SSAValue) -> Operation | None:
    return value.op if isinstance(value, OpResult) and is_step(value.op) else None


def _before(value: SSAValue) -> Iterable[SSAValue]:
    if "xad_integers_only" in getattr(value.owner, "attributes", ()):
        return ()
    return filter(is_word, op.operands if (op := step_of(value)) else forwarded_from(value))


def _after(value: SSAValue) -> Iterator[SSAValue]:
    for use in value.uses:
        yield from use.operation.results if is_step(use.operation) else forwarded_to(use)


def upstream(values: Iterable[SSAValue]) -> Collection[SSAValue]:
    """These integers, and those from which they are computed or chosen."""
    return reachable(values, _before)


def downstream(values: Iterable[SSAValue]) -> Collection[SSAValue]:
    """These integers, and those that are computed or chosen from them."""
    return reachable(values, _after)


def steps(values: Iterable[SSAValue]) -> list[Operation]:
    return [op for value in values if (op := step_of(value))]


def float_behind(value: SSAValue) -> SSAValue | None:
    """The float of which this integer is a cast."""
    cast = producer(value, "arith.bitcast")
    return cast.operands[0] if cast and is_float(cast.operands[0].type) else None


def unsigned(value: SSAValue) -> int | None:
    """The bits of a constant, or of each lane of one."""
    known = integer_of(value)
    return None if known is None else known % (1 << bits(value.type))


def possible_bits(value: SSAValue, depth: int = 16) -> int:
    """The bits that may be set."""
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
        return (
            source << distance if canonical_name(op) == "arith.shli" else source >> distance
        ) & everything
    parts = (possible_bits(x, depth // len(op.operands)) for x in op.operands)
    return reduce(and_ if canonical_name(op) == "arith.andi" else or_, parts) & everything


def is_byte_shift(op: Operation) -> bool:
    distance = integer_of(op.operands[1])
    return distance is not None and distance % 8 == 0


def cuts_floats(op: Operation, format: Format) -> bool:
    """Whether a constant mask does more to floats than keep them, blank them or set their sign."""
    mask, width = unsigned(op.operands[1]), 1 + format.exponent + format.fraction
    if mask is None:
        return False
    magnitude = (1 << width - 1) - 1
    lanes = {mask >> start & magnitude for start in range(0, bits(op.results[0].type), width)}
    return not lanes <= ({0} if canonical_name(op) == "arith.xori" else {0, magnitude})


def names_the_exponent(chain: Iterable[SSAValue], format: Format) -> bool:
    """Whether a chain shifts to or from the exponent of this format, or adds a constant to it."""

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
    """Whether some constant in a chain shows that it has floats of this format in mind."""
    fraction = (1 << format.fraction) - 1
    return names_the_exponent(chain, format) or any(
        (canonical_name(op) == "arith.andi" and number == fraction)
        or abs(number) > max(fraction, _LEAST_SCALE)
        for op in steps(chain)
        for number in map(integer_of, op.operands)
        if number is not None
    )


def is_scaled_up(conversion: Operation) -> bool:
    """Whether a float is made so large before it becomes an integer that it loses little.

    A fast exponential does that, and then takes the integer for the bits of its result.
    """

    def earlier(value: SSAValue) -> Iterable[SSAValue]:
        op = producer(value, *_SCALE_OR_CLAMP)
        return op.operands if op else forwarded_from(value)

    values = reachable(conversion.operands, earlier)
    return any(_LEAST_SCALE <= abs(constant_of(x) or 0) < 2.0**63 for x in values)


def is_scaled_down(conversion: Operation) -> bool:
    """Whether a float that is made from an integer is then divided by about as much."""
    return any(
        0 < abs(constant_of(x) or 0) < 1 / _LEAST_SCALE
        for use in conversion.results[0].uses
        if canonical_name(use.operation) in ("arith.mulf", "llvm.fmuladd")
        for x in use.operation.operands
    )


def rounds_to_whole(chain: Iterable[SSAValue], varied: Collection[object]) -> bool:
    """Whether a chain masks a float by a mask that its exponent chooses, as `floor` does."""

    def is_chosen(mask: SSAValue) -> bool:
        for value in upstream([mask]):
            shift, load = producer(value, *SHIFTS), producer(value, "llvm.load")
            if shift and integer_of(shift.operands[0]) is not None and shift.operands[1] in varied:
                return True
            entry = load and producer(load.operands[0], "llvm.getelementptr")
            if entry and value not in varied and any(x in varied for x in entry.operands[1:]):
                return True
        return False

    masks = (op.operands for op in steps(chain) if canonical_name(op) == "arith.andi")
    return any(integer_of(pair[1]) is None and any(map(is_chosen, pair)) for pair in masks)


def takes_whole_part(shift: Operation) -> bool:
    """Whether a shift of a fraction, by a distance from its exponent, makes a number of it.

    The same shift also makes a subnormal float, which stays in the lowest bits.
    """
    later = downstream(shift.results)
    if any(bits(x.type) == 16 for x in later):
        return False
    distances = {
        integer_of(op.operands[1]) for op in steps(later) if canonical_name(op) == "arith.shli"
    }
    casts = (
        use.operation
        for x in later
        for use in x.uses
        if canonical_name(use.operation) == "arith.bitcast"
    )
    return bool(distances & _EXPONENT_STARTS) or not any(is_float(*c.result_types) for c in casts)


def table_indices(value: SSAValue) -> list[SSAValue]:
    """The indices of arrays that are computed from the same floats as this integer."""
    floats = filter(float_behind, upstream([value]))
    indexing = ("llvm.getelementptr", "memref.load")
    return [x for x in downstream(floats) if any(use.operation.name in indexing for use in x.uses)]
