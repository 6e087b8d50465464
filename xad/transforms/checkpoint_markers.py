"""The ways to ask for checkpointing, each turned into an `ad.checkpoint` op in the loop's body."""

from typing import Any, cast

from xdsl.dialects.builtin import IntegerAttr, UnitAttr, i64
from xdsl.ir import Operation, Region, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.dialects.build import Builder, replace
from xad.dialects.functions import CALLS, callee_name
from xad.dialects.locations import error_at
from xad.dialects.names import is_checkpoint_marker
from xad.dialects.op_info import integer_of, integer_property
from xad.dialects.types import is_integer
from xad.ir import loops
from xad.ir.slices import SliceCloner, Slicer, is_speculatable
from xad.ir.walk import operations

_BAD_NUMBER = "the number of snapshots must be a whole number, and not negative"
_REMEDY = "give the most snapshots to keep, or 0 to let xad choose"


def is_marker(op: Operation) -> bool:
    """Returns whether `op` is a call that asks for the loop around it to be checkpointed."""
    return op.name in CALLS and is_checkpoint_marker(callee_name(op) or "")


def raise_markers(body: Region) -> None:
    """Before the function is structured, while loops still have their attributes."""
    for op in list(body.walk()):
        if is_marker(op):
            b, number = Builder.at(op), op.operands[-1] if op.operands else None
            if number is None or not is_integer(number.type) or (integer_of(number) or 0) < 0:
                raise error_at(op, _BAD_NUMBER, _REMEDY)
            b.op("ad.checkpoint", (b.resize(number, i64), b.constant(0)))
            replace(op, [b.zero(type) for type in op.result_types])
        elif op.name in loops.LOOPS and (numbers := _asked_by_attributes(op)):
            b = Builder.at_start(op.regions[0].blocks[0])
            b.location = op.location
            b.op("ad.checkpoint", [b.constant(number) for number in numbers])


def _asked_by_attributes(loop: Operation) -> tuple[int, int] | None:
    def is_set(name: str) -> bool:
        return loop.attributes.get(name) == UnitAttr() or bool(integer_property(loop, name))

    if (asked := loop.attributes.get("ad.checkpoint")) is not None:
        is_number = isinstance(asked, IntegerAttr) and cast(Any, asked).value.data >= 0
        if not (is_number or asked == UnitAttr()):
            raise error_at(loop, _BAD_NUMBER, _REMEDY)
        return integer_property(loop, "ad.checkpoint"), 0
    if not is_set("enzyme.enable_checkpointing"):
        return None
    number = integer_property(loop, "enzyme.checkpoint_period")
    return (number, 0) if is_set("enzyme.binomial_checkpointing") else (0, number)


def hoist_numbers(function: Operation) -> None:
    """Has each marker's numbers worked out before its loop, as its first iteration would."""
    for marker in [
        op for op in operations(function.regions[0].block) if op.name == "ad.checkpoint"
    ]:
        loop = cast(Operation, marker.parent_op())
        while loop.name == "scf.if":
            loop = cast(Operation, loop.parent_op())
        if loop.name in loops.LOOPS:
            marker.operands = [_ahead(number, loop) or number for number in marker.operands]


def _ahead(value: SSAValue, loop: Operation) -> SSAValue | None:
    """Computes a value ahead of the loop, if that is safe."""
    runs = loop.name == "scf.while" or "xad_runs" in loop.attributes

    def can_clone(op: Operation) -> bool:
        is_sure_to_run = runs and op.parent_op() is loop
        return is_speculatable(op) or (is_sure_to_run and effect_of(op) in Effect.LOAD)

    if not Slicer.out_of(loop, (), can_clone).can_compute(value):
        return None
    return SliceCloner.out_of(loop, Builder.at(loop))(value)
