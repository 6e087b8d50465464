"""Integers and addresses as polynomials, in the values that cannot be taken further apart.

Arithmetic of 32 bits may wrap. A polynomial is then off by a multiple of 2^32 elements, which
cannot change the distance between two places in an array of fewer than 2^31. Narrower arithmetic is
never taken apart, and nor is a division of what may have wrapped.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from typing import cast

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.op_info import (
    INTEGER_PREDICATES,
    canonical_name,
    integer_of,
    integer_property,
    is_pure,
    never_wraps,
    producer,
)
from xad.dialects.types import INDEX, POINTER, bits, is_integer, is_vector
from xad.ir import loops
from xad.ir.addresses import displacement

Monomial = tuple[int, ...]
"""The numbers of its atoms, in order."""

_MOST_TERMS = 32


class Polynomial:
    def __init__(self, terms: Iterable[tuple[Monomial, int]] = ()) -> None:
        total: dict[Monomial, int] = {}
        for monomial, factor in terms:
            total[monomial] = total.get(monomial, 0) + factor
        self.terms = {monomial: factor for monomial, factor in total.items() if factor}

    @staticmethod
    def of(value: "Polynomial | int") -> "Polynomial":
        return Polynomial([((), value)]) if isinstance(value, int) else value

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

    @cached_property
    def atoms(self) -> set[int]:
        return {atom for monomial in self.terms for atom in monomial}

    @property
    def constant(self) -> int | None:
        return None if self.atoms else self.terms.get((), 0)

    @property
    def leading(self) -> "Polynomial":
        """The terms of the highest degree."""
        degree = max(map(len, self.terms), default=0)
        return Polynomial(term for term in self.terms.items() if len(term[0]) == degree)

    def is_at_most(self, other: "Polynomial | int") -> bool:
        """Whether that is so whatever the atoms are."""
        gap = (Polynomial.of(other) - self).constant
        return gap is not None and gap >= 0

    def ratio(self, other: "Polynomial") -> float | None:
        """The number, if there is one, that `other` must be multiplied by to give this."""
        if not other.terms or self.terms.keys() != other.terms.keys():
            return None
        first = next(iter(other.terms))
        mine, theirs = self.terms[first], other.terms[first]
        return mine / theirs if self * theirs == other * mine else None

    def slope(self, atom: int) -> "Polynomial | None":
        """None if it is not linear in `atom`."""
        if any(monomial.count(atom) > 1 for monomial in self.terms):
            return None
        moving = ((monomial, factor) for monomial, factor in self.terms.items() if atom in monomial)
        return Polynomial((tuple(x for x in monomial if x != atom), f) for monomial, f in moving)

    def at(self, atom: int, value: "Polynomial | int") -> "Polynomial":
        terms = [term for term in self.terms.items() if atom not in term[0]]
        for monomial, factor in (term for term in self.terms.items() if atom in term[0]):
            term = Polynomial([(tuple(other for other in monomial if other != atom), factor)])
            for _ in range(monomial.count(atom)):
                term *= value
            terms += term.terms.items()
        return Polynomial(terms) if atom in self.atoms else self


class Polynomials:
    def __init__(
        self, alias: Callable[[SSAValue], tuple[SSAValue, int] | None] = lambda _: None
    ) -> None:
        """`alias` may say that a value is another one plus a constant."""
        self._alias = alias
        self._known: dict[SSAValue, Polynomial] = {}
        self._numbers: dict[Hashable, int] = {}
        self._sources: list[set[SSAValue]] = []
        self.floors: dict[int, Polynomial] = {}
        """For an atom that is the larger of a polynomial and 0 or 1, that polynomial."""

    def __getitem__(self, value: SSAValue) -> Polynomial:
        if value not in self._known:
            found = self._expand(value)
            is_atom = found is None or len(found.terms) > _MOST_TERMS
            self._known[value] = self._atom(value) if found is None or is_atom else found
        return self._known[value]

    def counter(self, loop: Operation) -> int:
        return min(self[loops.induction_variable(loop)].atoms)

    def sources(self, polynomial: Polynomial) -> Iterator[SSAValue]:
        """The arguments, loads and results of regions that it is worked out from."""
        return (value for atom in polynomial.atoms for value in self._sources[atom])

    def lower_bound(self, count: Polynomial) -> Polynomial:
        for atom in count.atoms & self.floors.keys():
            if (slope := count.slope(atom)) and Polynomial().is_at_most(slope):
                count = count.at(atom, self.floors[atom])
        return count

    def margins(self, condition: SSAValue, outcome: bool) -> list[Polynomial] | None:
        """If the condition has the other outcome, then one of these is zero or less."""
        if (flip := producer(condition, "arith.xori")) and integer_of(flip.operands[1]) == -1:
            return self.margins(flip.operands[0], not outcome)
        if both := producer(condition, "arith.andi" if outcome else "arith.ori"):
            first, second = (self.margins(part, outcome) for part in both.operands)
            return first and second and first + second
        if not (test := producer(condition, "arith.cmpi")):
            return None
        predicate = INTEGER_PREDICATES[integer_property(test, "predicate")]
        if predicate.startswith("u"):
            # A range check fails for a negative number too, as that counts as a large one.
            larger = test.operands[predicate.startswith("ug") == outcome]
            if not self._is_natural(self[larger]):
                return None
        gap = self[test.operands[0]] - self[test.operands[1]]
        match predicate[-2:], outcome:
            case ("gt", True) | ("le", False):
                return [gap]
            case ("ge", True) | ("lt", False):
                return [gap + 1]
            case ("lt", True) | ("ge", False):
                return [gap * -1]
            case ("le", True) | ("gt", False):
                return [gap * -1 + 1]
            case ("ne", True) | ("eq", False):
                return [gap * (-1 if all(f < 0 for m, f in gap.terms.items() if m) else 1)]
            case _:
                return None

    def _is_natural(self, polynomial: Polynomial) -> bool:
        """Whether it is never negative, being a sum of constants and products of loop counters."""
        counters = {
            atom
            for source in self.sources(polynomial)
            if _is_counter(source)
            for atom in self[source].atoms
        }
        return polynomial.atoms <= counters and all(f > 0 for f in polynomial.terms.values())

    def _atom(self, value: SSAValue) -> Polynomial:
        """Pure ops that do the same to the same polynomials give the same atom."""
        key, sources = cast(Hashable, value), {value}
        if isinstance(value, OpResult) and is_pure(op := value.op):
            parts = [self[operand] for operand in op.operands]
            key = op.name, value.index, value.type, *op.operand_types, *parts
            key = key, *op.properties.items()
            sources = {source for part in parts for source in self.sources(part)}
        if key not in self._numbers:
            number = self._numbers[key] = len(self._sources)
            self._sources.append(sources)
            if floor := self._floor(value):
                self.floors[number] = floor
        return Polynomial([((self._numbers[key],), 1)])

    def _floor(self, value: SSAValue) -> Polynomial | None:
        if op := producer(value, "llvm.smax", "llvm.umax", "arith.maxsi", "arith.maxui"):
            return self[op.operands[0]] if integer_of(op.operands[1]) in (0, 1) else None
        if (op := producer(value, "arith.select")) and integer_of(op.operands[2]) == 0:
            chosen = self[op.operands[1]]
            return (
                chosen if self.margins(op.operands[0], True) in ([chosen], [chosen + 1]) else None
            )
        return None

    def _expand(self, value: SSAValue) -> Polynomial | None:
        if (known := integer_of(value)) is not None and is_integer(value.type):
            return Polynomial.of(known)
        if alias := self._alias(value):
            return self[alias[0]] + alias[1]
        if not isinstance(value, OpResult):
            return None
        op, name = value.op, canonical_name(value.op)
        if name == "llvm.getelementptr" and value.type == POINTER:
            constant, terms = displacement(op)
            return sum((self[x] * scale for x, scale in terms), self[op.operands[0]] + constant)
        if not (op.operands and all(map(_is_wide, (value, op.operands[-1])))):
            return None
        last = op.operands[-1]
        match name, integer_of(last):
            case "llvm.ptrtoint", _ if bits(value.type) == 64:
                return self[last]
            case "arith.extsi" | "arith.extui" | "arith.index_cast" | "arith.index_castui", _:
                return self[last]
            case "arith.trunci", _ if never_wraps(op, "nsw") or self._counts(last):
                return self[last]
            case "arith.addi" | "arith.ori", _ if name[6] == "a" or "isDisjoint" in op.properties:
                return self[op.operands[0]] + self[last]
            case "arith.subi", _:
                return self[op.operands[0]] - self[last]
            case "arith.muli", _:
                return self[op.operands[0]] * self[last]
            case "arith.shli", int(shift) if 0 <= shift < 16:
                return self[op.operands[0]] * (1 << shift)
            case "arith.shrsi" | "arith.shrui", int(shift) if 0 <= shift < 16:
                return self._quotient(op.operands[0], 1 << shift)
            case "arith.divsi" | "arith.divui", int(divisor) if divisor > 0:
                return self._quotient(op.operands[0], divisor)
            case _:
                return None

    def _quotient(self, dividend: SSAValue, divisor: int) -> Polynomial | None:
        """None unless the division is exact, and the dividend has lost no bits by wrapping."""
        whole = self[dividend]
        if any(factor % divisor for factor in whole.terms.values()):
            return None
        if divisor > 1 and bits(dividend.type) < 64 and not _keeps_all_bits(dividend):
            return None
        return Polynomial((monomial, factor // divisor) for monomial, factor in whole.terms.items())

    def _counts(self, value: SSAValue) -> bool:
        """Whether it is a loop's counter, but for a constant."""
        sources = list(self.sources(self[value]))
        if len(sources) != 1 or not _is_counter(sources[0]):
            return False
        return (self[value] - self[sources[0]]).constant is not None


def _is_counter(value: SSAValue) -> bool:
    owner = loops.block_of(value).parent_op()
    return (
        owner is not None and owner.name in loops.LOOPS and value is loops.induction_variable(owner)
    )


def _keeps_all_bits(value: SSAValue) -> bool:
    """Whether no sum or product in it may have wrapped."""
    op = producer(value, "arith.addi", "arith.subi", "arith.muli", "arith.shli")
    if op is None:
        return True
    is_exact = never_wraps(op, "nsw") or never_wraps(op, "nuw")
    return is_exact and all(map(_keeps_all_bits, op.operands))


def _is_wide(value: SSAValue) -> bool:
    type = value.type
    return type in (POINTER, INDEX) or (
        is_integer(type) and not is_vector(type) and bits(type) >= 32
    )
