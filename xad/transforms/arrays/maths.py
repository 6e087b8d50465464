"""Prepares the elementary functions in linalg ops for vector code.

Most come from libmvec. But a call of that saves and restores every vector register, which in a long
fused loop costs more than the function does. So `exp` and `tanh`, which networks are full of, are
written out as arithmetic. Both start from

    x = n ln 2 + r,    |r| <= ln 2 / 2,    exp(x) = 2^n (1 + expm1(r)),

with Taylor's series for expm1(r). The arithmetic has no fast-math flags, so each element gets the
same bits however its loop is vectorised.
"""

from math import factorial, log
from typing import NamedTuple

from xdsl.dialects.builtin import IntegerType, f32, f64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, replace
from xad.dialects.flags import allow
from xad.dialects.floats import format_of
from xad.dialects.types import bits, element, with_element


class _Precision(NamedTuple):
    """The constants for one float type."""

    degree: int
    """The last power of the series, after which its terms are below half an ulp."""
    ln2: tuple[float, float]
    """The logarithm of 2 as a sum. The first part is short, so its multiples are exact."""
    limit: float
    """A number beyond which `exp` overflows, and below whose negative it is zero."""


_PRECISIONS: dict[Attribute, _Precision] = {
    f32: _Precision(7, (0.693359375, -2.1219444005469057e-04), 104.0),
    f64: _Precision(13, (0.6931471803691238, 1.9082149292705877e-10), 746.0),
}
_TANH_IS_ONE = 20.0


def use_vector_maths(op: Operation) -> None:
    """Replaces an elementary function with arithmetic, or lets it come from libmvec."""
    expansion = {"math.exp": _exp, "math.tanh": _tanh}.get(op.name)
    if expansion and element(op.results[0].type) in _PRECISIONS:
        replace(op, [expansion(Builder.at(op), *op.operands)])
    else:
        allow(op, "afn")


def _multiply_add(b: Builder, x: SSAValue, y: SSAValue | float, z: SSAValue | float) -> SSAValue:
    operands = [n if isinstance(n, SSAValue) else b.constant(n, x.type) for n in (x, y, z)]
    return b.value("llvm.intr.fmuladd", operands)


def _at_most(b: Builder, x: SSAValue, limit: float) -> SSAValue:
    """Builds a minimum that keeps a NaN."""
    return b.select(b.compare("ogt", x, limit), b.constant(limit, x.type), x)


def _reduce(b: Builder, x: SSAValue) -> tuple[SSAValue, SSAValue]:
    """Builds n, as an integer as wide as `x`, and expm1(r)."""
    precision = _PRECISIONS[element(x.type)]
    # In a sum of this size the last bit is worth 1, so it rounds, and its low bits hold n.
    rounder = b.constant(1.5 * 2.0 ** format_of(x.type).fraction, x.type)
    rounded = _multiply_add(b, x, 1 / log(2), rounder)
    multiple = b.arith("subf", rounded, rounder)
    r = x
    for part in precision.ln2:
        r = _multiply_add(b, multiple, -part, r)
    series = b.constant(1 / factorial(precision.degree), x.type)
    for power in range(precision.degree - 1, 1, -1):
        series = _multiply_add(b, series, r, 1 / factorial(power))
    integers = with_element(x.type, IntegerType(bits(x.type)))
    n = b.arith("subi", b.bitcast(rounded, integers), b.bitcast(rounder, integers))
    return n, _multiply_add(b, b.arith("mulf", r, r), series, r)


def _power_of_two(b: Builder, n: SSAValue, type: Attribute) -> SSAValue:
    format = format_of(type)
    return b.bitcast(b.arith("shli", b.arith("addi", n, format.bias), format.fraction), type)


def _exp(b: Builder, x: SSAValue) -> SSAValue:
    limit, zero = _PRECISIONS[element(x.type)].limit, b.zero(x.type)
    # A product that underflows is slow on some processors, and a masked softmax has many.
    underflows = b.compare("olt", x, -limit)
    n, rest = _reduce(b, b.select(underflows, zero, _at_most(b, x, limit)))
    # The power is applied in two halves, since it may be out of range where the result is not.
    half = b.arith("shrsi", n, 1)
    first, second = (_power_of_two(b, part, x.type) for part in (half, b.arith("subi", n, half)))
    return b.select(underflows, zero, b.arith("mulf", _multiply_add(b, rest, first, first), second))


def _tanh(b: Builder, x: SSAValue) -> SSAValue:
    """Builds e / (e + 2) for e = expm1(2 |x|), with the sign of `x`."""
    size = _at_most(b, b.value("math.absf", [x]), _TANH_IS_ONE)
    n, rest = _reduce(b, b.arith("addf", size, size))
    power = _power_of_two(b, n, x.type)
    e = _multiply_add(b, rest, power, b.arith("subf", power, b.constant(1, x.type)))
    quotient = b.arith("divf", e, b.arith("addf", e, b.constant(2, x.type)))
    return b.value("math.copysign", [quotient, x])
