"""The tape's operations as functions, for the run-time code that is written in C."""

from collections.abc import Callable

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Block, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import is_defined, signature
from xad.dialects.llvm import LinkageAttr
from xad.engine.tape.runtime import Runtime, Tape
from xad.ir.symbols import Symbols
from xad.rules.allocation import NO_MEMORY_FOR_SHADOW


def _push(r: Runtime, tape: SSAValue, word: SSAValue) -> Values:
    r.set(r.reserve(tape, Tape.STACK, r.b.constant(8)), 0, word)
    return []


def _no_memory(r: Runtime) -> Values:
    r.b.abort_if(r.b.constant(1, i1), NO_MEMORY_FOR_SHADOW)
    return []


_EXPORTS: dict[str, Callable[..., Values]] = {
    "xad_tape_child": lambda r: [r.fresh()],
    "xad_tape_borrow": lambda r, tape, size: [r.lend(tape, size, 64)],
    "xad_tape_push": _push,
    "xad_no_memory_for_shadow": _no_memory,
    "xad_tape_pop": lambda r, tape: [r.get(r.pop_frame(tape, 8), 0, i64)],
}


def define_for_c(symbols: Symbols) -> None:
    """Gives bodies to those that are declared."""
    for name, write in _EXPORTS.items():
        if (function := symbols.get(name)) and not is_defined(function):
            b = Builder(Block(arg_types=signature(function).inputs))
            b.op("llvm.return", write(Runtime(symbols, b), *b.block.args))
            function.regions[0].add_block(b.block)
            function.properties["linkage"] = LinkageAttr("internal")
