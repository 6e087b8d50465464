"""Repeats inside a cut-off's branch the arithmetic that its test shares with that branch.

    d = x[i] - x[j];                   d = x[i] - x[j];
    if (d * d < limit)           ->    if (d * d < limit)
      e += pair(d);                      e += pair(x[i] - x[j]);

Most pairs of particles fail such a test. On the left, the forward sweep saves `d` for each of them,
and the reverse sweep adds zeros to the shadows of their positions. On the right the first `d` is
inactive, so a pair that fails costs one flag. LLVM later merges the two copies of the primal.
"""

from collections.abc import Iterator
from itertools import takewhile

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Block, Operation, OpResult

from xad.analysis.analysis_manager import Facts
from xad.analysis.effects import Effect, effect_of
from xad.dialects.build import Builder, redirect
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_transcendental
from xad.dialects.ops import CmpFOp, IfOp, LLVMStoreOp, LoadOp
from xad.dialects.types import is_integer
from xad.graphs import reachable
from xad.ir.loops import enclosing_loop
from xad.ir.slices import SliceCloner
from xad.ir.walk import ops_before

_FEWEST_LOADS = 2
"""With fewer, as in `if (x[i] > 0)`, the reverse sweep has little to skip."""


def sink_past_cutoffs(facts: Facts) -> bool:
    """Rewrites each such branch in a loop, and returns whether there was one."""
    has_changed = False
    for branch in [op for op in facts.program.owner if isinstance(op, IfOp)]:
        arms = [region.block for region in branch.regions if len(region.block.ops) > 1]
        if len(arms) == 1 and (loop := enclosing_loop(branch)):
            shared = _shared_with_test(branch, arms[0], facts)
            loads = [op for op in shared if isinstance(op, LoadOp)]
            if len(loads) >= _FEWEST_LOADS and not _follows_list(loads, loop):
                _repeat(shared, arms[0])
                has_changed = True
                if _has_unvectorisable_store(arms[0], loop, facts):
                    branch.attributes[Mark.SELDOM_TAKEN] = UnitAttr()
    return has_changed


def _shared_with_test(branch: IfOp, arm: Block, facts: Facts) -> list[Operation]:
    """Returns, in order, the active ops before `branch` that serve only comparisons and `arm`."""
    found = dict[Operation, None]()
    is_tested = False
    # A load can be repeated only if nothing in between writes memory.
    for op in takewhile(lambda op: effect_of(op) in Effect.LOAD, ops_before(branch)):
        # A maths call stays, since the last bits of a copy could disagree with the test.
        is_cheap = len(op.results) == 1 and not (op.regions or is_transcendental(op))
        if is_cheap and op.results[0] in facts.active:
            users = (use.operation for use in op.results[0].uses)
            others = [user for user in users if user not in found and not arm.is_ancestor(user)]
            if all(isinstance(user, CmpFOp) for user in others):
                found[op] = None
                is_tested |= bool(others)
    return list(reversed(found)) if is_tested else []


def _follows_list(loads: list[LoadOp], loop: Operation) -> bool:
    """Returns whether the loop loads the indices of these loads, as from a list of neighbours.

    Most pairs in such a list pass the test, so the branch is better kept small for the vectoriser.
    """

    def inputs(op: Operation) -> Iterator[Operation]:
        results = (x for x in op.operands if isinstance(x, OpResult))
        return (result.op for result in results if loop.is_ancestor(result.op))

    sources = reachable(loads, inputs)
    return any(isinstance(op, LoadOp) and is_integer(op.result.type) for op in sources)


def _has_unvectorisable_store(arm: Block, loop: Operation, facts: Facts) -> bool:
    """Returns whether an arm stores to a place that does not step with the loop.

    That is `f[i]` in a loop over `j`. With no such store, room on the tape for every pair is repaid
    by running the loop in masked vectors.
    """
    evolution = facts.evolution
    step = evolution.induction_atom(loop)
    stores = (op for op in arm.ops if isinstance(op, LLVMStoreOp))
    return any(step not in evolution[store.ptr].atoms for store in stores)


def _repeat(ops: list[Operation], arm: Block) -> None:
    """Copies these ops to the start of an arm, and has the arm use the copies."""
    copy = SliceCloner.of_ops(ops, Builder.at_start(arm))
    for op in ops:
        (original,) = op.results
        redirect([use for use in original.uses if arm.is_ancestor(use.operation)], copy(original))
