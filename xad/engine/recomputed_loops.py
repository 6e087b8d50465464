"""Loops whose iterations are linked only by sums and private scratch.

The reverse sweep can run each iteration again and undo it at once, so that the tape never holds
more than one. If no derivative depends on the sums, the first sweep's loop is then dead, and the
two sweeps are fused. If one does, the price is a second run of the primal.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Attribute, Operation, OpResult, SSAValue, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.differential_use import is_factor, is_needed
from xad.analysis.memory_model import Access, MemoryObject
from xad.analysis.recompute_legality import LoopBodyInfo, is_visible
from xad.analysis.reductions import is_sum
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import size_of
from xad.dialects.op_info import canonical_name, is_plain_load, is_pure
from xad.dialects.types import INDEX
from xad.engine import recompute
from xad.engine.control_flow import IterArgs, active_carried, repeat_adjoint, undo_body
from xad.engine.recompute import NestedSweeps, Rules
from xad.ir import loops
from xad.ir.loops import block_of, terminator
from xad.ir.slices import SliceCloner, Slicer, slice_operands
from xad.rules.allocation import ReleaseRule
from xad.rules.sweeps import Augment, DiffContext, Reverse, Rule
from xad.transforms.dce import READS_SCRATCH, WRITES_SCRATCH


@dataclass
class Rerun(Rule):
    iteration: LoopBodyInfo
    plain: Rules
    """The rules with no loop run again."""
    ascends: bool
    """Only sums outlive an iteration, so their order is free."""
    is_fused: bool
    gives_primal: bool
    """The caller wants the sums, and gets them from the second run."""
    inner: DiffContext | None = None

    def augment(self, op: Operation, s: Augment) -> None:
        advance = recompute.advancing(self.iteration, s, self.plain, marks=self._marks(s))
        self.plain(op).augment(op, advance)
        s.primals |= {result: advance.value(result) for result in op.results}

    def _marks(self, s: Augment) -> dict[Operation, dict[str, Attribute]]:
        """Lets pruning drop the writes to scratch, if nothing in the first run needs a read."""
        iteration, targets = self.iteration, s.facts.memory.targets
        needed = {o for value in self._read_on_leaving() for o in targets(value)}

        def is_scratch(object: MemoryObject) -> bool:
            holds_pointers = any(map(targets, object.cells.values()))
            return object not in needed and not holds_pointers and iteration.is_private(object)

        scratch = set(filter(is_scratch, iteration.local | iteration.outer))
        number, marks = integer(next(s.context.numbers)), dict[Operation, dict[str, Attribute]]()
        for access in (a for op in iteration.ops for a in s.facts.memory.accesses.get(op, ())):
            objects = iteration.objects(access)
            if scratch.issuperset(objects) if access.writes else not scratch.isdisjoint(objects):
                name = WRITES_SCRATCH if access.writes else READS_SCRATCH
                marks.setdefault(access.op, {})[name] = number
        return marks

    def _read_on_leaving(self) -> Iterator[SSAValue]:
        for guard in (op for op in self.iteration.ops if op.name in recompute.GUARDS):
            for op in guard.walk():
                is_blind = canonical_name(op) in ("arith.cmpi", "llvm.ptrtoint")
                if not (is_blind or isinstance(self.plain(op), ReleaseRule)):
                    yield from op.operands

    def adjoint(self, op: Operation, s: Reverse) -> None:
        carried, active = loops.iter_args(op), active_carried(op, s)
        seeds = [s.take_or_zero(c.final) for c in active]
        count, given = s.value(loops.trip_count(op)), recompute.inputs(self.iteration, s)

        def iterate(index: SSAValue, totals: Values) -> Values:
            if not self.ascends:
                index = s.b.exact("subi", s.b.exact("subi", count, 1), index)
            excursion = NestedSweeps(cast(DiffContext, self.inner), given, s)
            excursion.first.primals[loops.induction_variable(op)] = index
            starts = totals or [s.b.zero(c.current.type) for c in carried]
            nexts = IterArgs(op, given).step(excursion.first, starts)
            undo_body(op, excursion.turn(), seeds)
            excursion.finish()
            return nexts[: len(totals)]

        totals = s.values([c.initial for c in carried if self.gives_primal])
        loop = repeat_adjoint(op, s, count, totals, iterate)
        loop.attributes["xad_fused"] = UnitAttr()
        for c, seed in zip(active, seeds, strict=True):
            s.add_adjoint(c.initial, seed)
        for c, total in zip(carried, loop.results[: len(totals)], strict=False):
            start = Builder.at_start(block_of(s.tape))
            slot = s.first.notes[s.first.value(c.final)] = start.alloca(
                start.constant(size_of(total.type)), 64
            )
            s.b.store(total, slot)


def from_second_run(value: SSAValue, first: Augment, b: Builder) -> SSAValue:
    """A primal result of the root, after both sweeps, without the first run of fused loops."""
    if not first.notes:
        return value

    def can_clone(op: Operation) -> bool:
        return op.name == "scf.if" or is_pure(op)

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


def consider(
    loop: Operation, context: DiffContext, plain: Rules, around: Rerun | None
) -> Rerun | None:
    """The rule for a loop, if it can be run again and that is worth it."""
    facts, carried = context.facts, loops.iter_args(loop)
    if loop.name != "scf.for" or not all(is_sum(c) for c in carried):
        return None
    if any(facts.has_shadow_address(c.final) or c.final.type == INDEX for c in carried):
        return None
    iteration = LoopBodyInfo(loop, facts)
    if not any(result in facts.active for op in iteration.ops for result in op.results):
        return None
    if not all(recompute.can_repeat(op, iteration, plain) for op in iteration.ops):
        return None
    written = {
        o for access in iteration.accesses if access.writes for o in iteration.objects(access)
    }
    ascends, uses = all(map(iteration.is_private, written)), context.options.uses
    may_fuse = ascends and uses("fuse")
    if may_fuse and _is_dead(loop, facts, around, may_be_returned=False):
        rule = Rerun(iteration, plain, ascends, is_fused=True, gives_primal=False)
    elif may_fuse and not (around or facts.request.is_wide) and _is_dead(loop, facts, None, True):
        rule = Rerun(iteration, plain, ascends, is_fused=True, gives_primal=True)
    elif uses("rerun") and not around and _is_heavy(iteration):
        rule = Rerun(iteration, plain, ascends, is_fused=False, gives_primal=False)
    else:
        return None
    return rule if _is_independent(iteration) else None


def _is_independent(iteration: LoopBodyInfo) -> bool:
    def is_written_inside(read: Access) -> bool:
        writes = (write for cell in read.cells for c in cell.opposite for write in c.accesses)
        return any(write.op in iteration.ops for write in writes)

    scratch = (object for write in iteration.scratch_writes for object in iteration.objects(write))
    return not (
        any(map(is_visible, scratch))
        or not all(map(is_written_inside, iteration.changing))
        or iteration.exposed
        or any(iteration.obstacles())
        or any(map(iteration.writes_shadow, iteration.output_writes))
    )


def _is_dead(loop: Operation, facts: Facts, around: Rerun | None, may_be_returned: bool) -> bool:
    """Whether nothing needs the sums of the first run."""
    root = facts.program.root

    def is_free(use: Use) -> bool | None:
        op = use.operation
        if around and op is terminator(loops.body(around.iteration.loop)):
            return not around.gives_primal
        if op is terminator(root.body):
            is_wanted = facts.request.result_activities[use.index].needs_primal
            return len(root.sites) == 1 and (may_be_returned or not is_wanted)
        is_repeated = not loops.LOOPS.isdisjoint((op.name, cast(Operation, op.parent_op()).name))
        return False if may_be_returned and (is_repeated or op.name == "func.return") else None

    return not any(is_needed(result, facts, is_free) for result in loop.results)


def _is_heavy(iteration: LoopBodyInfo) -> bool:
    """Whether its inner loops would tape what planning cannot work out again."""
    facts, loop = iteration.facts, iteration.loop
    if not loops.may_be_long(loop):
        return False

    def is_nested(op: Operation) -> bool:
        parent = cast(Operation, op.parent_op())
        return (
            parent is not loop
            and parent in iteration.ops
            and (parent.name in loops.LOOPS or is_nested(parent))
        )

    def is_changed(load: Operation) -> bool:
        return not facts.overwrites.is_reloadable(facts.memory.accesses[load][0])

    def taped(op: Operation) -> Values:
        if op.name in loops.LOOPS:
            return [c.current for c in loops.iter_args(op) if not is_sum(c)]
        return op.results if is_plain_load(op) and is_nested(op) and is_changed(op) else ()

    values = (value for op in iteration.ops for value in taped(op) if value in facts.active)
    return any(is_factor(value, facts) for value in values)
