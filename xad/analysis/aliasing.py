"""Finds the pairs of the caller's objects whose overlap would change a derivative.

    void f(double *a, double *b, double *y) {   // The caller may pass one array as `a` and `b`.
      a[0] *= a[0];
      *y = sin(b[0]);
    }

The points-to analysis gives each argument and each global an object of its own. So it misses a
derivative that goes into memory under one name, `a`, and comes out under another, `b`. This module
finds the pairs for which that could happen. The request then tests at run time whether they do
overlap (`engine/overlaps`).
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import inf
from typing import NamedTuple, cast

from xdsl.ir import Block, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import (
    FLOAT_TYPES,
    Access,
    ConcreteType,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
    overlap,
)
from xad.analysis.overwrites import TypeChain, is_shared, type_chain, types_may_alias
from xad.analysis.provenance import Provenance
from xad.dialects.ops import GEPOp, StoreOp, defining_op
from xad.ir.addresses import displacement

Pair = tuple[MemoryObject, MemoryObject]

_FLOAT_BYTES = 4
"""An untyped value that is shorter than this is taken not to be a float."""


class _AccessKind(NamedTuple):
    """What decides whether an access could hand a derivative to another, besides its time."""

    type: TypeChain
    is_pointer: bool
    """It moves a pointer, and not a float."""
    is_active: bool
    """It is known to move a derivative, or a pointer that has a shadow."""

    def can_feed(self, read: "_AccessKind") -> bool:
        """Returns whether a write of this kind could change the derivative that a read gets.

        One active side is enough, since an inactive write must clear the derivative.
        """
        return (
            self.is_pointer == read.is_pointer
            and (self.is_active or read.is_active)
            and types_may_alias(self.type, read.type)
        )


@dataclass
class _AccessSummary:
    """The accesses to one object that could move a derivative, with the extreme times of each kind.

    The times are those of `execution_order.py`.
    """

    first_write: dict[_AccessKind, float] = field(default_factory=dict)
    last_read: dict[_AccessKind, float] = field(default_factory=dict)

    @property
    def has_floats(self) -> bool:
        return any(not kind.is_pointer for kind in (*self.first_write, *self.last_read))

    def reaches(self, other: "_AccessSummary") -> bool:
        """Returns whether a write here could change the derivative of a later read of `other`."""
        return any(
            write_time < read_time and write.can_feed(read)
            for write, write_time in self.first_write.items()
            for read, read_time in other.last_read.items()
        )


def possible_aliases(facts: Facts) -> list[Pair]:
    """Returns the pairs of objects whose overlap would change the derivative."""
    objects = filter(_can_have_other_name, facts.memory.objects)
    if facts.is_on_device:  # A GPU's variables are in address spaces of their own.
        objects = (object for object in objects if object.origin is not ObjectKind.GLOBAL)
    summaries = {object: _summarise(object, facts) for object in objects}

    def may_be_input(object: MemoryObject, given: MemoryObject) -> bool:
        """Returns whether `object`, found through a global, may be the active argument `given`.

        The global then has the argument's derivative, even if the function only reads the two.
        """
        if given.origin is not ObjectKind.DUP or not is_undeclared(object):
            return False
        summary = summaries[object]
        if given.depth > 0:
            return summary.has_floats and summaries[given].has_floats
        # The argument may also be a global struct, whose pointers lead on to the floats.
        is_read_global = object.origin is ObjectKind.GLOBAL and bool(summary.last_read)
        return summary.has_floats or is_read_global

    def matters(one: MemoryObject, other: MemoryObject) -> bool:
        if may_be_input(one, other):
            return True
        return is_shared(one) and is_shared(other) and summaries[one].reaches(summaries[other])

    return [
        (one, other)
        for one, other in combinations(summaries, 2)
        if not (one.origin is other.origin is ObjectKind.GLOBAL)  # Two variables never overlap.
        if matters(one, other) or matters(other, one)
        if not _are_from_one_pointer(one, other)
        if not (_is_known_alias(one, other, facts) or _is_known_alias(other, one, facts))
    ]


def unsettled(pairs: Sequence[Pair], given: Sequence[Provenance]) -> Iterator[Pair]:
    """Yields the pairs that the arguments at one call site do not show to be apart."""

    def allocation(object: MemoryObject) -> Hashable:
        return given[object.label].allocation if isinstance(object.label, int) else object.label

    for pair in pairs:
        one, other = map(allocation, pair)
        if one is None or other is None or one == other:
            yield pair


def is_undeclared(object: MemoryObject) -> bool:
    """Returns whether the function finds an object in a way that the request says nothing about.

    That is through the variables of its host procedure, or through a global that is declared
    neither inactive nor to have a shadow.
    """
    root = object.root
    if root and root.is_host:
        return True
    if root is None or root.site is None or not isinstance(root.label, str):
        return False
    return root.site.attributes.keys().isdisjoint(("xad_inactive", "xad_shadow"))


def _can_have_other_name(object: MemoryObject) -> bool:
    """Returns whether an object is the caller's memory, at which some other pointer may point."""
    if object.root is None or object.root.label is None or object.origin is ObjectKind.CONSTANT:
        return False
    if object.origin is ObjectKind.GLOBAL and object.site is not None:
        return "xad_confined" not in object.site.attributes  # Its address goes nowhere.
    return True


def _is_known_alias(pointee: MemoryObject, variable: MemoryObject, facts: Facts) -> bool:
    """Returns whether the points-to graph already has a global pointer lead to this variable.

    `pointee` stands for whatever else that pointer may point at. Every access to it then also goes
    to the variable's shadow, so no test is needed.
    """
    has_shadow = variable.origin is ObjectKind.GLOBAL and variable in facts.shadowed
    if pointee.depth != 1 or not has_shadow or not is_undeclared(pointee):
        return False
    return all(variable in facts.memory.targets(access.pointer) for access in pointee.accesses)


def _are_from_one_pointer(one: MemoryObject, other: MemoryObject) -> bool:
    """Returns whether two objects stand for one pointer, as `s[0].p` and `s[i].p` give.

    A load of either gets both objects, so the analysis already carries derivatives between them.
    """
    while one is not other:
        if not (one.holder and other.holder):
            return False
        (one, place), (other, other_place) = one.holder, other.holder
        if not overlap(place, 1, other_place, 1):
            return False
    return True


def _summarise(object: MemoryObject, facts: Facts) -> _AccessSummary:
    summary = _AccessSummary()
    for cell in object.cells.values():
        is_pointer = cell.scalar is ConcreteType.POINTER
        for access in cell.accesses:
            if not (is_pointer or _may_be_float(cell, access, facts)):
                continue
            first, last = _time_span(access, facts)
            kind = _AccessKind(type_chain(access), is_pointer, _is_active(cell, access, facts))
            if cell.writes:
                summary.first_write[kind] = min(first, summary.first_write.get(kind, inf))
            elif is_pointer or cell in facts.useful:
                summary.last_read[kind] = max(last, summary.last_read.get(kind, -inf))
    return summary


def _may_be_float(cell: MemoryLocation, access: Access, facts: Facts) -> bool:
    if cell.scalar in (ConcreteType.BITS, ConcreteType.OUTSIDE):
        is_short = access.value is not None and (access.size or _FLOAT_BYTES) < _FLOAT_BYTES
        return not (is_short or access.value in facts.memory.integers)
    return cell.scalar in FLOAT_TYPES


def _is_active(cell: MemoryLocation, access: Access, facts: Facts) -> bool:
    """Returns whether an access moves a varied float, or a pointer that has a shadow."""
    if cell.scalar is ConcreteType.POINTER:
        return facts.has_shadow_address(cell)
    if not cell.writes:
        return cell in facts.varied
    if access.value is not None:
        return access.value in facts.varied
    sources = (read for read in facts.memory.accesses[access.op] if not read.writes)
    return any(facts.reaches_varied(read.pointer) for read in sources)


def _time_span(access: Access, facts: Facts) -> tuple[float, float]:
    """Returns the first and the last time at which an access may run.

    On a GPU an overlap is an error, so a kernel that works in place, element by element, must not
    be suspected. There the times are those within one thread, or within one iteration if the
    access has the index of a store beside it.
    """
    if not facts.is_on_device:
        return facts.order.span(access.op)
    is_in_place = any(
        isinstance(op, StoreOp) and op.is_plain and _index(op.ptr) == _index(access.pointer)
        for op in cast(Block, access.op.parent).ops
    )
    within = access.op if is_in_place else facts.program.root.body.first_op
    return facts.order.span(access.op, within)


def _index(pointer: SSAValue) -> object:
    """Returns something that is equal for two pointers if they are as far from their bases."""
    gep = defining_op(pointer, GEPOp)
    return displacement(gep) if gep else None
