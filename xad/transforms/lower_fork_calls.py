"""Lowers each fork call to a call of its runner, with a thunk and the arguments in a block.

`ir/fork_calls.py` describes the calling convention.
"""

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values, erase
from xad.dialects.functions import callee_name
from xad.dialects.marks import Mark
from xad.dialects.types import POINTER
from xad.ir.fork_calls import ForkCall, fork_call_of
from xad.ir.frames import add_thunk, frame_size, store_frame
from xad.ir.runtime_calls import call_runtime, scratch
from xad.ir.symbols import Symbols


def lower_fork_calls(module: ModuleOp) -> None:
    """Replaces every fork call in the module."""
    forks = {op: fork for op in module.walk() if (fork := fork_call_of(op))}
    symbols = Symbols(module)
    thunks = {call: _write_thunk(call, fork, symbols) for call, fork in forks.items()}
    # The runner of a thread that outlasts its call is also given the thunk that reverses it.
    reverse_thunks: dict[Attribute | None, str] = {
        call.attributes[Mark.FORK_PAIR]: thunks[call]
        for call, fork in forks.items()
        if Mark.FORK_PAIR in call.attributes and not fork.outlasts
    }
    for call, fork in forks.items():
        reverse_thunk = reverse_thunks.get(call.attributes.get(Mark.FORK_PAIR))
        _call_runner(call, fork, thunks[call], reverse_thunk, symbols)


def _packed_arguments(call: Operation, fork: ForkCall) -> Values:
    """Returns the arguments that go in the block. The runner supplies those before them."""
    return call.operands[fork.supplied :]


def _write_thunk(call: Operation, fork: ForkCall, symbols: Symbols) -> str:
    """Adds the function that unpacks the arguments and calls the callee, and returns its name."""
    b = Builder(Block(arg_types=[POINTER] * 3))
    tape, control, _ = b.block.args
    arguments = list[SSAValue]()
    if fork.has_tape:
        arguments.append(tape)
    if fork.has_control:
        arguments.append(control)
    types = [argument.type for argument in _packed_arguments(call, fork)]
    return add_thunk(b, symbols[callee_name(call) or ""], arguments, types, symbols)


def _call_runner(
    call: Operation, fork: ForkCall, thunk: str, reverse_thunk: str | None, symbols: Symbols
) -> None:
    b = Builder.at(call)
    packed = _packed_arguments(call, fork)
    size = frame_size(packed)
    block = scratch(b, size)
    null = b.zero(POINTER)
    store_frame(b, block, packed)
    supplied = iter(call.operands)
    arguments = (
        next(supplied) if fork.has_tape else null,
        next(supplied) if fork.has_control else null,
        b.address(thunk),
        block,
        b.constant(size),
        b.address(reverse_thunk) if reverse_thunk else null,
    )
    call_runtime(b, symbols, fork.runner, arguments)
    erase(call)
