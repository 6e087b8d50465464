"""Finds what the code around a request shows about the memory behind its arguments.

    double x[3], dx[3], y[3], dy[3];
    __enzyme_autodiff(f, x, dx, y, dy);

Here `x` and `y` are different allocations, so no overlap test is needed, and each shadow has 24
bytes.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple, cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import BlockArgument, Operation, SSAValue

from xad.dialects.ad.requests import AutodiffOp, FwddiffOp, LaneLayout, RequestOp
from xad.dialects.functions import argument_attributes, is_function
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.ops import AllocaOp, GetGlobalOp, LLVMGlobalOp, MemRefAllocationOp
from xad.dialects.types import is_float
from xad.ir.addresses import base_of, symbol_at
from xad.ir.symbols import Symbols


class Argument(NamedTuple):
    """The operands of a request for one parameter of its function."""

    primal: SSAValue
    shadow: SSAValue | None
    """The shadow in the first lane."""


class Provenance(NamedTuple):
    """What is known of one argument. A field is None if nothing is."""

    allocation: Hashable = None
    """Arguments from different allocations cannot overlap. A global is given by its name."""
    shadow_bytes: int | None = None
    variable: str | None = None
    """The global that the argument is the whole of, if it comes with a shadow."""


def arguments_of(request: RequestOp, symbols: Symbols) -> Iterator[Argument]:
    """Yields a request's operands, grouped by the parameter that they are for."""
    described = request.lane_operands(symbols[request.function_name])
    operands = list(request.operands)

    def take() -> SSAValue:
        item = next(described)
        taken = [operands.pop(0) for _ in item.spelled(request.lane_count)]
        # A stacked pointer comes after its stride.
        return taken[-1 if item.layout is LaneLayout.STACKED else 0]

    for activity in request.arg_activities:
        yield Argument(take(), take() if activity.is_dup else None)


def provenances(request: RequestOp, symbols: Symbols) -> list[Provenance]:
    """Returns what is known of each argument of a request."""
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
    """Returns what the front end recorded under `name`, if `value` is a parameter of a stub."""
    function = value.block.parent_op() if isinstance(value, BlockArgument) else None
    if function is None or not is_function(function):
        return None
    note = argument_attributes(function, cast(BlockArgument, value).index).get(name)
    return note.data if isinstance(note, StringAttr) else None


def _allocation(pointer: SSAValue) -> Hashable:
    """Returns a key for the allocation that a pointer is into, or None if that is unknown."""
    base = base_of(pointer)
    if note := _note(base, "xad.object"):
        return note.removeprefix("@") if note.startswith("@") else ("local", note)
    if isinstance(base.owner, GetGlobalOp):
        return base.owner.symbol_name
    if isinstance(base.owner, (AllocaOp, MemRefAllocationOp)):
        return base
    return symbol_at(base) or None


def _bytes(shadow: SSAValue, symbols: Symbols) -> int | None:
    """Returns the size of a shadow, if it is the whole of a variable."""
    if note := _note(shadow, "xad.bytes"):
        return int(note)
    variable = symbols.get(symbol_at(shadow))
    if not isinstance(variable, LLVMGlobalOp):
        return None
    return size_of(variable.global_type) or None  # An array declared without a length has size 0.


def _is_shadowed_whole(variable: Operation | None, shadow_bytes: int | None) -> bool:
    """Returns whether an argument's shadow covers all of a global.

    A pointer to the start of a struct may be meant for its first member alone.
    """
    if not isinstance(variable, LLVMGlobalOp):
        return False
    type = variable.global_type
    if shadow_bytes is not None:
        return shadow_bytes >= size_of(type)
    while isinstance(type, LLVMArrayType):
        type = type.type
    return is_float(type)
