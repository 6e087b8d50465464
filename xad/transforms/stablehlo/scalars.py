"""The arithmetic of StableHLO on one element, and helpers that read its ops' attributes."""

import re
from collections.abc import Callable
from typing import Any, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Operation, Region, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.linalg.named import convert
from xad.dialects.locations import error_at
from xad.dialects.types import element, is_float, shape
from xad.dialects.upstream.stablehlo import numbers_in
from xad.ir.arrays import load
from xad.ir.generics import fill_value_of, filled

UNSIGNED_OPERAND, UNSIGNED_RESULT = "xad_unsigned_operand", "xad_unsigned_result"
"""Attributes that keep the signs of an op's first operand and result, once types have none."""

_MATHS = {
    name: f"math.{name}"
    for name in """acos acosh asin asinh atan atan2 atanh cbrt ceil cosh erf erfc floor log rsqrt
    sinh sqrt tan tanh""".split()
} | {
    "cosine": "math.cos", "sine": "math.sin", "exponential": "math.exp",
    "exponential_minus_one": "math.expm1", "log_plus_one": "math.log1p",
    "round_nearest_afz": "math.round", "round_nearest_even": "math.roundeven",
    "count_leading_zeros": "math.ctlz", "popcnt": "math.ctpop", "bitcast_convert": "arith.bitcast",
    "and": "arith.andi", "or": "arith.ori", "xor": "arith.xori", "select": "arith.select",
}  # fmt: skip
# The op for floats, the one for signed integers, and the one for unsigned ones.
_BY_TYPE = {
    "add": ("arith.addf", "arith.addi", "arith.addi"),
    "subtract": ("arith.subf", "arith.subi", "arith.subi"),
    "multiply": ("arith.mulf", "arith.muli", "arith.muli"),
    "divide": ("arith.divf", "arith.divsi", "arith.divui"),
    "remainder": ("arith.remf", "arith.remsi", "arith.remui"),
    "maximum": ("arith.maximumf", "arith.maxsi", "arith.maxui"),
    "minimum": ("arith.minimumf", "arith.minsi", "arith.minui"),
    "power": ("math.powf", "math.ipowi", "math.ipowi"),
    "abs": ("math.absf", "math.absi", "math.absi"),
}
_SHIFTS = {"shift_left": "shli", "shift_right_logical": "shrui", "shift_right_arithmetic": "shrsi"}


def attribute(op: Operation, name: str) -> Any:  # noqa: ANN401
    found = op.get_attr_or_prop(name)
    if found is None:
        raise ValueError(f"it has no '{name}'")
    return found


def numbers(op: Operation, name: str, default: list[int] | None = None) -> list[int]:
    """Returns the integers in an attribute that is an array or a dense tensor."""
    if default is not None and op.get_attr_or_prop(name) is None:
        return default
    return [int(number) for number in attribute(op, name).get_values()]


def field(op: Operation, struct: str, name: str) -> list[int]:
    """Returns one field of an attribute such as `#stablehlo.gather<...>`, or nothing if absent."""
    found = re.search(rf"\b{name}\s*=\s*(\[[^]]*\]|\d+)", attribute(op, struct).data)
    return numbers_in(found[1]) if found else []


def number_in(b: Builder, tensor: SSAValue) -> SSAValue:
    """Returns the one element of a tensor."""
    return fill_value_of(tensor) or load(b, tensor, [0] * len(shape(tensor.type)))


def spread(b: Builder, number: SSAValue, type: Attribute) -> SSAValue:
    return filled(b, number, type, shape(type))


def _arithmetic(b: Builder, name: str, operands: Values, is_unsigned: bool) -> SSAValue:
    type = operands[0].type
    if type == i1 and name in ("add", "multiply"):  # On booleans these are logic.
        return b.value("arith.ori" if name == "add" else "arith.andi", operands)
    on_floats, on_signed, on_unsigned = _BY_TYPE[name]
    if is_float(type):
        return b.value(on_floats, operands)
    on_integers = on_unsigned if is_unsigned or type == i1 else on_signed
    if name not in ("divide", "remainder"):
        return b.value(on_integers, operands)
    # JAX divides first and selects afterwards, so a divisor of zero must not trap.
    dividend, divisor = operands
    is_zero = b.compare("eq", divisor, 0)
    result = b.value(on_integers, [dividend, b.select(is_zero, b.constant(1, type), divisor)])
    return b.select(is_zero, b.constant(-1, type) if name == "divide" else dividend, result)


def _shift(b: Builder, name: str, x: SSAValue, distance: SSAValue) -> SSAValue:
    """Builds a shift. In StableHLO, one by the whole width or more shifts every bit out."""
    last = cast(Any, x.type).bitwidth - 1
    shifted = b.arith(_SHIFTS[name], x, b.arith("minui", distance, last))
    if name == "shift_right_arithmetic":
        return shifted
    return b.select(b.compare("ugt", distance, last), b.zero(x.type), shifted)


def _compare(op: Operation, b: Builder, x: SSAValue, y: SSAValue) -> SSAValue:
    relation = attribute(op, "comparison_direction").data.lower()
    if not is_float(x.type):
        sign = "u" if UNSIGNED_OPERAND in op.attributes or x.type == i1 else "s"
        return b.compare(relation if relation in ("eq", "ne") else sign + relation, x, y)
    holds = b.compare("une" if relation == "ne" else f"o{relation}", x, y)
    if getattr(op.get_attr_or_prop("compare_type"), "data", None) != "TOTALORDER":
        return holds
    # A NaN comes after every number. Its sign, and that of a zero, are not taken into account.
    nans = b.compare("uno", x, x), b.compare("uno", y, y)
    by_nans = b.compare(relation if relation in ("eq", "ne") else f"u{relation}", *nans)
    return b.select(b.arith("ori", *nans), by_nans, holds)


def _convert(op: Operation, b: Builder, x: SSAValue) -> SSAValue:
    type = element(op.results[0].type)
    if type == i1 and x.type != i1:
        return b.compare("une" if is_float(x.type) else "ne", x, 0)
    mark = UNSIGNED_RESULT if is_float(x.type) else UNSIGNED_OPERAND
    return convert(b, x, type, is_signed=x.type != i1 and mark not in op.attributes)


def _negate(op: Operation, b: Builder, x: SSAValue) -> SSAValue:
    return b.value("arith.negf", [x]) if is_float(x.type) else b.arith("subi", b.zero(x.type), x)


def _sign(op: Operation, b: Builder, x: SSAValue) -> SSAValue:
    one = b.constant(1, x.type)
    if not is_float(x.type):
        return b.arith("maxsi", b.arith("minsi", x, one), -1)
    # For a zero this keeps the sign, and for a NaN it is a NaN. Neither way has a derivative.
    rest = b.value("math.trunc", [x])
    return b.select(b.compare("one", x, 0), b.value("math.copysign", [one, x]), rest)


def _logistic(op: Operation, b: Builder, x: SSAValue) -> SSAValue:
    one = b.constant(1, x.type)
    return b.arith("divf", one, b.arith("addf", one, b.value("math.exp", [_negate(op, b, x)])))


def _clamp(op: Operation, b: Builder, low: SSAValue, x: SSAValue, high: SSAValue) -> SSAValue:
    is_unsigned = UNSIGNED_OPERAND in op.attributes
    raised = _arithmetic(b, "maximum", [x, low], is_unsigned)
    return _arithmetic(b, "minimum", [raised, high], is_unsigned)


_FORMULAS: dict[str, Callable[..., SSAValue]] = {
    "compare": _compare,
    "convert": _convert,
    "negate": _negate,
    "sign": _sign,
    "logistic": _logistic,
    "clamp": _clamp,
    "not": lambda op, b, x: b.arith("xori", x, -1),
    "square": lambda op, b, x: _arithmetic(b, "multiply", [x, x], is_unsigned=False),
    "is_finite": lambda op, b, x: b.compare("olt", b.value("math.absf", [x]), float("inf")),
}


def _function_name(op: Operation) -> str:
    """Returns an op's name without its dialect. A composite that stands for CHLO has CHLO's."""
    name = attribute(op, "name").data if op.name == "stablehlo.composite" else op.name
    return name.partition(".")[2] if name.startswith(("stablehlo.", "chlo.")) else ""


def is_elementwise(op: Operation) -> bool:
    return any(_function_name(op) in table for table in (_MATHS, _BY_TYPE, _SHIFTS, _FORMULAS))


def on_elements(op: Operation, b: Builder, operands: Values) -> SSAValue:
    """Builds what an elementwise op does to one element of each operand."""
    name = _function_name(op)
    if name in _MATHS:
        return b.value(_MATHS[name], operands, element(op.results[0].type))
    if name in _BY_TYPE:
        return _arithmetic(b, name, operands, UNSIGNED_OPERAND in op.attributes)
    if name in _SHIFTS:
        return _shift(b, name, *operands)
    return _FORMULAS[name](op, b, *operands)


def splat_value(op: Operation, b: Builder) -> SSAValue | None:
    """Builds the number in a constant, if all its elements are one number."""
    dense = attribute(op, "value")
    if not (len(dense) and dense.is_splat()):
        return None
    return b.constant(next(iter(dense.iter_values())), element(op.results[0].type))


def apply_region(region: Region, b: Builder, arguments: Values, outer: Builder) -> Values:
    """Builds, on numbers, what a region does to tensors of rank 0.

    What the region takes from around it is read with the `outer` builder.
    """
    *ops, ending = region.block.ops
    known = dict[SSAValue, SSAValue](zip(region.block.args, arguments, strict=True))

    def values(op: Operation) -> Values:
        return [known.get(x) or number_in(outer, x) for x in op.operands]

    for op in ops:
        if op.name == "stablehlo.constant" and (number := splat_value(op, b)):
            known[op.results[0]] = number
        elif op.name in ("stablehlo.broadcast_in_dim", "stablehlo.reshape"):
            (known[op.results[0]],) = values(op)
        elif is_elementwise(op):
            known[op.results[0]] = on_elements(op, b, values(op))
        else:
            problem = f"'{op.name}' is not supported in the region of a reduction or a sort"
            raise error_at(op, problem, "use only elementwise ops there")
    return values(ending)
