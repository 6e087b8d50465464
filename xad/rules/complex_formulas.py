"""Complex numbers as pairs of terms, and the values of the elementary functions on them.

These formulas stay in range wherever their results do. Those of the analytic functions are never
differentiated: `complex.py` has their derivatives.
"""

from dataclasses import dataclass
from math import log as natural_log

from xad.dialects.floats import format_of
from xad.rules.libm import ln
from xad.rules.ranges import Scaled
from xad.rules.terms import Term, libm

_atan2, _copysign, _cos, _cosh, _exp, _expm1 = map(
    libm, ("atan2", "copysign", "cos", "cosh", "exp", "expm1")
)
_fabs, _hypot, _log, _log1p, _sin, _sinh, _sqrt, _tanh = map(
    libm, ("fabs", "hypot", "log", "log1p", "sin", "sinh", "sqrt", "tanh")
)


@dataclass
class Complex:
    """A complex number, as the terms for its two parts."""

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

    def scale(self, other: "Complex") -> "Complex":
        """Returns a product in which zero wins over infinity and NaN."""
        a, b, c, d = self.re, self.im, other.re, other.im
        return Complex(a.scale(c) - b.scale(d), a.scale(d) + b.scale(c))

    def real(self, number: float) -> "Complex":
        """Returns a real constant of this number's type."""
        return Complex(self.re.like(number), self.re.like(0))

    def conjugate(self) -> "Complex":
        return Complex(self.re, -self.im)

    def times_i(self) -> "Complex":
        return Complex(-self.im, self.re)

    def over_i(self) -> "Complex":
        return Complex(self.im, -self.re)

    def size(self) -> Term:
        """Returns a cheap measure that is within a factor of two of the modulus."""
        return _fabs(self.re) + _fabs(self.im)

    def where(self, condition: Term, otherwise: "Complex") -> "Complex":
        return Complex(
            self.re.where(condition, otherwise.re), self.im.where(condition, otherwise.im)
        )


def _inverse(scaled: Scaled) -> Complex:
    return Complex(scaled.x, -scaled.y) * (1 / scaled.squares)


def reciprocal(z: Complex) -> Complex:
    scaled = Scaled(z.re, z.im)
    return _inverse(scaled) * scaled.factor


def quotient(z: Complex, w: Complex) -> Complex:
    """Returns z / w. The scale of w goes into z first, unless that would overflow."""
    scaled, one = Scaled(w.re, w.im), z.re.like(1)
    comes_last = scaled.is_small & (z.size() > 1)
    first, last = one.where(comes_last, scaled.factor), scaled.factor.where(comes_last, one)
    return z * first * _inverse(scaled) * last


def sign(z: Complex) -> Complex:
    """Returns z / |z|."""
    scaled = Scaled(z.re, z.im)
    return Complex(scaled.x, scaled.y) * (1 / _sqrt(scaled.squares))


def sqrt(z: Complex) -> Complex:
    """Returns the principal root. Its larger part is found first, since the other would cancel."""
    scaled, is_left = Scaled(z.re, z.im), z.re < 0
    large = _sqrt((_fabs(scaled.x) + _sqrt(scaled.squares)) * 0.5) * scaled.power(-0.5)
    large = _copysign(large, z.im).where(is_left, large)
    small = z.im.where(large.equals(0), z.im / (2 * large))
    return Complex(small, large).where(is_left, Complex(large, small))


def _is_huge(x: Term) -> Term:
    """Returns whether exp(x) is about to overflow, though its product with a sine may not."""
    return x > (format_of(x.type).bias - 1) * natural_log(2)


def exp(z: Complex) -> Complex:
    """Returns e^z. A huge modulus is applied as two factors, each its square root."""
    is_huge = _is_huge(z.re)
    first = _exp((z.re * 0.5).where(is_huge, z.re))
    second = first.where(is_huge, 1)
    return Complex(_cos(z.im) * first * second, _sin(z.im).scale(first).scale(second))


def _hyperbolic(x: Term, of_cosh: Term, of_sinh: Term) -> tuple[Term, Term]:
    """Returns the products of cosh(x) and sinh(x) with two factors of at most 1."""
    is_huge = _is_huge(_fabs(x))
    half = (x * 0.5).where(is_huge, x)
    cosh = _cosh(half)
    rest = (2 * cosh).where(is_huge, 1)
    return of_cosh.scale(cosh).scale(rest), of_sinh.scale(_sinh(half)).scale(rest)


def cosh(z: Complex) -> Complex:
    return Complex(*_hyperbolic(z.re, _cos(z.im), _sin(z.im)))


def sinh(z: Complex) -> Complex:
    im, re = _hyperbolic(z.re, _sin(z.im), _cos(z.im))
    return Complex(re, im)


def tanh(z: Complex) -> Complex:
    t, s, c = _tanh(z.re), _sin(z.im), _cos(z.im)
    return quotient(Complex(t * c, s), Complex(c, t * s))


def expm1(z: Complex) -> Complex:
    """Returns e^z - 1, using cos(y) - 1 = -2 sin(y / 2)^2, which does not cancel."""
    half, power = _sin(z.im * 0.5), exp(z)
    near = _expm1(z.re) * _cos(z.im) - 2 * half * half
    return Complex(power.re.where(_is_huge(z.re), near), power.im)


def log(z: Complex) -> Complex:
    scaled = Scaled(z.re, z.im)
    size = _log(_hypot(scaled.x, scaled.y)) - scaled.exponent() * ln(2, z.re)
    return Complex(size, _atan2(z.im, z.re))


def log1p(z: Complex) -> Complex:
    near, far = _log1p(z.re * (z.re + 2) + z.im * z.im) * 0.5, log(z + 1)
    return Complex(near.where(z.size() < 0.5, far.re), far.im)


def power(z: Complex, w: Complex) -> Complex:
    return exp(w.scale(log(z)))
