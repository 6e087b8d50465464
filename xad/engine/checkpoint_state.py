"""Finds the state of a checkpointed loop: the accesses that its journal must log.

A step that runs again must read what it read the first time. So a write is logged if it may change
memory that a step reads before writing it, whether the write is in the loop or comes after it. So
is a write to scratch that the caller can see, which must end up as the forward sweep left it.

Calls such as `printf` are left out of a second run, together with all that uses their results.
"""

from collections.abc import Collection, Iterator
from functools import cached_property, partial
from typing import cast

from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.effects import has_side_effects
from xad.analysis.memory_model import FLOAT_TYPES, Access, ConcreteType, MemoryObject, ObjectKind
from xad.analysis.overwrites import ReadSet
from xad.analysis.recompute_legality import LoopBodyInfo, Obstacle
from xad.analysis.reductions import is_sum
from xad.dialects.functions import callee_name, is_defined, is_function
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name, is_plain_load, is_pure
from xad.dialects.ops import AddressOfOp, IfOp, LLVMCallOp, LLVMGlobalOp, YieldOp
from xad.dialects.types import holds_pointer
from xad.engine.custom import CustomRule
from xad.engine.logging_rules import LoggedAccess, can_log
from xad.engine.message_replay import LoopMessages, is_logged_call, unrepeated
from xad.engine.pool import with_pool
from xad.engine.recompute import GUARDS, Rules, can_repeat
from xad.engine.vector_mode import is_known_routine
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.reachability import named_addresses
from xad.ir.walk import operations
from xad.rules.allocation import AllocaRule, AllocationRule
from xad.rules.blas.derivatives import RoutineRule
from xad.rules.mpi.unsupported import ClockRule
from xad.rules.opaque import InactiveRule
from xad.rules.openmp import SettingRule
from xad.rules.synchronisation import synchronisation_of


class LoopState:
    """The memory that a checkpointed loop must be able to restore, and what prevents that."""

    def __init__(self, loop: Operation, facts: Facts, rules: Rules) -> None:
        self.rules = rules
        self.facts = facts
        ops = LoopBodyInfo(loop, facts).ops
        self._library_calls = list(filter(self._calls_library, ops))
        ignored = reachable(self._library_calls, _dependants)
        self.iteration = with_pool(loop, facts, rules, ignored, unrepeated(ops, facts, rules))
        self._exposed = ReadSet(self.iteration.exposed)
        self.messages = LoopMessages(self.iteration, rules)

    @cached_property
    def logged(self) -> list[LoggedAccess]:
        """The accesses that the journal must log."""
        accesses = *self._to_log(), *self.messages.early_writes()
        return [LoggedAccess(access, self._logs_shadow(access)) for access in accesses]

    @property
    def logged_by_mpi(self) -> list[Access]:
        """The logged writes that calls to MPI make, whose extents only its runtime knows."""
        return [access for access, _ in self.logged if is_logged_call(self.rules(access.op))]

    @property
    def logged_by_rules(self) -> list[LoggedAccess]:
        """The other logged accesses, which `logging_rules.py` logs."""
        return [each for each in self.logged if not is_logged_call(self.rules(each.access.op))]

    def _to_log(self) -> Iterator[Access]:
        yield from self._writes_inside()
        yield from self._writes_afterwards()

    def _writes_inside(self) -> Iterator[Access]:
        for write in self.iteration.scratch_writes:
            if self._exposed.may_see(write) or self.iteration.is_known_outside(write):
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

    def _logs_shadow(self, access: Access) -> bool:
        """Returns whether the forward sweep uses the shadow too, which must then be logged."""
        facts = self.facts
        if not facts.has_shadow_address(access.pointer) or is_logged_call(self.rules(access.op)):
            return False
        # The caller's shadow of a struct gets a copy of each integer that is stored in the primal.
        is_copied = access.scalar is ConcreteType.INTEGER and facts.is_visible(access.pointer)
        return (is_copied and access.writes) or self._moves_shadow_address(access)

    def _moves_shadow_address(self, access: Access) -> bool:
        if access.writes:
            return self.iteration.writes_shadow(access)
        is_float = access.scalar in FLOAT_TYPES
        return not is_float and any(map(self.facts.has_shadow_address, access.cells))

    def obstacles(self) -> Iterator[Obstacle]:
        """Yields the reasons for which the loop cannot be checkpointed."""
        yield from self.messages.obstacles()
        yield from self._unrepeatable_ops()
        yield from self.iteration.obstacles()
        yield from self._unloggable_ops()

    def obstacles_in_split_mode(self, probed: Collection[Operation]) -> Iterator[Obstacle]:
        """Yields the further reasons that apply if the caller runs between the sweeps.

        It may overwrite or free all that it can reach. So a later run must neither read nor write
        that memory, and the journal must not put it back.
        """
        iteration, facts = self.iteration, self.facts
        for access in (*iteration.changing, *(each.access for each in self.logged)):
            if iteration.is_known_outside(access):
                yield access.op, "uses memory that the caller may change between the sweeps"
        for object in (each for each in iteration.pooled if each.is_known_outside):
            yield object.site or iteration.loop, "allocates memory for the caller, in split mode"
        # The reverse half has none of the request's values: see rules/request_values.py.
        for op in iteration.ops:
            if op in probed:
                yield op, "needs a run-time check, in split mode"
            elif isinstance(op, AddressOfOp) and facts.has_shadow_address(op.results[0]):
                yield op, "uses an active global variable, in split mode"
        if facts.uses_map or facts.is_on_device:
            yield iteration.loop, "is in split mode, on a GPU or with const scratch"

    def _is_pure_rule(self, op: Operation) -> bool:
        """Returns whether `op` has a custom rule, and only computes floats from its arguments."""
        rule, symbols = self.rules(op), self.facts.program.symbols
        if not isinstance(rule, CustomRule) or not is_defined(rule.function):
            return False
        if any(rule.writes) or any(map(holds_pointer, op.result_types)):
            return False
        # The analysis does not see what the function reads by name.
        addresses = named_addresses([rule.function], symbols)
        named = (symbols[address.symbol_name] for address in addresses)
        if not all(is_function(symbol) or "constant" in symbol.properties for symbol in named):
            return False
        return not has_side_effects(rule.function, symbols, partial(is_known_routine, symbols))

    def _can_run_twice(self, op: Operation) -> bool:
        rule = self.rules(op)
        if can_repeat(op, self.iteration, self.rules) or rule.can_rerun(op) or is_logged_call(rule):
            return True
        return isinstance(rule, RoutineRule) or self._is_pure_rule(op)

    def _unrepeatable_ops(self) -> Iterator[Obstacle]:
        iteration = self.iteration
        for op in iteration.ops:
            if op in self._library_calls:
                if not all(map(self._only_prints, reachable([op], _dependants))):
                    yield op, f"uses what {_name(op)} gives, which a second run would not"
                elif self._is_read_back(op):
                    yield op, f"reads what {_name(op)} writes, which a second run would not"
            elif op not in iteration.ignored and not self._can_run_twice(op):
                yield op, f"has {_name(op)}, which cannot run twice"

    def _unloggable_ops(self) -> Iterator[Obstacle]:
        iteration, facts = self.iteration, self.facts
        if self._exposed.are_shared:
            for op in filter(iteration.precedes, facts.memory.clobbers):
                if not (self._calls_library(op) or self._is_pure_rule(op)):
                    yield op, f"reads memory that {_name(op)} may overwrite"
        for access, with_shadow in self.logged:
            op, objects = access.op, iteration.objects(access)
            is_untyped = access.scalar is not ConcreteType.POINTER
            is_untyped = is_untyped and self._moves_shadow_address(access)
            is_message = is_logged_call(self.rules(op))
            is_untyped = is_untyped and not is_message
            if not (can_log(op, self.rules(op)) or (is_message and op not in facts.sharing.ops)):
                yield op, f"reads memory that {_name(op)} may overwrite"
            elif not iteration.local.isdisjoint(objects):
                yield op, "writes to memory that may or may not outlive its iteration"
            elif is_untyped and any(map(self.facts.holds_active, objects)):
                yield op, "copies pointers together with active floats"
            elif with_shadow and facts.floats_overwritten_by(access):  # It would restore adjoints.
                yield op, "keeps pointers or integers in bytes that also hold active floats"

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
            if is_pure(op) or rule.can_rerun(op) or isinstance(rule, (SettingRule, ClockRule)):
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


class BudgetedLoopState(LoopState):
    """The state of a loop that is checkpointed only if need be, in `budget.py`.

    Nothing outside the untaped strips may pay for that. So in place of the writes that come after
    the loop, it logs the reads that those would spoil. And since a second run is the taped code as
    it is, outputs are written again, and must be put back if anyone can see them.
    """

    @cached_property
    def item_scratch(self) -> list[Operation]:
        """The allocations of the scratch, if the loop sums what a recursive function makes of that.

        Such a loop would be fused if the scratch were provably private, but that analysis stops at
        recursion. Copying all the scratch now and then does nearly as well, and needs no logging.
        """
        iteration, facts = self.iteration, self.facts
        carried = loops.iter_args(iteration.loop)
        is_recursive = any(each in facts.program.reach(each.ops) for each in iteration.functions)
        if not (is_recursive and carried and all(map(is_sum, carried))):
            return []

        def can_copy(object: MemoryObject) -> bool:
            site = object.site
            if site is None or not object.is_allocated or facts.order.cycles(site):
                return False
            is_plain = type(self.rules(site)) in (AllocationRule, AllocaRule)
            return is_plain and iteration.is_private(object) and not facts.holds_shadows(object)

        scratch = {o: None for write in iteration.scratch_writes for o in iteration.objects(write)}
        return [cast(Operation, o.site) for o in scratch] if all(map(can_copy, scratch)) else []

    def _to_log(self) -> Iterator[Access]:
        iteration = self.iteration
        if not self.item_scratch:
            yield from iteration.scratch_writes
        yield from (write for write in iteration.output_writes if write.op not in self.unlogged)
        later = list(self._writes_afterwards())
        for read in iteration.exposed:
            if any(map(ReadSet([read]).may_see, later)):
                yield read

    def obstacles(self) -> Iterator[Obstacle]:
        yield from super().obstacles()
        # Such memory may be gone by the reverse sweep, with no release that could be deferred.
        if not self.facts.memory.wiped.isdisjoint(self.iteration.outer - {*self.iteration.pooled}):
            yield self.iteration.loop, "uses memory that an arena or a custom rule manages"

    @cached_property
    def unlogged(self) -> set[Operation]:
        """The writes of outputs that only the request sees, and has finished with."""
        iteration = self.iteration
        outputs = iteration.output_writes
        return {each.op for each in outputs if not iteration.is_known_outside(each)}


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
