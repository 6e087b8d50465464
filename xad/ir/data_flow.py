"""Follows values through the ops that only pass them on: selections, branches and loops."""

from collections.abc import Iterable
from typing import cast

from xdsl.ir import Operation, OpResult, SSAValue, Use

from xad.dialects.ops import ConditionOp, ForOp, IfOp, LoopOp, SelectOp, YieldOp
from xad.ir import loops
from xad.ir.loops import terminator


def inputs_of(op: Operation) -> Iterable[SSAValue]:
    """Returns the operands of `op`, and the values that its regions take from around it."""
    if not op.regions:
        return op.operands
    return (x for inner in op.walk() for x in inner.operands if not loops.is_inside(x, op))


def branch_results(result: OpResult) -> list[SSAValue]:
    """Returns what the two arms of an `scf.if` yield for one of its results."""
    return [terminator(arm.block).operands[result.index] for arm in result.op.regions]


def forwarded_to(use: Use) -> list[SSAValue]:
    """Returns the values that take an operand unchanged, or nothing if the op computes with it."""
    op, index = use.operation, use.index
    if isinstance(op, SelectOp):
        return [op.result] if index else []
    if isinstance(op, ForOp):
        index -= 3  # The bounds and the step come first.
    elif isinstance(op, (YieldOp, ConditionOp)):
        if isinstance(op, ConditionOp):
            index -= 1
        op = cast(Operation, op.parent_op())
        if isinstance(op, IfOp):
            return [op.results[index]]
    if not isinstance(op, LoopOp) or index < 0:
        return []
    arg = loops.iter_args(op)[index]
    return [arg.current, arg.final]


def forwarded_from(value: SSAValue) -> list[SSAValue]:
    """Returns the values of which `value` is always one. This is the inverse of `forwarded_to`."""
    op = value.op if isinstance(value, OpResult) else loops.block_of(value).parent_op()
    assert op is not None
    if isinstance(op, IfOp):
        return branch_results(cast(OpResult, value))
    if isinstance(op, LoopOp):
        args = [arg for arg in loops.iter_args(op) if value in (arg.current, arg.final)]
        return [source for arg in args for source in (arg.initial, arg.next)]
    return list(op.operands[1:]) if isinstance(op, SelectOp) else []
