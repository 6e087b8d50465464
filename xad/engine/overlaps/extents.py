"""Code that estimates, on entry to a request, which bytes it will use under each name.

It works out the addresses of accesses in the first, the middle and the last iteration of every
loop, which finds the ends of nearly all arrays. An estimate errs on the short side, so that arrays
which merely adjoin are not taken to overlap.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import cast

from xdsl.dialects.builtin import SymbolRefAttr, i1
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.memory_model import Access, MemoryObject, ObjectKind, StridedOffset
from xad.analysis.provenance import Argument
from xad.dialects.functions import symbol_name
from xad.dialects.layout import size_of
from xad.dialects.op_info import canonical_name
from xad.dialects.types import contents, is_memref
from xad.engine.overlaps.entry_writer import Address, EntryWriter, Number, Slot
from xad.engine.overlaps.samples import Iteration, Sample
from xad.ir.arrays import dimensions
from xad.ir.descriptors import pointer_to

_UNMEASURED = 32
"""The bytes counted for an access whose address cannot be had: the least that malloc spaces by."""
_MOST_ACCESSES = 100


@dataclass
class Extent:
    """One block of memory, in integers. A name may stand for several, such as a matrix's rows."""

    name: MemoryObject
    base: SSAValue
    """The pointer that the function is given, or loads."""
    distance: SSAValue
    """From the block to the shadow that the caller gave it, or 0."""
    low: SSAValue
    high: SSAValue
    is_partial: bool = False
    """Whether some access to it could not be measured."""
    stride: int = 0
    """If not 0, the bytes are an array of pointers this far apart, to blocks of that name."""


class Extents(EntryWriter):
    def of(self, name: MemoryObject, among: int) -> list[Extent]:
        """The blocks that go by this name. `among` names share the effort that is spent."""
        if whole := self._whole(name):
            return [whole]
        found = {start.base: self._empty(start) for start in self.start(name)}
        accesses = {
            (a.pointer, a.size or a.op, a.op.parent): a  # the same bytes, on the same condition
            for cell in name.cells.values()
            for a in cell.accesses
        }
        chosen = _spread(list(accesses.values()), max(2, _MOST_ACCESSES // among))
        slots = defaultdict[tuple[Operation, SSAValue], dict[Slot, None]](dict)
        for sample in (Sample(self, name, iteration) for iteration in Iteration):
            for access in chosen:
                for address in sample.addresses_of(access):
                    if address.name is name:
                        extent = found.setdefault(address.base, self._empty(address))
                        self._cover(extent, address, access, sample)
                        if slot := address.slot:
                            slots[slot.load, slot.holder.base][slot] = None
        blocks = [self._or_least(extent) for extent in found.values() or self.first_of(name)]
        tables = [table for each in slots.values() if (table := self._table(name, [*each]))]
        return blocks + (self._global_table(name) or tables)

    def _global_table(self, name: MemoryObject) -> list[Extent]:
        """All the pointers in a global array, which the function may search for this name."""
        holder, place = name.holder or (name, StridedOffset())
        whole = self._whole(holder) if holder.origin is ObjectKind.GLOBAL else None
        if whole is None or not place.stride or place.stride % 8 or holder.is_thread_local:
            return []
        low = self.arith("addi", whole.base, place.offset)
        return [replace(whole, name=name, low=low, stride=place.stride)]

    def _table(self, name: MemoryObject, slots: list[Slot]) -> Extent | None:
        """All the pointers between those that one load takes in the sampled iterations."""
        load, holder, _ = slots[0]
        stride = (
            self.facts.memory.targets(load.operands[0]).get(holder.name, StridedOffset()).stride
        )
        if len(slots) < 2 or not stride or stride % 8:
            return None
        table = replace(self._empty(holder), name=name, stride=stride)
        for slot in slots:
            start = self.arith("addi", holder.base, cast(Number, slot.holder.offset).value)
            self._extend(table, start, self.constant(8), slot.is_read)
        return table

    def first_of(self, name: MemoryObject) -> list[Extent]:
        """The start of a name, found by the pointers that lead to it and not by its accesses."""
        return [replace(self._empty(start), is_partial=True) for start in self._follow(name)]

    def _follow(self, name: MemoryObject) -> list[Address]:
        if name.holder is None:
            return [] if name.is_thread_local else self.start(name)
        holder, place = name.holder
        if place.stride % 8 or (holder.depth and self.facts.is_on_device):
            return []
        found = list[Address]()
        for start in self._follow(holder):
            field = start._replace(offset=Number(self.constant(place.offset)))
            is_there = self.is_readable(field) if holder.depth else self.constant(1, i1)
            found.append(self.pointee(name, field, is_there))
        return found

    def _or_least(self, extent: Extent) -> Extent:
        """An extent that no sample has added to counts as the first few bytes."""
        is_empty = self.compare("eq", extent.high, 0)
        extent.low = self.select(is_empty, extent.base, extent.low)
        extent.high = self.select(
            is_empty, self.arith("addi", extent.base, _UNMEASURED), extent.high
        )
        return extent

    def _empty(self, address: Address) -> Extent:
        low, high = self.constant(-1), self.constant(0)
        return Extent(address.name, address.base, address.distance, low, high)

    def _cover(self, extent: Extent, address: Address, access: Access, sample: Sample) -> None:
        size = Number(self.constant(access.size)) if access.size else None
        if size is None and canonical_name(access.op).startswith("llvm.mem"):
            size = sample.number(access.op.operands[2])
        start = self.arith("addi", address.base, address.offset.value if address.offset else 0)
        is_measured = size is not None and address.offset is not None
        extent.is_partial |= not (is_measured and address.offset and address.offset.is_exact)
        length = self.word(size.value) if size and is_measured else self.constant(_UNMEASURED)
        self._extend(extent, start, length, sample.reached(cast(Block, access.op.parent)).value)

    def _extend(self, extent: Extent, start: SSAValue, length: SSAValue, is_used: SSAValue) -> None:
        low = self.select(is_used, start, self.constant(-1))
        high = self.select(is_used, self.arith("addi", start, length), self.constant(0))
        extent.low = self.arith("minui", extent.low, low)
        extent.high = self.arith("maxui", extent.high, high)

    def _whole(self, name: MemoryObject) -> Extent | None:
        """The extent of a global or a memref, whose type gives it."""
        b = self.b
        if name.origin is ObjectKind.GLOBAL and name.site and name.site.name != "memref.global":
            (start,) = self.start(name)
            end = self.arith("addi", start.base, size_of(name.site.properties["global_type"]))
            return Extent(name, start.base, start.distance, start.base, end)
        if name.origin is ObjectKind.GLOBAL and name.site:
            symbol = name.site.properties["type"], SymbolRefAttr(symbol_name(name.site))
            argument = Argument(b.value("memref.get_global", (), symbol[0], name=symbol[1]), None)
        elif isinstance(name.label, int):
            argument = self.arguments[self.facts.program.root.body.args[name.label]]
        else:
            return None
        memref, shadow = argument
        if not is_memref(memref.type):
            return None
        lasts = [b.arith("subi", size, 1) for size in dimensions(b, memref)]
        firsts = [b.constant(0)] * len(lasts)
        first, last = (self.word(pointer_to(b, [memref, *at])) for at in (firsts, lasts))
        end = self.arith("addi", self.arith("maxui", first, last), size_of(contents(memref.type)))
        distance = self.constant(0)
        if shadow:
            origin = [b.constant(0)] * len(dimensions(b, shadow))
            distance = self.distance(first, self.word(pointer_to(b, [shadow, *origin])))
        return Extent(name, first, distance, self.arith("minui", first, last), end)


def _spread(accesses: list[Access], most: int) -> list[Access]:
    """At most so many of them, from all over the function."""
    return accesses[:: -(-len(accesses) // most) or 1]
