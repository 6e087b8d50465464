"""Changes to the rules of ops that run beside other threads, in reverse mode."""

from collections.abc import Iterator
from dataclasses import dataclass

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.points_to import Node
from xad.dialects.functions import CALLS
from xad.dialects.op_info import is_pure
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
class Mirrored(DelegatingRule):
    """Calls the runtime around the op, and undoes those calls around its adjoint."""

    how: Synchronisation

    def can_rerun(self, op: Operation) -> bool:
        return self.rule.can_rerun(op)

    def augment(self, op: Operation, s: Augment) -> None:
        if isinstance(s, UntapedSweep):
            return self.rule.augment(op, s)
        b, key = s.b, self.how.key
        name = b.constant(0) if key is None else b.resize(s.value(op.operands[key]), i64)
        if self.how.before:
            call_runtime(b, s.context.symbols, self.how.before, (s.tape, name))
        self.rule.augment(op, s)
        if self.how.after:
            call_runtime(b, s.context.symbols, self.how.after, (s.tape, name))

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if self.how.after:
            call_runtime(s.b, s.context.symbols, f"{self.how.after}_undo", [s.tape])
        self.rule.adjoint(op, s)
        if self.how.before:
            call_runtime(s.b, s.context.symbols, f"{self.how.before}_undo", [s.tape])


class _Exclusive(DelegatingRule):
    """For an adjoint that adds to shared shadows in a way of its own, as a library's does."""

    def adjoint(self, op: Operation, s: Reverse) -> None:
        claim, release = EXCLUSION
        call_runtime(s.b, s.context.symbols, claim, ())
        self.rule.adjoint(op, s)
        call_runtime(s.b, s.context.symbols, release, ())


def _needs_exclusion(op: Operation, rule: Rule, facts: Facts) -> bool:
    is_control = op.dialect_name() == "scf"
    if rule.is_thread_safe or type(rule).adjoint is Rule.adjoint or is_control or is_pure(op):
        return False

    def held(pointer: Node) -> Iterator[Node]:
        """A call can follow the pointers that it finds in a thread's own memory."""
        objects = facts.memory.targets(pointer) if op.name in CALLS else ()
        return (cell for object in objects for cell in object.cells.values())

    pointers = reachable(op.operands, held)
    return any(facts.has_shadow_address(x) and facts.sharing.is_shared(op, x) for x in pointers)


def _groups(facts: Facts) -> Iterator[set[Operation]]:
    """Ops that may synchronise with each other, with their launches."""
    sharing, outermost = facts.sharing, facts.sharing.outermost
    if any(sharing.launches[op].outlasts for op in outermost):
        yield {*sharing.ops, *outermost}
    else:
        yield from ({op, *sharing.inside([op])} for op in outermost)


def _hidden_locks(group: set[Operation], facts: Facts, rules: Rules) -> list[Operation]:
    """The group's calls to unknown code, if its threads may pass active values to each other.

    A call with floats is most likely there to compute, but it could be a lock with a time-out.
    """
    unknown = [op for op in group if is_unknown_code(op, rules(op), facts.memory)]
    unguarded = group.difference(in_critical_sections(group, facts.program)) if unknown else ()
    writers = (
        write.op
        for op in unguarded
        for read in facts.memory.accesses.get(op, ())
        if not read.writes and facts.sharing.is_shared(op, read.pointer)
        for cell in read.cells
        if cell in facts.active
        for written in cell.opposite
        for write in written.accesses
    )
    return [] if group.isdisjoint(writers) else unknown


def concurrent_rules(facts: Facts, plain: Rules) -> Rules:
    """If anything that threads do has an adjoint, then all that orders them is mirrored."""
    program, sharing, special = facts.program, facts.sharing, dict[Operation, Rule]()
    for op in sharing.ops:
        if _needs_exclusion(op, plain(op), facts):
            if program.is_concurrent:
                problem = "the adjoint of this would race with other threads on shared memory"
                raise program.error_at(op, problem, "write it as a plain loop")
            special[op] = _Exclusive(plain(op))

    mirrored, groups = dict[Operation, Synchronisation](), list(_groups(facts))
    while active := [group for group in groups if _has_adjoint(group, facts)]:
        groups = [group for group in groups if group not in active]
        suspects = {op for group in active for op in _hidden_locks(group, facts, plain)}
        for op in (op for op in program.owner if any(op in group for group in active)):
            if op in sharing.launches:
                facts.differentiate(program.callees[op].values())
            elif (
                how := VAGUE if op in suspects else synchronisation_of(op, plain(op), facts.memory)
            ):
                facts.differentiate([program.owner[op]])
                mirrored[op] = how
    for op in program.owner if sharing.launches else ():
        if (how := SYNCHRONISATIONS.find(op, program.symbols)) and how.is_always_mirrored:
            mirrored[op] = how
    is_vague = any(how.is_vague for how in mirrored.values())
    for op, how in mirrored.items():
        has_one_order = is_vague and EVENT in (how.before, how.after)
        special[op] = Mirrored(
            special.get(op) or plain(op), how._replace(key=None) if has_one_order else how
        )
    return overriding(plain, special) if special else plain


def _has_adjoint(group: set[Operation], facts: Facts) -> bool:
    launches = group & facts.sharing.launches.keys()
    return any(
        f in facts.differentiated for op in launches for f in facts.program.callees[op].values()
    )
