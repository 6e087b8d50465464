"""Points-to analysis: one graph of where data and pointers can flow, field by field and across
functions.

Rules describe their ops with the public methods of `Memory`. The solver in `points_to_solver.py`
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
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, partial, reduce
from itertools import takewhile
from math import inf
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.call_graph import CallGraph, CallGraphNode
from xad.analysis.coarsening import is_initialised_elsewhere
from xad.analysis.effects import Effect, effect_of
from xad.analysis.memory_model import (
    ANYWHERE,
    Access,
    ConcreteType,
    Copy,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
    Size,
    StridedOffset,
)
from xad.analysis.points_to_solver import Node, PointsToSolver, Watcher
from xad.dialects.functions import is_function
from xad.dialects.ops import LLVMGlobalOp, StoreOp
from xad.dialects.types import (
    POINTER,
    holds_float,
    holds_pointer,
    leaves,
)
from xad.ir.addresses import alternatives, initial_addresses

_Case = tuple[Operation, Callable[[SSAValue], bool], Callable[[], None]]


class Memory(PointsToSolver):
    """The points-to graph of one request, and the other facts that rules record as they build
    it."""

    def __init__(
        self,
        program: CallGraph,
        describe: Callable[[Operation, "Memory"], None],
        overlapping: Collection[int | str | None] = (),
    ) -> None:
        """`describe` adds one op to the graph. It is called for each op that `solve` reaches."""
        super().__init__(program, overlapping)
        self.accesses: dict[Operation, list[Access]] = defaultdict(list)
        self.allocated: dict[Operation, MemoryObject] = {}
        self.same_bits: dict[Node, list[Node]] = defaultdict(list)
        """The values to and from which each value's bits move unchanged."""
        self.integers: set[Node] = set()
        """Values that are used or made as whole numbers."""
        self.hints: list[tuple[SSAValue, StridedOffset, Size, ConcreteType]] = []
        """What the source declares that pointers point at."""
        self.presumed: set[Node] = set()
        """Inputs that may be constant after all. Their rule can check that at run time."""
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
        self._loose: list[MemoryObject] = []
        """The globals that may point at one another, for all that is known."""

    def solve(self) -> None:
        """Describes all functions, and propagates pointers to a fixed point.

        Resolving a call adds a function to the program, so the two steps take turns.
        """
        functions = self.program.functions
        while self._described < len(functions) or self._step():
            if self._described < len(functions):
                self._described += 1
                for op in functions[self._described - 1].ops:
                    self._describe(op, self)
                    self._keep_within_budget()
        if self._connect_handovers():
            self.solve()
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

    def describe_within(self, outer: Operation, op: Operation) -> None:
        """Describes an op from a region that only the rule for `outer` looks into."""
        self.program.owner[op] = self.program.owner[outer]
        self._describe(op, self)

    # Values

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
        # The front end may promise that a function's pointers are to the starts of objects.
        takes_starts = "xad_takes_whole_object" in self.program.symbols[function.name].attributes
        for argument, parameter in zip(arguments, function.body.args, strict=True):
            self.move(argument, parameter, addresses=argument is not receiver and not takes_starts)
            if takes_starts:
                self.watch(argument, lambda object, _, node=parameter: self.point(node, object))
        for returned, result in zip(function.returned, call.results, strict=True):
            self.move(returned, result)

    # Objects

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

    def library_state(self, name: str) -> MemoryObject:
        """Returns the object for one of a library's own structures, which its headers reach into.

        Unlike `unknown`, it keeps its fields and its pointees apart, and may get mapped shadows.
        """
        key = "the state from", name
        if key not in self._named:
            object = self._named[key] = self.new_object(ObjectKind.CONST)
            object.key = key
            object.path = name
        return self._named[key]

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


def _edge(access: Access, cell: MemoryLocation) -> tuple[Node, Node]:
    """Returns the source and the target of the data that an access moves."""
    return (access.value, cell) if access.writes else (cell, access.value)


def _holds_only_addresses(symbol: Operation) -> bool:
    if isinstance(symbol, LLVMGlobalOp):
        return symbol.is_constant and {*leaves(symbol.global_type)} == {POINTER}
    return is_function(symbol)
