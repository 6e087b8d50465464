"""Dependence analysis: can two accesses touch the same bytes, in iterations that are so ordered?

A query becomes a set of integer points for isl. Its variables are the induction variables of the
two accesses, and the other atoms of their addresses. Its constraints are the loops' bounds, the
conditions of the branches around each access, the order of the iterations, and that the addresses
meet. Whatever cannot be put as an affine constraint is left out, which can only add points. So an
empty set proves that there is no dependence.

`a[i * n + j]` is not affine. The difference of two such addresses is `n * rows + columns`, which is
zero only if both parts are, or if `columns` reaches `n`. The loop bounds often rule the second case
out. If they leave it open, as a leading dimension does, the answer has a run-time condition.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import NoneAttr
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.constraints import (
    FALSE,
    TRUE,
    Conjunction,
    Formula,
    Problem,
    all_of,
    any_of,
    at_least_zero,
    is_zero,
)
from xad.analysis.domains import Domains
from xad.analysis.polynomials import Polynomial, monomial_quotient
from xad.analysis.scalar_evolution import ScalarEvolution, is_induction_variable
from xad.dialects.ops import (
    AccessOp,
    FunctionOp,
    IfOp,
    LoadOp,
    StoreOp,
    defining_op,
)
from xad.dialects.types import POINTER, is_memref, stored_size
from xad.graphs import reachable
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer

_MOST_DEFINITIONS = 12
"""Each selection or minimum doubles the cases that isl must try."""
_TYPICAL_SIZE = 1000


class Dependence(NamedTuple):
    """The answer to a query: no, yes, or yes only if a run-time condition holds."""

    cases: tuple[Conjunction, ...]
    """There may be a dependence if all the polynomials of one case are zero or more. Their atoms
    keep their values while the two accesses run."""

    @property
    def atoms(self) -> set[int]:
        """Those that a run-time test of the condition must compute."""
        return {atom for case in self.cases for test in case for atom in test.atoms}

    @property
    def is_absent(self) -> bool:
        return not self.cases

    @property
    def is_unconditional(self) -> bool:
        return () in self.cases

    @property
    def is_likely(self) -> bool:
        """Whether some case holds for ordinary sizes, so that a run-time test would often fail.

        A size may be any number from 2 up, but two that are compared are taken to be equal. So a
        test for `ld >= n` is likely to pass, and one for `n != 2` or `ld > n` is not.
        """

        def holds(test: Polynomial) -> bool:
            sizes = (2, _TYPICAL_SIZE) if len(test.atoms) == 1 else (_TYPICAL_SIZE,)
            terms = test.terms.items()
            return any(sum(c * size ** len(atoms) for atoms, c in terms) >= 0 for size in sizes)

        return any(all(map(holds, case)) for case in self.cases)

    def __or__(self, other: "Dependence") -> "Dependence":
        return union((self, other))


INDEPENDENT, DEPENDENT = Dependence(()), Dependence(((),))


class Reference(NamedTuple):
    """The bytes that one op reads or writes through one pointer."""

    op: Operation
    pointer: SSAValue
    indices: Sequence[SSAValue]
    """Those of a memref."""
    size: SSAValue | int
    writes: bool


def references(op: Operation) -> list[Reference] | None:
    """Returns those of a plain load, store, copy or fill. For any other op it returns None."""
    if isinstance(op, LoadOp) and op.is_plain:
        return [Reference(op, op.ptr, op.indices, stored_size(op.result.type), False)]
    if isinstance(op, StoreOp) and op.is_plain:
        return [Reference(op, op.ptr, op.indices, stored_size(op.value.type), True)]
    if isinstance(op, AccessOp):
        return None
    if copy := as_mem_transfer(op):
        return [
            Reference(op, copy.source, (), copy.length, False),
            Reference(op, copy.destination, (), copy.length, True),
        ]
    if fill := as_mem_set(op):
        return [Reference(op, fill.destination, (), fill.length, True)]
    return None


def union(answers: Iterable[Dependence]) -> Dependence:
    """Combines answers. It asks for no more once one is an unconditional yes."""
    cases = dict[Conjunction, None]()
    for answer in answers:
        if answer.is_unconditional:
            return DEPENDENT
        cases |= dict.fromkeys(answer.cases)
    return Dependence(tuple(cases))


class Dependences:
    """Answers queries about the code that `evolution` sees, on one thread."""

    def __init__(self, evolution: ScalarEvolution | None = None) -> None:
        self.evolution = evolution or ScalarEvolution()
        self.view = self.evolution.view
        self.domains = Domains(self.evolution)
        self._position = cache(_positions)

    def between(
        self, first: Reference, second: Reference, directions: Mapping[Operation, str]
    ) -> Dependence:
        """Returns whether two references may meet.

        `directions` relates the iteration of the first to that of the second, as "<", "=", ">" or
        "*" for any, in loops that are around both. It names at least the outermost loop in which
        they may differ: the loops around that one are in the same iteration. With no directions,
        all the loops around both are.
        """
        return self._answer(first, second, directions, wants_condition=True)

    def may_meet(
        self, first: Reference, second: Reference, directions: Mapping[Operation, str]
    ) -> bool:
        """Like `between`, but much quicker, because it finds no run-time condition."""
        return not self._answer(first, second, directions, wants_condition=False).is_absent

    def _answer(
        self,
        first: Reference,
        second: Reference,
        directions: Mapping[Operation, str],
        wants_condition: bool,
    ) -> Dependence:
        if not self.view.may_alias(first.op, second.op):
            return INDEPENDENT
        common = self.common_loops(first.op, second.op)
        if common is None:
            return DEPENDENT
        fixed = set[Operation]()
        for loop in common:
            if directions.get(loop, "=") != "=":
                break
            fixed.add(loop)
        return _Query(self, frozenset(fixed), wants_condition).solve(first, second, directions)

    def carried_by(self, loop: Operation, first: Reference, second: Reference) -> Dependence:
        """Returns whether `second` may touch what `first` touched in an earlier iteration."""
        return self.between(first, second, {loop: "<"})

    def later(
        self,
        first: Reference,
        second: Reference,
        fixed: Collection[Operation] = (),
        wants_condition: bool = True,
    ) -> Dependence:
        """Returns whether `second` may touch what `first` did before it.

        The answer is for one iteration of the `fixed` loops, in one call of the outermost function
        that the view shows. It comes much sooner if it need have no run-time condition.
        """
        common = self.common_loops(first.op, second.op)
        if common is None:
            return DEPENDENT if self.view.may_alias(first.op, second.op) else INDEPENDENT

        def answers() -> Iterator[Dependence]:
            if self._comes_first(first.op, second.op):
                yield self._answer(first, second, {}, wants_condition)
            for loop in common:
                if loop not in fixed:
                    yield self._answer(first, second, {loop: "<"}, wants_condition)

        return union(answers())

    def are_iterations_independent(self, loop: Operation, accesses: Sequence[Reference]) -> bool:
        """Returns whether the order of the loop's iterations never matters to these references."""
        pairs = ((x, y) for x in accesses for y in accesses if x.writes or y.writes)
        return not any(self.may_meet(first, second, {loop: "<"}) for first, second in pairs)

    def common_loops(self, one: Operation, other: Operation) -> tuple[Operation, ...] | None:
        """Returns the loops around both, or None if the view does not show how the two relate."""
        if self.view.outermost_block(one) is not self.view.outermost_block(other):
            return None
        theirs = self.view.loops_around(other)
        return tuple(loop for loop in self.view.loops_around(one) if loop in theirs)

    def _comes_first(self, one: Operation, other: Operation) -> bool:
        """Returns whether `one` runs before `other` in one iteration of the loops around both."""
        theirs = {op.parent: op for op in self._ops_around(other)}
        mine = next(op for op in self._ops_around(one) if op.parent in theirs)
        position = self._position(mine.parent)
        if mine is theirs[mine.parent]:
            return not isinstance(mine, IfOp)  # Only one arm of a branch runs.
        return position[mine] < position[theirs[mine.parent]]

    def _ops_around(self, op: Operation) -> Iterator[Operation]:
        """Returns the op, and the branches, loops and calls that run it."""
        yield op
        for block in self.view.blocks_around(op.parent):
            owner = block.parent_op()
            if around := self.view.caller(block) if isinstance(owner, FunctionOp) else owner:
                yield around


def _positions(block: Block) -> dict[Operation, int]:
    return {op: position for position, op in enumerate(block.ops)}


class _Query:
    """One set for isl. An atom `x` is the variable `2x` for the first access, and `2x + 1` for the
    second. Both use `2x` if the atom changes only in the `fixed` loops."""

    def __init__(
        self, dependences: Dependences, fixed: frozenset[Operation], wants_condition: bool
    ) -> None:
        self.dependences, self.evolution, self.fixed = dependences, dependences.evolution, fixed
        self._wants_condition = wants_condition
        self._sample = Polynomial()
        """The products in the first address, which show a stride that cancels out of a gap."""

    def is_shared(self, atom: int) -> bool:
        return self.evolution.loops_of(atom) <= self.fixed

    def first(self, atom: int) -> int:
        return 2 * atom

    def second(self, atom: int) -> int:
        return 2 * atom if self.is_shared(atom) else 2 * atom + 1

    def solve(
        self, first: Reference, second: Reference, directions: Mapping[Operation, str]
    ) -> Dependence:
        meeting = self._meeting(first, second)
        if meeting is None:
            return DEPENDENT
        exact, overflow = meeting
        if not (exact.may_hold or overflow.may_hold):
            return INDEPENDENT
        order = list[Formula]()
        for loop, direction in directions.items():
            atom = self.evolution.induction_atom(loop)
            gap = Polynomial.atom(self.second(atom)) - Polynomial.atom(self.first(atom))
            if direction == "=":
                order.append(is_zero(gap))
            elif direction != "*":
                order.append(at_least_zero((gap if direction == "<" else gap * -1) - 1))
        # The fewer facts a proof needs, the faster it is, and the shorter its run-time condition.
        if Problem(all_of([*order, any_of([exact, overflow])]), self._is_parameter).is_empty():
            return INDEPENDENT
        varying = [loop for loop in directions if loop not in self.fixed]
        outermost = min(
            varying, key=lambda x: len(self.evolution.view.loops_around(x)), default=None
        )
        near = self._solve([*order, *self._domains(first, second, outermost)], exact, overflow)
        if near.is_absent or outermost is None:
            return near
        facts = [*order, *self._domains(first, second, None)]
        if near.is_unconditional:
            return self._solve(facts, exact, overflow)
        context = self._with_definitions(all_of(facts), exact, overflow)
        problems = (Problem(all_of([context, x]), self._is_parameter) for x in (overflow, exact))
        return INDEPENDENT if all(problem.is_empty() for problem in problems) else near

    def _domains(self, first: Reference, second: Reference, top: Operation | None) -> list[Formula]:
        return [
            self.dependences.domains.of_block(reference.op.parent, top).renamed(side)
            for reference, side in ((first, self.first), (second, self.second))
        ]

    def _solve(self, facts: list[Formula], exact: Formula, overflow: Formula) -> Dependence:
        known = all_of(facts)
        context = self._with_definitions(known, exact, overflow)
        answer = INDEPENDENT
        if not Problem(all_of([context, exact]), self._is_parameter).is_empty():
            # An offset that no bound mentions, such as that between two pointers, may be large.
            free = exact.monomials - known.monomials
            if not any(all(map(self._is_parameter, monomial)) for monomial in free):
                return DEPENDENT
            answer = self._condition(context, exact)
        return DEPENDENT if answer.is_unconditional else answer | self._condition(context, overflow)

    def _with_definitions(self, known: Formula, exact: Formula, overflow: Formula) -> Formula:
        """Returns `known`, with what defines the atoms of all three formulas."""
        definitions = self._definitions(exact.atoms | overflow.atoms | known.atoms)
        # Definitions come first, so that they are the first to go if there are too many cases.
        return all_of([*definitions[::-1], known])

    def _is_parameter(self, variable: int) -> bool:
        return self.is_shared(variable // 2)

    def _condition(self, context: Formula, meeting: Formula) -> Dependence:
        """Returns when the accesses meet. That their loops run at all is no part of the answer."""
        problem = Problem(all_of([context, meeting]), self._is_parameter)
        if not self._wants_condition:
            return INDEPENDENT if problem.is_empty() else DEPENDENT
        cases = problem.parameters(context)
        return Dependence(tuple(tuple(p.renamed(lambda x: x // 2) for p in case) for case in cases))

    def _definitions(self, variables: Collection[int]) -> list[Formula]:
        """Returns the definitions of these variables, and of the atoms in those, nearest first."""
        found = dict[int, Formula]()

        def define(variable: int) -> list[int]:
            definition = self.dependences.domains.of_atom(variable // 2)
            if definition is TRUE or len(found) >= _MOST_DEFINITIONS:
                return []
            found[variable] = definition.renamed(self.second if variable % 2 else self.first)
            return sorted(found[variable].atoms)

        reachable(sorted(variables), define)
        return list(found.values())

    def _meeting(self, first: Reference, second: Reference) -> tuple[Formula, Formula] | None:
        """Returns when the references meet: subscript by subscript, or by the overflow of one."""
        evolution = self.evolution
        if is_memref(first.pointer.type) or is_memref(second.pointer.type):
            # Another layout may put two subscripts at one address, with a stride of zero.
            is_same = self._gap(first.pointer, second.pointer).constant == 0
            if not (is_same and isinstance(cast(Any, first.pointer.type).layout, NoneAttr)):
                return None
            gaps = map(self._gap, first.indices, second.indices)
            return all_of(map(is_zero, gaps)), FALSE

        gap, same_rows = self._gap(first.pointer, second.pointer), TRUE
        rows = [self._row(reference.pointer) for reference in (first, second)]
        if rows[0] and rows[1]:
            # Two rows overlap only if they come from the same place in their table.
            gap -= self._gap(rows[0].result, rows[1].result)
            same_rows = is_zero(self._gap(rows[0].ptr, rows[1].ptr))
        sizes = [
            Polynomial.of(size) if isinstance(size, int) else evolution[size].renamed(side)
            for size, side in ((first.size, self.first), (second.size, self.second))
        ]
        if _fails_gcd_test(gap, *sizes):
            return FALSE, FALSE
        address = evolution[first.pointer].renamed(self.first)
        self._sample = Polynomial(term for term in address.terms.items() if len(term[0]) > 1)
        element = sizes[0].constant if sizes[0] == sizes[1] else None
        if element and (elements := gap.divided(element)) is not None:
            self._sample = self._sample.divided(element) or Polynomial()
            exact, overflow = self._is_zero(elements, Polynomial(), Polynomial())
        else:
            exact, overflow = self._is_zero(gap, sizes[0] - 1, sizes[1] - 1)
        return all_of([same_rows, exact]), all_of([same_rows, overflow])

    def _gap(self, first: SSAValue, second: SSAValue) -> Polynomial:
        evolution = self.evolution
        return evolution[first].renamed(self.first) - evolution[second].renamed(self.second)

    def _row(self, pointer: SSAValue) -> LoadOp | None:
        """Returns the load of the row pointer that an address is an offset from."""
        definitions = self.evolution.definitions
        bases = [x for x in self.evolution[pointer].atoms if definitions[x].type == POINTER]
        if len(bases) == 1 and self.evolution[pointer].slope(bases[0]) == Polynomial.of(1):
            base = definitions[bases[0]]
            if self.evolution.view.is_separate_row(base):
                return defining_op(base, LoadOp)
        return None

    def _is_zero(
        self, gap: Polynomial, below: Polynomial, above: Polynomial
    ) -> tuple[Formula, Formula]:
        """Delinearises `-below <= gap <= above`, into the two formulas of `_meeting`."""
        sample, self._sample = self._sample, Polynomial()
        split = self._by_stride(gap, gap) or (gap.degree > 1 and self._by_stride(gap, sample))
        if not split:
            if gap.constant is None and not below.terms and not above.terms:
                return is_zero(gap), FALSE
            return all_of([at_least_zero(gap + below), at_least_zero(above - gap)]), FALSE
        stride, rows, columns = split
        same_row, row_overflow = self._is_zero(rows, Polynomial(), Polynomial())
        same_column, column_overflow = self._is_zero(columns, below, above)
        # Unless `rows` is zero, `stride * rows` is at least `stride` away from zero.
        overflow = any_of(
            [
                at_least_zero(stride * -1),
                all_of([at_least_zero(rows - 1), at_least_zero(above - columns - stride)]),
                all_of([at_least_zero(rows * -1 - 1), at_least_zero(columns + below - stride)]),
                all_of([same_row, column_overflow]),
                all_of([row_overflow, any_of([same_column, column_overflow])]),
            ]
        )
        return all_of([same_row, same_column]), overflow

    def _by_stride(
        self, gap: Polynomial, sample: Polynomial
    ) -> tuple[Polynomial, Polynomial, Polynomial] | None:
        """Returns `stride`, `rows` and `columns`, such that `gap == stride * rows + columns`.

        The stride is the simplest coefficient of a subscript in `sample` that is made of sizes.
        """
        definitions = self.evolution.definitions
        sizes = {
            x
            for x in sample.atoms
            if self._is_parameter(x) and not is_induction_variable(definitions[x // 2])
        }
        slopes = (sample.slope(subscript) for subscript in sorted(sample.atoms - sizes))
        strides = [slope for slope in slopes if slope and slope.atoms and slope.atoms <= sizes]
        if not strides:
            return None
        # Along a diagonal the slope is `n + 1`, so one without a constant is preferred.
        stride = min(strides, key=lambda x: (x.degree, x.leading.content, abs(x.offset)))
        lead, factor = max(stride.terms.items(), key=lambda term: (len(term[0]), term[0]))
        stride *= 1 if factor > 0 else -1
        rows, columns = Polynomial(), gap
        for _ in range(len(gap.terms) + 1):
            multiples = Polynomial(
                (rest, coefficient // abs(factor))
                for monomial, coefficient in columns.terms.items()
                if (rest := monomial_quotient(monomial, lead)) is not None
                and coefficient % factor == 0
            )
            if not multiples.terms:
                break
            rows, columns = rows + multiples, columns - multiples * stride
        return (stride, rows, columns) if rows.terms else None


def _fails_gcd_test(gap: Polynomial, first_size: Polynomial, second_size: Polynomial) -> bool:
    """Returns whether accesses `gap` apart keep to different fields of an array's elements."""
    stride = (gap - gap.offset).content
    if not stride or first_size.constant is None or second_size.constant is None:
        return False
    return second_size.constant <= gap.offset % stride <= stride - first_size.constant
