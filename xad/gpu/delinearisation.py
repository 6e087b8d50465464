"""Quotients and remainders of polynomials: a cell's row and column, or its periodic neighbour's."""

from itertools import islice
from typing import cast

from xad.analysis.polynomials import Polynomial
from xad.gpu.constraints import (
    FIRST_VARYING,
    ConstraintSystem,
    Symbol,
    alone,
    is_uniform,
    leading,
    quotient,
)

ZERO = Polynomial()


def divide(whole: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
    """The quotient and the remainder of long division, in which no coefficient is split."""
    own, scale = leading(divisor)
    total, rest = ZERO, ZERO
    while whole.terms:
        monomial, factor = leading(whole)
        if (other := quotient(monomial, own)) is not None and factor % scale == 0:
            term = Polynomial([(other, factor // scale)])
            total, whole = total + term, whole - term * divisor
        else:
            term = Polynomial([(monomial, factor)])
            rest, whole = rest + term, whole - term
    return total, rest


class Delineariser:
    """Divides by what is positive and the same in all threads, rounding down."""

    def __init__(self, known: ConstraintSystem) -> None:
        self.known, self.atoms = known, known.atoms
        self.remainders: dict[Polynomial, Polynomial] = {}
        """By their expansions, which is how LLVM spells one whose quotient it has."""

    def is_multiple(self, product: Polynomial) -> bool:
        """Whether it is, but for its sign, a quotient times its divisor."""
        for expansion, remainder in self.remainders.items():
            if self._dividend(remainder) - expansion in (product, product * -1):
                return True
        return False

    def _dividend(self, remainder: Polynomial) -> Polynomial:
        return cast(tuple[Polynomial, Polynomial], self.atoms[min(remainder.atoms)].division)[0]

    def folded(self, number: Polynomial) -> Polynomial:
        """With a remainder in the place of a dividend less a multiple of its quotient."""
        for expansion, remainder in self.remainders.items():
            times = (
                divide(number, self._dividend(remainder))[0]
                if expansion.atoms <= number.atoms
                else ZERO
            )
            number += times * (remainder - expansion)
        return number

    def spelled_out(self, address: Polynomial) -> Polynomial:
        """With each number that has been divided replaced by its quotient and its remainder."""
        for expansion, remainder in self.remainders.items():
            dividend = self._dividend(remainder)
            if all(max(monomial, default=0) >= FIRST_VARYING for monomial in dividend.terms):
                address += divide(address, dividend)[0] * (remainder - expansion)
        return address

    def masked(self, x: Polynomial, mask: int) -> Polynomial | None:
        """A run of ones takes some digits out of a number."""
        low = mask & -mask
        count = mask // low + 1
        if count and (count < 0 or count & count - 1):
            return None
        high = self.of(x, Polynomial.of(low))[0]
        return (self.of(high, Polynomial.of(count))[1] if count else high) * low

    def of(self, x: Polynomial, y: Polynomial) -> tuple[Polynomial, Polynomial]:
        """The quotient and the remainder, in a form that gives one number the same atoms."""
        whole, x = divide(x, y)
        for atom in x.atoms:
            inner, divisor = self.atoms[atom].congruent or (x, None)
            if divisor == y:
                rest = self.of(x.at(atom, inner), y)[1]
                return whole + self._new(x, y)[0], rest
        if self.known.holds(x) and self.known.holds(y - 1 - x):
            return whole, x
        shift = Polynomial(
            term for term in x.terms.items() if max(term[0], default=0) < FIRST_VARYING
        )
        if shift.terms and not is_uniform(x):
            high, low = self.of(x - shift, y)
            whole, x = whole + high, low + shift
        high, low = self._new(x, y)
        return whole + high, low

    def _new(self, x: Polynomial, y: Polynomial) -> tuple[Polynomial, Polynomial]:
        dividend, divisor = x, y
        inner = self.atoms[min(x.atoms)] if x.atoms and x == alone(min(x.atoms)) else Symbol()
        if inner.division and not inner.expansion:
            dividend, divisor = inner.division[0], inner.division[1] * y
        number, is_agreed = self.atoms.number, is_uniform(x)
        high = alone(
            number(("/", dividend, divisor), is_agreed, Symbol(division=(dividend, divisor)))
        )
        remainder = Symbol(division=(x, y), expansion=x - y * high)
        low = alone(number(("%", x, y), is_agreed, remainder))
        remainder.facts = [low, y - 1 - low]
        if x.atoms:
            self.remainders[x - y * high] = low
        if self.known.holds(x):
            self.known.add(high)
        elif self.known.holds(x + y):
            self.known.add(high + 1)
        for floors in list(islice(self.known.floors(dividend * -1), 3)):
            times, rest = divide(floors[0] * -1 + 1, divisor)
            if (
                len(floors) == 1
                and rest.constant is not None
                and not (rest.terms and divisor.atoms)
            ):
                self.known.add(times + ((rest.constant - 1) // (divisor.constant or 1)) - high)
        return high, low
