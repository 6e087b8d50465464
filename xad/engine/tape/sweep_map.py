"""Matches the blocks and calls of a forward sweep with those of its reverse sweep.

A push and its pop are in blocks that *mirror* each other: they run equally often, in opposite
orders. The same holds for the blocks around those two, and for the blocks of a call and of the call
that reverses it. A block that holds both sweeps is its own mirror.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import DenseArrayBase
from xdsl.ir import Attribute, Block, Operation

from xad.dialects.functions import callee_name, entry, symbol_name
from xad.dialects.marks import Mark
from xad.dialects.ops import FuncOp
from xad.ir.tape import Slot, pairs
from xad.ir.walk import operations


def enclosing_block(block: Block) -> Block | None:
    """Returns the block around this one, or None if this is a function's own."""
    owner = cast(Operation, block.parent_op())
    return None if isinstance(owner, FuncOp) else owner.parent


class CallPair(NamedTuple):
    """A call in the forward sweep, and the call that reverses it."""

    forward: Operation
    reverse: Operation


class SweepMap:
    """The two sweeps of one tape, lined up."""

    def __init__(self, functions: Sequence[Operation], tape_id: int) -> None:
        self.functions = {symbol_name(function): function for function in functions}
        ops = [op for function in functions for op in operations(entry(function))]
        self.slots: dict[Slot, tuple[Operation, Operation]] = {
            slot: pair for slot, pair in pairs(ops).items() if slot.tape_id == tape_id
        }
        """The push and the pop of each slot."""
        self.mirror: dict[Block, Block] = {}
        """For each block of the forward sweep, the block that reverses it."""
        self.calls: dict[Operation, list[CallPair]] = defaultdict(list)
        """For each function of the forward sweep, all the calls to it."""

        for push, pop in self.slots.values():
            self._line_up(push, pop)
        forward_calls: dict[Attribute, Operation] = {
            op.attributes[Mark.CALL_SITE]: op for op in ops if Mark.CALL_SITE in op.attributes
        }
        for op in ops:
            site = cast(DenseArrayBase[Any] | None, op.attributes.get(Mark.REVERSES))
            if site in forward_calls and site.get_values()[0] == tape_id:
                forward = forward_calls[site]
                self.calls[self.callee(forward)].append(CallPair(forward, op))
                self._line_up(forward, op)

    def callee(self, call: Operation) -> Operation:
        return self.functions[callee_name(call) or ""]

    def _line_up(self, forward: Operation, reverse: Operation) -> None:
        """Records that the blocks around these two ops mirror each other, from the inside out."""
        block, mirror = forward.parent, reverse.parent
        while block and mirror and block not in self.mirror:
            self.mirror[block] = mirror
            block, mirror = enclosing_block(block), enclosing_block(mirror)
