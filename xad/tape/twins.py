"""Lets the planner take the reverse sweep's maths from the first sweep.

The derivative of a sine wants a cosine that the primal often has. And in a loop that runs ahead
of its adjoint in order to be vectorised, any such maths is cheaper there.
"""

from collections.abc import Iterator
from typing import cast

from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder, replace
from xad.dialects.loops import LOOPS, terminator
from xad.dialects.meaning import constant_of, is_transcendental, kind
from xad.dialects.tape import Slot
from xad.tape.mirrors import Mirrors, parent


def runs_ahead(block: Block | None) -> bool:
    while block and cast(Operation, block.parent_op()).name not in LOOPS:
        block = parent(block)
    return block is not None and "xad_ahead" in cast(Operation, block.parent_op()).attributes


def _function(op: Operation) -> str | None:
    """The same for `math.cos` and `llvm.cos`."""
    return kind(op).partition(".")[2] if is_transcendental(op) and op.name != "llvm.call" else None


def share_maths(mirrors: Mirrors, family: int, numbers: Iterator[int]) -> None:
    """Adds a slot for each result that the first sweep has, or had better work out."""
    for push, pop in list(mirrors.slots.values()):
        argument, block = push.operands[1], cast(Block, push.parent)
        for user in [use.operation for use in pop.results[0].uses if use.index == 0]:
            if not _function(user) or any(constant_of(x) is None for x in user.operands[1:]):
                continue
            twin = _existing(argument, user, mirrors)
            if twin is None and runs_ahead(block) and user.parent is pop.parent:
                b = Builder.at(terminator(block))
                others = [
                    b.like(cast(Operation, x.owner), ()).results[0] for x in user.operands[1:]
                ]
                twin = b.like(user, [argument, *others])
            if twin is not None:
                slot, at = Slot(family, next(numbers)), Builder.at(user)
                saving = slot.push(Builder.after(twin), push.operands[0], twin.results[0])
                taken = slot.pop(at, pop.operands[0], user.results[0].type)
                mirrors.slots[slot] = saving, cast(Operation, taken.owner)
                replace(user, [taken])


def _existing(argument: SSAValue, user: Operation, mirrors: Mirrors) -> Operation | None:
    for op in (use.operation for use in argument.uses if len(user.operands) == 1):
        is_mirrored = mirrors.block.get(cast(Block, op.parent)) is user.parent
        if is_mirrored and _function(op) == _function(user):
            return op
    return None
