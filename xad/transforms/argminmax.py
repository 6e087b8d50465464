"""Rewrites a running minimum or maximum, so that its derivative needs only the winner's index.

The loop carries the index too, and the winner is worked out again after it. The derivative goes
that way, which leaves the whole loop inactive.
"""

from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.decisions import PICKS_WINNER
from xad.analysis.slices import SliceCloner
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import entry
from xad.dialects.op_info import canonical_name, is_plain_load, is_pure, producer
from xad.dialects.types import is_float, is_vector
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.loops import IterArg, is_inside, terminator
from xad.ir.walk import operations

_MAXIMA = ("arith.maximumf", "arith.maxnumf", "llvm.maximum", "llvm.maxnum", "llvm.maximumnum")
_MINIMA = ("arith.minimumf", "arith.minnumf", "llvm.minimum", "llvm.minnum", "llvm.minimumnum")


def track_argminmax(function: Operation) -> None:
    for loop in [op for op in operations(entry(function)) if op.name == "scf.for"]:
        for index in range(len(loop.results)):
            carried = loops.iter_args(loop)[index]
            if (rival := _rival(carried, loop)) and carried.final.first_use:
                loop = _rewrite(loop, index, rival)


def _rival(carried: IterArg, loop: Operation) -> SSAValue | None:
    """What each iteration puts up against the best so far, if it can be worked out again."""
    type, choice = carried.next.type, producer(carried.next, "arith.select", *_MAXIMA, *_MINIMA)
    if not (choice and is_float(type)) or is_vector(type):
        return None
    rivals = [x for x in choice.operands[-2:] if x is not carried.current]
    users = (use.operation for x in (carried.current, carried.next) for use in x.uses)
    ending = terminator(loops.body(loop))
    if len(rivals) != 1 or sum(x is carried.next for x in ending.operands) != 1:
        return None
    if not all(op in (choice, ending) or canonical_name(op) == "arith.cmpf" for op in users):
        return None
    if not all(is_pure(op) or is_plain_load(op) or op is ending for op in loops.body(loop).ops):
        return None
    parts = reachable(
        rivals, lambda x: cast(OpResult, x).op.operands if _is_made_in(x, loop) else ()
    )
    is_known = (
        _is_made_in(x, loop) or not is_inside(x, loop)
        for x in parts
        if x is not loops.induction_variable(loop)
    )
    return rivals[0] if all(is_known) and carried.current not in ending.operands else None


def _is_made_in(value: SSAValue, loop: Operation) -> bool:
    return isinstance(value, OpResult) and is_inside(value, loop)


def _first_wins(choice: Operation, b: Builder) -> SSAValue:
    """As the rules for these ops have it."""
    if canonical_name(choice) == "arith.select":
        return choice.operands[0]
    first, second = choice.operands
    is_better = b.compare("oge" if canonical_name(choice) in _MAXIMA else "olt", first, second)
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
        return [SliceCloner(b, {}, new, {counter: winner})(rival)]

    (best,) = b.branch(b.compare("sge", winner, 0), again, lambda _: [carried.initial])
    best = b.value("ad.surrogate", (finals[index], best))
    replace(loop, [*finals[:index], best, *finals[index + 1 :]])
    return new
