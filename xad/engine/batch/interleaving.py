"""Finds the memory that can keep its lanes side by side, so that an access is one vector access.

    strided:      a0 a1 a2 ... b0 b1 b2 ...      Element 1 of lanes a and b takes two loads.
    interleaved:  a0 b0 a1 b1 a2 b2 ...          It takes one.

Pointers that are not uniform are sorted into classes by unification (Steensgaard's analysis). A
class is interleaved if only this code makes and sees its memory, and every access has scalars of
one size, at the same offset in all lanes.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from math import gcd

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ObjectKind
from xad.dialects.ad.internal import TapeDeferOp
from xad.dialects.functions import entry, is_defined
from xad.dialects.layout import size_of
from xad.dialects.op_info import (
    canonical_name,
    constant_of,
)
from xad.dialects.ops import CmpIOp, GEPOp, LoadOp, MemRefDimOp, PoisonOp, StoreOp, defining_op
from xad.dialects.types import POINTER, element, is_float, is_memref
from xad.engine.batch.shape_analysis import Shapes, transfers
from xad.graphs import reachable
from xad.ir.accesses import accessed_value
from xad.ir.addresses import displacement
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import VectorShape, is_address, is_dense
from xad.ir.memory_intrinsics import as_mem_transfer
from xad.rules.allocation import ReleaseRule
from xad.rules.registry import library_function

_FILLS = {"llvm.memset": 0, "ad.tape_zero": 1}
"""The operand that each fills."""


@dataclass(eq=False)
class _Class:
    """A node of a union-find structure, whose root describes pointers that must share a layout."""

    merged: "_Class | None" = None
    pointee: "_Class | None" = None
    sizes: set[int] = field(default_factory=set)
    """The sizes of the scalars accessed. Zero stands for anything that rules interleaving out."""
    grain: int = 0
    """A number that divides every offset."""
    is_written: bool = False

    def root(self) -> "_Class":
        found = self
        while found.merged:
            found.merged = found.merged.merged or found.merged
            found = found.merged
        return found

    def contents(self) -> "_Class":
        """Returns the class of the pointers that are stored in this memory."""
        root = self.root()
        root.pointee = root.pointee or _Class()
        return root.pointee.root()

    def unite(self, other: "_Class") -> None:
        first, second = self.root(), other.root()
        if first is not second:
            second.merged = first
            first.sizes |= second.sizes
            first.grain = gcd(first.grain, second.grain)
            first.is_written |= second.is_written
            if first.pointee and second.pointee:
                first.pointee.unite(second.pointee)
            first.root().pointee = first.root().pointee or second.pointee


def _with_contents(classes: Iterable[_Class]) -> set[_Class]:
    """Returns these classes, and all that pointers lead to from them."""
    roots = (each.root() for each in classes)
    return set(reachable(roots, lambda each: [each.contents()] if each.pointee else []))


def accessed(op: Operation) -> tuple[SSAValue, SSAValue] | None:
    """Returns the pointer and the value of a plain load or store, or None for any other op."""
    if isinstance(op, (LoadOp, StoreOp)) and op.is_plain:
        return op.ptr, accessed_value(op)
    return None


class Interleaving:
    """The layout of a unit's memory, and so the final shape of each of its values."""

    def __init__(self, shapes: Shapes, boundary: Iterable[SSAValue]) -> None:
        """`boundary` is what comes from the caller and goes back to it."""
        self.shapes = shapes
        self.unit = shapes.unit
        self.cached: set[Hashable] = set()
        """The pointers that have a cache, and the loads that use it."""
        self._classes: dict[Hashable, _Class] = {}
        self._foreign: list[_Class] = []
        """Memory that was made elsewhere."""
        self._foreign += self._addresses(boundary)
        self._exposed: list[_Class] = []
        """Memory whose address goes to code that expects the usual layout."""
        self._copies: list[tuple[_Class, _Class]] = []
        for op in self.unit.ops:
            self._describe(op)
        self._outside = _with_contents(self._foreign)
        self._outside |= _with_contents(c.contents() for c in _with_contents(self._exposed))
        ruled_out = self._outside | _with_contents(self._exposed)
        roots = {c.root() for c in self._classes.values()} - ruled_out
        self._sizes = {c: min(c.sizes) for c in roots if len(c.sizes) == 1 and min(c.sizes)}
        # Ruling one class out may make a misfit of another that it is copied to.
        while misfits := [each for pair in self._copies for each in self._misfits(*pair)]:
            for misfit in misfits:
                self._sizes.pop(misfit, None)

    def size(self, node: Hashable) -> int:
        """Returns the size of the scalars that a pointer leads to if they are interleaved, or else
        0."""
        found = self._classes.get(node)
        return self._sizes.get(found.root(), 0) if found else 0

    def shape(self, node: Hashable) -> VectorShape:
        shape = VectorShape.CACHED if node in self.cached else self.shapes[node]
        return VectorShape.INTERLEAVED if shape and self.size(node) else shape

    def is_written(self, pointer: SSAValue) -> bool:
        """Returns whether the interleaved memory that a pointer leads to may be written."""
        return self._class(pointer).is_written

    def is_private(self, pointer: SSAValue) -> bool:
        """Returns whether a pointer is to memory that its own lane allocated."""
        return bool(self.shapes[pointer]) and self._class(pointer) not in self._outside

    def _misfits(self, *sides: _Class) -> list[_Class]:
        """Returns the sides of a copy that cannot stay interleaved.

        A copy between layouts goes scalar by scalar, so it must start at one, and they must have
        one size.
        """
        sizes = {c.root(): self._sizes.get(c.root(), 0) for c in sides}
        if len(set(sizes.values())) == 1:
            return []
        return [c for c, size in sizes.items() if size and (c.grain % size or all(sizes.values()))]

    def _class(self, node: Hashable) -> _Class:
        """Returns the class of a pointer.

        One that the lanes share is not followed, and counts as foreign unless it is null.
        """
        if isinstance(node, SSAValue) and not self.shapes[node]:
            fresh = _Class()
            if constant_of(node) != 0 and not defining_op(node, PoisonOp):
                self._foreign.append(fresh)
            return fresh
        return self._classes.setdefault(node, _Class()).root()

    def _addresses(self, values: Iterable[SSAValue]) -> list[_Class]:
        """Returns the classes of those values that are pointers and are not uniform."""
        return [self._class(x) for x in values if is_address(x.type) and self.shapes[x]]

    def _describe(self, op: Operation) -> None:
        """Records what one op demands of the layout."""
        if (pairs := transfers(op, self.unit)) is not None:
            self._describe_transfers(op, pairs)
            return
        operands = list(inputs_of(op))
        if not any(self.shapes[x] for x in (*operands, *op.results)):
            return
        is_masked = bool(self.shapes[op.parent])
        name = canonical_name(op)
        varying = [x for x in operands if self.shapes[x]]
        if (access := accessed(op)) and set(varying) <= set(access):
            self._describe_access(*access, is_masked and not op.results)
            self._class(access[0]).is_written |= not op.results
        elif (copy := as_mem_transfer(op)) and not is_masked and not self.shapes[copy.length]:
            target, source = self._class(copy.destination), self._class(copy.source)
            target.contents().unite(source.contents())
            self._copies.append((target, source))
            target.root().is_written = True
        elif name in _FILLS and varying == [op.operands[_FILLS[name]]] and not is_masked:
            # The same bytes go everywhere, in any layout.
            self._class(varying[0]).is_written = True
        elif own := self.unit.own_global(op):
            self._class(op.results[0]).unite(self._class(own))
            if own in self.unit.lane_arrays:
                self._foreign.append(self._class(own))
        elif allocation := self.unit.own_allocation(op):
            is_heap = allocation.origin is ObjectKind.HEAP
            if varying or (is_heap and (is_masked or not self.unit.is_standard(op))):
                self._class(op.results[0]).sizes.add(0)
        elif isinstance(self.unit.rule(op), ReleaseRule) and self._frees(op):
            if is_masked:  # Some lanes cannot free their part of one block.
                for released in self._addresses(varying):
                    released.sizes.add(0)
        elif not isinstance(op, (CmpIOp, MemRefDimOp)):
            self._exposed += self._addresses(operands)
            self._foreign += self._addresses(op.results)

    def _frees(self, op: Operation) -> bool:
        """Returns whether a release could as well free one block for all the lanes."""
        if not isinstance(op, TapeDeferOp):
            return self.unit.is_standard(op) and not op.name.startswith("ad.")
        # A gradient defers the release of what its reverse sweep reads, so a Hessian has these.
        symbols = self.unit.symbols
        release = symbols[op.release.root_reference.data]
        if not is_defined(release):  # It is the runtime's, as for a message.
            return False
        first, *rest = entry(release).ops
        only_frees = len(rest) == 1 and library_function(first, symbols) == "free"
        return only_frees and self.unit.is_standard(first) and not self.shapes[op.tape]

    def _describe_transfers(
        self, op: Operation, pairs: Iterable[tuple[Hashable, Hashable]]
    ) -> None:
        for source, target in pairs:
            value = source if isinstance(source, SSAValue) else target
            if isinstance(value, SSAValue) and is_address(value.type) and self.shapes[target]:
                self._class(target).unite(self._class(source))
        results = self._addresses(op.results)
        if self.shapes.diverges(op):  # The lanes may end up at different offsets.
            for result in results:
                result.root().sizes.add(0)
                self._exposed.append(result.contents())
        if isinstance(op, GEPOp) and results:
            offset, terms = displacement(op)
            root = results[0].root()
            root.grain = gcd(root.grain, offset, *(scale for _, scale in terms))

    def _describe_access(self, pointer: SSAValue, value: SSAValue, is_partial: bool) -> None:
        """Records a load or a store. `is_partial` is for a store that only some lanes make."""
        memory = self._class(pointer)
        scalar = element(value.type)
        is_kept = self.unit.keeps_memrefs and is_memref(pointer.type)
        fits = is_dense(scalar) and not is_kept
        memory.sizes.add(size_of(scalar) if fits else 0)
        if value.type == POINTER:
            memory.contents().unite(self._class(value))
            if is_partial:
                self._exposed.append(memory.contents())
        elif not is_float(value.type):  # An integer may be an address in disguise.
            self._foreign += [memory.contents(), *self._addresses([value])]
