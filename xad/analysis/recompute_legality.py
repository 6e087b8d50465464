"""Decides whether the reverse sweep can run an iteration of a loop again, and what that takes.

    for (i = 0; i < n; i++) {
      for (j = 0; j < m; j++) t[j] = a[i][j] * x[j];   // Scratch, which the iteration reads back.
      y[i] = g(t);                                     // An output, which a second run leaves out.
    }

A second run must read what the first did. That is so for memory that nothing overwrites, and for
scratch that each iteration writes before it reads. Any other read is exposed, and needs a
checkpoint.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from typing import cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.decisions import deciding_operands
from xad.analysis.effects import Effect, effect_of
from xad.analysis.memory_model import FLOAT_TYPES, Access, MemoryLocation, MemoryObject, ObjectKind
from xad.analysis.overwrites import ReadSet
from xad.analysis.points_to import Node
from xad.dialects.op_info import is_plain_load, is_plain_store
from xad.dialects.ops import ForOp, GenericOp, LoopOp
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.accesses import address
from xad.ir.slices import Slicer
from xad.ir.walk import operations

Obstacle = tuple[Operation, str]
"""An op, and what it does that stands in the way."""


class LoopBodyInfo:
    """The ops and the memory accesses of one iteration of a loop, with all that it calls."""

    def __init__(
        self,
        loop: Operation,
        facts: Facts,
        ignored: Collection[Operation] = (),
        pooled: Collection[MemoryObject] = (),
        unrepeated: Collection[Access] = (),
    ) -> None:
        self.loop = loop
        self.facts = facts
        self.memory = facts.memory
        own = list(operations(loops.body(loop)))
        self.functions = facts.program.reach(own)
        self.ops = dict.fromkeys([*own, *(op for f in self.functions for op in f.ops)])
        self.ignored = ignored
        """The ops that only the first run has."""
        self.unrepeated = unrepeated
        """The accesses that only the first run makes, by ops that later runs have too."""
        self.pooled = pooled
        """The objects whose blocks come from a pool, and so count as older than the iteration."""
        self.pooled_frees: Collection[Operation] = ()
        """The releases that give their blocks to that pool."""
        allocated = (self.memory.allocated[op] for op in self.ops if op in self.memory.allocated)
        self.local = {object for object in allocated if object not in pooled}
        """The other objects that the iteration allocates."""
        self._later: dict[MemoryLocation, list[Access]] = {}
        self.is_private = cache(self._find_is_private)
        # Thousands of reads may share a cell, and thousands of writes may overlap it.
        self._sees_write_inside = cache(self._find_sees_write_inside)

    @cached_property
    def exclusive_ops(self) -> set[Operation]:
        """The ops that never run outside the loop."""
        entered = (f for f in self.functions if any(site not in self.ops for site in f.sites))
        shared = [op for function in entered for op in function.ops]
        shared += [op for function in self.facts.program.reach(shared) for op in function.ops]
        return self.ops.keys() - shared

    def objects(self, access: Access) -> Collection[MemoryObject]:
        return self.memory.targets(access.pointer).keys()

    def is_known_outside(self, access: Access) -> bool:
        """Returns whether an access may be to memory that code outside the request can see."""
        return any(object.is_known_outside for object in self.objects(access))

    @cached_property
    def accesses(self) -> list[Access]:
        """The accesses that may reach memory which outlives the iteration."""

        def is_local(access: Access) -> bool:
            return bool(self.objects(access)) and self.local.issuperset(self.objects(access))

        ops = (op for op in self.ops if op not in self.ignored)
        found = (access for op in ops for access in self.memory.accesses.get(op, ()))
        return [access for access in found if not (is_local(access) or access in self.unrepeated)]

    @cached_property
    def outer(self) -> set[MemoryObject]:
        """The objects from outside the iteration that it accesses."""
        return {object for access in self.accesses for object in self.objects(access)} - self.local

    @cached_property
    def changing(self) -> dict[Access, None]:
        """The reads of memory that may hold something else by the time the reverse sweep comes."""
        reads = (a for a in self.accesses if not a.writes and (a.cells or is_plain_load(a.op)))
        is_reloadable = self.facts.overwrites.is_reloadable
        return dict.fromkeys(
            a for a in reads if self._is_pooled(a) or self._reads_scratch(a) or not is_reloadable(a)
        )

    def _reads_scratch(self, read: Access) -> bool:
        """Returns whether it reads what only the loop writes and uses.

        Even if nothing overwrites that, it is not there to reload if the first run is dropped.
        """
        return self.is_written_inside(read) and any(map(self.is_private, self.objects(read)))

    def _is_pooled(self, access: Access) -> bool:
        return any(object in self.pooled for object in self.objects(access))

    @cached_property
    def exposed(self) -> list[Access]:
        """The changing reads that may see what was there before the iteration."""
        uncovered = self.facts.privatisation.exposed(self.loop, self.changing)
        return [read for read in uncovered if not self._is_refreshed(read)]

    def _is_refreshed(self, read: Access) -> bool:
        """Returns whether each byte that a read sees is rewritten in every iteration, or in none.

        That is so for a buffer whose border stays zero, although the border is never covered by a
        write.
        """
        order = self.facts.order
        start = loops.body(self.loop).first_op
        if not read.cells or any(
            o.is_known_outside or not o.is_allocated for o in self.objects(read)
        ):
            return False
        if self._is_pooled(read) or (nest := self._nest_that_shares(self.objects(read))) is None:
            return False

        return all(
            self._has_fixed_footprint(write, nest)
            and order.span(write.op, start)[1] < order.span(read.op, start)[0]
            for cell in read.cells
            for written in cell.opposite
            for write in self._later_accesses(written)
        )

    def _later_accesses(self, cell: MemoryLocation) -> list[Access]:
        """Returns the accesses of a cell that may run after some iteration."""
        if cell not in self._later:
            self._later[cell] = [access for access in cell.accesses if self.precedes(access.op)]
        return self._later[cell]

    def _nest_that_shares(self, objects: Iterable[MemoryObject]) -> Operation | None:
        """Returns the outermost loop, from this one out, whose iterations all use one allocation.

        Returns None if runs of this loop in several calls of its function may use the same one.
        """
        order = self.facts.order
        nest = self.loop
        around = order.cycles(self.loop)
        for object in objects:
            is_renewed = object.site and self.facts.overwrites.is_single(object)
            renewing = order.cycles(cast(Operation, object.site)) if is_renewed else []
            for cycle in around:
                owner = cast(Operation, cycle.body.parent_op())
                if cycle in renewing:
                    break
                if not isinstance(owner, LoopOp) or not owner.is_ancestor(self.loop):
                    return None
                if owner.is_ancestor(nest):
                    nest = owner
        return nest

    def _has_fixed_footprint(self, write: Access, nest: Operation) -> bool:
        """Returns whether a write hits the same bytes in each iteration, throughout `nest`."""
        op = write.op
        if not (is_plain_store(op) and self.loop.is_ancestor(op)):
            return False
        deciding = list(address(op))
        indices: set[SSAValue] = set()
        while (op := cast(Operation, op.parent_op())) is not self.loop:
            deciding += loops.control(op)
            if isinstance(op, ForOp):
                indices.add(loops.induction_variable(op))
        return all(map(Slicer.out_of(nest, indices).can_compute, deciding))

    @cached_property
    def scratch_writes(self) -> list[Access]:
        """The writes that a second run repeats: those that it may read back, or cannot omit."""
        readers = ReadSet(self.changing)
        writes = (access for access in self.accesses if access.writes)
        return [write for write in writes if readers.may_see(write) or not _only_writes(write.op)]

    @cached_property
    def output_writes(self) -> list[Access]:
        """The writes that the loop never reads back, which a second run leaves out."""
        scratch = set(self.scratch_writes)
        return [write for write in self.accesses if write.writes and write not in scratch]

    def _find_is_private(self, object: MemoryObject) -> bool:
        """Returns whether nothing reads the object after the loop, but for another run of it."""
        reads = (access for access in object.accesses if not access.writes)
        return not object.is_known_outside and all(
            a.op in self.exclusive_ops or not self.precedes(a.op) for a in reads
        )

    def precedes(self, op: Operation) -> bool:
        """Returns whether `op` may run after some iteration."""
        return self.facts.order.may_follow(op, loops.terminator(loops.body(self.loop)))

    def writes_shadow(self, write: Access) -> bool:
        """Returns whether the forward sweep stores a shadow pointer along with this write."""
        return write.scalar not in FLOAT_TYPES and self.facts.hides_shadow_address(write)

    def is_written_inside(self, read: Access) -> bool:
        """Returns whether the loop may write to what a read sees."""
        return any(map(self._sees_write_inside, read.cells))

    def _find_sees_write_inside(self, cell: MemoryLocation) -> bool:
        return any(write.op in self.ops for written in cell.opposite for write in written.accesses)

    def needs_no_checkpoint(self) -> bool:
        """Returns whether any iteration can run again by itself, on the memory as it is then."""
        return not (
            any(map(self.is_known_outside, self.scratch_writes))
            or not all(map(self.is_written_inside, self.changing))
            or self.exposed
            or any(self.obstacles())
            or any(map(self.writes_shadow, self.output_writes))
        )

    def obstacles(self) -> Iterator[Obstacle]:
        """Yields what keeps the iteration from running again, whatever is saved."""
        if self.facts.program.owner[self.loop] in self.functions:
            yield self.loop, "is entered again by recursion"
        for object in filter(self.outliving.__contains__, self.memory.objects):
            yield object.site or self.loop, "allocates memory that outlives its iteration"
        for op, objects in self.outer_frees.items():
            if op not in self.pooled_frees or any(map(self._is_local_heap, objects)):
                yield op, "frees memory from before its iteration"
        for access in self.accesses:
            if problem := self._problem_with(access):
                yield access.op, problem

    @cached_property
    def outliving(self) -> set[MemoryObject]:
        """The local objects that may be used or freed after the iteration that allocates them."""
        handed_on: list[Node] = [arg.final for arg in loops.iter_args(self.loop)]
        handed_on += (cell for read in self.exposed for cell in read.cells)
        lasting = {object for node in handed_on for object in self.memory.targets(node)}
        lasting |= self._also_made_outside()

        def outlives(object: MemoryObject) -> bool:
            users = (*(access.op for access in object.accesses), *object.frees)
            return (
                object in lasting
                or object.is_known_outside
                or any(x not in self.ops for x in users)
            )

        return set(filter(outlives, self.local))

    @cached_property
    def outer_frees(self) -> dict[Operation, set[MemoryObject]]:
        """The releases that may be of memory from before the iteration, with all they may free."""
        freed = defaultdict[Operation, set[MemoryObject]](set)
        for object in self.memory.objects:
            for op in filter(self.ops.__contains__, object.frees):
                freed[op].add(object)
        return {op: objects for op, objects in freed.items() if not objects <= self.local}

    @property
    def confused(self) -> set[MemoryObject]:
        """The local objects that some write or release cannot tell from older ones."""
        written = (self.objects(access) for access in self.accesses if access.writes)
        return self.local & set[MemoryObject]().union(*written, *self.outer_frees.values())

    def _is_local_heap(self, object: MemoryObject) -> bool:
        return object in self.local and object.origin is not ObjectKind.STACK

    def _problem_with(self, access: Access) -> str | None:
        objects = self.objects(access)
        is_tape = any(object.origin is ObjectKind.TAPE for object in objects)
        if not objects or self.memory.unknown in objects or is_tape:
            return "uses memory that xad cannot follow"
        if access.writes and not self.local.isdisjoint(objects):
            return "writes to memory that may or may not outlive its iteration"
        if any(map(self._loses_shadow_pointers, self.outer.intersection(objects))) and (
            access.value is None or self.facts.has_shadow_address(access.value)
        ):
            return "uses a struct of active floats and pointers that is copied whole"
        return None

    def _loses_shadow_pointers(self, object: MemoryObject) -> bool:
        # Split mode wipes every shadow, which does no harm to one that holds only adjoints.
        facts = self.facts
        return facts.needs_wipe(object) and (not facts.is_split or facts.holds_shadows(object))

    def _also_made_outside(self) -> set[MemoryObject]:
        """Returns the local objects that also stand for memory which the loop is given.

        That happens when an allocation is in a function that other code calls too.
        """
        memory = self.memory
        doubtful = {object for object in self.local if object.site not in self.exclusive_ops}
        if not doubtful:
            return set()
        operands = (x for op in operations(loops.body(self.loop)) for x in op.operands)
        inputs = (x for x in operands if not loops.is_inside(x, self.loop))
        pointed_at = [object for value in inputs for object in memory.targets(value)]
        given = reachable([*self.outer, *pointed_at], memory.pointees)
        return doubtful.intersection(given)

    @cached_property
    def steering(self) -> set[Operation]:
        """The ops whose last bits may decide a branch or an index."""
        bodies = (op.regions[0].block for op in self.ops if isinstance(op, GenericOp))
        ops = [*self.ops, *(op for body in bodies for op in body.ops)]
        steering = self.facts.before(x for op in ops for x in deciding_operands(op))
        return {op for op in ops if not op.regions and op.results and op.results[0] in steering}

    def hold(self, objects: Iterable[MemoryObject] = ()) -> None:
        """Keeps alive what a second run touches, and has all that it calls differentiated."""
        self.facts.differentiate(self.functions)
        held = self.outer.union(objects, self.pooled)
        self.facts.differentiate(
            self.facts.program.owner[op] for object in held for op in object.frees
        )
        self.memory.retained |= held


def _only_writes(op: Operation) -> bool:
    """Returns whether an op is a store, a copy or a fill, whose adjoint needs no primal values."""
    return effect_of(op) in (Effect.STORE, Effect.BLOCK_WRITE)
