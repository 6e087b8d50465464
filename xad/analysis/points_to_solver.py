"""The solver of the points-to analysis, which is inclusion-based (Andersen's) and field-sensitive.

It pushes each pointer's targets along the `derive` edges until nothing changes. A *watcher* is
called for each target that a node gains, and may add edges in turn. That is how a load finds its
cells. A new cell is connected at once to the cells and the block copies that it overlaps.

The solver counts its steps, and `coarsening.py` says what to merge when they exceed its budget.
`points_to.py` builds on this file, and describes programs in these terms.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator
from functools import cache, partial
from math import gcd, inf
from typing import cast

from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.call_graph import CallGraph, CallGraphNode
from xad.analysis.memory_model import (
    ANYWHERE,
    DEEPEST_POINTEE,
    FLOAT_TYPES,
    Access,
    ConcreteType,
    Copy,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
    Size,
    StridedOffset,
    declared_type,
    overlap,
)
from xad.dialects.types import (
    bits,
    is_float,
    is_pointer,
    leaves,
)
from xad.graphs import reachable
from xad.ir.addresses import descriptors_in

Node = Hashable
"""A value, a cell, or anything else that a rule routes data through."""
Targets = dict[MemoryObject, StridedOffset]
Watcher = Callable[[MemoryObject, StridedOffset], object]
CalleeWatcher = Callable[[Operation], None]

_NOWHERE: Targets = {}
_ALWAYS_APART = 2
"""Up to this many pointers from an argument, each way leads to an object of its own."""
_MOST_POINTEES = 64
_AT_START = StridedOffset()


def can_be_address(type: Attribute) -> bool:
    """Returns whether a value of this type has a pointer, or an integer wide enough for one."""
    return any(is_pointer(t) or (not is_float(t) and _is_wide(t)) for t in leaves(type))


def _is_wide(type: Attribute) -> bool:
    return not hasattr(type, "bitwidth") or bits(type) >= 64


class PointsToSolver:
    """A graph of values and cells, with the targets that have been found for each so far."""

    def __init__(self, program: CallGraph, overlapping: Collection[int | str | None]) -> None:
        self.program = program
        self.overlapping = overlapping
        """The labels of the arguments and globals that may be other names for the same memory.
        They are analysed as if each came with a shadow."""
        self.objects: list[MemoryObject] = []
        self.successors: dict[Node, list[Node]] = defaultdict(list)
        """Where a float in each node can have an effect."""
        self.float_arrays: dict[MemoryObject, ConcreteType] = {}
        """The caller's memory that the function's parameters declare to hold floats."""
        self.inputs: list[Node] = []
        self.outputs: list[Node] = []
        self._points: dict[Node, Targets] = {}
        self._edges: dict[Node, list[tuple[Node, int, int]]] = defaultdict(list)
        self._watchers: dict[Node, list[Watcher]] = defaultdict(list)
        self._changed: dict[tuple[Node, MemoryObject], None] = {}
        """The solver's worklist."""
        self._pointee_counts = Counter[MemoryObject]()
        self._named: dict[Hashable, MemoryObject] = {}
        """The objects that are made once for a key: a symbol, a pointee, or a primal's zone."""
        self._copied: set[tuple[MemoryLocation, MemoryLocation]] = set()
        self._callers: dict[MemoryObject, dict[CalleeWatcher, None]] = defaultdict(dict)
        """The watchers of the calls that may go to each function."""

        self.is_stale = False
        """Whether objects were merged or folded on the way, so that it must be built again."""
        self._coarsening = program.coarsening
        self._most_targets = self._coarsening.most_targets
        self._steps = 0
        self._budget = self._coarsening.budget(len(program.owner))
        self._postponed: list[Callable[[], None]] = []
        """Work that came up when the budget had run out."""
        self._crowded: dict[Node, None] = {}
        """The nodes that may have too many targets."""
        self._pointers: dict[MemoryObject, list[Node]] = defaultdict(list)
        """The nodes that point at each object."""
        self._puns: list[tuple[MemoryLocation, MemoryLocation]] = []
        """The overlapping cells of different types that have no edge for floats so far."""
        self._handovers: list[tuple[MemoryLocation, MemoryLocation]] = []
        """The overlapping cells that have no edge for addresses so far."""
        self._merged_into: dict[MemoryObject, MemoryObject] = {}

        self.unknown = self.new_object(ObjectKind.CONST)
        """Whatever unknown code may hand out a pointer to."""
        self.text = self.new_object(ObjectKind.CONST)
        """A library's characters. Whatever seems to be written there, no float or address is."""

    def targets(self, node: Node) -> Targets:
        """Returns the objects that a node may point at, each with the offsets in it."""
        return self._points.get(node, _NOWHERE)

    def pointees(self, object: MemoryObject) -> Iterator[MemoryObject]:
        """Yields the objects that the pointers stored in `object` may point at."""
        return (pointee for cell in object.cells.values() for pointee in self.targets(cell))

    def is_blurred(self, object: MemoryObject) -> bool:
        """Returns whether so many accesses seem to reach an object that it has lost its fields.

        That is so for whatever a pool of `void *` leads to. Those accesses are safe to assume, but
        are no evidence of what the program does with the object.
        """
        return object.key in self._coarsening.folded

    # Edges

    def compute(self, source: Node, target: Node) -> None:
        """Records that `target` is computed from the float in `source`."""
        self.successors[source].append(target)

    def derive(self, source: Node, target: Node, offset: int = 0, stride: int = 0) -> None:
        """Records that `target` is `source` plus `offset` and any multiple of `stride`."""
        self._edges[source].append((target, offset, stride))
        for object, place in list(self.targets(source).items()):
            self.point(target, object, place.moved(offset, stride))

    def _flow(self, source: Node, target: Node) -> None:
        """Adds an edge for floats, and one for addresses if the types have room for one."""
        self.compute(source, target)
        if all(can_be_address(n.type) for n in (source, target) if isinstance(n, SSAValue)):
            self.derive(source, target)

    def point(self, node: Node, object: MemoryObject, place: StridedOffset = _AT_START) -> None:
        """Records that a node may point at `place` in `object`."""
        targets = self._points.setdefault(node, {})
        known = targets.get(object)
        if known is place:  # This is the usual case, and the solver's hottest path.
            return
        if known is not None:
            place = known.joined(place)
            if place is known:
                return
        elif object in self._merged_into:
            return self.point(node, self._merged_into[object], place)
        else:
            self._pointers[object].append(node)
            if len(targets) >= self._most_targets:
                self._crowded[node] = None
        targets[object] = place
        self._changed[node, object] = None
        self._steps += 1

    def watch(self, node: Node, watcher: Watcher) -> None:
        """Calls `watcher` for everything that `node` is found to point at, maybe more than once."""
        self._watchers[node].append(watcher)
        for object, place in list(self.targets(node).items()):
            watcher(object, place)

    def watch_callees(self, pointer: Node, watcher: CalleeWatcher) -> None:
        """Calls `watcher` for each function that `pointer` may point at, maybe more than once."""

        def reach(object: MemoryObject, _: StridedOffset) -> None:
            if object.functions and watcher not in self._callers[object]:
                self._callers[object][watcher] = None
                for function in object.functions:
                    watcher(function)

        self.watch(pointer, reach)

    # Propagation

    def _step(self) -> bool:
        """Does some of the work that is pending, and returns whether there was any."""
        if self._changed:
            self._propagate()
        elif self._postponed:
            self._postponed.pop()()
            self._keep_within_budget()
        else:
            return False
        return True

    def _propagate(self) -> None:
        """Passes on what has changed since the last time."""
        changed = self._changed
        self._changed = {}
        for node, object in changed:
            place = self._points[node].get(object)
            if place is None:  # It has been merged into another since.
                continue
            for target, offset, stride in self._edges.get(node, ()):
                self.point(
                    target, object, place.moved(offset, stride) if offset or stride else place
                )
            for watcher in list(self._watchers.get(node, ())):
                watcher(object, place)
            self._keep_within_budget()

    def _keep_within_budget(self) -> None:
        """Coarsens the graph as far as is due. No watcher may be running."""
        if self._steps > self._budget:
            self._budget = self._coarsening.budget(len(self.program.owner))  # It may have grown.
        if self._steps > self._budget:
            self._coarsening.advance()
            self._most_targets = self._coarsening.most_targets
            self._steps = 0
            self._budget = self._coarsening.budget(len(self.program.owner))
            self._crowded = dict.fromkeys(self._points)
        while self._crowded:
            targets = self._points[self._crowded.popitem()[0]]
            if len(targets) > self._most_targets:
                for crowd in self._coarsening.crowds(targets):
                    kept, *others = self._coarsening.merge(crowd, self.objects)
                    for other in others:
                        self._merge(other, kept)

    def _merge(self, old: MemoryObject, new: MemoryObject) -> None:
        """Points at `new` all that pointed at `old`, whose accesses then find their way there."""
        self.is_stale = True
        self._merged_into[old] = new
        self.objects.remove(old)
        for node in self._pointers.pop(old, ()):
            self.point(node, new, self._points[node].pop(old))
        for cell in list(old.cells.values()):
            self._edges.pop(cell, None)
            if cell.writes and self.targets(cell):  # It may be an initial value, with no access.
                self.derive(cell, self._cell(new, cell.place, cell.size, cell.scalar, True))
        new.functions += old.functions
        for watcher in list(self._callers.get(new, ())):
            for function in old.functions:
                watcher(function)

    def equal_copies(self) -> Iterator[list[CallGraphNode]]:
        """Yields groups of copies of one function that merging has left with the same arguments."""
        merged = set(self._merged_into.values())
        groups = defaultdict[Hashable, list[CallGraphNode]](list)
        for function in self.program.functions[1:]:
            given = [frozenset(self.targets(parameter).items()) for parameter in function.body.args]
            behind = reachable((o for targets in given for o, _ in targets), self.pointees)
            if not merged.isdisjoint(behind):
                groups[function.kind, *given].append(function)
        return (group for group in groups.values() if len(group) > 1)

    # Objects

    def new_object(
        self, origin: ObjectKind, site: Operation | None = None, label: int | str | None = None
    ) -> MemoryObject:
        """Returns a new object. If it is from outside the request, it is exposed to the caller."""
        object = MemoryObject(origin, site, label=label, path="" if label is None else repr(label))
        object.key = site if label is None else label
        is_given = origin is ObjectKind.DUP or object.has_declared_shadow
        object.comes_with_shadow = is_given or label in self.overlapping
        self.objects.append(object)
        if origin in (ObjectKind.DUP, ObjectKind.CONST, ObjectKind.GLOBAL):
            object.root = object
            self.expose(object, object.comes_with_shadow)
        if object.comes_with_shadow:
            self.inputs.append(self._cell(object, ANYWHERE, None, ConcreteType.OUTSIDE, True))
        return object

    def expose(self, object: MemoryObject, with_shadow: bool) -> None:
        """Records that the caller can read `object` afterwards, and so whatever it points at."""
        is_known = object.has_visible_shadow if with_shadow else object.escapes
        if is_known:
            return
        if with_shadow and not object.is_allocated and not object.comes_with_shadow:
            return
        object.escapes = True
        object.has_visible_shadow = with_shadow
        everything = self._cell(object, ANYWHERE, None, ConcreteType.OUTSIDE, False)
        if with_shadow:
            self.outputs.append(everything)
        self.watch(everything, lambda inner, _: self.expose(inner, with_shadow))

    def _pointee(self, object: MemoryObject, place: StridedOffset) -> MemoryObject:
        """Returns what a pointer that was in `object` before the request points at."""
        root = cast(MemoryObject, object.root)
        if root is self.unknown:
            return root
        around, depth = object, object.depth + 1
        if (object.key, place, depth) not in self._named and self._may_recur(object, place):
            # The holders are merged, so that a list or a tree comes to an end.
            around, depth = root, DEEPEST_POINTEE
        key = around.key, place, depth
        path = f"{around.path}/{depth}:{place.offset}+{place.stride}"
        origin = ObjectKind.CONST
        if root.comes_with_shadow:
            origin = ObjectKind.DUP
        elif object.site and not place.stride and place.offset in descriptors_in(object.site):
            origin = ObjectKind.ALLOCATABLE
        if depth >= self._coarsening.merged_depth(root) and origin is not ObjectKind.ALLOCATABLE:
            key, path, depth = (root.key, "merged"), f"{root.path}/merged", DEEPEST_POINTEE
        if key not in self._named:
            pointee = self._named[key] = self.new_object(origin)
            # Any pointer from outside may point into an allocatable.
            pointee.leaks = origin is ObjectKind.ALLOCATABLE
            pointee.key = key
            pointee.root = root
            pointee.depth = depth
            pointee.holder = object, place
            pointee.path = path
            self._pointee_counts[root] += 1
        return self._named[key]

    def _may_recur(self, holder: MemoryObject, place: StridedOffset) -> bool:
        """Returns whether a pointer seems to be a link of a list or a tree.

        That is so if the way to it has been through the same field, or is one of too many.
        """
        if holder.depth < _ALWAYS_APART:
            return False
        is_crowded = self._pointee_counts[cast(MemoryObject, holder.root)] >= _MOST_POINTEES
        if is_crowded or holder.depth + 1 >= DEEPEST_POINTEE:
            return True
        while holder.holder and not place.stride:
            holder, earlier = holder.holder
            if earlier == place:
                return True
        return False

    # Cells

    def _cell(
        self,
        object: MemoryObject,
        place: StridedOffset,
        size: Size,
        scalar: ConcreteType,
        writes: bool,
    ) -> MemoryLocation:
        """Returns the cell of this shape. A new one is connected to all that it overlaps."""
        if self._coarsening.folded and object.key in self._coarsening.folded:
            place = place.moved(0, 8)
        if cell := object.cells.get((place, size, scalar, writes)):
            return cell
        if self._coarsening.should_fold(object):
            self._coarsening.folded.add(object.key)
            self.is_stale = True
        cell = MemoryLocation(object, place, size, scalar, writes)
        others = [other for other in object.near(place, size) if other.writes != writes]
        object.add_cell(cell)
        if writes:
            for read in others:
                self._connect(cell, read)
            return cell
        for write in others:
            self._connect(write, cell)
        for copy, start in list(object.copies):
            if overlap(start, copy.target.size, place, size):
                self._read_through(cell, copy, start)
        # The objects behind the caller's pointers are made only as the program reads them.
        is_load = size is not None and scalar is not ConcreteType.OUTSIDE
        if object.root and is_load and _holds_address(cell):
            pointee = self._pointee(object, place)
            self.point(self._cell(object, place, size, ConcreteType.OUTSIDE, True), pointee)
        return cell

    def _attach(self, cell: MemoryLocation, access: Access) -> bool:
        """Puts an access in a cell, and returns whether it is new there."""
        if access in cell.accesses:
            return False
        cell.accesses[access] = None
        access.cells.append(cell)
        self._steps += 1
        return True

    def _read_through(self, read: MemoryLocation, copy: Copy, start: StridedOffset) -> None:
        """Makes a read of a copy's target a read of its source too."""

        def reach(object: MemoryObject, origin: StridedOffset) -> None:
            if object.origin is ObjectKind.FUNCTION or read.object.root is self.text:
                return
            scalar = read.scalar
            # Any number of the caller's floats are just that, however the copy seems to be read.
            if (
                copy.target.size is None
                and _holds_address(read)
                and scalar is not ConcreteType.OUTSIDE
            ):
                scalar = self.float_arrays.get(object, scalar)
            for place, size in _copied_from(read, start, origin, copy.target.size):
                cell = self._cell(object, place, size, scalar, False)
                cell.precision = max(cell.precision, min(read.precision, cell.place.stride or inf))
                self._attach(cell, copy.source)
                if cell is not read and (cell, read) not in self._copied:
                    self._copied.add((cell, read))
                    self._steps += 1
                    self.compute(cell, read)
                    self._pass_addresses(cell, read)

        if self._steps > self._budget:  # Each read that this adds may meet further copies.
            self._postponed.append(partial(self._read_through, read, copy, start))
        elif read.object not in self._merged_into:
            self.watch(copy.source.pointer, reach)

    def _connect(self, write: MemoryLocation, read: MemoryLocation) -> None:
        write.opposite.append(read)
        read.opposite.append(write)
        self._steps += 1
        if read.object.root is self.text:
            return
        if self._coarsening.has_begun and _are_unrelated_fields(write, read):
            self._puns.append((write, read))
        elif _carries_float(write, read):
            self.compute(write, read)
        if _carries_address(write, read):
            self._pass_addresses(write, read)

    def _pass_addresses(self, write: MemoryLocation, read: MemoryLocation) -> None:
        if self._is_doubtful_handover(write, read):
            self._handovers.append((write, read))
        else:
            self.derive(write, read)

    def _is_doubtful_handover(self, write: MemoryLocation, read: MemoryLocation) -> bool:
        """Returns whether a pointer seems to pass to or from the caller in an array of floats.

        Once such an array is kept in a `void *` among merged objects, every store seems to reach
        it. All the request's memory would then seem to be the caller's.
        """
        is_callers = ConcreteType.OUTSIDE in (write.scalar, read.scalar)
        return is_callers and self._coarsening.has_begun and read.object in self.float_arrays

    def _connect_handovers(self) -> bool:
        """Lets addresses through the arrays of floats in which some access certainly has one.

        Returns whether there was such an array.
        """

        @cache
        def has_pointers(array: MemoryObject) -> bool:
            cells = (cell for cell in array.cells.values() if cell.scalar is ConcreteType.POINTER)
            return any(len(self.targets(x.pointer)) == 1 for cell in cells for x in cell.accesses)

        due = [pair for pair in self._handovers if has_pointers(pair[1].object)]
        self._handovers = [pair for pair in self._handovers if not has_pointers(pair[1].object)]
        for write, read in due:
            self.derive(write, read)
        return bool(due)

    def _connect_puns(self) -> None:
        """Lets floats pass between the cells that were left apart, unless the source declares all
        their accesses to have their types. A union's members and a copied struct's have none."""

        def is_undeclared(access: Access) -> bool:
            return access.value is not None and declared_type(access.op) is not access.scalar

        sources = defaultdict[MemoryLocation, list[MemoryLocation]](list)
        for source, read in self._copied:
            sources[read].append(source)
        cells = (cell for object in self.objects for cell in object.cells.values())
        undeclared = (c for c in cells if not c.accesses or any(map(is_undeclared, c.accesses)))
        punning = reachable(undeclared, sources.__getitem__)
        puns, self._puns = self._puns, []
        for write, read in puns:
            if write not in punning and read not in punning:
                self._puns.append((write, read))
            elif _carries_float(write, read):
                self.compute(write, read)


def _are_unrelated_fields(write: MemoryLocation, read: MemoryLocation) -> bool:
    """Returns whether two cells seem to overlap only because their offsets are lost, as in a pool.

    One has floats, and the other pointers or integers.
    """
    others = {write.scalar, read.scalar} - FLOAT_TYPES.keys()
    is_mixed = write.scalar is not read.scalar and others in _NOT_FLOATS
    return is_mixed and write.place.stride == read.place.stride == 1


_NOT_FLOATS = ({ConcreteType.POINTER}, {ConcreteType.INTEGER})


def _carries_float(write: MemoryLocation, read: MemoryLocation) -> bool:
    """Returns whether a float can pass between two overlapping cells, going by their types."""
    scalars = {write.scalar, read.scalar}
    if ConcreteType.POINTER not in scalars:
        return scalars != {ConcreteType.OUTSIDE, ConcreteType.INTEGER}
    # A union may be copied as its pointer while it holds its float. They start at the same place.
    if not scalars.isdisjoint(FLOAT_TYPES):
        return write.place == read.place
    return ConcreteType.INTEGER not in scalars and read.scalar is not ConcreteType.OUTSIDE


def _carries_address(write: MemoryLocation, read: MemoryLocation) -> bool:
    """Returns whether an address can pass between two overlapping cells."""
    # A union may also be copied as its double while it holds its pointer.
    is_union = write.place == read.place and write.place.stride != 1
    return all(
        _holds_address(cell) or (is_union and cell.scalar is ConcreteType.F64)
        for cell in (write, read)
    )


def _holds_address(cell: MemoryLocation) -> bool:
    return cell.scalar not in FLOAT_TYPES and (cell.size is None or cell.size >= 8)


def _copied_from(
    read: MemoryLocation, target: StridedOffset, source: StridedOffset, length: Size
) -> Iterator[tuple[StridedOffset, Size]]:
    """Yields the bytes of a copy's source that end up under `read`."""
    stride = gcd(read.place.stride, target.stride)
    first = read.place.offset - target.offset
    if read.size is None:
        yield source, length
    elif length is not None and (not stride or length <= 8 * stride):
        # The read meets the copy in few places, so each is taken by itself.
        lowest = (first + read.size - 1) % stride - read.size + 1 if stride else first
        for start in range(lowest, length, stride or length + read.size):
            low, high = max(start, 0), min(start + read.size, length)
            yield source.moved(low), high - low
    else:
        # Folding by the distance moved keeps a cycle of copies from walking on for ever.
        yield source.moved(first, stride or abs(source.offset - target.offset)), read.size
