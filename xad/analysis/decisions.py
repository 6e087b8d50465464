"""Which ops make a decision: their result can jump when the last bit of a float changes.

A derivative must be that of the decisions which the plain call makes. So whatever feeds one has to
round exactly as the source says, and is neither reordered nor given to vector maths.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import cast

from xdsl.ir import Operation, SSAValue, Use

from xad.analysis.reductions import adds_rounder
from xad.dialects.functions import callee_name
from xad.dialects.op_info import (
    FLOAT_PREDICATES,
    canonical_name,
    constant_of,
    integer_property,
    is_plain_load,
    is_pure,
    producer,
)
from xad.dialects.types import holds_float
from xad.ir import loops

PICKS_WINNER = "xad_picks_winner"
"""Marks an op that only notes which side of a minimum or a maximum won."""
STEERS = "xad_steers"
"""Marks maths or a contraction that feeds a decision. Every copy of it rounds alike."""

_DISCONTINUOUS = re.compile(
    r"(floor|ceil|trunc|round|roundeven|rint|nearbyint|logb|significand"
    r"|fmod|rem|remainder|drem|atan2)(f|l|f128)?(_finite)?"
)


def deciding_operands(op: Operation) -> Sequence[SSAValue]:
    """The floats in which the op is not continuous."""
    if op.regions or not is_pure(op) or PICKS_WINNER in op.attributes:
        return ()
    floats = [operand for operand in op.operands if holds_float(operand.type)]
    if not floats:
        return ()
    if not any(map(holds_float, op.result_types)):
        return () if _only_picks_extremes(op) else floats
    name = (callee_name(op) or canonical_name(op).rpartition(".")[2]).removeprefix("__")
    if name.startswith("copysign"):
        return floats[1:]
    is_rounding = canonical_name(op) != "arith.subf" and adds_rounder(op)
    is_step = canonical_name(op) != "arith.truncf" and _DISCONTINUOUS.fullmatch(name)
    return floats if is_rounding or is_step else ()


def _only_picks_extremes(test: Operation) -> bool:
    """Whether a comparison serves only minima, maxima and absolute values, which are continuous."""
    if canonical_name(test) != "arith.cmpf":
        return False
    if FLOAT_PREDICATES[integer_property(test, "predicate")][1:] not in ("gt", "ge", "lt", "le"):
        return False
    return _serves_only_extremes(test.results[0], test.operands)


def _serves_only_extremes(outcome: SSAValue, compared: Sequence[SSAValue]) -> bool:
    def is_continuous(use: Use) -> bool:
        user = use.operation
        if PICKS_WINNER in user.attributes:
            return True
        if canonical_name(user) == "arith.select":
            return _agree_at_a_tie(compared, user.operands[1:]) or _tracks_extreme(compared, user)
        # LLVM may leave the last selection until after the loop.
        finals = {c.next: c.final for c in _carried_by(user) if not c.current.uses}
        later = [finals.get(x, x) for x in compared]
        return outcome in finals and _serves_only_extremes(finals[outcome], later)

    return all(map(is_continuous, outcome.uses))


def _carried_by(op: Operation) -> list[loops.IterArg]:
    """What the op hands to the next iteration, if it ends the body of a counted loop."""
    loop = op.parent_op()
    is_ending = loop is not None and loop.name == "scf.for" and op.next_op is None
    return loops.iter_args(loop) if loop and is_ending else []


def _tracks_extreme(compared: Sequence[SSAValue], choice: Operation) -> bool:
    """Whether a loop keeps the address of its best element only to load it, as max_element does."""
    loads = [producer(x, "llvm.load") for x in compared]
    if {load and load.operands[0] for load in loads} != set(choice.operands[1:]):
        return False
    ending = choice.results[0].get_user_of_unique_use()
    best = [c for c in _carried_by(ending) if c.next is choice.results[0]] if ending else []
    if not (ending and best):
        return False
    loop = cast(Operation, ending.parent_op())
    after = set(takewhile(_only_reads, _following(loop)))
    return (
        all(_only_reads(op) or op is ending for op in loops.body(loop).ops)
        and all(use.operation in (choice, *loads) for use in best[0].current.uses)
        and all(
            use.operation in after and is_plain_load(use.operation) for use in best[0].final.uses
        )
    )


def _only_reads(op: Operation) -> bool:
    return is_pure(op) or is_plain_load(op)


def _following(op: Operation) -> Iterator[Operation]:
    while following := op.next_op:
        yield (op := following)


def _agree_at_a_tie(compared: Sequence[SSAValue], choices: Sequence[SSAValue]) -> bool:
    """Whether the two choices are equal whenever the two compared values are."""
    sides = set(map(identity, compared))
    if 0 in sides:
        negations = ((x, producer(x, "arith.negf")) for x in choices)
        choices = [op.operands[0] if op and identity(x) not in sides else x for x, op in negations]
    return sides.issuperset(map(identity, choices))


def identity(value: SSAValue) -> SSAValue | float:
    """Equal constants count as one value."""
    known = constant_of(value)
    return value if known is None else known
