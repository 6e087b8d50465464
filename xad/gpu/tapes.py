"""Keeps each tape in the thread's local memory if its size has a small bound.

LLVM moves it on into registers where it can unroll the loops. Any other tape grows in the arena.
"""

from collections import defaultdict
from math import prod

from xdsl.ir import Operation

from xad.analysis.gpu.indices import Indices, ThreadContext
from xad.analysis.gpu.kernel import Kernel, ancestors, callee
from xad.analysis.polynomials import Polynomial
from xad.dialects.build import Builder, Values, replace
from xad.dialects.ops import AllocaOp, ForOp, LoopOp, defining_op
from xad.ir import gpu_calls, loops
from xad.ir.addresses import base_of
from xad.ir.runtime_calls import call_runtime

_LOCAL_BYTES = 1 << 12
"""For all of a kernel's tapes. The driver sets that much aside for each thread that the GPU can
hold, which for the 270,336 of an H100 comes to 1.1 GB."""
_FIRST_CHUNK = 256
"""In bytes. A tape with no bound takes this much local memory before it goes to the arena."""


def _verb(op: Operation) -> str:
    """Returns what a call asks of a tape's allocator, such as "start" or "reserve"."""
    return callee(op).removeprefix(gpu_calls.BUMP)


def _most_trips(loop: Operation, indices: Indices) -> int | None:
    """Returns a bound on a loop's trip count, if there is a small one."""
    if isinstance(loop, ForOp):
        context = ThreadContext(indices, loop, may_require=False)
        return context.known.largest(context[loops.trip_count(loop)], _LOCAL_BYTES)
    context = ThreadContext(indices, loops.terminator(loops.body(loop)), may_require=False)
    context.assume(loops.control(loop)[0], True)
    # An iteration that goes on is followed by another, and they count from zero.
    return context.known.largest(context[loops.induction_variable(loop)] + 2, _LOCAL_BYTES)


def _most_bytes(calls: list[Operation], indices: Indices) -> int | None:
    """Returns a bound on what one allocator gives out between two of its starts."""
    restarted = {op.parent_op() for op in calls if _verb(op) == "start"}
    around = set.intersection(*(set(ancestors(op)) for op in calls if _verb(op) == "start"))
    total = 0
    for op in (op for op in calls if _verb(op) == "reserve"):
        context = ThreadContext(indices, op, may_require=False)
        repeats: list[Operation] = []
        for outer in ancestors(op):
            if outer in restarted or outer in around:
                break
            if isinstance(outer, LoopOp):
                repeats.append(outer)
        size = context.known.largest(context[op.operands[1]], _LOCAL_BYTES)
        factors = [size, *(_most_trips(loop, indices) for loop in repeats)]
        if None in factors:
            return None
        total += prod(factor or 0 for factor in factors)
    return total


def place_tapes(kernel: Kernel, first_chunk: int = _FIRST_CHUNK) -> None:
    """Gives local memory to the kernel's tapes, the smallest first.

    A tape with no bound starts in `first_chunk` bytes of it.
    """
    calls = kernel.calls(gpu_calls.BUMP)
    states = (base_of(op.operands[0]) for op in calls)
    if kernel.hides_work or not all(defining_op(state, AllocaOp) for state in states):
        return
    indices = Indices(kernel)
    allocators = defaultdict[Polynomial, list[Operation]](list)
    for op in calls:
        allocators[indices.at(op)[op.operands[0]]].append(op)
    bounds = [(calls, _most_bytes(calls, indices)) for calls in allocators.values()]
    left = _LOCAL_BYTES
    for calls, bound in sorted(bounds, key=lambda pair: pair[1] or 0):
        size = bound if bound is not None and bound <= left else None
        left -= size or 0
        if size is None and not first_chunk:
            continue
        start = Builder.at_start(kernel.body)
        room = start.constant(first_chunk if size is None else size)
        memory = start.alloca(room)
        for op in calls:
            is_start = _verb(op) == "start"
            if size is not None:
                _call_instead(
                    op, gpu_calls.BOUNDED + _verb(op), [memory] if is_start else [], kernel
                )
            elif is_start:
                _call_instead(op, f"{callee(op)}_local", [memory, room], kernel)


def _call_instead(op: Operation, name: str, more: Values, kernel: Kernel) -> None:
    """Replaces a call with one to `name`, which takes `more` arguments."""
    result = next(iter(op.result_types), None)
    replace(op, call_runtime(Builder.at(op), kernel.symbols, name, [*op.operands, *more], result))
