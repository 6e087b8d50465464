"""Describes the equalities that one branch or selection depends on, and the values they test.

In `if (a - b == 0 || n == 0) ...` the guard has the one equality on floats. Its tested values are
`a - b`, `a` and `b`, and its formulas are whatever pure ops compute from those.
"""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, constant_of, is_pure, is_transcendental, producer
from xad.dialects.ops import CmpFOp, IfOp, SelectOp, YieldOp
from xad.dialects.types import element, holds_float
from xad.graphs import reachable
from xad.ir.loops import enclosing_loop
from xad.transforms.shortcuts.equalities import (
    ROOTS,
    SIGN_CHANGES,
    equalities_in,
    is_against_zero,
    is_size,
    is_tolerance,
    radicand,
    squared_terms,
    terms_of,
    tests_term,
    value_when_equal,
)

_ZERO_PRESERVING = (*ROOTS, *SIGN_CHANGES, "arith.extf", "arith.truncf")
"""Ops whose result is zero exactly when their operand is."""
_SINGULAR_AT_ZERO = dict.fromkeys((*ROOTS, "math.log", "llvm.log"), 0) | {"arith.divf": 1}
"""For each kind of op, the position of the operand at whose zero it has no derivative."""


def _ingredients(value: SSAValue) -> Values:
    """Returns the operands that cannot change without changing `value`."""
    if op := producer(value, *_ZERO_PRESERVING, "arith.addf", "arith.subf", "arith.bitcast"):
        return op.operands
    if square := radicand(value):
        return [square]
    if op := producer(value, "arith.divf", "arith.remf"):
        return op.operands[:1]
    if op := producer(value, "llvm.extractvalue", "llvm.insertvalue", "math.copysign"):
        return op.operands  # `modf` is made of these.
    if isinstance(value, OpResult) and is_transcendental(value.op):
        return value.op.operands[:1]
    if (op := producer(value, "arith.mulf")) and constant_of(op.operands[1]):
        return op.operands[:1]
    return squared_terms(value)


def _consequences(value: SSAValue) -> Iterator[SSAValue]:
    """Yields the floats that are computed directly from a value, in any way."""
    for use in value.uses:
        op = use.operation
        if isinstance(op, YieldOp):
            yield from cast(Operation, op.parent_op()).results[use.index : use.index + 1]
        else:
            yield from (result for result in op.results if holds_float(result.type))


def formulas_of(values: Collection[SSAValue]) -> dict[SSAValue, None]:
    """Returns the floats that pure ops compute from `values`, apart from `values` themselves."""

    def results(value: SSAValue) -> Iterator[SSAValue]:
        ops = (use.operation for use in value.uses if is_pure(use.operation))
        return (result for op in ops for result in op.results if holds_float(result.type))

    return {value: None for value in reachable(values, results) if value not in values}


def _other_tolerances(comparisons: Collection[CmpFOp]) -> Iterator[CmpFOp]:
    """Yields all the tests of a solver that these end. Any one could cut further trips short."""
    loops = {enclosing_loop(op): None for op in comparisons if Mark.TOLERANCE in op.attributes}
    for loop in filter(None, loops):
        marked = (op for op in loop.walk() if Mark.TOLERANCE in op.attributes)
        yield from (cast(CmpFOp, op) for op in marked if enclosing_loop(op) is loop)


class Side(NamedTuple):
    """The ops that one outcome of a decision always runs, and the values that it uses."""

    ops: list[Operation]
    inputs: list[SSAValue]


class Sides(NamedTuple):
    """The two outcomes of a decision."""

    short: Side
    general: Side


class Guard:
    """The equalities that one decision depends on."""

    def __init__(self, equalities: Values) -> None:
        self.equalities = list(equalities)
        self.comparisons = [cast(CmpFOp, equality.owner) for equality in equalities]
        # These are settled now, since another guard's trial may hide what they are found from.
        self._when_equal: dict[SSAValue, bool | None] = {
            op.result: value_when_equal(op)
            for op in (*self.comparisons, *_other_tolerances(self.comparisons))
        }
        """The tests that the general path overrides, with their values on the short cut."""
        self.is_approximate = all(map(is_tolerance, self.comparisons))
        """Whether every comparison is against a tolerance."""
        self.is_stationary = any(Mark.STATIONARY in op.attributes for op in self.comparisons)
        """Whether it ends a solver that may have started anywhere within its tolerance."""
        self.ends_solver = any(Mark.TOLERANCE in op.attributes for op in self.comparisons)
        self.terms = [op.lhs for op in self.comparisons if is_tolerance(op) and tests_term(op)]
        """The sizes of a series' terms, if the guard is the test that ends one."""

    @cached_property
    def tested(self) -> dict[SSAValue, None]:
        """The values that are compared, and the values that they plainly stand for."""
        compared = (x for op in self.comparisons for x in op.operands)
        return {x: None for x in reachable(compared, _ingredients) if constant_of(x) is None}

    @cached_property
    def dependent(self) -> dict[SSAValue, None]:
        """The tested values, and the floats that come from them.

        A path that uses none of these is no general case of the short cut. It is another mode of
        the program, which may give the same value by chance.
        """
        return reachable(self.tested, _consequences)

    @cached_property
    def formulas(self) -> dict[SSAValue, None]:
        """The floats that pure ops compute from the tested values."""
        return formulas_of(self.tested)

    @cached_property
    def zeros(self) -> Collection[SSAValue]:
        """The values that are zero when a comparison with zero finds its operand to be."""

        def multiples(value: SSAValue) -> Iterator[SSAValue]:
            for use in value.uses:
                if canonical_name(use.operation) in (*_ZERO_PRESERVING, "arith.mulf"):
                    yield use.operation.results[0]

        def sources(value: SSAValue) -> Values:
            op = producer(value, *_ZERO_PRESERVING)
            return op.operands if op else ()

        compared = (op.lhs for op in self.comparisons if is_against_zero(op))
        return reachable(reachable(compared, sources), multiples)

    @cached_property
    def is_of_norm(self) -> bool:
        """Whether the guard tests a norm of several numbers for zero, which never picks a mode.

        The general path may then use those numbers and not the norm.
        """
        if any(Mark.COUNTS_EQUALITIES in op.attributes for op in self.comparisons):
            return True
        compared = (op.lhs for op in self.comparisons if is_against_zero(op))
        sums = (radicand(x) or x for x in compared)
        return any(is_size(x) and bool(terms_of(x)) for x in sums)

    def steps_to(self, value: SSAValue) -> list[Operation]:
        """Returns the pure ops that compute `value` from the tested values."""

        def operands(part: SSAValue) -> Values:
            return cast(OpResult, part).op.operands if part in self.formulas else ()

        parts = reachable([value], operands)
        return [cast(OpResult, part).op for part in parts if part in self.formulas]

    def is_series(self, decision: Operation) -> bool:
        """Returns whether the short cut uses the tested values itself, as `1 + x / 2` does."""
        sides = self.sides(decision)
        return sides is not None and any(x in self.dependent for x in sides.short.inputs)

    def is_singular(self, op: Operation) -> bool:
        """Returns whether an op plainly has no derivative where the guard's one equality holds."""
        index = _SINGULAR_AT_ZERO.get(canonical_name(op))
        return index is not None and len(self.equalities) == 1 and op.operands[index] in self.zeros

    def sides(self, decision: Operation) -> Sides | None:
        """Returns the two paths of a branch or a selection, if it is plain which is which."""
        if not isinstance(decision, (IfOp, SelectOp)):
            return None
        is_general_if_true = self.general_side(decision.condition)
        if is_general_if_true is None:
            return None
        if isinstance(decision, IfOp):
            arms = [list(region.block.ops) for region in decision.regions]
            yes, no = (Side(ops, [x for op in ops for x in op.operands]) for ops in arms)
        else:
            yes, no = Side([], [decision.true_value]), Side([], [decision.false_value])
        return Sides(short=no, general=yes) if is_general_if_true else Sides(short=yes, general=no)

    def decides(self, value: SSAValue) -> bool:
        """Returns whether a value is a condition that is made from one of the equalities."""
        return element(value.type) == i1 and bool(equalities_in(value, self._when_equal))

    def overridden(
        self,
        b: Builder,
        condition: SSAValue,
        is_general: SSAValue,
        lookup: Callable[[SSAValue], SSAValue] = lambda value: value,
    ) -> SSAValue:
        """Emits a condition again, such that no equality holds if `is_general` does.

        `lookup` maps each part of the condition to its copy at the builder's position.
        """
        if not self.decides(condition):
            return lookup(condition)
        op = cast(OpResult, condition).op
        if condition in self._when_equal:
            unequal = b.constant(0 if self._when_equal[condition] else 1, condition.type)
            return b.select(is_general, unequal, lookup(condition))
        parts = [self.overridden(b, part, is_general, lookup) for part in op.operands]
        return b.like(op, parts).results[0]

    def general_side(self, condition: SSAValue) -> bool | None:
        """Returns a condition's value on the general path, if it is an equality or its negation."""
        if condition in self.equalities:
            return not self._when_equal[condition]
        negation = producer(condition, "arith.xori")
        if negation and constant_of(negation.operands[1]):
            side = self.general_side(negation.operands[0])
            return None if side is None else not side
        return None
