"""Proves that polynomials in the integers of two threads are not negative.

A proof takes away multiples of known facts, each of which cancels the leading term, until only a
constant is left. Given `x < n` and `row < m`, it shows that `row * n + x < m * n` like this:

    m*n - row*n - x - 1      less n * (m - row - 1)
    n - x - 1                less 1 * (n - x - 1)
    0

A fact may be multiplied by an atom, which isl cannot do. A proof may instead stop at a polynomial
that is uniform (the same in all threads), which can then be tested at run time.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import gcd
from typing import NamedTuple

from xdsl.ir import SSAValue

from xad.analysis.polynomials import Monomial, Polynomial, monomial_quotient

FIRST_VARYING = 1 << 20
"""Atoms below this are uniform, so varying ones lead and are cancelled first. From here on, the
even atoms are one thread's, and each odd one is the same quantity in another thread."""
_MOST_STEPS = 400
"""A proof that takes more is given up."""


class Constraint(NamedTuple):
    """`gap >= 0`, or `gap != 0` if `is_nonzero`. It holds only if `provided` is not negative."""

    gap: Polynomial
    is_nonzero: bool = False
    provided: Polynomial | None = None


class Case(NamedTuple):
    """The value that a choice has when some constraints hold."""

    when: tuple[Constraint, ...]
    value: Polynomial


@dataclass
class Symbol:
    """What is known of one atom."""

    value: SSAValue | None = None
    index: int | None = None
    """Which of the launch's indices it is."""
    facts: list[Polynomial] = field(default_factory=list[Polynomial])
    """Polynomials in it that are never negative."""
    cases: tuple[Case, ...] = ()
    """The two sides, if it is a choice."""
    division: tuple[Polynomial, Polynomial] | None = None
    """The dividend and the divisor, if it is a remainder or a quotient that is rounded down."""
    expansion: Polynomial | None = None
    """`dividend - divisor * quotient`, if it is a remainder."""
    congruent: tuple[Polynomial, Polynomial] | None = None
    """The dividend and the divisor, if it is C's remainder, which may be negative."""


def is_uniform(polynomial: Polynomial) -> bool:
    return max(polynomial.atoms, default=0) < FIRST_VARYING


def is_uniform_term(monomial: Monomial) -> bool:
    return max(monomial, default=0) < FIRST_VARYING


def in_other_thread(polynomial: Polynomial) -> Polynomial:
    """Returns the same expression as the second thread would compute it."""
    return polynomial.renamed(lambda atom: atom | 1 if atom >= FIRST_VARYING else atom)


class Atoms(dict[int, Symbol]):
    """The symbol for each atom of a kernel. Those of the second thread are made on demand."""

    def __init__(self) -> None:
        super().__init__()
        self._numbers: dict[Hashable, int] = {}

    def number(self, key: Hashable, is_shared: bool, atom: Symbol) -> int:
        """Returns the atom for `key`. If that is new, it gets the symbol `atom`."""
        if key not in self._numbers:
            self._numbers[key] = len(self._numbers) * 2 + (0 if is_shared else FIRST_VARYING)
            self[self._numbers[key]] = atom
        return self._numbers[key]

    def __missing__(self, odd: int) -> Symbol:
        def moved(part: Polynomial | None) -> Polynomial | None:
            return part and in_other_thread(part)

        def moved_case(case: Case) -> Case:
            when = (
                Constraint(in_other_thread(gap), is_nonzero, moved(provided))
                for gap, is_nonzero, provided in case.when
            )
            return Case(tuple(when), in_other_thread(case.value))

        atom = self[odd - 1]
        facts = list(map(in_other_thread, atom.facts))
        cases = tuple(map(moved_case, atom.cases))
        self[odd] = Symbol(atom.value, atom.index, facts, cases, None, moved(atom.expansion))
        return self[odd]


class ConstraintSystem:
    """A set of polynomials that are known not to be negative, and a prover of others."""

    def __init__(self, atoms: Atoms, facts: Iterable[Polynomial] = ()) -> None:
        self.atoms = atoms
        self.facts: dict[Polynomial, None] = {}
        self._led_by: dict[int, list[Polynomial]] = defaultdict(list)
        """The facts by their highest atom, newest first."""
        self._proved: dict[Polynomial, bool] = {}
        self._steps = 0
        for fact in facts:
            self._note(fact)

    def _note(self, fact: Polynomial) -> None:
        if fact.atoms and (fact := _tightened(fact)) not in self.facts:
            self.facts[fact] = None
            self._led_by[max(fact.atoms)].insert(0, fact)
            # What could not be proved before may be now.
            self._proved = {goal: True for goal, holds in self._proved.items() if holds}

    def add(self, fact: Polynomial) -> None:
        """Adds a fact, and what follows for all threads: if `0 <= i < n`, then `n > 0`."""
        self._note(fact)
        for floors in list(islice(self.floors(fact * -1), 2)):
            if len(floors) == 1:
                self._note(floors[0] * -1)

    def assume(self, constraints: Iterable[Constraint]) -> bool:
        """Adds constraints, and returns False if they cannot all be true."""
        # A `!=` is of use only once the sign is known, so those come last.
        for gap, is_nonzero, provided in sorted(constraints, key=lambda each: each.is_nonzero):
            if provided and not self.holds(provided):
                continue
            if is_nonzero:
                sides = [side for side in (gap, gap * -1) if self.holds(side)]
                if len(sides) == 2:
                    return False
                if not sides:
                    continue
                gap = sides[0] - 1
            if self.holds(gap * -1 - 1):
                return False
            self.add(gap)
        return True

    def cases(self, atom: int) -> Iterator[tuple["ConstraintSystem", Case]]:
        """Yields each case that a choice may be in, with what is then known."""
        for arm in self.atoms[atom].cases:
            case = ConstraintSystem(self.atoms, self.facts)
            for fact in (fact for fact in self.facts if atom in fact.atoms):
                case._note(fact.at(atom, arm.value))
            if case.assume(arm.when):
                yield case, arm

    def _reductions(self, goal: Polynomial, may_scale: bool) -> Iterator[Polynomial]:
        """Yields lower bounds of `goal`, or of a multiple, that have a lower leading term."""
        monomial, factor = goal.leading_term
        for atom in dict.fromkeys(reversed(monomial)):
            for fact in (*self._led_by.get(atom, ()), *self.atoms[atom].facts):
                own, scale = fact.leading_term
                rest = monomial_quotient(monomial, own)
                if rest is None or factor * scale < 0 or (factor % scale and not may_scale):
                    continue
                if all(self._holds(Polynomial.atom(other)) for other in rest):
                    common = gcd(factor, scale)
                    multiple = Polynomial([(rest, abs(factor) // common)])
                    yield goal * (abs(scale) // common) - multiple * fact

    def holds(self, goal: Polynomial) -> bool:
        """Returns whether `goal >= 0` can be proved."""
        self._steps = 0
        return self._holds(goal)

    def _holds(self, goal: Polynomial) -> bool:
        if goal.constant is not None:
            return goal.constant >= 0
        if (goal := _tightened(goal)) not in self._proved:
            if self._steps > _MOST_STEPS:
                return False
            self._steps += 1
            self._proved[goal] = False  # A proof that comes back to this goal fails.
            top = max(goal.atoms)
            self._proved[goal] = any(map(self._holds, self._reductions(goal, True))) or (
                bool(self.atoms[top].cases)
                and all(case.holds(goal.at(top, arm.value)) for case, arm in self.cases(top))
            )
        return self._proved[goal]

    def floors(self, goal: Polynomial) -> Iterator[list[Polynomial]]:
        """Yields lists of uniform polynomials. `goal` is at least the smallest of each list."""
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
            top = max(goal.atoms)
            if self.atoms[top].cases:
                cases = self.cases(top)
                each = [next(known.floors(goal.at(top, arm.value)), []) for known, arm in cases]
                if each and all(each):
                    yield list(dict.fromkeys(floor for floors in each for floor in floors))

        return descend(goal)

    def largest(self, value: Polynomial, limit: int) -> int | None:
        """Returns the least provable upper bound of `value`, or None if that exceeds `limit`."""
        low, high = 0, limit
        if not self.holds(value * -1 + limit):
            return None
        while low < high:
            middle = (low + high) // 2
            if self.holds(value * -1 + middle):
                high = middle
            else:
                low = middle + 1
        return high


def _tightened(fact: Polynomial) -> Polynomial:
    """Returns the same inequality over the integers, with no common factor."""
    common = gcd(*(factor for monomial, factor in fact.terms.items() if monomial))
    if common < 2:
        return fact
    return Polynomial((monomial, factor // common) for monomial, factor in fact.terms.items())
