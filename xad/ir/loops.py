"""Queries on the two forms of loop that differentiated code is made of.

A counted loop is an `scf.for` from 0 in steps of 1. Any other loop is an `scf.while` whose first
region does all the work, and whose first iter arg counts the iterations from 0. Either counts in
i64 or index, and gives as results the values that it would carry into one more iteration.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Values, add_results
from xad.dialects.op_info import integer_of
from xad.dialects.ops import ForOp, LoopOp, WhileOp

LOOPS = frozenset({"scf.for", "scf.while"})
_FEWEST_TRIPS = 8
MANY = 16
"""The guess for a loop of unknown length, and for the calls in one recursion."""


class IterArg(NamedTuple):
    """A value that a loop carries: before it, in an iteration, for the next one, and after it."""

    initial: SSAValue
    current: SSAValue
    next: SSAValue
    final: SSAValue


def terminator(block: Block) -> Operation:
    return cast(Operation, block.last_op)


def body(loop: Operation) -> Block:
    return loop.regions[0].block


def enclosing_loop(op: Operation) -> LoopOp | None:
    """Returns the innermost loop around an op, if there is one."""
    parent = op.parent_op()
    while parent and not isinstance(parent, LoopOp):
        parent = parent.parent_op()
    return parent


def induction_variable(loop: Operation) -> SSAValue:
    return body(loop).args[0]


def trip_count(loop: Operation) -> SSAValue:
    """Returns the number of iterations. That of an `scf.while` is known only after the loop."""
    return loop.ub if isinstance(loop, ForOp) else loop.results[0]


def may_be_long(loop: Operation) -> bool:
    """Returns whether the loop may have enough iterations to repay restructuring it."""
    return (integer_of(trip_count(loop)) or _FEWEST_TRIPS) >= _FEWEST_TRIPS


def guess_trips(loop: Operation) -> int:
    """Returns an estimate of the trip count for cost models, capped so no loop dominates."""
    return min(max(integer_of(trip_count(loop)) or MANY, 1), 4 * MANY)


def asks_for_checkpoints(op: Operation) -> bool:
    return any(name in op.attributes for name in ("ad.checkpoint", "enzyme.enable_checkpointing"))


def control(op: Operation) -> Sequence[SSAValue]:
    """Returns the values that decide what an `scf.if` or a loop runs."""
    if isinstance(op, WhileOp):
        return (op.condition_op.condition,)
    return (op.lb, op.ub, op.step) if isinstance(op, ForOp) else op.operands[:1]


def iter_args(loop: Operation) -> list[IterArg]:
    """Returns the values that the loop carries. Those of an `scf.while` include its count."""
    block = body(loop)
    if isinstance(loop, ForOp):
        parts = loop.iter_args, block.args[1:], terminator(block).operands
    else:
        parts = loop.operands, block.args, terminator(block).operands[1:]
    return [IterArg(*values) for values in zip(*parts, loop.results, strict=True)]


def add_iter_args(loop: Operation, initial: Values) -> list[IterArg]:
    """Makes a loop carry more values, which it passes on unchanged, and returns them."""
    loop.operands = [*loop.operands, *initial]
    for block in (region.block for region in loop.regions):
        added = [block.insert_arg(value.type, len(block.args)) for value in initial]
        terminator(block).operands = [*terminator(block).operands, *added]
    add_results(loop, [value.type for value in initial])
    return iter_args(loop)[-len(initial) :]


def block_of(value: SSAValue) -> Block:
    """Returns the block in which `value` is defined."""
    # `isinstance` is slow to fail on xDSL's classes, so the test is for the usual case.
    block = value.op.parent if isinstance(value, OpResult) else value.owner
    return cast(Block, block)


def is_inside(value: SSAValue, op: Operation) -> bool:
    """Returns whether `value` is defined in a region of `op`."""
    return op.is_ancestor(block_of(value))
