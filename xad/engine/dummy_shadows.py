"""Stand-ins for the shadow of constant memory, which a user's rule expects all the same.

The memory's size is not known, so a blank is a vast mapping, whose pages are zero and cost nothing
until they are touched.
"""

import mmap

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Block, SSAValue

from xad.dialects.build import Builder, Values, integer
from xad.dialects.types import POINTER
from xad.ir.symbols import Symbols, private_function, zeroed_global
from xad.rules.opaque import mark_inactive

_SIZE = 1 << 34
_NO_RESERVE = 0x4000


def new_blank(b: Builder, symbols: Symbols) -> SSAValue:
    """One for a single call, which must go to `free_blank`."""
    function = symbols.declare("mmap", [POINTER, i64, i32, i32, i32, i64], POINTER, ["nounwind"])
    modes = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_PRIVATE | mmap.MAP_ANON | _NO_RESERVE, -1
    arguments = b.zero(POINTER), b.constant(_SIZE), *(b.constant(n, i32) for n in modes)
    (start,) = mark_inactive(b.call(function, [*arguments, b.constant(0)])).results
    b.abort_if(
        b.compare("eq", b.resize(start, i64), -1),
        "error: there is no address space left for the shadow of a rule's constant argument",
    )
    return b.offset(start, _SIZE // 4)  # The argument may point into the middle of an array.


def free_blank(b: Builder, symbols: Symbols, blank: SSAValue) -> None:
    function = symbols.declare("munmap", [POINTER, i64], i32, ["nounwind"])
    mark_inactive(b.call(function, [b.offset(blank, -_SIZE // 4), b.constant(_SIZE)]))


def shared_blank(b: Builder, symbols: Symbols, purpose: str) -> SSAValue:
    """One that lasts, for rules that only read it, or for rules that only add to it."""
    name = f"xad_blank_{purpose}"
    if name not in symbols:
        symbols.add(zeroed_global(f"{name}_address", POINTER))
        body = Builder(Block())
        slot, atomic = body.address(f"{name}_address"), {"ordering": integer(2)}

        def make(b: Builder) -> Values:
            blank = new_blank(b, symbols)
            b.op("llvm.store", (blank, slot), (), (), (), alignment=integer(8), **atomic)
            return [blank]

        known = body.value("llvm.load", (slot,), POINTER, alignment=integer(8), **atomic)
        is_first = body.compare("eq", known, body.zero(POINTER))
        body.op("func.return", body.branch(is_first, make, lambda _: [known]))
        symbols.add(private_function(name, body.block, [POINTER]))
    return mark_inactive(b.call(symbols[name], ())).results[0]


def is_in_blank(b: Builder, pointer: SSAValue, blank: SSAValue) -> SSAValue:
    distance = b.arith("subi", b.resize(pointer, i64), b.resize(blank, i64))
    return b.compare("ult", b.arith("addi", distance, _SIZE // 4), _SIZE)
