"""The rules for memory that a checkpointed loop allocates in one step and frees in another.

    for (t = 0; t < steps; t++) u = step(u);   // Each `std::vector` lives into the next step.

A step that runs again must get the block that it got the first time, and the same shadow, since
the later steps have left their adjoints there. So the forward sweep records each allocation, and a
second run reads the record. A block that the loop frees goes to a pool, and serves a later step.
To the journal, that is only memory being overwritten. runtime/bodies/pool.h has the code.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import cast

from xdsl.dialects.builtin import i1, i8
from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType, MemoryObject
from xad.analysis.recompute_legality import LoopBodyInfo
from xad.dialects.build import Builder
from xad.dialects.ops import LLVMCallOp
from xad.dialects.types import POINTER
from xad.engine.recompute import Rules
from xad.engine.tape.runtime import Runtime
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.sweeps import Augment, Reverse, Rule


class Block(IntEnum):
    """Offsets in the record of a block."""

    PRIMAL = 16
    SHADOW = 32
    IS_IDLE = 40
    IS_READY = 41


def with_pool(
    loop: Operation,
    facts: Facts,
    rules: Rules,
    ignored: Collection[Operation],
    unrepeated: Collection[Access],
) -> LoopBodyInfo:
    """Returns the analysis of a loop's body, with all that must be pooled and can be."""

    def can_ask_pool(op: Operation, kind: type[Rule]) -> bool:
        is_plain = type(rules(op)) is kind and isinstance(op, LLVMCallOp)
        return is_plain and op not in facts.sharing.ops and not facts.request.is_wide

    def can_give(op: Operation) -> bool:
        return can_ask_pool(op, ReleaseRule) and not op.results

    def can_pool(object: MemoryObject) -> bool:
        if object.site is None or not can_ask_pool(object.site, AllocationRule):
            return False
        rule = cast(AllocationRule, rules(object.site))
        # A shadow that is used again is zeroed by the reverse sweep or not at all.
        has_integers = any(cell.scalar is ConcreteType.INTEGER for cell in object.cells.values())
        is_filled = facts.holds_shadows(object) or (object.has_visible_shadow and has_integers)
        return not (is_filled and (facts.holds_active(object) or rule.zeroes))

    pooled = set[MemoryObject]()
    while True:
        iteration = LoopBodyInfo(loop, facts, ignored, pooled, unrepeated)
        iteration.pooled_frees = set(filter(can_give, iteration.outer_frees))
        more = set(filter(can_pool, iteration.outliving | iteration.confused))
        if not more:
            return iteration
        pooled = pooled | more


@dataclass
class _PooledAllocationRule(Rule):
    """The rule for an allocation that asks the pool first."""

    rule: AllocationRule
    site: int

    def augment(self, op: Operation, s: Augment) -> None:
        b, result = s.b, op.results[0]
        runtime = Runtime(s.context.symbols, b)
        has_shadow = s.facts.memory.allocated[op] in s.facts.shadowed
        (size,) = self.rule.extent(op, s)
        asked = s.tape, b.constant(self.site), size, b.constant(int(self.rule.zeroes), i1)
        (block,) = runtime.call_c("xad_pool_take", asked, POINTER)

        def allocate(b: Builder) -> None:
            with s.into(b):
                self.rule.augment(op, s)
                made = s.tape, block, s.value(result), s.shadow(result)
            runtime.within(b).call_c("xad_pool_fill", made)

        b.when(b.compare("eq", b.load(b.offset(block, int(Block.IS_READY)), i8), 0), allocate)
        s.primals[result] = runtime.get(block, Block.PRIMAL)
        if has_shadow:
            s.shadows[result] = runtime.get(block, Block.SHADOW)
            (s.notes[op],) = self.rule.shadow_extent(op, s)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if s.facts.holds_active(s.facts.memory.allocated[op]) and op in s.first.notes:
            s.b.clear(s.shadow(op.results[0]), s.lookup(s.first.notes[op]))


@dataclass
class _PooledReleaseRule(Rule):
    """The rule for a release that gives its block to the pool. The tape frees it in the end."""

    rule: ReleaseRule

    def augment(self, op: Operation, s: Augment) -> None:
        b, pointer = s.b, s.value(op.operands[self.rule.pointer])
        runtime = Runtime(s.context.symbols, b)
        (block,) = runtime.call_c("xad_pool_give", (s.tape, pointer), POINTER)

        def defer(b: Builder) -> None:
            is_idle = b.offset(block, int(Block.IS_IDLE))
            with s.into(b):
                self.rule.defer_shadow(op, s, only_if=is_idle)
            self.rule.defer(op, s, b, pointer, only_if=is_idle)

        b.when(b.compare("ne", block, b.zero(POINTER)), defer)


def pool_rules(iterations: Iterable[LoopBodyInfo], rules: Rules) -> dict[Operation, Rule]:
    """Returns the rules for the pooled memory of these loops, which is then never loaded again."""
    special = dict[Operation, Rule]()
    for iteration in iterations:
        iteration.facts.forget_contents(iteration.pooled)
        for op in iteration.ops:
            if iteration.memory.allocated.get(op) in iteration.pooled and op not in special:
                special[op] = _PooledAllocationRule(cast(AllocationRule, rules(op)), len(special))
            elif op in iteration.pooled_frees:
                special[op] = _PooledReleaseRule(cast(ReleaseRule, rules(op)))
    return special
