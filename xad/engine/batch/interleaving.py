"""Which memory can keep its lanes side by side, so that an access is one vector load or store.

Pointers that vary are sorted into classes by unification. A class is interleaved if only this code
makes and sees its memory, and every access has scalars of one size at the same offset in all lanes.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from math import gcd

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ObjectKind
from xad.dialects.layout import size_of
from xad.dialects.op_info import (
    canonical_name,
    constant_of,
    is_plain_load,
    is_plain_store,
    producer,
)
from xad.dialects.types import POINTER, element, is_float, is_memref
from xad.engine.batch.shape_analysis import Forms, transfers
from xad.graphs import reachable
from xad.ir.accesses import COPIES
from xad.ir.addresses import displacement
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import VectorShape, is_address, is_dense
from xad.rules.allocation import ReleaseRule

_FILLS = {"llvm.memset": 0, "ad.tape_zero": 1}
"""The operand that each fills."""


@dataclass(eq=False)
class _Class:
    merged: "_Class | None" = None
    pointee: "_Class | None" = None
    sizes: set[int] = field(default_factory=set)
    """Of the scalars that are accessed. Zero stands for any that rules interleaving out."""
    grain: int = 0
    """Divides every offset."""

    def root(self) -> "_Class":
        found = self
        while found.merged:
            found.merged = found.merged.merged or found.merged
            found = found.merged
        return found

    def contents(self) -> "_Class":
        root = self.root()
        root.pointee = root.pointee or _Class()
        return root.pointee.root()

    def unite(self, other: "_Class") -> None:
        first, second = self.root(), other.root()
        if first is not second:
            second.merged = first
            first.sizes |= second.sizes
            first.grain = gcd(first.grain, second.grain)
            if first.pointee and second.pointee:
                first.pointee.unite(second.pointee)
            first.root().pointee = first.root().pointee or second.pointee


def _with_contents(classes: Iterable[_Class]) -> set[_Class]:
    return set(
        reachable((c.root() for c in classes), lambda c: [c.contents()] if c.pointee else [])
    )


def accessed(op: Operation) -> tuple[SSAValue, SSAValue] | None:
    """The address and the value of a plain load or store."""
    if is_plain_load(op):
        return op.operands[0], op.results[0]
    return (op.operands[1], op.operands[0]) if is_plain_store(op) else None


class Interleaving:
    def __init__(self, forms: Forms, boundary: Iterable[SSAValue]) -> None:
        """`boundary` is what comes from the caller and goes back to it."""
        self.forms, self.unit = forms, forms.unit
        self.cached: set[Hashable] = set()
        """The pointers that have a cache, and the loads that use it."""
        self._classes: dict[Hashable, _Class] = {}
        self._foreign: list[_Class] = []
        self._foreign += self._addresses(boundary)
        self._exposed: list[_Class] = []
        self._copies: list[tuple[_Class, _Class]] = []
        for op in self.unit.ops:
            self._describe(op)
        self._outside = _with_contents(self._foreign)
        self._outside |= _with_contents(c.contents() for c in _with_contents(self._exposed))
        ruled_out = self._outside | _with_contents(self._exposed)
        roots = {c.root() for c in self._classes.values()} - ruled_out
        self._sizes = {c: min(c.sizes) for c in roots if len(c.sizes) == 1 and min(c.sizes)}
        while misfits := [c for pair in self._copies for c in self._misfits(*pair)]:
            for misfit in misfits:
                self._sizes.pop(misfit, None)

    def size(self, node: Hashable) -> int:
        """The size of the scalars that it points at if they are interleaved, or else 0."""
        found = self._classes.get(node)
        return self._sizes.get(found.root(), 0) if found else 0

    def form(self, node: Hashable) -> VectorShape:
        form = VectorShape.CACHED if node in self.cached else self.forms[node]
        return VectorShape.INTERLEAVED if form and self.size(node) else form

    def is_private(self, pointer: SSAValue) -> bool:
        """Whether it points at memory that its own lane allocated."""
        return bool(self.forms[pointer]) and self._class(pointer) not in self._outside

    def _misfits(self, *sides: _Class) -> list[_Class]:
        """A copy between layouts goes scalar by scalar, so it must start at one."""
        sizes = {c.root(): self._sizes.get(c.root(), 0) for c in sides}
        if len(set(sizes.values())) == 1:
            return []
        return [c for c, size in sizes.items() if size and (c.grain % size or all(sizes.values()))]

    def _class(self, node: Hashable) -> _Class:
        """A pointer that lanes share is not followed, and counts as foreign unless it is null."""
        if isinstance(node, SSAValue) and not self.forms[node]:
            fresh = _Class()
            if constant_of(node) != 0 and not producer(node, "ub.poison"):
                self._foreign.append(fresh)
            return fresh
        return self._classes.setdefault(node, _Class()).root()

    def _addresses(self, values: Iterable[SSAValue]) -> list[_Class]:
        return [self._class(x) for x in values if is_address(x.type) and self.forms[x]]

    def _describe(self, op: Operation) -> None:
        if (pairs := transfers(op, self.unit)) is not None:
            return self._describe_transfers(op, pairs)
        operands = list(inputs_of(op))
        if not any(self.forms[x] for x in (*operands, *op.results)):
            return None
        is_masked, name = bool(self.forms[op.parent]), canonical_name(op)
        varying = [x for x in operands if self.forms[x]]
        if (access := accessed(op)) and set(varying) <= set(access):
            self._describe_access(*access, is_masked and not op.results)
        elif name in COPIES and not is_masked and not self.forms[op.operands[2]]:
            target, source = map(self._class, op.operands[:2])
            target.contents().unite(source.contents())
            self._copies.append((target, source))
        elif name in _FILLS and varying == [op.operands[_FILLS[name]]] and not is_masked:
            pass
        elif own := self.unit.own_global(op):
            self._class(op.results[0]).unite(self._class(own))
            if own in self.unit.lane_arrays:
                self._foreign.append(self._class(own))
        elif allocation := self.unit.own_allocation(op):
            is_heap = allocation.origin is ObjectKind.HEAP
            if varying or (is_heap and (is_masked or not self.unit.is_standard(op))):
                self._class(op.results[0]).sizes.add(0)
        elif isinstance(self.unit.rule(op), ReleaseRule) and self._frees(op):
            for released in self._addresses(varying) if is_masked else ():
                released.sizes.add(0)
        elif name not in ("arith.cmpi", "memref.dim"):
            self._exposed += self._addresses(operands)
            self._foreign += self._addresses(op.results)
        return None

    def _frees(self, op: Operation) -> bool:
        return self.unit.is_standard(op) and not op.name.startswith("ad.")

    def _describe_transfers(
        self, op: Operation, pairs: Iterable[tuple[Hashable, Hashable]]
    ) -> None:
        for source, target in pairs:
            value = source if isinstance(source, SSAValue) else target
            if isinstance(value, SSAValue) and is_address(value.type) and self.forms[target]:
                self._class(target).unite(self._class(source))
        results = self._addresses(op.results)
        if self.forms.diverges(op):
            for result in results:
                result.root().sizes.add(0)
                self._exposed.append(result.contents())
        if op.name == "llvm.getelementptr" and results:
            offset, terms = displacement(op)
            root = results[0].root()
            root.grain = gcd(root.grain, offset, *(scale for _, scale in terms))

    def _describe_access(self, pointer: SSAValue, value: SSAValue, is_partial: bool) -> None:
        memory, scalar = self._class(pointer), element(value.type)
        is_kept = self.unit.keeps_memrefs and is_memref(pointer.type)
        fits = is_dense(scalar) and not is_kept
        memory.sizes.add(size_of(scalar) if fits else 0)
        if value.type == POINTER:
            memory.contents().unite(self._class(value))
            self._exposed += [memory.contents()] * is_partial
        elif not is_float(value.type):
            self._foreign += [memory.contents(), *self._addresses([value])]
