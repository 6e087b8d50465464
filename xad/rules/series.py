"""Formulas for the derivatives of special functions, where libm has no function for them.

Each is a series or a continued fraction, whose length suits the precision of the type.
"""

from fractions import Fraction
from functools import cache
from math import comb

from xad.dialects.types import bits
from xad.rules.terms import Term, libm

acos, log, round_, sqrt, tan = map(libm, ("acos", "log", "round", "sqrt", "tan"))

_STIRLING = {32: (6, 4), 64: (10, 7), 80: (14, 8), 128: (24, 14)}
"""For each width, how far `digamma` shifts its argument, and how many terms it then takes."""
_CONTINUED_FRACTION = {32: (3, 12), 64: (6, 16), 80: (6, 22), 128: (8, 36)}
"""For each width, where `erfcx_slope` changes to a continued fraction, and the depth of that."""


def pi(like: Term) -> Term:
    """Returns pi as acos(-1), which LLVM folds. A literal would be too coarse for a long double."""
    return acos(like.like(-1))


@cache
def _bernoulli(n: int) -> Fraction:
    if n == 0:
        return Fraction(1)
    return -sum((comb(n + 1, k) * _bernoulli(k) for k in range(n)), Fraction()) / (n + 1)


def digamma(x: Term) -> Term:
    """Returns the derivative of log(gamma(x)).

    It reflects x to above 1/2, moves it up by the recurrence, and then sums Stirling's series.
    """
    shift, length = _STIRLING[max(bits(x.type), 32)]
    is_low = x < 0.5
    z = (1 - x).where(is_low, x)
    far = z + shift
    square, series = 1 / (far * far), far.like(0)
    for n in range(2 * length, 0, -2):
        coefficient = _bernoulli(n) / n
        series = square * (far.like(coefficient.numerator) / coefficient.denominator + series)
    total = log(far) - 0.5 / far - series
    for k in range(shift):
        total = total - 1 / (z + k)
    # Taking out the whole periods is exact, whereas the product of pi and a large x is not.
    angle = pi(x) * (x - round_(x)).where(is_low, 0.25)
    return total - (pi(x) / tan(angle)).where(is_low, 0)


def erfcx_slope(x: Term, y: Term) -> Term:
    """Returns the derivative of y = exp(x^2) erfc(x), which is 2 (x y - 1 / sqrt(pi)).

    That difference cancels for large x. There Laplace's continued fraction gives the tail in
    y = 1 / (sqrt(pi) (x + tail)), and the derivative is -2 y tail.
    """
    start, depth = _CONTINUED_FRACTION[max(bits(x.type), 32)]
    is_large = x > start
    large, tail = x.where(is_large, start), x.like(0)
    for k in range(depth, 0, -1):
        tail = (k / 2) / (large + tail)
    return 2 * (-y * tail).where(is_large, x * y - 1 / sqrt(pi(x)))
