"""Turns each way to ask for checkpointing into an `ad.checkpoint` op in the loop's body.

A program asks with a call to `xad_checkpoint(snapshots)` in the loop, with the attribute
`ad.checkpoint` on it, or with Enzyme's attributes.
"""

from typing import Any, cast

from xdsl.dialects.builtin import IntegerAttr, UnitAttr, i64
from xdsl.ir import Operation, Region, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.dialects.ad.internal import CheckpointOp
from xad.dialects.build import Builder, replace
from xad.dialects.functions import entry
from xad.dialects.locations import error_at
from xad.dialects.marks import Mark
from xad.dialects.names import is_checkpoint_marker
from xad.dialects.op_info import integer_of, integer_property
from xad.dialects.ops import CallOp, IfOp, LoopOp, WhileOp
from xad.dialects.types import is_integer
from xad.ir.slices import SliceCloner, Slicer, is_speculatable
from xad.ir.walk import operations

_BAD_NUMBER = "the number of snapshots must be a whole number, and not negative"
_REMEDY = "give the most snapshots to keep, or 0 to let xad choose"


def is_marker(op: Operation) -> bool:
    """Returns whether `op` is a call that asks for the loop around it to be checkpointed."""
    return isinstance(op, CallOp) and is_checkpoint_marker(op.callee_name or "")


def raise_markers(body: Region) -> None:
    """Adds the ops. This must come before structuring, which drops the attributes of loops."""
    for op in list(body.walk()):
        if is_marker(op):
            _raise_call(op)
        elif isinstance(op, LoopOp) and (numbers := _asked_by_attributes(op)):
            b = Builder.at_start(op.body.blocks[0])
            b.location = op.location
            b.op("ad.checkpoint", [b.constant(number) for number in numbers])


def _raise_call(call: Operation) -> None:
    snapshots = call.operands[-1] if call.operands else None
    if snapshots is None or not is_integer(snapshots.type) or (integer_of(snapshots) or 0) < 0:
        raise error_at(call, _BAD_NUMBER, _REMEDY)
    b = Builder.at(call)
    b.op("ad.checkpoint", (b.resize(snapshots, i64), b.constant(0)))
    replace(call, [b.zero(type) for type in call.result_types])


def _asked_by_attributes(loop: Operation) -> tuple[int, int] | None:
    """Returns the snapshots and the period that a loop's attributes ask for, with 0 for any."""

    def is_set(name: str) -> bool:
        return loop.attributes.get(name) == UnitAttr() or bool(integer_property(loop, name))

    if (asked := loop.attributes.get("ad.checkpoint")) is not None:
        is_number = isinstance(asked, IntegerAttr) and cast(Any, asked).value.data >= 0
        if not (is_number or asked == UnitAttr()):
            raise error_at(loop, _BAD_NUMBER, _REMEDY)
        return integer_property(loop, "ad.checkpoint"), 0
    if not is_set("enzyme.enable_checkpointing"):
        return None
    # With a binomial schedule, Enzyme's "period" is the number of snapshots.
    number = integer_property(loop, "enzyme.checkpoint_period")
    return (number, 0) if is_set("enzyme.binomial_checkpointing") else (0, number)


def hoist_numbers(function: Operation) -> None:
    """Computes each marker's numbers ahead of its loop, since the schedule is fixed there."""
    for marker in [op for op in operations(entry(function)) if isinstance(op, CheckpointOp)]:
        loop = marker.parent_op()
        while isinstance(loop, IfOp):
            loop = loop.parent_op()
        if isinstance(loop, LoopOp):
            marker.operands = [_ahead_of(loop, number) or number for number in marker.operands]


def _ahead_of(loop: LoopOp, value: SSAValue) -> SSAValue | None:
    """Computes a value ahead of the loop as its first iteration would, if that is safe."""
    runs = isinstance(loop, WhileOp) or Mark.ALWAYS_RUNS in loop.attributes

    def can_clone(op: Operation) -> bool:
        is_sure_to_run = runs and op.parent_op() is loop
        return is_speculatable(op) or (is_sure_to_run and effect_of(op) in Effect.LOAD)

    if not Slicer.out_of(loop, (), can_clone).can_compute(value):
        return None
    return SliceCloner.out_of(loop, Builder.at(loop))(value)
