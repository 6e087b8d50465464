"""Proofs that two threads never add to the same bytes.

Suppose that they do. That is an equation, which is taken apart digit by digit: if
`low + base * high` is zero and `low` is smaller than `base`, then both are zero. The proof is done
when an equation cannot hold, or when the two threads turn out to be one.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from math import gcd

from xad.analysis.polynomials import Polynomial
from xad.gpu.constraints import (
    FIRST_VARYING,
    ConstraintSystem,
    alone,
    in_other_thread,
    is_uniform,
    leading,
)
from xad.gpu.delinearisation import divide

Tests = dict[Polynomial, None]
"""What must be found not to be negative at run time."""

_LEAST_ROOM, _MOST_ROUNDS = 4, 200


@dataclass
class _Collision:
    known: ConstraintSystem
    identity: Collection[int]
    """The atoms that tell threads apart."""
    pending: list[Polynomial]
    common: set[int]
    """The atoms that are equal in the two threads."""
    stuck: list[Polynomial] = field(default_factory=list[Polynomial])

    def refute(self, tests: Tests) -> bool:
        for _ in range(_MOST_ROUNDS):
            if self.common.issuperset(self.identity):
                return True
            if not self.pending:
                if (outcome := self._with_tests(tests)) is not None:
                    return outcome
                continue
            equation = self._simplified(self.pending.pop())
            if equation is None or any(self.known.holds(equation * s - 1) for s in (1, -1)):
                return True
            if equation.terms and (choice := self._learn(equation)) is not None:
                return all(case.refute(tests) for case in self._cases(equation, choice))
        return False

    def _simplified(self, equation: Polynomial) -> Polynomial | None:
        """None if no integers satisfy it."""
        for atom in self.common:
            equation = equation.at(atom + 1, alone(atom))
        common = gcd(*(factor for monomial, factor in equation.terms.items() if monomial)) or 1
        whole, rest = divide(equation, Polynomial.of(common))
        return None if rest.terms else whole

    def _learn(self, equation: Polynomial) -> int | None:
        """Adds what follows from it, or gives the choice whose cases must be taken one by one."""
        atoms, first = self.known.atoms, min(equation.atoms)
        is_pair = first >= FIRST_VARYING and equation.ratio(alone(first) - alone(first ^ 1))
        if is_pair and not atoms[first].arms:
            self.common.add(first)
            self.pending, self.stuck = [*self.stuck, *self.pending], []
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
        choice = next((atom for atom in ranked if atoms[atom].arms), None)
        if choice is None:
            self.stuck.append(equation)
            self.pending += forms[:1]
        return choice

    def _unfolded(self, equation: Polynomial, remainder: int) -> Polynomial:
        for atom in equation.atoms & {remainder, remainder ^ 1}:
            equation = equation.at(atom, self.known.atoms[atom].expansion or 0)
        return equation

    @staticmethod
    def _splits(equation: Polynomial) -> Iterator[tuple[Polynomial, Polynomial, Polynomial]]:
        slopes = (equation.slope(atom) for atom in sorted(equation.atoms) if atom >= FIRST_VARYING)
        bases = (s * (1 if leading(s)[1] > 0 else -1) for s in slopes if s and is_uniform(s))
        for base in sorted(dict.fromkeys(bases), key=lambda b: (len(leading(b)[0]), leading(b)[1])):
            if base.constant != 1:
                high, low = divide(equation, base)
                carry = low.terms.get((), 0) // base.constant if base.constant else 0
                for more in (carry, carry + 1) if base.constant and () in low.terms else (0,):
                    yield high + more, low - base * more, base

    def _cases(self, equation: Polynomial, choice: int) -> Iterator["_Collision"]:
        """A condition that leaves one value for something makes that the same in both threads."""
        for known, arm in self.known.cases(choice):
            pending = [
                each.at(choice, arm.value) for each in (*self.stuck, *self.pending, equation)
            ]
            for gap, _, _ in arm.when if choice % 2 == 0 else ():
                difference = gap - in_other_thread(gap)
                if difference.terms and all(known.holds(difference * sign) for sign in (1, -1)):
                    pending.append(difference)
            yield replace(self, known=known, pending=pending, common=set(self.common), stuck=[])

    def _tests_for(self, *goals: Polynomial) -> list[Polynomial] | None:
        found: list[Polynomial] = []
        for goal in (goal for goal in goals if not self.known.holds(goal)):
            options = (
                [floor for floor in floors if not self.known.holds(floor)]
                for floors in islice(self.known.floors(goal), 8)
            )
            if (tests := next((o for o in options if all(map(self._may_pass, o))), None)) is None:
                return None
            found += tests
        return found

    def _may_pass(self, test: Polynomial) -> bool:
        """In a launch of a useful size."""
        atoms = self.known.atoms
        gains = (monomial for monomial, factor in test.terms.items() if factor > 0)
        has_room = any(atoms[atom].index is None for monomial in gains for atom in monomial)
        is_open = not self.known.holds(test * -1 - 1)
        return is_open and (has_room or test.terms.get((), 0) >= _LEAST_ROOM)

    def _with_tests(self, tests: Tests) -> bool | None:
        """Takes a step that needs a test at run time. None if there is then more to do."""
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
    """The tests under which `gap` is zero only if both threads agree on `identity`, or None."""
    tests = Tests()
    return tests if _Collision(known, identity, [gap], set(common)).refute(tests) else None
