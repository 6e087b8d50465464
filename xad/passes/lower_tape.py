"""Lowers tape ops to memory accesses and calls into the tape's run-time code."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import cast

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Block, Operation

from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.functions import is_defined, is_function, referenced, signature
from xad.dialects.layout import size_of
from xad.dialects.names import TRIM
from xad.dialects.op_info import integer_property, producer
from xad.dialects.types import POINTER, is_memref
from xad.engine.tape.layout import lay_out, runtime_at
from xad.engine.tape.runtime import Runtime, Tape
from xad.ir.descriptors import bytes_of, from_storable, memref_at, sizes_of, storable, to_storable
from xad.ir.symbols import Symbols, internal_llvm_function
from xad.ir.tape import derivatives
from xad.passes.base import XadPass


def _allocate(op: Operation, runtime: Runtime) -> Values:
    b, (tape, *extent), type = runtime.b, op.operands, op.results[0].type
    sizes = sizes_of(b, type, extent) if is_memref(type) else []
    size = bytes_of(b, type, sizes) if is_memref(type) else extent[0]
    memory = runtime.lend(tape, size, integer_property(op, "alignment"))
    return [memref_at(b, memory, type, sizes) if is_memref(type) else memory]


def _wipe(op: Operation, runtime: Runtime) -> None:
    tape, memory, size = op.operands
    entry = runtime.note(tape, Tape.WIPED, 24)
    runtime.set(entry, 8, memory)
    runtime.set(entry, 16, size)


def _adopt(op: Operation, runtime: Runtime) -> None:
    b, symbols, (tape, *arguments) = runtime.b, runtime.symbols, op.operands
    release = referenced(op, "release") or ""
    types = signature(symbols[release]).inputs
    offsets = list(accumulate((-(-size_of(storable(t)) // 8) * 8 for t in types), initial=16))
    if (thunk := f"{release}_later") not in symbols:
        inner = Runtime(symbols, Builder(Block(arg_types=[POINTER])))
        stored = (
            inner.get(inner.b.block.args[0], at, storable(t))
            for at, t in zip(offsets, types, strict=False)
        )
        inner.b.call(
            symbols[release],
            [from_storable(inner.b, *pair) for pair in zip(stored, types, strict=True)],
        )
        inner.b.op("llvm.return")
        symbols.add(internal_llvm_function(thunk, inner.b.block))
    entry = runtime.note(tape, Tape.ADOPTED, offsets[-1])
    runtime.set(entry, 8, b.address(thunk))
    for offset, argument in zip(offsets, arguments, strict=False):
        runtime.set(entry, offset, to_storable(b, argument))


def _reuse(free: Operation, symbols: Symbols) -> None:
    """A tape that lasts for one iteration of a loop is emptied for the next, if it is used."""
    new, loop = producer(free.operands[0], "ad.tape_new"), cast(Operation, free.parent_op())
    users = [use.operation for use in free.operands[0].uses]
    if new and all(op.name in ("ad.tape_rewind", "ad.tape_free") for op in users):
        for op in (*users, new):
            erase(op)
    elif new and new.parent is free.parent and loop.name == "scf.for":
        runtime_at(Builder.at(free), free, symbols).empty(free.operands[0])
        for op, b in ((new, Builder.at(loop)), (free, Builder.after(loop))):
            op.detach()
            b.insert(op)


_LOWERINGS: dict[str, Callable[[Operation, Runtime], Values | None]] = {
    "ad.tape_new": lambda _, runtime: [runtime.new()],
    "ad.tape_rewind": lambda op, runtime: runtime.turn(op.operands[0]),
    "ad.tape_free": lambda op, runtime: runtime.free(op.operands[0]),
    "ad.tape_alloc": _allocate,
    "ad.tape_zero": _wipe,
    "ad.tape_defer": _adopt,
}


@dataclass(frozen=True)
class LowerTapePass(XadPass):
    """Lay the tape out in memory, and add the code that manages that memory."""

    name = "lower-tape"

    index: bool = True
    """Without it, counted loops use the stack like any other."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        symbols = Symbols(op)
        lay_out(derivatives(op), symbols, self.index)
        for inner in [inner for inner in op.walk() if inner.name == "ad.tape_free"]:
            if inner.parent:
                _reuse(inner, symbols)
        for inner in [inner for inner in op.walk() if inner.name in _LOWERINGS]:
            runtime = runtime_at(Builder.at(inner), inner, symbols)
            replace(inner, _LOWERINGS[inner.name](inner, runtime) or ())
        if (trim := symbols.get(TRIM)) and is_function(trim) and not is_defined(trim):
            b = Builder(Block(arg_types=signature(trim).inputs))
            Runtime(symbols, b).trim()
            b.op(f"{trim.dialect_name()}.return")
            trim.regions[0].add_block(b.block)
