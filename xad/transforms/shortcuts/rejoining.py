"""Finds where the two paths of a short cut may come back together before its extent ends.

    if (h == 0) {
      if (span < tiny) return TOO_CLOSE;
      h = first_step(span);
    }
    solve(h);

An early return may tell the paths apart until the function ends, so the extent holds the whole
solve. That return is seldom taken, however. A trial of the code before `solve` therefore comes
first, and if its paths go on in the same way, the trial of the whole extent does not run.
"""

from collections.abc import Collection
from functools import cache
from itertools import dropwhile

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.op_info import integer_of, is_pure
from xad.dialects.ops import CallOp, IfOp, LoopOp, PoisonOp, SelectOp, defining_op
from xad.dialects.types import holds_float
from xad.graphs import reachable
from xad.ir.addresses import arms
from xad.ir.loops import body, terminator
from xad.transforms.shortcuts.equalities import is_constant
from xad.transforms.shortcuts.extent import Extent
from xad.transforms.shortcuts.iterations import is_iteration
from xad.transforms.shortcuts.stage import Stage

_RATIO = 3


def _constants(value: SSAValue) -> Collection[int] | None:
    """Returns the constants that a value is chosen from, or None if it may be anything else."""
    leaves = (x for x in reachable([value], arms) if not (arms(x) or defining_op(x, PoisonOp)))
    numbers = set[int]()
    for number in map(integer_of, leaves):
        if number is None:
            return None
        numbers.add(number)
    return numbers or None


def may_rejoin(extent: Extent) -> bool:
    """Returns False if some result of an extent plainly says which path was taken.

    The answer only decides whether a trial is worth writing, so it need not be exact.
    """
    conditions = [x for x in extent.first.operands if x.type == i1 and extent.guard.decides(x)]
    around = {stretch.owner: stretch.block for stretch in extent.stretches[:-1]}

    @cache
    def tells_apart(value: SSAValue) -> bool:
        if value in conditions:
            return True
        if not isinstance(value, OpResult):
            return False
        op = value.op
        if op is extent.loop:
            return not is_iteration(op, extent.guard)
        if op in around:
            return tells_apart(terminator(around[op]).operands[value.index])
        if op not in extent.members:
            return False
        if isinstance(op, (IfOp, SelectOp)):
            if not tells_apart(op.condition):
                return any(map(tells_apart, arms(value)))
            yes, no = map(_constants, arms(value))
            return yes is not None and no is not None and set(yes).isdisjoint(no)
        operands = [x for x in op.operands if not is_constant(x)]
        return is_pure(op) and bool(operands) and all(map(tells_apart, operands))

    return not any(tells_apart(x) for x in extent.results() if not holds_float(x.type))


def head_of(extent: Extent, stage: Stage) -> Extent | None:
    """Returns the part of an extent before the first costly op that both paths may share."""

    def is_call(op: Operation) -> bool:
        return isinstance(op, CallOp) and bool(stage.targets(op))

    def is_costly(op: Operation) -> bool:
        return any(isinstance(inner, LoopOp) or is_call(inner) for inner in op.walk())

    ops = [op for stretch in extent.stretches for op in (*stretch.ops, stretch.end)]
    # What lies within one trip has had its trial, as an extent that may not leave the loop.
    loop_end = terminator(body(extent.loop)) if extent.loop else None
    last = [op for op in ops if op is loop_end or extent.is_decided_in(op)][-1]
    _, *shared = dropwhile(lambda op: op is not last, ops)
    heads = (extent.until(op) for op in shared if op in extent.members and is_costly(op))
    head = next(filter(may_rejoin, heads), None)
    if head is None:
        return None
    # Each trial lengthens the build, so it must spare work of another order than its own.
    own, whole = head.rehearsed_ops(), extent.rehearsed_ops()
    spares_call = any(map(is_call, set(whole).difference(own)))
    is_worthwhile = spares_call or len(whole) > _RATIO * len(own) or not any(map(is_costly, own))
    return head if is_worthwhile else None
