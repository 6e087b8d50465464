"""Finds the state of a checkpointed loop: the writes that its journal must know of."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import Access, ConcreteType, MemoryObject, ObjectKind
from xad.analysis.overwrites import ReadSet
from xad.analysis.recompute_legality import LoopBodyInfo, Obstacle, is_visible
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder
from xad.dialects.functions import CALLS, callee_name
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name, is_plain_load, is_plain_store, is_pure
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
    def __init__(self, iteration: LoopBodyInfo, rules: Rules) -> None:
        self.iteration, self.rules, self.facts = iteration, rules, iteration.facts
        self.printing = list(filter(self._calls_library, iteration.ops))
        iteration.ignored = reachable(self.printing, _dependants)
        readers = ReadSet(iteration.exposed)
        later = (
            a for op, own in self.facts.memory.accesses.items() if self._follows(op) for a in own
        )
        inside = (
            write
            for write in iteration.scratch_writes
            if readers.may_see(write) or any(map(is_visible, iteration.objects(write)))
        )
        self.writes = [*inside, *(a for a in later if self._changes(a, readers))]
        self._is_shared = readers.are_shared

    def _follows(self, op: Operation) -> bool:
        is_own = op in self.iteration.exclusive_ops and op not in self.iteration.ignored
        return not is_own and self.iteration.precedes(op)

    def _changes(self, access: Access, readers: ReadSet) -> bool:
        """No argument points into a library's own objects, such as its streams."""
        is_theirs = map(self._belongs_to_library, self.iteration.objects(access))
        is_apart = self._calls_library(access.op) and all(is_theirs)
        return access.writes and not is_apart and readers.may_see(access)

    def notes_shadow(self, write: Access) -> bool:
        is_counter = write.scalar is ConcreteType.INTEGER and self.facts.is_visible(write.pointer)
        has_shadow_address = self.facts.has_shadow_address(write.pointer)
        return has_shadow_address and (is_counter or self.iteration.writes_shadow(write))

    def obstacles(self) -> Iterator[Obstacle]:
        iteration, facts, rules = self.iteration, self.facts, self.rules
        for op in iteration.ops:
            if op in self.printing:
                if not all(map(self._only_prints, reachable([op], _dependants))):
                    yield op, f"uses what {_name(op)} gives, which a second run would not"
                elif self._is_read_back(op):
                    yield op, f"reads what {_name(op)} writes, which a second run would not"
            elif op not in iteration.ignored and not (
                can_repeat(op, iteration, rules) or rules(op).can_rerun(op)
            ):
                yield op, f"has {_name(op)}, which cannot run twice"
        yield from iteration.obstacles()
        for op in filter(iteration.precedes, facts.memory.clobbers if self._is_shared else ()):
            if not self._calls_library(op):
                yield op, f"reads memory that {_name(op)} may overwrite"
        for write in self.writes:
            objects = iteration.objects(write)
            is_untyped = iteration.writes_shadow(write) and write.scalar is not ConcreteType.POINTER
            if not (is_plain_store(write.op) or isinstance(rules(write.op), MemTransferRule)):
                yield write.op, f"reads memory that {_name(write.op)} may overwrite"
            elif not iteration.local.isdisjoint(objects):
                yield write.op, "writes to memory that may or may not outlive its iteration"
            elif is_untyped and any(map(facts.holds_active, objects)):
                yield write.op, "copies pointers together with active floats"

    def _is_read_back(self, call: Operation) -> bool:
        """Whether the loop may read what a library call writes, even to memory of its own."""
        iteration, accesses = self.iteration, self.facts.memory.accesses
        repeated = (op for op in iteration.ops if op not in iteration.ignored)
        readers = ReadSet(a for op in repeated for a in accesses.get(op, ()) if not a.writes)
        return any(self._changes(access, readers) for access in accesses.get(call, ()))

    def _only_prints(self, op: Operation) -> bool:
        def is_idle(op: Operation) -> bool:
            is_structure = op.name in ("scf.if", "scf.yield", *GUARDS)
            is_quiet = is_structure or is_pure(op) or is_plain_load(op)
            return is_quiet or op in self.printing

        if op.name == "scf.yield":
            return cast(Operation, op.parent_op()).name == "scf.if"
        inside = (inner for r in op.regions if op.name == "scf.if" for inner in operations(r.block))
        return is_idle(op) and all(map(is_idle, inside))

    def _calls_library(self, op: Operation) -> bool:
        """One that is known to be inert, or a virtual call on its own object, as in `std::endl`."""
        if isinstance(rule := self.rules(op), InactiveRule):
            is_threaded = op in self.facts.sharing.ops
            orders = is_threaded and synchronisation_of(op, rule, self.facts.memory)
            return not (
                is_pure(op) or orders or rule.can_rerun(op) or isinstance(rule, SettingRule)
            )
        if op.name != "llvm.call" or callee_name(op) or self.facts.program.callees.get(op):
            return False
        targets = [o for x in op.operands[1:] for o in self.facts.memory.targets(x)]
        return bool(targets) and all(map(self._belongs_to_library, targets))

    def _belongs_to_library(self, object: MemoryObject) -> bool:
        root, memory = object.root or object, self.facts.memory
        return root in (memory.unknown, memory.text) or _is_declared(root)


def _is_declared(object: MemoryObject) -> bool:
    site = object.site if object.origin is ObjectKind.GLOBAL else None
    return bool(
        site and "value" not in site.properties and site.regions and not site.regions[0].blocks
    )


def _dependants(op: Operation) -> Iterator[Operation]:
    if op.name == "scf.yield":
        yield cast(Operation, op.parent_op())
    yield from (use.operation for result in op.results for use in result.uses)


def _name(op: Operation) -> str:
    return f"'{demangle(callee_name(op) or canonical_name(op))}'"


@dataclass
class LogWritesRule(DelegatingRule):
    """Has the journal note what an op will overwrite. The op may be a loop around the writes."""

    writes: list[tuple[Access, bool]] = field(default_factory=list[tuple[Access, bool]])
    """Each with whether its shadow is written too."""

    def augment(self, op: Operation, s: Augment) -> None:
        if op.name == "scf.for":
            count = s.value(loops.trip_count(op))
            s.b.when(s.b.compare("sgt", count, 0), lambda b: self._note_ranges(op, s, b, count))
        else:
            for write, with_shadow in self.writes:
                parts = address(op) if is_plain_store(op) else op.operands[:1]
                size = s.b.constant(write.size) if write.size else s.value(op.operands[2])
                for base in (s.value, s.shadow)[: 1 + with_shadow]:
                    start = pointer_to(s.b, [base(parts[0]), *s.values(parts[1:])])
                    _note(op, s, s.b, start, s.b.resize(size, i64))
        s.apply(self.rule, op)

    def _note_ranges(self, loop: Operation, s: Augment, b: Builder, count: SSAValue) -> None:
        indices = b.constant(0, count.type), b.exact("subi", count, 1)
        ends = [
            SliceCloner.out_of(loop, b, {loops.induction_variable(loop): index}, s.primals)
            for index in indices
        ]
        for write, _ in self.writes:
            first, last = (pointer_to(b, [*map(end, address(write.op))]) for end in ends)
            gap = b.arith("subi", b.resize(last, i64), b.resize(first, i64))
            size = b.arith("addi", b.value("math.absi", (gap,)), cast(int, write.size))
            start = b.offset(first, b.arith("minsi", gap, 0))
            _note(loop, s, b, start, size)


def _note(op: Operation, s: Augment, b: Builder, start: SSAValue, size: SSAValue) -> None:
    """Threads share one journal."""
    with exclusively(b, s.context.symbols) if op in s.facts.sharing.ops else nullcontext():
        Journal(s.context.symbols, b).touch(s.tape, start, size)


def noting_rules(states: list[LoopState], rules: Rules) -> dict[Operation, Rule]:
    """A store that steps evenly through an inner loop is noted once, as a range, ahead of it."""
    special: dict[Operation, LogWritesRule] = {}
    for write, state in {write: each for each in states for write in each.writes}.items():
        op, loop = write.op, cast(Operation, write.op.parent_op())
        with_shadow = state.notes_shadow(write)
        if not with_shadow and _steps_evenly(op, loop):
            op = loop
        special.setdefault(op, LogWritesRule(rules(op))).writes.append((write, with_shadow))
    return dict(special)


def _steps_evenly(store: Operation, loop: Operation) -> bool:
    if loop.name != "scf.for" or not is_plain_store(store):
        return False
    inside = operations(loops.body(loop))
    # A loop that ends early may not reach all of the range, and a mark needs notes of its own.
    if any(
        op.name in (*GUARDS, "ad.checkpoint") or (op.name in CALLS and not is_pure(op))
        for op in inside
    ):
        return False
    evolution, parts = ScalarEvolution(), address(store)
    return all(
        evolution.affine(x, loop) and is_speculatable_in(loop, x, {loops.induction_variable(loop)})
        for x in parts
    )
