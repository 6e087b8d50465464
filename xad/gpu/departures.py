"""Drops the provision for threads that return early, from a kernel that shows that none does.

A derivative cannot tell whether its arguments are the same in all threads, so it provides for a
departure wherever a barrier or a shuffle is in a branch or a loop.
"""

from collections.abc import Iterator

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, erase, replace
from xad.dialects.op_info import integer_of, is_plain_load, is_pure
from xad.gpu.kernel import BLOCK, Kernel, ancestors, callee, index_of
from xad.ir import gpu_calls, loops
from xad.ir.addresses import base_of

_SAME_IN_BLOCK = (gpu_calls.DYNAMIC_SIZE, gpu_calls.WARP_SIZE, *gpu_calls.BLOCK_BARRIERS)


def _varying(op: Operation, known: set[SSAValue], kernel: Kernel) -> Iterator[SSAValue]:
    """The values of `op` that may differ within a block, given that those in `known` may."""
    if op.name == "scf.if":
        for result in op.results:
            yield from [result] * (not known.isdisjoint(kernel.sources(result) or ()))
    elif op.name in loops.LOOPS:
        for carried in loops.iter_args(op):
            if carried.initial in known or carried.next in known:
                yield from (carried.current, carried.final)
        yield from () if known.isdisjoint(loops.control(op)) else op.results
    elif callee(op) in gpu_calls.QUERIES or callee(op) in _SAME_IN_BLOCK:
        if callee(op) not in _SAME_IN_BLOCK and index_of(op.results[0]) not in BLOCK:
            yield from op.results
    else:
        # In a kernel that is free of races, threads that read one address read one value.
        is_read = is_plain_load(op) and not kernel.exchanges_by_atomics
        is_read = is_read and not kernel.is_changed_copy(base_of(op.operands[0]))
        if not ((is_read or is_pure(op)) and known.isdisjoint(op.operands)):
            yield from op.results


def _divergent_values(kernel: Kernel) -> set[SSAValue]:
    known, count = set[SSAValue](), -1
    while count < len(known):
        count = len(known)
        for op in kernel.ops:
            known.update(list(_varying(op, known, kernel)))
    return known


def drop_idling(kernel: Kernel) -> None:
    turns = kernel.calls(gpu_calls.TURN)
    if not turns or kernel.hides_work:
        return
    divergent = _divergent_values(kernel)

    def missed(turn: Operation) -> Iterator[Operation]:
        """The ops before the turn that only some of the threads that reach it may have run."""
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
    for op in () if misses_warps else kernel.calls(gpu_calls.ATTEND):
        replace(op, op.operands)
    for turn in () if misses_barriers else turns:
        if misses_warps:
            function = kernel.symbols.declare(gpu_calls.WARP_TURN, (), None, gpu_calls.WAITS)
            Builder.at(turn).call(function, ())
        erase(turn)
