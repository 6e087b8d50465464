"""Finds the values and ops of structured functions that some effect depends on.

Liveness runs through branches, loops and tape slots: a push is live only if its pop is. For the
functions that are marked internal, whose callers are all known, it runs through parameters and
results too. That an op is live means that it must run, though each of its results may be dead.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import cast

from xdsl.ir import Attribute, BlockArgument, Operation, OpResult, SSAValue

from xad.dialects.ad.internal import (
    PopOp,
    PushOp,
    SnapshotOp,
    TapeAllocOp,
    TapeFreeOp,
    TapeNewOp,
    TapeRewindOp,
)
from xad.dialects.base import Op
from xad.dialects.functions import entry, symbol_name
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property, is_plain_load, is_pure
from xad.dialects.ops import (
    AllocaOp,
    ConditionOp,
    ForOp,
    FuncCallOp,
    FuncOp,
    IfOp,
    MemRefAllocaOp,
    ReturnOp,
    StructuredOp,
    WhileOp,
    YieldOp,
)
from xad.ir import loops
from xad.ir.loops import terminator
from xad.ir.tape import Slot, slot_of
from xad.ir.walk import operations

_LIVE_ONLY_IF_USED = (
    StructuredOp,
    YieldOp,
    ConditionOp,
    ReturnOp,
    AllocaOp,
    MemRefAllocaOp,
    TapeAllocOp,
    TapeNewOp,
    SnapshotOp,
)

Item = SSAValue | Operation


@cache
def _is_ordinary(kind: type[Operation]) -> bool:
    """Returns whether nothing here treats this class of op specially, as is so for most ops."""
    special = (*_LIVE_ONLY_IF_USED, FuncOp, FuncCallOp, PushOp, PopOp, TapeFreeOp, TapeRewindOp)
    return not issubclass(kind, special)


def follows_tape(op: Operation) -> bool:
    """Returns whether the op is needed only if something else needs its tape."""
    if isinstance(op, TapeFreeOp):
        return isinstance(op.tape.owner, TapeNewOp)
    return isinstance(op, TapeRewindOp)


class Liveness:
    """The live values and ops of some functions, which hold every call to the internal ones."""

    def __init__(
        self, functions: Sequence[Operation], saved: Iterable[SSAValue] | None = None
    ) -> None:
        """If `saved` is given, those values count as live, and the pushes are ignored."""
        self.internal = {
            symbol_name(function): function
            for function in functions
            if Mark.INTERNAL in function.attributes
        }
        self.calls: dict[Operation, list[Operation]] = defaultdict(list)
        """The calls to each internal function."""
        self.live: set[Item] = set()
        self._pushes: dict[Slot, Operation] = {}
        self._scratch_writes: dict[Attribute | None, list[Operation]] = defaultdict(list)

        pending: list[Item] = [*(saved or ()), *self._find_roots(functions, saved is None)]
        live = self.live
        while pending:
            item = pending.pop()
            if item in live:
                continue
            live.add(item)
            # The tests are in this order because `isinstance` is slow to fail on xDSL's classes.
            if isinstance(item, Op):
                pending += self._needed_to_run(item)
            elif isinstance(item, OpResult):
                pending += self._needed_for_result(item.op, item.index)
            elif isinstance(item, BlockArgument):
                pending += self._needed_for_argument(item)
            else:
                pending += self._needed_to_run(cast(Operation, item))

    def internal_callee(self, op: Operation) -> Operation | None:
        """Returns the function that `op` calls, if that is an internal one."""
        return self.internal.get(op.callee_name or "") if isinstance(op, FuncCallOp) else None

    def _find_roots(self, functions: Sequence[Operation], has_pushes: bool) -> list[Item]:
        """Returns what is live in any case, and indexes the calls, pushes and scratch writes."""
        roots = list[Item]()
        popped = set[Slot]()
        for function in functions:
            for op in operations(entry(function)):
                if _is_ordinary(type(op)) and Mark.WRITES_SCRATCH not in op.attributes:
                    if not (is_pure(op) or is_plain_load(op)):
                        roots.append(op)
                elif callee := self.internal_callee(op):
                    self.calls[callee].append(op)
                elif isinstance(op, PushOp):
                    if has_pushes:
                        self._pushes[slot_of(op)] = op
                elif isinstance(op, PopOp):
                    popped.add(slot_of(op))
                elif Mark.WRITES_SCRATCH in op.attributes:
                    self._scratch_writes[op.attributes[Mark.WRITES_SCRATCH]].append(op)
                elif _has_effect(op):
                    roots.append(op)
            if Mark.INTERNAL not in function.attributes:
                roots += terminator(entry(function)).operands
            elif pinned := integer_property(function, Mark.PINNED):
                roots += function, *entry(function).args[:pinned]
        # The pop of such a slot is in a function that is not among these.
        roots += (push for slot, push in self._pushes.items() if slot not in popped)
        return roots

    def _needed_to_run(self, op: Operation) -> Iterator[Item]:
        """Yields what it takes to run an op, apart from what it takes to give its results."""
        if isinstance(op, FuncOp):
            yield from self.calls[op]
            return
        yield cast(Operation, op.parent_op())
        if self._scratch_writes:
            yield from self._scratch_writes.pop(op.attributes.get(Mark.READS_SCRATCH), ())
        if _is_ordinary(type(op)) and not op.regions:
            yield from op.operands
        elif isinstance(op, StructuredOp):
            yield from loops.control(op)
            if isinstance(op, WhileOp):  # It must stay the first value that the loop carries.
                yield loops.induction_variable(op)
        elif isinstance(op, PopOp):
            yield op.tape
            if push := self._pushes.get(slot_of(op)):
                yield push
        elif not op.regions:
            if not (self.internal_callee(op) or follows_tape(op)):
                yield from op.operands
        else:
            # Any other op with regions is kept whole, and needs all that it uses from outside.
            for inner in op.walk():
                if not follows_tape(inner):
                    for operand in inner.operands:
                        if inner is op or not loops.is_inside(operand, op):
                            yield operand

    def _needed_for_result(self, op: Operation, index: int) -> Iterable[Item]:
        if _is_ordinary(type(op)):
            return [op]
        if isinstance(op, IfOp):
            return [op, *(terminator(region.block).operands[index] for region in op.regions)]
        if isinstance(op, ForOp):
            return [op, terminator(loops.body(op)).operands[index], op.iter_args[index]]
        if isinstance(op, WhileOp):
            return [op, op.condition_op.args[index], op.operands[index]]
        if callee := self.internal_callee(op):
            # All calls share one signature, so each keeps the result if any does.
            same_results = (call.results[index] for call in self.calls[callee])
            return [op, terminator(entry(callee)).operands[index], *same_results]
        return [op]

    def _needed_for_argument(self, argument: BlockArgument) -> Iterable[Item]:
        """A value that a loop carries lives and dies with the loop's result for it."""
        op = cast(Operation, argument.block.parent_op())
        if isinstance(op, FuncOp):
            return [call.operands[argument.index] for call in self.calls[op]]
        if isinstance(op, ForOp):
            is_induction_variable = argument.index == 0
            return [op] if is_induction_variable else [op.results[argument.index - 1]]
        return [op.results[argument.index]]


def _has_effect(op: Operation) -> bool:
    if isinstance(op, _LIVE_ONLY_IF_USED) or follows_tape(op):
        return False
    return not (is_pure(op) or is_plain_load(op))
