"""Drops the provision for threads that return early, from a kernel that shows that none does.

A derivative cannot tell whether its arguments are the same in all threads. So wherever a barrier or
a shuffle is in a branch or a loop, a thread that skips it idles at the turn between the sweeps,
until the others come back. In the kernel, divergence analysis can often show that none skips it.
"""

from collections.abc import Iterator

from xdsl.ir import Operation, SSAValue

from xad.analysis.gpu.kernel import BLOCK, Kernel, ancestors, callee, index_of
from xad.dialects.build import Builder, erase, replace
from xad.dialects.op_info import integer_of, is_plain_load, is_pure
from xad.dialects.ops import IfOp, LoopOp
from xad.ir import gpu_calls, loops
from xad.ir.addresses import base_of
from xad.ir.slices import slice_operands

_SAME_IN_BLOCK = (gpu_calls.DYNAMIC_SIZE, gpu_calls.WARP_SIZE, *gpu_calls.BLOCK_BARRIERS)


def _varying(op: Operation, known: set[SSAValue], kernel: Kernel) -> Iterator[SSAValue]:
    """Yields the values of `op` that may differ within a block, given that those in `known` may."""
    if isinstance(op, IfOp):
        yield from (x for x in op.results if not known.isdisjoint(slice_operands(x)))
    elif isinstance(op, LoopOp):
        for arg in loops.iter_args(op):
            if arg.initial in known or arg.next in known:
                yield from (arg.current, arg.final)
        if not known.isdisjoint(loops.control(op)):
            yield from op.results
    elif callee(op) in _SAME_IN_BLOCK:
        pass
    elif callee(op) in gpu_calls.QUERIES:
        if index_of(op.results[0]) not in BLOCK:
            yield from op.results
    else:
        # In a kernel that is free of races, threads that read one address read one value.
        is_read = is_plain_load(op) and not kernel.exchanges_by_atomics
        is_read = is_read and not kernel.is_changed_copy(base_of(op.operands[0]))
        if not ((is_read or is_pure(op)) and known.isdisjoint(op.operands)):
            yield from op.results


def _divergent_values(kernel: Kernel) -> set[SSAValue]:
    """Returns the values that may differ between the threads of a block."""
    known: set[SSAValue] = set()
    count = -1
    while count < len(known):
        count = len(known)
        for op in kernel.ops:
            known.update(list(_varying(op, known, kernel)))
    return known


def drop_idling(kernel: Kernel) -> None:
    """Removes the idling for barriers, and that for shuffles, if no thread can miss one."""
    turns = kernel.calls(gpu_calls.TURN)
    if not turns or kernel.hides_work:
        return
    divergent = _divergent_values(kernel)

    def missed(turn: Operation) -> Iterator[Operation]:
        """Yields the calls before the turn that only some threads that reach it may have run."""
        around = set(ancestors(turn))
        for op in kernel.ops[: kernel.ops.index(turn)]:
            deciding = (
                x for outer in ancestors(op) if outer not in around for x in loops.control(outer)
            )
            if callee(op) and not divergent.isdisjoint(deciding):
                yield op

    calls = [op for turn in turns for op in missed(turn)]
    misses_barriers = any(callee(op) in gpu_calls.BLOCK_BARRIERS for op in calls)
    masks = (integer_of(op.operands[0]) for op in calls if callee(op) == gpu_calls.ATTEND)
    misses_warps = any(mask is None or mask in gpu_calls.FULL_MASKS for mask in masks)
    if not misses_warps:
        for op in kernel.calls(gpu_calls.ATTEND):
            replace(op, op.operands)
    if misses_barriers:
        return
    for turn in turns:
        if misses_warps:
            function = kernel.symbols.declare(gpu_calls.WARP_TURN, (), None, gpu_calls.WAITS)
            Builder.at(turn).call(function, ())
        erase(turn)
