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
from xad.dialects.op_info import canonical_name, producer
from xad.dialects.ops import CmpFOp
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


def align_kinks(function: Operation) -> set[Operation]:
    """Rewrites the kinks that disagree with others at their point, and returns their ops."""
    by_point = defaultdict[frozenset[Hashable], list[_Kink]](list)
    for kink in filter(None, map(_as_kink, operations(entry(function)))):
        by_point[frozenset((kink.upper, kink.lower))].append(kink)
    changed: set[Operation] = set()
    for point, kinks in by_point.items():
        # Plain minima and maxima of two variables may be part of a larger tie, which `ties` orders.
        if all(set(kink.op.operands) == point for kink in kinks):
            continue
        leader = _leader(kinks)
        for kink in kinks:
            if leader and kink.upper != leader.upper:
                _change_side(kink.op)
                changed.add(kink.op)
    return changed
