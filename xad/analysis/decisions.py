"""Finds the ops that make a decision: their result can jump when the last bit of a float changes.

    if (s > 1) ...;      k = (int)s;      t = floor(s);   // Each decides by `s`.
    m = s > m ? s : m;                                    // A maximum is continuous, so does not.

A derivative must be that of the decisions which the plain call makes. So whatever feeds one has to
round exactly as the source says, and is neither reordered nor given to vector maths.
"""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import cast

from xdsl.ir import Operation, SSAValue, Use

from xad.analysis.effects import Effect, effect_of, has_only
from xad.analysis.reductions import adds_rounder
from xad.dialects.functions import callee_name
from xad.dialects.marks import Mark
from xad.dialects.op_info import (
    canonical_name,
    constant_of,
    is_plain_load,
    is_pure,
    producer,
)
from xad.dialects.ops import CmpFOp, ForOp, LLVMLoadOp, SelectOp, defining_op
from xad.dialects.types import holds_float
from xad.ir import loops
from xad.ir.walk import ops_after

STEERS = "xad_steers"
"""Marks maths or a contraction that feeds a decision. Every copy of it rounds alike."""

_DISCONTINUOUS = re.compile(
    r"(floor|ceil|trunc|round|roundeven|rint|nearbyint|logb|significand"
    r"|fmod|rem|remainder|drem|atan2)(f|l|f128)?(_finite)?"
)


def deciding_operands(op: Operation) -> Sequence[SSAValue]:
    """Returns the floats in which the op is not continuous."""
    if op.regions or not is_pure(op) or Mark.PICKS_WINNER in op.attributes:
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
    # `arith.truncf` narrows a float, and has nothing to do with C's `truncf`.
    is_step = canonical_name(op) != "arith.truncf" and _DISCONTINUOUS.fullmatch(name)
    return floats if is_rounding or is_step else ()


def _only_picks_extremes(test: Operation) -> bool:
    """Returns whether a comparison serves only minima, maxima and absolute values."""
    if not isinstance(test, CmpFOp) or not test.predicate_name.endswith(("gt", "ge", "lt", "le")):
        return False
    return _serves_only_extremes(test.result, test.operands)


def _serves_only_extremes(outcome: SSAValue, compared: Sequence[SSAValue]) -> bool:
    """Returns whether every use of a comparison's outcome is continuous in `compared`."""

    def is_continuous(use: Use) -> bool:
        user = use.operation
        if Mark.PICKS_WINNER in user.attributes:
            return True
        if isinstance(user, SelectOp):
            choices = user.true_value, user.false_value
            return _agree_at_a_tie(compared, choices) or _tracks_extreme(compared, user)
        # LLVM may leave the last selection until after the loop.
        finals = {arg.next: arg.final for arg in _carried_by(user) if not arg.current.uses}
        later = [finals.get(x, x) for x in compared]
        return outcome in finals and _serves_only_extremes(finals[outcome], later)

    return all(map(is_continuous, outcome.uses))


def _carried_by(op: Operation) -> list[loops.IterArg]:
    """Returns what the op hands to the next iteration, if it ends the body of a counted loop."""
    loop = op.parent_op()
    return loops.iter_args(loop) if isinstance(loop, ForOp) and op.next_op is None else []


def _tracks_extreme(compared: Sequence[SSAValue], choice: SelectOp) -> bool:
    """Returns whether a loop keeps its best element's address only to load it afterwards.

    `std::max_element` compiles to that.
    """
    loads = [defining_op(value, LLVMLoadOp) for value in compared]
    if {load and load.ptr for load in loads} != {choice.true_value, choice.false_value}:
        return False
    ending = choice.result.get_user_of_unique_use()
    if ending is None:
        return False
    best = next((arg for arg in _carried_by(ending) if arg.next is choice.result), None)
    if best is None:
        return False
    loop = cast(Operation, ending.parent_op())
    reads_after = takewhile(lambda op: effect_of(op) in Effect.LOAD, ops_after(loop))
    loads_after = set(filter(is_plain_load, reads_after))
    return (
        has_only(loops.body(loop).ops, Effect.LOAD | Effect.TERMINATOR)
        and all(use.operation in (choice, *loads) for use in best.current.uses)
        and all(use.operation in loads_after for use in best.final.uses)
    )


def _agree_at_a_tie(compared: Sequence[SSAValue], choices: Sequence[SSAValue]) -> bool:
    """Returns whether the two choices are equal whenever the two compared values are."""
    sides = set(map(identity, compared))

    def is_a_side(choice: SSAValue) -> bool:
        # In `x < 0 ? -x : x` the tie is at zero, where the sign makes no difference.
        negation = producer(choice, "arith.negf") if 0 in sides else None
        is_negated_side = negation is not None and identity(negation.operands[0]) in sides
        return identity(choice) in sides or is_negated_side

    return all(map(is_a_side, choices))


def identity(value: SSAValue) -> SSAValue | float:
    """Returns a key for a value, under which equal constants are the same."""
    known = constant_of(value)
    return value if known is None else known
