"""Finds the state of a checkpointed loop: the writes that its journal must log.

A step that runs again must read what it read the first time. So a write is logged if it may change
memory that a step reads before writing it, whether the write is in the loop or comes after it. So
is a write to scratch that the caller can see, which must end up as the forward sweep left it.

Calls such as `printf` are left out of a second run, together with all that uses their results.
"""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import Access, ConcreteType, MemoryObject, ObjectKind
from xad.analysis.overwrites import ReadSet
from xad.analysis.recompute_legality import LoopBodyInfo, Obstacle, is_visible
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.ad.internal import CheckpointOp
from xad.dialects.build import Builder
from xad.dialects.functions import callee_name
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name, is_plain_load, is_plain_store, is_pure
from xad.dialects.ops import CallOp, ForOp, IfOp, LLVMCallOp, LLVMGlobalOp, YieldOp
from xad.engine.recompute import GUARDS, DelegatingRule, Rules, can_repeat
from xad.engine.tape.write_log import Journal
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.accesses import address
from xad.ir.descriptors import pointer_to
from xad.ir.fork_calls import exclusively
from xad.ir.slices import SliceCloner, is_speculatable_in
from xad.ir.walk import operations
from xad.rules.copies import MemTransferRule
from xad.rules.opaque import InactiveRule
from xad.rules.openmp import SettingRule
from xad.rules.sweeps import Augment, Rule
from xad.rules.synchronisation import synchronisation_of


class LoopState:
    """The memory that a checkpointed loop must be able to restore, and what prevents that."""

    def __init__(self, iteration: LoopBodyInfo, rules: Rules) -> None:
        self.iteration = iteration
        self.rules = rules
        self.facts = iteration.facts
        self._library_calls = [op for op in iteration.ops if self._calls_library(op)]
        iteration.ignored = reachable(self._library_calls, _dependants)
        self._exposed = ReadSet(iteration.exposed)
        self.writes = [*self._writes_inside(), *self._writes_afterwards()]
        """The writes that the journal must log."""

    def _writes_inside(self) -> Iterator[Access]:
        for write in self.iteration.scratch_writes:
            if self._exposed.may_see(write) or any(map(is_visible, self.iteration.objects(write))):
                yield write

    def _writes_afterwards(self) -> Iterator[Access]:
        iteration = self.iteration
        for op, accesses in self.facts.memory.accesses.items():
            is_part_of_step = op in iteration.exclusive_ops and op not in iteration.ignored
            if not is_part_of_step and iteration.precedes(op):
                yield from (access for access in accesses if self._changes(access, self._exposed))

    def _changes(self, access: Access, readers: ReadSet) -> bool:
        """Returns whether an access may change what these reads see."""
        # No argument points into a library's own objects, such as its streams.
        objects = self.iteration.objects(access)
        is_apart = self._calls_library(access.op) and all(map(self._belongs_to_library, objects))
        return access.writes and not is_apart and readers.may_see(access)

    def logs_shadow(self, write: Access) -> bool:
        """Returns whether the forward sweep changes the shadow too, which must then be logged."""
        if not self.facts.has_shadow_address(write.pointer):
            return False
        # The caller's shadow of a struct gets a copy of each integer that is stored in the primal.
        is_copied = write.scalar is ConcreteType.INTEGER and self.facts.is_visible(write.pointer)
        return is_copied or self.iteration.writes_shadow(write)

    def obstacles(self) -> Iterator[Obstacle]:
        """Yields the reasons for which the loop cannot be checkpointed."""
        yield from self._unrepeatable_ops()
        yield from self.iteration.obstacles()
        if self._exposed.are_shared:
            for op in self.facts.memory.clobbers:
                if self.iteration.precedes(op) and not self._calls_library(op):
                    yield op, f"reads memory that {_name(op)} may overwrite"
        yield from self._unloggable_writes()

    def _unrepeatable_ops(self) -> Iterator[Obstacle]:
        iteration, rules = self.iteration, self.rules
        for op in iteration.ops:
            if op in self._library_calls:
                if not all(map(self._only_prints, reachable([op], _dependants))):
                    yield op, f"uses what {_name(op)} gives, which a second run would not"
                elif self._is_read_back(op):
                    yield op, f"reads what {_name(op)} writes, which a second run would not"
            elif op in iteration.ignored:
                continue
            elif not (can_repeat(op, iteration, rules) or rules(op).can_rerun(op)):
                yield op, f"has {_name(op)}, which cannot run twice"

    def _unloggable_writes(self) -> Iterator[Obstacle]:
        iteration = self.iteration
        for write in self.writes:
            objects = iteration.objects(write)
            is_untyped = iteration.writes_shadow(write) and write.scalar is not ConcreteType.POINTER
            if not (is_plain_store(write.op) or isinstance(self.rules(write.op), MemTransferRule)):
                yield write.op, f"reads memory that {_name(write.op)} may overwrite"
            elif not iteration.local.isdisjoint(objects):
                yield write.op, "writes to memory that may or may not outlive its iteration"
            elif is_untyped and any(map(self.facts.holds_active, objects)):
                yield write.op, "copies pointers together with active floats"

    def _is_read_back(self, call: Operation) -> bool:
        """Returns whether the loop may read what a library call writes, even to its own memory."""
        iteration, accesses = self.iteration, self.facts.memory.accesses
        repeated = (op for op in iteration.ops if op not in iteration.ignored)
        reads = (access for op in repeated for access in accesses.get(op, ()) if not access.writes)
        readers = ReadSet(reads)
        return any(self._changes(access, readers) for access in accesses.get(call, ()))

    def _only_prints(self, op: Operation) -> bool:
        """Returns whether an op that uses a library call's result can be left out with the call."""

        def can_omit(op: Operation) -> bool:
            is_structure = isinstance(op, (IfOp, YieldOp)) or op.name in GUARDS
            return is_structure or is_pure(op) or is_plain_load(op) or op in self._library_calls

        if isinstance(op, YieldOp):  # A loop that carried the result would need it.
            return isinstance(op.parent_op(), IfOp)
        if isinstance(op, IfOp):
            return all(can_omit(inner) for arm in op.regions for inner in operations(arm.block))
        return can_omit(op)

    def _calls_library(self, op: Operation) -> bool:
        """Returns whether `op` is a call that has effects but no derivative, as printing has.

        That is a known inactive function, or a virtual call on a library's own object, as in
        `std::endl`.
        """
        facts, rule = self.facts, self.rules(op)
        if isinstance(rule, InactiveRule):
            if is_pure(op) or rule.can_rerun(op) or isinstance(rule, SettingRule):
                return False
            return not (op in facts.sharing.ops and synchronisation_of(op, rule, facts.memory))
        if not isinstance(op, LLVMCallOp) or op.callee_name or facts.program.callees.get(op):
            return False
        targets = [object for argument in op.arguments for object in facts.memory.targets(argument)]
        return bool(targets) and all(map(self._belongs_to_library, targets))

    def _belongs_to_library(self, object: MemoryObject) -> bool:
        root = object.root or object
        memory = self.facts.memory
        return root in (memory.unknown, memory.text) or _is_external_global(root)


def _is_external_global(object: MemoryObject) -> bool:
    site = object.site
    if object.origin is not ObjectKind.GLOBAL or not isinstance(site, LLVMGlobalOp):
        return False
    return "value" not in site.properties and not site.body.blocks


def _dependants(op: Operation) -> Iterator[Operation]:
    if isinstance(op, YieldOp):
        yield cast(Operation, op.parent_op())
    yield from (use.operation for result in op.results for use in result.uses)


def _name(op: Operation) -> str:
    return f"'{demangle(callee_name(op) or canonical_name(op))}'"


class _LoggedWrite(NamedTuple):
    access: Access
    with_shadow: bool


@dataclass
class LogWritesRule(DelegatingRule):
    """A rule that first logs what its op will overwrite. The op may be a loop around the writes."""

    writes: list[_LoggedWrite] = field(default_factory=list[_LoggedWrite])

    def augment(self, op: Operation, s: Augment) -> None:
        if isinstance(op, ForOp):
            count = s.value(op.ub)
            s.b.when(s.b.compare("sgt", count, 0), lambda b: self._log_ranges(op, s, b, count))
        else:
            for write in self.writes:
                self._log_write(op, write, s)
        s.apply(self.rule, op)

    def _log_write(self, op: Operation, write: _LoggedWrite, s: Augment) -> None:
        """Logs the target of a store, or of a copy or a fill, whose length is its third operand."""
        pointer, *indices = address(op) if is_plain_store(op) else op.operands[:1]
        size = s.b.constant(write.access.size) if write.access.size else s.value(op.operands[2])
        bases = [s.value(pointer), s.shadow(pointer)] if write.with_shadow else [s.value(pointer)]
        for base in bases:
            start = pointer_to(s.b, [base, *s.values(indices)])
            _log(op, s, s.b, start, s.b.resize(size, i64))

    def _log_ranges(self, loop: ForOp, s: Augment, b: Builder, count: SSAValue) -> None:
        """Logs, for each store, all the bytes from its first address to its last."""
        index = loops.induction_variable(loop)
        in_first = SliceCloner.out_of(loop, b, {index: b.constant(0, count.type)}, s.primals)
        in_last = SliceCloner.out_of(loop, b, {index: b.exact("subi", count, 1)}, s.primals)
        for write, _ in self.writes:
            first = pointer_to(b, [in_first(part) for part in address(write.op)])
            last = pointer_to(b, [in_last(part) for part in address(write.op)])
            gap = b.arith("subi", b.resize(last, i64), b.resize(first, i64))
            size = b.arith("addi", b.value("math.absi", (gap,)), cast(int, write.size))
            start = b.offset(first, b.arith("minsi", gap, 0))  # The store may step downwards.
            _log(loop, s, b, start, size)


def _log(op: Operation, s: Augment, b: Builder, start: SSAValue, size: SSAValue) -> None:
    # Threads share one journal.
    with exclusively(b, s.context.symbols) if op in s.facts.sharing.ops else nullcontext():
        Journal(s.context.symbols, b).touch(s.tape, start, size)


def logging_rules(states: list[LoopState], rules: Rules) -> dict[Operation, Rule]:
    """Returns the rules that log the writes of these loops.

    A store that steps evenly through an inner loop is logged once, as a range, ahead of that loop.
    """
    special: dict[Operation, LogWritesRule] = {}
    owners = {write: state for state in states for write in state.writes}
    for write, state in owners.items():
        op = write.op
        with_shadow = state.logs_shadow(write)
        if not with_shadow and _steps_evenly(op):
            op = cast(Operation, op.parent_op())
        rule = special.setdefault(op, LogWritesRule(rules(op)))
        rule.writes.append(_LoggedWrite(write, with_shadow))
    return dict(special)


def _steps_evenly(store: Operation) -> bool:
    """Returns whether the ends of a store's range can be computed ahead of the loop around it."""
    loop = store.parent_op()
    if not (isinstance(loop, ForOp) and is_plain_store(store)):
        return False
    for op in operations(loops.body(loop)):
        # A loop that ends early may not reach all of the range, and a snapshot needs its own log.
        may_end = op.name in GUARDS or (isinstance(op, CallOp) and not is_pure(op))
        if may_end or isinstance(op, CheckpointOp):
            return False
    evolution = ScalarEvolution()
    given = {loops.induction_variable(loop)}
    return all(
        evolution.affine(part, loop) and is_speculatable_in(loop, part, given)
        for part in address(store)
    )
