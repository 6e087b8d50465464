"""Changes the rules of ops that run beside other threads, in reverse mode.

An op that orders threads, such as a barrier or a lock, is *mirrored*: the forward sweep records
when it happened, and the reverse sweep passes those points in the opposite order. An adjoint that
adds to shared shadows without `ad.accumulate` runs while all other threads are kept out of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.points_to import Node
from xad.dialects.op_info import is_pure
from xad.dialects.ops import CallOp
from xad.engine.recompute import DelegatingRule, Rules, UntapedSweep, overriding
from xad.graphs import reachable
from xad.ir.runtime_calls import call_runtime
from xad.rules.openmp import in_critical_sections
from xad.rules.sweeps import Augment, Reverse, Rule
from xad.rules.synchronisation import (
    EVENT,
    EXCLUSION,
    SYNCHRONISATIONS,
    VAGUE,
    Synchronisation,
    is_unknown_code,
    synchronisation_of,
)


@dataclass
class MirroredRule(DelegatingRule):
    """A rule that calls the runtime around an op, and reverses those calls around its adjoint."""

    how: Synchronisation

    def can_rerun(self, op: Operation) -> bool:
        return self.rule.can_rerun(op)

    def augment(self, op: Operation, s: Augment) -> None:
        if isinstance(s, UntapedSweep):  # Nothing will reverse it, so there is nothing to record.
            self.rule.augment(op, s)
            return
        b = s.b
        if self.how.key is None:
            key = b.constant(0)
        else:
            key = b.resize(s.value(op.operands[self.how.key]), i64)
        if self.how.before:
            call_runtime(b, s.context.symbols, self.how.before, (s.tape, key))
        self.rule.augment(op, s)
        if self.how.after:
            call_runtime(b, s.context.symbols, self.how.after, (s.tape, key))

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if self.how.after:
            call_runtime(s.b, s.context.symbols, f"{self.how.after}_undo", [s.tape])
        self.rule.adjoint(op, s)
        if self.how.before:
            call_runtime(s.b, s.context.symbols, f"{self.how.before}_undo", [s.tape])


class _ExclusiveRule(DelegatingRule):
    """A rule whose adjoint adds to shared shadows in a way of its own, as a library's does."""

    def adjoint(self, op: Operation, s: Reverse) -> None:
        claim, release = EXCLUSION
        call_runtime(s.b, s.context.symbols, claim, ())
        self.rule.adjoint(op, s)
        call_runtime(s.b, s.context.symbols, release, ())


def concurrent_rules(facts: Facts, plain: Rules) -> Rules:
    """Returns the rules with the changes that threads need, if the request has any."""
    special = dict[Operation, Rule]()
    for op in facts.sharing.ops:
        if _needs_exclusion(op, plain(op), facts):
            if facts.program.is_concurrent:  # A GPU has no runtime that could keep threads out.
                problem = "the adjoint of this would race with other threads on shared memory"
                raise facts.program.error_at(op, problem, "write it as a plain loop")
            special[op] = _ExclusiveRule(plain(op))

    mirrored = _ops_to_mirror(facts, plain)
    # If some op may synchronise on anything, events cannot be ordered lock by lock.
    is_vague = any(how.is_vague for how in mirrored.values())
    for op, how in mirrored.items():
        if is_vague and EVENT in (how.before, how.after):
            how = how._replace(key=None)
        special[op] = MirroredRule(special.get(op) or plain(op), how)
    return overriding(plain, special) if special else plain


def _needs_exclusion(op: Operation, rule: Rule, facts: Facts) -> bool:
    """Returns whether the op's adjoint may add to shared shadows with no care for other threads."""
    has_adjoint = type(rule).adjoint is not Rule.adjoint
    if rule.is_thread_safe or not has_adjoint or op.dialect_name() == "scf" or is_pure(op):
        return False

    def pointers_behind(pointer: Node) -> Iterator[Node]:
        # A call can follow the pointers that it finds in a thread's own memory.
        if isinstance(op, CallOp):
            for object in facts.memory.targets(pointer):
                yield from object.cells.values()

    return any(
        facts.has_shadow_address(pointer) and facts.sharing.is_shared(op, pointer)
        for pointer in reachable(op.operands, pointers_behind)
    )


def _ops_to_mirror(facts: Facts, rules: Rules) -> dict[Operation, Synchronisation]:
    """Returns all that orders the threads of each group in which anything has an adjoint.

    The functions that hold those ops then need derivatives, which may give another group one.
    """
    program, sharing = facts.program, facts.sharing
    mirrored = dict[Operation, Synchronisation]()
    groups = list(_groups(facts))
    while active := [group for group in groups if _has_adjoint(group, facts)]:
        groups = [group for group in groups if group not in active]
        suspects = {op for group in active for op in _hidden_locks(group, facts, rules)}
        members = set[Operation]().union(*active)
        for op in program.owner:  # Not `members`, whose order varies from run to run.
            if op not in members:
                continue
            if op in sharing.forks:
                facts.differentiate(program.callees[op].values())
                continue
            how = VAGUE if op in suspects else synchronisation_of(op, rules(op), facts.memory)
            if how:
                facts.differentiate([program.owner[op]])
                mirrored[op] = how
    if sharing.forks:
        for op in program.owner:
            how = SYNCHRONISATIONS.find(op, program.symbols)
            if how and how.is_always_mirrored:
                mirrored[op] = how
    return mirrored


def _groups(facts: Facts) -> Iterator[set[Operation]]:
    """Yields sets of ops that may synchronise with each other, with their fork calls."""
    sharing = facts.sharing
    if any(sharing.forks[op].outlasts for op in sharing.outermost):
        yield {*sharing.ops, *sharing.outermost}
    else:  # Each team ends before the next starts.
        for op in sharing.outermost:
            yield {op, *sharing.inside([op])}


def _has_adjoint(group: set[Operation], facts: Facts) -> bool:
    return any(
        callee in facts.differentiated
        for op in group & facts.sharing.forks.keys()
        for callee in facts.program.callees[op].values()
    )


def _hidden_locks(group: set[Operation], facts: Facts, rules: Rules) -> list[Operation]:
    """Returns the group's calls to unknown code, if its threads may exchange active values.

    A call with floats is most likely there to compute, but it could be a lock with a time-out.
    """
    unknown = [op for op in group if is_unknown_code(op, rules(op), facts.memory)]
    if not unknown:
        return []
    for op in group.difference(in_critical_sections(group, facts.program)):
        if not group.isdisjoint(_shared_writers(op, facts)):
            return unknown
    return []


def _shared_writers(op: Operation, facts: Facts) -> Iterator[Operation]:
    """Yields the ops that may have written an active value which `op` reads from shared memory."""
    for read in facts.memory.accesses.get(op, ()):
        if read.writes or not facts.sharing.is_shared(op, read.pointer):
            continue
        for cell in read.cells:
            if cell in facts.active:
                yield from (write.op for written in cell.opposite for write in written.accesses)
