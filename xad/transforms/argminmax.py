"""Rewrites a running minimum or maximum, so that its derivative needs only the winner's index.

The loop carries the index too, and the winner is worked out again after it. The derivative goes
that way, which leaves the whole loop inactive.
"""

from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.decisions import PICKS_WINNER
from xad.analysis.effects import Effect, has_only
from xad.analysis.reductions import MAXIMA, running_extremum
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import entry
from xad.dialects.op_info import canonical_name
from xad.ir import loops
from xad.ir.loops import IterArg, terminator
from xad.ir.slices import SliceCloner, Slicer
from xad.ir.walk import operations


def track_argminmax(function: Operation) -> None:
    for loop in [op for op in operations(entry(function)) if op.name == "scf.for"]:
        for index in range(len(loop.results)):
            carried = loops.iter_args(loop)[index]
            if (rival := _rival(carried, loop)) and carried.final.first_use:
                loop = _rewrite(loop, index, rival)


def _rival(carried: IterArg, loop: Operation) -> SSAValue | None:
    """What each iteration puts up against the best so far, if it can be worked out again."""
    rival = running_extremum(carried)
    if rival is None or not has_only(loops.body(loop).ops, Effect.LOAD | Effect.TERMINATOR):
        return None
    slicer = Slicer.out_of(loop, [loops.induction_variable(loop)], lambda _: True)
    return rival if slicer.can_compute(rival) else None


def _first_wins(choice: Operation, b: Builder) -> SSAValue:
    """As the rules for these ops have it."""
    if canonical_name(choice) == "arith.select":
        return choice.operands[0]
    first, second = choice.operands
    is_better = b.compare("oge" if canonical_name(choice) in MAXIMA else "olt", first, second)
    is_unopposed = b.compare("uno", second, second)
    _mark_as_bookkeeping(is_better, is_unopposed)
    return b.arith("ori", is_better, is_unopposed)


def _mark_as_bookkeeping(*values: SSAValue) -> None:
    """To note the winner of a minimum or a maximum is no new decision."""
    for value in values:
        cast(OpResult, value).op.attributes[PICKS_WINNER] = UnitAttr()


def _rewrite(loop: Operation, index: int, rival: SSAValue) -> Operation:
    carried, body, b = loops.iter_args(loop)[index], loops.body(loop), Builder.at(loop)
    choice, counter = cast(OpResult, carried.next).op, loops.induction_variable(loop)
    inner, leader = Builder.at(terminator(body)), body.insert_arg(counter.type, len(body.args))
    sides = (counter, leader) if choice.operands[-2] is rival else (leader, counter)
    following = inner.select(_first_wins(choice, inner), *sides)
    _mark_as_bookkeeping(following)
    terminator(body).operands = [*terminator(body).operands, following]
    initial = [*loop.operands[3:], b.constant(-1, counter.type)]
    new = b.repeat(loops.trip_count(loop), initial, loop.detach_region(0))
    new.attributes = loop.attributes
    *finals, winner = cast(list[SSAValue], list(new.results))

    def again(b: Builder) -> Values:
        return [SliceCloner.out_of(new, b, {counter: winner}, speculates=False)(rival)]

    (best,) = b.branch(b.compare("sge", winner, 0), again, lambda _: [carried.initial])
    best = b.value("ad.surrogate", (finals[index], best))
    replace(loop, [*finals[:index], best, *finals[index + 1 :]])
    return new
