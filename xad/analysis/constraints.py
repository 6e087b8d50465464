"""Formulas over polynomials, and the questions about them that isl answers.

isl decides affine constraints on integers. A product of atoms becomes a variable of its own, about
which nothing is known. That can only add solutions, so "no solution" is always to be trusted.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from math import prod
from typing import Any

from xad.analysis.polynomials import Monomial, Polynomial
from xad.graphs import reachable

Conjunction = tuple[Polynomial, ...]
"""Holds if none of the polynomials is negative."""
Clause = tuple[Conjunction, ...]
"""Holds if one of the conjunctions does."""

_MOST_CASES = 512
"""isl spells a formula out as a union, which may take exponential time."""
_MOST_PARAMETER_CASES = 8


@dataclass(frozen=True, eq=False)
class Formula:
    """`polynomial >= 0`, `polynomial = 0`, or the `and` or the `or` of other formulas."""

    operator: str
    parts: tuple["Formula", ...] = ()
    polynomial: Polynomial | None = None

    @property
    def may_hold(self) -> bool:
        """Whether it is anything but plainly false."""
        return self is not FALSE

    def polynomials(self) -> Iterator[Polynomial]:
        if self.polynomial is not None:
            yield self.polynomial
        for part in self.parts:
            yield from part.polynomials()

    @cached_property
    def atoms(self) -> set[int]:
        return {atom for polynomial in self.polynomials() for atom in polynomial.atoms}

    @cached_property
    def monomials(self) -> set[Monomial]:
        return {monomial for each in self.polynomials() for monomial in each.terms if monomial}

    @cached_property
    def cases(self) -> int:
        """The number of conjunctions in its disjunctive normal form."""
        sizes = [part.cases for part in self.parts]
        return sum(sizes) if self.operator == "or" else prod(sizes)

    def renamed(self, rename: Callable[[int], int]) -> "Formula":
        if self.polynomial is not None:
            return Formula(self.operator, (), self.polynomial.renamed(rename))
        parts = tuple(part.renamed(rename) for part in self.parts)
        return Formula(self.operator, parts) if parts else self


TRUE, FALSE = Formula("and"), Formula("or")


def at_least_zero(polynomial: Polynomial) -> Formula:
    """Returns `polynomial >= 0`."""
    if polynomial.constant is not None:
        return TRUE if polynomial.constant >= 0 else FALSE
    return Formula(">=", (), polynomial)


def is_zero(polynomial: Polynomial) -> Formula:
    """Returns `polynomial = 0`."""
    if polynomial.constant is not None:
        return FALSE if polynomial.constant else TRUE
    return Formula("=", (), polynomial)


def all_of(formulas: Iterable[Formula]) -> Formula:
    return _joined(formulas, TRUE, FALSE)


def any_of(formulas: Iterable[Formula]) -> Formula:
    return _joined(formulas, FALSE, TRUE)


def _joined(formulas: Iterable[Formula], identity: Formula, absorbing: Formula) -> Formula:
    parts = list[Formula]()
    for each in formulas:
        if each is absorbing:
            return absorbing
        parts += each.parts if each.operator == identity.operator else [each]
    if len(parts) == 1:
        return parts[0]
    return Formula(identity.operator, tuple(parts)) if parts else identity


class Problem:
    """The integer solutions of a formula. Some of its atoms are parameters.

    The parts of a conjunction that share no variable go to isl separately. Their cases then add up
    rather than multiply, and a part that many problems have in common is solved once.
    """

    def __init__(self, formula: Formula, is_parameter: Callable[[int], bool]) -> None:
        groups = _unrelated_groups(_affordable(formula))
        self._sets = [_IntegerSet(all_of(group), is_parameter) for group in groups]

    def is_empty(self) -> bool:
        return any(each.is_empty() for each in self._sets)

    def parameters(self, given: Formula = TRUE) -> list[Conjunction]:
        """Returns conditions on the parameters, of which one holds wherever there is a solution.

        They leave out what follows from `given`, which is some of the parts of the formula.
        """
        if self.is_empty():
            return []
        cases: list[Conjunction] = [()]
        for each in self._sets:
            own = each.parameters(_conjuncts(given))
            if len(cases) * len(own) > _MOST_PARAMETER_CASES:
                return [()]
            cases = [earlier + case for earlier in cases for case in own]
        return cases


def _conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if formula.operator == "and" else (formula,)


def _unrelated_groups(formula: Formula) -> list[list[Formula]]:
    """Returns the parts of a conjunction, in groups of which no two have a monomial in common."""
    parts = _conjuncts(formula)
    users = defaultdict[Monomial, list[Formula]](list)
    for part in parts:
        for monomial in part.monomials:
            users[monomial].append(part)

    def related(part: Formula) -> list[Formula]:
        return [other for monomial in part.monomials for other in users.pop(monomial, ())]

    groups = list[list[Formula]]()
    left = list(parts)
    while left:
        group = reachable(left[:1], related)
        groups.append([part for part in left if part in group])
        left = [part for part in left if part not in group]
    return groups


class _IntegerSet:
    """A formula as isl reads it."""

    def __init__(self, formula: Formula, is_parameter: Callable[[int], bool]) -> None:
        self._formula = formula
        monomials = dict.fromkeys(m for each in formula.polynomials() for m in each.terms if m)
        self._parameters = [m for m in monomials if all(map(is_parameter, m))]
        variables = [m for m in monomials if m not in self._parameters]
        # Names go by position, so that equal problems have the same text and are solved once.
        self._names = {m: f"p{n}" for n, m in enumerate(self._parameters)}
        self._names |= {m: f"v{n}" for n, m in enumerate(variables)}
        self._spaces = [
            ", ".join(self._names[m] for m in each) for each in (self._parameters, variables)
        ]

    def _text(self, formula: Formula) -> str:
        """Returns a formula over this set's parameters and variables, in isl's syntax."""
        return "[{}] -> {{ [{}] : {} }}".format(*self._spaces, self._spelled(formula))

    def is_empty(self) -> bool:
        return self._formula is FALSE or _is_empty(self._text(self._formula))

    def parameters(self, given: Collection[Formula]) -> list[Conjunction]:
        """Returns the cases of the parameters' values for which the set has points."""
        context = [part for part in _conjuncts(self._formula) if part in given]
        if len(context) == len(_conjuncts(self._formula)):
            return [()]
        monomials: list[Monomial] = [(), *self._parameters]
        return [
            tuple(Polynomial(zip(monomials, row, strict=True)) for row in case)
            for case in _parameter_cases(self._text(self._formula), self._text(all_of(context)))
        ]

    def _spelled(self, formula: Formula) -> str:
        if formula.polynomial is not None:
            terms = formula.polynomial.terms.items()
            total = " + ".join(f"{f}*{self._names[m]}" if m else str(f) for m, f in terms)
            return f"{total.replace('+ -', '- ')} {formula.operator} 0"
        if not formula.parts:
            return "true" if formula is TRUE else "false"
        # Two accesses in one loop both bring its bounds, and isl is slow to see the repetition.
        distinct = dict.fromkeys(map(self._spelled, formula.parts))
        return "(" + f" {formula.operator} ".join(distinct) + ")"


def _affordable(formula: Formula) -> Formula:
    """Returns a weaker formula with few enough cases. The earlier parts are the ones to go."""
    if formula.cases <= _MOST_CASES:
        return formula
    kept, cases = list[Formula](), 1
    for part in reversed(formula.parts if formula.operator == "and" else ()):
        if cases * part.cases <= _MOST_CASES:
            kept.append(part)
            cases *= part.cases
    return all_of(kept)


@cache
def _is_empty(text: str) -> bool:
    import islpy as isl  # Not at the top: it is slow to import, and only loops need it.

    return isl.Set(text).is_empty()


@cache
def _parameter_cases(text: str, context: str) -> list[list[list[int]]]:
    """Returns each case as rows of coefficients: the constant, then one for each parameter."""
    import islpy as isl

    values: Any = isl.Set(text).params().remove_divs().coalesce()
    values = values.gist(isl.Set(context).params().remove_divs().coalesce()).coalesce()
    cases = list[list[list[int]]]()
    for piece in values.get_basic_sets():
        cases.append([])
        for constraint in piece.get_constraints():
            row = [constraint.get_constant_val().to_python()]
            for n in range(piece.dim(isl.dim_type.param)):
                row.append(constraint.get_coefficient_val(isl.dim_type.param, n).to_python())
            cases[-1].append(row)
            if constraint.is_equality():
                cases[-1].append([-factor for factor in row])
    return cases
