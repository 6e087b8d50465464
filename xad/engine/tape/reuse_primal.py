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
    # The name of a call op does not say which function it calls.
    if len(op.operands) != 1 or not is_transcendental(op) or isinstance(op, LLVMCallOp):
        return None
    return canonical_name(op).partition(".")[2]


def share_maths(sweeps: SweepMap, tape_id: int, slot_numbers: Iterator[int]) -> None:
    """Adds a slot for each maths call of the reverse sweep that the forward sweep makes too.

    Two calls match if they apply one function to a value that is pushed and to its pop. The new
    slots take their numbers from `slot_numbers`, and are added to `sweeps.slots`.
    """
    for push, pop in list(sweeps.slots.values()):
        assert isinstance(push, PushOp) and isinstance(pop, PopOp)
        repeats = [use.operation for use in pop.value.uses if _maths_function(use.operation)]
        if not repeats:
            continue
        # A forward call can replace only a call in the block that reverses its own block, since
        # those two run equally often. So the key is the function and that block.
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
