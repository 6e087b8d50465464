"""Makes the minimum and the maximum of the same two numbers take different sides of a tie.

Code such as `max(u, 0) + min(u, 0)`, or a norm that orders its two arguments, is smooth where the
two are equal. Its derivative is right there only if each number is counted once.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from xad.analysis.decisions import identity
from xad.dialects.build import Builder
from xad.dialects.functions import entry
from xad.dialects.op_info import canonical_name, integer_property, producer
from xad.dialects.ops import FLOAT_PREDICATES
from xad.ir.walk import operations
from xad.rules.surrogates import surrogate

_MAXIMA = ("arith.maximumf", "arith.maxnumf", "llvm.maximum", "llvm.maxnum", "llvm.maximumnum")
_MINIMA = ("arith.minimumf", "arith.minnumf", "llvm.minimum", "llvm.minnum", "llvm.minimumnum")


class _Extreme(NamedTuple):
    op: Operation
    is_maximum: bool
    winner: SSAValue
    """The operand whose derivative it has at a tie."""
    loser: SSAValue


def _as_extreme(op: Operation) -> _Extreme | None:
    name = canonical_name(op)
    if name in _MAXIMA:
        return _Extreme(op, True, op.operands[0], op.operands[1])
    if name in _MINIMA:
        return _Extreme(op, False, op.operands[1], op.operands[0])
    test = producer(op.operands[0], "arith.cmpf") if name == "arith.select" else None
    relation = FLOAT_PREDICATES[integer_property(test, "predicate")][1:] if test else ""
    if test is None or relation not in ("gt", "ge", "lt", "le"):
        return None
    (left, right), (yes, no) = map(identity, test.operands), op.operands[1:]
    if {left, right} != {identity(yes), identity(no)}:
        return None
    is_maximum = relation.startswith("g") == (identity(yes) == left)
    winner, loser = (yes, no) if relation.endswith("e") else (no, yes)
    return _Extreme(op, is_maximum, winner, loser)


def part_ties(function: Operation) -> None:
    pairs = defaultdict[tuple[Hashable, Hashable], list[_Extreme]](list)
    for extreme in filter(None, map(_as_extreme, operations(entry(function)))):
        pairs[identity(extreme.winner), identity(extreme.loser)].append(extreme)
    for extremes in pairs.values():
        if any(extreme.is_maximum for extreme in extremes):
            for minimum in (extreme for extreme in extremes if not extreme.is_maximum):
                _give_tie_to_loser(minimum)


def _give_tie_to_loser(minimum: _Extreme) -> None:
    """Only the derivative changes, since the two sides may be zeros of different signs."""
    b, (result,) = Builder.after(minimum.op), minimum.op.results
    uses = list(result.uses)
    takes_winner = b.compare("olt", minimum.winner, minimum.loser)
    model = b.select(takes_winner, minimum.winner, minimum.loser)
    if canonical_name(minimum.op) in _MINIMA:  # These pass over a NaN.
        model = b.select(b.compare("uno", minimum.loser, 0), minimum.winner, model)
    replacement = surrogate(b, result, model)
    for use in uses:
        use.operation.operands[use.index] = replacement
