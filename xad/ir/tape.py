"""Tape slots: how a push finds its pop."""

from collections.abc import Iterable
from typing import NamedTuple

from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values, integer
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property, producer
from xad.dialects.types import POINTER


class Slot(NamedTuple):
    family: int
    number: int

    def push(self, b: Builder, tape: SSAValue, value: SSAValue) -> Operation:
        return b.op(
            "ad.push", (tape, value), family=integer(self.family), slot=integer(self.number)
        )

    def pop(self, b: Builder, tape: SSAValue, type: Attribute) -> SSAValue:
        return b.value(
            "ad.pop", (tape,), type, family=integer(self.family), slot=integer(self.number)
        )


def is_short(tape: SSAValue) -> bool:
    """Whether it lasts for just one iteration of some loop, and so stays in the cache."""
    new = producer(tape, "ad.tape_new")
    return new is not None and Mark.LONG_TAPE not in new.attributes


def lend(
    b: Builder,
    tape: SSAValue,
    extent: Values,
    purpose: str,
    type: Attribute = POINTER,
    alignment: int = 16,
) -> SSAValue:
    """Memory that lives as long as the tape. `purpose` is for --explain."""
    new = b.op("ad.tape_alloc", (tape, *extent), [type], alignment=integer(alignment))
    new.attributes[Mark.PURPOSE] = StringAttr(purpose)
    return new.results[0]


def slot_of(op: Operation) -> Slot:
    return Slot(integer_property(op, "family"), integer_property(op, "slot"))


def pairs(ops: Iterable[Operation]) -> dict[Slot, tuple[Operation, Operation]]:
    """The push and the pop of each slot."""
    ends: dict[str, dict[Slot, Operation]] = {"ad.push": {}, "ad.pop": {}}
    for op in ops:
        if op.name in ends:
            ends[op.name][slot_of(op)] = op
    return {slot: (ends["ad.push"][slot], pop) for slot, pop in ends["ad.pop"].items()}


def derivatives(module: ModuleOp) -> list[Operation]:
    """The functions that differentiation added, which are the only ones with slots."""
    return [op for op in module.ops if Mark.DERIVATIVE_ID in op.attributes]


def region(op: Operation, name: str) -> Attribute | None:
    """Sets part of a tape apart, for alias analysis, from all else that op's function touches."""
    while (
        Mark.DERIVATIVE_ID not in op.attributes and (block := op.parent) and (owner := block.parent)
    ):
        if owner.parent is None:
            break
        op = owner.parent
    family = integer_property(op, Mark.DERIVATIVE_ID)
    return ArrayAttr(map(StringAttr, (f"xad{family}", name))) if family else None
