"""Lets the tape planner reuse the results of the primal's maths calls in the reverse sweep.

    y = sin(x) + cos(x);  push x
    pop x;  dx += dy * (cos(x) - sin(x));

The reverse sweep calls two functions whose results the forward sweep already had. Each such call
becomes a pop, so that the planner can choose between saving the result and calling again.
"""

from collections.abc import Iterator
from typing import cast

from xdsl.ir import Block, Operation

from xad.dialects.ad.internal import PopOp, PushOp
from xad.dialects.build import Builder, replace
from xad.dialects.op_info import canonical_name, is_transcendental
from xad.dialects.ops import LLVMCallOp
from xad.engine.tape.sweep_map import SweepMap
from xad.ir.tape import Slot


def _maths_function(op: Operation) -> str | None:
    """Returns the function of one operand that an op is: "cos" for `math.cos` and `llvm.cos`."""
    if len(op.operands) != 1 or not is_transcendental(op) or isinstance(op, LLVMCallOp):
        return None
    return canonical_name(op).partition(".")[2]


def share_maths(sweeps: SweepMap, tape_id: int, slot_numbers: Iterator[int]) -> None:
    """Adds a slot for each maths call of the reverse sweep that the forward sweep makes too."""
    for push, pop in list(sweeps.slots.values()):
        assert isinstance(push, PushOp) and isinstance(pop, PopOp)
        repeats = [use.operation for use in pop.value.uses if _maths_function(use.operation)]
        if not repeats:
            continue
        # A call can stand in only for one in the mirror of its block, which runs just as often.
        originals = {
            (_maths_function(op), sweeps.mirror.get(cast(Block, op.parent))): op
            for op in (use.operation for use in push.value.uses)
        }
        for repeat in repeats:
            original = originals.get((_maths_function(repeat), repeat.parent))
            if original is None or original.parent is repeat.parent:
                continue
            slot = Slot(tape_id, next(slot_numbers))
            new_push = slot.push(Builder.after(original), push.tape, original.results[0])
            popped = slot.pop(Builder.at(repeat), pop.tape, repeat.results[0].type)
            sweeps.slots[slot] = new_push, cast(Operation, popped.owner)
            replace(repeat, [popped])
