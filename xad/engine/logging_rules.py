"""The rules that log memory in the journal of a checkpointed loop, ahead of an access to it.

An access that steps evenly through an inner loop is logged once, as a range, ahead of that loop:

    touch(&u[0], 8 * n);
    for (i = 0; i < n; i++) u[i] += k[i];
"""

from collections.abc import Collection, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.memory_model import Access
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder
from xad.dialects.op_info import is_pure
from xad.dialects.ops import AccessOp, CallOp, ForOp
from xad.engine.recompute import GUARDS, DelegatingRule, Rules
from xad.engine.tape.write_log import Journal
from xad.ir import loops
from xad.ir.accesses import address
from xad.ir.descriptors import pointer_to
from xad.ir.fork_calls import exclusively
from xad.ir.slices import SliceCloner, is_speculatable_in
from xad.ir.walk import operations
from xad.rules.allocation import AllocationRule
from xad.rules.blas.derivatives import RoutineRule
from xad.rules.copies import MemTransferRule
from xad.rules.sweeps import Augment, Rule


class LoggedAccess(NamedTuple):
    """An access whose bytes are logged, and whether those of their shadow are too."""

    access: Access
    with_shadow: bool


def can_log(op: Operation, rule: Rule) -> bool:
    """Returns whether the bytes that an op accesses are known before it runs."""
    is_plain = effect_of(op) in (Effect.LOAD, Effect.STORE)
    return is_plain or isinstance(rule, (MemTransferRule, RoutineRule))


@dataclass
class _LoggingRule(DelegatingRule):
    """A rule that first logs what its op will access. The op may be a loop around the accesses."""

    plain: Rule
    """The op's own rule, which `rule` may wrap."""
    logged: list[LoggedAccess] = field(default_factory=list[LoggedAccess])

    def augment(self, op: Operation, s: Augment) -> None:
        if isinstance(op, ForOp):
            count = s.value(op.ub)
            s.b.when(s.b.compare("sgt", count, 0), lambda b: self._log_ranges(op, s, b, count))
        else:
            for each in self.logged:
                self._log_access(each, s)
        s.apply(self.rule, op)

    def _size(self, access: Access, s: Augment) -> SSAValue:
        if isinstance(self.plain, RoutineRule):
            return self.plain.extent(access, s)
        if access.size:
            return s.b.constant(access.size)
        length = access.op.operands[2]  # That of a copy or a fill.
        return s.b.resize(s.value(length), i64, signed=False)

    def _log_access(self, logged: LoggedAccess, s: Augment) -> None:
        access, with_shadow = logged
        op, pointer, size = access.op, access.pointer, self._size(access, s)
        indices = s.values(op.indices) if isinstance(op, AccessOp) else []
        for base in [s.value(pointer), s.shadow(pointer)] if with_shadow else [s.value(pointer)]:
            _log(op, s, s.b, pointer_to(s.b, [base, *indices]), size)

    def _log_ranges(self, loop: ForOp, s: Augment, b: Builder, count: SSAValue) -> None:
        """Logs, for each access, all the bytes from its first address to its last."""
        index = loops.induction_variable(loop)
        in_first = SliceCloner.out_of(loop, b, {index: b.constant(0, count.type)}, s.primals)
        in_last = SliceCloner.out_of(loop, b, {index: b.exact("subi", count, 1)}, s.primals)
        for access, _ in self.logged:
            first = pointer_to(b, [in_first(part) for part in address(access.op)])
            last = pointer_to(b, [in_last(part) for part in address(access.op)])
            gap = b.arith("subi", b.resize(last, i64), b.resize(first, i64))
            size = b.arith("addi", b.value("math.absi", (gap,)), cast(int, access.size))
            start = b.offset(first, b.arith("minsi", gap, 0))  # The access may step downwards.
            _log(loop, s, b, start, size)


def _log(op: Operation, s: Augment, b: Builder, start: SSAValue, size: SSAValue) -> None:
    # Threads share one journal.
    with exclusively(b, s.context.symbols) if op in s.facts.sharing.ops else nullcontext():
        Journal(s.context.symbols, b).touch(s.tape, start, size)


@dataclass
class WatchedAllocationRule(DelegatingRule):
    """The rule for an allocation whose whole block is in every snapshot of a budgeted loop."""

    def augment(self, op: Operation, s: Augment) -> None:
        s.apply(self.rule, op)
        (size,) = cast(AllocationRule, self.rule).extent(op, s)
        Journal(s.context.symbols, s.b).watch(s.tape, s.value(op.results[0]), size)


def logging_rules(
    logged: Iterable[LoggedAccess], checkpointed: Collection[Operation], rules: Rules, plain: Rules
) -> dict[Operation, Rule]:
    """Returns wrappers of `rules` that log these accesses, for the `checkpointed` loops."""
    special: dict[Operation, _LoggingRule] = {}
    for each in dict.fromkeys(logged):
        op = each.access.op
        loop = cast(Operation, op.parent_op())
        # Each snapshot needs a log of its own, so no range may span the steps of such a loop.
        is_inner = not any(loop.is_ancestor(other) for other in checkpointed)
        if is_inner and not each.with_shadow and _steps_evenly(op, loop):
            op = loop
        special.setdefault(op, _LoggingRule(rules(op), plain(op))).logged.append(each)
    return dict(special)


def _steps_evenly(access: Operation, loop: Operation) -> bool:
    """Returns whether the ends of an access's range can be computed ahead of the loop around it."""
    if not (isinstance(loop, ForOp) and isinstance(access, AccessOp)):
        return False
    for op in operations(loops.body(loop)):
        # A loop that ends early may not reach all of the range.
        if op.name in GUARDS or (isinstance(op, CallOp) and not is_pure(op)):
            return False
    evolution = ScalarEvolution()
    given = {loops.induction_variable(loop)}
    return all(
        evolution.affine(part, loop) and is_speculatable_in(loop, part, given)
        for part in address(access)
    )
