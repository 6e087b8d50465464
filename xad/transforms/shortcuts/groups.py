"""Finds short cuts that are spread over several statements, which are linked through memory.

    for (i = 0; i < n; i++) if (x[i] != 0) y[i] = 3 * x[i];    // Fortran's `where`,
    for (i = 0; i < n; i++) if (x[i] == 0) y[i] = 0;           // and its `elsewhere`.

Neither branch has two paths that agree, but the two loops together do. The same goes for a loop
that stores the equality in a mask, and the code that reads the mask. Such a *group* gets one trial
for all its statements, whose general path takes none of the equalities to hold for any element.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.memory_model import MemoryObject
from xad.dialects.op_info import canonical_name, is_plain_load, is_plain_store, is_pure
from xad.dialects.ops import CmpFOp, IfOp, LoopOp, SelectOp, StoreOp, StructuredOp, YieldOp
from xad.dialects.types import holds_float, is_integer
from xad.graphs import reachable
from xad.ir.loops import enclosing_loop
from xad.ir.memory_intrinsics import as_mem_set
from xad.transforms.shortcuts.equalities import is_constant, is_logic
from xad.transforms.shortcuts.extent import ops_from
from xad.transforms.shortcuts.guard import Guard
from xad.transforms.shortcuts.limits import find_limit
from xad.transforms.shortcuts.usage import Usage


@dataclass(eq=False)
class Member:
    """A branch on an equality, or a store of one in a mask."""

    op: Operation
    guard: Guard
    tested: list[MemoryObject]
    """The memory that holds the tested values."""
    controlled: list[Operation]
    """The ops that it decides, or that use the mask. These are the ops that the facts are about."""
    readers: list[Operation] = field(default_factory=list[Operation])
    """The same for the ops that read the mask."""


@dataclass
class Group:
    """Some ops that run one after another, and the members in them."""

    ops: list[Operation]
    members: list[Member]
    scratch: set[Operation]
    """The stores to memory that nothing reads after the group, where the paths need not agree."""
    releases: set[Operation]
    """The calls that free local memory on both paths."""
    allocations: set[Operation]
    """The calls that allocate such memory."""
    tested_loads: set[Operation]
    """The loads from the first array that is tested, which an audit moves."""


def _flags_from(values: Iterable[SSAValue]) -> Collection[SSAValue]:
    """Returns some values, and the integers that pure ops make from them and constants alone."""

    def results(value: SSAValue) -> Iterator[SSAValue]:
        for op in (use.operation for use in value.uses):
            is_unary = all(x is value or is_constant(x) for x in op.operands)
            if is_pure(op) and len(op.results) == 1 and (is_unary or is_logic(op)):
                yield from (x for x in op.results if is_integer(x.type))

    return reachable(values, results)


def _decided_by(values: Iterable[SSAValue]) -> list[Operation]:
    """Returns the ops in branches on these flags, and the ops that make floats of them."""

    def later(value: SSAValue) -> Iterator[SSAValue]:
        ops = (use.operation for use in value.uses if is_pure(use.operation))
        return (result for op in ops for result in op.results)

    users = {use.operation: None for x in reachable(values, later) for use in x.uses}
    return [inner for op in users for inner in op.walk()]


def _enclosing_ops(op: Operation) -> Iterator[Operation]:
    """Yields an op, and the branches and loops around it."""
    yield op
    while isinstance(parent := op.parent_op(), StructuredOp):
        yield (op := parent)


def _span(ops: Collection[Operation]) -> list[Operation]:
    """Returns the shortest run of consecutive ops that holds all of these."""
    for around in _enclosing_ops(next(iter(ops))):
        block = cast(Block, around.parent)
        tops = {block.find_ancestor_op_in_block(op) for op in ops}
        if None not in tops:
            positions = [n for n, op in enumerate(block.ops) if op in tops]
            return list(block.ops)[positions[0] : positions[-1] + 1]
    return []


def _from_first(span: list[Operation], first: Operation) -> list[Operation]:
    """Returns a span without what comes before `first`, or before the outermost loop around it.

    If that is in a branch, the result starts with the rest of its arm.
    """
    top = next(op for op in span if op.is_ancestor(first))
    around = [op for op in _enclosing_ops(first) if top.is_ancestor(op)]
    loops = [n for n, op in enumerate(around) if isinstance(op, LoopOp)]
    start, *branches = around[max(loops, default=0) :]
    rests = (list(ops_from(op))[1:-1] for op in [start, *branches][:-1])
    return [start, *(op for rest in rests for op in rest), *span[span.index(top) + 1 :]]


class Groups:
    """Finds the groups in a function that has not been rewritten yet."""

    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self._facts = usage.facts
        self._own = {known: op for op, all_known in usage.ops.items() for known in all_known}

    def find(self, decisions: Iterable[tuple[Operation, Guard]]) -> Iterator[Group]:
        exact = [
            (op, guard)
            for op, guard in decisions
            if not guard.is_approximate and all(x.type == i1 for x in guard.equalities)
        ]
        members = [member for op, guard in exact for member in self._members(op, guard)]
        links: dict[Member, list[Member]] = {member: [] for member in members}
        for first, second in combinations(members, 2):
            if self._are_linked(first, second):
                links[first].append(second)
                links[second].append(first)
        seen = set[Member]()
        for member in members:
            if member not in seen and (links[member] or member.readers):
                linked = reachable([member], links.__getitem__)
                seen.update(linked)
                if group := self._group([each for each in members if each in linked]):
                    yield group

    def _known(self, ops: Iterable[Operation]) -> list[Operation]:
        """Returns the ops that the facts have for these, with those of the functions they call."""
        known = [twin for op in ops for twin in self._usage.ops[op]]
        return known + [op for function in self._facts.program.reach(known) for op in function.ops]

    def _objects(self, known: Iterable[Operation], writes: bool | None) -> list[MemoryObject]:
        """Returns the memory that these ops write or read, or with None either."""
        accesses = (each for op in known for each in self._facts.memory.accesses.get(op, ()))
        cells = (cell for each in accesses if writes in (None, each.writes) for cell in each.cells)
        return list(dict.fromkeys(cell.object for cell in cells))

    def _readers(self, store: Operation) -> list[Operation]:
        accesses = self._facts.memory.accesses
        writes = (write for known in self._usage.ops[store] for write in accesses[known])
        reads = (read for write in writes for cell in write.cells for read in cell.opposite)
        return list({access.op: None for read in reads for access in read.accesses})

    def _members(self, op: Operation, guard: Guard) -> Iterator[Member]:
        places = [x.op for x in guard.tested if isinstance(x, OpResult) and is_plain_load(x.op)]
        places += (use.operation for x in guard.tested for use in x.uses)
        accesses = (each for each in places if is_plain_load(each) or is_plain_store(each))
        tested = self._objects(self._known(accesses), None)
        if isinstance(op, IfOp):
            yield Member(op, guard, tested, self._known(op.walk()))
        elif isinstance(op, SelectOp) and holds_float(op.result.type):
            return
        elif all(is_constant(x) or guard.decides(x) for x in op.operands):
            users = (use.operation for x in _flags_from(op.results) for use in x.uses)
            for store in filter(is_plain_store, users):
                readers = self._readers(store)
                flags = (result for reader in readers for result in reader.results)
                yield Member(store, guard, tested, _decided_by(flags), readers)

    def _uses_tested_value(self, member: Member) -> bool:
        """Returns whether a member decides code that computes with what it tests."""
        values = [known for x in member.guard.tested for known in self._usage.values[x]]
        cells = [cell for each in member.tested for cell in each.cells.values()]
        dependent = self._facts.after([*values, *cells])
        operands = (
            x for op in member.controlled if not isinstance(op, CmpFOp) for x in op.operands
        )
        return any(x in dependent and x in self._facts.active for x in operands)

    def _are_linked(self, first: Member, second: Member) -> bool:
        """Returns whether a later member finishes the work of an earlier one on the same test."""
        shares_test = not set(first.guard.equalities).isdisjoint(second.guard.equalities)
        if not (shares_test or (first.tested and first.tested == second.tested)):
            return False
        if first.readers or second.readers:  # The elements of one mask may be stored one by one.
            masks = (self._objects(self._known([each.op]), True) for each in (first, second))
            are_packed_alike = _packs(first) and _packs(second)
            are_same = bool(first.readers and second.readers) and next(masks) == next(masks)
            return are_same or are_packed_alike
        touched = self._objects(second.controlled, None)
        shared = [each for each in self._objects(first.controlled, True) if each in touched]
        if not shared or len(_span([first.op, second.op])) < 2:
            return False
        # A branch that reads the tested value afresh, as a second update does, stands alone.
        values = {known for x in second.guard.dependent for known in self._usage.values[x]}
        ops = (op for op in second.controlled if not isinstance(op, CmpFOp))
        stands_alone = any(x in values for op in ops for x in op.operands)
        return not stands_alone or any(map(self._is_local, shared))

    def _is_local(self, object: MemoryObject) -> bool:
        """Returns whether memory is allocated in this function, and no one else sees it."""
        return object.is_allocated and object.site in self._own and not object.escapes

    def _group(self, members: list[Member]) -> Group | None:
        if any(map(_is_singular, members)) or not any(map(self._uses_tested_value, members)):
            return None
        readers = {reader for member in members for reader in member.readers}
        ops = [member.op for member in members]
        # A mask may be read in a callee.
        function = list(_enclosing_ops(ops[0]))[-1]
        following = (inner for op in ops_from(function) for inner in op.walk() if not inner.regions)
        ops += (op for op in following if readers and not readers.isdisjoint(self._known([op])))
        if len(span := _span(ops)) < 2:
            return None
        span = self._with_releases(_from_first(span, ops[0]))
        inside = [inner for op in span for inner in op.walk()]
        array = members[0].tested[:1]
        loads = filter(is_plain_load, inside)
        tested_loads = {op for op in loads if self._objects(self._known([op]), False) == array}
        stores = filter(is_plain_store, inside)
        scratch = {op for op in stores if self._is_scratch(op, span, members)}
        controlled = {op for member in members for op in member.controlled}
        local = [x for x in self._facts.memory.objects if self._is_local(x) and x.frees]
        known = set(self._known(inside)) - controlled
        local = [x for x in local if all(op in known and op in self._own for op in x.frees)]
        releases = {self._own[op] for each in local for op in each.frees}
        allocations = {self._own[cast(Operation, each.site)] for each in local}
        return Group(span, members, scratch, releases, allocations, tested_loads)

    def _with_releases(self, span: list[Operation]) -> list[Operation]:
        """Lengthens a span until it frees each local block that it allocates."""
        known = set(self._known(inner for op in span for inner in op.walk()))
        blocks = (each for each in self._facts.memory.objects if each.site in known)
        frees = [self._own[op] for each in blocks for op in each.frees if op in self._own]
        longer = _from_first(_span([*span, *frees]), span[0])
        return span if longer == span else self._with_releases(longer)

    def _is_scratch(self, store: Operation, span: list[Operation], members: list[Member]) -> bool:
        """Returns whether what a store writes is read only by later ops of this run of a group."""
        objects = self._objects(self._known([store]), True)
        if not all(self._is_local(each) and not each.leaks for each in objects):
            return False
        inside = [inner for op in span for inner in op.walk()]
        readers = self._readers(store)
        if not set(self._known(inside[inside.index(store) :])).issuperset(readers):
            return False
        sites = (self._own[cast(Operation, each.site)] for each in objects)
        loop = enclosing_loop(span[0])
        if loop is None or all(map(loop.is_ancestor, sites)):
            return True
        # The next run must not find what the general path has left behind.
        is_always_stored = store.parent_op() is enclosing_loop(store)
        controlled = {op for member in members for op in member.controlled}
        return is_always_stored or controlled.issuperset(readers)

    def can_run_ahead(self, ops: Sequence[Operation], needed: Collection[Operation]) -> bool:
        """Returns whether the `needed` ones among some ops give the same without the others."""
        inside = [inner for op in ops for inner in op.walk()]
        written = set(self._objects(self._known(inside), True))
        memory = self._facts.memory

        def is_harmless(op: Operation) -> bool:
            is_control = isinstance(op, StructuredOp) or op.next_op is None
            if is_pure(op) or is_control:
                return True
            if is_plain_load(op):
                read = self._objects(self._known([op]), False)
                return op not in needed or written.isdisjoint(read)
            # Any other op might end the program before a load that would fault.
            known = self._known([op])
            only_writes = isinstance(op, StoreOp) or all(x in memory.allocated for x in known)
            return op not in needed and (only_writes or as_mem_set(op) is not None)

        return all(map(is_harmless, inside))


def _packs(member: Member) -> bool:
    """Returns whether a mask decides the length of a list, as that of Fortran's `pack` does."""
    sums = (op for op in member.controlled if canonical_name(op) == "arith.addi")
    users = (use.operation for op in sums for use in op.results[0].uses)
    ends = (op.parent_op() for op in users if isinstance(op, YieldOp))
    return bool(member.readers) and any(isinstance(op, IfOp) for op in ends)


def _is_singular(member: Member) -> bool:
    """Returns whether a member's general path has no derivative, and stands for no limit."""
    sides = member.guard.sides(member.op)
    ops = sides.general.ops if sides else []
    return any(map(member.guard.is_singular, ops)) and not find_limit(member.guard, ops)
