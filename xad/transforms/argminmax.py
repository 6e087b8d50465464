"""Rewrites a running minimum or maximum, so that its derivative needs only the winner's index.

    for (i = 0; i < n; i++) best = fmax(best, f(x[i]));

The loop then carries the index `k` of the winner too, and is followed by `f(x[k])`. An
`ad.surrogate` keeps the loop's value and takes the derivative of that second evaluation. So the
whole loop is inactive, and needs no tape.
"""

from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.analysis.reductions import MAXIMA, running_extremum
from xad.dialects.build import Builder, Values
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import ForOp, SelectOp
from xad.ir import loops
from xad.ir.loops import IterArg, terminator
from xad.ir.slices import SliceCloner, Slicer
from xad.ir.walk import operations
from xad.rules.surrogates import give_model

_NO_WINNER = -1
"""The index while the initial value has not been beaten."""


def track_argminmax(function: Operation) -> None:
    """Rewrites each running minimum or maximum of a structured function."""
    for loop in [op for op in operations(entry(function)) if isinstance(op, ForOp)]:
        for best in loops.iter_args(loop):
            candidate = _candidate(best, loop)
            if candidate and best.final.first_use:
                _track_winner(loop, best, candidate)


def _candidate(best: IterArg, loop: ForOp) -> SSAValue | None:
    """Returns what each iteration compares with the best so far, if it can be recomputed."""
    candidate = running_extremum(best)
    # With no write in the loop, loads give the same straight after it.
    if candidate is None or not has_only(loops.body(loop).ops, Effect.LOAD | Effect.TERMINATOR):
        return None
    slicer = Slicer.out_of(loop, [loops.induction_variable(loop)], lambda _: True)
    return candidate if slicer.can_compute(candidate) else None


def _first_wins(choice: Operation, b: Builder) -> SSAValue:
    """Returns a test that `choice` picks its first value. Ties go as in the rules for these ops."""
    if isinstance(choice, SelectOp):
        return choice.condition
    first, second = choice.operands
    is_better = b.compare("oge" if canonical_name(choice) in MAXIMA else "olt", first, second)
    is_unopposed = b.compare("uno", second, second)
    _mark_as_bookkeeping(is_better, is_unopposed)
    return b.arith("ori", is_better, is_unopposed)


def _mark_as_bookkeeping(*values: SSAValue) -> None:
    """Tells the analysis of decisions that these ops only record a choice that is made anyway."""
    for value in values:
        cast(OpResult, value).op.attributes[Mark.PICKS_WINNER] = UnitAttr()


def _track_winner(loop: ForOp, best: IterArg, candidate: SSAValue) -> None:
    """Has the loop carry the index of the winner too, and takes the derivative at that index."""
    index = loops.induction_variable(loop)
    choice = cast(OpResult, best.next).op
    (leader,) = loops.add_iter_args(loop, [Builder.at(loop).constant(_NO_WINNER, index.type)])
    first_value, _ = choice.operands[-2:]
    sides = (index, leader.current) if first_value is candidate else (leader.current, index)
    ending = terminator(loops.body(loop))
    inner = Builder.at(ending)
    next_leader = inner.select(_first_wins(choice, inner), *sides)
    _mark_as_bookkeeping(next_leader)
    ending.operands = [*ending.operands[:-1], next_leader]

    def recompute(b: Builder) -> Values:
        return [SliceCloner.out_of(loop, b, {index: leader.final}, speculates=False)(candidate)]

    def model(b: Builder) -> SSAValue:
        has_winner = b.compare("sge", leader.final, 0)
        return b.branch(has_winner, recompute, lambda _: [best.initial])[0]

    give_model(best.final, model)
