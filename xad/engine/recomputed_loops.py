"""Reverses loops whose iterations are linked only by sums and private scratch.

The reverse sweep can run each iteration again and reverse it at once, so that the tape never holds
more than one:

    for (i = 0; i < n; i++) s += f(x[i]);
    // has the reverse
    for (i = 0; i < n; i++) { forward(f, x[i]); dx[i] += reverse(f, ds); }

If no derivative depends on the sums, the forward sweep's loop is then dead, and the two sweeps are
fused. If one does, the cost is a second run of the primal.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Attribute, Operation, OpResult, SSAValue, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.differential_use import is_factor, is_needed
from xad.analysis.memory_model import MemoryObject
from xad.analysis.recompute_legality import LoopBodyInfo
from xad.analysis.reductions import is_sum
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load, is_pure
from xad.dialects.ops import CmpIOp, ForOp, IfOp, LoopOp, PtrToIntOp, ReturnOp
from xad.dialects.types import INDEX
from xad.engine import recompute
from xad.engine.control_flow import IterArgs, active_iter_args, repeat_adjoint, reverse_body
from xad.engine.recompute import NestedSweeps, Rules
from xad.ir import loops
from xad.ir.loops import block_of, terminator
from xad.ir.slices import SliceCloner, Slicer, slice_operands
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

    def augment(self, op: Operation, s: Augment) -> None:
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
            reverse_body(op, nested.turn(), seeds)
            nested.finish()
            return nexts[: len(totals)]

        totals = s.values([arg.initial for arg in carried if self.gives_primal])
        loop = repeat_adjoint(op, s, count, totals, iterate)
        loop.attributes[Mark.FUSED] = UnitAttr()
        for arg, seed in zip(active, seeds, strict=True):
            s.add_adjoint(arg.initial, seed)
        # The totals reach `from_second_run` through memory, since the loop may be in a branch.
        for arg, total in zip(carried, loop.results[: len(totals)], strict=False):
            start = Builder.at_start(block_of(s.tape))
            slot = start.alloca(start.constant(size_of(total.type)), 64)
            s.first.notes[s.first.value(arg.final)] = slot
            s.b.store(total, slot)


def from_second_run(value: SSAValue, first: Augment, b: Builder) -> SSAValue:
    """Returns a primal result of the root, computed after both sweeps if that lets a fused loop's
    first run be dropped."""
    if not first.notes:
        return value

    def can_clone(op: Operation) -> bool:
        return isinstance(op, IfOp) or is_pure(op)

    @cache
    def is_late(value: SSAValue) -> bool:
        """Returns whether the value depends on a sum that only the second run computes."""
        is_computed = isinstance(value, OpResult) and can_clone(value.op)
        operands = slice_operands(cast(OpResult, value)) if is_computed else ()
        return value in first.notes or any(map(is_late, operands))

    def is_kept(value: SSAValue) -> bool:
        return block_of(value) is first.lasting_block and not is_late(value)

    def provide(b: Builder, value: SSAValue) -> SSAValue | None:
        if value in first.notes:
            return b.load(first.notes[value], value.type)
        return value if is_kept(value) else None

    slicer = Slicer(lambda value: value in first.notes or is_kept(value), can_clone)
    if is_late(value) and slicer.can_compute(value):
        return SliceCloner(b, provide, speculates=False)(value)
    return value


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
    if not all(recompute.can_repeat(op, iteration, plain) for op in iteration.ops):
        return None
    writes = (access for access in iteration.accesses if access.writes)
    written = {object for write in writes for object in iteration.objects(write)}
    ascends = all(map(iteration.is_private, written))
    uses = context.options.uses
    may_fuse = ascends and uses("fuse")
    if may_fuse and _is_dead(loop, facts, around, may_be_returned=False):
        rule = RecomputedLoopRule(iteration, plain, ascends, is_fused=True, gives_primal=False)
    elif may_fuse and not (around or facts.request.is_wide) and _is_dead(loop, facts, None, True):
        rule = RecomputedLoopRule(iteration, plain, ascends, is_fused=True, gives_primal=True)
    elif uses("rerun") and not around and _is_heavy(iteration):
        rule = RecomputedLoopRule(iteration, plain, ascends, is_fused=False, gives_primal=False)
    else:
        return None
    return rule if iteration.needs_no_checkpoint() else None


def _is_dead(
    loop: Operation, facts: Facts, around: RecomputedLoopRule | None, may_be_returned: bool
) -> bool:
    """Returns whether nothing needs the sums of the first run, other than to be returned if that is
    allowed."""
    root = facts.program.root

    def is_free(use: Use) -> bool | None:
        op = use.operation
        if around and op is terminator(loops.body(around.iteration.loop)):
            return not around.gives_primal
        if op is terminator(root.body):
            is_wanted = facts.request.result_activities[use.index].needs_primal
            return len(root.sites) == 1 and (may_be_returned or not is_wanted)
        # `from_second_run` cannot recompute a result through a loop or a call.
        is_repeated = isinstance(op, LoopOp) or isinstance(op.parent_op(), LoopOp)
        return False if may_be_returned and (is_repeated or isinstance(op, ReturnOp)) else None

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
