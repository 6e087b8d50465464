"""Lowers the tape's ops to memory accesses and calls into its run-time code.

`layout` gives pushes and pops their places. The ops here manage the tape as a whole.
"""

from collections.abc import Callable, Sequence
from typing import Any

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, Block, Operation

from xad.dialects.ad.internal import (
    TapeAllocOp,
    TapeDeferOp,
    TapeFreeOp,
    TapeKeepOp,
    TapeNewOp,
    TapeRecycleOp,
    TapeRewindOp,
    TapeZeroOp,
)
from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.functions import is_defined, signature
from xad.dialects.marks import Mark
from xad.dialects.names import TRIM
from xad.dialects.ops import ForOp, FunctionOp, defining_op
from xad.dialects.types import POINTER, is_memref
from xad.engine.tape.layout import lay_out, runtime_at
from xad.engine.tape.runtime import Runtime, Tape
from xad.ir.descriptors import bytes_of, from_storable, memref_at, sizes_of, storable, to_storable
from xad.ir.frames import slot_offsets
from xad.ir.symbols import Symbols, internal_llvm_function
from xad.ir.tape import derivatives

# An entry of one of the tape's lists starts with the link to the next entry.
_FIRST_FIELD = 8
_SECOND_FIELD = 16
_ZEROING_ENTRY_SIZE = 24


def lower_tape(module: ModuleOp, indexes: bool) -> None:
    """Lowers every tape op of the module. If it `indexes`, counted loops save in arrays."""
    symbols = Symbols(module)
    lay_out(derivatives(module), symbols, indexes)
    for free in [op for op in module.walk() if isinstance(op, TapeFreeOp)]:
        if free.parent:  # Unless it went with an unused tape.
            _simplify_lifetime(free, symbols)
    for op in [op for op in module.walk() if type(op) in _LOWERINGS]:
        runtime = runtime_at(Builder.at(op), op, symbols)
        replace(op, _LOWERINGS[type(op)](op, runtime) or ())
    _define_trim(symbols)


def _simplify_lifetime(free: TapeFreeOp, symbols: Symbols) -> None:
    """Removes a tape that holds nothing, and reuses one that lasts for an iteration of a loop."""
    new = defining_op(free.tape, TapeNewOp)
    if new is None:
        return
    users = [use.operation for use in free.tape.uses]
    loop = free.parent_op()
    if all(isinstance(user, (TapeRewindOp, TapeFreeOp)) for user in users):
        for op in (*users, new):
            erase(op)
    elif new.parent is free.parent and isinstance(loop, ForOp):
        runtime_at(Builder.at(free), free, symbols).empty(free.tape)
        new.detach()
        Builder.at(loop).insert(new)
        free.detach()
        Builder.after(loop).insert(free)


def _lower_alloc(op: TapeAllocOp, runtime: Runtime) -> Values:
    b, type = runtime.b, op.memory.type
    alignment = op.alignment.value.data
    if not is_memref(type):
        (size,) = op.sizes
        if Mark.ON_STACK in op.attributes:
            return [b.alloca(size, alignment)]
        if Mark.RECYCLED in op.attributes:
            return [runtime.lend_zeros(op.tape, size)]
        return [runtime.lend(op.tape, size, alignment)]
    sizes = sizes_of(b, type, op.sizes)
    memory = runtime.lend(op.tape, bytes_of(b, type, sizes), alignment)
    return [memref_at(b, memory, type, sizes)]


def _lower_zero(op: TapeZeroOp, runtime: Runtime) -> None:
    entry = runtime.note(op.tape, Tape.WIPED, _ZEROING_ENTRY_SIZE)
    runtime.set(entry, _FIRST_FIELD, op.memory)
    runtime.set(entry, _SECOND_FIELD, op.size)


def _lower_defer(op: TapeDeferOp, runtime: Runtime) -> None:
    """Adds an entry with a thunk and the arguments, which the tape calls when it is freed."""
    b, symbols = runtime.b, runtime.symbols
    release = op.release.root_reference.data
    types = signature(symbols[release]).inputs
    *offsets, size = slot_offsets(types, start=_SECOND_FIELD)
    thunk = f"{release}_later"
    if thunk not in symbols:
        symbols.add(internal_llvm_function(thunk, _thunk_body(release, types, offsets, symbols)))
    entry = runtime.note(op.tape, Tape.DEFERRED, size)
    runtime.set(entry, _FIRST_FIELD, b.address(thunk))
    for offset, argument in zip(offsets, op.arguments, strict=True):
        runtime.set(entry, offset, to_storable(b, argument))


def _thunk_body(
    release: str, types: Sequence[Attribute], offsets: Sequence[int], symbols: Symbols
) -> Block:
    b = Builder(Block(arg_types=[POINTER]))
    (entry,) = b.block.args
    runtime = Runtime(symbols, b)
    arguments = [
        from_storable(b, runtime.get(entry, offset, storable(type)), type)
        for offset, type in zip(offsets, types, strict=True)
    ]
    b.call(symbols[release], arguments)
    b.op("llvm.return")
    return b.block


def _define_trim(symbols: Symbols) -> None:
    """Gives a body to `xad_trim`, which frees the pool of chunks, if the program declares it."""
    trim = symbols.get(TRIM)
    if isinstance(trim, FunctionOp) and not is_defined(trim):
        b = Builder(Block(arg_types=signature(trim).inputs))
        Runtime(symbols, b).trim()
        b.op(f"{trim.dialect_name()}.return")
        trim.body.add_block(b.block)


_LOWERINGS: dict[type[Operation], Callable[[Any, Runtime], Values | None]] = {
    TapeNewOp: lambda _, runtime: [runtime.new()],
    TapeRewindOp: lambda op, runtime: runtime.turn(op.tape),
    TapeFreeOp: lambda op, runtime: runtime.free(op.tape),
    TapeAllocOp: _lower_alloc,
    TapeRecycleOp: lambda op, runtime: runtime.recycle(op.tape, op.memory),
    TapeKeepOp: lambda op, runtime: runtime.count_kept(op.tape, op.size),
    TapeZeroOp: _lower_zero,
    TapeDeferOp: _lower_defer,
}
