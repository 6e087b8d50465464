"""Builds and queries the tape ops. A *slot* pairs one `ad.push` with one `ad.pop`."""

from collections.abc import Iterable
from typing import NamedTuple

from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.internal import TapeNewOp
from xad.dialects.build import Builder, Values, integer
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property
from xad.dialects.ops import defining_op
from xad.dialects.types import POINTER


class Slot(NamedTuple):
    """The identity of a slot: the tape id of its derivative, and its number within that."""

    tape_id: int
    number: int

    def push(self, b: Builder, tape: SSAValue, value: SSAValue) -> Operation:
        return b.op(
            "ad.push", (tape, value), tape_id=integer(self.tape_id), slot=integer(self.number)
        )

    def pop(self, b: Builder, tape: SSAValue, type: Attribute) -> SSAValue:
        return b.value(
            "ad.pop", (tape,), type, tape_id=integer(self.tape_id), slot=integer(self.number)
        )


def is_short(tape: SSAValue) -> bool:
    """Returns whether the tape lasts for one iteration of some loop, and so stays in cache."""
    new = defining_op(tape, TapeNewOp)
    return new is not None and Mark.LONG_TAPE not in new.attributes


def lend(
    b: Builder,
    tape: SSAValue,
    extent: Values,
    purpose: str,
    type: Attribute = POINTER,
    alignment: int = 16,
) -> SSAValue:
    """Builds an allocation that lives as long as the tape. `--explain` shows `purpose`."""
    new = b.op("ad.tape_alloc", (tape, *extent), [type], alignment=integer(alignment))
    new.attributes[Mark.PURPOSE] = StringAttr(purpose)
    return new.results[0]


def slot_of(op: Operation) -> Slot:
    return Slot(integer_property(op, "tape_id"), integer_property(op, "slot"))


def pairs(ops: Iterable[Operation]) -> dict[Slot, tuple[Operation, Operation]]:
    """Returns the push and the pop of each slot that has a pop among `ops`."""
    ends: dict[str, dict[Slot, Operation]] = {"ad.push": {}, "ad.pop": {}}
    for op in ops:
        if op.name in ends:
            ends[op.name][slot_of(op)] = op
    return {slot: (ends["ad.push"][slot], pop) for slot, pop in ends["ad.pop"].items()}


def derivatives(module: ModuleOp) -> list[Operation]:
    """Returns the functions that differentiation added, which are the only ones with slots."""
    return [op for op in module.ops if Mark.DERIVATIVE_ID in op.attributes]


def tuned_derivatives(module: ModuleOp) -> list[Operation]:
    """Returns those of the `derivatives` whose loops are worth tuning."""
    return [
        function for function in derivatives(module) if Mark.FALLBACK not in function.attributes
    ]


def region(op: Operation, name: str) -> Attribute | None:
    """Returns the alias scope `name` of the derivative that contains `op`, if one does.

    It sets a part of the tape apart from all other memory that the derivative touches.
    """
    while Mark.DERIVATIVE_ID not in op.attributes and (parent := op.parent_op()):
        op = parent
    tape_id = integer_property(op, Mark.DERIVATIVE_ID)
    return ArrayAttr(map(StringAttr, (f"xad{tape_id}", name))) if tape_id else None
