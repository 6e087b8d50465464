"""Points-to analysis: one graph of where data and pointers can flow, field by field and across
functions.

Rules describe their ops with the public methods of `Memory`. An inclusion-based (Andersen) solver
then finds what each pointer may point at, and connects each write to the reads that overlap it:

    p = malloc(16);   // memory.allocate: p points at a new object.
    q = p + 1;        // memory.derive: q points 8 bytes into it.
    *q = x;           // memory.access: x flows to a write cell at offset 8,
    y = p[1];         // and from there through a read cell to y.

The graph ignores the order of ops. It has two kinds of edge: `compute` edges carry floats, and
`derive` edges carry addresses. Activity, overwriting and the types of bytes are all read off it.
`coarsening.py` keeps its size in proportion to the program's.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, partial, reduce
from itertools import takewhile
from math import gcd, inf
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.call_graph import CallGraph, CallGraphNode
from xad.analysis.coarsening import is_initialised_elsewhere
from xad.analysis.effects import Effect, effect_of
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
from xad.dialects.functions import is_function
from xad.dialects.ops import LLVMGlobalOp, StoreOp
from xad.dialects.types import (
    POINTER,
    bits,
    holds_float,
    holds_pointer,
    is_float,
    is_pointer,
    leaves,
)
from xad.graphs import reachable
from xad.ir.addresses import alternatives, descriptors_in, initial_addresses

Node = Hashable
"""A value, a cell, or anything else that a rule routes data through."""
Targets = dict[MemoryObject, StridedOffset]
Watcher = Callable[[MemoryObject, StridedOffset], object]
CalleeWatcher = Callable[[Operation], None]
_Case = tuple[Operation, Callable[[SSAValue], bool], Callable[[], None]]

_NOWHERE: Targets = {}


def can_be_address(type: Attribute) -> bool:
    """Returns whether a value of this type has a pointer, or an integer wide enough for one."""
    return any(is_pointer(t) or (not is_float(t) and _is_wide(t)) for t in leaves(type))


def _is_wide(type: Attribute) -> bool:
    return not hasattr(type, "bitwidth") or bits(type) >= 64


_AT_START = StridedOffset()


class Memory:
    """The points-to graph of one request, and the other facts that rules record as they build
    it."""

    def __init__(
        self,
        program: CallGraph,
        describe: Callable[[Operation, "Memory"], None],
        overlapping: Collection[int | str | None] = (),
    ) -> None:
        """`describe` adds one op to the graph. It is called for each op that `solve` reaches."""
        self.program = program
        self.overlapping = overlapping
        """The labels of the arguments and globals that may be other names for the same memory.
        They are analysed as if each came with a shadow."""
        self.objects: list[MemoryObject] = []
        self.accesses: dict[Operation, list[Access]] = defaultdict(list)
        self.allocated: dict[Operation, MemoryObject] = {}
        self.successors: dict[Node, list[Node]] = defaultdict(list)
        """Where a float in each node can have an effect."""
        self.same_bits: dict[Node, list[Node]] = defaultdict(list)
        """The values to and from which each value's bits move unchanged."""
        self.integers: set[Node] = set()
        """Values that are used or made as whole numbers."""
        self.hints: list[tuple[SSAValue, StridedOffset, Size, ConcreteType]] = []
        """What the source declares that pointers point at."""
        self.float_arrays: dict[MemoryObject, ConcreteType] = {}
        """The caller's memory that the function's parameters declare to hold floats."""
        self.inputs: list[Node] = []
        self.presumed: set[Node] = set()
        """Inputs that may be constant after all. Their rule can check that at run time."""
        self.outputs: list[Node] = []
        self.clobbers: list[Operation] = []
        """Ops that may write to any memory whose address is known outside."""
        self.implicit_solves: list[Operation] = []
        """Calls whose callees the reverse sweep reverses many times, from one tape."""
        self.work_sharing: set[Operation] = set()
        """Ops that narrow the bounds of a loop, in memory, to one thread's share."""
        self.singular: list[Operation] = []
        """Ops whose result, or one of whose partial derivatives, can be infinite."""
        self.overflowing: list[Operation] = []
        """Other ops whose result is infinite for operands of ordinary size."""
        self.saturating: set[tuple[Node, Node]] = set()
        """Operands, each with a result that stays finite when that operand is infinite."""
        self.discardable: list[Node] = []
        """Values that are computed whether or not they are chosen."""
        self.wiped: set[MemoryObject] = set()
        """Memory that changes at a time that no op marks."""
        self.retained: set[MemoryObject] = set()
        """Memory that an adjoint reads by some other way than repeating a load."""
        self.measured: dict[MemoryObject, Operation] = {}
        """Memory whose size is asked of its allocator, and an op that asks."""
        self.rereads: list[Access] = []
        """Reads, other than loads, that the reverse sweep repeats if it can."""
        self.published: list[Node] = []
        """Pointers that a library hands from one thread to others."""
        self._describe = describe
        self._described = 0
        """How many of the program's functions are in the graph."""
        self._initial_reads: list[tuple[MemoryLocation, Node]] = []
        self._unusual: dict[_Case, None] = {}
        """The cases from `unless_always` that have not come up so far."""
        self._points: dict[Node, Targets] = {}
        self._edges: dict[Node, list[tuple[Node, int, int]]] = defaultdict(list)
        self._watchers: dict[Node, list[Watcher]] = defaultdict(list)
        self._changed: dict[tuple[Node, MemoryObject], None] = {}
        """The solver's worklist."""
        self._named: dict[Hashable, MemoryObject] = {}
        """The objects that are made once for a key: a symbol, a pointee, or a primal's zone."""
        self._loose: list[MemoryObject] = []
        """The globals that may point at one another, for all that is known."""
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

    def solve(self) -> None:
        """Describes all functions, and propagates pointers to a fixed point.

        Resolving a call adds a function to the program, so the two steps take turns.
        """
        functions = self.program.functions
        while self._changed or self._postponed or self._described < len(functions):
            if self._described < len(functions):
                self._described += 1
                for op in functions[self._described - 1].ops:
                    self._describe(op, self)
                    self._keep_within_budget()
            elif self._changed:
                self._propagate()
            else:
                self._postponed.pop()()
                self._keep_within_budget()
        if self._puns:
            self._connect_puns()
        if due := [case for case in self._unusual if not self._reads_only(*case[:2])]:
            for load, is_usual, describe in due:
                del self._unusual[load, is_usual, describe]
                describe()
            self.solve()
        if len(self.program.root.sites) > 1 and self._initial_reads:
            while self._initial_reads:  # The root calls itself, so nothing in it comes first.
                self.derive(*self._initial_reads.pop())
            self.solve()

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
                groups[function.name, function.is_inactive, *given].append(function)
        return (group for group in groups.values() if len(group) > 1)

    def describe_within(self, outer: Operation, op: Operation) -> None:
        """Describes an op from a region that only the rule for `outer` looks into."""
        self.program.owner[op] = self.program.owner[outer]
        self._describe(op, self)

    # Values

    def compute(self, source: Node, target: Node) -> None:
        """Records that `target` is computed from the float in `source`."""
        self.successors[source].append(target)

    def derive(self, source: Node, target: Node, offset: int = 0, stride: int = 0) -> None:
        """Records that `target` is `source` plus `offset` and any multiple of `stride`."""
        self._edges[source].append((target, offset, stride))
        for object, place in list(self.targets(source).items()):
            self.point(target, object, place.moved(offset, stride))

    def unless_always(
        self, load: Operation, is_usual: Callable[[SSAValue], bool], describe: Callable[[], None]
    ) -> None:
        """Calls `describe` in the end, unless `load` reads only what passes `is_usual`."""
        self._unusual[load, is_usual, describe] = None

    def _reads_only(self, load: Operation, is_usual: Callable[[SSAValue], bool]) -> bool:
        def stores_usual(write: Access) -> bool:
            is_whole = isinstance(write.op, StoreOp) and write.op.value.type == load.result_types[0]
            return is_whole and is_usual(cast(StoreOp, write.op).value)

        cells = [cell for read in self.accesses[load] for cell in read.cells]
        writes = (write for cell in cells for write in cell.opposite)
        return all(cell.object.is_allocated for cell in cells) and all(
            write.accesses and all(map(stores_usual, write.accesses)) for write in writes
        )

    def move(self, source: Node, target: Node, addresses: bool = True) -> None:
        """Records that `target` takes bits from `source`: a float's, and perhaps an address's."""
        if addresses:
            self._flow(source, target)
        else:
            self.compute(source, target)
        self.same_bits[source].append(target)
        self.same_bits[target].append(source)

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

    def watch_methods(
        self, receiver: Node, offsets: Sequence[int], watcher: Callable[[Node, Node], None]
    ) -> None:
        """Follows a chain of pointers from each target of `receiver` by itself, as to a method.

        `offsets` say where each pointer is loaded. `watcher` takes a node for the one target, and a
        node for what the chain ends at.
        """

        def follow(start: Node, offset: int) -> Node:
            loaded = start, offset

            def load(object: MemoryObject, place: StridedOffset) -> None:
                if object.origin is not ObjectKind.FUNCTION:
                    cell = self._cell(object, place.moved(offset), 8, ConcreteType.POINTER, False)
                    self.derive(cell, loaded)

            self.watch(start, load)
            return loaded

        def reach(object: MemoryObject, place: StridedOffset) -> None:
            one = watcher, object
            is_new = one not in self._points
            self.point(one, object, place)
            if is_new:
                watcher(one, reduce(follow, offsets, one))

        self.watch(receiver, reach)

    def link(
        self,
        call: Operation,
        arguments: Iterable[SSAValue],
        function: CallGraphNode,
        receiver: SSAValue | None = None,
    ) -> None:
        """Connects a call's arguments and results to one of its callees.

        What `receiver` points at is left for the caller to pass on.
        """
        for argument, parameter in zip(arguments, function.body.args, strict=True):
            self.move(argument, parameter, addresses=argument is not receiver)
        for returned, result in zip(function.returned, call.results, strict=True):
            self.move(returned, result)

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

    def zone_of(self, primal: MemoryObject) -> MemoryObject:
        """Returns the memory in which an inner derivative's shadow map keeps `primal`'s shadow."""
        if primal not in self._named:
            zone = self.new_object(ObjectKind.HEAP)
            self._named[primal] = self._named[zone] = zone
            self.wiped.add(zone)  # It goes with its map, whatever is to be reloaded.
        return self._named[primal]

    def allocate(self, op: Operation, origin: ObjectKind) -> MemoryObject:
        """Returns the object for an allocation, and points the op's result at it."""
        key, *others = self._coarsening.group(op)
        if key not in self._named:
            self._named[key] = self.new_object(origin, None if others else op)
            self._named[key].key = key
        object = self.allocated[op] = self._named[key]
        self.point(op.results[0], object)
        return object

    def new_text(self, op: Operation) -> MemoryObject:
        """Returns an object of characters like `text`, but told apart by the op that gives it."""
        object = self.new_object(ObjectKind.CONST, op)
        object.root = self.text
        return object

    def free(self, op: Operation, pointer: SSAValue) -> None:
        """Records that `op` may free whatever `pointer` points at."""
        self.watch(pointer, lambda object, _: object.frees.append(op))

    def identify(self, name: str, argument: MemoryObject) -> None:
        """Records that the global of this name is the very memory that an argument points at."""
        self._named.setdefault(name, argument)

    def symbol(self, name: str) -> MemoryObject:
        """Returns the object for the global or the function of this name."""
        if name in self._named:
            return self._named[name]
        op = self.program.symbols[name]
        if is_function(op):
            origin = ObjectKind.FUNCTION
        else:
            origin = ObjectKind.CONSTANT if "constant" in op.properties else ObjectKind.GLOBAL
        # The pointers in a constant that another module or the host fills in could lead anywhere.
        is_foreign = origin is ObjectKind.CONSTANT and is_initialised_elsewhere(op)
        label = name if origin is ObjectKind.GLOBAL or is_foreign else None
        names = cast(Sequence[str], self._coarsening.group(name))
        object = self.new_object(origin, op if len(names) == 1 else None, label)
        object.key = names[0]
        self._named |= dict.fromkeys(names, object)
        if is_foreign:
            object.root = object
        members = [self.program.symbols[each] for each in names]
        object.holds_only_addresses = all(map(_holds_only_addresses, members))
        for member in members:
            self._describe_initial_pointers(object, member)
        return object

    def _describe_initial_pointers(self, object: MemoryObject, op: Operation) -> None:
        """Records what the pointers in a global may point at before the request."""
        if object.origin is ObjectKind.FUNCTION:
            object.functions.append(op)
        else:
            for offset, target, distance in initial_addresses(op):
                cell = self._cell(object, StridedOffset(offset), 8, ConcreteType.POINTER, True)
                self.point(cell, self.symbol(target), StridedOffset(distance))
        pointees = cast(StringAttr, op.attributes.get("xad_points_into", StringAttr("")))
        for target in filter(self.program.symbols.get, pointees.data.split()):
            self.point(self._any_word(object), self.symbol(target), ANYWHERE)
        if object.origin is ObjectKind.GLOBAL and "xad_loose" in op.attributes:
            self._loose.append(object)
            for other in list(self._loose):
                self._may_point(object, other)
                self._may_point(other, object)

    def _any_word(self, object: MemoryObject) -> MemoryLocation:
        """Returns the cell for a pointer that the caller may have put anywhere in the object."""
        return self._cell(object, StridedOffset(0, 8), 8, ConcreteType.OUTSIDE, True)

    def _may_point(self, holder: MemoryObject, target: MemoryObject) -> None:
        """Lets one global point into another, if the first has pointers and the second floats."""
        holder_type, target_type = (
            cast(LLVMGlobalOp, o.site).global_type for o in (holder, target)
        )
        if holds_pointer(holder_type) and holds_float(target_type):
            self.point(self._any_word(holder), target, ANYWHERE)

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

    def give_floats(self, parameter: SSAValue, size: int, scalar: ConcreteType) -> None:
        """Records that the caller's array holds floats, even where it is accessed as integers."""
        for object in self.targets(parameter):
            if object.origin is ObjectKind.DUP and not object.depth:
                self.inputs.append(self._cell(object, StridedOffset(0, size), size, scalar, True))
                self.outputs.append(self._cell(object, StridedOffset(0, size), size, scalar, False))
                self.float_arrays[object] = scalar

    def contents(self, object: MemoryObject) -> MemoryLocation:
        """Returns a cell that reads all of `object`."""
        return self._cell(object, ANYWHERE, None, ConcreteType.BITS, False)

    def leak(self, object: MemoryObject) -> None:
        """Records that unknown code may keep the address of `object`, and write anything there."""
        if not object.leaks and object.origin not in (ObjectKind.CONSTANT, ObjectKind.FUNCTION):
            object.leaks = True
            written = self._cell(object, ANYWHERE, None, ConcreteType.POINTER, True)
            self.point(written, self.unknown, ANYWHERE)
            self.watch(self.contents(object), lambda inner, _: self.leak(inner))

    # Accesses

    def _watch_places(self, access: Access, watcher: Watcher) -> None:
        """Calls `watcher` for each place that an access can validly reach."""

        def reach(offset: int, object: MemoryObject, place: StridedOffset) -> None:
            is_fixed = access.writes and object.origin is ObjectKind.CONSTANT
            if object.origin is not ObjectKind.FUNCTION and not is_fixed:
                watcher(object, place.moved(offset, access.stride))

        # A choice between two fields would lose its offsets if the two were joined into a stride.
        for pointer, offset in alternatives(access.pointer):
            self.watch(pointer, partial(reach, offset))

    def access(self, access: Access) -> Access:
        """Records a read or a write, and returns it."""

        def reach(object: MemoryObject, place: StridedOffset) -> None:
            cell = self._cell(object, place, access.size, access.scalar, access.writes)
            cell.precision = cell.place.stride or inf
            if not self._attach(cell, access) or access.value is None:
                return
            if isinstance(object.label, int) and not place.stride and self._is_initial(access):
                given = self._cell(object, place, access.size, ConcreteType.OUTSIDE, True)
                self.derive(given, access.value)
                self.compute(cell, access.value)
                self._initial_reads.append((cell, access.value))
            else:
                self._flow(*_edge(access, cell))

        self.accesses[access.op].append(access)
        self._watch_places(access, reach)
        return access

    def _is_initial(self, read: Access) -> bool:
        """Returns whether it loads a pointer that the request replaces, before any store of one.

        The graph ignores order. But buffers that are swapped, and put back in the caller's struct
        at the end, would then be confused from the start.
        """
        if read.writes or read.scalar is not ConcreteType.POINTER or self.program.is_concurrent:
            return False
        users = (use.operation for use in read.pointer.uses)
        is_replaced = any(isinstance(op, StoreOp) and op.ptr is read.pointer for op in users)
        return is_replaced and read.op in self._prologue

    @cached_property
    def _prologue(self) -> set[Operation]:
        """The ops with which the root starts, up to its first store, call or loop."""
        quiet = Effect.LOAD | Effect.BRANCH | Effect.TERMINATOR
        return set(takewhile(lambda op: effect_of(op) in quiet, self.program.root.ops))

    def carry_address(self, access: Access) -> None:
        """Lets an address through an access whose value is a double, or only a piece of a word."""

        def reach(object: MemoryObject, place: StridedOffset) -> None:
            word = place if access.size == 8 else place.moved(-(place.offset % 8))
            cell = self._cell(object, word, 8, access.scalar, access.writes)
            self.derive(*_edge(access, cell))

        self._watch_places(access, reach)

    def overwrite(self, op: Operation, pointer: SSAValue, size: Size = None) -> Access:
        """Records that `op` writes bytes that depend on nothing."""
        return self.access(Access(op, pointer, size, ConcreteType.BITS, True))

    def overwrite_integers(self, op: Operation, pointer: SSAValue) -> None:
        """Records that `op` may write counts or text anywhere from `pointer` on."""
        self.access(Access(op, pointer, None, ConcreteType.INTEGER, True))

    def copy(self, op: Operation, target: SSAValue, source: SSAValue, size: Size) -> None:
        """Records a block copy.

        A copy has no types of its own. Instead each read of its target becomes a read of the
        matching bytes of its source too, which keeps the fields of a struct apart.
        """
        write = self.overwrite(op, target, size)
        copy = Copy(write, Access(op, source, size, ConcreteType.BITS, False))
        self.accesses[op].append(copy.source)

        def reach(object: MemoryObject, place: StridedOffset) -> None:
            is_fixed = object.origin in (ObjectKind.CONSTANT, ObjectKind.FUNCTION)
            if not is_fixed and (copy, place) not in object.copies:
                object.copies[copy, place] = None
                for cell in object.near(place, size):
                    if not cell.writes:
                        self._read_through(cell, copy, place)

        self.watch(target, reach)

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
                    self._flow(cell, read)

        if self._steps > self._budget:  # Each read that this adds may meet further copies.
            self._postponed.append(partial(self._read_through, read, copy, start))
        elif read.object not in self._merged_into:
            self.watch(copy.source.pointer, reach)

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
            self.derive(write, read)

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

    def _pointee(self, object: MemoryObject, place: StridedOffset) -> MemoryObject:
        """Returns what a pointer that was in `object` before the request points at."""
        root = cast(MemoryObject, object.root)
        if root is self.unknown:
            return root
        depth = min(object.depth + 1, DEEPEST_POINTEE)
        # At the last depth the holders are merged, so that a list or a tree comes to an end.
        around = object if depth < DEEPEST_POINTEE else root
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
        return self._named[key]


def _edge(access: Access, cell: MemoryLocation) -> tuple[Node, Node]:
    """Returns the source and the target of the data that an access moves."""
    return (access.value, cell) if access.writes else (cell, access.value)


def _holds_only_addresses(symbol: Operation) -> bool:
    if isinstance(symbol, LLVMGlobalOp):
        return symbol.is_constant and {*leaves(symbol.global_type)} == {POINTER}
    return is_function(symbol)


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
