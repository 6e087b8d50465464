"""Emits the run-time tests of whether the general path gives what the short cut gave.

Floats agree if they differ only by rounding. The general path must also be differentiable at the
point, since a guard often exists to keep it from a singularity.
"""

from functools import partial, reduce
from math import inf

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import fields
from xad.dialects.op_info import canonical_name, constant_of, is_transcendental
from xad.dialects.types import (
    bits,
    is_aggregate,
    is_float,
    is_integer,
    is_vector,
    shape,
)
from xad.transforms.shortcuts.equalities import ROOTS, lone_lane


def all_of(b: Builder, tests: Values) -> SSAValue:
    """Emits the conjunction of some tests, and of all the lanes of those that are vectors."""
    scalars = list[SSAValue]()
    for test in tests:
        if is_vector(test.type):
            # A lane that the program does not use may be poison.
            lanes = range(shape(test.type)[0])
            scalars += [b.value("llvm.freeze", [b.lane(test, lane)]) for lane in lanes]
        else:
            scalars.append(test)
    return reduce(partial(b.arith, "andi"), scalars, b.constant(1, i1))


def any_of(b: Builder, tests: Values) -> SSAValue:
    """Emits the disjunction of some tests."""
    return b.negation(all_of(b, [b.negation(test) for test in tests]))


def magnitude(b: Builder, value: SSAValue) -> SSAValue:
    return b.value("math.absf", (value,))


def convert(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    """Emits a float as a float of another width."""
    if value.type == type:
        return value
    return b.value("arith.extf" if bits(type) > bits(value.type) else "arith.truncf", [value], type)


def _relative_tolerance(type: Attribute) -> float:
    if bits(type) >= 64:
        return 1e-12
    return 1e-5 if bits(type) == 32 else 1e-2


def are_close(b: Builder, short: SSAValue, general: SSAValue, least: float = 0) -> SSAValue:
    """Emits a test that two floats differ only by rounding. trials.c has the same for memory.

    The relative tolerance is at `least` as large as given.
    """
    type = short.type
    relative = max(_relative_tolerance(type), least)
    slack = b.arith("mulf", magnitude(b, short), b.constant(relative, type))
    slack = b.arith("addf", slack, b.constant(relative / 100, type))
    return b.compare("olt", magnitude(b, b.arith("subf", short, general)), slack)


def is_one_float(value: SSAValue) -> bool:
    """Returns whether a value is a scalar float."""
    return is_float(value.type) and not is_vector(value.type)


def is_count(type: Attribute) -> bool:
    """Returns whether a type is an integer that is too wide for a flag.

    The paths may differ in such integers, since the short cut's value is put back.
    """
    return is_integer(type) and not is_vector(type) and bits(type) > 8


def agree(b: Builder, short: SSAValue, general: SSAValue, least: float = 0) -> SSAValue:
    """Emits a test that two values of any type are the same, but for the rounding of floats."""
    if is_aggregate(short.type):
        members = range(len(fields(short.type)))
        pairs = ((b.extract(short, n), b.extract(general, n)) for n in members)
        return all_of(b, [agree(b, x, y, least) for x, y in pairs])
    if is_float(short.type):
        is_same = b.compare("oeq", short, general)  # Equal infinities are not close.
        return all_of(b, [b.arith("ori", is_same, are_close(b, short, general, least))])
    return all_of(b, [b.compare("eq", short, general)])


def smoothness_tests(b: Builder, op: Operation) -> list[SSAValue]:
    """Emits tests that a pure op has finite derivatives at its operands."""
    name = canonical_name(op)
    if not (name in ("arith.divf", *ROOTS, "math.rsqrt") or is_transcendental(op)):
        return []
    if name in ROOTS:
        return [b.compare("ogt", lone_lane(op.operands[0]) or op.operands[0], 0)]
    tests = [b.compare("olt", magnitude(b, result), inf) for result in op.results]
    # The functions below have a finite value at a point where their slope is infinite.
    if name == "math.cbrt":
        tests.append(b.compare("one", op.operands[0], 0))
    elif name.endswith((".asin", ".acos", ".acosh")):
        tests.append(b.compare("one", magnitude(b, op.operands[0]), 1))
    elif name.endswith(".atan2"):
        tests.append(b.arith("ori", *(b.compare("one", x, 0) for x in op.operands)))
    elif name in ("math.powf", "llvm.pow"):
        base, exponent = op.operands
        # The derivative by the exponent has the logarithm of the base.
        is_allowed = b.compare("oeq" if constant_of(exponent) is None else "ole", base, 0)
        is_finite = b.arith("ori", b.compare("oge", exponent, 1), b.compare("olt", base, 0))
        # `pow(x, 0)` is one all around, and is the first term of a polynomial.
        is_finite = b.arith("ori", is_finite, b.compare("oeq", exponent, 0))
        is_positive = b.compare("ogt", base, 0)
        tests.append(b.arith("ori", is_positive, b.arith("andi", is_allowed, is_finite)))
    return tests
