"""Offers the planner the primal's own maths: a sine's derivative often finds its cosine there."""

from collections.abc import Iterator
from typing import cast

from xdsl.ir import Block, Operation

from xad.dialects.build import Builder, replace
from xad.dialects.op_info import canonical_name, is_transcendental
from xad.engine.tape.sweep_map import Mirrors
from xad.ir.tape import Slot


def _function(op: Operation) -> str | None:
    """The same for `math.cos` and `llvm.cos`."""
    is_named = len(op.operands) == 1 and is_transcendental(op) and op.name != "llvm.call"
    return canonical_name(op).partition(".")[2] if is_named else None


def share_maths(mirrors: Mirrors, family: int, numbers: Iterator[int]) -> None:
    """Adds a slot for each result of the reverse sweep that the first sweep has too."""
    for push, pop in list(mirrors.slots.values()):
        users = [use.operation for use in pop.results[0].uses if _function(use.operation)]
        twins = {
            (_function(op), mirrors.block.get(cast(Block, op.parent))): op
            for op in (use.operation for use in push.operands[1].uses if users)
        }
        for user in users:
            if (
                twin := twins.get((_function(user), user.parent))
            ) and twin.parent is not user.parent:
                slot = Slot(family, next(numbers))
                saving = slot.push(Builder.after(twin), push.operands[0], twin.results[0])
                taken = slot.pop(Builder.at(user), pop.operands[0], user.results[0].type)
                mirrors.slots[slot] = saving, cast(Operation, taken.owner)
                replace(user, [taken])
