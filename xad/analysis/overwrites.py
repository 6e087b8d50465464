"""Finds the loads that are *reloadable*: nothing changes what they read before they are reversed.

    y = a[0] * b[0];   // The reverse sweep needs both factors.
    a[0] = 0;          // So `a[0]` is saved. `b[0]` is loaded again, unless `b` may be `a`.

A write counts if it may run after the load, and may touch the same bytes. The points-to graph shows
which writes to the load's own objects do. But the caller's objects may also overlap each other, and
those are told apart only by their types, by `restrict`, or by the test on entry.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from xdsl.ir import Operation

from xad.analysis.execution_order import ExecutionOrder
from xad.analysis.memory_model import Access, MemoryLocation, MemoryObject, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.types import contents, is_memref
from xad.ir.accesses import tbaa_path

MOST_WRITES = 24
"""A load is not tested element by element against more writes than this."""
TypeChain = tuple[str, ...]
"""A type for alias analysis, root first. Two may alias if one starts with the other."""


def type_chain(access: Access) -> TypeChain:
    """Returns the type that an access is known to have. The empty chain aliases every other."""
    if is_memref(access.pointer.type) and access.value is not None:
        return "memref", str(contents(access.pointer.type))
    return tbaa_path(access.op)


def types_may_alias(a: TypeChain, b: TypeChain) -> bool:
    """Returns whether accesses of two types may meet. Different roots say nothing, as in TBAA."""
    return a[:1] != b[:1] or a[: len(b)] == b[: len(a)]


def is_shared(object: MemoryObject) -> bool:
    """Returns whether an object may be the same memory as another, as two arguments may."""
    if object.origin in (ObjectKind.DUP, ObjectKind.CONST):
        return not object.restrict or object.leaks
    return object.origin is ObjectKind.GLOBAL or object.leaks


def may_overlap(read: Access, write: Access) -> bool:
    """Returns whether two accesses, usually a read and a write, may touch the same bytes."""
    if not (read.cells and write.cells):  # One of them goes through a pointer to unknown memory.
        return True
    if read.writes == write.writes:  # The graph has edges only between a write and a read.
        near = (each for cell in read.cells for each in cell.object.near(cell.place, cell.size))
    else:
        near = (each for cell in read.cells for each in cell.opposite)
    if any(write in cell.accesses for cell in near):
        return True
    if not types_may_alias(type_chain(read), type_chain(write)):
        return False
    read_objects = [cell.object for cell in read.cells if is_shared(cell.object)]
    written_objects = [cell.object for cell in write.cells if is_shared(cell.object)]
    return any(not _are_distinct(one, other) for one in read_objects for other in written_objects)


class ReadSet:
    """Some reads, indexed so that one query tests a write against them all."""

    def __init__(self, reads: Iterable[Access]) -> None:
        self._written: set[MemoryLocation] = set()
        self._shared: set[tuple[TypeChain, MemoryObject]] = set()
        for read in reads:
            for cell in read.cells:
                self._written.update(cell.opposite)
                if is_shared(cell.object):
                    self._shared.add((type_chain(read), cell.object))

    @property
    def are_shared(self) -> bool:
        """Whether any of the reads is of memory that may have another name."""
        return bool(self._shared)

    def may_see(self, write: Access) -> bool:
        """Returns whether any of the reads may touch bytes that a write does."""
        if not self._written.isdisjoint(write.cells):
            return True
        return any(
            types_may_alias(chain, type_chain(write)) and not _are_distinct(object, cell.object)
            for cell in write.cells
            if is_shared(cell.object)
            for chain, object in self._shared
        )


class ReversalScope(NamedTuple):
    """One iteration of a loop that is reversed before the next starts."""

    start: Operation
    ops: Collection[Operation]


class Overwrites:
    """Says which loads are reloadable, in a whole request or in one `ReversalScope`."""

    def __init__(
        self,
        memory: Memory,
        order: ExecutionOrder,
        can_keep: Callable[[MemoryObject], bool],
        changes_later: Callable[[MemoryObject], bool],
        has_siblings: Callable[[MemoryObject], bool],
        scope: ReversalScope | None,
        is_final: Callable[[Access, Sequence[Access], Operation | None], bool],
    ) -> None:
        """The functions answer what depends on other analyses:

        - `can_keep`: whether the freeing of an object can be put off until it has been reloaded.
        - `changes_later`: whether an object may change between the sweeps.
        - `has_siblings`: whether a thread may touch the block that another thread allocated.
        - `is_final`: whether later writes all miss the elements that a load has read.
        """
        self._memory = memory
        self._order = order
        self._can_keep = can_keep
        self._changes_later = cache(changes_later)
        self._has_siblings = has_siblings
        self._is_final = is_final
        self._scope = scope
        self._start = scope.start if scope else None
        self._birth = cache(self._find_birth)
        self._last_write = cache(self._find_last_write)
        self._is_untouched = cache(self._find_untouched)
        cells = (cell for object in memory.objects for cell in object.cells.values())
        self._stored = {target for cell in cells for target in memory.targets(cell)}
        """The objects to which a pointer is kept in memory."""
        self._last_shared_writes = self._find_last_shared_writes()

    def _find_last_shared_writes(self) -> dict[TypeChain, dict[MemoryObject | None, float]]:
        """Returns, for each type, the time of the last write of it to each shared object.

        The object None stands for all that unknown code may write.
        """
        found: dict[TypeChain, dict[MemoryObject | None, float]] = defaultdict(dict)
        found[()][None] = self._last_time(self._memory.clobbers)
        for object in filter(is_shared, self._memory.objects):
            for write in (access for access in object.accesses if access.writes):
                times = found[type_chain(write)]
                times[object] = max(times.get(object, -inf), self._last_time([write.op]))
        return found

    def _last_time(self, ops: Iterable[Operation], within: Operation | None = None) -> float:
        """Returns the last time at which one of these ops runs, during one run of `within`."""
        spans = (self._order.span(op, within or self._start) for op in ops if self._is_in_scope(op))
        return max((last for _, last in spans), default=-inf)

    def _is_in_scope(self, op: Operation) -> bool:
        return self._scope is None or op in self._scope.ops

    def _find_birth(self, object: MemoryObject) -> Operation | None:
        """Returns the op, if any, after whose next run a write can no longer spoil a load.

        That is the object's allocation if each run gives a new block, or else the scope's start.
        """
        site = object.site
        is_renewed = site is not None and self.is_single(object) and self._is_in_scope(site)
        return site if is_renewed else self._start

    def is_single(self, object: MemoryObject) -> bool:
        """Returns whether only the block from the latest run of an allocation can be touched."""
        site = object.site
        if not object.is_allocated or site is None or self._has_siblings(object):
            return False
        cycles = self._order.cycles(site)
        if not cycles:
            return True
        # An older block could be reached through memory, unless it went with its stack frame,
        function = self._memory.program.owner[site]
        is_local = object.origin is ObjectKind.STACK and site.parent is function.body
        if object in self._stored and not (is_local and len(function.sites) == 1):
            return False
        # or through a value that a loop carries or that a recursive call is passed.
        carried = (argument for cycle in cycles for argument in cycle.body.args)
        return not any(object in self._memory.targets(argument) for argument in carried)

    def _find_last_write(self, cell: MemoryLocation) -> float:
        return self._last_time((access.op for access in cell.accesses), self._birth(cell.object))

    def is_reloadable(self, load: Access) -> bool:
        """Returns whether a load's memory will still be there, unchanged, when it is reversed."""
        objects = (cell.object for cell in load.cells)
        variable = (object for object in objects if object.origin is not ObjectKind.CONSTANT)
        return self._is_untouched(load) and all(map(self._can_keep, variable))

    def _find_untouched(self, load: Access) -> bool:
        """Returns whether nothing overwrites what a load has read."""
        chain = type_chain(load)
        later_writes = dict[Access, None]()
        for cell in load.cells:
            object = cell.object
            if object.origin is ObjectKind.CONSTANT:
                continue
            if self._changes_later(object):
                return False
            first_in_scope, _ = self._order.span(load.op, self._start)
            if is_shared(object) and self._is_written_by_alias(object, chain, first_in_scope):
                return False
            first, _ = self._order.span(load.op, self._birth(object))
            # A store may change the type of memory, so types cannot tell it from an earlier load.
            for written in cell.opposite:
                if self._last_write(written) > first:
                    if len(written.accesses) > MOST_WRITES:
                        return False
                    later_writes |= {x: None for x in written.accesses if self._is_in_scope(x.op)}
        if not later_writes:
            return bool(load.cells)  # With no cell, it is not known what it reads.
        births = {self._birth(cell.object) for cell in load.cells}
        return self._is_final(load, list(later_writes), births.pop() if len(births) == 1 else None)

    def is_constant(self, load: Access) -> bool:
        """Returns whether nothing in the request writes to what a load reads."""
        chain = type_chain(load)
        for cell in load.cells:
            object = cell.object
            if object.origin is ObjectKind.CONSTANT:
                continue
            if object.is_allocated or self._changes_later(object):
                return False
            if any(write.accesses for write in cell.opposite):
                return False
            if is_shared(object) and self._is_written_by_alias(object, chain, -inf):
                return False
        return bool(load.cells)

    def _is_written_by_alias(self, object: MemoryObject, chain: TypeChain, since: float) -> bool:
        """Returns whether an object may be written, after a time, by way of another name."""
        return any(
            time > since and not _are_distinct(object, other)
            for written, times in self._last_shared_writes.items()
            if types_may_alias(chain, written)
            for other, time in times.items()
            if not _are_told_apart_by_cells(object, other)
        )


def _are_told_apart_by_cells(one: MemoryObject, other: MemoryObject | None) -> bool:
    """Returns whether the points-to graph has every overlap between accesses to these two.

    An object that is not measured may stand for many blocks, which may overlap at any offset.
    """
    if one is other:
        return one.label is not None or one.is_measured
    return (
        other is not None
        and one.is_measured
        and one.separate_class == other.separate_class
        and _share_accesses(one, other)
    )


def _share_accesses(one: MemoryObject, other: MemoryObject) -> bool:
    """Returns whether each write to `other` is also an access to `one`."""
    return set(one.accesses) >= {access for access in other.accesses if access.writes}


def _are_distinct(one: MemoryObject, other: MemoryObject | None) -> bool:
    """Returns whether two shared objects are known not to overlap."""
    if other is None or one is other:
        return False
    if one.is_measured and other.is_measured and one.separate_class != other.separate_class:
        return True
    return one.origin is other.origin is ObjectKind.GLOBAL
