"""Proofs that polynomials over two threads' integers are not negative.

A proof takes away multiples of known facts, each of which cancels the leading term, until only a
constant is left. It may instead stop at what all threads agree on, and test that at run time.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import gcd
from typing import NamedTuple

from xdsl.ir import SSAValue

from xad.analysis.polynomials import Monomial, Polynomial

FIRST_VARYING = 1 << 20
"""Atoms below it are the same in all threads. Above, the even ones are one thread's, and each odd
one is the same quantity in another thread."""
_MOST_STEPS = 400


class Constraint(NamedTuple):
    """`gap` is not negative, or else not zero. That is so only if `provided` is not negative."""

    gap: Polynomial
    is_nonzero: bool = False
    provided: Polynomial | None = None


class Case(NamedTuple):
    when: tuple[Constraint, ...]
    value: Polynomial


@dataclass
class Symbol:
    value: SSAValue | None = None
    index: int | None = None
    """Which of the launch's indices it is."""
    facts: list[Polynomial] = field(default_factory=list[Polynomial])
    arms: tuple[Case, ...] = ()
    """If it is one of two values."""
    division: tuple[Polynomial, Polynomial] | None = None
    """If it is a quotient, rounded down, or a remainder: the dividend and the divisor."""
    expansion: Polynomial | None = None
    """A remainder in terms of its quotient."""
    congruent: tuple[Polynomial, Polynomial] | None = None
    """If it is a remainder that may be negative: the dividend and the divisor."""


def alone(atom: int) -> Polynomial:
    return Polynomial([((atom,), 1)])


def is_uniform(polynomial: Polynomial) -> bool:
    return max(polynomial.atoms, default=0) < FIRST_VARYING


def in_other_thread(polynomial: Polynomial) -> Polynomial:
    return Polynomial(
        (tuple(n | (n >= FIRST_VARYING) for n in monomial), factor)
        for monomial, factor in polynomial.terms.items()
    )


def leading(polynomial: Polynomial) -> tuple[Monomial, int]:
    return max(polynomial.terms.items(), key=lambda term: term[0][::-1])


def quotient(whole: Monomial, part: Monomial) -> Monomial | None:
    rest = Counter(whole) - Counter(part)
    return tuple(rest.elements()) if rest.total() == len(whole) - len(part) else None


class Atoms(dict[int, Symbol]):
    def __init__(self) -> None:
        super().__init__()
        self._numbers: dict[Hashable, int] = {}

    def number(self, key: Hashable, is_agreed: bool, atom: Symbol) -> int:
        """That of the atom for `key`, which is `atom` if it is new."""
        if key not in self._numbers:
            self._numbers[key] = len(self._numbers) * 2 + (0 if is_agreed else FIRST_VARYING)
            self[self._numbers[key]] = atom
        return self._numbers[key]

    def __missing__(self, odd: int) -> Symbol:
        def moved(part: Polynomial | None) -> Polynomial | None:
            return part and in_other_thread(part)

        atom = self[odd - 1]
        arms = tuple(
            Case(
                tuple(
                    Constraint(in_other_thread(gap), kind, moved(p)) for gap, kind, p in arm.when
                ),
                in_other_thread(arm.value),
            )
            for arm in atom.arms
        )
        facts = list(map(in_other_thread, atom.facts))
        self[odd] = Symbol(atom.value, atom.index, facts, arms, None, moved(atom.expansion))
        return self[odd]


class ConstraintSystem:
    """Polynomials that are known not to be negative."""

    def __init__(self, atoms: Atoms, facts: Iterable[Polynomial] = ()) -> None:
        self.atoms, self.facts = atoms, dict[Polynomial, None]()
        self._led_by: dict[int, list[Polynomial]] = defaultdict(list)
        self._proved: dict[Polynomial, bool] = {}
        self._steps = 0
        for fact in facts:
            self._note(fact)

    def _note(self, fact: Polynomial) -> None:
        if fact.atoms and (fact := _tightened(fact)) not in self.facts:
            self.facts[fact] = None
            self._led_by[max(fact.atoms)].insert(0, fact)
            self._proved = {goal: True for goal, holds in self._proved.items() if holds}

    def add(self, fact: Polynomial) -> None:
        """With what follows from it for all threads: if `i < n`, then `n` is positive."""
        self._note(fact)
        for floors in list(islice(self.floors(fact * -1), 2)):
            if len(floors) == 1:
                self._note(floors[0] * -1)

    def assume(self, literals: Iterable[Constraint]) -> bool:
        """False if they cannot all be true."""
        for gap, is_nonzero, provided in sorted(literals, key=lambda literal: literal.is_nonzero):
            if provided and not self.holds(provided):
                continue
            if is_nonzero:
                sides = [side for side in (gap, gap * -1) if self.holds(side)]
                if len(sides) != 1:
                    if sides:
                        return False
                    continue
                gap = sides[0] - 1
            if self.holds(gap * -1 - 1):
                return False
            self.add(gap)
        return True

    def cases(self, atom: int) -> Iterator[tuple["ConstraintSystem", Case]]:
        """For each value that a choice may have, what is then known."""
        for arm in self.atoms[atom].arms:
            case = ConstraintSystem(self.atoms, self.facts)
            for fact in (fact for fact in self.facts if atom in fact.atoms):
                case._note(fact.at(atom, arm.value))
            if case.assume(arm.when):
                yield case, arm

    def _reductions(self, goal: Polynomial, may_scale: bool) -> Iterator[Polynomial]:
        """Each is at most `goal`, or a multiple of it, and has a lower leading term."""
        monomial, factor = leading(goal)
        for atom in dict.fromkeys(reversed(monomial)):
            for fact in (*self._led_by.get(atom, ()), *self.atoms[atom].facts):
                own, scale = leading(fact)
                rest = quotient(monomial, own)
                if rest is None or factor * scale < 0 or (factor % scale and not may_scale):
                    continue
                if all(self._holds(alone(other)) for other in rest):
                    common = gcd(factor, scale)
                    multiple = Polynomial([(rest, abs(factor) // common)])
                    yield goal * (abs(scale) // common) - multiple * fact

    def holds(self, goal: Polynomial) -> bool:
        self._steps = 0
        return self._holds(goal)

    def _holds(self, goal: Polynomial) -> bool:
        if goal.constant is not None:
            return goal.constant >= 0
        if (goal := _tightened(goal)) not in self._proved:
            if self._steps > _MOST_STEPS:
                return False
            self._steps += 1
            self._proved[goal], top = False, max(goal.atoms)
            self._proved[goal] = any(map(self._holds, self._reductions(goal, True))) or (
                bool(self.atoms[top].arms)
                and all(case.holds(goal.at(top, arm.value)) for case, arm in self.cases(top))
            )
        return self._proved[goal]

    def floors(self, goal: Polynomial) -> Iterator[list[Polynomial]]:
        """Lists of what all threads agree on. `goal` is at least the smallest of each list."""
        seen = set[Polynomial]()

        def descend(goal: Polynomial) -> Iterator[list[Polynomial]]:
            if goal in seen or len(seen) > _MOST_STEPS:
                return
            seen.add(goal)
            if is_uniform(goal):
                yield [goal]
                return
            self._steps = 0
            for lower in self._reductions(goal, False):
                yield from descend(lower)
            if self.atoms[top := max(goal.atoms)].arms:
                each = [next(k.floors(goal.at(top, arm.value)), []) for k, arm in self.cases(top)]
                if each and all(each):
                    yield list(dict.fromkeys(floor for floors in each for floor in floors))

        return descend(goal)

    def largest(self, value: Polynomial, limit: int) -> int | None:
        """A number up to `limit` that it does not exceed."""
        low, high = 0, limit
        if not self.holds(value * -1 + limit):
            return None
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if self.holds(value * -1 + middle) else (middle + 1, high)
        return high


def _tightened(fact: Polynomial) -> Polynomial:
    """The same inequality over the integers, with no common factor."""
    common = gcd(*(factor for monomial, factor in fact.terms.items() if monomial))
    if common < 2:
        return fact
    return Polynomial((monomial, factor // common) for monomial, factor in fact.terms.items())
