"""Saves what stores overwrite, where a buffer is read far more often than it is written.

    for (k = 0; k < j; k++) rest -= a[i][k] * a[j][k];   // Two loads for each `k`,
    a[i][j] = rest / a[j][j];                            // and one store for all of them.

The forward sweep saves the old value at each store, and the reverse sweep puts it back as it passes
the store. A load then finds the buffer as it was, and need not be saved. In this way a
factorisation in place tapes n^2 values rather than n^3.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.differential_use import is_factor
from xad.analysis.memory_model import Access, MemoryObject, ObjectKind
from xad.analysis.overwrites import ReadSet
from xad.analysis.shared_memory_liveness import is_tile, may_wait
from xad.dialects.op_info import is_plain_load, is_plain_store, is_pure
from xad.dialects.ops import FuncOp, LoadOp, LoopOp, StoreOp
from xad.dialects.types import is_float
from xad.engine.recompute import Rules
from xad.ir import loops
from xad.ir.accesses import address
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer
from xad.ir.tape import lend
from xad.rules.copies import MemTransferRule
from xad.rules.sweeps import Augment, Reverse, Rule, Sweep

_LEAST_GAIN = 3
"""The loads must run so many times as often as the writes. Undoing a write costs a load, a tape
slot and a store, where saving a load costs only the slot."""
_LONGEST_BLOCK = 500
"""How many ops after a load are searched for uses of its value, which bounds the build time."""

Buffers = frozenset[MemoryObject]
"""The objects that one load may read."""


@dataclass
class _UndoRule(Rule):
    """Wraps the rule of a store, a copy or a fill, so that the reverse sweep undoes the write."""

    rule: Rule

    def augment(self, op: Operation, s: Augment) -> None:
        if isinstance(op, StoreOp):
            name = f"{op.dialect_name()}.load"
            load = s.b.op(name, s.values(address(op)), [op.value.type], (), (), **op.properties)
            s.tag(load, op.ptr, is_shadow=False)
            old = load.results[0]
        else:
            destination, size = _written_range(op, s)
            old = lend(s.b, s.tape, [size], "what this overwrites, to be put back")
            s.b.move(old, destination, size)
            s.primals[old] = old  # It holds primal values, so the lanes of a width share it.
        s.notes[op, "old"] = old
        s.apply(self.rule, op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        old = s.lookup(cast(SSAValue, s.first.notes[op, "old"]))
        if isinstance(op, StoreOp):
            store = s.b.like(op, [old, *s.values(address(op))])
            s.tag(store, op.ptr, is_shadow=False)
        else:
            destination, size = _written_range(op, s)
            s.b.move(destination, old, size)
        self.rule.adjoint(op, s)


def _written_range(op: Operation, s: Sweep) -> tuple[SSAValue, SSAValue]:
    """Returns where a copy or a fill writes, and how many bytes, as values of the sweep."""
    write = as_mem_transfer(op) or as_mem_set(op)
    assert write is not None
    size = s.b.resize(s.value(write.length), i64, signed=False)
    return s.value(write.destination), size


class _Chooser:
    """Finds the loads that an undo log could serve, and the writes that it would have to undo."""

    def __init__(self, facts: Facts, rules: Rules, avoided: Collection[Operation]) -> None:
        self._facts = facts
        self._rules = rules
        self._avoided = avoided
        self._ops = set(facts.ops())
        self._frequency = cache(self._find_frequency)
        self._tiles = {object for object in facts.memory.objects if is_tile(object, facts.memory)}

    def candidate_loads(self) -> dict[Buffers, list[Operation]]:
        """Returns the loads that are worth making reloadable, grouped by what they read."""
        found = defaultdict[Buffers, list[Operation]](list)
        for op in self._facts.ops():
            if isinstance(op, LoadOp) and op.is_plain and is_float(op.result.type):
                buffers = frozenset(self._facts.memory.targets(op.ptr))
                if op not in self._avoided and self._is_candidate(op, buffers):
                    found[buffers].append(op)
        return found

    def _is_candidate(self, load: LoadOp, buffers: Buffers) -> bool:
        facts = self._facts
        if not buffers or not all(map(self._is_private, buffers)):
            return False
        # Threads reach a tile between barriers, which the reverse sweep mirrors. In other shared
        # memory one thread could undo a store while another still has to read it.
        if facts.sharing.is_shared(load, load.ptr) and not buffers <= self._tiles:
            return False
        return (
            self._frequency(load) >= loops.MANY
            and not facts.overwrites.is_reloadable(facts.memory.accesses[load][0])
            and is_factor(load.result, facts)
            and self._is_used_up_before_a_write(load)
        )

    def writes_to_undo(self, loads: list[Operation]) -> list[Access] | None:
        """Returns the writes that make these loads stale, or None if undoing them is illegal or
        costs too much."""
        writes = self._later_writes(loads)
        cost = 0
        for write in writes:
            if not self._can_undo(write):
                return None
            elements = 1 if is_plain_store(write.op) else loops.MANY
            cost += self._frequency(write.op) * elements
        return writes if _LEAST_GAIN * cost <= sum(map(self._frequency, loads)) else None

    def _later_writes(self, loads: list[Operation]) -> list[Access]:
        """Returns the writes that may overwrite what a load has read before it is reversed."""
        facts = self._facts
        start = facts.reversal_scope.start if facts.reversal_scope else None
        read = (cell for load in loads for cell in facts.memory.accesses[load][0].cells)
        written = {other for cell in read for other in cell.opposite}
        writes = dict.fromkeys(write for cell in written for write in cell.accesses)
        first_load = min(facts.order.span(load, start)[0] for load in loads)
        # An iteration that is reversed at once does not see the writes outside it.
        in_scope = (write for write in writes if start is None or write.op in self._ops)
        return [write for write in in_scope if facts.order.span(write.op, start)[1] > first_load]

    def _can_undo(self, write: Access) -> bool:
        op = write.op
        if op in self._avoided or op not in self._ops:
            return False
        if not all(map(self._is_private, self._facts.memory.targets(write.pointer))):
            return False
        return is_plain_store(op) or isinstance(self._rules(op), MemTransferRule)

    def _is_private(self, object: MemoryObject) -> bool:
        """Returns whether nobody can tell that the reverse sweep leaves old values in an object."""
        is_allocated = object.origin in (ObjectKind.HEAP, ObjectKind.STACK)
        is_hidden = not (object.is_known_outside or object in self._facts.memory.wiped)
        return object in self._tiles or (is_allocated and is_hidden)

    def _find_frequency(self, op: Operation) -> int:
        """Returns a guess at how often an op runs in one request."""
        parent = cast(Operation, op.parent_op())
        if isinstance(parent, FuncOp):
            sites = self._facts.program.owner[op].sites
            if len(sites) > 1:  # The function is shared or recursive.
                return loops.MANY
            return 1 if sites[0] is self._facts.request else self._frequency(sites[0])
        trips = loops.guess_trips(parent) if isinstance(parent, LoopOp) else 1
        return self._frequency(parent) * trips

    def _is_used_up_before_a_write(self, load: LoadOp) -> bool:
        """Returns whether the last use of a load's value comes before any write to what it read.

        The planner repeats a load where the reverse sweep wants its value, which is at the reverse
        of a use. A write between the load and that use has not been undone by then.
        """
        reads = ReadSet(self._facts.memory.accesses[load])
        is_shared = self._facts.sharing.is_shared(load, load.ptr)
        derived: set[SSAValue] = {load.result}  # The values that the planner may recompute from it.
        is_overwritten = False
        op = load.next_op
        for _ in range(_LONGEST_BLOCK):
            if op is None or op.next_op is None:
                return True
            is_use = any(x in derived for inner in op.walk() for x in inner.operands)
            if is_pure(op) or is_plain_load(op):
                if is_use:
                    derived.update(op.results)
            elif is_plain_store(op):  # Its reverse needs the address, but not the value.
                is_use = not derived.isdisjoint(address(op))
            if not is_overwritten:
                meets_threads = is_shared and any(map(may_wait, op.walk()))
                is_overwritten = meets_threads or self._may_write(op, reads)
            if is_use and is_overwritten:
                return False
            op = op.next_op
        return False

    def _may_write(self, op: Operation, reads: ReadSet) -> bool:
        """Returns whether an op, or anything that it holds or calls, may write what is read."""
        ops = list(op.walk())
        for callee in self._facts.program.reach(ops):
            ops += callee.ops
        accesses = (access for each in ops for access in self._facts.memory.accesses.get(each, ()))
        return any(access.writes and reads.may_see(access) for access in accesses)


def undo_writes(
    facts: Facts, rules: Rules, avoided: Collection[Operation]
) -> dict[Operation, Rule]:
    """Returns the rules that undo writes, and notes in `facts` the loads that become reloadable.

    `avoided` are the ops that a snapshot or a recomputed loop already takes care of.
    """
    chooser = _Chooser(facts, rules, avoided)
    special = dict[Operation, Rule]()
    for buffers, loads in chooser.candidate_loads().items():
        writes = chooser.writes_to_undo(loads)
        if writes is None:
            continue
        kept = buffers.union(*(facts.memory.targets(write.pointer) for write in writes))
        # The buffers must last until the reverse sweep, and only a sweep can put off a `free`.
        frees = (op for object in kept for op in object.frees)
        if all(facts.program.owner[op] in facts.differentiated for op in frees):
            facts.reloadable_loads.update(loads)
            facts.memory.retained |= kept
            special |= {write.op: _UndoRule(rules(write.op)) for write in writes}
    return special
