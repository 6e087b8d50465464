"""Writes the code that finds the caller's memory on entry to a request, from its arguments alone.

That code holds a pointer as three integers, as `Address` says. `inspector.py` builds on it, to find
which bytes of that memory the request is going to touch.
"""

from collections.abc import Mapping
from typing import NamedTuple, cast

from xdsl.dialects.builtin import SymbolRefAttr, UnitAttr, i1, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject
from xad.analysis.provenance import Argument
from xad.dialects.build import Builder, Values
from xad.dialects.functions import symbol_name
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.ops import (
    MemRefGlobalOp,
)
from xad.dialects.types import POINTER, contents
from xad.ir.arrays import dimensions
from xad.ir.descriptors import pointer_to
from xad.ir.runtime_calls import call_runtime

FIRST_PAGE = 4096
"""No memory is below this address, though dummy pointers may be."""


class Address(NamedTuple):
    """A pointer, in integers."""

    value: SSAValue
    distance: SSAValue
    """From the memory to the shadow that the caller gave it, or 0 if there is none."""
    origin: SSAValue
    """Says which block it is in: the number of an argument, or where the pointer was loaded from.
    It is 0 for the request's own memory."""


class Extent(NamedTuple):
    """The bytes of one block that are touched."""

    base: Address
    low: SSAValue
    high: SSAValue


class Entry:
    """A writer of the addresses that need no slice: of arguments, globals and their fields."""

    def __init__(self, facts: Facts, b: Builder, arguments: Mapping[SSAValue, Argument]) -> None:
        """`arguments` has the values, where `b` writes, of the parameters of the root."""
        self.facts, self.b, self.arguments = facts, b, arguments

    def given(self, argument: Argument, number: int) -> Address:
        b = self.b
        value = b.resize(argument.primal, i64)
        shadow = b.resize(argument.shadow, i64) if argument.shadow else value
        return Address(value, self._distance(value, shadow), b.constant(number + 1))

    def _distance(self, address: SSAValue, shadow: SSAValue) -> SSAValue:
        b = self.b
        return b.select(b.compare("ne", shadow, 0), b.arith("subi", shadow, address), b.constant(0))

    def variable(self, name: str) -> Address:
        value = self.b.resize(self.b.address(name), i64)
        return Address(value, self.b.constant(0), self.b.arith("ori", value, 1 << 62))

    def read(
        self,
        address: SSAValue,
        type: Attribute,
        is_valid: SSAValue | None,
        array: SSAValue | None = None,
    ) -> SSAValue:
        """Loads a value, or gives 0 unless `is_valid`.

        Given the address of its `array`, LLVM can see the stride of a loop, and need not gather.
        """

        def load(b: Builder) -> Values:
            pointer = b.value("llvm.inttoptr", [array or address], POINTER)
            if array:
                pointer = b.displace(pointer, b.arith("subi", address, array))
            return [b.load(pointer, type)]

        b = self.b
        return (b.branch(is_valid, load, lambda b: [b.zero(type)]) if is_valid else load(b))[0]

    def pointee(self, slot: Address, is_valid: SSAValue | None) -> Address:
        """Returns the pointer that is stored at `slot`. With no shadow, the slot is read twice."""
        value = self.read(slot.value, i64, is_valid)
        shadow = self.read(self.b.arith("addi", slot.value, slot.distance), i64, is_valid)
        return Address(value, self._distance(value, shadow), slot.value)

    def load(
        self,
        address: Address,
        type: Attribute,
        is_valid: SSAValue | None,
        array: SSAValue | None = None,
    ) -> Values:
        """Like `read`, but gives a pointer as the parts of an `Address`."""
        if type == POINTER:
            return self.pointee(address, is_valid)
        return [self.read(address.value, type, is_valid, array)]

    def field(self, holder: Address, offset: SSAValue | int) -> Address:
        return holder._replace(value=self.b.arith("addi", holder.value, offset))

    def is_memory(self, address: Address) -> SSAValue:
        return self.b.compare("uge", address.value, FIRST_PAGE)

    def start(self, object: MemoryObject) -> Address | None:
        """Returns where an object starts, found by the pointers that lead to it. Of a table of
        pointers, that is the first."""
        if object.holder:
            holder, place = object.holder
            is_deep = holder.depth > 0
            around = None if is_deep and self.facts.is_on_device else self.start(holder)
            if around is None or place.stride % 8:
                return None
            slot = self.field(around, place.offset)
            return self.pointee(slot, self._is_mapped(slot) if is_deep else self.is_memory(around))
        if isinstance(object.label, str):
            is_plain = not (object.is_thread_local or isinstance(object.site, MemRefGlobalOp))
            return self.variable(object.label) if is_plain else None
        if object.label is None:
            return None
        argument = self.arguments[self.facts.program.root.body.args[object.label]]
        return self.given(argument, object.label) if argument.primal.type == POINTER else None

    def _is_mapped(self, address: Address) -> SSAValue:
        """Asks the kernel, for a pointer that may dangle since the function never follows it."""
        symbols = self.facts.program.symbols
        (answer,) = call_runtime(self.b, symbols, "xad_is_mapped", [address.value], i1)
        cast(OpResult, answer).op.attributes[Mark.PURE] = UnitAttr()
        return answer

    def whole(self, object: MemoryObject) -> Extent:
        """Returns the extent of an object that `has_whole_extent`."""
        b, site = self.b, object.site
        if isinstance(object.label, int):
            memref, shadow = self.arguments[self.facts.program.root.body.args[object.label]]
        elif isinstance(site, MemRefGlobalOp):
            name = SymbolRefAttr(symbol_name(site))
            memref, shadow = (
                b.value("memref.get_global", (), site.properties["type"], name=name),
                None,
            )
        else:
            base = self.variable(cast(str, object.label))
            size = size_of(cast(Operation, site).properties["global_type"])
            return Extent(base, base.value, b.arith("addi", base.value, size))
        lasts = [b.arith("subi", size, 1) for size in dimensions(b, memref)]
        firsts = [b.constant(0)] * len(lasts)
        first, last = (b.resize(pointer_to(b, [memref, *at]), i64) for at in (firsts, lasts))
        distance = b.constant(0)
        if shadow:
            corner = [b.constant(0)] * len(dimensions(b, shadow))
            distance = self._distance(first, b.resize(pointer_to(b, [shadow, *corner]), i64))
        # A stride may be negative.
        end = b.arith("addi", b.arith("maxui", first, last), size_of(contents(memref.type)))
        return Extent(Address(first, distance, first), b.arith("minui", first, last), end)
