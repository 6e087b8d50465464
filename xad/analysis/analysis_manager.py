"""Holds the analyses of one request, and the decisions that follow from them.

`Facts` solves the points-to graph at once, because activity and everything else is read off it. The
other analyses are properties, each computed when it is first used. A pass that changes what they
assume calls one of the `take_as` or `forget` methods, which drops the answers that depend on it.

The decisions are mostly about memory:

| Question | Answer |
|---|---|
| What can the reverse sweep load again? | `reloadable_loads`, whose memory is `kept` |
| Where does a shadow come from? | `heap_shadows`, `map_shadows`, and otherwise the tape |
| Which shadows are zeroed between the sweeps? | `needs_wipe` |
| Which products must give zero for zero times infinity? | `unbounded_values` and `discardable` |
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property

from xdsl.ir import Operation, SSAValue

from xad.analysis.activity import Activities
from xad.analysis.alias_classes import AliasClasses, connected_classes
from xad.analysis.array_privatisation import ArrayPrivatisation
from xad.analysis.call_graph import CallGraph, CallGraphNode
from xad.analysis.dependences import Dependence, Dependences
from xad.analysis.execution_order import ExecutionOrder
from xad.analysis.final_values import overwritten_elements
from xad.analysis.masked_data import MaskedData
from xad.analysis.memory_model import (
    FLOAT_TYPES,
    Access,
    ConcreteType,
    MemoryObject,
    ObjectKind,
)
from xad.analysis.overwrites import Overwrites, ReversalScope, may_overlap
from xad.analysis.packed_doubles import PackedDoubles
from xad.analysis.points_to import Memory, Node
from xad.analysis.program_view import RequestView
from xad.analysis.request_graph import solve_request
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.analysis.temporaries import Temporaries
from xad.analysis.thread_escape import ThreadEscape
from xad.analysis.type_analysis import TypeAnalysis
from xad.dialects.ad.requests import AutodiffOp, RequestOp
from xad.dialects.op_info import is_plain_load, producer
from xad.dialects.types import is_raw_pointer
from xad.graphs import reachable
from xad.ir.gpu_calls import ON_DEVICE

_QUOTIENTS = ("arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui")
_DEPEND_ON_OVERWRITES = (
    "overwrites",
    "reloadable_reads",
    "reloadable_loads",
    "kept",
    "temporaries",
)
"""The cached properties of `Facts` that go stale if more memory counts as overwritten."""


class Facts(Activities):
    """All that is known about one request. Rules see it as `sweep.facts`."""

    def __init__(
        self,
        request: RequestOp,
        program: CallGraph,
        describe: Callable[[Operation, Memory], None],
        variables: Mapping[int, str] = {},
        overlapping: Collection[int | str | None] = (),
    ) -> None:
        """`variables` names the globals that arguments are known to be, by their positions.

        With `overlapping`, these are the facts for the version in engine/overlaps/owners.py.
        """
        self.program, self.request, self.variables = program, request, variables
        self.is_split = not isinstance(request, AutodiffOp)
        self.reversal_scope: ReversalScope | None = None
        """The one iteration that these facts are about, if they come from `within`."""
        self.tests_elements = False
        """Whether to ask the dependence test which loads the reverse sweep can do again."""
        self.is_batched = False
        """Whether an `ad.batch` may vectorise the derivative."""
        self.manages_temporaries = False
        """Whether `temporaries` looks for any."""
        self.tracks_owners = bool(overlapping)
        """Whether each access asks at run time whose shadow it has, as in the general version."""
        self.assumed_absent: list[Dependence] = []
        """Conditional dependences that the test on entry must rule out."""
        self.can_test_on_entry: Callable[[SSAValue], bool] = lambda _: False
        """Returns whether the test on entry can compute a value."""
        self._keeps_apart = cache(self._find_keeps_apart)
        super().__init__(solve_request(request, program, describe, variables, overlapping))

    def take_as_constant(self, inputs: Collection[Node]) -> None:
        """Finds the activity again without these inputs. Call it before any decision is made."""
        self.memory.inputs = [node for node in self.memory.inputs if node not in inputs]
        super().__init__(self.memory)

    def take_as_separate(self, paths: Collection[str]) -> None:
        """Takes for granted that these objects pass the test on entry. Call it first."""
        classes = connected_classes(self.memory) if paths else {}
        for object, number in classes.items():
            object.separate_class = number if object.path in paths else None
        for name in ("overwrites", "view", "evolution", "dependences", "surely_shadowed"):
            vars(self).pop(name, None)
        if self.request.is_wide:  # The test sees only the first lane's shadows.
            self.surely_shadowed = set()

    def forget_contents(self, objects: Collection[MemoryObject]) -> None:
        """Takes these objects to be overwritten by the time that the reverse sweep comes."""
        if objects:
            self.memory.wiped.update(objects)
            for name in _DEPEND_ON_OVERWRITES:
                vars(self).pop(name, None)

    def assume_absent(self, dependence: Dependence) -> bool:
        """Returns whether a dependence is absent, if need be by adding to the test on entry."""
        # A test that fails sends the whole request to a slower version.
        if dependence.is_absent or dependence.is_likely:
            return dependence.is_absent
        values = [self.evolution.definitions[atom] for atom in dependence.atoms]
        # `is_likely` takes the sizes to be unrelated, which `n` and `n / 2` are not.
        if any(producer(x, *_QUOTIENTS) for x in values):
            return False
        if not all(map(self.can_test_on_entry, values)):
            return False
        self.assumed_absent.append(dependence)
        return True

    @cached_property
    def view(self) -> RequestView:
        """The program as scalar evolution and the dependence test see it, through its calls."""
        overwrites = self.overwrites
        return RequestView(self.memory, overwrites.is_single, overwrites.is_constant, may_overlap)

    @cached_property
    def evolution(self) -> ScalarEvolution:
        return ScalarEvolution(self.view)

    @cached_property
    def dependences(self) -> Dependences:
        return Dependences(self.evolution)

    @cached_property
    def order(self) -> ExecutionOrder:
        return ExecutionOrder(self.program)

    @cached_property
    def sharing(self) -> ThreadEscape:
        """The ops that run beside other threads, and the memory that those threads share."""
        return ThreadEscape(self.memory, self.order)

    @property
    def has_active_threads(self) -> bool:
        """Whether some thread runs a function that is differentiated."""
        return not self.differentiated.keys().isdisjoint(self.program.reach(self.sharing.forks))

    @cached_property
    def types(self) -> TypeAnalysis:
        return TypeAnalysis(self.memory)

    @cached_property
    def packed(self) -> PackedDoubles:
        return PackedDoubles(self.memory, self.types)

    def within(self, reversal_scope: ReversalScope) -> "Facts":
        """Returns the facts for an iteration that is reversed at once, and so overwrites less."""
        _ = self.dependences  # These are about all of the request, so they must be shared.
        view = copy(self)
        view.reversal_scope = reversal_scope
        for name in _DEPEND_ON_OVERWRITES:
            vars(view).pop(name, None)
        return view

    def ops(self) -> Iterable[Operation]:
        """Returns the ops that the sweeps are written from."""
        return (
            self.reversal_scope.ops
            if self.reversal_scope
            else [op for f in self.differentiated for op in f.ops]
        )

    @cached_property
    def privatisation(self) -> ArrayPrivatisation:
        return ArrayPrivatisation(self.memory, self.overwrites.is_single)

    @cached_property
    def overwrites(self) -> Overwrites:
        """The analysis of what changes between a load and its reverse."""

        def can_keep(object: MemoryObject) -> bool:
            # Only a differentiated function can be made to put off its `free`.
            owners = (self.program.owner[op] for op in object.frees)
            return object.origin is not ObjectKind.TAPE and all(
                f in self.differentiated for f in owners
            )

        def changes_later(object: MemoryObject) -> bool:
            if self.sharing.forks and object.is_thread_local:
                return True  # A different thread may run the reverse, and see its own copy.
            is_contested = self.is_split or self._is_shared_under_lock(object)
            return object in self.memory.wiped or (is_contested and object.is_known_outside)

        def has_siblings(object: MemoryObject) -> bool:
            return object.site in self.sharing.ops and object in self.sharing.objects

        return Overwrites(
            self.memory,
            self.order,
            can_keep,
            changes_later,
            has_siblings,
            self.reversal_scope,
            self._is_final,
        )

    def _is_final(self, read: Access, writes: Sequence[Access], site: Operation | None) -> bool:
        """Returns whether none of these writes overwrites an element after `read` has read it.

        `site` is where the memory is allocated anew, if it is.
        """
        if not self.tests_elements:
            return False
        answer = overwritten_elements(self.dependences, read, writes, site)
        return self.assume_absent(answer)

    def _is_shared_under_lock(self, object: MemoryObject) -> bool:
        """Returns whether an outside thread may change an object once the request unlocks it.

        An argument that is only read is taken to be the caller's own.
        """
        return self.sharing.meets_outsiders and (
            object.is_written or object.origin is not ObjectKind.DUP
        )

    @cached_property
    def reloadable_reads(self) -> set[Access]:
        """The reads by calls, such as those of BLAS, that would see the same in reverse."""
        reads = (a for a in self.memory.rereads if self.program.owner[a.op] in self.differentiated)
        return set(filter(self.overwrites.is_reloadable, reads))

    @cached_property
    def reloadable_loads(self) -> set[Operation]:
        """The loads that would read the same again in the reverse sweep."""
        loads = filter(is_plain_load, self.ops())
        return {op for op in loads if self.overwrites.is_reloadable(self.memory.accesses[op][0])}

    @cached_property
    def kept(self) -> set[MemoryObject]:
        """The memory that must live until the reverse sweep, which may read it."""
        reads = (
            *(self.memory.accesses[op][0] for op in self.reloadable_loads),
            *self.reloadable_reads,
        )
        cells = (cell for read in reads for cell in read.cells)
        return {cell.object for cell in cells} | self.memory.retained

    @cached_property
    def temporaries(self) -> Temporaries:
        return Temporaries(self)

    def freed_alike(self, objects: Iterable[MemoryObject]) -> Collection[MemoryObject]:
        """Returns these objects, and all the shadowed ones that the same calls may free."""

        def neighbours(object: MemoryObject) -> list[MemoryObject]:
            pointers = (pointer for op in object.frees for pointer in op.operands)
            return [o for p in pointers for o in self.memory.targets(p) if o in self.shadowed]

        return reachable(objects, neighbours)

    @cached_property
    def heap_shadows(self) -> Collection[MemoryObject]:
        """The memory whose shadow comes from its own allocator, since the caller may free it."""
        return self.freed_alike(o for o in self.shadowed if o.has_visible_shadow)

    @cached_property
    def map_shadows(self) -> Collection[MemoryObject]:
        """In forward mode, the heap whose shadow comes from the shadow map and goes with it.

        Such a block may outlive the request, in a global say, and nothing would free its shadow.
        """
        if self.request.REVERSE or self.is_on_device:
            return ()
        lasting = (
            object
            for object in self.shadowed
            if object.origin is ObjectKind.ALLOCATABLE
            or (object.origin is ObjectKind.HEAP and object.escapes)
            or (object in self.mapped and object.frees)
        )
        return self.freed_alike(o for o in lasting if o not in self.heap_shadows)

    @property
    def uses_map(self) -> bool:
        """Whether the request needs a shadow map at run time."""
        return bool(self.mapped or self.map_shadows or self.tracks_owners)

    @cached_property
    def shown_to_caller(self) -> Collection[MemoryObject]:
        """The memory to whose shadow the caller may be left holding a pointer."""
        memory, root = self.memory, self.program.root
        pairs = zip(root.returned, self.request.result_activities, strict=True)
        starts = [o for value, activity in pairs if activity.is_dup for o in memory.targets(value)]
        starts += (o for o in self.shadowed if o.origin is ObjectKind.DUP or o.has_declared_shadow)
        return reachable(starts, lambda o: (t for c in o.cells.values() for t in memory.targets(c)))

    @property
    def is_on_device(self) -> bool:
        return ON_DEVICE in self.program.symbols.module.attributes

    @cached_property
    def wipes_map(self) -> bool:
        """Whether the shadow map must be zeroed between the sweeps. See `needs_wipe`."""
        own = (object for object in self.mapped if not object.has_visible_shadow)
        return bool(self.mapped) and (self.is_split or any(map(self._mixes_contents, own)))

    def needs_wipe(self, object: MemoryObject) -> bool:
        """Returns whether an object's shadow must be zeroed between the sweeps.

        That is so if it holds shadow pointers in one sweep and adjoints in the other. Zeroing
        leaves adjoints as the only bits set, so the reverse sweep can move them without knowing
        which bytes are floats. A tape that can be reversed twice needs it too, for what the first
        time leaves behind.
        """
        if object in self.mapped and self.wipes_map:
            return self.holds_shadows(object) or not object.has_visible_shadow
        if object.has_visible_shadow or not self.holds_active(object):
            return False
        is_repeated = self.program.owner.get(object.site or self.request) in self.in_equations
        return self.is_split or is_repeated or self._mixes_contents(object)

    @cached_property
    def in_equations(self) -> Collection[CallGraphNode]:
        """The functions that the equations of implicit solves reach."""
        return self.program.reach(self.memory.implicit_solves)

    def _mixes_contents(self, object: MemoryObject) -> bool:
        """Returns whether one access to an object may move both an adjoint and a shadow pointer."""
        has_both = self.holds_active(object) and self.holds_shadows(object)
        return has_both and not self._keeps_apart(object)

    def _find_keeps_apart(self, object: MemoryObject) -> bool:
        """Returns whether floats and pointers have bytes of their own, and are moved one by one."""

        def is_typed(access: Access) -> bool:
            if access.value is not None:
                return access.scalar in FLOAT_TYPES or not self.hides_shadow_address(access)
            others = self.memory.accesses[access.op][1:]
            return access.writes and not any(self.has_shadow_address(a.pointer) for a in others)

        active = (cell for cell in object.cells.values() if cell in self.active)
        return all(
            not self.has_shadow_address(near)
            and near.scalar is not ConcreteType.POINTER
            and all(map(is_typed, near.accesses))
            for cell in active
            for near in object.near(cell.place, cell.size)
        )

    @cached_property
    def ambiguous(self) -> set[SSAValue]:
        """The pointers that may really hold the bits of an active float."""
        values = (node for node in self.active if isinstance(node, SSAValue))
        return {value for value in values if is_raw_pointer(value.type)}

    def is_visible(self, pointer: SSAValue) -> bool:
        """Returns whether the caller may see the shadow that goes with this pointer."""
        return any(object.has_visible_shadow for object in self.memory.targets(pointer))

    def hides_active(self, write: Access) -> bool:
        """Returns whether something active may be read from the bytes of a write."""
        return any(read in self.active for cell in write.cells for read in cell.opposite)

    def floats_overwritten_by(self, write: Access) -> set[ConcreteType]:
        """Returns the types of the active floats that at some time are in the bytes of a write.

        An access to any byte of an object says nothing about one that keeps to certain bytes.
        """
        return {
            other.scalar
            for cell in write.cells
            for other in cell.opposite
            if other.scalar in FLOAT_TYPES and other in self.active
            if other.place.stride != 1 or cell.place.stride == 1
        }

    def hides_shadow_address(self, write: Access) -> bool:
        """Returns whether a pointer that has a shadow may be read from the bytes of a write."""
        return any(self.has_shadow_address(read) for cell in write.cells for read in cell.opposite)

    @cached_property
    def unbounded_values(self) -> Collection[Node]:
        """The values, and so the tangents, that a singularity or an overflow can spoil."""
        memory = self.memory

        def spoils(node: Node) -> Iterable[Node]:
            return (
                x for x in memory.successors.get(node, ()) if (node, x) not in memory.saturating
            )

        overflowed = reachable((op.results[0] for op in memory.overflowing), spoils)
        return self.after(op.results[0] for op in memory.singular) | overflowed

    @cached_property
    def masked_data(self) -> MaskedData:
        return MaskedData(self)

    @cached_property
    def unbounded_adjoints(self) -> Collection[Node]:
        """The values whose adjoints a singularity after them can make infinite or NaN."""
        singular = (op for op in self.memory.singular if op.results[0] in self.active)
        return self.before(operand for op in singular for operand in op.operands)

    @cached_property
    def discardable(self) -> Collection[Node]:
        """The values whose adjoint may be zero because a selection passed them over."""
        return self.before(self.memory.discardable)

    @cached_property
    def alias_classes(self) -> AliasClasses:
        return AliasClasses(self.memory)
