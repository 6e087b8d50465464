"""Proves that two threads never add to the same bytes.

Suppose that they do. That is an equation, which is taken apart digit by digit: if `low + base *
high` is zero and `low` is smaller than `base`, then both are zero. For threads that add at `b *
size + t` and `b' * size + t'`:

    (t - t') + size * (b - b') == 0   and   |t - t'| < size,   so   t == t' and b == b'.

The proof is done when an equation cannot hold, or when the two threads turn out to be one.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from xad.analysis.gpu.inequalities import (
    FIRST_VARYING,
    ConstraintSystem,
    in_other_thread,
    is_uniform,
)
from xad.analysis.polynomials import Polynomial

Tests = dict[Polynomial, None]
"""What must be found not to be negative at run time."""

_LEAST_ROOM = 4
"""A test that limits a launch to about this many threads is not worth making."""
_MOST_ROUNDS = 200


@dataclass
class _Collision:
    """The supposition that two threads meet, and what has been deduced from it so far."""

    known: ConstraintSystem
    identity: Collection[int]
    """The atoms that tell threads apart."""
    pending: list[Polynomial]
    """The polynomials that must be zero, and have yet to be looked at."""
    common: set[int]
    """The atoms that are equal in the two threads."""
    stuck: list[Polynomial] = field(default_factory=list[Polynomial])
    """The polynomials that must be zero, but from which nothing followed."""

    def refute(self, tests: Tests) -> bool:
        """Returns whether the collision is impossible, adding to `tests` what that rests on."""
        for _ in range(_MOST_ROUNDS):
            if self.common.issuperset(self.identity):
                return True
            if not self.pending:
                if (outcome := self._with_tests(tests)) is not None:
                    return outcome
                continue
            equation = self._simplified(self.pending.pop())
            if equation is None or any(self.known.holds(equation * sign - 1) for sign in (1, -1)):
                return True
            if equation.terms and (choice := self._learn(equation)) is not None:
                return all(case.refute(tests) for case in self._cases(equation, choice))
        return False

    def _simplified(self, equation: Polynomial) -> Polynomial | None:
        """Returns an equation in its lowest terms, or None if no integers satisfy it."""
        for atom in self.common:
            equation = equation.at(atom + 1, Polynomial.atom(atom))
        return equation.divided((equation - equation.offset).content or 1)

    def _learn(self, equation: Polynomial) -> int | None:
        """Adds what follows from an equation, or returns a choice to take case by case."""
        atoms = self.known.atoms
        first = min(equation.atoms)
        is_pair = first >= FIRST_VARYING and equation.ratio(
            Polynomial.atom(first) - Polynomial.atom(first ^ 1)
        )
        if is_pair and not atoms[first].cases:
            self.common.add(first)
            self.pending = [*self.stuck, *self.pending]  # They may now be simpler.
            self.stuck = []
            if expansion := atoms[first].expansion:
                self.pending.append(expansion - in_other_thread(expansion))
            return None
        ranked = [atom for atom in sorted(equation.atoms, reverse=True) if atom >= FIRST_VARYING]
        forms = [self._unfolded(equation, atom) for atom in ranked if atoms[atom].expansion]
        for form in (equation, *forms):
            for high, low, base in self._splits(form):
                if all(self.known.holds(base - 1 + low * sign) for sign in (1, -1)):
                    self.pending += high, low
                    return None
        choice = next((atom for atom in ranked if atoms[atom].cases), None)
        if choice is None:
            self.stuck.append(equation)
            self.pending += forms[:1]
        return choice

    def _unfolded(self, equation: Polynomial, remainder: int) -> Polynomial:
        """Returns an equation with a remainder expanded, in both threads."""
        for atom in equation.atoms & {remainder, remainder ^ 1}:
            equation = equation.at(atom, self.known.atoms[atom].expansion or 0)
        return equation

    @staticmethod
    def _splits(equation: Polynomial) -> Iterator[tuple[Polynomial, Polynomial, Polynomial]]:
        """Yields `high`, `low` and `base` such that the equation is `low + base * high`.

        The bases are the uniform coefficients of varying atoms, smallest first.
        """
        slopes = (equation.slope(atom) for atom in sorted(equation.atoms) if atom >= FIRST_VARYING)
        uniform = (slope for slope in slopes if slope and is_uniform(slope))
        bases = dict.fromkeys(
            slope if slope.leading_term[1] > 0 else slope * -1 for slope in uniform
        )
        for base in sorted(
            bases, key=lambda base: (len(base.leading_term[0]), base.leading_term[1])
        ):
            if base.constant == 1:
                continue
            high, low = divmod(equation, base)
            carries = [0]
            if base.constant and low.offset:  # The constant may be rounded either way.
                carries = [low.offset // base.constant, low.offset // base.constant + 1]
            for carry in carries:
                yield high + carry, low - base * carry, base

    def _cases(self, equation: Polynomial, choice: int) -> Iterator["_Collision"]:
        """Yields the collision in each case of a choice."""
        for known, arm in self.known.cases(choice):
            pending = [
                each.at(choice, arm.value) for each in (*self.stuck, *self.pending, equation)
            ]
            # A condition that leaves one value for something makes that the same in both threads.
            is_first_thread = choice % 2 == 0
            for gap, _, _ in arm.when if is_first_thread else ():
                difference = gap - in_other_thread(gap)
                if difference.terms and all(known.holds(difference * sign) for sign in (1, -1)):
                    pending.append(difference)
            yield replace(self, known=known, pending=pending, common=set(self.common), stuck=[])

    def _tests_for(self, *goals: Polynomial) -> list[Polynomial] | None:
        """Returns uniform tests from which all the goals follow, or None if there are none."""
        found: list[Polynomial] = []
        for goal in goals:
            if self.known.holds(goal):
                continue
            for floors in islice(self.known.floors(goal), 8):
                tests = [floor for floor in floors if not self.known.holds(floor)]
                if all(map(self._may_pass, tests)):
                    found += tests
                    break
            else:
                return None
        return found

    def _may_pass(self, test: Polynomial) -> bool:
        """Returns whether a test could pass in a launch of a useful size."""
        atoms = self.known.atoms
        gains = (monomial for monomial, factor in test.terms.items() if factor > 0)
        has_room = any(atoms[atom].index is None for monomial in gains for atom in monomial)
        is_open = not self.known.holds(test * -1 - 1)
        return is_open and (has_room or test.offset >= _LEAST_ROOM)

    def _with_tests(self, tests: Tests) -> bool | None:
        """Takes a step that needs a test at run time.

        Returns whether the collision is refuted, or None if there is now more to do.
        """
        for equation in self.stuck:
            for high, low, base in self._splits(equation):
                if (needed := self._tests_for(base - 1 - low, base - 1 + low)) is not None:
                    tests |= dict.fromkeys(needed)
                    self.known = ConstraintSystem(self.known.atoms, (*self.known.facts, *needed))
                    self.stuck.remove(equation)
                    self.pending += high, low
                    return None
        for goal in (equation * sign - 1 for equation in self.stuck for sign in (1, -1)):
            if (needed := self._tests_for(goal)) is not None:
                tests |= dict.fromkeys(needed)
                return True
        return False


def separate(
    known: ConstraintSystem, gap: Polynomial, identity: Collection[int], common: Collection[int]
) -> Tests | None:
    """Returns the tests under which `gap` is zero only if two threads agree on `identity`.

    Returns None if no tests are found to ensure that. The threads are known to agree on `common`.
    """
    tests = Tests()
    return tests if _Collision(known, identity, [gap], set(common)).refute(tests) else None
