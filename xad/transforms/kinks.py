"""Makes all the kinks that one function has at the same point take the same side of it.

`(z > 0 ? z : 0) + log1p(exp(-fabs(z)))` is smooth at zero, although both its terms have a kink
there. Its derivative is right only if both terms are differentiated from the same side. The
comparison treats zero as negative, so `fabs` has to do so too. The same goes for `max(u, 0)` beside
`max(-u, 0)`, and for `max(a, b)` beside `fabs(a - b)`.

A comparison's side is fixed by the program. An absolute value, a minimum or a maximum has the same
value on either side, so its derivative can follow.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from xad.analysis.decisions import identity
from xad.dialects.build import Builder
from xad.dialects.functions import entry
from xad.dialects.op_info import canonical_name, constant_of, is_pure, producer
from xad.dialects.ops import CmpFOp, SelectOp
from xad.ir.walk import operations
from xad.rules.surrogates import surrogate

MAXIMA = ("arith.maximumf", "arith.maxnumf", "llvm.maximum", "llvm.maxnum", "llvm.maximumnum")
MINIMA = ("arith.minimumf", "arith.minnumf", "llvm.minimum", "llvm.minnum", "llvm.minimumnum")
_MAGNITUDES = ("math.absf", "llvm.fabs")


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
    if name in MAXIMA or name in MINIMA:
        return _kink(op, identity(op.operands[0]), identity(op.operands[1]))
    return None


def _leader(kinks: list[_Kink]) -> _Kink | None:
    """Returns the kink whose side the others take, or None if the comparisons disagree."""
    comparisons = [kink for kink in kinks if isinstance(kink.op, CmpFOp)]
    if comparisons:
        return comparisons[0] if len({kink.upper for kink in comparisons}) == 1 else None
    return next((kink for kink in kinks if canonical_name(kink.op) in MAXIMA), kinks[0])


def _change_side(op: Operation) -> None:
    """Gives an absolute value, a minimum or a maximum the other side's derivative at a tie."""
    b = Builder.after(op)
    (result,) = op.results
    uses = list(result.uses)
    name = canonical_name(op)
    if name in _MAGNITUDES:
        (x,) = op.operands
        model = b.select(b.compare("ogt", x, 0), x, b.value("arith.negf", [x]))
    else:
        winner, loser = op.operands if name in MAXIMA else reversed(op.operands)
        wins = b.compare("ogt" if name in MAXIMA else "olt", winner, loser)
        passes_over_nan = b.compare("uno", loser, 0)
        model = b.select(b.arith("ori", wins, passes_over_nan), winner, loser)
    replacement = surrogate(b, result, model)
    for use in uses:
        use.operation.operands[use.index] = replacement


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
        if op not in contrary:
            return value
        return b.arith("xori", value, b.compare("oeq", op.lhs, op.rhs))

    for use in [use for step in steps for use in step.uses]:
        product = use.operation
        is_factor = canonical_name(product) in ("arith.mulf", "llvm.fmuladd") and use.index < 2
        if not is_factor or product.results[0] in steps:
            continue
        b = Builder.after(product)
        uses = list(product.results[0].uses)
        operands = list(product.operands)
        sign = operands[use.index]
        is_continuous = b.compare("oeq", operands[1 - use.index], 0)
        operands[use.index] = b.select(is_continuous, beside_point(b, sign), sign)
        replacement = surrogate(b, product.results[0], b.like(product, operands).results[0])
        for later in uses:
            later.operation.operands[later.index] = replacement


def _ramps(kink: _Kink) -> list[SelectOp]:
    """Returns the selections by a comparison between zero and how far it is from a tie."""

    def is_ramp(select: SelectOp) -> bool:
        arms = [x for x in (select.true_value, select.false_value) if constant_of(x) != 0]
        own = _kink(select, identity(arms[0]), 0) if len(arms) == 1 else None
        return own is not None and {own.upper, own.lower} == {kink.upper, kink.lower}

    users = (use.operation for use in kink.op.results[0].uses if isinstance(kink.op, CmpFOp))
    return [op for op in users if isinstance(op, SelectOp) and is_ramp(op)]


def _align_ramps(kinks: list[_Kink]) -> list[SelectOp]:
    """Handles `dim(a, b) - dim(b, a)`, whose two maxima are written with contrary comparisons.

    Returns the selections that were given the other side.
    """
    ramps = [(kink, select) for kink in kinks for select in _ramps(kink)]
    arms = (x for _, select in ramps for x in select.operands)
    if not any(producer(x, "arith.negf", "arith.subf") for x in arms):
        return []  # They are a minimum and a maximum of the same numbers, which `ties` orders.
    contrary = [(kink, select) for kink, select in ramps if kink.upper != ramps[0][0].upper]
    for kink, select in contrary:
        b = Builder.after(select)
        uses = list(select.result.uses)
        flipped = b.arith("xori", select.condition, b.compare("oeq", *kink.op.operands))
        model = b.select(flipped, select.true_value, select.false_value)
        replacement = surrogate(b, select.result, model)
        for use in uses:
            use.operation.operands[use.index] = replacement
    return [select for _, select in contrary]


def align_kinks(function: Operation) -> set[Operation]:
    """Rewrites the kinks that disagree with others at their point, and returns their ops."""
    by_point = defaultdict[frozenset[Hashable], list[_Kink]](list)
    for kink in filter(None, map(_as_kink, operations(entry(function)))):
        by_point[frozenset((kink.upper, kink.lower))].append(kink)
    changed: set[Operation] = set()
    for point, kinks in by_point.items():
        # Plain minima and maxima of two variables may be part of a larger tie, which `ties` orders.
        if all(set(kink.op.operands) == point for kink in kinks):
            changed.update(_align_ramps(kinks))
            continue
        leader = _leader(kinks)
        magnitudes = [kink for kink in kinks if canonical_name(kink.op) in _MAGNITUDES]
        if leader is None and magnitudes:
            _align_signs(kinks, magnitudes[0])
        elif leader is None:
            changed.update(_align_ramps(kinks))
        for kink in kinks:
            if leader and kink.upper != leader.upper:
                _change_side(kink.op)
                changed.add(kink.op)
    return changed
