"""Turns a product with the outcome of an equality into a selection, which can have a trial.

    y = (x != 0) * a + (x == 0) * b;      becomes      y = x != 0 ? 1 * a + 0 * b : 0 * a + 1 * b;

The values stay the same. A *mask* is a float that an equality chooses between two constants.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.decisions import identity
from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name, constant_of, producer
from xad.dialects.ops import CmpFOp, SelectOp, defining_op
from xad.graphs import reachable
from xad.transforms.shortcuts.agreement import is_one_float
from xad.transforms.shortcuts.equalities import value_when_equal
from xad.transforms.shortcuts.guard import Guard, formulas_of
from xad.transforms.shortcuts.limits import recompute

_ARITHMETIC = ("arith.addf", "arith.subf", "arith.mulf", "arith.negf", "llvm.fmuladd")


def is_mask(op: Operation) -> bool:
    """Returns whether an op makes one of two constant floats of its first operand."""
    if len(op.results) != 1 or not is_one_float(op.results[0]):
        return False
    if isinstance(op, SelectOp):
        return None not in (constant_of(op.true_value), constant_of(op.false_value))
    return canonical_name(op) == "arith.uitofp" and op.operands[0].type == i1


def _point(comparison: CmpFOp) -> Hashable:
    """Returns a key that is the same for an equality and its exact opposite."""
    is_plain = comparison.predicate_name in ("oeq", "une")
    return (comparison.lhs, identity(comparison.rhs)) if is_plain else comparison


def _blends(masks: Collection[SSAValue], guard: Guard) -> list[SSAValue]:
    """Returns the first values in which the masks have met the tested value, and each other."""
    masked = {*masks, *formulas_of(masks)}

    def users(value: SSAValue) -> list[SSAValue]:
        ops = (use.operation for use in value.uses if canonical_name(use.operation) in _ARITHMETIC)
        return [op.results[0] for op in ops]

    def continues(value: SSAValue) -> list[SSAValue]:
        has_met = any(x in guard.dependent for x in reachable([value], ingredients))
        joins = [x for x in users(value) if len(masked.intersection(ingredients(x))) > 1]
        return joins if has_met else users(value)

    def ingredients(value: SSAValue) -> list[SSAValue]:
        op = producer(value, *_ARITHMETIC) if value in masked else None
        return list(op.operands) if op else []

    ends = (x for x in reachable(masks, continues) if not continues(x))
    return [x for x in ends if not guard.dependent.keys().isdisjoint(reachable([x], ingredients))]


def _constant(b: Builder, mask: Operation, condition: bool) -> SSAValue:
    """Emits what a mask is if its condition has the given value."""
    if isinstance(mask, SelectOp):
        number = cast(float, constant_of(mask.true_value if condition else mask.false_value))
    else:
        number = 1.0 if condition else 0.0
    return b.constant(number, mask.results[0].type)


def _select_blend(blend: SSAValue, masks: dict[Operation, CmpFOp]) -> None:
    """Replaces a value with a selection between what it is at the point, and away from it."""
    b = Builder.after(cast(OpResult, blend).op)
    uses = list(blend.uses)
    formulas = formulas_of([mask.results[0] for mask in masks])
    parts = reachable([blend], lambda x: cast(OpResult, x).op.operands if x in formulas else ())
    first = next(test for mask, test in masks.items() if mask.results[0] in parts)

    def side(outcome: bool) -> SSAValue:
        is_equal = outcome == value_when_equal(first)
        known: dict[SSAValue, SSAValue] = {
            mask.results[0]: _constant(b, mask, is_equal == value_when_equal(test))
            for mask, test in masks.items()
        }
        return recompute(b, blend, formulas, known)

    selected = b.select(first.result, side(True), side(False))
    for use in uses:
        use.operation.operands[use.index] = selected


def expose_masks(ops: Iterable[Operation], equalities: Collection[SSAValue]) -> None:
    """Rewrites the arithmetic on those masks among some ops that come from these equalities."""
    groups = defaultdict[Hashable, dict[Operation, CmpFOp]](dict)
    for mask in filter(is_mask, ops):
        if (test := defining_op(mask.operands[0], CmpFOp)) and test.result in equalities:
            groups[_point(test)][mask] = test
    for masks in groups.values():
        guard = Guard([test.result for test in masks.values()])
        for blend in _blends([mask.results[0] for mask in masks], guard):
            _select_blend(blend, masks)
