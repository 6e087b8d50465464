"""When the general path counts as giving what the short cut gave."""

from functools import partial, reduce
from math import inf

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import fields
from xad.dialects.op_info import canonical_name, constant_of, is_transcendental
from xad.dialects.types import (
    bits,
    holds_float,
    is_aggregate,
    is_float,
    is_integer,
    is_vector,
    shape,
)
from xad.transforms.shortcuts.equalities import ROOTS, lone_lane


def all_of(b: Builder, tests: Values) -> SSAValue:
    """One test for several, each of which may be a vector."""
    lanes = list[SSAValue]()
    for test in tests:
        count = shape(test.type)[0] if is_vector(test.type) else 0
        # A lane that the program does not use may be poison.
        lanes += [b.value("llvm.freeze", [b.lane(test, n)]) for n in range(count)] or [test]
    return reduce(partial(b.arith, "andi"), lanes, b.constant(1, i1))


def magnitude(b: Builder, value: SSAValue) -> SSAValue:
    return b.value("math.absf", (value,))


def are_close(b: Builder, short: SSAValue, general: SSAValue) -> SSAValue:
    """A test that two floats differ only by rounding. trials.c has the same one for memory."""
    type = short.type
    relative = 1e-12 if bits(type) >= 64 else 1e-5 if bits(type) == 32 else 1e-2
    slack = b.arith("mulf", magnitude(b, short), b.constant(relative, type))
    slack = b.arith("addf", slack, b.constant(relative / 100, type))
    return b.compare("olt", magnitude(b, b.arith("subf", short, general)), slack)


def is_count(type: Attribute) -> bool:
    """Whether it is an integer but no flag. The paths may differ in those, which are restored."""
    return is_integer(type) and not is_vector(type) and bits(type) > 8


def is_restored(value: SSAValue) -> bool:
    """Whether a result gets the short cut's value back after the general path."""
    return holds_float(value.type) or is_count(value.type)


def agree(b: Builder, short: SSAValue, general: SSAValue) -> SSAValue:
    """A test that two values of any type are the same, but for the rounding of floats."""
    if is_aggregate(short.type):
        members = range(len(fields(short.type)))
        return all_of(b, [agree(b, b.extract(short, n), b.extract(general, n)) for n in members])
    if is_float(short.type):
        is_same = b.compare("oeq", short, general)
        return all_of(b, [b.arith("ori", is_same, are_close(b, short, general))])
    return all_of(b, [b.compare("eq", short, general)])


def smoothness_tests(b: Builder, op: Operation) -> list[SSAValue]:
    """Tests that a pure op has finite derivatives at its operands.

    A guard often exists to keep the general path from a point at which it has none.
    """
    name = canonical_name(op)
    if not (name in ("arith.divf", *ROOTS, "math.rsqrt") or is_transcendental(op)):
        return []
    if name in ROOTS:
        return [b.compare("ogt", lone_lane(op.operands[0]) or op.operands[0], 0)]
    tests = [b.compare("olt", magnitude(b, result), inf) for result in op.results]
    if name == "math.cbrt":
        tests.append(b.compare("one", op.operands[0], 0))
    elif name.endswith((".asin", ".acos", ".acosh")):
        tests.append(b.compare("one", magnitude(b, op.operands[0]), 1))
    elif name in ("math.powf", "llvm.pow"):
        base, exponent = op.operands
        # The derivative by the exponent has the logarithm of the base.
        is_allowed = b.compare("oeq" if constant_of(exponent) is None else "ole", base, 0)
        is_tame = b.arith("ori", b.compare("oge", exponent, 1), b.compare("olt", base, 0))
        is_positive = b.compare("ogt", base, 0)
        tests.append(b.arith("ori", is_positive, b.arith("andi", is_allowed, is_tame)))
    return tests
