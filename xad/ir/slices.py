"""Computes a value somewhere other than where it is defined.

The backward slice of a value is the ops that compute it from some given values. `Slicer` says
whether a slice can be cloned, and `SliceCloner` clones it. For example, this writes, ahead of a
loop, the address that a load will have in the first iteration:

    if is_speculatable_in(loop, pointer, [induction_variable]):
        first = SliceCloner.out_of(loop, Builder.at(loop), {induction_variable: zero})(pointer)

A slice may pass through an `scf.if`, of which it takes the condition and one result.
"""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import cast

from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.op_info import canonical_name, integer_of, is_pure
from xad.dialects.ops import IfOp, defining_op
from xad.graphs import reachable
from xad.ir.data_flow import branch_results
from xad.ir.loops import is_inside

DIVISIONS = ("divsi", "divui", "remsi", "remui")
"""The endings of the names of integer divisions, which can trap."""
_POISON_FLAGS = ("noWrapFlags", "overflowFlags", "nonNeg", "isExact", "isDisjoint")
"""Promises about operands. They may hold only under the tests that guard the original op."""


def is_speculatable(op: Operation) -> bool:
    """Returns whether the op can run where the program would not have run it."""
    if canonical_name(op).endswith(DIVISIONS):
        # Dividing by -1 traps too, for the most negative dividend.
        return (integer_of(op.operands[1]) or 0) > 0
    return is_pure(op)


def slice_operands(value: OpResult) -> Values:
    """Returns the values from which a slice computes `value` in one step."""
    if isinstance(value.op, IfOp):
        return [value.op.condition, *branch_results(value)]
    return value.op.operands


class Slicer:
    """A test of which values can be computed from given ones, by ops that `can_clone` accepts."""

    def __init__(
        self,
        is_given: Callable[[SSAValue], bool],
        can_clone: Callable[[Operation], bool] = is_speculatable,
    ) -> None:
        self._is_given = is_given
        self._can_clone = can_clone
        self._known: dict[SSAValue, bool] = {}

    @staticmethod
    def out_of(
        scope: Operation,
        given: Container[SSAValue] = (),
        can_clone: Callable[[Operation], bool] = is_speculatable,
    ) -> "Slicer":
        """Returns a slicer that has `given`, and every value from outside `scope`."""
        return Slicer(lambda value: value in given or not is_inside(value, scope), can_clone)

    def can_compute(self, value: SSAValue) -> bool:
        if value not in self._known:
            self._known[value] = self._is_given(value) or (
                isinstance(value, OpResult)
                and self._can_clone(value.op)
                and all(self.can_compute(operand) for operand in slice_operands(value))
            )
        return self._known[value]

    def slice(self, values: Iterable[SSAValue]) -> Collection[SSAValue]:
        """Returns `values` and all that they are computed from, as far as the slicer can go."""

        def operands(value: SSAValue) -> Values:
            if self._is_given(value) or not isinstance(value, OpResult):
                return ()
            return slice_operands(value) if self._can_clone(value.op) else ()

        return reachable(values, operands)


def is_speculatable_in(scope: Operation, value: SSAValue, given: Container[SSAValue] = ()) -> bool:
    """Returns whether `value` can be computed ahead of `scope`, for any values of `given`."""
    return Slicer.out_of(scope, given).can_compute(value)


@dataclass
class SliceCloner:
    """A function that writes the slice of a value with `b`, and returns the value's clone.

    The caller has checked with a `Slicer` that this is possible. Each op is cloned at most once.
    """

    b: Builder
    provide: Callable[[Builder, SSAValue], SSAValue | None]
    """Returns what stands for a value at which the slice ends, or None for any other value."""
    clones: dict[SSAValue, SSAValue] = field(default_factory=dict[SSAValue, SSAValue])
    speculates: bool = True
    """Whether a clone may run on operands that its original never has. It then loses its flags."""

    @staticmethod
    def out_of(
        scope: Operation,
        b: Builder,
        given: Mapping[SSAValue, SSAValue] = {},
        outside: Mapping[SSAValue, SSAValue] = {},
        speculates: bool = True,
    ) -> "SliceCloner":
        """Returns the cloner that goes with `Slicer.out_of`.

        A value from outside `scope` stands for itself, unless `outside` maps it to another.
        """

        def provide(_: Builder, value: SSAValue) -> SSAValue | None:
            return None if is_inside(value, scope) else outside.get(value, value)

        return SliceCloner(b, provide, dict(given), speculates)

    @staticmethod
    def of_ops(ops: Container[Operation | Block], b: Builder) -> "SliceCloner":
        """Returns a cloner that repeats some ops, on the operands that they had."""
        return SliceCloner(b, lambda _, x: None if x.owner in ops else x, speculates=False)

    def nested(self, b: Builder, given: Mapping[SSAValue, SSAValue] = {}) -> "SliceCloner":
        """Returns a cloner for an inner block. It reuses this one's clones, but not vice versa."""
        return SliceCloner(b, self.provide, {**self.clones, **given}, self.speculates)

    def __call__(self, value: SSAValue) -> SSAValue:
        if value in self.clones:
            return self.clones[value]
        if (provided := self.provide(self.b, value)) is not None:
            self.clones[value] = provided
        elif defining_op(value, IfOp):
            condition, yes, no = slice_operands(cast(OpResult, value))
            (self.clones[value],) = self.b.branch(
                self(condition), lambda b: [self.nested(b)(yes)], lambda b: [self.nested(b)(no)]
            )
        else:
            self.clone(cast(OpResult, value).op)
        return self.clones[value]

    def clone(self, op: Operation) -> None:
        """Clones an op that has no regions, after the slices of its operands."""
        clone = self.b.like(op, [self(operand) for operand in op.operands])
        if self.speculates:
            for flag in _POISON_FLAGS:
                clone.properties.pop(flag, None)
        self.clones.update(zip(op.results, clone.results, strict=True))
