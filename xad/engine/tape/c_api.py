"""Gives the run-time code that is written in C the tape's operations, as functions.

runtime/bodies/tape.h declares them.
"""

from collections.abc import Callable

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Block, SSAValue

from xad.dialects.build import Builder
from xad.dialects.functions import is_defined, signature
from xad.dialects.llvm import LinkageAttr
from xad.engine.tape.runtime import CACHE_LINE, Runtime, Tape
from xad.ir.frames import WORD
from xad.ir.symbols import Symbols
from xad.rules.allocation import NO_MEMORY_FOR_SHADOW


def _push(runtime: Runtime, tape: SSAValue, word: SSAValue) -> None:
    runtime.set(runtime.reserve(tape, Tape.STACK, runtime.b.constant(WORD)), 0, word)


def _pop(runtime: Runtime, tape: SSAValue) -> SSAValue:
    return runtime.get(runtime.pop_frame(tape, WORD), 0, i64)


def _no_memory(runtime: Runtime) -> None:
    runtime.b.abort_if(runtime.b.constant(1, i1), NO_MEMORY_FOR_SHADOW)


_EXPORTS: dict[str, Callable[..., SSAValue | None]] = {
    "xad_tape_child": Runtime.fresh,
    "xad_tape_obtain": Runtime.new,
    "xad_tape_return": Runtime.free,
    "xad_tape_reset": Runtime.empty,
    "xad_tape_start_reverse": Runtime.turn,
    "xad_tape_borrow": lambda runtime, tape, size: runtime.lend(tape, size, CACHE_LINE),
    "xad_tape_reserve": lambda runtime, tape, size: runtime.reserve(tape, Tape.ARENA, size),
    "xad_tape_push": _push,
    "xad_tape_pop": _pop,
    "xad_no_memory_for_shadow": _no_memory,
}


def define_for_c(symbols: Symbols) -> None:
    """Gives a body to each of those functions that the module declares."""
    for name, write in _EXPORTS.items():
        if (function := symbols.get(name)) and not is_defined(function):
            b = Builder(Block(arg_types=signature(function).inputs))
            result = write(Runtime(symbols, b), *b.block.args)
            b.op("llvm.return", [result] if result else [])
            function.regions[0].add_block(b.block)
            function.properties["linkage"] = LinkageAttr("internal")
