"""What it takes to run an iteration of a loop again, during the reverse sweep."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.decisions import deciding_operands
from xad.analysis.memory_model import FLOAT_TYPES, Access, MemoryObject, ObjectKind
from xad.analysis.overwrites import ReadSet
from xad.dialects.flags import make_strict
from xad.dialects.op_info import is_plain_load, is_plain_store
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.slices import is_speculatable_in
from xad.ir.walk import operations

Obstacle = tuple[Operation, str]
"""An op, and what it does that stands in the way."""


class LoopBodyInfo:
    """One run of a loop's body, with all that it calls."""

    def __init__(self, loop: Operation, facts: Facts) -> None:
        self.loop, self.facts, self.memory = loop, facts, facts.memory
        own = list(operations(loops.body(loop)))
        self.functions = facts.program.reach(own)
        self.ops = dict.fromkeys([*own, *(op for f in self.functions for op in f.ops)])
        self.local = {self.memory.allocated[op] for op in self.ops if op in self.memory.allocated}
        self.ignored: Collection[Operation] = ()
        """Ops that only the first run has. Set it before asking anything."""

    @cached_property
    def exclusive_ops(self) -> set[Operation]:
        """Those that never run outside the loop."""
        entered = (f for f in self.functions if any(site not in self.ops for site in f.sites))
        shared = [op for function in entered for op in function.ops]
        shared += [op for function in self.facts.program.reach(shared) for op in function.ops]
        return self.ops.keys() - shared

    def objects(self, access: Access) -> Collection[MemoryObject]:
        return self.memory.targets(access.pointer).keys()

    @cached_property
    def accesses(self) -> list[Access]:
        """Those that reach memory which outlives the iteration."""
        found = (
            a for op in self.ops if op not in self.ignored for a in self.memory.accesses.get(op, ())
        )
        return [
            a for a in found if not (self.objects(a) and self.local.issuperset(self.objects(a)))
        ]

    @cached_property
    def outer(self) -> set[MemoryObject]:
        return {object for access in self.accesses for object in self.objects(access)} - self.local

    @cached_property
    def changing(self) -> dict[Access, None]:
        """The reads of memory that is overwritten by the time the reverse sweep comes."""
        reads = (a for a in self.accesses if not a.writes and (a.cells or is_plain_load(a.op)))
        return dict.fromkeys(a for a in reads if not self.facts.overwrites.is_reloadable(a))

    @cached_property
    def exposed(self) -> list[Access]:
        """Those of them that may see what was there before the iteration."""
        uncovered = self.facts.coverage.exposed(self.loop, self.changing)
        return [read for read in uncovered if not self._is_refreshed(read)]

    def _is_refreshed(self, read: Access) -> bool:
        """Whether all that it may see is written again, first, in every iteration, or else never.

        So it is with a buffer whose border stays zero.
        """
        order, start = self.facts.order, loops.body(self.loop).first_op
        if not read.cells or any(is_visible(o) or not o.is_allocated for o in self.objects(read)):
            return False
        if (nest := self._nest_that_shares(self.objects(read))) is None:
            return False
        writes = (write for cell in read.cells for c in cell.opposite for write in c.accesses)
        return all(
            self._has_fixed_footprint(write, nest)
            and order.span(write.op, start)[1] < order.span(read.op, start)[0]
            for write in writes
            if self.precedes(write.op)
        )

    def _nest_that_shares(self, objects: Iterable[MemoryObject]) -> Operation | None:
        """The outermost loop, this one or one around it, whose iterations all use one allocation.

        None if runs of this loop in several calls of its function may use the same one.
        """
        order, nest = self.facts.order, self.loop
        around = order.repeaters(self.loop)
        for object in objects:
            is_renewed = object.site and self.facts.overwrites.is_single(object)
            renewing = order.repeaters(cast(Operation, object.site)) if is_renewed else []
            for repeater in around:
                owner = cast(Operation, repeater.body.parent_op())
                if repeater in renewing:
                    break
                if owner.name not in loops.LOOPS or not owner.is_ancestor(self.loop):
                    return None
                nest = owner if owner.is_ancestor(nest) else nest
        return nest

    def _has_fixed_footprint(self, write: Access, nest: Operation) -> bool:
        """Whether it writes the same bytes in each iteration of the loop, throughout `nest`."""
        op, counters = write.op, set[SSAValue]()
        if not (is_plain_store(op) and self.loop.is_ancestor(op)):
            return False
        deciding = list(op.operands[1:])
        while (op := cast(Operation, op.parent_op())) is not self.loop:
            deciding += loops.control(op)
            counters.update([loops.induction_variable(op)] if op.name == "scf.for" else ())
        return all(is_speculatable_in(nest, value, counters) for value in deciding)

    @cached_property
    def scratch_writes(self) -> list[Access]:
        """The writes that the loop may read back."""
        readers = ReadSet(self.changing)
        return [write for write in self.accesses if write.writes and readers.may_see(write)]

    @cached_property
    def output_writes(self) -> list[Access]:
        """The others, which a second run leaves out."""
        scratch = set(self.scratch_writes)
        return [write for write in self.accesses if write.writes and write not in scratch]

    def is_private(self, object: MemoryObject) -> bool:
        """Whether nothing reads it after the loop, but for another run of the loop."""
        reads = (a for cell in object.cells.values() if not cell.writes for a in cell.accesses)
        return not is_visible(object) and all(
            a.op in self.exclusive_ops or not self.precedes(a.op) for a in reads
        )

    def precedes(self, op: Operation) -> bool:
        return self.facts.order.may_follow(op, loops.terminator(loops.body(self.loop)))

    def writes_shadow(self, write: Access) -> bool:
        """Whether the first sweep puts a shadow pointer beside what this writes."""
        return write.scalar not in FLOAT_TYPES and self.facts.hides_shadow_address(write)

    def obstacles(self) -> Iterator[Obstacle]:
        """Those that memory puts in the way, whatever is saved."""
        facts, memory, frees = (
            self.facts,
            self.memory,
            defaultdict[Operation, set[MemoryObject]](set),
        )
        if facts.program.owner[self.loop] in self.functions:
            yield self.loop, "is entered again by recursion"
        handed_on = (c.final for c in loops.iter_args(self.loop))
        lasting = {
            o
            for x in (*handed_on, *(c for a in self.exposed for c in a.cells))
            for o in memory.targets(x)
        }
        lasting |= self._also_made_outside()
        for object in memory.objects:
            for op in object.frees:
                frees[op].add(object)
            if object in self.local:
                users = (a.op for cell in object.cells.values() for a in cell.accesses)
                is_inside = all(op in self.ops for op in (*users, *object.frees))
                if object in lasting or is_visible(object) or not is_inside:
                    yield (
                        cast(Operation, object.site),
                        "allocates memory that outlives its iteration",
                    )
        for op in filter(self.ops.__contains__, frees):
            if not frees[op] <= self.local:
                yield op, "frees memory from before its iteration"
        for access in self.accesses:
            objects = self.objects(access)
            if (
                not objects
                or memory.unknown in objects
                or any(o.origin is ObjectKind.TAPE for o in objects)
            ):
                yield access.op, "uses memory that xad cannot follow"
            elif access.writes and not self.local.isdisjoint(objects):
                yield access.op, "writes to memory that may or may not outlive its iteration"
            elif any(map(facts.needs_wipe, self.outer.intersection(objects))) and (
                access.value is None or facts.has_shadow_address(access.value)
            ):
                yield access.op, "uses a struct of active floats and pointers that is copied whole"

    def _also_made_outside(self) -> set[MemoryObject]:
        """The local objects that also stand for memory which the loop is given.

        That happens when an allocation is in a function that other code calls too.
        """
        memory = self.memory
        doubtful = {object for object in self.local if object.site not in self.exclusive_ops}
        if not doubtful:
            return set()
        operands = (x for op in operations(loops.body(self.loop)) for x in op.operands)
        inputs = (x for x in operands if not loops.is_inside(x, self.loop))
        given = reachable(
            [*self.outer, *(object for x in inputs for object in memory.targets(x))],
            lambda object: (o for cell in object.cells.values() for o in memory.targets(cell)),
        )
        return doubtful.intersection(given)

    @cached_property
    def steering(self) -> set[Operation]:
        """The ops whose last bits may decide a branch or an index."""
        bodies = (op.regions[0].block for op in self.ops if op.name == "linalg.generic")
        ops = [*self.ops, *(op for body in bodies for op in body.ops)]
        steering = self.facts.before(x for op in ops for x in deciding_operands(op))
        return {op for op in ops if not op.regions and op.results and op.results[0] in steering}

    def settle_rounding(self) -> None:
        """Has every run take the same branches, though the source was built with fast maths."""
        for op in self.steering:
            make_strict(op)

    def hold(self, objects: Iterable[MemoryObject] = ()) -> None:
        """Has what a second run touches live until then, and all that it calls differentiated."""
        self.facts.differentiate(self.functions)
        held = self.outer.union(objects)
        self.facts.differentiate(
            self.facts.program.owner[op] for object in held for op in object.frees
        )
        self.memory.retained |= held


def is_visible(object: MemoryObject) -> bool:
    return object.escapes or object.leaks
