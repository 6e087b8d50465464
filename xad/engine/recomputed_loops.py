"""Reverses loops whose iterations are linked only by sums and private scratch.

The reverse sweep can run each iteration again and reverse it at once, so that the tape never holds
more than one:

    for (i = 0; i < n; i++) s += f(x[i]);
    // has the reverse
    for (i = 0; i < n; i++) { forward(f, x[i]); dx[i] += reverse(f, ds); }

If no derivative depends on the sums, the forward sweep's loop is then dead, and the two sweeps are
fused. If one does, the cost is a second run of the primal. A loop that writes outputs is never
dead, but if it comes last it may be *deferred* (`analysis/deferral.py`), and then has no first run.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.deferral import (
    are_unrelated,
    ends_program,
    late_stores,
    order_of_adjoints,
    remainder,
)
from xad.analysis.differential_use import is_factor, is_needed
from xad.analysis.memory_model import MemoryObject
from xad.analysis.recompute_legality import LoopBodyInfo
from xad.analysis.reductions import is_sum
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.build import Values, integer
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load
from xad.dialects.ops import CmpIOp, ForOp, LoopOp, PtrToIntOp
from xad.dialects.types import INDEX, is_scalar
from xad.engine import recompute
from xad.engine.control_flow import IterArgs, active_iter_args, repeat_adjoint, reverse_body
from xad.engine.fusion_costs import is_better_apart
from xad.engine.late_values import finish_late, note_late_value
from xad.engine.recompute import NestedSweeps, Rules
from xad.ir import loops
from xad.ir.loops import terminator
from xad.rules.allocation import ReleaseRule
from xad.rules.sweeps import Augment, DiffContext, Reverse, Rule


@dataclass
class RecomputedLoopRule(Rule):
    """The rule for a loop that is recomputed or fused."""

    iteration: LoopBodyInfo
    plain: Rules
    """The rules with no loop run again."""
    ascends: bool
    """Whether the second run keeps the primal's order, which it can if only sums outlive it."""
    is_fused: bool
    gives_primal: bool
    """Whether the caller wants the sums, and gets them from the second run."""
    inner: DiffContext | None = None
    late_stores: Sequence[Operation] = ()
    """The stores of those sums, which wait until both sweeps are over."""
    is_deferred: bool = False
    """Whether there is no first run, so that the second has all the effects."""

    def augment(self, op: Operation, s: Augment) -> None:
        if self.is_deferred:
            s.primals |= {result: s.b.poison(result.type) for result in op.results}
            return
        advance = recompute.advancing(self.iteration, s, self.plain, marks=self._marks(s))
        self.plain(op).augment(op, advance)
        s.primals |= {result: advance.value(result) for result in op.results}

    def _marks(self, s: Augment) -> dict[Operation, dict[str, Attribute]]:
        """Returns attributes that let pruning drop writes to scratch which no read needs."""
        iteration = self.iteration
        targets = s.facts.memory.targets
        needed = {o for value in self._read_on_leaving() for o in targets(value)}

        def is_scratch(object: MemoryObject) -> bool:
            holds_pointers = any(map(targets, object.cells.values()))
            return object not in needed and not holds_pointers and iteration.is_private(object)

        scratch = set(filter(is_scratch, iteration.local | iteration.outer))
        number = integer(next(s.context.numbers))
        marks = defaultdict[Operation, dict[str, Attribute]](dict)
        for access in (a for op in iteration.ops for a in s.facts.memory.accesses.get(op, ())):
            objects = iteration.objects(access)
            if access.writes and scratch.issuperset(objects):
                marks[access.op][Mark.WRITES_SCRATCH] = number
            elif not access.writes and not scratch.isdisjoint(objects):
                marks[access.op][Mark.READS_SCRATCH] = number
        return dict(marks)

    def _read_on_leaving(self) -> Iterator[SSAValue]:
        """Yields the values through which an early exit or a clean-up may read memory."""
        for guard in (op for op in self.iteration.ops if op.name in recompute.GUARDS):
            for op in guard.walk():
                uses_only_address = isinstance(op, (CmpIOp, PtrToIntOp))
                if not (uses_only_address or isinstance(self.plain(op), ReleaseRule)):
                    yield from op.operands

    def adjoint(self, op: Operation, s: Reverse) -> None:
        """Writes a loop in which each iteration is taped and then reversed."""
        carried = loops.iter_args(op)
        active = active_iter_args(op, s)
        seeds = [s.take_or_zero(arg.final) for arg in active]
        count = s.value(loops.trip_count(op))
        given = recompute.inputs(self.iteration, s)

        def iterate(index: SSAValue, totals: Values) -> Values:
            if not self.ascends:
                index = s.b.exact("subi", s.b.exact("subi", count, 1), index)
            nested = NestedSweeps(cast(DiffContext, self.inner), given, s)
            nested.first.primals[loops.induction_variable(op)] = index
            # No derivative depends on a running total, so zero will do if nobody wants it.
            starts = totals or [s.b.zero(arg.current.type) for arg in carried]
            nexts = IterArgs(op, given).step(nested.first, starts)
            back = nested.turn()
            reverse_body(op, back, seeds)
            nexts = finish_late(back, nexts[: len(totals)])
            nested.finish()
            return nexts

        totals = s.values([arg.initial for arg in carried if self.gives_primal])
        loop = repeat_adjoint(op, s, count, totals, iterate)
        loop.attributes[Mark.FUSED] = UnitAttr()
        for arg, seed in zip(active, seeds, strict=True):
            s.add_adjoint(arg.initial, seed)
        for arg, total in zip(carried, loop.results[: len(totals)], strict=False):
            note_late_value(s, s.first.value(arg.final), total)


def recomputation_rule(
    loop: Operation, context: DiffContext, plain: Rules, around: RecomputedLoopRule | None
) -> RecomputedLoopRule | None:
    """Returns the rule for a loop, if it can be run again and that is worth it.

    `around` is the rule for an enclosing loop that is run again.
    """
    facts = context.facts
    carried = loops.iter_args(loop)
    if not isinstance(loop, ForOp) or not all(map(is_sum, carried)):
        return None
    if any(facts.has_shadow_address(arg.final) or arg.final.type == INDEX for arg in carried):
        return None
    iteration = LoopBodyInfo(loop, facts)
    if not any(result in facts.active for op in iteration.ops for result in op.results):
        return None
    can_repeat = partial(recompute.can_repeat, iteration=iteration, rules=plain)
    if not all(map(can_repeat, iteration.ops)):
        return None
    writes = (access for access in iteration.accesses if access.writes)
    written = {object for write in writes for object in iteration.objects(write)}
    ascends = all(map(iteration.is_private, written))
    uses = context.options.uses
    may_fuse = ascends and uses("fuse")
    is_first_run = around is None or around.is_deferred
    may_be_late = is_first_run and not (facts.request.is_wide or context.probes)
    may_be_late = may_be_late and not (around and is_better_apart(iteration))
    if may_fuse and _is_dead(loop, facts, around):
        rule = RecomputedLoopRule(iteration, plain, ascends, is_fused=True, gives_primal=False)
    elif may_fuse and may_be_late and (stores := late_stores(loop, facts, can_repeat)) is not None:
        rule = RecomputedLoopRule(iteration, plain, ascends, is_fused=True, gives_primal=True)
        rule.late_stores = stores
    elif uses("rerun") and is_first_run and _is_heavy(iteration):
        rule = RecomputedLoopRule(iteration, plain, ascends, is_fused=False, gives_primal=False)
    else:
        return None
    return rule if iteration.needs_no_checkpoint() else None


def deferral_rule(loop: Operation, context: DiffContext, plain: Rules) -> RecomputedLoopRule | None:
    """Returns the rule for a loop that has effects, if it can run in the reverse sweep alone."""
    facts, carried = context.facts, loops.iter_args(loop)
    if not context.options.uses("defer") or context.probes or facts.request.is_wide:
        return None
    if facts.uses_map or not loops.may_be_long(loop):
        return None
    for arg in carried:
        if facts.has_shadow_address(arg.final) or facts.has_shadow_address(arg.current):
            return None
        is_active = arg.current in facts.active or arg.final in facts.active
        can_spill = is_scalar(arg.final.type) and arg.final.type != INDEX
        if not can_spill or (is_active and not is_sum(arg)):
            return None
    iteration = LoopBodyInfo(loop, facts)
    is_modelled = partial(recompute.can_repeat, iteration=iteration, rules=plain)
    later = remainder(loop, facts, is_modelled)
    if later is None or (stores := late_stores(loop, facts, is_modelled)) is None:
        return None
    if not any(result in facts.active for op in iteration.ops for result in op.results):
        return None
    # After an early exit, the caller must not find the loop's adjoint half done.
    exits = (op for op in iteration.ops if isinstance(op, LeaveOp))
    if not (all(map(is_modelled, iteration.ops)) and all(map(ends_program, exits))):
        return None
    if is_better_apart(iteration):
        return None
    in_time = (op for op in later if op not in stores)
    if any(iteration.obstacles()) or not are_unrelated(iteration.accesses, in_time, facts):
        return None
    if not facts.assume_absent(order_of_adjoints(iteration)):
        return None
    return RecomputedLoopRule(iteration, plain, True, True, True, None, stores, is_deferred=True)


def _is_dead(loop: Operation, facts: Facts, around: RecomputedLoopRule | None) -> bool:
    """Returns whether nothing needs the sums of the first run."""
    root = facts.program.root

    def is_free(use: Use) -> bool | None:
        op = use.operation
        if around and op is terminator(loops.body(around.iteration.loop)):
            return not around.gives_primal
        if op is terminator(root.body):
            is_wanted = facts.request.result_activities[use.index].needs_primal
            return len(root.sites) == 1 and not is_wanted
        return None

    return not any(is_needed(result, facts, is_free) for result in loop.results)


def _is_heavy(iteration: LoopBodyInfo) -> bool:
    """Returns whether the inner loops would tape values that planning cannot recompute."""
    facts = iteration.facts
    loop = iteration.loop
    if not loops.may_be_long(loop):
        return False

    def is_nested(op: Operation) -> bool:
        parent = cast(Operation, op.parent_op())
        return (
            parent is not loop
            and parent in iteration.ops
            and (isinstance(parent, LoopOp) or is_nested(parent))
        )

    def is_changed(load: Operation) -> bool:
        return not facts.overwrites.is_reloadable(facts.memory.accesses[load][0])

    def taped(op: Operation) -> Values:
        if isinstance(op, LoopOp):
            return [arg.current for arg in loops.iter_args(op) if not is_sum(arg)]
        return op.results if is_plain_load(op) and is_nested(op) and is_changed(op) else ()

    values = (value for op in iteration.ops for value in taped(op) if value in facts.active)
    return any(is_factor(value, facts) for value in values)
