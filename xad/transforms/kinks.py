"""Makes all the kinks that one function has at the same point take the same side of it.

`(z > 0 ? z : 0) + log1p(exp(-fabs(z)))` is smooth at zero, although both its terms have a kink
there. Its derivative is right only if both terms are differentiated from the same side. The
comparison treats zero as negative, so `fabs` has to do so too. The same goes for `max(u, 0)` beside
`max(-u, 0)`, and for `max(a, b)` beside `fabs(a - b)`.

An absolute value, a minimum or a maximum has the same value on either side, so its derivative can
follow any other kink's. The side of a comparison is fixed by the program. Where two disagree, as in
`if (u > 0) f += u * a; if (u < 0) f += u * b;`, one is marked as contrary. `shortcuts` then gives
it the other side at a tie, if a trial shows that this changes no value.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue, Use

from xad.analysis.decisions import deciding_operands, identity
from xad.analysis.reductions import MAXIMA, MINIMA
from xad.dialects.build import Builder
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, constant_of, is_pure, producer
from xad.dialects.ops import CmpFOp, ConditionOp, IfOp, SelectOp, YieldOp
from xad.dialects.types import holds_float
from xad.graphs import reachable
from xad.ir.signed_sums import holds_at_tie
from xad.ir.walk import operations
from xad.rules.surrogates import give_model
from xad.transforms.shortcuts.equalities import is_logic

_MAGNITUDES = ("math.absf", "llvm.fabs")
_SIGN_COPIES = ("math.copysign", "llvm.copysign")


class _Kink(NamedTuple):
    """An op that changes its behaviour where two numbers are equal."""

    op: Operation
    upper: Hashable
    """The number that the op takes to be the greater at a tie."""
    lower: Hashable


def _kink(op: Operation, upper: SSAValue | float, lower: SSAValue | float) -> _Kink:
    """Returns a kink in which a negation or a difference is no longer compared with zero."""
    if upper == 0 and isinstance(lower, SSAValue):
        mirrored = _kink(op, lower, upper)
        return _Kink(op, mirrored.lower, mirrored.upper)
    if lower == 0 and isinstance(upper, SSAValue):
        if negation := producer(upper, "arith.negf"):
            return _kink(op, 0, identity(negation.operands[0]))
        if difference := producer(upper, "arith.subf"):
            return _kink(op, identity(difference.operands[0]), identity(difference.operands[1]))
    return _Kink(op, upper, lower)


def _as_kink(op: Operation) -> _Kink | None:
    if isinstance(op, CmpFOp):
        left, right = identity(op.lhs), identity(op.rhs)
        if op.predicate_name[1:] in ("ge", "lt"):
            return _kink(op, left, right)
        return _kink(op, right, left) if op.predicate_name[1:] in ("gt", "le") else None
    name = canonical_name(op)
    if name in _MAGNITUDES:
        return _kink(op, identity(op.operands[0]), 0)
    if name in _SIGN_COPIES:  # With a constant sign, it is how `fabs` follows the sign bit.
        size, sign = op.operands
        return _kink(op, identity(sign if constant_of(sign) is None else size), 0)
    if name in MAXIMA or name in MINIMA:
        return _kink(op, identity(op.operands[0]), identity(op.operands[1]))
    return None


def _leader(kinks: list[_Kink]) -> _Kink:
    """Returns the kink whose side the others take. It is one that could least easily change."""

    def named(names: Collection[str]) -> list[_Kink]:
        return [kink for kink in kinks if canonical_name(kink.op) in names]

    comparisons = [kink for kink in kinks if isinstance(kink.op, CmpFOp)]
    if len({kink.upper for kink in comparisons}) > 1:
        extremes = [kink for kink in comparisons if not deciding_operands(kink.op)]
        ramps = [kink for kink in comparisons if _ramps(kink)]
        comparisons = [*named(_MAGNITUDES), *extremes, *ramps, *comparisons]
    return [*named(_SIGN_COPIES), *comparisons, *named(MAXIMA), *kinks][0]


def _inputs_of_sides(choice: SelectOp | IfOp) -> list[list[SSAValue]]:
    if isinstance(choice, SelectOp):
        return [[choice.true_value], [choice.false_value]]
    return [[x for op in region.walk() for x in op.operands] for region in choice.regions]


def _skips_work_at_tie(test: CmpFOp) -> bool:
    """Returns whether the side that a comparison takes at a tie may be a short cut.

    It is not if that side computes with the compared numbers, and so has a slope of its own.
    """

    def formulas(value: SSAValue) -> Iterator[SSAValue]:
        ops = (use.operation for use in value.uses if not isinstance(use.operation, SelectOp))
        return (x for op in ops if is_pure(op) for x in op.results if holds_float(x.type))

    def conditions(value: SSAValue) -> Iterator[SSAValue]:
        return (use.operation.results[0] for use in value.uses if is_logic(use.operation))

    compared = [x for x in test.operands if constant_of(x) is None]
    dependent = reachable(compared, formulas)
    users = [use.operation for x in reachable([test.result], conditions) for use in x.uses]
    if len(dependent) == len(compared) or any(isinstance(op, ConditionOp) for op in users):
        return False  # The numbers are only keys, or the comparison ends a loop.
    tie_side = 0 if holds_at_tie(test) else 1
    for op in users:
        if isinstance(op, (SelectOp, IfOp)) and not is_logic(op):
            has_slope = [any(x in dependent for x in side) for side in _inputs_of_sides(op)]
            # Once the comparison is combined with others, either side may be that of the tie.
            if has_slope[tie_side] if op.condition is test.result else all(has_slope):
                return False
    return any(isinstance(op, (SelectOp, IfOp, YieldOp)) for op in users)


def _other_side(op: Operation, b: Builder) -> SSAValue:
    """Writes an absolute value, a minimum or a maximum that takes the other side of a tie."""
    name = canonical_name(op)
    if name in _MAGNITUDES:
        (x,) = op.operands
        return b.select(b.compare("ogt", x, 0), x, b.value("arith.negf", [x]))
    winner, loser = op.operands if name in MAXIMA else reversed(op.operands)
    wins = b.compare("ogt" if name in MAXIMA else "olt", winner, loser)
    passes_over_nan = b.compare("uno", loser, 0)
    return b.select(b.arith("ori", wins, passes_over_nan), winner, loser)


def _steps(kinks: list[_Kink]) -> dict[SSAValue, None]:
    """Returns the comparisons among some kinks, and what is made of them and of constants alone."""
    comparisons = (kink.op for kink in kinks if isinstance(kink.op, CmpFOp))
    steps: dict[SSAValue, None] = {op.result: None for op in comparisons}
    pending = list[SSAValue](steps)
    while pending:
        for user in (use.operation for use in pending.pop().uses):
            is_step = all(x in steps or constant_of(x) is not None for x in user.operands)
            if is_step and is_pure(user) and len(user.results) == 1:
                steps[user.results[0]] = None
                pending.append(user.results[0])
    return steps


def _align_signs(kinks: list[_Kink], magnitude: _Kink) -> None:
    """Handles `((x > 0) - (x < 0)) * f(fabs(x))`, whose first factor is zero at the point alone.

    Where the other factor is zero too, the product is differentiated with the sign that goes with
    the side of the absolute value.
    """
    steps = _steps(kinks)
    contrary = {kink.op for kink in kinks if kink.upper != magnitude.upper}

    def beside_point(b: Builder, value: SSAValue) -> SSAValue:
        op = value.owner
        if value not in steps or not isinstance(op, Operation):
            return value
        if not isinstance(op, CmpFOp):
            return b.like(op, [beside_point(b, x) for x in op.operands]).results[0]
        is_wrong = b.constant(1 if op in contrary else 0, value.type)
        if canonical_name(magnitude.op) in _SIGN_COPIES:  # To these, -0 is on the left.
            number = op.lhs if constant_of(op.rhs) == 0 else b.arith("subf", op.lhs, op.rhs)
            sign = b.value("math.copysign", [b.constant(1, number.type), number])
            is_wrong = b.arith("xori", is_wrong, b.compare("olt", sign, 0))
        return b.arith("xori", value, b.arith("andi", is_wrong, b.compare("oeq", op.lhs, op.rhs)))

    def with_sign_beside_point(factor: Use, b: Builder) -> SSAValue:
        operands = list(factor.operation.operands)
        sign = operands[factor.index]
        is_continuous = b.compare("oeq", operands[1 - factor.index], 0)
        operands[factor.index] = b.select(is_continuous, beside_point(b, sign), sign)
        return b.like(factor.operation, operands).results[0]

    for use in [use for step in steps for use in step.uses]:
        product = use.operation
        is_factor = canonical_name(product) in ("arith.mulf", "llvm.fmuladd") and use.index < 2
        if is_factor and product.results[0] not in steps:
            give_model(product.results[0], partial(with_sign_beside_point, use))


def _ramps(kink: _Kink) -> list[SelectOp]:
    """Returns the selections by a comparison between zero and how far it is from a tie."""

    def is_ramp(select: SelectOp) -> bool:
        arms = [x for x in (select.true_value, select.false_value) if constant_of(x) != 0]
        own = _kink(select, identity(arms[0]), 0) if len(arms) == 1 else None
        return own is not None and {own.upper, own.lower} == {kink.upper, kink.lower}

    users = (use.operation for use in kink.op.results[0].uses if isinstance(kink.op, CmpFOp))
    return [op for op in users if isinstance(op, SelectOp) and is_ramp(op)]


def _flipped_at_tie(select: SelectOp, kink: _Kink, b: Builder) -> SSAValue:
    flipped = b.arith("xori", select.condition, b.compare("oeq", *kink.op.operands))
    return b.select(flipped, select.true_value, select.false_value)


def _align_ramps(kinks: list[_Kink], leader: _Kink) -> list[SelectOp]:
    """Handles `dim(a, b) - dim(b, a)`, whose two maxima are written with contrary comparisons.

    Returns the selections that were given the other side.
    """
    ramps = [(kink, select) for kink in kinks for select in _ramps(kink)]
    arms = (x for _, select in ramps for x in select.operands)
    if not any(producer(x, "arith.negf", "arith.subf") for x in arms):
        return []  # They are a minimum and a maximum of the same numbers, which `ties` orders.
    contrary = [(kink, select) for kink, select in ramps if kink.upper != leader.upper]
    for kink, select in contrary:
        give_model(select.result, partial(_flipped_at_tie, select, kink))
    return [select for _, select in contrary]


def _align(kinks: list[_Kink], is_plain: bool) -> list[Operation]:
    """Aligns the kinks at one point, and returns the ops that were given the other side.

    The kinks are `is_plain` if each has the same two variables as its operands. Their minima and
    maxima may then be part of a larger tie, which `ties` orders.
    """
    leader = _leader(kinks)
    contrary = [kink for kink in kinks if kink.upper != leader.upper]
    changed = list[Operation]()
    if any(isinstance(kink.op, CmpFOp) for kink in contrary):
        if canonical_name(leader.op) in (*_MAGNITUDES, *_SIGN_COPIES):
            _align_signs(kinks, leader)
        changed += _align_ramps(kinks, leader)
    for op in (kink.op for kink in contrary):
        if isinstance(op, CmpFOp):
            is_aligned = any(use.operation in changed for use in op.result.uses)
            if not is_aligned and deciding_operands(op) and _skips_work_at_tie(op):
                op.attributes[Mark.CONTRARY] = UnitAttr()
        elif not is_plain and canonical_name(op) not in _SIGN_COPIES:
            give_model(op.results[0], partial(_other_side, op))
            changed.append(op)
    return changed


def align_kinks(function: Operation) -> set[Operation]:
    """Rewrites the kinks that disagree with others at their point, and returns their ops."""
    by_point = defaultdict[frozenset[Hashable], list[_Kink]](list)
    for kink in filter(None, map(_as_kink, operations(entry(function)))):
        by_point[frozenset((kink.upper, kink.lower))].append(kink)
    changed: set[Operation] = set()
    for point, kinks in by_point.items():
        changed.update(_align(kinks, all(set(kink.op.operands) == point for kink in kinks)))
    return changed
