"""The caller's memory may have two names: two arguments, say, or an argument and a global.

The memory analysis gives each name an object of its own, and so misses a derivative that goes in
under one name and comes out under another. This finds the pairs of objects for which that could
happen. The request then tests at run time whether they do overlap.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import inf
from typing import cast

from xdsl.ir import Block, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import (
    FLOAT_TYPES,
    Access,
    ConcreteType,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
)
from xad.analysis.overwrites import TypeChain, is_shared, type_chain, types_may_alias
from xad.analysis.provenance import Provenance
from xad.dialects.op_info import is_plain_store, producer
from xad.ir.addresses import displacement

Pair = tuple[MemoryObject, MemoryObject]


@dataclass
class _Traffic:
    """The accesses under one name that could move a derivative, grouped by their kind.

    A kind is a type, whether it is that of a pointer, and whether a derivative is known to move.
    """

    first_write: dict[tuple[TypeChain, bool, bool], float] = field(default_factory=dict)
    last_read: dict[tuple[TypeChain, bool, bool], float] = field(default_factory=dict)

    @property
    def has_floats(self) -> bool:
        return any(not is_pointer for _, is_pointer, _ in (*self.first_write, *self.last_read))

    def reaches(self, other: "_Traffic") -> bool:
        """Whether a write here could change the derivative of a later read there."""
        return any(
            write_time < read_time
            and writes_pointer == reads_pointer
            and (writes_active or reads_active)
            and types_may_alias(write_type, read_type)
            for (write_type, writes_pointer, writes_active), write_time in self.first_write.items()
            for (read_type, reads_pointer, reads_active), read_time in other.last_read.items()
        )


def is_undeclared(object: MemoryObject) -> bool:
    """Whether the function finds it through a global or its host, of which no request speaks."""
    root = object.root
    if root and root.is_host:
        return True
    if root is None or root.site is None or not isinstance(root.label, str):
        return False
    return root.site.attributes.keys().isdisjoint(("xad_inactive", "xad_shadow"))


def _can_have_other_name(object: MemoryObject) -> bool:
    if object.root is None or object.root.label is None or object.origin is ObjectKind.CONSTANT:
        return False
    return object.origin is not ObjectKind.GLOBAL or not (
        object.site and "xad_confined" in object.site.attributes
    )


def _may_be_float(cell: MemoryLocation, access: Access, facts: Facts) -> bool:
    if cell.scalar in (ConcreteType.BITS, ConcreteType.OUTSIDE):
        is_short = access.value is not None and (access.size or 4) < 4
        return not (is_short or access.value in facts.memory.integers)
    return cell.scalar in FLOAT_TYPES


def _is_varied(write: Access, facts: Facts) -> bool:
    if write.value is not None:
        return write.value in facts.varied
    sources = (read for read in facts.memory.accesses[write.op] if not read.writes)
    return any(facts.reaches_varied(read.pointer) for read in sources)


def _span(access: Access, facts: Facts) -> tuple[float, float]:
    """The first and the last time of an access, among those of one thread on a GPU.

    An overlap is an error there, so a kernel that works in place, element by element, must pass.
    """
    if not facts.is_on_device:
        return facts.order.span(access.op)
    is_in_place = any(
        is_plain_store(op) and _index(op.operands[1]) == _index(access.pointer)
        for op in cast(Block, access.op.parent).ops
    )
    return facts.order.span(
        access.op, access.op if is_in_place else facts.program.root.body.first_op
    )


def _index(pointer: SSAValue) -> object:
    gep = producer(pointer, "llvm.getelementptr")
    return displacement(gep) if gep else None


def _traffic(object: MemoryObject, facts: Facts) -> _Traffic:
    found = _Traffic()
    for cell in object.cells.values():
        is_pointer = cell.scalar is ConcreteType.POINTER
        for access in cell.accesses:
            if not (is_pointer or _may_be_float(cell, access, facts)):
                continue
            first, last = _span(access, facts)
            if cell.writes:
                is_active = (
                    facts.has_shadow_address(cell) if is_pointer else _is_varied(access, facts)
                )
                kind = type_chain(access), is_pointer, is_active
                found.first_write[kind] = min(first, found.first_write.get(kind, inf))
            elif is_pointer or cell in facts.useful:
                is_active = facts.has_shadow_address(cell) if is_pointer else cell in facts.varied
                kind = type_chain(access), is_pointer, is_active
                found.last_read[kind] = max(last, found.last_read.get(kind, -inf))
    return found


def _is_followed(holder: MemoryObject, variable: MemoryObject, facts: Facts) -> bool:
    """Whether the analysis already has a global pointer lead to this variable and its shadow."""
    if (
        holder.depth != 1
        or variable.origin is not ObjectKind.GLOBAL
        or variable not in facts.shadowed
    ):
        return False
    accesses = (access for cell in holder.cells.values() for access in cell.accesses)
    return is_undeclared(holder) and all(
        variable in facts.memory.targets(a.pointer) for a in accesses
    )


def possible_aliases(facts: Facts) -> list[Pair]:
    """The pairs of objects whose overlap would change the derivative."""
    names = filter(_can_have_other_name, facts.memory.objects)
    if facts.is_on_device:  # Its variables are in address spaces of their own.
        names = (name for name in names if name.origin is not ObjectKind.GLOBAL)
    traffic = {name: _traffic(name, facts) for name in names}

    def matters(one: MemoryObject, other: MemoryObject) -> bool:
        # A global is the argument that points at it, even if the function only reads the two.
        is_input = other.origin is ObjectKind.DUP and (not other.depth or traffic[other].has_floats)
        if is_input and is_undeclared(one):
            leads_on = not other.depth and bool(traffic[one].last_read)
            if traffic[one].has_floats or (leads_on and one.origin is ObjectKind.GLOBAL):
                return True
        return is_shared(one) and is_shared(other) and traffic[one].reaches(traffic[other])

    return [
        (one, other)
        for one, other in combinations(traffic, 2)
        if not (one.origin is other.origin is ObjectKind.GLOBAL)
        if matters(one, other) or matters(other, one)
        if not (_is_followed(one, other, facts) or _is_followed(other, one, facts))
    ]


def unsettled(pairs: Sequence[Pair], given: Sequence[Provenance]) -> Iterator[Pair]:
    """Those pairs that the arguments at one call site do not show to be apart."""

    def allocation(object: MemoryObject) -> object:
        return given[object.label].allocation if isinstance(object.label, int) else object.label

    for pair in pairs:
        one, other = map(allocation, pair)
        if one is None or other is None or one == other:
            yield pair
