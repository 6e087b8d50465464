"""Decides when the shadows of shared memory are zeroed, which takes all the block's threads."""

from collections import Counter

from xdsl.ir import Operation

from xad.dialects.build import Builder, erase
from xad.dialects.locations import error_at
from xad.dialects.types import POINTER
from xad.gpu.indices import Indices
from xad.gpu.kernel import BLOCK, Kernel, ancestors, callee
from xad.ir import gpu_calls, loops
from xad.ir.slices import SliceCloner


def _is_reached_by_all(op: Operation, kernel: Kernel) -> bool:
    """By all threads of a block, or by none, but for those that have left the kernel."""

    def waits(block_op: Operation) -> bool:
        return callee(block_op) in gpu_calls.BLOCK_BARRIERS

    for inner, outer in zip((op, *ancestors(op)), ancestors(op), strict=False):
        if inner.parent and any(map(waits, inner.parent.ops)):
            return True
        if not all(kernel.is_agreed(value, BLOCK) for value in loops.control(outer)):
            return False
    return True


def place_clearing(kernel: Kernel) -> None:
    """A request that a thread makes at most once finds its shadows zeroed as the kernel starts."""
    calls, indices = kernel.calls(gpu_calls.CLEAR), Indices(kernel)
    places = {op: indices.at(op)[op.operands[0]] for op in calls}
    counts = Counter(places.values())
    for op in calls:
        repeats = any(outer.name in loops.LOOPS for outer in ancestors(op))
        is_fixed = all(kernel.is_agreed(x, ()) for x in op.operands)
        if is_fixed and not repeats and counts[places[op]] == 1 and not kernel.hides_work:
            start, types = Builder.at_start(kernel.body), [POINTER, op.operands[1].type]
            name, attributes = f"{gpu_calls.CLEAR}_together", ["convergent", "nounwind"]
            function = kernel.symbols.declare(name, types, None, attributes)
            start.call(function, list(map(SliceCloner(start, lambda *_: None), op.operands)))
            erase(op)
        elif not _is_reached_by_all(op, kernel):
            raise error_at(
                kernel.function,
                "only some threads of a block may repeat a derivative that uses shared memory, so "
                "its shadow cannot be zeroed in between",
                "have all threads make each request, with a __syncthreads() before it",
            )
