"""Complex arithmetic and <complex.h>, at every precision.

The library gives the value, with its care for infinities and rounding. The derivative is that of a
formula in real functions, on the same side of each branch cut.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from inspect import signature
from typing import cast

from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import fields
from xad.dialects.symbols import Symbols
from xad.dialects.types import holds_float, is_aggregate, is_pointer, is_vector, leaves, shape
from xad.rules.libm import copysign, cos, cosh, exp, hypot, ln, log, sin, sinh, spellings, sqrt
from xad.rules.models import is_inert, plain_value, surrogate
from xad.rules.opaque import inert
from xad.rules.registry import EXPANSIONS
from xad.rules.terms import Term, Writer, libm

asinh, atan2, fabs, fmax, tanh = map(libm, ("asinh", "atan2", "fabs", "fmax", "tanh"))


@dataclass
class Complex:
    re: Term
    im: Term

    def __add__(self, real: float) -> "Complex":
        return Complex(self.re + real, self.im)

    def __neg__(self) -> "Complex":
        return Complex(-self.re, -self.im)

    def __mul__(self, other: "Complex | Term | float") -> "Complex":
        if not isinstance(other, Complex):
            return Complex(self.re * other, self.im * other)
        a, b, c, d = self.re, self.im, other.re, other.im
        return Complex(a * c - b * d, a * d + b * c)

    def __truediv__(self, other: "Complex") -> "Complex":
        """Scaled, so that no square overflows. The quotient does not depend on the scale."""
        size = fmax(fabs(other.re), fabs(other.im))
        inert(cast(Operation, size.value.owner))
        scale = 1 / size
        unit = other * scale
        return self * (unit.conjugate() * (scale / (unit.re * unit.re + unit.im * unit.im)))

    def conjugate(self) -> "Complex":
        return Complex(self.re, -self.im)

    def times_i(self) -> "Complex":
        return Complex(-self.im, self.re)

    def where(self, condition: Term, otherwise: "Complex") -> "Complex":
        return Complex(
            self.re.where(condition, otherwise.re), self.im.where(condition, otherwise.im)
        )


Formula = Callable[..., Complex | Term]


def _rotated(formula: Callable[[Complex], Complex]) -> Formula:
    """A circular function from its hyperbolic one."""
    return lambda z: -formula(z.times_i()).times_i()


def _exp(z: Complex) -> Complex:
    return Complex(cos(z.im), sin(z.im)) * exp(z.re)


def _log(z: Complex) -> Complex:
    return Complex(log(hypot(z.re, z.im)), atan2(z.im, z.re))


def _sqrt(z: Complex) -> Complex:
    is_left = z.re < 0
    large = sqrt(((-z.re).where(is_left, z.re) + hypot(z.re, z.im)) * 0.5)
    large = copysign(large, z.im).where(is_left, large)
    small = z.im * 0.5 / large
    return Complex(small, large).where(is_left, Complex(large, small))


def _pow(z: Complex, w: Complex) -> Complex:
    """At zero, where the logarithm is of no use, the lowest powers are products."""
    size, angle = log(hypot(z.re, z.im)), atan2(z.im, z.re)
    power = _exp(Complex(w.re.scale(size) - w.im * angle, w.re * angle + w.im.scale(size)))
    for n, product in ((1, z), (2, z * z)):
        power = product.where((fabs(z.re) + fabs(z.im) + fabs(w.re - n)).equals(0), power)
    return power


def _sinh(z: Complex) -> Complex:
    return Complex(sinh(z.re) * cos(z.im), cosh(z.re) * sin(z.im))


def _cosh(z: Complex) -> Complex:
    return Complex(cosh(z.re) * cos(z.im), sinh(z.re) * sin(z.im))


def _tanh(z: Complex) -> Complex:
    t, s, c = tanh(z.re), sin(z.im), cos(z.im)
    return Complex(t * c, s) / Complex(c, t * s)


# The inverse functions follow Kahan's formulas, which do not cancel.


def _asin(z: Complex) -> Complex:
    below, above = _sqrt(-z + 1), _sqrt(z + 1)
    return Complex(atan2(z.re, (below * above).re), asinh((below.conjugate() * above).im))


def _acosh(z: Complex) -> Complex:
    below, above = _sqrt(z + -1), _sqrt(z + 1)
    return Complex(asinh((below.conjugate() * above).re), 2 * atan2(below.im, above.re))


def _atanh(z: Complex) -> Complex:
    above, below = _log(z + 1), _log(-z + 1)
    return Complex(above.re - below.re, above.im - below.im) * 0.5


FORMULAS: dict[str, Formula] = {
    "cabs": lambda z: hypot(z.re, z.im),
    "carg": lambda z: atan2(z.im, z.re),
    "creal": lambda z: z.re,
    "cimag": lambda z: z.im,
    "conj": lambda z: z.conjugate(),
    "cproj": lambda z: z,
    "cexp": _exp,
    "clog": _log,
    "clog10": lambda z: _log(z) * (1 / ln(10, z.re)),
    "csqrt": _sqrt,
    "cpow": _pow,
    "csinh": _sinh,
    "ccosh": _cosh,
    "ctanh": _tanh,
    "csin": _rotated(_sinh),
    "ccos": lambda z: _cosh(z.times_i()),
    "ctan": _rotated(_tanh),
    "casin": _asin,
    "cacos": lambda z: -_asin(z),
    "catan": _rotated(_atanh),
    "casinh": _rotated(_asin),
    "cacosh": _acosh,
    "catanh": _atanh,
}


def _parts(b: Builder, value: SSAValue, real: Attribute) -> list[SSAValue]:
    """The reals in one operand or result. Which form it takes depends on the ABI."""
    if is_pointer(value.type):
        return [b.load(b.offset(value, n, real), real) for n in range(2)]
    if is_vector(value.type):
        return [b.lane(value, n) for n in range(shape(value.type)[0])]
    if is_aggregate(value.type):
        return [b.extract(value, n) for n in range(len(fields(value.type)))]
    return [value]


def _expand(formula: Formula, op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    if is_inert(op) or len(op.results) != 1 or not holds_float(type := op.results[0].type):
        return None
    real = fields(type)[0][1] if is_vector(type) else next(leaves(type))
    term = Writer(b, symbols).term
    reals = [term(part) for operand in op.operands for part in _parts(b, operand, real)]
    if [x.type for x in reals] != [real] * 2 * len(signature(formula).parameters):
        return None  # Some other function has the name.
    model = formula(*map(Complex, reals[::2], reals[1::2]))
    models = (model.re, model.im) if isinstance(model, Complex) else (model,)
    if (type == real) != (len(models) == 1):
        return None
    values = _parts(b, plain_value(op, b), real)
    parts = [surrogate(b, value, x.value) for value, x in zip(values, models, strict=True)]
    return parts if type == real else [(b.vector if is_vector(type) else b.pack)(type, parts)]


for _name, _formula in FORMULAS.items():
    EXPANSIONS.add(partial(_expand, _formula), spellings(_name))
for _name, _formula in {"mul": Complex.__mul__, "div": Complex.__truediv__}.items():
    EXPANSIONS.add(partial(_expand, _formula), *(f"@__{_name}{size}c3" for size in "sdxt"))
