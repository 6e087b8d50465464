"""What the code around a request shows about the memory behind its arguments."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple, cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import BlockArgument, Operation, OpResult, SSAValue

from xad.dialects.ad.requests import AutodiffOp, FwddiffOp, LaneLayout, RequestOp
from xad.dialects.functions import argument_attributes, is_function, referenced
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.types import is_float
from xad.ir.addresses import base_of, symbol_at
from xad.ir.symbols import Symbols

_ALLOCATIONS = ("llvm.alloca", "memref.alloca", "memref.alloc")


class Argument(NamedTuple):
    """The operands of a request for one parameter of its function."""

    primal: SSAValue
    shadow: SSAValue | None
    """That of the first lane."""


class Provenance(NamedTuple):
    """What is known of one argument. None stands for nothing."""

    allocation: Hashable = None
    """Arguments from different allocations cannot overlap. A global is given by its name."""
    shadow_bytes: int | None = None
    variable: str | None = None
    """The global that the argument is the whole of, if it comes with a shadow."""


def arguments_of(request: RequestOp, symbols: Symbols) -> Iterator[Argument]:
    described, operands = request.lane_operands(symbols[request.function_name]), [*request.operands]

    def take() -> SSAValue:
        item = next(described)
        taken = [operands.pop(0) for _ in item.spelled(request.lane_count)]
        return taken[-1 if item.layout is LaneLayout.STACKED else 0]

    for activity in request.arg_activities:
        yield Argument(take(), take() if activity.is_dup else None)


def provenances(request: RequestOp, symbols: Symbols) -> list[Provenance]:
    if not isinstance(request, AutodiffOp | FwddiffOp):
        # The sweeps of split mode are called from different places, and must agree.
        return [Provenance()] * len(request.arg_activity)
    found = list[Provenance]()
    for primal, shadow in arguments_of(request, symbols):
        size = _bytes(shadow, symbols) if shadow else None
        name = symbol_at(primal)
        is_whole = shadow is not None and _is_shadowed_whole(symbols.get(name), size)
        found.append(Provenance(_allocation(primal), size, name if is_whole else None))
    return found


def _note(value: SSAValue, name: str) -> str | None:
    """What the front end recorded on the parameter of a stub."""
    function = value.block.parent_op() if isinstance(value, BlockArgument) else None
    if function is None or not is_function(function):
        return None
    note = argument_attributes(function, cast(BlockArgument, value).index).get(name)
    return note.data if isinstance(note, StringAttr) else None


def _allocation(pointer: SSAValue) -> Hashable:
    base = base_of(pointer)
    if note := _note(base, "xad.object"):
        return note.removeprefix("@") if note.startswith("@") else ("local", note)
    if not isinstance(base, OpResult):
        return None
    if base.op.name == "memref.get_global":
        return referenced(base.op, "name")
    return base if base.op.name in _ALLOCATIONS else symbol_at(base) or None


def _bytes(shadow: SSAValue, symbols: Symbols) -> int | None:
    if note := _note(shadow, "xad.bytes"):
        return int(note)
    variable = symbols.get(symbol_at(shadow))
    type = variable.properties.get("global_type") if variable else None
    return (size_of(type) or None) if type else None


def _is_shadowed_whole(variable: Operation | None, shadow_bytes: int | None) -> bool:
    """A pointer to the start of a struct may be meant for its first member alone."""
    if variable is None or "global_type" not in variable.properties:
        return False
    type = variable.properties["global_type"]
    if shadow_bytes is not None:
        return shadow_bytes >= size_of(type)
    while isinstance(type, LLVMArrayType):
        type = type.type
    return is_float(type)
