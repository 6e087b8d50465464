"""Decides when the shadows of shared memory are zeroed, which takes all the block's threads."""

from collections import Counter

from xdsl.ir import Operation

from xad.analysis.gpu.indices import Indices
from xad.analysis.gpu.kernel import BLOCK, Kernel, ancestors, callee, is_in_loop
from xad.dialects.build import Builder, erase
from xad.dialects.locations import error_at
from xad.dialects.types import POINTER
from xad.ir import gpu_calls, loops
from xad.ir.slices import SliceCloner


def _is_reached_by_all(op: Operation, kernel: Kernel) -> bool:
    """Returns whether an op is run by all threads of a block or by none.

    Threads that have left the kernel do not count. Code in a block with a barrier must be run by
    all.
    """

    def waits(block_op: Operation) -> bool:
        return callee(block_op) in gpu_calls.BLOCK_BARRIERS

    for inner, outer in zip((op, *ancestors(op)), ancestors(op), strict=False):
        if inner.parent and any(map(waits, inner.parent.ops)):
            return True
        if not all(kernel.is_uniform(value, BLOCK) for value in loops.control(outer)):
            return False
    return True


def place_clearing(kernel: Kernel) -> None:
    """Moves to the kernel's start the zeroing for each request that a thread makes at most once.

    Any other zeroing stays in place, where all threads must reach it.
    """
    calls = kernel.calls(gpu_calls.CLEAR)
    indices = Indices(kernel)
    places = {op: indices.at(op)[op.operands[0]] for op in calls}
    counts = Counter(places.values())
    for op in calls:
        repeats = is_in_loop(op)
        is_fixed = all(kernel.is_uniform(x, ()) for x in op.operands)
        if is_fixed and not repeats and counts[places[op]] == 1 and not kernel.hides_work:
            start = Builder.at_start(kernel.body)
            name = f"{gpu_calls.CLEAR}_together"
            types = [POINTER, op.operands[1].type]
            function = kernel.symbols.declare(name, types, None, ["convergent", "nounwind"])
            clone = SliceCloner(start, lambda *_: None)
            start.call(function, [clone(operand) for operand in op.operands])
            erase(op)
        elif not _is_reached_by_all(op, kernel):
            raise error_at(
                kernel.function,
                "only some threads of a block may repeat a derivative that uses shared memory, so "
                "its shadow cannot be zeroed in between",
                "have all threads make each request, with a __syncthreads() before it",
            )
