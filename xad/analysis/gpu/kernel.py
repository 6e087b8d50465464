"""A view of one structured kernel, and uniformity analysis: which values are the same in all
threads.

    n = size * blockDim.x;    // Uniform in the launch.
    b = blockIdx.x * n;       // Uniform in a block.
    i = b + threadIdx.x;      // Varying.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import cast

from xdsl.ir import BlockArgument, Operation, OpResult, SSAValue

from xad.dialects.functions import (
    argument_attributes,
    callee_name,
    entry,
    is_defined,
    is_function,
)
from xad.dialects.op_info import integer_of, is_plain_load, is_pure
from xad.dialects.ops import (
    AllocaOp,
    CallOp,
    CmpXchgOp,
    IfOp,
    LLVMAtomicRMWOp,
    LLVMCallOp,
    LLVMLoadOp,
    LLVMStoreOp,
    LoopOp,
)
from xad.graphs import reachable
from xad.ir import gpu_calls, loops
from xad.ir.addresses import base_of, symbol_at
from xad.ir.gpu_calls import Index
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer
from xad.ir.slices import slice_operands
from xad.ir.symbols import Symbols
from xad.ir.walk import operations

LAUNCH = range(Index.BLOCK_SIZE, Index.GRID_SIZE + 3)
"""The indices that all threads agree on."""
BLOCK = range(Index.BLOCK, LAUNCH.stop)
"""The indices that the threads of a block agree on."""


def callee(op: Operation) -> str:
    """Returns the name of the function that an op calls, or "" if it is no direct call."""
    return (op.callee_name or "") if isinstance(op, LLVMCallOp) else ""


def index_of(value: SSAValue) -> int | None:
    """Returns which of the launch's indices or sizes a value is, if it is one."""
    is_index = isinstance(value, OpResult) and callee(value.op) == gpu_calls.INDEX
    return integer_of(cast(OpResult, value).op.operands[0]) if is_index else None


def ancestors(op: Operation) -> Iterator[Operation]:
    """Yields the branches and loops around an op, innermost first."""
    while not is_function(op := cast(Operation, op.parent_op())):
        yield op


def is_in_loop(op: Operation) -> bool:
    return any(isinstance(outer, LoopOp) for outer in ancestors(op))


def variable_of(pointer: SSAValue) -> str:
    """Returns the name of the global that a pointer is into, or an empty string."""
    return symbol_at(base_of(pointer))


def is_in_shared(pointer: SSAValue) -> bool:
    return variable_of(pointer).startswith(gpu_calls.SHARED)


def is_private(pointer: SSAValue) -> bool:
    """Returns whether a pointer is into the thread's own stack or tape."""
    base = base_of(pointer)
    is_lent = isinstance(base, OpResult) and callee(base.op).startswith(gpu_calls.BUMP)
    return is_lent or isinstance(base.owner, AllocaOp)


class Kernel:
    """A kernel, as it was when this view was made."""

    def __init__(self, function: Operation, symbols: Symbols) -> None:
        self.function = function
        self.symbols = symbols
        self.body = entry(function)
        self.ops = list(operations(self.body))
        self._positions = {op: n for n, op in enumerate(self.ops)}
        self._uniform: dict[tuple[SSAValue, Collection[int]], bool] = {}

    def calls(self, prefix: str) -> list[Operation]:
        """Returns the calls, not yet erased, to functions whose names start with `prefix`."""
        return [op for op in self.ops if op.parent and callee(op).startswith(prefix)]

    @cached_property
    def hides_work(self) -> bool:
        """Whether it calls code that could not be inlined."""
        calls = (op for op in self.ops if isinstance(op, CallOp))
        return any(not (name := callee_name(op)) or is_defined(self.symbols[name]) for op in calls)

    @cached_property
    def exchanges_by_atomics(self) -> bool:
        """Whether a thread may learn, other than at a barrier, of what another did."""

        def listens(op: Operation) -> bool:
            is_atomic = isinstance(op, (LLVMAtomicRMWOp, CmpXchgOp, LLVMLoadOp))
            is_heard = is_atomic and not is_plain_load(op) and bool(op.results[0].first_use)
            return is_heard or callee(op) == gpu_calls.UNMIRRORED

        return any(map(listens, self.ops))

    @cached_property
    def axes(self) -> list[int]:
        """The indices of threads and blocks that it reads."""
        read = {index_of(result) for op in self.ops for result in op.results}
        return [axis for axis in range(Index.BLOCK_SIZE) if axis in read]

    @cached_property
    def written(self) -> list[SSAValue]:
        """The bases of the pointers that it writes through."""
        pointers: list[SSAValue] = []
        for op in self.ops:
            if isinstance(op, LLVMStoreOp):
                pointers.append(op.ptr)
            elif block := as_mem_transfer(op) or as_mem_set(op):
                pointers.append(block.destination)
        return list(map(base_of, pointers))

    def is_named(self, base: SSAValue) -> bool:
        """Returns whether a base pointer is a parameter or a variable."""
        return base in self.body.args or bool(variable_of(base))

    def is_restricted(self, base: SSAValue) -> bool:
        is_parameter = isinstance(base, BlockArgument) and base.block is self.body
        return is_parameter and "llvm.noalias" in self._attributes(base)

    def is_changed_copy(self, base: SSAValue) -> bool:
        """Returns whether a base is a struct passed by value, whose copy a thread writes to."""
        return self._is_copy(base) and base in self.written

    def _is_copy(self, base: SSAValue) -> bool:
        return base in self.body.args and "llvm.byval" in self._attributes(base)

    def _attributes(self, parameter: SSAValue) -> Collection[str]:
        return argument_attributes(self.function, cast(BlockArgument, parameter).index)

    def precedes(self, value: SSAValue, op: Operation) -> bool:
        """Returns whether `op` can use the value."""
        block = loops.block_of(value)
        user = next((each for each in (op, *ancestors(op)) if each.parent is block), None)
        if user is None or not isinstance(value, OpResult):
            return user is not None
        return self._positions.get(value.op, -1) < self._positions.get(user, len(self.ops))

    def _reads_the_same(self, load: Operation) -> bool:
        """Returns whether a load gives the same in all threads that give it one address.

        It does in global memory outside loops, since if another thread wrote there the kernel would
        race.
        """
        base = base_of(load.operands[0])
        if is_private(base) or is_in_shared(base) or self.exchanges_by_atomics:
            return False
        if self._is_copy(base):
            return not self.is_changed_copy(base)
        return not is_in_loop(load)

    def sources(self, value: SSAValue) -> Collection[SSAValue] | None:
        """Returns the values that decide this one, or None if something else does too."""
        if not isinstance(value, OpResult):
            return () if value in self.body.args else None
        op = value.op
        if isinstance(op, IfOp):
            return slice_operands(value)
        is_query = callee(op) in (gpu_calls.DYNAMIC_SIZE, gpu_calls.WARP_SIZE)
        is_fixed = is_plain_load(op) and self._reads_the_same(op)
        return op.operands if is_query or is_fixed or is_pure(op) else None

    def is_uniform(self, value: SSAValue, indices: Collection[int] = LAUNCH) -> bool:
        """Returns whether a value is the same in all threads that agree on these indices."""
        if (value, indices) not in self._uniform:

            def unknown(node: SSAValue) -> Collection[SSAValue]:
                return () if (node, indices) in self._uniform else self.sources(node) or ()

            def order(node: SSAValue) -> tuple[int, bool]:
                # Sources come first, so that recursion stays shallow. A branch's results are
                # placed after what its arms yield.
                if not isinstance(node, OpResult):
                    return -1, False
                last = loops.terminator(node.op.regions[-1].block) if node.op.regions else node.op
                return self._positions.get(last, -1), last is not node.op

            for node in sorted(reachable([value], unknown), key=order):
                if (node, indices) not in self._uniform:
                    sources = self.sources(node)
                    self._uniform[node, indices] = index_of(node) in indices or (
                        sources is not None and all(self.is_uniform(x, indices) for x in sources)
                    )
        return self._uniform[value, indices]
