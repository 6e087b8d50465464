"""Writes calls to a request's map from addresses to shadows, which is bodies/shadow_map.c.

The map gives a shadow to memory that the caller gave none: const scratch, and the heap that a
global leads to. Only pointers that the analysis finds to be `mapped` are looked up in it.
"""

from dataclasses import dataclass

from xdsl.dialects.builtin import SymbolRefAttr, UnitAttr, i1, i32, i64
from xdsl.ir import Attribute, Block, OpResult, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.dialects.types import POINTER, is_memref
from xad.ir.descriptors import data_of, with_data
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, private_function
from xad.ir.tape import lend

SHADOW_MAP = "the shadow map"
"""The map's key among the request's values."""
_SIZE = 32
"""The size of the map's own record in shadow_map.c."""
_CLOSE = "xad_close_shadow_map"


@dataclass
class ShadowMap:
    """Writes operations on the map at `handle` with the builder `b`."""

    b: Builder
    symbols: Symbols
    handle: SSAValue

    @staticmethod
    def open(b: Builder, symbols: Symbols, tape: SSAValue, has_owners: bool) -> "ShadowMap":
        """Makes an empty map that lives as long as `tape`. It costs no system call until used."""
        shadow_map = ShadowMap(b, symbols, lend(b, tape, [b.constant(_SIZE)], SHADOW_MAP))
        shadow_map.call("open", [b.constant(int(has_owners), i32)])
        shadow_map.close_with(tape)
        return shadow_map

    def close_with(self, tape: SSAValue) -> None:
        """Has the map closed when `tape` is freed."""
        if _CLOSE not in self.symbols:
            body = Builder(Block(arg_types=[POINTER]))
            ShadowMap(body, self.symbols, body.block.args[0]).call("close")
            body.op("func.return")
            self.symbols.add(private_function(_CLOSE, body.block, ()))
        self.b.op("ad.tape_defer", (tape, self.handle), release=SymbolRefAttr(_CLOSE))

    def call(self, verb: str, arguments: Values = (), result: Attribute | None = None) -> Values:
        """Calls `xad_shadow_map_<verb>` on the map."""
        name = f"xad_shadow_map_{verb}"
        return call_runtime(self.b, self.symbols, name, [self.handle, *arguments], result)

    def find(
        self, pointer: SSAValue, given: SSAValue | None = None, may_be_bound: bool = False
    ) -> SSAValue:
        """Returns the shadow of a pointer or a memref: `given`, unless that is null or missing.

        A pointer that `may_be_bound` takes the shadow of an argument that it equals.
        """
        b = self.b
        if is_memref(pointer.type):
            return with_data(b, pointer, self.find(data_of(b, pointer)))
        pointer, given = self._frozen(pointer), self._frozen(given or b.zero(POINTER))
        if may_be_bound:
            (given,) = self.call("find_bound", [pointer, given], POINTER)
        (shadow,) = self.call("find", [pointer, given], POINTER)
        # The answer never changes, so the reverse sweep may ask again rather than tape it.
        assert isinstance(shadow, OpResult)
        shadow.op.attributes[Mark.PURE] = UnitAttr()
        return shadow

    def holds(self, shadow: SSAValue) -> SSAValue:
        """Writes a test that a shadow came from `find`, and so will go when the request ends."""
        return self.call("holds", [self._start(shadow)], i1)[0]

    def allocate(self, size: SSAValue) -> SSAValue:
        """Returns memory that is freed with the map, unless it is released before."""
        return self.call("allocate", [self.b.resize(size, i64, signed=False)], POINTER)[0]

    def release(self, shadow: SSAValue) -> None:
        """Frees a shadow from `allocate`, and ignores one from `find`."""
        self.call("release", [self._start(shadow)])

    def _start(self, memory: SSAValue) -> SSAValue:
        return data_of(self.b, memory) if is_memref(memory.type) else self._frozen(memory)

    def _frozen(self, pointer: SSAValue) -> SSAValue:
        """Freezes a pointer. The program may pass an undefined one, and the map branches on it."""
        return self.b.value("llvm.freeze", [pointer])
