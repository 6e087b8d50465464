"""Which loads the reverse sweep can do again, because nothing has changed what they read."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from math import inf
from typing import Any, NamedTuple, cast

from xdsl.ir import Operation

from xad.analysis.execution_order import ExecutionOrder
from xad.analysis.memory_model import Access, MemoryLocation, MemoryObject, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.types import contents, is_memref

MOST_WRITES = 24
"""A load is not tested element by element against more writes than this."""
TypeChain = tuple[str, ...]
"""A type for alias analysis, root first. Two may alias if one starts with the other."""


def type_chain(access: Access) -> TypeChain:
    if is_memref(access.pointer.type) and access.value is not None:
        return "memref", str(contents(access.pointer.type))
    return tuple(name.data for name in cast(Any, access.op.attributes.get("xad_tbaa", ())))


def types_may_alias(a: TypeChain, b: TypeChain) -> bool:
    return a[:1] != b[:1] or a[: len(b)] == b[: len(a)]


def is_shared(object: MemoryObject) -> bool:
    """Whether it may be the same memory as another object: two arguments may overlap."""
    if object.origin in (ObjectKind.DUP, ObjectKind.CONST):
        return not object.restrict or object.leaks
    return object.origin is ObjectKind.GLOBAL or object.leaks


def may_overlap(read: Access, write: Access) -> bool:
    if not (read.cells and write.cells) or any(
        write in w.accesses for c in read.cells for w in c.opposite
    ):
        return True
    shared = [
        [cell.object for cell in side.cells if is_shared(cell.object)] for side in (read, write)
    ]
    return types_may_alias(type_chain(read), type_chain(write)) and any(
        not _are_distinct(one, other) for one in shared[0] for other in shared[1]
    )


class ReadSet:
    """`may_overlap`, for many reads at once."""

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
        return bool(self._shared)

    def may_see(self, write: Access) -> bool:
        return not self._written.isdisjoint(write.cells) or any(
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
    def __init__(
        self,
        memory: Memory,
        order: ExecutionOrder,
        can_keep: Callable[[MemoryObject], bool],
        changes_later: Callable[[MemoryObject], bool],
        has_siblings: Callable[[MemoryObject], bool],
        horizon: ReversalScope | None,
        is_final: Callable[[Access, Sequence[Access], Operation | None], bool],
    ) -> None:
        """`can_keep` says whether an object can be made to outlive its release,
        `changes_later` whether it may change between the sweeps, and `has_siblings` whether a
        thread may touch the one that another thread allocated."""
        self._has_siblings, self._is_final = has_siblings, is_final
        self._memory, self._order, self._horizon = memory, order, horizon
        self._start = horizon and horizon.start
        self._can_keep, self._changes_later = can_keep, cache(changes_later)
        self._scope, self._last_write = cache(self._find_scope), cache(self._find_last_write)
        self._is_untouched = cache(self._find_untouched)
        self._stored = {
            o for other in memory.objects for c in other.cells.values() for o in memory.targets(c)
        }
        self._last_shared: dict[TypeChain, dict[MemoryObject | None, float]] = defaultdict(dict)
        self._last_shared[()][None] = self._last(memory.clobbers)
        for object in filter(is_shared, memory.objects):
            for cell in object.cells.values():
                for access in cell.accesses if cell.writes else ():
                    times = self._last_shared[type_chain(access)]
                    times[object] = max(times.get(object, -inf), self._last([access.op]))

    def _last(self, ops: Iterable[Operation], within: Operation | None = None) -> float:
        spans = (self._order.span(op, within or self._start) for op in filter(self._counts, ops))
        return max((last for _, last in spans), default=-inf)

    def _counts(self, op: Operation) -> bool:
        return self._horizon is None or op in self._horizon.ops

    def _find_scope(self, object: MemoryObject) -> Operation | None:
        """The op before whose latest run no write to the object matters."""
        is_own = object.site and self.is_single(object) and self._counts(object.site)
        return object.site if is_own else self._start

    def is_single(self, object: MemoryObject) -> bool:
        """Whether only the memory from the latest run of its allocation can be touched."""
        if not object.is_allocated or object.site is None or self._has_siblings(object):
            return False
        if not (repeaters := self._order.cycles(object.site)):
            return True
        function = self._memory.program.owner[object.site]
        if object in self._stored and not (
            object.origin is ObjectKind.STACK
            and object.site.parent is function.body
            and len(function.sites) == 1
        ):
            return False
        return not any(object in self._memory.targets(a) for r in repeaters for a in r.body.args)

    def _find_last_write(self, cell: MemoryLocation) -> float:
        return self._last((access.op for access in cell.accesses), self._scope(cell.object))

    def is_reloadable(self, load: Access) -> bool:
        objects = (c.object for c in load.cells if c.object.origin is not ObjectKind.CONSTANT)
        return self._is_untouched(load) and all(map(self._can_keep, objects))

    def _find_untouched(self, load: Access) -> bool:
        chain, writes = type_chain(load), dict[Access, None]()
        for cell in load.cells:
            object = cell.object
            if object.origin is ObjectKind.CONSTANT:
                continue
            if self._changes_later(object):
                return False
            first = self._order.span(load.op, self._scope(object))[0]
            since = self._order.span(load.op, self._start)[0]
            if is_shared(object) and self._is_written_by_alias(object, chain, since):
                return False
            # A store may change the type of memory, so types cannot tell it from an earlier load.
            later = (other for other in cell.opposite if self._last_write(other) > first)
            for other in later:
                if len(other.accesses) > MOST_WRITES:
                    return False
                writes |= other.accesses
        if not writes:
            return bool(load.cells)
        scopes = {self._scope(cell.object) for cell in load.cells}
        return self._is_final(load, list(writes), scopes.pop() if len(scopes) == 1 else None)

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
            for written, times in self._last_shared.items()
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
    return set(one.accesses) >= {access for access in other.accesses if access.writes}


def _are_distinct(one: MemoryObject, other: MemoryObject | None) -> bool:
    if other is None or one is other:
        return False
    if one.is_measured and other.is_measured and one.separate_class != other.separate_class:
        return True
    return one.origin is other.origin is ObjectKind.GLOBAL
