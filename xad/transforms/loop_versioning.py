"""Chooses at run time between an optimised version of some code and the general one.

An analysis may prove a transformation legal only under a condition, such as that two ranges of
addresses are apart. This module writes the test:

    if (p + 8 * n <= q || q + 8 * n <= p) optimised_loop(); else original_loop();
"""

from collections.abc import Callable, Iterable
from functools import cache, partial, reduce

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.constraints import Clause
from xad.analysis.dependences import Dependence
from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder
from xad.ir.slices import SliceCloner, Slicer

_MOST_CASES = 24


class ConditionWriter:
    """A writer of conditions on polynomials, in 64-bit arithmetic."""

    def __init__(self, b: Builder, write_atom: Callable[[int], SSAValue]) -> None:
        """`write_atom` returns the value of an atom as an i64. It is asked once for each."""
        self.b = b
        self._atom = cache(write_atom)

    def polynomial(self, polynomial: Polynomial) -> SSAValue:
        b = self.b
        total = b.constant(0)
        for monomial, factor in polynomial.terms.items():
            term = reduce(partial(b.arith, "muli"), map(self._atom, monomial), b.constant(factor))
            total = b.arith("addi", total, term)
        return total

    def condition(self, clauses: Iterable[Clause]) -> SSAValue:
        """Returns an i1 that says whether all the clauses hold."""
        b = self.b

        def every(outcomes: Iterable[SSAValue]) -> SSAValue:
            return reduce(partial(b.arith, "andi"), outcomes, b.constant(1, i1))

        def holds(alternative: Iterable[Polynomial]) -> SSAValue:
            return every(b.compare("sge", self.polynomial(test), 0) for test in alternative)

        return every(reduce(partial(b.arith, "ori"), map(holds, clause)) for clause in clauses)


def can_test(loop: Operation, dependence: Dependence, evolution: ScalarEvolution) -> bool:
    """Returns whether a dependence is absent, or a short test ahead of the loop may show that."""
    if dependence.is_unconditional or len(dependence.cases) > _MOST_CASES:
        return False
    slicer = Slicer.out_of(loop)
    return all(slicer.can_compute(evolution.definitions[atom]) for atom in dependence.atoms)


def independence_test(
    loop: Operation, dependence: Dependence, evolution: ScalarEvolution
) -> SSAValue | None:
    """Writes, ahead of the loop, a test that passes only if a conditional dependence is absent."""
    if not can_test(loop, dependence, evolution):
        return None
    b = Builder.at(loop)
    ahead = SliceCloner.out_of(loop, b)
    writer = ConditionWriter(b, lambda atom: b.resize(ahead(evolution.definitions[atom]), i64))
    # It is poison only if the accesses do not run, and then either outcome will do.
    return b.value("llvm.freeze", [writer.condition(absence_clauses(dependence))])


def absence_clauses(dependence: Dependence) -> list[Clause]:
    """Returns the clauses that hold if each case of a dependence fails."""
    return [tuple((test * -1 - 1,) for test in case) for case in dependence.cases]


def clone_version(b: Builder, op: Operation) -> dict[Operation, Operation]:
    """Writes a copy of a loop, and returns the copy of it and of each op in it."""
    return dict(zip(op.walk(), b.insert(op.clone()).walk(), strict=True))
