"""Polynomials with integer coefficients, in numbered unknowns that are called atoms."""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import gcd

Monomial = tuple[int, ...]
"""A product of atoms: their numbers, in ascending order. The empty product is 1."""


def monomial_quotient(whole: Monomial, part: Monomial) -> Monomial | None:
    """Divides one monomial by another. Returns None if that leaves a remainder."""
    rest = list(whole)
    for atom in part:
        if atom not in rest:
            return None
        rest.remove(atom)
    return tuple(rest)


class Polynomial:
    """A sum of monomials with integer coefficients. It is immutable, and may be a key."""

    def __init__(self, terms: Iterable[tuple[Monomial, int]] = ()) -> None:
        total: dict[Monomial, int] = {}
        for monomial, factor in terms:
            total[monomial] = total.get(monomial, 0) + factor
        self.terms = {monomial: factor for monomial, factor in total.items() if factor}

    @staticmethod
    def of(value: "Polynomial | int") -> "Polynomial":
        return Polynomial([((), value)]) if isinstance(value, int) else value

    @staticmethod
    def atom(number: int) -> "Polynomial":
        return Polynomial([((number,), 1)])

    def __repr__(self) -> str:
        products = ("*".join([str(f), *(f"x{atom}" for atom in m)]) for m, f in self.terms.items())
        return " + ".join(products) or "0"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()))

    def __add__(self, other: "Polynomial | int") -> "Polynomial":
        return Polynomial([*self.terms.items(), *Polynomial.of(other).terms.items()])

    def __sub__(self, other: "Polynomial | int") -> "Polynomial":
        negated = ((monomial, -factor) for monomial, factor in Polynomial.of(other).terms.items())
        return Polynomial([*self.terms.items(), *negated])

    def __mul__(self, other: "Polynomial | int") -> "Polynomial":
        return Polynomial(
            (tuple(sorted(mine + theirs)), x * y)
            for mine, x in self.terms.items()
            for theirs, y in Polynomial.of(other).terms.items()
        )

    def __divmod__(self, divisor: "Polynomial") -> "tuple[Polynomial, Polynomial]":
        """Does long division, in which no coefficient is split."""
        lead, scale = divisor.leading_term
        left = self
        quotient = remainder = Polynomial()
        while left.terms:
            monomial, factor = left.leading_term
            rest = monomial_quotient(monomial, lead)
            if rest is not None and factor % scale == 0:
                term = Polynomial([(rest, factor // scale)])
                quotient += term
                left -= term * divisor
            else:
                term = Polynomial([(monomial, factor)])
                remainder += term
                left -= term
        return quotient, remainder

    @cached_property
    def leading_term(self) -> tuple[Monomial, int]:
        """The first term in lexicographic order, where atoms with higher numbers come first."""
        return max(self.terms.items(), key=lambda term: term[0][::-1])

    @cached_property
    def atoms(self) -> set[int]:
        return {atom for monomial in self.terms for atom in monomial}

    @property
    def constant(self) -> int | None:
        return None if self.atoms else self.terms.get((), 0)

    @property
    def offset(self) -> int:
        """The constant term."""
        return self.terms.get((), 0)

    @property
    def degree(self) -> int:
        return max(map(len, self.terms), default=0)

    @property
    def content(self) -> int:
        """The greatest common divisor of the coefficients."""
        return gcd(*self.terms.values())

    @property
    def leading(self) -> "Polynomial":
        """The terms of the highest degree."""
        degree = self.degree
        return Polynomial(term for term in self.terms.items() if len(term[0]) == degree)

    def is_at_most(self, other: "Polynomial | int") -> bool:
        """Returns whether `other` exceeds this by a constant that is not negative."""
        gap = (Polynomial.of(other) - self).constant
        return gap is not None and gap >= 0

    def ratio(self, other: "Polynomial") -> float | None:
        """Returns the number, if any, that `other` must be multiplied by to give this."""
        if not other.terms or self.terms.keys() != other.terms.keys():
            return None
        first = next(iter(other.terms))
        mine, theirs = self.terms[first], other.terms[first]
        return mine / theirs if self * theirs == other * mine else None

    def slope(self, atom: int) -> "Polynomial | None":
        """Returns the coefficient of `atom`, or None if this is not linear in it."""
        if any(monomial.count(atom) > 1 for monomial in self.terms):
            return None
        moving = ((monomial, factor) for monomial, factor in self.terms.items() if atom in monomial)
        return Polynomial((tuple(x for x in monomial if x != atom), f) for monomial, f in moving)

    def at(self, atom: int, value: "Polynomial | int") -> "Polynomial":
        """Substitutes `value` for `atom`."""
        terms = [term for term in self.terms.items() if atom not in term[0]]
        for monomial, factor in (term for term in self.terms.items() if atom in term[0]):
            term = Polynomial([(tuple(other for other in monomial if other != atom), factor)])
            for _ in range(monomial.count(atom)):
                term *= value
            terms += term.terms.items()
        return Polynomial(terms) if atom in self.atoms else self

    def renamed(self, rename: Callable[[int], int]) -> "Polynomial":
        return Polynomial((tuple(sorted(map(rename, m))), f) for m, f in self.terms.items())

    def divided(self, divisor: int) -> "Polynomial | None":
        """Returns the quotient, or None unless `divisor` divides every coefficient."""
        if self.content % divisor:
            return None
        return Polynomial((monomial, f // divisor) for monomial, f in self.terms.items())
