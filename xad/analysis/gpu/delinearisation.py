"""Divides polynomials, to recover a cell's row and column, or those of its periodic neighbour.

With `i = row * n + x` and `0 <= x < n` known, `i / n` is `row` and `i % n` is `x`. Where no such
thing is known, the quotient and the remainder become new atoms, with the facts that bound them.
"""

from itertools import islice
from typing import cast

from xad.analysis.gpu.inequalities import (
    ConstraintSystem,
    Symbol,
    is_uniform,
    is_uniform_term,
)
from xad.analysis.polynomials import Polynomial

ZERO = Polynomial()


class Delineariser:
    """A divider by polynomials that are positive and uniform. It rounds down."""

    def __init__(self, known: ConstraintSystem) -> None:
        self.known = known
        self.atoms = known.atoms
        self.remainders: dict[Polynomial, Polynomial] = {}
        """Each remainder by its expansion, which LLVM writes if it has the quotient."""

    def is_multiple(self, product: Polynomial) -> bool:
        """Returns whether a product is, but for its sign, a quotient times its divisor."""
        for expansion, remainder in self.remainders.items():
            if self._dividend(remainder) - expansion in (product, product * -1):
                return True
        return False

    def _dividend(self, remainder: Polynomial) -> Polynomial:
        return cast(tuple[Polynomial, Polynomial], self.atoms[min(remainder.atoms)].division)[0]

    def folded(self, number: Polynomial) -> Polynomial:
        """Returns a polynomial with each `x - y * (x / y)` in it replaced by `x % y`."""
        for expansion, remainder in self.remainders.items():
            if expansion.atoms <= number.atoms:
                times, _ = divmod(number, self._dividend(remainder))
                number += times * (remainder - expansion)
        return number

    def spelled_out(self, address: Polynomial) -> Polynomial:
        """Returns an address with each `x` that was divided replaced by `y * (x / y) + x % y`."""
        for expansion, remainder in self.remainders.items():
            dividend = self._dividend(remainder)
            if not any(map(is_uniform_term, dividend.terms)):
                address += divmod(address, dividend)[0] * (remainder - expansion)
        return address

    def masked(self, x: Polynomial, mask: int) -> Polynomial | None:
        """Returns `x & mask` in terms of division, or None unless the mask is one run of ones."""
        lowest_bit = mask & -mask
        modulus = mask // lowest_bit + 1  # It is 0 if the run goes up to the sign.
        if modulus < 0 or modulus.bit_count() > 1:
            return None
        digits, _ = self.divide(x, Polynomial.of(lowest_bit))
        if modulus:
            _, digits = self.divide(digits, Polynomial.of(modulus))
        return digits * lowest_bit

    def divide(self, x: Polynomial, y: Polynomial) -> tuple[Polynomial, Polynomial]:
        """Returns `x / y` and `x % y`, in a form that gives equal numbers the same atoms."""
        whole, x = divmod(x, y)
        for atom in x.atoms:
            congruent = self.atoms[atom].congruent
            if congruent and congruent[1] == y:  # `(a % y + b) % y` is `(a + b) % y`.
                _, rest = self.divide(x.at(atom, congruent[0]), y)
                return whole + self._new(x, y)[0], rest
        if self.known.holds(x) and self.known.holds(y - 1 - x):
            return whole, x
        # `i + 1` is divided as `i` is, and then shifted, so that neighbours share their atoms.
        shift = Polynomial(term for term in x.terms.items() if is_uniform_term(term[0]))
        if shift.terms and not is_uniform(x):
            high, low = self.divide(x - shift, y)
            whole += high
            x = low + shift
        high, low = self._new(x, y)
        return whole + high, low

    def _new(self, x: Polynomial, y: Polynomial) -> tuple[Polynomial, Polynomial]:
        """Returns the atoms for `x / y` and `x % y`, and records what is known of them."""
        dividend, divisor = x, y
        if x.atoms and x == Polynomial.atom(min(x.atoms)):
            inner = self.atoms[min(x.atoms)]
            if inner.division and not inner.expansion:  # `a / b / y` is `a / (b * y)`.
                dividend, divisor = inner.division[0], inner.division[1] * y
        quotient = Symbol(division=(dividend, divisor))
        high = Polynomial.atom(self.atoms.number(("/", dividend, divisor), is_uniform(x), quotient))
        remainder = Symbol(division=(x, y), expansion=x - y * high)
        low = Polynomial.atom(self.atoms.number(("%", x, y), is_uniform(x), remainder))
        remainder.facts = [low, y - 1 - low]
        if x.atoms:
            self.remainders[x - y * high] = low
        if self.known.holds(x):
            self.known.add(high)
        elif self.known.holds(x + y):
            self.known.add(high + 1)
        self._bound_above(high, dividend, divisor)
        return high, low

    def _bound_above(self, quotient: Polynomial, dividend: Polynomial, divisor: Polynomial) -> None:
        """Records that `i / n < m`, if it is known that `i < m * n`."""
        for floors in list(islice(self.known.floors(dividend * -1), 3)):
            times, rest = divmod(floors[0] * -1 + 1, divisor)
            if len(floors) > 1 or rest.constant is None or (rest.terms and divisor.atoms):
                continue
            self.known.add(times + (rest.constant - 1) // (divisor.constant or 1) - quotient)
