"""Lowers each launch to a call of its runner, with a thunk and the arguments in a block."""

from dataclasses import dataclass
from itertools import accumulate

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, erase
from xad.dialects.functions import callee_name
from xad.dialects.layout import size_of
from xad.dialects.types import POINTER
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.fork_calls import TWIN, Launch, launch_of
from xad.ir.runtime_calls import call_runtime, scratch
from xad.ir.symbols import Symbols, inherit_tuning, internal_llvm_function
from xad.passes.base import XadPass


def _offsets(call: Operation, launch: Launch) -> list[int]:
    """Of each argument in the block, and last of its end."""
    sizes = (size_of(storable(x.type)) for x in call.operands[launch.supplied :])
    return list(accumulate((-(-size // 8) * 8 for size in sizes), initial=0))


def _thunk(call: Operation, launch: Launch, symbols: Symbols) -> str:
    b, callee = Builder(Block(arg_types=[POINTER] * 3)), symbols[callee_name(call) or ""]
    tape, control, block = b.block.args
    arguments: list[SSAValue] = [*[tape] * launch.has_tape, *[control] * launch.has_control]
    for x, offset in zip(call.operands[launch.supplied :], _offsets(call, launch), strict=False):
        stored = b.load(b.offset(block, offset), storable(x.type), 8)
        arguments.append(from_storable(b, stored, x.type))
    b.call(callee, arguments)
    b.op("llvm.return")
    name = symbols.unused(f"{callee_name(call)}_thunk")
    inherit_tuning(callee, symbols.add(internal_llvm_function(name, b.block)))
    return name


def lower_launches(module: ModuleOp) -> None:
    launches = {op: launch for op in module.walk() if (launch := launch_of(op))}
    symbols = Symbols(module)
    thunks = {call: _thunk(call, launch, symbols) for call, launch in launches.items()}
    undoings: dict[Attribute | None, str] = {
        call.attributes[TWIN]: thunks[call]
        for call, launch in launches.items()
        if TWIN in call.attributes and not launch.outlasts
    }
    for call, launch in launches.items():
        b, offsets = Builder.at(call), _offsets(call, launch)
        block, null = scratch(b, offsets[-1]), b.zero(POINTER)
        for x, offset in zip(call.operands[launch.supplied :], offsets, strict=False):
            b.store(to_storable(b, x), b.offset(block, offset), 8)
        undoing = undoings.get(call.attributes.get(TWIN))
        arguments = (
            call.operands[0] if launch.has_tape else null,
            call.operands[launch.has_tape] if launch.has_control else null,
            b.address(thunks[call]),
            block,
            b.constant(offsets[-1]),
            b.address(undoing) if undoing else null,
        )
        call_runtime(b, symbols, launch.runner, arguments)
        erase(call)


@dataclass(frozen=True)
class LowerLaunchesPass(XadPass):
    """Hand the functions that run on other threads to the code that starts them."""

    name = "lower-launches"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        lower_launches(op)
