"""Lines up the two sweeps of one tape."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, cast

from xdsl.dialects.builtin import DenseArrayBase
from xdsl.ir import Attribute, Block, Operation

from xad.dialects.functions import callee_name, entry, symbol_name
from xad.dialects.marks import Mark
from xad.ir.tape import Slot, pairs
from xad.ir.walk import operations


def parent(block: Block) -> Block | None:
    """The block around this one in the same function."""
    owner = cast(Operation, block.parent_op())
    return None if owner.name == "func.func" else owner.parent


class Mirrors:
    def __init__(self, functions: Sequence[Operation], family: int) -> None:
        self.functions = {symbol_name(function): function for function in functions}
        ops = [op for function in functions for op in operations(entry(function))]
        self.slots: dict[Slot, tuple[Operation, Operation]] = {
            slot: pair for slot, pair in pairs(ops).items() if slot.tape_id == family
        }
        self.block: dict[Block, Block] = {}
        """For each block of the first sweep, the block that undoes it."""
        self.sites: dict[Operation, list[tuple[Operation, Operation]]] = defaultdict(list)
        """For each forward function, every call to it with the call that undoes that."""
        for push, pop in self.slots.values():
            self._line_up(push, pop)
        calls: dict[Attribute, Operation] = {
            op.attributes[Mark.CALL_SITE]: op for op in ops if Mark.CALL_SITE in op.attributes
        }
        for op in ops:
            site = cast(DenseArrayBase[Any] | None, op.attributes.get(Mark.REVERSES))
            if site in calls and site.get_values()[0] == family:
                self.sites[self.callee(calls[site])].append((calls[site], op))
                self._line_up(calls[site], op)

    def callee(self, call: Operation) -> Operation:
        return self.functions[callee_name(call) or ""]

    def _line_up(self, first: Operation, second: Operation) -> None:
        here, there = first.parent, second.parent
        while here and there and here not in self.block:
            self.block[here] = there
            here, there = parent(here), parent(there)
