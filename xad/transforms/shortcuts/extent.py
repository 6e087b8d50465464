"""The code that an equality decides.

It starts where the condition is used, and goes on until the two ways through it have come back
together: until no flag, index or address that tells them apart is still to be used. That may be
after the end of the branch around it, or of a loop that the short cut leaves.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.op_info import is_pure, producer
from xad.dialects.types import holds_float
from xad.graphs import reachable
from xad.ir.loops import LOOPS, terminator
from xad.transforms.shortcuts.equalities import Guard, is_constant, may_be_poison
from xad.transforms.shortcuts.iterations import counts_trips, is_iteration


@dataclass
class Stretch:
    """Consecutive ops of one block, without its terminator."""

    block: Block
    ops: list[Operation]
    end: Operation
    """The op that comes after them."""

    @property
    def owner(self) -> Operation:
        return cast(Operation, self.block.parent_op())


def _steers(result: SSAValue) -> bool:
    """Whether two paths that give the same in the end may well differ in this value."""
    return not holds_float(result.type) or may_be_poison(result)


def _is_flag(value: SSAValue) -> bool:
    """Whether it is a truth value, or an integer that is set to a constant."""
    select = producer(value, "arith.select")
    return value.type == i1 or bool(select and any(map(is_constant, select.operands[1:])))


def _users(values: Iterable[SSAValue], block: Block) -> Iterator[Operation]:
    for value in values:
        for use in value.uses:
            if user := block.find_ancestor_op_in_block(use.operation):
                yield user


def ops_from(first: Operation | None) -> Iterator[Operation]:
    while first:
        yield first
        first = first.next_op


class Extent:
    def __init__(
        self, guard: Guard, first: Operation, deciding: Iterable[Operation], may_leave: bool = True
    ) -> None:
        """It starts at `first`, and has at least the ops `deciding`, which use the guard.

        Unless it `may_leave` a loop, it ends with the iteration.
        """
        self._may_leave = may_leave
        self.guard, self.first = guard, first
        self.stretches: list[Stretch] = []
        """From the innermost outwards. Each but the last runs to the end of its block."""
        self.loop: Operation | None = None
        """The loop that the short cut leaves, or in which it sets a flag for later."""
        self._steered: set[Operation] = set()
        block, start, seeds = cast(Block, first.parent), first, list(deciding)
        while escaping := self._add_stretch(block, start, seeds):
            owner = self.stretches[-1].owner
            self.loop = owner if owner.name in LOOPS else self.loop
            block, start = cast(Block, owner.parent), cast(Operation, owner.next_op)
            if is_iteration(owner, guard):
                # Its floats must agree as they are, and its counts are put back.
                escaping = [x for x in escaping if _steers(x) and not counts_trips(x)]
            seeds = list(_users(escaping, block))
        self.members = {x: None for s in self.stretches for op in s.ops for x in op.walk()}
        self.members |= {terminator(s.block): None for s in self.stretches[:-1]}
        innermost = self.stretches[0].block
        self.overridden = {
            op: None for op in self.members if innermost.find_ancestor_op_in_block(op)
        }
        """The ops that see the guard's other outcome. Those further out see only their results."""

    def rehearsed_ops(self) -> list[Operation]:
        """Its ops, and those of the iterations that come after a short cut out of a loop."""
        return [*self.members, *(self.loop.walk() if self.loop else ())]

    def _add_stretch(
        self, block: Block, start: Operation, seeds: list[Operation]
    ) -> list[SSAValue]:
        """Gives the results of the op around the block that go on steering, if there are any."""
        steered = reachable(seeds, lambda op: _users(filter(_steers, op.results), block))
        self._steered.update(steered)
        following = list(ops_from(start))
        count = max((n + 1 for n, op in enumerate(following) if op in steered), default=0)
        count = min(count, len(following) - 1)
        self.stretches.append(Stretch(block, following[:count], following[count]))
        last, owner = terminator(block), self.stretches[-1].owner
        if last not in steered:
            return []
        steering = [self._is_steering(value) for value in last.operands]
        if owner.name == "scf.if":
            return [result for result, s in zip(owner.results, steering, strict=True) if s]
        if self.loop or not self._may_leave:
            return []
        if self.guard.is_approximate and not is_iteration(owner, self.guard):
            return []
        if owner.name == "scf.for":  # It may be finding out whether a matrix is the identity.
            chosen = zip(owner.results, last.operands, steering, strict=True)
            return [result for result, value, s in chosen if s and _is_flag(value)]
        return list(owner.results) if owner.name == "scf.while" and steering[0] else []

    def _is_steering(self, value: SSAValue) -> bool:
        is_left = any(value.owner is stretch.owner for stretch in self.stretches[:-1])
        is_steered = is_left or value.owner in self._steered
        return (is_steered and _steers(value)) or self.guard.decides(value)

    def results(self) -> list[SSAValue]:
        """The values that the guard may affect, and that are used after the extent."""
        affected = {r: None for stretch in self.stretches[-2:-1] for r in stretch.owner.results}
        for op in self.stretches[-1].ops:
            if op in self._steered or not is_pure(op) or any(x in affected for x in op.operands):
                affected |= dict.fromkeys(op.results)
        return [x for x in affected if any(use.operation not in self.members for use in x.uses)]
