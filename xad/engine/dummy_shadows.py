"""Dummy shadows: stand-ins for the shadow of constant memory, which a user's rule expects anyway.

The size of that memory is not known, so a dummy is a vast anonymous mapping. Its pages are zero,
and cost nothing until they are touched.
"""

import mmap

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Block, SSAValue

from xad.dialects.build import Builder, Values, integer
from xad.dialects.types import POINTER
from xad.ir.symbols import Symbols, private_function, zeroed_global
from xad.rules.opaque import mark_inactive

_SIZE = 1 << 34
_MARGIN = _SIZE // 4
"""The bytes below a dummy's address. The argument may point into the middle of an array."""
_MAP_NORESERVE = 0x4000
"""Linux's value, which Python's `mmap` module does not have."""
_MONOTONIC = 2
"""LLVM's number for that atomic ordering."""


def new_dummy(b: Builder, symbols: Symbols) -> SSAValue:
    """Returns a dummy for a single call, which must go to `free_dummy` afterwards."""
    function = symbols.declare("mmap", [POINTER, i64, i32, i32, i32, i64], POINTER, ["nounwind"])
    arguments = (
        b.zero(POINTER),
        b.constant(_SIZE),
        b.constant(mmap.PROT_READ | mmap.PROT_WRITE, i32),
        b.constant(mmap.MAP_PRIVATE | mmap.MAP_ANON | _MAP_NORESERVE, i32),
        b.constant(-1, i32),  # No file.
        b.constant(0),
    )
    (start,) = mark_inactive(b.call(function, arguments)).results
    b.abort_if(
        b.compare("eq", b.resize(start, i64), -1),
        "error: there is no address space left for the shadow of a rule's constant argument",
    )
    return b.offset(start, _MARGIN)


def free_dummy(b: Builder, symbols: Symbols, dummy: SSAValue) -> None:
    function = symbols.declare("munmap", [POINTER, i64], i32, ["nounwind"])
    mark_inactive(b.call(function, [b.offset(dummy, -_MARGIN), b.constant(_SIZE)]))


def shared_dummy(b: Builder, symbols: Symbols, purpose: str) -> SSAValue:
    """Returns a dummy that lasts: one for all rules that only read it, or that only add to it."""
    name = f"xad_blank_{purpose}"
    if name not in symbols:
        _define_getter(name, symbols)
    (dummy,) = mark_inactive(b.call(symbols[name], ())).results
    return dummy


def _define_getter(name: str, symbols: Symbols) -> None:
    """Adds a function that maps a dummy at its first call. Threads that race each map one."""
    symbols.add(zeroed_global(f"{name}_address", POINTER))
    b = Builder(Block())
    slot = b.address(f"{name}_address")
    atomic = {"alignment": integer(8), "ordering": integer(_MONOTONIC)}

    def make(b: Builder) -> Values:
        dummy = new_dummy(b, symbols)
        b.op("llvm.store", (dummy, slot), (), (), (), **atomic)
        return [dummy]

    known = b.value("llvm.load", (slot,), POINTER, **atomic)
    is_first = b.compare("eq", known, b.zero(POINTER))
    b.op("func.return", b.branch(is_first, make, lambda _: [known]))
    symbols.add(private_function(name, b.block, [POINTER]))


def is_in_dummy(b: Builder, pointer: SSAValue, dummy: SSAValue) -> SSAValue:
    """Returns a test that `pointer` is within the mapping of `dummy`."""
    distance = b.arith("subi", b.resize(pointer, i64), b.resize(dummy, i64))
    return b.compare("ult", b.arith("addi", distance, _MARGIN), _SIZE)
