"""Everything that is known about one request, and the decisions that follow from it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from functools import cache, cached_property

from xdsl.ir import Operation, SSAValue

from xad.analysis.activity import Activities
from xad.analysis.cells import ANYWHERE, FLOAT_TYPES, Access, Object, Origin, Scalar
from xad.analysis.coverage import Coverage
from xad.analysis.memory import Memory, Node
from xad.analysis.order import Order
from xad.analysis.overwrites import Horizon, Overwrites, is_shared
from xad.analysis.packed_doubles import PackedDoubles
from xad.analysis.program import Program
from xad.analysis.scalars import Scalars
from xad.analysis.sharing import Sharing
from xad.dialects.ad.requests import RequestOp
from xad.dialects.functions import argument_attributes
from xad.dialects.gpu_calls import ON_DEVICE
from xad.dialects.meaning import integer_of, is_plain_load
from xad.dialects.types import holds_float, holds_pointer, is_raw_pointer
from xad.graphs import reachable


class Facts(Activities):
    def __init__(
        self,
        request: RequestOp,
        program: Program,
        describe: Callable[[Operation, Memory], None],
        variables: Mapping[int, str] = {},
        overlapping: Collection[int | str | None] = (),
    ) -> None:
        """`variables` names the globals that arguments are known to be, by their positions.

        With `overlapping`, these are the facts for the version in engine/overlaps/owners.py.
        """
        self.program, self.request, self.variables = program, request, variables
        self.is_split = request.name != "ad.autodiff"
        self.horizon: Horizon | None = None
        self.tracks_owners = bool(overlapping)
        self._keeps_apart = cache(self._find_keeps_apart)
        memory = Memory(program, describe, overlapping)
        _describe_request(request, memory, variables)
        memory.solve()
        for op in list(program.owner):  # An address that was made from a number could be any.
            if (
                op.name == "llvm.inttoptr"
                and not memory.targets(op.results[0])
                and integer_of(op.operands[0]) is None
            ):
                memory.point(op.results[0], memory.new_object(Origin.CONST, op), ANYWHERE)
        memory.solve()
        super().__init__(memory)

    def take_as_constant(self, inputs: Collection[Node]) -> None:
        """Before any decision is made."""
        self.memory.inputs = [node for node in self.memory.inputs if node not in inputs]
        super().__init__(self.memory)

    @cached_property
    def order(self) -> Order:
        return Order(self.program)

    @cached_property
    def sharing(self) -> Sharing:
        return Sharing(self.memory, self.order)

    @property
    def has_active_threads(self) -> bool:
        return not self.involved.keys().isdisjoint(self.program.reach(self.sharing.launches))

    @cached_property
    def scalars(self) -> Scalars:
        return Scalars(self.memory)

    @cached_property
    def packed(self) -> PackedDoubles:
        return PackedDoubles(self.memory, self.scalars)

    def within(self, horizon: Horizon) -> "Facts":
        """The facts for an iteration that is reversed at once, so that less is overwritten."""
        view = copy(self)
        view.horizon = horizon
        for name in ("overwrites", "stable_rereads", "stable", "kept"):
            vars(view).pop(name, None)
        return view

    def ops(self) -> Iterable[Operation]:
        """Those that the sweeps are written from."""
        return self.horizon.ops if self.horizon else [op for f in self.involved for op in f.ops]

    @cached_property
    def coverage(self) -> Coverage:
        return Coverage(self.memory, self.overwrites.is_single)

    @cached_property
    def overwrites(self) -> Overwrites:
        def can_keep(object: Object) -> bool:
            owners = (self.program.owner[op] for op in object.frees)
            return object.origin is not Origin.TAPE and all(f in self.involved for f in owners)

        def changes_later(object: Object) -> bool:
            is_reachable = object.escapes or object.leaks
            if self.sharing.launches and object.is_thread_local:  # Another thread may undo it.
                return True
            is_contested = self.is_split or self._is_shared_under_lock(object)
            return object in self.memory.wiped or (is_contested and is_reachable)

        def has_siblings(object: Object) -> bool:
            return object.site in self.sharing.ops and object in self.sharing.objects

        return Overwrites(
            self.memory, self.order, can_keep, changes_later, has_siblings, self.horizon
        )

    def _is_shared_under_lock(self, object: Object) -> bool:
        """Whether a thread from outside may change it, once the request has let go of a lock.

        An argument that is only read is taken to be the caller's own.
        """
        is_written = any(cell.writes and cell.accesses for cell in object.cells.values())
        return self.sharing.meets_outsiders and (is_written or object.origin is not Origin.DUP)

    @cached_property
    def stable_rereads(self) -> set[Access]:
        reads = (a for a in self.memory.rereads if self.program.owner[a.op] in self.involved)
        return set(filter(self.overwrites.is_stable, reads))

    @cached_property
    def stable(self) -> set[Operation]:
        """The loads that would read the same again in the reverse sweep."""
        loads = filter(is_plain_load, self.ops())
        return {op for op in loads if self.overwrites.is_stable(self.memory.accesses[op][0])}

    @cached_property
    def kept(self) -> set[Object]:
        """The memory that must live until the reverse sweep, which may read it."""
        reads = (*(self.memory.accesses[op][0] for op in self.stable), *self.stable_rereads)
        cells = (cell for read in reads for cell in read.cells)
        return {cell.object for cell in cells} | self.memory.retained

    def _freed_alike(self, objects: Iterable[Object]) -> Collection[Object]:
        """With these objects, all the shadowed ones that the same calls may free."""

        def neighbours(object: Object) -> list[Object]:
            pointers = (pointer for op in object.frees for pointer in op.operands)
            return [o for p in pointers for o in self.memory.targets(p) if o in self.shadowed]

        return reachable(objects, neighbours)

    @cached_property
    def heap_shadows(self) -> Collection[Object]:
        """The memory whose shadow comes from its own allocator, since the caller may free it."""
        return self._freed_alike(o for o in self.shadowed if o.has_visible_shadow)

    @cached_property
    def map_shadows(self) -> Collection[Object]:
        """In forward mode, the heap whose shadow comes from the shadow map and goes with it.

        Such a block may outlive the request, in a global say, and nothing would free its shadow.
        """
        if self.request.REVERSE or self.is_on_device:
            return ()
        lasting = (
            object
            for object in self.shadowed
            if object.origin is Origin.ALLOCATABLE
            or (object.origin is Origin.HEAP and object.escapes)
            or (object in self.mapped and object.frees)
        )
        return self._freed_alike(o for o in lasting if o not in self.heap_shadows)

    @property
    def uses_map(self) -> bool:
        return bool(self.mapped or self.map_shadows or self.tracks_owners)

    @cached_property
    def shown_to_caller(self) -> Collection[Object]:
        """The memory to whose shadow the caller may be left holding a pointer."""
        memory, root = self.memory, self.program.root
        pairs = zip(root.returned, self.request.result_activities, strict=True)
        starts = [o for value, activity in pairs if activity.is_dup for o in memory.targets(value)]
        starts += (o for o in self.shadowed if o.origin is Origin.DUP or o.has_declared_shadow)
        return reachable(starts, lambda o: (t for c in o.cells.values() for t in memory.targets(c)))

    @property
    def is_on_device(self) -> bool:
        return ON_DEVICE in self.program.symbols.module.attributes

    @cached_property
    def wipes_map(self) -> bool:
        """Whether the shadow map must be zeroed between the sweeps. See `needs_wipe`."""
        own = (object for object in self.mapped if not object.has_visible_shadow)
        return bool(self.mapped) and (self.is_split or any(map(self._mixes_contents, own)))

    def needs_wipe(self, object: Object) -> bool:
        """Whether its shadow holds shadow pointers in one sweep and adjoints in the other.

        Zeroing it between the two leaves adjoints as the only bits set, so the reverse sweep can
        move them without knowing which bytes are floats. A tape that can be reversed twice needs
        it too, for what the first time leaves behind.
        """
        if object in self.mapped and self.wipes_map:
            return self.holds_shadows(object) or not object.has_visible_shadow
        if object.has_visible_shadow or not self.holds_active(object):
            return False
        return self.is_split or self._mixes_contents(object)

    def _mixes_contents(self, object: Object) -> bool:
        has_both = self.holds_active(object) and self.holds_shadows(object)
        return has_both and not self._keeps_apart(object)

    def _find_keeps_apart(self, object: Object) -> bool:
        """Whether its floats and its pointers have bytes of their own, and are moved one by one."""

        def is_typed(access: Access) -> bool:
            if access.value is not None:
                return access.scalar in FLOAT_TYPES or not self.hides_mirrored(access)
            others = self.memory.accesses[access.op][1:]
            return access.writes and not any(self.is_mirrored(a.pointer) for a in others)

        active = (cell for cell in object.cells.values() if cell in self.active)
        return all(
            not self.is_mirrored(near)
            and near.scalar is not Scalar.POINTER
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
        """Whether the caller may see the shadow that goes with this pointer."""
        return any(object.has_visible_shadow for object in self.memory.targets(pointer))

    def hides_active(self, write: Access) -> bool:
        """Whether something active may be read from the bytes that this writes."""
        return any(read in self.active for cell in write.cells for read in cell.opposite)

    def floats_overwritten_by(self, write: Access) -> set[Scalar]:
        """The types of the active floats that, at some other time, are in the bytes it writes.

        An access to any byte of an object says nothing about one that keeps to certain bytes.
        """
        return {
            other.scalar
            for cell in write.cells
            for other in cell.opposite
            if other.scalar in FLOAT_TYPES and other in self.active
            if other.place.stride != 1 or cell.place.stride == 1
        }

    def hides_mirrored(self, write: Access) -> bool:
        return any(self.is_mirrored(read) for cell in write.cells for read in cell.opposite)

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
    def unbounded_adjoints(self) -> Collection[Node]:
        singular = (op for op in self.memory.singular if op.results[0] in self.active)
        return self.before(operand for op in singular for operand in op.operands)

    @cached_property
    def discardable(self) -> Collection[Node]:
        """The values whose adjoint may be zero because a selection passed them over."""
        return self.before(self.memory.discardable)

    @cached_property
    def _alias_classes(self) -> dict[Object, int]:
        together: dict[Object, list[Object]] = {object: [] for object in self.memory.objects}
        groups = [[o for o in self.memory.objects if is_shared(o)]]
        groups += (
            list(self.memory.targets(a.pointer)) for op in self.memory.accesses.values() for a in op
        )
        for first, *others in filter(None, groups):
            together[first] += others
            for other in others:
                together[other].append(first)
        classes: dict[Object, int] = {}
        for number, object in enumerate(self.memory.objects):
            if object not in classes:
                classes |= dict.fromkeys(reachable([object], together.__getitem__), number)
        return classes

    @cached_property
    def visible_classes(self) -> set[int]:
        """The caller may give any of these the same shadow."""
        return {number for o, number in self._alias_classes.items() if o.has_visible_shadow}

    def alias_class(self, pointer: SSAValue) -> int | None:
        """Accesses through pointers of different classes never touch the same memory."""
        return next((self._alias_classes[o] for o in self.memory.targets(pointer)), None)


def _describe_request(request: RequestOp, memory: Memory, variables: Mapping[int, str]) -> None:
    """Says what the caller gives and takes."""
    root = memory.program.root
    for parameter, activity in zip(root.body.args, request.arg_activities, strict=True):
        attributes = argument_attributes(root.op, parameter.index)
        if holds_pointer(parameter.type):
            is_const = activity.is_const and parameter.index not in memory.overlapping
            origin = Origin.CONST if is_const else Origin.DUP
            object = memory.new_object(origin, label=parameter.index)
            object.is_host = "llvm.nest" in argument_attributes(root.op, parameter.index)
            object.restrict = "llvm.noalias" in attributes and not memory.overlapping
            if name := variables.get(parameter.index):
                memory.identify(name, object)
            memory.point(parameter, object)
        if not activity.is_const and (
            holds_float(parameter.type) or not holds_pointer(parameter.type)
        ):
            memory.inputs.append(parameter)
    for value, activity in zip(root.returned, request.result_activities, strict=True):
        if not activity.is_const:
            memory.outputs.append(value)
        memory.watch(value, lambda object, _, shown=activity.is_dup: memory.expose(object, shown))
