"""Finds the code that a guard decides, which is called its extent.

The extent starts where the condition is used, and goes on until the two paths have come back
together: until no flag, index or address that tells them apart is still to be used. That may be
after the end of the branch around it, or of a loop that the short cut leaves.

    for (i = 0; i < n; i++)
      if (t == knots[i]) break;                // The extent starts here,
    y = i < n ? values[i] : interpolate(t);    // and ends here, with the last use of `i`.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, Region, SSAValue

from xad.dialects.op_info import is_pure
from xad.dialects.ops import ForOp, IfOp, LoadOp, LoopOp, SelectOp, WhileOp, defining_op
from xad.dialects.types import holds_float
from xad.graphs import reachable
from xad.ir.loops import enclosing_loop, terminator
from xad.transforms.shortcuts.equalities import is_constant, may_be_poison, value_when_equal
from xad.transforms.shortcuts.guard import Guard
from xad.transforms.shortcuts.iterations import counts_trips, is_iteration


@dataclass
class Stretch:
    """A run of consecutive ops in one block, without the block's terminator."""

    block: Block
    ops: list[Operation]
    end: Operation
    """The op that comes after the run."""

    @property
    def owner(self) -> Operation:
        return cast(Operation, self.block.parent_op())


def _steers(result: SSAValue) -> bool:
    """Returns whether two paths that give the same in the end may well differ in this value."""
    return not holds_float(result.type) or may_be_poison(result)


def _is_flag(value: SSAValue) -> bool:
    """Returns whether a value is a truth value, or an integer that is set to a constant."""
    if value.type == i1:
        return True
    select = defining_op(value, SelectOp)
    return select is not None and any(map(is_constant, (select.true_value, select.false_value)))


def _users(values: Iterable[SSAValue], block: Block) -> Iterator[Operation]:
    """Yields the ops of a block that use these values, directly or in their regions."""
    for value in values:
        for use in value.uses:
            if user := block.find_ancestor_op_in_block(use.operation):
                yield user


def ops_from(first: Operation | None) -> Iterator[Operation]:
    """Yields an op and those that follow it in its block."""
    while first:
        yield first
        first = first.next_op


class Extent:
    """The ops between a guard's first use and the point where its two paths have rejoined."""

    def __init__(
        self,
        guard: Guard,
        first: Operation,
        deciding: Iterable[Operation],
        may_leave: bool = True,
        stop: Operation | None = None,
    ) -> None:
        """The extent starts at `first`, and holds at least the ops `deciding`, which use the guard.

        Those may come after the end of a branch that `first` is in. Unless the extent `may_leave` a
        loop, it ends with the iteration. With a `stop`, it is only the head that comes before that.
        """
        self._may_leave = may_leave
        self._deciding = list(deciding)
        self.stop = stop
        self.guard = guard
        self.first = first
        self.stretches: list[Stretch] = []
        """The parts from the innermost outwards. Each but the last runs to the end of its block."""
        self.loop: Operation | None = None
        """The loop that the short cut leaves, or in which it sets a flag for later."""
        self._steered: set[Operation] = set()
        self._pending = list(self._deciding)
        """The ops that it must hold, and that no stretch has reached yet."""

        escaping = self._add_stretch(first, ())
        while escaping or self._pending:
            owner = self.stretches[-1].owner
            if isinstance(owner, LoopOp):
                self.loop = owner
            if is_iteration(owner, guard) and self._is_only_test_in(owner):
                escaping = []  # Further trips can end only in the same way.
            elif is_iteration(owner, guard):
                # An iteration's floats must agree as they are, and its counts are put back.
                escaping = [x for x in escaping if _steers(x) and not counts_trips(x)]
            users = _users(escaping, cast(Block, owner.parent))
            escaping = self._add_stretch(cast(Operation, owner.next_op), users)

        outermost_ops = (op for stretch in self.stretches for op in stretch.ops)
        self.members = {inner: None for op in outermost_ops for inner in op.walk()}
        self.members |= {terminator(stretch.block): None for stretch in self.stretches[:-1]}
        innermost = self.stretches[0].block
        self.overridden = {
            op: None for op in self.members if innermost.find_ancestor_op_in_block(op)
        }
        """The ops that see the guard's other outcome. Ops further out see only their results."""
        self.is_search = self._is_search()
        """Whether the short cut is the hit of a search for one variable among others.

        Nearby no entry is equal, so the general path passes over later hits too.
        """

    def until(self, stop: Operation | None) -> "Extent":
        """Returns the extent up to one of its ops, or else all of it, as the code is by now."""
        return Extent(self.guard, self.first, self._deciding, self._may_leave, stop)

    def is_decided_in(self, op: Operation) -> bool:
        """Returns whether an op is or holds one that must see the guard's other outcome."""
        return any(
            inner in self._deciding
            or (inner in self.overridden and any(map(self.guard.decides, inner.operands)))
            for inner in op.walk()
        )

    def rehearsed_ops(self) -> list[Operation]:
        """Returns the members, and the ops of the iterations that follow an early exit."""
        return [*self.members, *(self.loop.walk() if self.loop else ())]

    def _is_only_test_in(self, loop: Operation) -> bool:
        """Returns whether the guard ends a solver, which has no other test for a special point."""
        tests = (op for op in loop.walk() if value_when_equal(op) is not None)
        own = (op.results[0] for op in tests if enclosing_loop(op) is loop)
        return self.guard.ends_solver and all(map(self.guard.decides, own))

    def _is_search(self) -> bool:
        if not isinstance(self.loop, WhileOp) or is_iteration(self.loop, self.guard):
            return False
        operands = (x for comparison in self.guard.comparisons for x in comparison.operands)
        return not (self.guard.is_approximate or any(map(is_constant, operands)))

    def may_read_leftovers(self, accesses: Collection[Operation]) -> bool:
        """Returns whether these accesses to one variable may load what an earlier run stored."""
        if enclosing_loop(self.stretches[-1].end) is None:
            return False
        branches = (op for op in self._steered if isinstance(op, IfOp))
        arms = [region for branch in branches for region in branch.regions]
        filled = set[Region | None]()
        for op in filter(accesses.__contains__, self.members):
            arm = next((region for region in arms if region.is_ancestor(op)), None)
            if not isinstance(op, LoadOp):
                filled.add(arm)
            elif filled.isdisjoint((arm, None)):
                return True
        return False

    def _add_stretch(self, start: Operation, seeds: Iterable[Operation]) -> list[SSAValue]:
        """Adds the ops from `start` to the last one that the `seeds` steer.

        Returns the results of the enclosing op that go on steering, if there are any.
        """
        block = cast(Block, start.parent)
        # Where one of the pending ops comes later still, this stretch goes to the end of its block.
        tops = [block.find_ancestor_op_in_block(op) or terminator(block) for op in self._pending]
        owner = cast(Operation, block.parent_op())
        self._pending = [op for op in self._pending if not owner.is_ancestor(op)]
        steered = reachable([*tops, *seeds], lambda op: _users(filter(_steers, op.results), block))
        self._steered.update(steered)
        following = list(ops_from(start))
        if self.stop and self.stop.parent is block:
            self.stretches.append(
                Stretch(block, following[: following.index(self.stop)], self.stop)
            )
            return []
        count = max((n + 1 for n, op in enumerate(following) if op in steered), default=0)
        count = min(count, len(following) - 1)
        self.stretches.append(Stretch(block, following[:count], following[count]))

        last = terminator(block)
        if last not in steered:
            return []
        steering = [self._is_steering(value) for value in last.operands]
        if isinstance(owner, IfOp):
            return [x for x, steers in zip(owner.results, steering, strict=True) if steers]
        if self.loop or not self._may_leave:  # An extent leaves at most one loop.
            return []
        if self.guard.is_approximate and not is_iteration(owner, self.guard):
            return []
        if isinstance(owner, ForOp):  # It may be finding out whether a matrix is the identity.
            carried = zip(owner.results, last.operands, steering, strict=True)
            return [result for result, value, steers in carried if steers and _is_flag(value)]
        is_early_exit = isinstance(owner, WhileOp) and steering[0]
        return list(owner.results) if is_early_exit else []

    def _is_steering(self, value: SSAValue) -> bool:
        """Returns whether a value may tell later code which path was taken."""
        is_escaping = any(value.owner is stretch.owner for stretch in self.stretches[:-1])
        is_steered = is_escaping or value.owner in self._steered
        return (is_steered and _steers(value)) or self.guard.decides(value)

    def results(self) -> list[SSAValue]:
        """Returns the values that the guard may affect, and that are used after the extent."""
        affected: dict[SSAValue, None] = {}
        if len(self.stretches) > 1:
            affected |= dict.fromkeys(self.stretches[-2].owner.results)
        for op in self.stretches[-1].ops:
            if op in self._steered or not is_pure(op) or any(x in affected for x in op.operands):
                affected |= dict.fromkeys(op.results)
        return [x for x in affected if any(use.operation not in self.members for use in x.uses)]
