"""Functions whose value comes from a library or the processor, and derivative from a formula."""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.types import is_pointer
from xad.rules.opaque import inert


def is_inert(op: Operation) -> bool:
    """An op that was expanded for one derivative is met again in the next."""
    return "xad_inert" in op.attributes


def plain_value(op: Operation, b: Builder) -> SSAValue:
    """The result of `op`, a function of its operands alone, with no derivative."""
    copy = inert(b.like(op, op.operands))
    if not any(map(is_pointer, op.operand_types)):
        copy.attributes["xad_pure"] = UnitAttr()
    return copy.results[0]


def surrogate(b: Builder, value: SSAValue, model: SSAValue) -> SSAValue:
    """`value`, with the derivatives of `model`. The two may differ by a constant."""
    return b.value("ad.surrogate", (value, model))
